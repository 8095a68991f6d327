// Four lanes, which every 64-bit processor has.
#include "core/worlds/boids/squads.h"

#define LANES 4
#define LANES_TARGET
#include "core/worlds/boids/squads_lanes.h"

void squads_sense(const Job *job, size_t first, size_t end) {
    sense_slots((const Sensing *)job, first, end);
}
