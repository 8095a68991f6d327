// A command line with a scrollback of replies and errors, a history (Up and Down) and completion.
#pragma once

#include "ui/command.h"
#include "ui/input.h"

typedef struct UiConsole UiConsole;

// Make this the first member of a struct that holds what the candidates depend on.
typedef struct UiCompleter UiCompleter;
struct UiCompleter {
    // Appends all that may follow the `count` words before it: command names if there are none.
    // The console keeps those that start as the typed word does. If none does, it completes
    // an argument as a path.
    void (*offer)(const UiCompleter *completer, char *const *before, size_t count,
                  Words *candidates);
};

UiConsole *ui_console_new(void);
void ui_console_free(UiConsole *console);

// The field is the foot of `rect`, and is named as `control` is; the scrollback fills the rest.
// Returns the line just entered, which it has echoed and which is valid until the next call; or
// NULL. `completer` may be NULL. Tests find the last reply or error as "NAME/last".
const char *ui_console(Ui *ui, Rect rect, UiControl control, UiConsole *console,
                       const UiCompleter *completer);
void ui_console_reply(UiConsole *console, const char *text); // any number of lines, or none
void ui_console_report(UiConsole *console, const Diagnostics *diagnostics);
void ui_console_clear(UiConsole *console); // the history stays
// Such a reply shows from its start, until Esc or a click elsewhere puts the scrollback away.
bool ui_console_has_long_reply(const UiConsole *console);
// The height that shows the field and, unless it is put away, all of the scrollback.
double ui_console_height(Ui *ui, UiConsole *console, double width);
