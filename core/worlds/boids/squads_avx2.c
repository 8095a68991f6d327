#include "core/worlds/boids/squads.h"

#if TUNING_HAS_AVX2
#define LANES 8
#define LANES_TARGET TARGET_AVX2
#include "core/worlds/boids/squads_lanes.h"

TARGET_AVX2 void squads_sense_avx2(const Job *job, size_t first, size_t end) {
    sense_slots((const Sensing *)job, first, end);
}
#endif
