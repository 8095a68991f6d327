// The window, and all that outlasts the runs opened in it.
#pragma once

#include "viewer/start/form.h"
#include "viewer/start/start.h"
#include "viewer/sweep/screen.h"
#include "viewer/viewer.h"
#include "viewer/window/restart.h"

typedef struct Layout {
    Tab side, drawer;
    bool drawer_open;
    double drawer_height; // 0 until someone drags it
    double shown_height;
} Layout;

// A command that waits for the name of a file, or for leave to replace one.
typedef struct FileQuestion {
    UiChooser *chooser;
    char *line;
    char *path; // that exists, while there is no chooser
    bool agreed;
} FileQuestion;

typedef enum Destination { GOING_NOWHERE, GOING_TO_START, GOING_TO_RUN, GOING_OUT } Destination;

struct App {
    Ui *ui;
    const char *samples_folder;
    Start *start;       // while there is no run
    Viewer *viewer;     // while there is
    SweepScreen *sweep; // takes the place of the start screen; or NULL
    Opening shown;      // what that was made from
    Restart restart;
    Peer *inspector; // that started us, and sends creatures to try; or NULL
    Layout layout;
    UiConsole *console;
    const char *line; // the command that is running

    // The dialogs, of which the first that is wanted shows:
    Diagnostics problem;
    FileQuestion question;
    Form *form;
    Destination destination; // once the run's features have agreed to close it
    Opening next;
};

typedef struct AppSetup {
    UiOptions look;
    const char *samples_folder; // or NULL
    Words lines;                // commands to run on the first run
    SweepScreen *sweep;         // to be taken and shown; or NULL
    bool linked;                // an inspector started us
} AppSetup;

// Takes the opening, and shows the start screen if it is none. Returns when the window is closed,
// or with an error if it or the run could not be opened.
void app_run(const AppSetup *setup, Opening opening, Diagnostics *diagnostics);
// Takes `next`, and goes there at the end of a frame, unless the user chooses to stay.
void app_leave(App *app, Destination destination, Opening next);

// Runs a line, and leaves its reply and messages in `*call` for the caller to show and free.
bool app_command(App *app, const char *line, ViewerCall *call);
bool app_do(App *app, const char *line); // as viewer_do()
// The same, with any errors in a dialog, as those of a file take time to read.
void app_open_or_explain(App *app, const char *line);
// Takes the messages: errors go into a dialog, and others into a toast.
void app_explain(App *app, Diagnostics *messages);
void app_choose_file(App *app, const UiChooserSetup *setup, const char *line);

extern const CommandTable RUN_COMMANDS;
void run_commands_complete(char *const *before, size_t count, Words *candidates);

void layout_fit_run(Viewer *viewer); // that has just been opened
void layout_show(Viewer *viewer);
void menu_bar(Viewer *viewer, Rect *row);
void console_panel(Viewer *viewer, Rect rect);
void file_question_show(App *app);
void file_question_drop(FileQuestion *question);
