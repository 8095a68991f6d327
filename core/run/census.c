#include "core/run/census.h"

static int compare_entries(const void *a, const void *b) {
    const Id first = ((const CensusEntry *)a)->genotype->ancestry.id;
    const Id second = ((const CensusEntry *)b)->genotype->ancestry.id;
    return (first > second) - (first < second);
}

void census_take(const World *world, Census *census) {
    census->count = 0;
    const size_t body_count = world->type->body_count(world);
    for (size_t i = 0; i < body_count; i++) {
        const Body body = world->type->body(world, i);
        if (body.alive && body.genotype != NULL) {
            LIST_PUSH(census, (CensusEntry){body.genotype, 1});
        }
    }
    if (census->count == 0) {
        return;
    }
    qsort(census->items, census->count, sizeof *census->items, compare_entries);
    size_t kept = 0;
    for (size_t i = 1; i < census->count; i++) {
        if (compare_entries(&census->items[kept], &census->items[i]) == 0) {
            census->items[kept].count++;
        } else {
            census->items[++kept] = census->items[i];
        }
    }
    census->count = kept + 1;
}
