#include "core/worlds/cambrium/gaze.h"

#include "core/worlds/cambrium/twins.h"

// Of a cone a hair wider than an eye's.
#define WIDER_COSINE (CONE_COSINE - 0.001F)
#define WIDER_SINE sqrtf(1 - WIDER_COSINE * WIDER_COSINE)

// Over the box around the eyes' cones, which is far smaller than that around the circle of sight.
static LayerWalk walk_in_sight(const Gaze *gaze, const Layer *layer) {
    const double cosine = (double)WIDER_COSINE;
    const double sine = (double)WIDER_SINE;
    Vector low = {0, 0};
    Vector high = {0, 0};
    for (size_t i = 0; i < EYES_AT_ONCE; i++) {
        const Vector eye = {(double)gaze->eyes[i].x, (double)gaze->eyes[i].y};
        const Vector aside = {fabs(eye.y) * sine, fabs(eye.x) * sine};
        low.x = maths_min(low.x, eye.x < -cosine ? -1 : eye.x * cosine - aside.x);
        low.y = maths_min(low.y, eye.y < -cosine ? -1 : eye.y * cosine - aside.y);
        high.x = maths_max(high.x, eye.x > cosine ? 1 : eye.x * cosine + aside.x);
        high.y = maths_max(high.y, eye.y > cosine ? 1 : eye.y * cosine + aside.y);
    }
    const Vector centre = {(double)gaze->x, (double)gaze->y};
    const double sight = (double)gaze->sight;
    // More than single precision can be off.
    const double slack = (sight + fabs(centre.x) + fabs(centre.y)) * 0x1p-20;
    return layer_walk_box(
        layer, (Vector){centre.x + low.x * sight - slack, centre.y + low.y * sight - slack},
        (Vector){centre.x + high.x * sight + slack, centre.y + high.y * sight + slack});
}

#if TUNING_HAS_AVX2
#include <immintrin.h>

enum { BLOCKS_AT_ONCE = 512, WIDE_LANES = 2 * LANES, LEAST_WIDE_RUN = 64 /* cells */ };

typedef struct Glimpse {
    __m256i nearness[EYES_AT_ONCE]; // 0 for what the eye does not see
} Glimpse;

// As gaze_at_body(), for those of the eight slots from `slot` on that are in the run.
TARGET_AVX2 TWINNED Glimpse glimpse_eight(const Gaze *gaze, const Layer *layer, uint32_t slot,
                                          Slots run) {
    const __m256 dx = _mm256_loadu_ps(layer->x + slot) - _mm256_set1_ps(gaze->x);
    const __m256 dy = _mm256_loadu_ps(layer->y + slot) - _mm256_set1_ps(gaze->y);
    const __m256 distance = _mm256_sqrt_ps(dx * dx + dy * dy);
    const __m256 cone = _mm256_set1_ps(CONE_COSINE) * distance;
    __m256i nearness = _mm256_cvttps_epi32(_mm256_set1_ps(NEARNESS_PARTS) /
                                           _mm256_max_ps(distance, _mm256_set1_ps(1)));
    nearness &= (__m256i)_mm256_cmp_ps(distance, _mm256_set1_ps(gaze->sight), _CMP_LE_OQ);
    if (__builtin_expect(slot < run.first || slot + LANES > run.end, 0)) {
        const __m256i slots = _mm256_add_epi32(_mm256_set1_epi32((int32_t)slot),
                                               _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7));
        nearness &=
            _mm256_andnot_si256(_mm256_cmpgt_epi32(_mm256_set1_epi32((int32_t)run.first), slots),
                                _mm256_cmpgt_epi32(_mm256_set1_epi32((int32_t)run.end), slots));
    }
    Glimpse glimpse;
    for (size_t i = 0; i < EYES_AT_ONCE; i++) {
        const __m256 ahead =
            dx * _mm256_set1_ps(gaze->eyes[i].x) + dy * _mm256_set1_ps(gaze->eyes[i].y);
        glimpse.nearness[i] = nearness & (__m256i)_mm256_cmp_ps(ahead, cone, _CMP_GT_OQ);
    }
    return glimpse;
}

TARGET_AVX2 TWINNED int64_t sum_of_four(__m256i sums) {
    return sums[0] + sums[1] + sums[2] + sums[3];
}

TARGET_AVX2 TWINNED __m256 magnitude(__m256 numbers) {
    return _mm256_andnot_ps(_mm256_set1_ps(-0.0F), numbers);
}

TARGET_AVX2 static void circle_blocks(Layer *layer) {
    const size_t count = (layer->members.count + LANES - 1) / LANES;
    LIST_RESERVE(&layer->block_x, count + WIDE_LANES);
    LIST_RESERVE(&layer->block_y, count + WIDE_LANES);
    LIST_RESERVE(&layer->block_reach, count + WIDE_LANES);
    for (size_t block = 0; block < count; block++) {
        const float *x = layer->x + block * LANES;
        const float *y = layer->y + block * LANES;
        const float middle_x = (x[0] + x[LANES - 1]) / 2;
        const float middle_y = (y[0] + y[LANES - 1]) / 2;
        const __m256 dx = _mm256_loadu_ps(x) - _mm256_set1_ps(middle_x);
        const __m256 dy = _mm256_loadu_ps(y) - _mm256_set1_ps(middle_y);
        const __m256 squares = dx * dx + dy * dy;
        __m128 most =
            _mm_max_ps(_mm256_castps256_ps128(squares), _mm256_extractf128_ps(squares, 1));
        most = _mm_max_ps(most, _mm_movehl_ps(most, most));
        most = _mm_max_ss(most, _mm_movehdup_ps(most));
        layer->block_x.items[block] = middle_x;
        layer->block_y.items[block] = middle_y;
        layer->block_reach.items[block] = layer_reach(middle_x, middle_y, sqrtf(most[0]));
    }
    for (size_t block = count; block < count + WIDE_LANES; block++) {
        layer->block_x.items[block] = layer->block_y.items[block] =
            layer->block_reach.items[block] = 0;
    }
}

// A bit for each of up to 64 blocks, set unless its circle lies outside the cones or beyond sight.
TARGET_AVX2 TWINNED uint64_t blocks_in_view(const Gaze *gaze, const Layer *layer, uint32_t first,
                                            uint32_t count) {
    uint64_t in_view = 0;
    for (uint32_t done = 0; done < count; done += LANES) {
        const __m256 dx = _mm256_loadu_ps(layer->block_x.items + first + done) - gaze->x;
        const __m256 dy = _mm256_loadu_ps(layer->block_y.items + first + done) - gaze->y;
        const __m256 reach = _mm256_loadu_ps(layer->block_reach.items + first + done) * 1.001F;
        __m256 in_cone = _mm256_setzero_ps();
        for (size_t i = 0; i < EYES_AT_ONCE; i++) {
            const __m256 ahead = dx * gaze->eyes[i].x + dy * gaze->eyes[i].y;
            const __m256 aside = magnitude(dx * gaze->eyes[i].y - dy * gaze->eyes[i].x);
            in_cone = _mm256_or_ps(in_cone, _mm256_cmp_ps(aside * WIDER_COSINE - ahead * WIDER_SINE,
                                                          reach, _CMP_LT_OQ));
        }
        const __m256 farthest = reach + gaze->sight * 1.001F;
        const __m256 in_range = _mm256_cmp_ps(dx * dx + dy * dy, farthest * farthest, _CMP_LE_OQ);
        in_view |= (uint64_t)_mm256_movemask_ps(_mm256_and_ps(in_cone, in_range)) << done;
    }
    return count < 64 ? in_view & ((UINT64_C(1) << count) - 1) : in_view;
}

// Sums have 64 bits, so the even and the odd lanes are added apart.
TARGET_AVX2 static void gaze_at_plants_avx2(Gaze *gaze, const Layer *layer, LayerWalk walk,
                                            uint32_t color) {
    __m256i sums[EYES_AT_ONCE] = {0};
    while (layer_next_run(layer, &walk)) {
        const uint32_t end = (walk.run.end + LANES - 1) / LANES;
        for (uint32_t first = walk.run.first / LANES; first < end; first += 64) {
            for (uint64_t left =
                     blocks_in_view(gaze, layer, first, end - first < 64 ? end - first : 64);
                 left != 0; left &= left - 1) {
                const uint32_t slot = (first + (uint32_t)__builtin_ctzll(left)) * LANES;
                const Glimpse glimpse = glimpse_eight(gaze, layer, slot, walk.run);
                for (size_t i = 0; i < EYES_AT_ONCE; i++) {
                    sums[i] += (glimpse.nearness[i] & _mm256_set1_epi64x(UINT32_MAX)) +
                               _mm256_srli_epi64(glimpse.nearness[i], 32);
                }
            }
        }
    }
    for (size_t i = 0; i < EYES_AT_ONCE; i++) {
        eye_add(&gaze->eyes[i], sum_of_four(sums[i]), color);
    }
}

// As blocks_in_view(), but it lists their first slots, and returns how many.
TARGET_AVX512 TWINNED size_t list_blocks_in_view(const Gaze *gaze, const Layer *layer,
                                                 uint32_t first, uint32_t end, uint32_t *slots) {
    const __m512i lanes = _mm512_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    size_t count = 0;
    for (uint32_t block = first; block < end; block += WIDE_LANES) {
        const __m512 dx = _mm512_loadu_ps(layer->block_x.items + block) - gaze->x;
        const __m512 dy = _mm512_loadu_ps(layer->block_y.items + block) - gaze->y;
        const __m512 reach = _mm512_loadu_ps(layer->block_reach.items + block) * 1.001F;
        __mmask16 in_view = 0;
        for (size_t i = 0; i < EYES_AT_ONCE; i++) {
            const __m512 ahead = dx * gaze->eyes[i].x + dy * gaze->eyes[i].y;
            const __m512 aside = _mm512_abs_ps(dx * gaze->eyes[i].y - dy * gaze->eyes[i].x);
            in_view |=
                _mm512_cmp_ps_mask(aside * WIDER_COSINE - ahead * WIDER_SINE, reach, _CMP_LT_OQ);
        }
        const __m512 farthest = reach + gaze->sight * 1.001F;
        const __m512i blocks = _mm512_add_epi32(_mm512_set1_epi32((int32_t)block), lanes);
        in_view &= _mm512_cmp_ps_mask(dx * dx + dy * dy, farthest * farthest, _CMP_LE_OQ);
        in_view &= _mm512_cmplt_epu32_mask(blocks, _mm512_set1_epi32((int32_t)end));
        _mm512_storeu_si512(slots + count,
                            _mm512_maskz_compress_epi32(
                                in_view, _mm512_mullo_epi32(blocks, _mm512_set1_epi32(LANES))));
        count += (size_t)__builtin_popcount(in_view);
    }
    return count;
}

TARGET_AVX512 TWINNED __m512 load_two_blocks(const float *numbers, const uint32_t *slots) {
    return _mm512_insertf32x8(_mm512_broadcast_f32x8(_mm256_loadu_ps(numbers + slots[0])),
                              _mm256_loadu_ps(numbers + slots[1]), 1);
}

// As glimpse_eight(), for the blocks that start at two slots. It adds to each eye's sums.
TARGET_AVX512 TWINNED void glimpse_sixteen(const Gaze *gaze, const Layer *layer,
                                           const uint32_t *slots, Slots run, __m512i *sums) {
    const __m512 dx = load_two_blocks(layer->x, slots) - gaze->x;
    const __m512 dy = load_two_blocks(layer->y, slots) - gaze->y;
    const __m512 distance = _mm512_sqrt_ps(dx * dx + dy * dy);
    const __m512i into_run = _mm512_add_epi32(
        _mm512_mask_set1_epi32(_mm512_set1_epi32((int32_t)slots[0]), 0xFF00, (int32_t)slots[1]),
        _mm512_sub_epi32(_mm512_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7),
                         _mm512_set1_epi32((int32_t)run.first)));
    const __mmask16 in_sight = _mm512_mask_cmp_ps_mask(
        _mm512_cmplt_epu32_mask(into_run, _mm512_set1_epi32((int32_t)(run.end - run.first))),
        distance, _mm512_set1_ps(gaze->sight), _CMP_LE_OQ);
    const __m512 nearness = NEARNESS_PARTS / _mm512_max_ps(distance, _mm512_set1_ps(1));
    for (size_t i = 0; i < EYES_AT_ONCE; i++) {
        const __m512 ahead = dx * gaze->eyes[i].x + dy * gaze->eyes[i].y;
        const __m512i seen = _mm512_maskz_cvttps_epi32(
            _mm512_mask_cmp_ps_mask(in_sight, ahead, CONE_COSINE * distance, _CMP_GT_OQ), nearness);
        sums[i] += (seen & _mm512_set1_epi64(UINT32_MAX)) + _mm512_srli_epi64(seen, 32);
    }
}

TARGET_AVX512 static void gaze_at_plants_avx512(Gaze *gaze, const Layer *shared_layer,
                                                LayerWalk walk, uint32_t color) {
    // Copies, which the compiler knows that no store changes.
    const Gaze from = *gaze;
    const Layer layer = *shared_layer;
    __m512i sums[EYES_AT_ONCE] = {0};
    uint32_t slots[BLOCKS_AT_ONCE + 1];
    while (layer_next_run(&layer, &walk)) {
        const uint32_t end = (walk.run.end + LANES - 1) / LANES;
        for (uint32_t first = walk.run.first / LANES; first < end; first += BLOCKS_AT_ONCE) {
            const size_t count = list_blocks_in_view(
                &from, &layer, first, end - first < BLOCKS_AT_ONCE ? end : first + BLOCKS_AT_ONCE,
                slots);
            slots[count] = walk.run.end; // an odd block's partner, of which no slot is in the run
            for (size_t i = 0; i < count; i += 2) {
                glimpse_sixteen(&from, &layer, slots + i, walk.run, sums);
            }
        }
    }
    for (size_t i = 0; i < EYES_AT_ONCE; i++) {
        eye_add(&gaze->eyes[i], _mm512_reduce_add_epi64(sums[i]), color);
    }
}

TARGET_AVX2 static void gaze_at_colors_avx2(Gaze *gaze, const Layer *layer, LayerWalk walk) {
    __m256i sums[EYES_AT_ONCE][EYE_CHANNELS] = {0};
    while (layer_next_run(layer, &walk)) {
        for (uint32_t slot = walk.run.first; slot < walk.run.end; slot += LANES) {
            const Glimpse glimpse = glimpse_eight(gaze, layer, slot, walk.run);
            const __m256i colors = _mm256_loadu_si256((const __m256i *)(layer->color + slot));
            for (int channel = 0; channel < EYE_CHANNELS; channel++) {
                const __m256i levels =
                    _mm256_srli_epi32(colors, 16 - 8 * channel) & _mm256_set1_epi32(255);
                for (size_t i = 0; i < EYES_AT_ONCE; i++) {
                    sums[i][channel] += _mm256_mul_epu32(glimpse.nearness[i], levels) +
                                        _mm256_mul_epu32(_mm256_srli_epi64(glimpse.nearness[i], 32),
                                                         _mm256_srli_epi64(levels, 32));
                }
            }
        }
    }
    for (size_t i = 0; i < EYES_AT_ONCE; i++) {
        for (size_t channel = 0; channel < EYE_CHANNELS; channel++) {
            gaze->eyes[i].sums[channel] += sum_of_four(sums[i][channel]);
        }
    }
}
#endif

// As gaze_at_body(), in a form that compilers turn into any processor's vector instructions.
static void gaze_at_run(Gaze *gaze, const Layer *layer, Slots run, uint32_t color) {
    const Gaze from = *gaze;
    uint64_t sums[EYES_AT_ONCE] = {0};
    for (size_t slot = run.first; slot < run.end; slot++) {
        const float dx = layer->x[slot] - from.x;
        const float dy = layer->y[slot] - from.y;
        const float distance = sqrtf(dx * dx + dy * dy);
        const int32_t nearness = (int32_t)(NEARNESS_PARTS / (distance > 1 ? distance : 1));
        const uint32_t in_sight = (uint32_t)nearness * (distance <= from.sight);
        for (size_t i = 0; i < EYES_AT_ONCE; i++) {
            const bool in_cone = dx * from.eyes[i].x + dy * from.eyes[i].y > CONE_COSINE * distance;
            sums[i] += in_sight & (0U - in_cone);
        }
    }
    for (size_t i = 0; i < EYES_AT_ONCE; i++) {
        eye_add(&gaze->eyes[i], (int64_t)sums[i], color);
    }
}

void gaze_prepare(Layer *layer, Tuning tuning) {
    (void)layer;
    if (tuning_uses_avx2(tuning)) {
#if TUNING_HAS_AVX2
        circle_blocks(layer);
#endif
    }
}

void gaze_at_plants(Gaze *gaze, const Layer *layer, uint32_t color, Tuning tuning) {
    LayerWalk walk = walk_in_sight(gaze, layer);
    if (tuning_uses_avx2(tuning)) {
#if TUNING_HAS_AVX2
        // Short runs would leave the wider vectors mostly empty.
        if (tuning_uses_avx512(tuning) && walk.width >= LEAST_WIDE_RUN) {
            gaze_at_plants_avx512(gaze, layer, walk, color);
        } else {
            gaze_at_plants_avx2(gaze, layer, walk, color);
        }
#endif
        return;
    }
    while (layer_next_run(layer, &walk)) {
        gaze_at_run(gaze, layer, walk.run, color);
    }
}

void gaze_at_colors(Gaze *gaze, const Layer *layer, Tuning tuning) {
    LayerWalk walk = walk_in_sight(gaze, layer);
    if (tuning_uses_avx2(tuning)) {
#if TUNING_HAS_AVX2
        gaze_at_colors_avx2(gaze, layer, walk);
#endif
        return;
    }
    while (layer_next_run(layer, &walk)) {
        for (uint32_t slot = walk.run.first; slot < walk.run.end; slot++) {
            gaze_at_body(gaze, layer->x[slot], layer->y[slot], layer->color[slot]);
        }
    }
}
