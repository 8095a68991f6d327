// What becomes of one creature and its line, from some tick on.
#pragma once

#include "core/run/run.h"

typedef struct Fate {
    Id creature;
    bool alive;
    int64_t age;          // at its death, or now
    double fitness;       // when it was last seen alive; NaN where the world has none
    int64_t children;     // born since the start, as either parent
    LIST(Id) descendants; // born since the start, to it or to one of these; ascending
} Fate;

// A creature that is not alive in this world has an age of 0, and never any descendants.
Fate fate_begin(const World *world, Id creature);
// Steps the run, and follows what happens.
void fate_step(Fate *fate, Run *run);
size_t fate_living_descendants(const Fate *fate, const World *world);
void fate_free(Fate *fate);
