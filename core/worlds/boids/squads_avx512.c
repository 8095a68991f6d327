#include "core/worlds/boids/squads.h"

#if TUNING_HAS_AVX2
#define LANES 16
#define LANES_TARGET __attribute__((target("avx512f,avx512dq,avx512vl")))
#include "core/worlds/boids/squads_lanes.h"

LANES_TARGET void squads_sense_avx512(const Job *job, size_t first, size_t end) {
    sense_slots((const Sensing *)job, first, end);
}
#endif
