// For AVX2 code that keeps some of eight 32-bit lanes, and closes the gaps between them.
#pragma once

#include "core/base/tuning.h"

#include <stdint.h>

// For each set of eight bits, a byte for the number of each bit that is set, lowest first.
extern const uint64_t PACKING_ORDERS[256];

#if TUNING_HAS_AVX2
#include <immintrin.h>

TARGET_AVX2 static inline __m256i load_eight(const void *from) {
    return _mm256_loadu_si256(from);
}

// A bit for each lane of a comparison's result.
TARGET_AVX2 static inline uint32_t true_lanes(__m256i lanes) {
    return (uint32_t)_mm256_movemask_ps(_mm256_castsi256_ps(lanes));
}

TARGET_AVX2 static inline __m256i packing_order(uint32_t kept) {
    return _mm256_cvtepu8_epi32(_mm_loadl_epi64((const __m128i *)&PACKING_ORDERS[kept]));
}

// Writes all eight lanes, the kept ones first.
TARGET_AVX2 static inline void store_packed(void *to, __m256i lanes, __m256i order) {
    _mm256_storeu_si256(to, _mm256_permutevar8x32_epi32(lanes, order));
}
#endif
