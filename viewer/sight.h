// How a scene is shown, in the window and in an export alike.
#pragma once

#include "core/worlds/scene.h"

enum { USUAL_TRAIL_TICKS = 40, LONGEST_TRAIL_TICKS = 10000 };

typedef struct Sight {
    Palette palette;
    int64_t trail_ticks; // 0 for no trails
} Sight;
