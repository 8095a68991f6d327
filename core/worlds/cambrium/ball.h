// What collisions need of a body, side by side: they reach bodies in no order, and so find each in
// one or two lines of the cache.
#pragma once

#include "core/base/maths.h"
#include "core/worlds/cambrium/twins.h"

#include <stddef.h>
#include <stdint.h>

typedef struct Ball {
    Vector place, velocity;
    struct {
        double radius, energy;
    } size;
} Ball;

#if TUNING_HAS_AVX2
#include <immintrin.h>

typedef struct FourBalls {
    Ball *each[4];
} FourBalls;

// The two numbers of one member of a Ball, for four balls.
typedef struct FourPairs {
    __m256d first, second;
} FourPairs;

TARGET_AVX2 TWINNED FourBalls four_balls(Ball *balls, const uint32_t *bodies) {
    return (FourBalls){
        {balls + bodies[0], balls + bodies[1], balls + bodies[2], balls + bodies[3]}};
}

TARGET_AVX2 TWINNED double *member_of(Ball *ball, size_t offset) {
    return (double *)((char *)ball + offset);
}

// `offset` is that of the member.
TARGET_AVX2 TWINNED FourPairs four_load(FourBalls balls, size_t offset) {
    const __m256d even =
        _mm256_loadu2_m128d(member_of(balls.each[2], offset), member_of(balls.each[0], offset));
    const __m256d odd =
        _mm256_loadu2_m128d(member_of(balls.each[3], offset), member_of(balls.each[1], offset));
    return (FourPairs){_mm256_unpacklo_pd(even, odd), _mm256_unpackhi_pd(even, odd)};
}

TARGET_AVX2 TWINNED void four_store(FourBalls balls, size_t offset, __m256d first, __m256d second) {
    _mm256_storeu2_m128d(member_of(balls.each[2], offset), member_of(balls.each[0], offset),
                         _mm256_unpacklo_pd(first, second));
    _mm256_storeu2_m128d(member_of(balls.each[3], offset), member_of(balls.each[1], offset),
                         _mm256_unpackhi_pd(first, second));
}

// The same for eight balls, with AVX-512.
typedef struct EightBalls {
    Ball *each[8];
} EightBalls;

typedef struct EightPairs {
    __m512d first, second;
} EightPairs;

// The member of every second ball.
TARGET_AVX512 TWINNED __m512d load_alternate(Ball *const *balls, size_t offset) {
    __m512d all = _mm512_broadcast_f64x2(_mm_loadu_pd(member_of(balls[0], offset)));
    all = _mm512_insertf64x2(all, _mm_loadu_pd(member_of(balls[2], offset)), 1);
    all = _mm512_insertf64x2(all, _mm_loadu_pd(member_of(balls[4], offset)), 2);
    return _mm512_insertf64x2(all, _mm_loadu_pd(member_of(balls[6], offset)), 3);
}

TARGET_AVX512 TWINNED EightPairs eight_load(const EightBalls *balls, size_t offset) {
    const __m512d even = load_alternate(balls->each, offset);
    const __m512d odd = load_alternate(balls->each + 1, offset);
    return (EightPairs){_mm512_unpacklo_pd(even, odd), _mm512_unpackhi_pd(even, odd)};
}

// As maths_clamp().
TARGET_AVX2 TWINNED __m256d four_clamp(__m256d values, double low, double high) {
    return _mm256_min_pd(_mm256_max_pd(values, _mm256_set1_pd(low)), _mm256_set1_pd(high));
}
#endif
