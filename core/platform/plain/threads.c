/* A system with one thread: none starts, so there is nobody to lock out or wait for. */
#include "platform/threads.h"

void lock_init(Lock *lock) {
    (void)lock;
}

void lock_destroy(Lock *lock) {
    (void)lock;
}

void lock_acquire(Lock *lock) {
    (void)lock;
}

void lock_release(Lock *lock) {
    (void)lock;
}

void condition_init(Condition *condition) {
    (void)condition;
}

void condition_destroy(Condition *condition) {
    (void)condition;
}

void condition_wake_all(Condition *condition) {
    (void)condition;
}

void condition_wait(Condition *condition, Lock *lock) {
    (void)condition, (void)lock;
}

bool thread_start(Thread *thread, void *(*run)(void *), void *user) {
    (void)thread, (void)run, (void)user;
    return false;
}

void thread_join(Thread *thread) {
    (void)thread;
}

void thread_yield(void) {
}

int thread_cores(void) {
    return 1;
}
