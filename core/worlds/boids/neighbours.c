#include "core/worlds/boids/neighbours.h"

// Nanoseconds for each boid, and for each of its company. Reynolds' steering takes about twice as
// long.
enum { SORTING_COST = 7, SENSING_COST = 10 };
// What sharing adds for each boid: it is sorted on one core, and looks around on another.
enum { HANDOVER_COST = 14 };
static const double MEETING_COST = 0.4;

SquadSize neighbours_squad_size(Tuning tuning) {
    if (tuning_uses_avx512(tuning)) {
        return SQUAD_AVX512;
    }
    return tuning_uses_avx2(tuning) ? SQUAD_AVX2 : SQUAD_PORTABLE;
}

SquadJobs neighbours_jobs(SquadSize size) {
#if TUNING_HAS_AVX2
    if (size != SQUAD_PORTABLE) {
        return size == SQUAD_AVX2 ? SQUAD_JOBS_AVX2 : SQUAD_JOBS_AVX512;
    }
#endif
    (void)size;
    return SQUAD_JOBS_PORTABLE;
}

double neighbours_sense(Sky *sky, SquadSize size, Urges *urges) {
    const size_t count = sky->boids.count;
    const SquadJobs jobs = neighbours_jobs(size);
    const double company = crowd_sort(sky, jobs.sight);
    const double cost =
        (SENSING_COST + MEETING_COST * company) * (crowd_is_simple(&sky->crowd) ? 1 : 2);
    const Sensing sensing = {jobs.sense, sky, LIST_RESERVE(&sky->forces, sky->bodies.count), urges};
    sky->crowd.job_cost = cost - HANDOVER_COST;
    pool_run(sky->world.pool, &sensing.job, count, sky->crowd.job_cost);
    return (SORTING_COST + cost) * (double)count;
}
