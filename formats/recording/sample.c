#include "formats/recording/sample.h"

#include <assert.h>

Sample sample_take(const World *world) {
    assert(world->type->series.count <= MOST_SERIES);
    Sample sample = {
        .tick = world->tick,
        .alive = (int64_t)world->type->alive_count(world),
        .births = world->counters.births,
        .deaths = world->counters.deaths,
        .mutations = world->counters.mutations,
    };
    world->type->measure(world, sample.series);
    return sample;
}
