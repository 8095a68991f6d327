#include "core/worlds/boids/squads.h"

#if TUNING_HAS_AVX2
#define LANES 16
#define LANES_TARGET __attribute__((target("avx512f,avx512dq,avx512vl,prfchw")))
#include "core/worlds/boids/batch_lanes.h"
#include "core/worlds/boids/squads_lanes.h"

const SquadJobs SQUAD_JOBS_AVX512 = {{sight_batches}, {sense_slots}, {fly_batches_simply}};
#endif
