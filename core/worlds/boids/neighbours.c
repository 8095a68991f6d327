#include "core/worlds/boids/neighbours.h"

#include "core/worlds/boids/squads.h"

enum { SORTING_COST = 10, SENSING_COST = 15 }; // nanoseconds for a boid without neighbours
static const double MEETING_COST = 0.5;

double neighbours_sense(Sky *sky, Urges *urges) {
    const size_t count = sky->boids.count;
    const double cost = SENSING_COST + MEETING_COST * crowd_sort(sky);
    Sensing sensing = {{squads_sense}, sky, LIST_RESERVE(&sky->forces, sky->bodies.count), urges};
#if TUNING_HAS_AVX2
    if (tuning_uses_avx2(sky->world.tuning)) {
        sensing.job.run = squads_sense_avx2;
    }
#endif
    pool_run(sky->world.pool, &sensing.job, count, cost);
    return (SORTING_COST + cost) * (double)count;
}
