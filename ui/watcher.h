// Polls files in a thread, and wakes the window when one was saved. So an idle window stays asleep.
#pragma once

#include "ui/window.h"

typedef struct Watcher Watcher;

Watcher *watcher_new(Ui *ui);
// Call it before ui_close(). Takes NULL.
void watcher_free(Watcher *watcher);
// As file_watch_set(): a file that is new to it counts as changed.
void watcher_set(Watcher *watcher, char *const *paths, size_t count);
// Whether a file has changed since the last call.
bool watcher_take_change(Watcher *watcher);
