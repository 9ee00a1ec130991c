/* A pool of threads that share out numbered jobs.
 *
 * The caller works too, and waits for jobs rather than for threads, so a thread that is asleep or
 * has no core holds nobody up. */
#include "host/pool.h"

#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>

/* Systems follow one another within microseconds, far sooner than a sleeping thread wakes. */
enum { SPINS_BEFORE_YIELD = 400, YIELDS_BEFORE_SLEEP = 100, LINE_BYTES = 64 };

typedef struct Worker {
    Pool *pool;
    int number;
    pthread_t thread;
} Worker;

struct Pool {
    atomic_int unclaimed;
    int count;
    PoolJob *job;
    void *user;
    char apart[LINE_BYTES];
    atomic_int unfinished;
    atomic_int sleepers;
    atomic_bool closing;
    int wanted, started;
    pthread_mutex_t lock;
    pthread_cond_t wake;
    Worker workers[POOL_MAX_THREADS];
};

static void wait_a_moment(int attempt) {
    if (attempt >= SPINS_BEFORE_YIELD) sched_yield();
#if defined(__x86_64__)
    __builtin_ia32_pause();
#endif
}

/* A claimed job keeps pool_run() from returning, so only then are its members safe to read. */
static bool work(Pool *pool, int worker) {
    bool worked = false;
    int left = atomic_load(&pool->unclaimed);
    while (left > 0) {
        if (!atomic_compare_exchange_weak(&pool->unclaimed, &left, left - 1)) continue;
        pool->job(pool->user, pool->count - left, worker);
        atomic_fetch_sub(&pool->unfinished, 1);
        left = atomic_load(&pool->unclaimed);
        worked = true;
    }
    return worked;
}

static void sleep_until_wanted(Pool *pool) {
    pthread_mutex_lock(&pool->lock);
    atomic_fetch_add(&pool->sleepers, 1);
    if (!atomic_load(&pool->closing) && atomic_load(&pool->unclaimed) == 0)
        pthread_cond_wait(&pool->wake, &pool->lock);
    atomic_fetch_sub(&pool->sleepers, 1);
    pthread_mutex_unlock(&pool->lock);
}

static void *serve(void *argument) {
    const Worker *worker = argument;
    Pool *pool = worker->pool;
    for (int idle = 0; !atomic_load(&pool->closing); idle++) {
        if (work(pool, worker->number)) idle = 0;
        wait_a_moment(idle);
        if (idle < SPINS_BEFORE_YIELD + YIELDS_BEFORE_SLEEP) continue;
        sleep_until_wanted(pool);
        idle = 0;
    }
    return NULL;
}

static void wake_all(Pool *pool) {
    pthread_mutex_lock(&pool->lock);
    pthread_cond_broadcast(&pool->wake);
    pthread_mutex_unlock(&pool->lock);
}

/* With fewer threads than were asked for, the work only takes longer. Signals are left to the
 * program's own threads. */
static void start_workers(Pool *pool) {
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    while (pool->started < pool->wanted) {
        Worker *worker = &pool->workers[pool->started];
        *worker = (Worker){.pool = pool, .number = pool->started + 1};
        if (pthread_create(&worker->thread, NULL, serve, worker) == 0) pool->started++;
        else pool->wanted = pool->started;
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

Pool *pool_open(int threads) {
    Pool *pool = calloc(1, sizeof *pool);
    if (!pool) return NULL;
    pool->wanted = threads - 1;
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->wake, NULL);
    return pool;
}

void pool_close(Pool *pool) {
    if (!pool) return;
    atomic_store(&pool->closing, true);
    wake_all(pool);
    for (int i = 0; i < pool->started; i++) pthread_join(pool->workers[i].thread, NULL);
    pthread_cond_destroy(&pool->wake);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}

void pool_run(Pool *pool, int count, PoolJob *job, void *user) {
    if (count <= 1 || pool->wanted == 0) {
        for (int index = 0; index < count; index++) job(user, index, 0);
        return;
    }
    if (pool->started < pool->wanted) start_workers(pool);
    pool->count = count;
    pool->job = job;
    pool->user = user;
    atomic_store(&pool->unfinished, count);
    atomic_store(&pool->unclaimed, count);
    if (atomic_load(&pool->sleepers)) wake_all(pool);
    work(pool, 0);
    for (int attempt = 0; atomic_load(&pool->unfinished); attempt += attempt < SPINS_BEFORE_YIELD)
        wait_a_moment(attempt);
}
