// Where the living were in the last ticks, for any world, and the fading lines that show it.
#pragma once

#include "core/worlds/world.h"

// These bound the memory: a longer trail has its points farther apart in time, and in a larger
// population only the oldest creatures have one.
enum { TRAIL_MOST_POINTS = 64, TRAIL_MOST_BODIES = 100000 };

typedef struct Footprints Footprints; // of one tick; never changed, so threads can share them

// Set `length`, and leave the rest zero.
typedef struct Trails {
    int64_t length;            // in ticks; 0 for no trails
    LIST(Footprints *) prints; // by tick
} Trails;

// Notes where everyone is, if trails pass through this tick and it is not yet noted.
void trails_note(Trails *trails, const World *world);
void trails_keep_only(Trails *trails, int64_t first_tick, int64_t last_tick);
// The earliest tick, from `earliest` on, that the trails ending at `tick` lack; or -1.
int64_t trails_first_missing(const Trails *trails, int64_t earliest, int64_t tick);
// What there is of the trails that end at a tick, back to the first gap. Free it.
Trails trails_ending_at(const Trails *trails, int64_t tick);
void trails_free(Trails *trails);

// Draw the world for this viewport, and then add the trails of all, or of `only` that creature.
// They end at the world's tick, and lie under the bodies and in their colours.
Viewport trails_viewport(const Trails *trails, const World *world, const Viewport *viewport);
void trails_add(const Trails *trails, const World *world, Id only, const Viewport *viewport,
                Scene *scene);
