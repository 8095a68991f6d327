#include "viewer/playback/worker.h"

#include <pthread.h>

struct Worker {
    pthread_t thread;
    Seeker seeker; // the thread's own

    pthread_mutex_t lock; // over all below; never held during work
    pthread_cond_t changed;
    Goal goal;
    int64_t trail_ticks;
    bool has_new_goal, arrived, stopping;
    Frame *frame;
    Diagnostics messages;
};

static void move_diagnostics(Diagnostics *from, Diagnostics *to) {
    for (size_t i = 0; i < from->count; i++) {
        LIST_PUSH(to, from->items[i]);
    }
    LIST_FREE(from);
}

// Called with the lock held.
static void work_once(Worker *worker) {
    const bool wants_frame = worker->frame == NULL;
    Diagnostics messages = {0};
    pthread_mutex_unlock(&worker->lock);
    Frame *frame = seeker_work(&worker->seeker, wants_frame, &messages);
    pthread_mutex_lock(&worker->lock);
    move_diagnostics(&messages, &worker->messages);
    if (frame != NULL) {
        frame_free(worker->frame);
        worker->frame = frame;
    }
}

static void *run_worker(void *argument) {
    Worker *worker = argument;
    pthread_mutex_lock(&worker->lock);
    while (!worker->stopping) {
        if (worker->has_new_goal) {
            seeker_aim(&worker->seeker, worker->goal);
            seeker_set_trails(&worker->seeker, worker->trail_ticks);
            worker->has_new_goal = false;
        }
        if (!worker->arrived && seeker_has_arrived(&worker->seeker)) {
            worker->arrived = true;
            pthread_cond_broadcast(&worker->changed);
        }
        if (seeker_has_work(&worker->seeker)) {
            work_once(worker);
        } else {
            pthread_cond_wait(&worker->changed, &worker->lock);
        }
    }
    pthread_mutex_unlock(&worker->lock);
    return NULL;
}

static void worker_free(Worker *worker) {
    frame_free(worker->frame);
    diagnostics_free(&worker->messages);
    seeker_free(&worker->seeker);
    pthread_cond_destroy(&worker->changed);
    pthread_mutex_destroy(&worker->lock);
    free(worker);
}

Worker *worker_start(Recording *recording, size_t cache_bytes, Diagnostics *diagnostics) {
    Worker *worker = NEW(Worker);
    worker->seeker = seeker_make(recording, cache_bytes);
    worker->arrived = true;
    pthread_mutex_init(&worker->lock, NULL);
    pthread_cond_init(&worker->changed, NULL);
    const int error = pthread_create(&worker->thread, NULL, run_worker, worker);
    if (error != 0) {
        diagnose_error(diagnostics, "cannot start a thread: %s", strerror(error));
        worker_free(worker);
        return NULL;
    }
    return worker;
}

void worker_stop(Worker *worker) {
    pthread_mutex_lock(&worker->lock);
    worker->stopping = true;
    pthread_cond_broadcast(&worker->changed);
    pthread_mutex_unlock(&worker->lock);
    pthread_join(worker->thread, NULL);
    worker_free(worker);
}

void worker_aim(Worker *worker, Goal goal, int64_t trail_ticks) {
    pthread_mutex_lock(&worker->lock);
    worker->goal = goal;
    worker->trail_ticks = trail_ticks;
    worker->has_new_goal = true;
    worker->arrived = false;
    pthread_cond_broadcast(&worker->changed);
    pthread_mutex_unlock(&worker->lock);
}

WorkerNews worker_poll(Worker *worker, Diagnostics *diagnostics) {
    pthread_mutex_lock(&worker->lock);
    const WorkerNews news = {worker->frame, worker->arrived};
    worker->frame = NULL;
    move_diagnostics(&worker->messages, diagnostics);
    pthread_mutex_unlock(&worker->lock);
    return news;
}

void worker_wait(Worker *worker) {
    pthread_mutex_lock(&worker->lock);
    while (!worker->arrived) {
        pthread_cond_wait(&worker->changed, &worker->lock);
    }
    pthread_mutex_unlock(&worker->lock);
}
