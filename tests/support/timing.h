// What the benchmarks of speed share: clocks, timed stretches of a run, and a table of cases.
#pragma once

#include "tests/support/trial.h"

#include <time.h>

typedef struct Timing {
    double cpu, wall; // seconds
    int64_t updates, work;
} Timing;

double seconds_on(clockid_t clock);
// The clocks as they stand, to give to timing_since().
Timing timing_now(void);
Timing timing_since(Timing start);
// Steps the run to `tick`, and adds what that took to `timing`.
void timing_step_to(Timing *timing, Run *run, int64_t tick);
double timing_rate(Timing timing); // updates for each second of CPU time
// `best` may be zeroed. A shared machine only ever slows a run, so the fastest is the truest.
void timing_keep_faster(Timing *best, Timing timing);
double peak_megabytes(void); // of this process, in millions of bytes

// A run of the trial's experiment, from `state` or, if that is NULL, from the start.
Run *bench_run(const Trial *trial, const Snapshot *state, RunOptions options);
// With seed 1, and its experiment finished.
Trial bench_trial(const char *world, const char *settings);

// A name in the temporary folder that is this process's own. The caller frees it.
char *bench_recording_path(void);

typedef struct Bench {
    size_t count;
    const char *(*name)(size_t index);
    // Prints one row, and returns whether its targets were met.
    bool (*measure)(size_t index);
    const char *heading;
} Bench;

// Measures each case in a process of its own, so that it has its own peak of memory. Arguments
// choose cases by name, or by the part of it before a hyphen. Returns the exit status: a missed
// target is only marked, since it may be the machine's doing, and a case that breaks is a failure.
int bench_main(const Bench *bench, int argc, char **argv);
