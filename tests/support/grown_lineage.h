// A made-up lineage of any size: a population in which random members replace one another.
#pragma once

#include "core/base/hash.h"
#include "core/run/lineage/lineage.h"

typedef struct Growth {
    uint64_t seed;
    size_t population, genotypes;
    int64_t ticks_between_censuses; // each tick has one birth, and every second birth mutates
} Growth;

static inline Lineage grown_lineage(Growth growth) {
    Lineage lineage = {0};
    Id *members = NEW_ARRAY(Id, growth.population);
    Id last = 0;
    for (size_t i = 0; i < growth.population; i++) {
        members[i] = ++last;
        lineage_add(&lineage, (Ancestry){.id = last, .founder = last});
    }
    for (int64_t tick = 0;; tick++) {
        if (tick % growth.ticks_between_censuses == 0) {
            lineage_begin_census(&lineage, tick);
            // A census lists each genotype once.
            Id oldest = last;
            for (size_t i = 0; i < growth.population; i++) {
                oldest = members[i] < oldest ? members[i] : oldest;
            }
            int64_t *counts = NEW_ARRAY(int64_t, (size_t)(last - oldest + 1));
            for (size_t i = 0; i < growth.population; i++) {
                counts[members[i] - oldest]++;
            }
            for (Id id = oldest; id <= last; id++) {
                if (counts[id - oldest] > 0) {
                    lineage_count(&lineage, id, counts[id - oldest]);
                }
            }
            free(counts);
            if ((size_t)last >= growth.genotypes) {
                break;
            }
        }
        const uint64_t chance = hash_integer(growth.seed, (uint64_t)tick);
        Id child = members[(chance >> 32) % growth.population];
        if (chance % 2 == 0) {
            const Id founder = lineage.taxa.items[child - 1].ancestry.founder;
            lineage_add(
                &lineage,
                (Ancestry){.id = ++last, .parents = {child}, .founder = founder, .tick = tick + 1});
            child = last;
        }
        members[(uint32_t)chance / 2 % growth.population] = child;
    }
    free(members);
    lineage_finish(&lineage);
    return lineage;
}
