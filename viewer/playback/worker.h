// A thread that simulates and seeks, so that the window never waits for either.
#pragma once

#include "viewer/playback/seeker.h"

typedef struct Worker Worker;

// Until the worker is stopped, others may read the recording's summary, experiment and keyframes,
// and nothing else of it. NULL, with an error, if no thread can be started.
Worker *worker_start(Recording *recording, size_t cache_bytes, Diagnostics *diagnostics);
void worker_stop(Worker *worker);

// Replaces the last goal, whose work ends within one step. The tick must be in the recording.
void worker_aim(Worker *worker, Goal goal, int64_t trail_ticks);

typedef struct WorkerNews {
    Frame *frame; // the newest since the last call, for the caller to free; or NULL
    bool arrived; // no more frames will come for this goal
} WorkerNews;

// Also hands over the worker's warnings and errors.
WorkerNews worker_poll(Worker *worker, Diagnostics *diagnostics);
// Blocks until it has arrived.
void worker_wait(Worker *worker);
