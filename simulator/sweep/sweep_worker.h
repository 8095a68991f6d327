// One run of a sweep, in a process of its own.
#pragma once

#include "formats/sweep/sweep_folder.h"

#include <sys/types.h>

// Any other status, and any signal, is a failure whose cause is the last line on standard error.
typedef enum WorkerStatus {
    WORKER_DONE,
    WORKER_FAILED,
    WORKER_STOPPED = 100, // it was asked to, or the sweep's process is gone
    WORKER_CANNOT_WRITE,
} WorkerStatus;

// Between its messages, a worker writes this byte and then one that holds 1 + the percent done.
enum { WORKER_PROGRESS_MARK = 1 };

WorkerStatus sweep_worker_run(const SweepFolder *folder, size_t index, uint32_t threads,
                              pid_t parent);
