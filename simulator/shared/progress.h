// A progress bar on standard error. It shows only on a terminal, and only once a task proves long.
#pragma once

#include "core/worlds/world.h"

typedef struct Progress {
    int64_t first_tick, last_tick;
    double started, drawn; // seconds on a steady clock
    int64_t drawn_tick;
    double rate; // ticks a second, of late
    bool enabled, visible;
} Progress;

Progress progress_start(int64_t first_tick, int64_t last_tick);
// Cheap enough to call at every tick.
void progress_update(Progress *progress, const World *world);
// The same for work that is counted in other units than ticks. It hides when all is done.
void progress_update_count(Progress *progress, size_t done, size_t count, const char *unit);
// The same where pieces take long: `reached` includes parts of pieces, and was `first` at the
// start.
void progress_update_parts(Progress *progress, double first, double reached, size_t done,
                           size_t count, const char *unit);
// Call it before printing anything else.
void progress_hide(Progress *progress);
double progress_seconds(const Progress *progress); // since the start

// Appends the line, of fewer than `columns` characters.
void progress_format(const Progress *progress, int64_t tick, int64_t alive, size_t columns,
                     Text *out);
// Appends "0.4 s", "12 s", "3 min 05 s" or "2 h 10 min".
void progress_format_duration(double seconds, Text *out);
