#include "core/worlds/boids/neighbours.h"

#include "core/worlds/boids/squads.h"

// Nanoseconds for each boid, and for each of its company. Reynolds' steering takes about twice as
// long.
enum { SORTING_COST = 7, SENSING_COST = 10 };
static const double MEETING_COST = 0.4;

SquadSize neighbours_squad_size(Tuning tuning) {
#if TUNING_HAS_AVX2
    if (tuning_uses_avx2(tuning) && __builtin_cpu_supports("avx512f") &&
        __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl")) {
        return SQUAD_AVX512;
    }
#endif
    return tuning_uses_avx2(tuning) ? SQUAD_AVX2 : SQUAD_PORTABLE;
}

static Job job_of(SquadSize size) {
#if TUNING_HAS_AVX2
    if (size != SQUAD_PORTABLE) {
        return (Job){size == SQUAD_AVX2 ? squads_sense_avx2 : squads_sense_avx512};
    }
#endif
    (void)size;
    return (Job){squads_sense};
}

double neighbours_sense(Sky *sky, SquadSize size, Urges *urges) {
    const size_t count = sky->boids.count;
    const double company = crowd_sort(sky);
    const double cost =
        (SENSING_COST + MEETING_COST * company) * (crowd_is_simple(&sky->crowd) ? 1 : 2);
    const Sensing sensing = {job_of(size), sky, LIST_RESERVE(&sky->forces, sky->bodies.count),
                             urges};
    pool_run(sky->world.pool, &sensing.job, count, cost);
    return (SORTING_COST + cost) * (double)count;
}
