// What lies over the window: dialogs and passing messages.
#pragma once

#include "ui/window.h"

// Draw a dialog last in each frame for as long as it is open; nothing behind it takes input.
// `width` and `height` are those of the content, whose rectangle it returns.
Rect ui_dialog_begin(Ui *ui, const char *title, double width, double height);
// Returns whether Esc was pressed.
bool ui_dialog_end(Ui *ui);

// A whole dialog. The first answer is Enter's and the last is Esc's. Returns the one chosen, or
// NOT_FOUND while there is none. Tests find the buttons as "answer/LABEL".
size_t ui_ask(Ui *ui, const char *title, const char *message, const char *const *answers,
              size_t count);
// A dialog with the first errors of a list. Returns whether it was dismissed. Tests find "problem".
bool ui_tell_diagnostics(Ui *ui, const char *title, const Diagnostics *diagnostics);

// Each shows a message for a few seconds, in place of the last. Tests find it as "toast".
PRINTF_LIKE(2, 3) void ui_toast(Ui *ui, const char *format, ...);
PRINTF_LIKE(2, 3) void ui_toast_error(Ui *ui, const char *format, ...);
// Shows the first error (or else the first entry) with its hint, and frees the list.
void ui_toast_diagnostics(Ui *ui, Diagnostics *diagnostics);
// Messages appear at the foot of this area, in this frame, and not at the foot of the window.
void ui_place_toasts(Ui *ui, Rect area);

void diagnostic_append_brief(const Diagnostic *entry, const char *before_hint, Text *out);
