// Slow work on a thread of its own, with its own Recording, progress, and a way to cancel it.
#pragma once

#include "formats/recording/recording.h"

// A run as far as it has come. For a live run that may be farther than its file says.
typedef struct JobSource {
    const char *path;
    int64_t last_tick;
} JobSource;

// A Recording in which every tick up to the source's last can be sought, or NULL with an error.
Recording *job_source_open(JobSource source, Diagnostics *diagnostics);

typedef struct BackgroundJob BackgroundJob;

// Runs on the job's thread. `context` is the job's until it is done, except under job_lock().
typedef void JobWork(BackgroundJob *job, Recording *recording, void *context,
                     Diagnostics *diagnostics);

// Never NULL: a job that cannot start is done at once, with an error, and without calling `work`.
BackgroundJob *job_start(JobSource source, JobWork *work, void *context);
bool job_is_done(const BackgroundJob *job);
double job_progress(const BackgroundJob *job); // from 0 to 1
void job_cancel(BackgroundJob *job);           // does not wait
// Waits for the end, hands over the messages and frees the job. False if it failed or was
// cancelled.
bool job_finish(BackgroundJob *job, Diagnostics *diagnostics);
// Cancels it, waits and frees it. Accepts NULL.
void job_free(BackgroundJob *job);

// For the work:
bool job_is_cancelled(const BackgroundJob *job);
SeekOptions job_seek_options(const BackgroundJob *job); // one thread, and ends on cancelling
void job_set_progress(BackgroundJob *job, double progress);

// For both sides, around results that are shown while they grow.
void job_lock(BackgroundJob *job);
void job_unlock(BackgroundJob *job);
