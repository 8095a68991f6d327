// One machine's share of a sweep: --shard I/N, or what a cluster's launcher says.
#pragma once

#include "core/base/diagnostics.h"

typedef struct Shard {
    size_t index, count;   // the index counts from 0
    uint32_t most_threads; // the processors that are this share's, or 0 if nobody says
} Shard;

#define WHOLE_SWEEP ((Shard){.count = 1})

// Reads "I/N", where I counts from 1.
bool shard_parse(const char *text, Shard *shard);
// From a Slurm job array, srun, mpiexec, or one of these two within an array.
bool shard_from_environment(Shard *shard, Diagnostics *diagnostics);

// Runs are dealt in turn, so that each share gets its part of the costly combinations.
static inline bool shard_has(Shard shard, size_t run) {
    return run % shard.count == shard.index;
}
