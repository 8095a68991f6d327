// Drives the dialog for a figure, and holds its file against that of the command which it shows.
#pragma once

#include "formats/disk/files.h"
#include "tests/inspector/session.h"

#include <unistd.h>

static inline void choose(ScreenWindow *window, const char *name, const char *label) {
    char *item = string_printf("%s/%s", name, label);
    screen_click(window, name);
    screen_click(window, item);
    free(item);
}

static inline void enter(ScreenWindow *window, const char *line) {
    screen_fill(window, "command", line);
}

static inline Text bytes_of(Session *session, const char *name) {
    Text bytes = {0};
    Diagnostics diagnostics = {0};
    REQUIRE(file_read(scratch_path(&session->scratch, name), &bytes, &diagnostics));
    return bytes;
}

static inline bool differs(Session *session, const char *name, const char *other) {
    Text bytes = bytes_of(session, other);
    const bool result = file_differs(scratch_path(&session->scratch, name), &bytes);
    text_free(&bytes);
    return result;
}

// Removes the window's file, and has a shell make it again. Frees the command.
static inline void assert_remade(Session *session, const char *name, char *command) {
    const char *path = scratch_path(&session->scratch, name);
    Text exported = bytes_of(session, name);
    REQUIRE(unlink(path) == 0);
    char *script = string_printf("PATH=\"$BIOTOPE_BIN:$PATH\"; %s", command);
    Program done = RUN_IN(session->scratch.folder, "/bin/sh", "-c", script);
    assert_status(&done, 0);
    if (!file_exists(path) || file_differs(path, &exported)) {
        fail_msg("the window's file is not that of: %s", command);
    }
    program_free(&done);
    text_free(&exported);
    free(script);
    free(command);
}

static inline void assert_command_agrees(Session *session, const char *name, const char *option) {
    ScreenWindow *window = session->window;
    screen_fill(window, "figure-file", name);
    screen_rect(window, "figure-page");
    char *command = string_copy(screen_value(window, "figure-command"));
    assert_contains(command, option);
    screen_click(window, "figure-accept");
    screen_wait_gone(window, "dialog");
    assert_remade(session, name, command);
}
