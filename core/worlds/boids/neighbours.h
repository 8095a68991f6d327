// What a boid makes of its neighbours. The sums are taken in integers, so that they depend neither
// on the grid's shape nor on the order of the neighbours.
#pragma once

#include "core/worlds/boids/sky.h"

enum { RADII_SEEN_ALL_ROUND = 3 }; // under Reynolds' steering

// The slots to search. All zeros to begin with; one lookout serves slot after slot on one thread.
typedef struct Lookout {
    LIST(SlotRun) runs;
    uint32_t cell; // that the runs surround, plus 1; 0 if they serve one boid only
} Lookout;

// Fills sky->crowd. Returns about how many pairs the boids will look at.
double crowd_sort(Sky *sky);
// The terms about neighbours, for the boid in a slot.
Urges crowd_urges(const Sky *sky, uint32_t slot, Lookout *lookout);
