// The screen of a sweep: its charts, its tables, and the way into any one run.
#pragma once

#include "viewer/feature.h"
#include "viewer/sweep/query.h"

typedef struct SweepScreen SweepScreen;

// Takes the study. `run` is opened at once, unless it is NOT_FOUND.
SweepScreen *sweep_screen_new(Study *study, SweepQuery query, size_t run);
void sweep_screen_free(SweepScreen *screen); // accepts NULL
const char *sweep_screen_folder(const SweepScreen *screen);
const char *sweep_screen_name(const SweepScreen *screen);
void sweep_screen_show(App *app, SweepScreen *screen);
