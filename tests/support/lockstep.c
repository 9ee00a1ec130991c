/* Gives every world the same commands and ticks. */
#include "support/lockstep.h"

#include "support/keeping.h"

enum { ORDINARY, SLEEPLESS, SCALAR, REOPENED, LONGEST_ENTRY = 512, HISTORY_BYTES = 1 << 26 };

static const char *const WAYS[LOCKSTEP_WAYS] = {
    "", "no sleep, on AVX2 if there is any", "three threads and no vectors", "a save or an undo"};

void lockstep_open(Lockstep *lockstep, const char *yaml) {
    lockstep->yaml = yaml;
    lockstep->logged = 0;
    *lockstep->log = '\0';
    for (int way = 0; way < LOCKSTEP_WAYS; way++) {
        SiltWorldDesc desc = {.scene = strchr(yaml, ':') ? yaml_source(yaml) : (SiltSource){yaml},
                              .threads = way == SCALAR ? 3 : 1,
                              .no_sleep = way == SLEEPLESS};
        if (way == SCALAR) desc.simd = SILT_SIMD_SCALAR;
        if (way == SLEEPLESS && silt_simd_supported(SILT_SIMD_AVX2)) desc.simd = SILT_SIMD_AVX2;
        lockstep->worlds[way] = must_open(desc);
    }
}

void lockstep_command(Lockstep *lockstep, const char *step) {
    SiltWorld *first = lockstep->worlds[ORDINARY];
    uint64_t before = silt_hash(first);
    bool done = false;
    for (int way = 0; way < LOCKSTEP_WAYS; way++) {
        done = silt_command(lockstep->worlds[way], step);
        if (!done && silt_hash(lockstep->worlds[way]) != before)
            fail_msg("%sthe refused `%s` changed the world", lockstep->yaml, step);
    }
    if (done && lockstep->logged + LONGEST_ENTRY < sizeof lockstep->log)
        lockstep->logged += snprintf(lockstep->log + lockstep->logged, LONGEST_ENTRY,
                                     "- {at: %d, %.400s}\n", (int)silt_state(first)->tick, step);
}

void lockstep_reopen(Lockstep *lockstep) {
    SiltWorld **world = &lockstep->worlds[REOPENED];
    must_save(*world, "midway.silt");
    silt_close(*world);
    *world = must_open((SiltWorldDesc){.scene.path = "midway.silt", .threads = 1});
}

void lockstep_undo(Lockstep *lockstep, const char *step) {
    SiltWorld *world = lockstep->worlds[REOPENED];
    assert_true(silt_keep_history(world, HISTORY_BYTES) && silt_mark_undo(world));
    silt_command(world, step);
    run_ticks(world, 2);
    forget_reported();
    if (silt_undo(world)) return;
    fprintf(stderr, "%s\n%s", lockstep->yaml, lockstep->log);
    fail_msg("`%s` cannot be undone at tick %d\n%s", step, (int)silt_state(world)->tick,
             reported());
}

void lockstep_tick(Lockstep *lockstep) {
    silt_tick(lockstep->worlds[ORDINARY]);
    uint64_t expected = silt_hash(lockstep->worlds[ORDINARY]);
    for (int way = ORDINARY + 1; way < LOCKSTEP_WAYS; way++) {
        SiltWorld *world = lockstep->worlds[way];
        silt_tick(world);
        if (silt_hash(world) == expected) continue;
        fprintf(stderr, "%s\n%s", lockstep->yaml, lockstep->log);
        fail_msg("the hash differs after %d ticks with %s", (int)silt_state(world)->tick,
                 WAYS[way]);
    }
}

void lockstep_close(Lockstep *lockstep) {
    for (int way = 0; way < LOCKSTEP_WAYS; way++) silt_close(lockstep->worlds[way]);
}
