// How a scene is shown, in the window and in an export alike.
#pragma once

#include "core/worlds/scene.h"

// Bodies in three dimensions take many more ticks to cross their own length.
enum { USUAL_TRAIL_TICKS = 40, SPATIAL_TRAIL_TICKS = 500, LONGEST_TRAIL_TICKS = 10000 };

typedef struct Sight {
    Palette palette;
    int64_t trail_ticks;       // 0 for no trails
    double azimuth, elevation; // of the camera on a world in three dimensions, as in an Orbit
    int64_t id;                // of the creature to begin with; or 0
} Sight;
