// The tuned path. A squad is a few boids in adjacent slots of the crowd, one in each lane of a
// vector, that look at the same neighbours together.
#pragma once

#include "core/worlds/boids/sky.h"

// A job over the slots of the crowd. See neighbours.h.
typedef struct Sensing {
    Job job;
    const Sky *sky;
    Vector *forces;
    Urges *urges;
} Sensing;

// A job over the boids. Each has seen its neighbours by now, so it can move as soon as it has
// decided.
typedef struct Flying {
    Job job;
    Sky *sky;
    Urges *urges; // by body, for an observer; or NULL
} Flying;

// The jobs that are compiled for each width of vector.
typedef struct SquadJobs {
    Job sight;      // of a Sorting, without obstacles
    Job sense;      // of a Sensing
    Job fly_simply; // of a Flying, where every body is a simple boid
} SquadJobs;

extern const SquadJobs SQUAD_JOBS_PORTABLE;
#if TUNING_HAS_AVX2
extern const SquadJobs SQUAD_JOBS_AVX2, SQUAD_JOBS_AVX512;
#endif
