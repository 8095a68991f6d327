// Offers to start a live run again when the files that it was made from have changed.
#pragma once

#include "ui/watcher.h"
#include "viewer/feature.h"

typedef struct Restart {
    Watcher *watcher;
    char *headline; // NULL while there is nothing to offer or to tell
    Diagnostics messages;
} Restart;

// Call it when another run, or none, is shown.
void restart_watch_shown(App *app);
// Cuts the room for its banner, if there is one, off the top of `*area`.
void restart_show(App *app, Rect *area);
void restart_free(Restart *restart);

extern const Feature RESTART_FEATURE;
