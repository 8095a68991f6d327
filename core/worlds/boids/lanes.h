// Vectors of LANES numbers, for the instruction set that the attribute LANES_TARGET names.
#pragma once

#include <stdint.h>

#define IN_LANES LANES_TARGET __attribute__((always_inline)) static inline

typedef int32_t Ints __attribute__((vector_size(LANES * sizeof(int32_t))));
typedef uint32_t Places __attribute__((vector_size(LANES * sizeof(uint32_t))));
typedef float Floats __attribute__((vector_size(LANES * sizeof(float))));
typedef double Doubles __attribute__((vector_size(LANES * sizeof(double))));

IN_LANES Floats to_floats(Ints ints) {
    return __builtin_convertvector(ints, Floats);
}

// A mask marks the lanes in which a comparison holds.
#if LANES == 16
#include <immintrin.h>

// AVX-512 masks an addition at no cost, but gcc does not find that by itself.
typedef __mmask16 Mask;

IN_LANES Mask below(Floats a, Floats b) {
    return _mm512_cmp_ps_mask(a, b, _CMP_LT_OQ);
}

IN_LANES Mask at_most(Floats a, Floats b) {
    return _mm512_cmp_ps_mask(a, b, _CMP_LE_OQ);
}

IN_LANES Ints ints_where(Mask mask, Floats floats) {
    return (Ints)_mm512_maskz_cvttps_epi32(mask, floats);
}

IN_LANES void add_where(Ints *sum, Mask mask, Ints summands) {
    *sum = (Ints)_mm512_mask_add_epi32((__m512i)*sum, mask, (__m512i)*sum, (__m512i)summands);
}

IN_LANES void count_where(Ints *sum, Mask mask) {
    add_where(sum, mask, (Ints){0} + 1);
}
#else
typedef Ints Mask; // -1 or 0

IN_LANES Mask below(Floats a, Floats b) {
    return a < b;
}

IN_LANES Mask at_most(Floats a, Floats b) {
    return a <= b;
}

// The other lanes give 0, and may be out of range.
IN_LANES Ints ints_where(Mask mask, Floats floats) {
    return __builtin_convertvector((Floats)(mask & (Ints)floats), Ints);
}

IN_LANES void add_where(Ints *sum, Mask mask, Ints summands) {
    *sum += mask & summands;
}

IN_LANES void count_where(Ints *sum, Mask mask) {
    *sum -= mask;
}
#endif
