#include "core/run/census.h"

enum { FIRST_MERGE = 4096 };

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

// Sorts the entries, and makes one of those that compare equal.
static void merge_groups(Comparison compare, Census *census) {
    if (census->count == 0) {
        return;
    }
    qsort(census->items, census->count, sizeof *census->items, compare);
    size_t kept = 0;
    for (size_t i = 1; i < census->count; i++) {
        if (compare(&census->items[kept], &census->items[i]) == 0) {
            census->items[kept].count += census->items[i].count;
        } else {
            census->items[++kept] = census->items[i];
        }
    }
    census->count = kept + 1;
}

// Merging on the way keeps the memory in step with the groups, and not with the population.
static void count_groups(const World *world, Comparison compare, Census *census) {
    census->count = 0;
    size_t merge_at = FIRST_MERGE;
    const size_t body_count = world->type->body_count(world);
    for (size_t i = 0; i < body_count; i++) {
        const Body body = world->type->body(world, i);
        if (!body.alive || body.genotype == NULL) {
            continue;
        }
        if (census->count > 0 && census->items[census->count - 1].genotype == body.genotype) {
            census->items[census->count - 1].count++;
        } else {
            LIST_PUSH(census, (CensusEntry){body.genotype, 1});
        }
        if (census->count == merge_at) {
            merge_groups(compare, census);
            merge_at = 3 * census->count + FIRST_MERGE;
        }
    }
    merge_groups(compare, census);
}

void census_take(const World *world, Census *census) {
    count_groups(world, by_genotype, census);
    const size_t pool_size = world_gene_pool_size(world);
    for (size_t i = 0; i < pool_size; i++) {
        const GenePoolEntry entry = world->type->gene_pool_entry(world, i);
        LIST_PUSH(census, (CensusEntry){entry.genotype, entry.instances > 0 ? entry.instances : 1});
    }
    if (pool_size > 0) {
        merge_groups(by_genotype, census);
    }
}

void census_take_lines(const World *world, Census *census) {
    count_groups(world, by_founder, census);
    if (census->count > 0) {
        qsort(census->items, census->count, sizeof *census->items, by_falling_count);
    }
}
