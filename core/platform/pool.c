/* A pool of threads that share out numbered jobs.
 *
 * The caller works too, and waits for jobs rather than for threads, so a thread that is asleep or
 * has no core holds nobody up. */
#include "platform/pool.h"

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

#include "platform/threads.h"

/* Systems follow one another within microseconds, far sooner than a sleeping thread wakes. */
enum { SPINS_BEFORE_YIELD = 400, YIELDS_BEFORE_SLEEP = 100, LINE_BYTES = 64 };

/* The jobs that nobody has claimed: the first in the low half, and how many in the high half. */
typedef _Atomic uint64_t Stretch;
static const uint64_t one_job = (uint64_t)1 << 32;

typedef struct Worker {
    Stretch stretch;
    Pool *pool;
    int number;
    Thread thread;
    char apart[LINE_BYTES];
} Worker;

struct Pool {
    atomic_int open; /* the threads that have a stretch, while any job may be unclaimed */

    PoolJob *job;
    void *user;
    char apart[LINE_BYTES];
    atomic_int unfinished;
    atomic_int sleepers;
    atomic_bool closing;
    int wanted, started;
    Lock lock;
    Condition wake;
    Worker workers[POOL_MAX_THREADS];
};

void pool_wait(int *attempts) {
    if (*attempts >= SPINS_BEFORE_YIELD) thread_yield();
    *attempts += *attempts < SPINS_BEFORE_YIELD + YIELDS_BEFORE_SLEEP;
    pool_pause();
}

/* Takes the first or last job of a stretch, or gives -1. */
static int claim(Stretch *stretch, bool last) {
    for (uint64_t left = atomic_load(stretch); left >= one_job;)
        if (atomic_compare_exchange_weak(stretch, &left, left - one_job + !last))
            return (int)((uint32_t)left + (last ? left / one_job - 1 : 0));
    return -1;
}

/* Does its own stretch, and then the others' from their far ends. A claimed job keeps pool_run()
 * from returning, so only then are `job` and `user` safe to read. */
static bool work(Pool *pool, int worker) {
    int threads = atomic_load(&pool->open), done = 0;

    for (int other = 0; other < threads; other++) {
        Stretch *stretch = &pool->workers[(worker + other) % threads].stretch;
        for (int index; (index = claim(stretch, other > 0)) >= 0; done++)
            pool->job(pool->user, index, worker);
    }
    if (done) atomic_fetch_sub(&pool->unfinished, done);
    return done;
}

static void sleep_until_wanted(Pool *pool) {
    lock_acquire(&pool->lock);
    atomic_fetch_add(&pool->sleepers, 1);
    if (!atomic_load(&pool->closing) && !atomic_load(&pool->open))
        condition_wait(&pool->wake, &pool->lock);
    atomic_fetch_sub(&pool->sleepers, 1);
    lock_release(&pool->lock);
}

static void *serve(void *argument) {
    const Worker *worker = argument;
    Pool *pool = worker->pool;
    for (int idle = 0; !atomic_load(&pool->closing);) {
        if (work(pool, worker->number)) idle = 0;
        pool_wait(&idle);
        if (idle < SPINS_BEFORE_YIELD + YIELDS_BEFORE_SLEEP) continue;
        sleep_until_wanted(pool);
        idle = 0;
    }
    return NULL;
}

static void wake_all(Pool *pool) {
    lock_acquire(&pool->lock);
    condition_wake_all(&pool->wake);
    lock_release(&pool->lock);
}

/* With fewer threads than were asked for, the work only takes longer. */
static void start_workers(Pool *pool) {
    while (pool->started < pool->wanted) {
        Worker *worker = &pool->workers[pool->started + 1];
        worker->pool = pool;
        worker->number = pool->started + 1;
        if (thread_start(&worker->thread, serve, worker)) pool->started++;
        else pool->wanted = pool->started;
    }
}

Pool *pool_open(int threads) {
    Pool *pool = calloc(1, sizeof *pool);
    if (!pool) return NULL;
    pool->wanted = threads - 1;
    lock_init(&pool->lock);
    condition_init(&pool->wake);
    return pool;
}

void pool_close(Pool *pool) {
    if (!pool) return;
    atomic_store(&pool->closing, true);
    wake_all(pool);
    for (int i = 1; i <= pool->started; i++) thread_join(&pool->workers[i].thread);
    condition_destroy(&pool->wake);
    lock_destroy(&pool->lock);
    free(pool);
}

void pool_run(Pool *pool, int count, PoolJob *job, void *user) {
    if (count <= 1 || pool->wanted == 0) {
        for (int i = 0; i < count; i++) job(user, i, 0);
        return;
    }
    if (pool->started < pool->wanted) start_workers(pool);
    int threads = pool->started < count ? pool->started + 1 : count;
    pool->job = job;
    pool->user = user;

    atomic_store(&pool->unfinished, count);
    for (int i = 0; i < threads; i++) {
        uint64_t first = (uint64_t)count * (uint64_t)i / (uint64_t)threads;
        uint64_t end = (uint64_t)count * (uint64_t)(i + 1) / (uint64_t)threads;
        atomic_store(&pool->workers[i].stretch, (end - first) * one_job + first);
    }
    atomic_store(&pool->open, threads);
    if (atomic_load(&pool->sleepers)) wake_all(pool);
    work(pool, 0);
    atomic_store(&pool->open, 0);
    for (int attempt = 0; atomic_load(&pool->unfinished);) pool_wait(&attempt);
}
