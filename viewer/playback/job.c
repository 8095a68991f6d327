#include "viewer/playback/job.h"

#include "viewer/playback/news.h"

#include <pthread.h>

struct BackgroundJob {
    pthread_t thread;
    bool has_thread;
    pthread_mutex_t lock;
    char *path;
    int64_t last_tick;
    JobWork *work;
    void *context;
    Diagnostics messages;
    atomic_bool cancelled, done;
    _Atomic double progress;
};

Recording *job_source_open(JobSource source, Diagnostics *diagnostics) {
    Recording *recording = recording_open(source.path, diagnostics);
    if (recording != NULL && !recording_extend(recording, source.last_tick, diagnostics)) {
        recording_close(recording);
        return NULL;
    }
    return recording;
}

static void *run_job(void *argument) {
    BackgroundJob *job = argument;
    Recording *recording = job_source_open((JobSource){job->path, job->last_tick}, &job->messages);
    if (recording != NULL) {
        diagnostics_free(&job->messages); // whoever opened the run has heard its warnings
        job->work(job, recording, job->context, &job->messages);
        recording_close(recording);
    }
    atomic_store(&job->done, true);
    return NULL;
}

BackgroundJob *job_start(JobSource source, JobWork *work, void *context) {
    BackgroundJob *job = NEW(BackgroundJob);
    job->path = string_copy(source.path);
    job->last_tick = source.last_tick;
    job->work = work;
    job->context = context;
    pthread_mutex_init(&job->lock, NULL);
    const int error = pthread_create(&job->thread, NULL, run_job, job);
    job->has_thread = error == 0;
    if (!job->has_thread) {
        diagnose_error(&job->messages, "cannot start a thread: %s", strerror(error));
        atomic_store(&job->done, true);
    }
    return job;
}

bool job_is_done(const BackgroundJob *job) {
    return atomic_load(&job->done);
}

double job_progress(const BackgroundJob *job) {
    return atomic_load(&job->progress);
}

void job_cancel(BackgroundJob *job) {
    atomic_store(&job->cancelled, true);
}

bool job_finish(BackgroundJob *job, Diagnostics *diagnostics) {
    if (job->has_thread) {
        pthread_join(job->thread, NULL);
    }
    const bool succeeded = !job_is_cancelled(job) && !diagnostics_failed(&job->messages, 0);
    messages_move(&job->messages, diagnostics);
    pthread_mutex_destroy(&job->lock);
    free(job->path);
    free(job);
    return succeeded;
}

void job_free(BackgroundJob *job) {
    if (job != NULL) {
        Diagnostics unheard = {0};
        job_cancel(job);
        job_finish(job, &unheard);
        diagnostics_free(&unheard);
    }
}

bool job_is_cancelled(const BackgroundJob *job) {
    return atomic_load(&job->cancelled);
}

SeekOptions job_seek_options(const BackgroundJob *job) {
    return (SeekOptions){.threads = 1, .cancel = &job->cancelled};
}

void job_set_progress(BackgroundJob *job, double progress) {
    atomic_store(&job->progress, progress);
}

void job_lock(BackgroundJob *job) {
    pthread_mutex_lock(&job->lock);
}

void job_unlock(BackgroundJob *job) {
    pthread_mutex_unlock(&job->lock);
}
