#include "core/run/trials/replicates.h"

#include "core/base/hash.h"
#include "core/base/memory.h"
#include "core/base/pool.h"

#include <pthread.h>
#include <time.h>

enum { WATCH_NANOSECONDS = 50 * 1000 * 1000, NANOSECONDS_A_SECOND = 1000 * 1000 * 1000 };

// Runs differ much in length, so they are taken one at a time and not in a Pool's chunks.
typedef struct Crew {
    const ReplicateTask *task;
    size_t count;
    bool *is_done;
    atomic_size_t next, done;
    atomic_bool stop;
    pthread_mutex_t lock;
    pthread_cond_t has_left;
    size_t left; // workers that have finished; guarded by the lock
} Crew;

static bool run_next(Crew *crew) {
    const size_t index = atomic_fetch_add(&crew->next, 1);
    if (index >= crew->count || atomic_load(&crew->stop) ||
        !crew->task->run(crew->task, index, &crew->stop)) {
        return false;
    }
    crew->is_done[index] = true;
    atomic_fetch_add(&crew->done, 1);
    return true;
}

static void *work(void *argument) {
    Crew *crew = argument;
    while (run_next(crew)) {
    }
    pthread_mutex_lock(&crew->lock);
    crew->left++;
    pthread_cond_signal(&crew->has_left);
    pthread_mutex_unlock(&crew->lock);
    return NULL;
}

static void tell(Crew *crew, ReplicateWatch *watch) {
    if (watch != NULL && !watch->goes_on(watch, atomic_load(&crew->done), crew->count)) {
        atomic_store(&crew->stop, true);
    }
}

static bool all_leave_soon(Crew *crew, size_t workers) {
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_nsec += WATCH_NANOSECONDS;
    until.tv_sec += until.tv_nsec / NANOSECONDS_A_SECOND;
    until.tv_nsec %= NANOSECONDS_A_SECOND;
    pthread_mutex_lock(&crew->lock);
    if (crew->left < workers) {
        pthread_cond_timedwait(&crew->has_left, &crew->lock, &until);
    }
    const bool have_left = crew->left == workers;
    pthread_mutex_unlock(&crew->lock);
    return have_left;
}

size_t replicates_run(const ReplicateTask *task, size_t count, ReplicateOptions options) {
    Crew crew = {.task = task, .count = count, .is_done = NEW_ARRAY(bool, count)};
    pthread_mutex_init(&crew.lock, NULL);
    pthread_cond_init(&crew.has_left, NULL);
    tell(&crew, options.watch);

    const uint32_t wanted = options.threads > 0 ? options.threads : pool_processors();
    pthread_t workers[POOL_MOST_THREADS];
    size_t started = 0;
    while (started < wanted && started < count && started < POOL_MOST_THREADS &&
           pthread_create(&workers[started], NULL, work, &crew) == 0) {
        started++;
    }
    // Where no thread can be had, the caller's does the work.
    while (started > 0 ? !all_leave_soon(&crew, started) : run_next(&crew)) {
        tell(&crew, options.watch);
    }
    for (size_t i = 0; i < started; i++) {
        pthread_join(workers[i], NULL);
    }
    tell(&crew, options.watch);

    size_t whole = 0;
    while (whole < count && crew.is_done[whole]) {
        whole++;
    }
    pthread_cond_destroy(&crew.has_left);
    pthread_mutex_destroy(&crew.lock);
    free(crew.is_done);
    return whole;
}

uint64_t replicate_seed(uint64_t seed, size_t index) {
    // 15 decimal digits at most, which is all that a spreadsheet keeps.
    return hash_scramble(hash_integer(hash_scramble(seed), index)) >> 15;
}
