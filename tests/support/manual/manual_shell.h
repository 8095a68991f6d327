// The terminal of someone who follows a page: bash, in an empty folder but for samples/ and
// build/bin. The folder and the variables last from one command to the next.
#pragma once

#include "tests/support/scratch.h"
#include "tests/support/screen.h"

typedef struct ManualShell {
    Scratch scratch; // its folder "work" is where the shell starts
    Screen *screen;  // borrowed; NULL if no window is to open
    bool saw_window; // the last command opened one
} ManualShell;

ManualShell manual_shell_open(Screen *screen);
void manual_shell_close(ManualShell *shell);

// Returns the exit status, and appends what the command printed. A window that it opens is closed
// once it has drawn, which counts as success.
int manual_shell_run(ManualShell *shell, const char *command, Text *printed);
// False if bash would ask for a further line.
bool manual_shell_is_complete(const char *command);
// Where `name` is, from the shell's present folder. The shell owns the result.
const char *manual_shell_path(ManualShell *shell, const char *name);
