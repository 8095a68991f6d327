// How a scene is shown, in the window and in an export alike.
#pragma once

#include "core/run/watching/trails.h"
#include "formats/figures/chart/chart_axis.h"

// Bodies in three dimensions take many more ticks to cross their own length.
enum { USUAL_TRAIL_TICKS = 40, SPATIAL_TRAIL_TICKS = 500, LONGEST_TRAIL_TICKS = 10000 };

enum { COLOR_BY_SIZE = 96 };

typedef struct Sight {
    Palette palette;
    int64_t trail_ticks;          // 0 for no trails
    double azimuth, elevation;    // of the camera on a world in three dimensions, as in an Orbit
    int64_t id;                   // of the creature to begin with; or 0
    bool shows_senses;            // of that creature
    bool has_lone_trail;          // only that creature has a trail
    char color_by[COLOR_BY_SIZE]; // the name of a Facet; empty for the world's own colours
    ChartAxis color_range;        // of its amounts; zeros for those of the tick shown
} Sight;

// Adds the world to the scene, with the sight's palette, colouring, trails and senses.
void sight_draw(const Sight *sight, const World *world, const Trails *trails,
                const Viewport *viewport, Scene *scene);
// An error if the world has nothing of that name to colour by.
bool sight_check(const Sight *sight, const World *world, Diagnostics *diagnostics);
