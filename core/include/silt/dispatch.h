/* Optional: one kernel, compiled once for each instruction set and chosen at run time.
 *
 * Compile the kernel's file plainly, with -DWIDE_AVX2 and with -DWIDE_AVX512 (and those sets'
 * compiler flags); or, on AArch64, plainly and with -DWIDE_NEON.
 * In it, define `void WIDE(scan)(int row)`. In a header, write
 * `WIDE_DECLARE(void, scan, (int row))`, and call `WIDE_PICK(world->simd, scan)(row)`. */
#ifndef SILT_DISPATCH_H
#define SILT_DISPATCH_H

#include "types.h"

#if defined(WIDE_AVX512)
#define WIDE(name) name##_avx512
#elif defined(WIDE_AVX2)
#define WIDE(name) name##_avx2
#elif defined(WIDE_NEON)
#define WIDE(name) name##_neon
#else
#define WIDE(name) name##_scalar
#endif

#if defined(__x86_64__)
#define WIDE_DECLARE(result, name, parameters)                                                     \
    result name##_scalar parameters;                                                               \
    result name##_avx2 parameters;                                                                 \
    result name##_avx512 parameters
#define WIDE_PICK(simd, name)                                                                      \
    ((simd) == SILT_SIMD_AVX512 ? name##_avx512                                                    \
     : (simd) == SILT_SIMD_AVX2 ? name##_avx2                                                      \
                                : name##_scalar)
#elif defined(__aarch64__)
#define WIDE_DECLARE(result, name, parameters)                                                     \
    result name##_scalar parameters;                                                               \
    result name##_neon parameters
#define WIDE_PICK(simd, name) ((simd) == SILT_SIMD_NEON ? name##_neon : name##_scalar)
#else
#define WIDE_DECLARE(result, name, parameters) result name##_scalar parameters
#define WIDE_PICK(simd, name) ((void)(simd), name##_scalar)
#endif

#endif
