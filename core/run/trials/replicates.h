// Many independent runs at once, one to a thread, with progress and a way to stop.
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Make this the first member of a struct that holds the task's data. `run` is called once for each
// index, on any thread, and must write only to that index's own result; its Runs should have one
// thread. It looks at `stop` at every tick, and returns false if it gave up for that reason.
typedef struct ReplicateTask ReplicateTask;
struct ReplicateTask {
    bool (*run)(const ReplicateTask *task, size_t index, const atomic_bool *stop);
};

// The same for a struct that shows progress. `goes_on` is called on the thread that waits, about
// twenty times a second and at the end, and returns false to stop the work.
typedef struct ReplicateWatch ReplicateWatch;
struct ReplicateWatch {
    bool (*goes_on)(ReplicateWatch *watch, size_t done, size_t count);
};

typedef struct ReplicateOptions {
    uint32_t threads;      // 0 is one for each processor; never changes a result
    ReplicateWatch *watch; // or NULL
} ReplicateOptions;

// Returns N such that the indices below N are all done: `count`, unless it was stopped. Use only
// those, since the later ones that happen to be done are the quick ones, and no fair sample.
size_t replicates_run(const ReplicateTask *task, size_t count, ReplicateOptions options);
// The seed of a replicate. Neighbouring `seed`s share no replicates. It is below 2^53, so that it
// survives JSON readers and spreadsheets.
uint64_t replicate_seed(uint64_t seed, size_t index);
