#include "core/run/census.h"

enum { FIRST_MERGE = 4096 };

typedef enum Grouping { BY_GENOTYPE, BY_FOUNDER } Grouping;

static int compare_numbers(int64_t a, int64_t b) {
    return (a > b) - (a < b);
}

static Id key_of(Grouping grouping, const CensusEntry *entry) {
    const Ancestry *ancestry = &entry->genotype->ancestry;
    return grouping == BY_GENOTYPE ? ancestry->id : ancestry->founder;
}

static int by_falling_count(const void *a, const void *b) {
    const int order =
        compare_numbers(((const CensusEntry *)b)->count, ((const CensusEntry *)a)->count);
    return order != 0 ? order : compare_numbers(key_of(BY_FOUNDER, a), key_of(BY_FOUNDER, b));
}

// A stable radix sort: with qsort(), this was most of what a sample costs.
static void sort_entries(Grouping grouping, Census *census) {
    uint64_t differing = 0;
    for (size_t i = 1; i < census->count; i++) {
        differing |= (uint64_t)key_of(grouping, &census->items[i]) ^
                     (uint64_t)key_of(grouping, &census->items[0]);
    }
    CensusEntry *sorted = NEW_ARRAY(CensusEntry, census->count);
    for (unsigned shift = 0; shift < 64 && differing >> shift != 0; shift += 8) {
        size_t starts[UINT8_MAX + 2] = {0};
        for (size_t i = 0; i < census->count; i++) {
            starts[(uint8_t)(key_of(grouping, &census->items[i]) >> shift) + 1]++;
        }
        for (size_t digit = 1; digit <= UINT8_MAX; digit++) {
            starts[digit] += starts[digit - 1];
        }
        for (size_t i = 0; i < census->count; i++) {
            const uint8_t digit = (uint8_t)(key_of(grouping, &census->items[i]) >> shift);
            sorted[starts[digit]++] = census->items[i];
        }
        memcpy(census->items, sorted, census->count * sizeof *sorted);
    }
    free(sorted);
}

// Sorts the entries, and makes one of each group.
static void merge_groups(Grouping grouping, Census *census) {
    if (census->count == 0) {
        return;
    }
    sort_entries(grouping, census);
    size_t kept = 0;
    for (size_t i = 1; i < census->count; i++) {
        if (key_of(grouping, &census->items[kept]) == key_of(grouping, &census->items[i])) {
            census->items[kept].count += census->items[i].count;
        } else {
            census->items[++kept] = census->items[i];
        }
    }
    census->count = kept + 1;
}

static Genotype *living_genotype(const World *world, size_t index) {
    if (world->type->living_genotype != NULL) {
        return world->type->living_genotype(world, index);
    }
    const Body body = world->type->body(world, index);
    return body.alive ? body.genotype : NULL;
}

// Merging on the way keeps the memory in step with the groups, and not with the population.
static void count_groups(const World *world, Grouping grouping, Census *census) {
    census->count = 0;
    size_t merge_at = FIRST_MERGE;
    const size_t body_count = world->type->body_count(world);
    for (size_t i = 0; i < body_count; i++) {
        Genotype *genotype = living_genotype(world, i);
        if (genotype == NULL) {
            continue;
        }
        if (census->count > 0 && census->items[census->count - 1].genotype == genotype) {
            census->items[census->count - 1].count++;
        } else {
            LIST_PUSH(census, (CensusEntry){genotype, 1});
        }
        if (census->count == merge_at) {
            merge_groups(grouping, census);
            merge_at = 3 * census->count + FIRST_MERGE;
        }
    }
    merge_groups(grouping, census);
}

void census_take(const World *world, Census *census) {
    count_groups(world, BY_GENOTYPE, census);
    const size_t pool_size = world_gene_pool_size(world);
    for (size_t i = 0; i < pool_size; i++) {
        const GenePoolEntry entry = world->type->gene_pool_entry(world, i);
        LIST_PUSH(census, (CensusEntry){entry.genotype, entry.instances > 0 ? entry.instances : 1});
    }
    if (pool_size > 0) {
        merge_groups(BY_GENOTYPE, census);
    }
}

void census_take_lines(const World *world, Census *census) {
    count_groups(world, BY_FOUNDER, census);
    if (census->count > 0) {
        qsort(census->items, census->count, sizeof *census->items, by_falling_count);
    }
}
