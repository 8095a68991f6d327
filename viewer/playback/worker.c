#include "viewer/playback/worker.h"

#include <pthread.h>

struct Worker {
    pthread_t thread;
    Session session; // the thread's own

    pthread_mutex_t lock; // over all below; never held during work
    pthread_cond_t changed;
    Aim aim;
    bool has_new_aim, stopping;
    LIST(Request) requests;
    int64_t coming_head; // where the head is when the work in hand is done
    WorkerState state;
    News news;
};

static void do_request(Session *session, Request *request, News *news) {
    switch (request->kind) {
    case REQUEST_INTERVENTION:
        session_intervene(session, &request->intervention, news);
        break;
    case REQUEST_TRIAL:
        session_try(session, &request->intervention, news);
        break;
    case REQUEST_COMMIT:
        session_commit(session, news);
        break;
    case REQUEST_REFRESH:
        session_refresh(session, news);
        break;
    case REQUEST_SAVE:
        session_save_as(session, request->path, request->replace, news);
        break;
    }
    intervention_free(&request->intervention);
    free(request->path);
}

// These three are called with the lock held.

static void take_request(Worker *worker) {
    Request request = worker->requests.items[0];
    LIST_REMOVE(&worker->requests, 0);
    News news = {0};
    pthread_mutex_unlock(&worker->lock);
    do_request(&worker->session, &request, &news);
    pthread_mutex_lock(&worker->lock);
    news_merge(&worker->news, &news);
}

static void work_once(Worker *worker) {
    // A jump has one preview, which must not wait behind that of an older one.
    const Goal goal = worker->aim.goal;
    const bool wants_frame = worker->news.frame == NULL ||
                             (goal.motion == MOTION_JUMP && goal.tick <= worker->state.head);
    worker->coming_head += session_will_extend(&worker->session);
    News news = {0};
    pthread_mutex_unlock(&worker->lock);
    session_work(&worker->session, wants_frame, &news);
    pthread_mutex_lock(&worker->lock);
    news_merge(&worker->news, &news);
}

static void publish_state(Worker *worker) {
    const Session *session = &worker->session;
    const WorkerState old = worker->state;
    const bool has_requests = worker->requests.count > 0;
    worker->state = (WorkerState){.arrived = !has_requests && session_has_arrived(session),
                                  .has_requests = has_requests,
                                  .is_live = session->recorder != NULL,
                                  .has_ended = session_has_ended(session),
                                  .head = session->head};
    worker->coming_head = session->head;
    if (worker->state.arrived != old.arrived || has_requests != old.has_requests) {
        pthread_cond_broadcast(&worker->changed);
    }
}

static void *run_worker(void *argument) {
    Worker *worker = argument;
    pthread_mutex_lock(&worker->lock);
    while (!worker->stopping || worker->requests.count > 0) {
        if (worker->has_new_aim) {
            session_aim(&worker->session, worker->aim);
            worker->has_new_aim = false;
        }
        publish_state(worker);
        if (worker->requests.count > 0) {
            take_request(worker);
        } else if (session_has_work(&worker->session)) {
            work_once(worker);
        } else {
            pthread_cond_wait(&worker->changed, &worker->lock);
        }
    }
    pthread_mutex_unlock(&worker->lock);
    return NULL;
}

static void worker_free(Worker *worker, Diagnostics *diagnostics) {
    session_close(&worker->session, diagnostics);
    LIST_FREE(&worker->requests);
    pthread_cond_destroy(&worker->changed);
    pthread_mutex_destroy(&worker->lock);
    free(worker);
}

Worker *worker_start(const char *path, Recorder *recorder, size_t cache_bytes,
                     Diagnostics *diagnostics) {
    Worker *worker = NEW(Worker);
    if (!session_open(&worker->session, path, recorder, cache_bytes, diagnostics)) {
        free(worker);
        return NULL;
    }
    pthread_mutex_init(&worker->lock, NULL);
    pthread_cond_init(&worker->changed, NULL);
    const int error = pthread_create(&worker->thread, NULL, run_worker, worker);
    if (error != 0) {
        diagnose_error(diagnostics, "cannot start a thread: %s", strerror(error));
        worker_free(worker, diagnostics);
        return NULL;
    }
    return worker;
}

int64_t worker_stop(Worker *worker, News *news) {
    pthread_mutex_lock(&worker->lock);
    worker->stopping = true;
    pthread_cond_broadcast(&worker->changed);
    pthread_mutex_unlock(&worker->lock);
    pthread_join(worker->thread, NULL);
    *news = worker->news;
    const int64_t head = worker->session.head;
    worker_free(worker, &news->messages);
    return head;
}

static void set_aim(Worker *worker, Aim aim) {
    worker->aim = aim;
    worker->has_new_aim = true;
    worker->state.arrived = false;
    pthread_cond_broadcast(&worker->changed);
}

void worker_aim(Worker *worker, Aim aim) {
    pthread_mutex_lock(&worker->lock);
    set_aim(worker, aim);
    pthread_mutex_unlock(&worker->lock);
}

int64_t worker_halt(Worker *worker, Aim aim) {
    pthread_mutex_lock(&worker->lock);
    aim.goal.tick = worker->coming_head;
    set_aim(worker, aim);
    pthread_mutex_unlock(&worker->lock);
    return aim.goal.tick;
}

void worker_request(Worker *worker, Request request) {
    pthread_mutex_lock(&worker->lock);
    LIST_PUSH(&worker->requests, request);
    worker->state.arrived = false;
    worker->state.has_requests = true;
    pthread_cond_broadcast(&worker->changed);
    pthread_mutex_unlock(&worker->lock);
}

WorkerState worker_poll(Worker *worker, News *news) {
    pthread_mutex_lock(&worker->lock);
    const WorkerState state = worker->state;
    *news = worker->news;
    worker->news = (News){0};
    pthread_mutex_unlock(&worker->lock);
    return state;
}

void worker_wait(Worker *worker) {
    pthread_mutex_lock(&worker->lock);
    while (!worker->state.arrived) {
        pthread_cond_wait(&worker->changed, &worker->lock);
    }
    pthread_mutex_unlock(&worker->lock);
}

void worker_wait_for_requests(Worker *worker) {
    pthread_mutex_lock(&worker->lock);
    while (worker->state.has_requests) {
        pthread_cond_wait(&worker->changed, &worker->lock);
    }
    pthread_mutex_unlock(&worker->lock);
}
