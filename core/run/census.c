#include "core/run/census.h"

typedef int (*Comparison)(const void *a, const void *b);

static int compare_numbers(int64_t a, int64_t b) {
    return (a > b) - (a < b);
}

static const Ancestry *ancestry_of(const CensusEntry *entry) {
    return &entry->genotype->ancestry;
}

static int by_genotype(const void *a, const void *b) {
    return compare_numbers(ancestry_of(a)->id, ancestry_of(b)->id);
}

static int by_founder(const void *a, const void *b) {
    return compare_numbers(ancestry_of(a)->founder, ancestry_of(b)->founder);
}

static int by_falling_count(const void *a, const void *b) {
    const int order =
        compare_numbers(((const CensusEntry *)b)->count, ((const CensusEntry *)a)->count);
    return order != 0 ? order : by_founder(a, b);
}

static void count_groups(const World *world, Comparison compare, Census *census) {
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
    qsort(census->items, census->count, sizeof *census->items, compare);
    size_t kept = 0;
    for (size_t i = 1; i < census->count; i++) {
        if (compare(&census->items[kept], &census->items[i]) == 0) {
            census->items[kept].count++;
        } else {
            census->items[++kept] = census->items[i];
        }
    }
    census->count = kept + 1;
}

void census_take(const World *world, Census *census) {
    count_groups(world, by_genotype, census);
}

void census_take_lines(const World *world, Census *census) {
    count_groups(world, by_founder, census);
    if (census->count > 0) {
        qsort(census->items, census->count, sizeof *census->items, by_falling_count);
    }
}
