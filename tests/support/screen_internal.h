// What the parts of the screen driver share.
#pragma once

#include "tests/support/scratch.h"
#include "tests/support/screen.h"
#include "ui/command.h"

#include <sys/types.h>
#include <time.h>

// A line of the probe.
typedef struct Sighting {
    const char *kind, *name, *value, *flags;
    Rect rect;
} Sighting;

struct ScreenWindow {
    Screen *screen;
    char *probe_file;
    pid_t pid;
    bool is_child, ended;
    int status;
    char x11[24];
    Text probe;
    Words words;
    LIST(Sighting) sightings;
    char *value; // the last one handed out
};

struct Screen {
    Scratch scratch;
    pid_t guardian, server;
    int lifeline; // the guardian acts when this closes
    char display[16];
    LIST(ScreenWindow *) windows;
};

// Runs xdotool with the words of `script`, in the command language. Returns whether it succeeded.
bool screen_xdotool(Screen *screen, const char *script);
bool screen_has_ended(ScreenWindow *window);
// Reads the probe anew.
void screen_look(ScreenWindow *window);
// One turn of a waiting loop. Fails the test if time is up or the program has ended.
void screen_keep_waiting(ScreenWindow *window, time_t started, const char *what, const char *name);
long screen_number(ScreenWindow *window, const char *name);
Vector screen_point(ScreenWindow *window, const char *name, Vector share);
// Raises the window, runs the script, and waits until the window has shown the result.
PRINTF_LIKE(2, 3) void screen_act(ScreenWindow *window, const char *format, ...);
