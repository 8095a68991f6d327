// A thread that simulates, records and seeks, so that the window never waits for those.
#pragma once

#include "viewer/playback/session.h"

typedef struct Worker Worker;

// Opens the file for itself, and takes the recorder as session_open() does. NULL with an error.
Worker *worker_start(const char *path, Recorder *recorder, size_t cache_bytes,
                     Diagnostics *diagnostics);
// Does what was requested, hands over the last news, and finishes a live recording. Returns the
// last tick.
int64_t worker_stop(Worker *worker, News *news);

// Replaces the last goal, whose work ends within one step.
void worker_aim(Worker *worker, Aim aim);
// The same, with the goal at the head of a live run. Returns that tick.
int64_t worker_halt(Worker *worker, Aim aim);

typedef enum RequestKind {
    REQUEST_INTERVENTION,
    REQUEST_TRIAL, // an intervention for session_try()
    REQUEST_COMMIT,
    REQUEST_REFRESH,
    REQUEST_SAVE,
} RequestKind;

typedef struct Request {
    RequestKind kind;
    Intervention intervention;
    char *path;
    bool replace;
} Request;

// Takes the request. Requests are done in order, and before any work toward the goal.
void worker_request(Worker *worker, Request request);

typedef struct WorkerState {
    bool arrived; // no more frames will come for this goal
    bool has_requests;
    bool is_live, has_ended;
    int64_t head;
} WorkerState;

// Sets `*news`, which the caller frees. The state is that of the same moment.
WorkerState worker_poll(Worker *worker, News *news);
// Blocks until it has arrived.
void worker_wait(Worker *worker);
void worker_wait_for_requests(Worker *worker);
