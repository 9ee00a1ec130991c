/* Threads and locks. A system may have no threads, so whoever starts one can do without it. */
#ifndef SILT_PLATFORM_THREADS_H
#define SILT_PLATFORM_THREADS_H

#include <stdbool.h>
#include <stdint.h>

/* Each has room for the system's own type, so that its headers stay out of the core. */
typedef struct Lock {
    uint64_t room[8];
} Lock;

typedef struct Condition {
    uint64_t room[8];
} Condition;

typedef struct Thread {
    uint64_t room[1];
} Thread;

void lock_init(Lock *lock);
void lock_destroy(Lock *lock);
void lock_acquire(Lock *lock);
void lock_release(Lock *lock);

void condition_init(Condition *condition);
void condition_destroy(Condition *condition);
void condition_wait(Condition *condition, Lock *lock);
void condition_wake_all(Condition *condition);

/* False if no thread can be had. It takes no signals, which are left to the program's own. */
bool thread_start(Thread *thread, void *(*run)(void *), void *user);
void thread_join(Thread *thread);
void thread_yield(void);
/* How many cores this process may use. */
int thread_cores(void);

#endif
