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

void squads_sense(const Job *job, size_t first, size_t end);
#if TUNING_HAS_AVX2
void squads_sense_avx2(const Job *job, size_t first, size_t end);
void squads_sense_avx512(const Job *job, size_t first, size_t end);
#endif
