// Short runs in which much happens, for the tests that every world must pass. Each world lists its
// own in tests/core/worlds/WORLD/busy_runs.txt, one to a line:
//
//     TICKS HASH evolves|lasts NAME=VALUE...
//
// The hash is that of seed 1, and is the same for every compiler, optimisation level and
// processor. A run that "evolves" must have deaths and mutations.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// All zeros comes before the first.
typedef struct BusyRun {
    size_t world_index, lines_read;
    const char *world;
    int64_t ticks;
    char hash[17];
    bool evolves;
    char settings[500];
} BusyRun;

// Goes through the registry. A world without a busy run fails the test.
bool busy_run_next(BusyRun *busy);
