/* Runs one scene in every way that must not change its hash. */
#include "support/sameness.h"

#include "support/keeping.h"

static uint64_t hash_at_end(SiltWorld *world, int ticks) {
    run_ticks(world, ticks - (int)silt_state(world)->tick);
    assert_string_equal(reported(), "");
    uint64_t hash = silt_hash(world);
    silt_close(world);
    return hash;
}

static void compare(SiltWorldDesc desc, int ticks, uint64_t expected, const char *way) {
    if (hash_at_end(must_open(desc), ticks) != expected) fail_msg("the hash differs with %s", way);
}

void assert_one_result(const char *yaml, int ticks) {
    SiltSource scene = yaml_source(yaml);
    SiltWorld *world = must_open((SiltWorldDesc){.scene = scene, .threads = 1});
    run_ticks(world, ticks / 3);
    must_save(world, "sameness.silt");
    uint64_t expected = hash_at_end(world, ticks);
    compare((SiltWorldDesc){.scene = {.path = "sameness.silt"}, .threads = 1}, ticks, expected,
            "a save and load");
    compare((SiltWorldDesc){.scene = scene, .threads = 1, .no_sleep = true}, ticks, expected,
            "no sleep");
    compare((SiltWorldDesc){.scene = scene, .threads = 3, .simd = SILT_SIMD_SCALAR}, ticks,
            expected, "three threads and no vectors");
    if (silt_simd_supported(SILT_SIMD_AVX2) && silt_simd_supported(SILT_SIMD_AVX512))
        compare((SiltWorldDesc){.scene = scene, .threads = 1, .simd = SILT_SIMD_AVX2}, ticks,
                expected, "AVX2");
}
