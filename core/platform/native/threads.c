/* Threads and locks, from POSIX. */
#include "platform/threads.h"

#include <pthread.h>
#include <sched.h>
#include <signal.h>

_Static_assert(sizeof(pthread_mutex_t) <= sizeof(Lock), "a Lock is too small");
_Static_assert(sizeof(pthread_cond_t) <= sizeof(Condition), "a Condition is too small");
_Static_assert(sizeof(pthread_t) <= sizeof(Thread), "a Thread is too small");

void lock_init(Lock *lock) {
    pthread_mutex_init((void *)lock, NULL);
}

void lock_destroy(Lock *lock) {
    pthread_mutex_destroy((void *)lock);
}

void lock_acquire(Lock *lock) {
    pthread_mutex_lock((void *)lock);
}

void lock_release(Lock *lock) {
    pthread_mutex_unlock((void *)lock);
}

void condition_init(Condition *condition) {
    pthread_cond_init((void *)condition, NULL);
}

void condition_destroy(Condition *condition) {
    pthread_cond_destroy((void *)condition);
}

void condition_wait(Condition *condition, Lock *lock) {
    pthread_cond_wait((void *)condition, (void *)lock);
}

void condition_wake_all(Condition *condition) {
    pthread_cond_broadcast((void *)condition);
}

bool thread_start(Thread *thread, void *(*run)(void *), void *user) {
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    bool started = pthread_create((void *)thread, NULL, run, user) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return started;
}

void thread_join(Thread *thread) {
    const pthread_t *own = (void *)thread;
    pthread_join(*own, NULL);
}

void thread_yield(void) {
    sched_yield();
}

int thread_cores(void) {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}
