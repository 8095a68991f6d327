// The first screen: worlds, presets, samples and recent files.
#pragma once

#include "viewer/feature.h"

typedef struct Start Start;

Start *start_new(const char *samples_folder); // which may be NULL
void start_free(Start *start);                // accepts NULL
void start_show(App *app, Start *start);
