#include "ui/watcher.h"

#include "formats/disk/file_watch.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <time.h>

enum { POLL_NANOSECONDS = 100 * 1000 * 1000, NANOSECONDS_A_SECOND = 1000 * 1000 * 1000 };

struct Watcher {
    Ui *ui;
    pthread_t thread;
    bool is_running;
    atomic_bool has_change;
    pthread_cond_t closed;
    pthread_mutex_t lock; // over all below
    FileWatch files;
    bool is_closing;
};

static void *keep_watch(void *argument) {
    Watcher *watcher = argument;
    pthread_mutex_lock(&watcher->lock);
    while (!watcher->is_closing) {
        if (file_watch_poll(&watcher->files)) {
            atomic_store(&watcher->has_change, true);
            ui_wake(watcher->ui);
        }
        struct timespec next;
        clock_gettime(CLOCK_REALTIME, &next);
        next.tv_nsec += POLL_NANOSECONDS;
        next.tv_sec += next.tv_nsec / NANOSECONDS_A_SECOND;
        next.tv_nsec %= NANOSECONDS_A_SECOND;
        pthread_cond_timedwait(&watcher->closed, &watcher->lock, &next);
    }
    pthread_mutex_unlock(&watcher->lock);
    return NULL;
}

Watcher *watcher_new(Ui *ui) {
    Watcher *watcher = NEW(Watcher);
    watcher->ui = ui;
    pthread_mutex_init(&watcher->lock, NULL);
    pthread_cond_init(&watcher->closed, NULL);
    // Signals must go to the window's thread, whose sleep they end.
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    watcher->is_running = pthread_create(&watcher->thread, NULL, keep_watch, watcher) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return watcher;
}

void watcher_free(Watcher *watcher) {
    if (watcher == NULL) {
        return;
    }
    pthread_mutex_lock(&watcher->lock);
    watcher->is_closing = true;
    pthread_cond_signal(&watcher->closed);
    pthread_mutex_unlock(&watcher->lock);
    if (watcher->is_running) {
        pthread_join(watcher->thread, NULL);
    }
    pthread_cond_destroy(&watcher->closed);
    pthread_mutex_destroy(&watcher->lock);
    file_watch_free(&watcher->files);
    free(watcher);
}

void watcher_set(Watcher *watcher, char *const *paths, size_t count) {
    pthread_mutex_lock(&watcher->lock);
    file_watch_set(&watcher->files, paths, count);
    pthread_mutex_unlock(&watcher->lock);
}

bool watcher_take_change(Watcher *watcher) {
    return atomic_exchange(&watcher->has_change, false);
}
