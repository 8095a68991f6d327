// Who prevails, of several creatures in one world. Those added first get other places and ids, and
// act sooner. So each seed is run in every rotation of the order, forwards and backwards, and
// counts once, by the mean of those runs.
#pragma once

#include "core/base/statistics.h"
#include "core/run/trials/assay.h"

typedef struct Standing {
    Estimate score; // over the seeds
    size_t wins;    // seeds in which it alone had the highest score
} Standing;

typedef struct Pairing {
    size_t first, second;
    Estimate lead;     // the first's score less the second's
    double adjusted_p; // by Holm, over all pairings
} Pairing;

typedef struct Tournament {
    Standing *standings; // by creature
    LIST(Pairing) pairings;
    size_t seeds;        // that were completed
    size_t ties;         // seeds that nobody won
    size_t winner;       // it leads every other with an adjusted p below 0.05; or NOT_FOUND
    bool futures_differ; // false if all seeds gave the same scores; every p is then NaN
} Tournament;

size_t contest_order_count(size_t creatures);
// False, with an error and nothing to free, if there were not two seeds with a score for all.
bool contest_run(const Assay *assay, const Genome *const *genomes, size_t count,
                 ReplicateOptions options, Tournament *result, Diagnostics *diagnostics);
void tournament_free(Tournament *tournament);
