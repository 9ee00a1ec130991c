/* What this processor can do. */
#include "platform/machine.h"

#include "platform/threads.h"

enum { MOST_THREADS_UNASKED = 16 };

bool silt_simd_supported(SiltSimd simd) {
#if defined(__x86_64__)
    bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
    if (simd == SILT_SIMD_AVX2) return avx2;
    if (simd == SILT_SIMD_AVX512)
        return avx2 && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
               __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl");
#elif defined(__aarch64__)
    if (simd == SILT_SIMD_NEON) return true;
#endif
    return simd == SILT_SIMD_AUTO || simd == SILT_SIMD_SCALAR;
}

const char *silt_simd_name(SiltSimd simd) {
#if defined(__wasm_simd128__)
    if (simd == SILT_SIMD_SCALAR) return "simd128";
#endif
    static const char *const names[] = {"auto", "scalar", "avx2", "avx512", "neon"};
    return (size_t)simd < sizeof names / sizeof *names ? names[simd] : NULL;
}

SiltSimd machine_best_simd(void) {
    SiltSimd simd = SILT_SIMD_NEON;
    while (!silt_simd_supported(simd)) simd--;
    return simd;
}

int machine_threads(void) {
    int count = thread_cores();
    return count < MOST_THREADS_UNASKED ? count : MOST_THREADS_UNASKED;
}
