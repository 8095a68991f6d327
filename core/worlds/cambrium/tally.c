#include "core/worlds/cambrium/tally.h"

#include "core/worlds/cambrium/twins.h"

#if TUNING_HAS_AVX2
#include <immintrin.h>

// Returns how many are done.
TARGET_AVX2 static size_t accumulate_by_eights(uint32_t *tallies, size_t count) {
    __m256i before = _mm256_setzero_si256();
    size_t done = 0;
    for (; done + 8 <= count; done += 8) {
        __m256i sums = _mm256_loadu_si256((const __m256i *)(tallies + done));
        sums = _mm256_add_epi32(sums, _mm256_slli_si256(sums, 4));
        sums = _mm256_add_epi32(sums, _mm256_slli_si256(sums, 8));
        const __m256i halves = _mm256_shuffle_epi32(sums, 0xFF);
        sums = _mm256_add_epi32(sums, _mm256_permute2x128_si256(halves, halves, 0x08));
        _mm256_storeu_si256((__m256i *)(tallies + done), _mm256_add_epi32(sums, before));
        before = _mm256_add_epi32(before, _mm256_permutevar8x32_epi32(sums, _mm256_set1_epi32(7)));
    }
    return done;
}
#endif

void tallies_accumulate(uint32_t *tallies, size_t count, Tuning tuning) {
    const size_t done = DONE_BY_AVX2(tuning, accumulate_by_eights(tallies, count));
    uint32_t sum = done > 0 ? tallies[done - 1] : 0;
    for (size_t i = done; i < count; i++) {
        sum += tallies[i];
        tallies[i] = sum;
    }
}
