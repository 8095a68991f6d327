// Has the compiler build a function twice: for any processor, and with AVX2. Both give the same
// bits, as no operation is reordered or fused.
//
//     TWINNED void scale(double *x, size_t count) { ... }
//     WIDE_TWIN(scale, (double *x, size_t count), (x, count))
//
//     TWIN(scale, world->tuning)(x, count);
#pragma once

#include "core/base/tuning.h"

// Also for the functions that a twinned one calls in its loops.
#define TWINNED static inline __attribute__((always_inline))

#if TUNING_HAS_AVX2
#define WIDE_TWIN(name, parameters, arguments)                                                     \
    TARGET_AVX2 static void name##_avx2 parameters {                                               \
        name arguments;                                                                            \
    }                                                                                              \
    static void name##_portable parameters {                                                       \
        name arguments;                                                                            \
    }
#define TWIN(name, tuning) (tuning_uses_avx2(tuning) ? name##_avx2 : name##_portable)
// For a function that does the first items of a loop with AVX2, and returns how many.
#define DONE_BY_AVX2(tuning, call) (tuning_uses_avx2(tuning) ? (call) : 0)
#define DONE_BY_AVX512(tuning, call) (tuning_uses_avx512(tuning) ? (call) : 0)
#else
#define DONE_BY_AVX512(tuning, call) ((void)(tuning), (size_t)0)
#define DONE_BY_AVX2(tuning, call) ((void)(tuning), (size_t)0)
#define WIDE_TWIN(name, parameters, arguments)                                                     \
    static void name##_portable parameters {                                                       \
        name arguments;                                                                            \
    }
#define TWIN(name, tuning) ((void)(tuning), name##_portable)
#endif
