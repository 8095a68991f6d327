// Runs lines of commands in either window. Each window has a file, as their headers share names.
#pragma once

#include "tests/fuzz/target.h"
#include "ui/command.h"
#include "ui/window.h"

typedef struct Inspector Inspector;

// Each returns whether all lines were done, and then draws a frame if `draws`.
bool run_in_viewer(Ui *ui, const char *recording, const Words *lines, bool draws);
// On the world's standard founder, in a file of the current folder.
bool run_in_inspector(Inspector *inspector, size_t world, const Words *lines, bool draws);

CommandTable list_viewer_commands(CommandList *list);
CommandTable list_inspector_commands(CommandList *list);

static inline void begin_frame(Ui *ui) {
    ui_request_frame(ui);
    PROPERTY(ui_next_frame(ui));
}
