// What the boids make of their neighbours.
#pragma once

#include "core/worlds/boids/sky.h"

// Each fills sky->forces with the pull of the flock on every boid, and `urges`, which goes by body
// and may be NULL, with its terms. Both give the same bits, and return rough nanoseconds.
double neighbours_sense(Sky *sky, Urges *urges);
double neighbours_sense_plainly(Sky *sky, Urges *urges);
