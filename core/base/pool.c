#include "core/base/pool.h"

#include "core/base/memory.h"

#include <pthread.h>
#include <stdbool.h>
#include <unistd.h>

enum { LEAST_SHARED_COST = 300000, CHUNKS_FOR_A_THREAD = 4 };

struct Pool {
    uint32_t threads, started;
    pthread_t workers[POOL_MOST_THREADS];
    pthread_mutex_t lock; // guards all below
    pthread_cond_t has_work, is_done;
    const Job *job;
    size_t count, next, finished, chunk;
    bool closing;
};

uint32_t pool_processors(void) {
    const long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online < 1 ? 1 : (uint32_t)online;
}

uint32_t pool_threads(const Pool *pool) {
    return pool->threads;
}

Pool *pool_new(uint32_t threads) {
    const uint32_t wanted = threads > 0 ? threads : pool_processors();
    Pool *pool = NEW(Pool);
    pool->threads = wanted > POOL_MOST_THREADS ? POOL_MOST_THREADS : wanted;
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->has_work, NULL);
    pthread_cond_init(&pool->is_done, NULL);
    return pool;
}

// Called and left with the lock held.
static void take_chunks(Pool *pool) {
    while (pool->next < pool->count) {
        const Job *job = pool->job;
        const size_t first = pool->next;
        const size_t end = pool->count - first > pool->chunk ? first + pool->chunk : pool->count;
        pool->next = end;
        pthread_mutex_unlock(&pool->lock);
        job->run(job, first, end);
        pthread_mutex_lock(&pool->lock);
        pool->finished += end - first;
        if (pool->finished == pool->count) {
            pthread_cond_signal(&pool->is_done);
        }
    }
}

static void *work(void *argument) {
    Pool *pool = argument;
    pthread_mutex_lock(&pool->lock);
    for (take_chunks(pool); !pool->closing; take_chunks(pool)) {
        pthread_cond_wait(&pool->has_work, &pool->lock);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

static void start_workers(Pool *pool) {
    while (pool->started + 1 < pool->threads) {
        if (pthread_create(&pool->workers[pool->started], NULL, work, pool) == 0) {
            pool->started++;
        } else {
            pool->threads = pool->started + 1; // fewer threads give the same result
        }
    }
}

void pool_run(Pool *pool, const Job *job, size_t count, double item_cost) {
    if (pool->threads == 1 || (double)count * item_cost < LEAST_SHARED_COST) {
        job->run(job, 0, count);
        return;
    }
    start_workers(pool);
    pthread_mutex_lock(&pool->lock);
    pool->job = job;
    pool->count = count;
    pool->next = pool->finished = 0;
    pool->chunk = count / ((size_t)pool->threads * CHUNKS_FOR_A_THREAD) + 1;
    pthread_cond_broadcast(&pool->has_work);
    take_chunks(pool);
    while (pool->finished < count) {
        pthread_cond_wait(&pool->is_done, &pool->lock);
    }
    pthread_mutex_unlock(&pool->lock);
}

void pool_free(Pool *pool) {
    if (pool == NULL) {
        return;
    }
    pthread_mutex_lock(&pool->lock);
    pool->closing = true;
    pthread_cond_broadcast(&pool->has_work);
    pthread_mutex_unlock(&pool->lock);
    for (uint32_t i = 0; i < pool->started; i++) {
        pthread_join(pool->workers[i], NULL);
    }
    pthread_cond_destroy(&pool->is_done);
    pthread_cond_destroy(&pool->has_work);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}
