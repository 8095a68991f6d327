// Four lanes, which every 64-bit processor has.
#include "core/worlds/boids/squads.h"

#define LANES 4
#define LANES_TARGET
#include "core/worlds/boids/batch_lanes.h"
#include "core/worlds/boids/squads_lanes.h"

const SquadJobs SQUAD_JOBS_PORTABLE = {{sight_batches}, {sense_slots}, {fly_batches_simply}};
