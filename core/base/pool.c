#include "core/base/pool.h"

#include "core/base/machine.h"
#include "core/base/memory.h"

#include <assert.h>
#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <time.h>

// In nanoseconds. Waking a thread takes tens of microseconds, as long as a part of a tick may, so
// one that runs out of work stays awake for a while.
enum { LEAST_SHARED_COST = 100000, WAKEFUL_TIME = 200000 };
// After this long it offers its processor, which the thread that it waits for may need.
enum { SELFISH_TIME = 20000 };
enum { SMALLEST_CHUNKS_FOR_A_THREAD = 32, PAUSES_BETWEEN_CLOCKS = 32 };

// The items of a job that are left to one thread. A thread gets the same ones in every job of that
// length, and so finds them in its own cache.
typedef struct Stretch {
    size_t first, end;
} Stretch;

struct Pool {
    uint32_t threads, started;
    bool shares_every_job;
    pthread_t workers[POOL_MOST_THREADS];
    bool stays_awake;                    // not if threads would take processors from each other
    atomic_size_t jobs_begun, jobs_done; // changed under the lock, and watched without it
    pthread_mutex_t lock;                // guards all below
    pthread_cond_t has_work, is_done;
    const Job *job;
    size_t count, taken, finished;
    Stretch stretches[POOL_MOST_THREADS]; // the caller's is the first
    uint32_t numbered_workers;
    bool closing;
};

uint32_t pool_processors(void) {
    return machine_processors();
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

static int64_t nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

static void pause_processor(void) {
#if defined(__x86_64__)
    __builtin_ia32_pause();
#elif defined(__aarch64__)
    __asm__ volatile("yield");
#endif
}

// Waits for one of the pool's counters to rise. Called and left with the lock held.
static void await_change(Pool *pool, const atomic_size_t *counter, pthread_cond_t *signal) {
    const size_t old = *counter;
    if (pool->stays_awake) {
        pthread_mutex_unlock(&pool->lock);
        const int64_t start = nanoseconds();
        // Trying the lock, since waiting for it could put the thread to sleep after all.
        for (size_t i = 1; *counter == old || pthread_mutex_trylock(&pool->lock) != 0; i++) {
            pause_processor();
            const int64_t waited = i % PAUSES_BETWEEN_CLOCKS == 0 ? nanoseconds() - start : 0;
            if (waited > WAKEFUL_TIME) {
                pthread_mutex_lock(&pool->lock);
                break;
            }
            if (waited > SELFISH_TIME) {
                sched_yield();
            }
        }
    }
    while (*counter == old) {
        pthread_cond_wait(signal, &pool->lock);
    }
}

static size_t length_of(Stretch stretch) {
    return stretch.end - stretch.first;
}

// Chunks shrink as the job nears its end, so that the threads finish together.
static size_t chunk_size(const Pool *pool, size_t left) {
    assert(pool->threads > 0);
    const size_t least = pool->count / ((size_t)pool->threads * SMALLEST_CHUNKS_FOR_A_THREAD) + 1;
    const size_t size = left / 2 > least ? left / 2 : least;
    return size < left ? size : left;
}

// From the front of the thread's own stretch, or else from the back of the longest.
static Stretch next_chunk(Pool *pool, uint32_t thread) {
    Stretch *from = &pool->stretches[thread];
    if (length_of(*from) > 0) {
        const size_t first = from->first;
        from->first += chunk_size(pool, length_of(*from));
        return (Stretch){first, from->first};
    }
    for (uint32_t i = 0; i < pool->threads; i++) {
        from = length_of(pool->stretches[i]) > length_of(*from) ? &pool->stretches[i] : from;
    }
    const size_t end = from->end;
    from->end -= chunk_size(pool, length_of(*from));
    return (Stretch){from->end, end};
}

// Called and left with the lock held.
static void take_chunks(Pool *pool, uint32_t thread) {
    while (pool->taken < pool->count) {
        const Job *job = pool->job;
        const Stretch chunk = next_chunk(pool, thread);
        pool->taken += length_of(chunk);
        pthread_mutex_unlock(&pool->lock);
        job->run(job, chunk.first, chunk.end);
        pthread_mutex_lock(&pool->lock);
        pool->finished += length_of(chunk);
        if (pool->finished == pool->count) {
            pool->jobs_done++;
            pthread_cond_signal(&pool->is_done);
        }
    }
}

static void *work(void *argument) {
    Pool *pool = argument;
    pthread_mutex_lock(&pool->lock);
    const uint32_t thread = ++pool->numbered_workers;
    for (take_chunks(pool, thread); !pool->closing; take_chunks(pool, thread)) {
        await_change(pool, &pool->jobs_begun, &pool->has_work);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

static void start_workers(Pool *pool) {
    if (pool->started == 0) {
        pool->stays_awake = pool->threads <= machine_processors();
    }
    while (pool->started + 1 < pool->threads) {
        if (pthread_create(&pool->workers[pool->started], NULL, work, pool) == 0) {
            pool->started++;
        } else {
            pool->threads = pool->started + 1; // fewer threads give the same result
        }
    }
}

void pool_run(Pool *pool, const Job *job, size_t count, double item_cost) {
    const bool is_worth_sharing =
        pool->shares_every_job || (double)count * item_cost >= LEAST_SHARED_COST;
    if (pool->threads == 1 || count < 2 || !is_worth_sharing) {
        job->run(job, 0, count);
        return;
    }
    start_workers(pool);
    pthread_mutex_lock(&pool->lock);
    pool->job = job;
    pool->count = count;
    pool->taken = pool->finished = 0;
    for (size_t i = 0; i < pool->threads; i++) {
        pool->stretches[i] = (Stretch){count * i / pool->threads, count * (i + 1) / pool->threads};
    }
    pool->jobs_begun++;
    pthread_cond_broadcast(&pool->has_work);
    take_chunks(pool, 0);
    if (pool->finished < count) {
        await_change(pool, &pool->jobs_done, &pool->is_done);
    }
    pthread_mutex_unlock(&pool->lock);
}

void pool_share_every_job(Pool *pool) {
    pool->shares_every_job = true;
}

void pool_free(Pool *pool) {
    if (pool == NULL) {
        return;
    }
    pthread_mutex_lock(&pool->lock);
    pool->closing = true;
    pool->jobs_begun++;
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
