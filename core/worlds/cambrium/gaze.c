#include "core/worlds/cambrium/gaze.h"

#include "core/worlds/cambrium/twins.h"

// Over the box around the eyes' cones, which is far smaller than that around the circle of sight.
static LayerWalk walk_in_sight(const Gaze *gaze, const Layer *layer) {
    // A hair wider than the cone.
    const double cosine = (double)CONE_COSINE - 0.001;
    const double sine = sqrt(1 - cosine * cosine);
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

typedef struct Glimpse {
    __m256i nearness[EYES_AT_ONCE]; // 0 for what the eye does not see
} Glimpse;

// As gaze_at_body(), for the slots from `slot` on that lie before `end`.
TARGET_AVX2 TWINNED Glimpse glimpse_eight(const Gaze *gaze, const Layer *layer, uint32_t slot,
                                          uint32_t end) {
    const __m256 dx = _mm256_loadu_ps(layer->x + slot) - _mm256_set1_ps(gaze->x);
    const __m256 dy = _mm256_loadu_ps(layer->y + slot) - _mm256_set1_ps(gaze->y);
    const __m256 distance = _mm256_sqrt_ps(dx * dx + dy * dy);
    const __m256 cone = _mm256_set1_ps(CONE_COSINE) * distance;
    __m256i nearness = _mm256_cvttps_epi32(_mm256_set1_ps(NEARNESS_PARTS) /
                                           _mm256_max_ps(distance, _mm256_set1_ps(1)));
    nearness &= (__m256i)_mm256_cmp_ps(distance, _mm256_set1_ps(gaze->sight), _CMP_LE_OQ);
    if (end - slot < LANES) {
        nearness &= _mm256_cmpgt_epi32(_mm256_set1_epi32((int32_t)(end - slot)),
                                       _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7));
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

// Sums have 64 bits, so the even and the odd lanes are added apart.
TARGET_AVX2 static void gaze_at_plants_avx2(Gaze *gaze, const Layer *layer, LayerWalk walk,
                                            uint32_t color) {
    __m256i sums[EYES_AT_ONCE] = {0};
    while (layer_next_run(layer, &walk)) {
        for (uint32_t slot = walk.run.first; slot < walk.run.end; slot += LANES) {
            const Glimpse glimpse = glimpse_eight(gaze, layer, slot, walk.run.end);
            for (size_t i = 0; i < EYES_AT_ONCE; i++) {
                sums[i] += (glimpse.nearness[i] & _mm256_set1_epi64x(UINT32_MAX)) +
                           _mm256_srli_epi64(glimpse.nearness[i], 32);
            }
        }
    }
    for (size_t i = 0; i < EYES_AT_ONCE; i++) {
        eye_add(&gaze->eyes[i], sum_of_four(sums[i]), color);
    }
}

TARGET_AVX2 static void gaze_at_colors_avx2(Gaze *gaze, const Layer *layer, LayerWalk walk) {
    __m256i sums[EYES_AT_ONCE][EYE_CHANNELS] = {0};
    while (layer_next_run(layer, &walk)) {
        for (uint32_t slot = walk.run.first; slot < walk.run.end; slot += LANES) {
            const Glimpse glimpse = glimpse_eight(gaze, layer, slot, walk.run.end);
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

void gaze_at_plants(Gaze *gaze, const Layer *layer, uint32_t color, Tuning tuning) {
    LayerWalk walk = walk_in_sight(gaze, layer);
    if (tuning_uses_avx2(tuning)) {
#if TUNING_HAS_AVX2
        gaze_at_plants_avx2(gaze, layer, walk, color);
#endif
        return;
    }
    while (layer_next_run(layer, &walk)) {
        for (uint32_t slot = walk.run.first; slot < walk.run.end; slot++) {
            gaze_at_body(gaze, layer->x[slot], layer->y[slot], color);
        }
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
