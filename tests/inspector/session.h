// A screen and a folder with scout.xml in it, for tests of the inspector's window.
#pragma once

#include "tests/inspector/scout.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"
#include "tests/support/screen.h"

typedef struct Session {
    Scratch scratch;
    Screen *screen;
    ScreenWindow *window;
} Session;

static inline Session prepare(void) {
    Session session = {.screen = screen_open()};
    session.scratch = scratch_new();
    scratch_write(&session.scratch, "scout.xml", SCOUT);
    return session;
}

static inline ScreenWindow *start(Session *session, const char *const *words) {
    session->window = screen_start(session->screen, session->scratch.folder, words);
    return session->window;
}

static inline void finish(Session *session) {
    screen_close(session->screen);
    scratch_free(&session->scratch);
}
