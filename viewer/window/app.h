// The window, and all that outlasts the runs opened in it.
#pragma once

#include "viewer/viewer.h"

typedef struct Layout {
    Tab side, drawer;
    bool drawer_open;
    double drawer_height; // 0 until someone drags it
} Layout;

// A command that waits for the name of a file, or for leave to replace one.
typedef struct FileQuestion {
    UiChooser *chooser;
    char *line;
    char *path; // that exists, while there is no chooser
    bool agreed;
} FileQuestion;

struct App {
    Ui *ui;
    Viewer *viewer;
    Layout layout;
    UiConsole *console;
    const char *line; // the command that is running
    FileQuestion question;
    bool quitting;
};

// Shows a recorded tick, and returns when the window is closed. False, with an error, if it could
// not be opened.
bool app_run(Recording *recording, int64_t tick, UiOptions options, Sight sight,
             Diagnostics *diagnostics);

// Runs a line, and leaves its reply and messages in `*call` for the caller to show and free.
bool app_command(App *app, const char *line, ViewerCall *call);
bool app_do(App *app, const char *line); // as viewer_do()

void layout_show(Viewer *viewer);
void menu_bar(Viewer *viewer, Rect *row);
void console_panel(Viewer *viewer, Rect rect);
void file_question_show(App *app);
void file_question_drop(FileQuestion *question);
