// Which of a world's equivalent code paths to take. The choice never changes a result.
#pragma once

#include <stdbool.h>

typedef enum Tuning {
    TUNING_BEST,     // with AVX2 or AVX-512, if the processor has them
    TUNING_AVX2,     // without AVX-512, so that one machine can test both
    TUNING_PORTABLE, // tuned, but with no instructions that a processor may lack
    TUNING_PLAIN,    // the tests' oracle and the benchmarks' baseline: simple code on one thread
} Tuning;

// Put AVX2 code inside `#if TUNING_HAS_AVX2`, mark each of its functions TARGET_AVX2, and call
// them only if tuning_uses_avx2().
#if defined(__x86_64__) && defined(__GNUC__)
#define TUNING_HAS_AVX2 1
#define TARGET_AVX2 __attribute__((target("avx2")))
#define TARGET_AVX512 __attribute__((target("avx512f,avx512dq,avx512vl")))
#else
#define TUNING_HAS_AVX2 0
#endif

static inline bool tuning_uses_avx2(Tuning tuning) {
#if TUNING_HAS_AVX2
    return (tuning == TUNING_BEST || tuning == TUNING_AVX2) && __builtin_cpu_supports("avx2");
#else
    (void)tuning;
    return false;
#endif
}

static inline bool tuning_uses_avx512(Tuning tuning) {
#if TUNING_HAS_AVX2
    return tuning == TUNING_BEST && __builtin_cpu_supports("avx512f") &&
           __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl");
#else
    (void)tuning;
    return false;
#endif
}
