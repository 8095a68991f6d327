// A small pool of threads that share out a range of items.
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct Pool Pool;

// Make this the first member of a struct that holds the job's data. `run` must give each item a
// result that does not depend on the others, since the ranges differ with the thread count.
typedef struct Job Job;
struct Job {
    void (*run)(const Job *job, size_t first, size_t end);
};

enum { POOL_MOST_THREADS = 256 };

// `threads` counts the caller's; 0 means one for each processor. They start when first needed.
Pool *pool_new(uint32_t threads);
void pool_free(Pool *pool);
uint32_t pool_threads(const Pool *pool);
// The processors that this process may use.
uint32_t pool_processors(void);
// Returns when all items are done. `item_cost` is a rough count of nanoseconds: a job too small to
// repay waking the threads runs on the caller's alone.
void pool_run(Pool *pool, const Job *job, size_t count, double item_cost);
// From now on small jobs are shared too, so that a test on a small world exercises the threads.
void pool_share_every_job(Pool *pool);
