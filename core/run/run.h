// A run steps a world through an experiment. Its state at a tick depends on nothing else.
#pragma once

#include "core/run/experiment.h"

typedef struct RunOptions {
    uint32_t threads;     // 0 is one for each processor; never changes a result
    bool keeps_ancestors; // hold genotypes' parents until a recording has stored them
    Tuning tuning;        // never changes a result either; TUNING_PLAIN takes one thread
} RunOptions;

// Read these; only the functions below change them.
typedef struct Run {
    const Experiment *experiment; // borrowed; it may gain interventions for later ticks
    World *world;
    Value *parameters;         // as they stand now
    const Value *sample_every; // one of them
    // Since this Run was made:
    int64_t updates; // bodies summed over ticks
    int64_t work;    // rough nanoseconds, counted and not timed
} Run;

// The state at tick 0 of a finished experiment, or NULL with an error, as when it would not fit
// in memory.
Run *run_start(const Experiment *experiment, RunOptions options, Diagnostics *diagnostics);
// The state that run_save() gave, or NULL with an error if the snapshot is damaged.
Run *run_load(const Experiment *experiment, const Snapshot *snapshot, RunOptions options,
              Diagnostics *diagnostics);
void run_free(Run *run);

// One tick: the world's step, and then that tick's interventions. One that cannot be done, such as
// removing a creature that has died, is skipped with a warning. `observer` and `warnings` may be
// NULL.
void run_step(Run *run, Observer *observer, Diagnostics *warnings);
// Whether the world has ended by its rules, with no intervention still to come.
bool run_has_ended(const Run *run);
// Whether the series and the census are due at this tick, by `sample-every`.
bool run_is_at_sample(const Run *run);

// The caller frees the result with snapshot_free().
Snapshot run_save(const Run *run);
uint64_t run_hash(const Run *run); // the hash of that snapshot
