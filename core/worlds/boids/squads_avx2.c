#include "core/worlds/boids/squads.h"

#if TUNING_HAS_AVX2
#define LANES 8
#define LANES_TARGET TARGET_AVX2
#include "core/worlds/boids/batch_lanes.h"
#include "core/worlds/boids/squads_lanes.h"

const SquadJobs SQUAD_JOBS_AVX2 = {{sight_batches}, {sense_slots}, {fly_batches_simply}};
#endif
