/* A pool of threads that share out numbered jobs. */
#ifndef SILT_POOL_H
#define SILT_POOL_H

enum { POOL_MAX_THREADS = 256 };

typedef struct Pool Pool;
typedef void PoolJob(void *user, int index, int worker);

/* `threads` counts the caller, which is worker 0. The others start when first needed. */
Pool *pool_open(int threads);
void pool_close(Pool *pool);
/* Returns once job has been called for every index below count. Each thread starts on a stretch
 * of its own, so from one run to the next it tends to find its data in its own cache. */
void pool_run(Pool *pool, int count, PoolJob *job, void *user);
/* One turn of waiting for another thread; `attempts` starts at 0. */
void pool_wait(int *attempts);

/* For a loop that waits only briefly. */
static inline void pool_pause(void) {
#if defined(__x86_64__)
    __builtin_ia32_pause();
#endif
}

#endif
