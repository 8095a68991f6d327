// What the boids make of their neighbours.
#pragma once

#include "core/worlds/boids/squads.h"

// How many boids look around at once, which is the most that the processor and the tuning allow.
typedef enum SquadSize { SQUAD_PORTABLE = 4, SQUAD_AVX2 = 8, SQUAD_AVX512 = 16 } SquadSize;

SquadSize neighbours_squad_size(Tuning tuning);
SquadJobs neighbours_jobs(SquadSize size);

// Each fills sky->forces with the pull of the flock on every boid, and `urges`, which goes by body
// and may be NULL, with its terms. Both give the same bits, and return rough nanoseconds.
double neighbours_sense(Sky *sky, SquadSize size, Urges *urges);
double neighbours_sense_plainly(Sky *sky, Urges *urges);
