#include "core/worlds/cambrium/candidates.h"

#include "core/base/lane_packing.h"

typedef struct Disc {
    float x, y, reach;
    uint32_t body;
} Disc;

// Writes a pair for each body of the run that the disc touches, and returns the new count. It may
// scribble on LANES more.
typedef size_t ListRun(uint32_t *ones, uint32_t *others, size_t count, Disc disc,
                       const Layer *layer, Slots run);

// The same for two runs. It may scribble on twice as many.
typedef size_t ListRuns(uint32_t *ones, uint32_t *others, size_t count, Disc disc,
                        const Layer *layer, Slots beside, Slots under);

// Most do not touch, so there is no branch to mispredict.
static inline size_t list_run(uint32_t *ones, uint32_t *others, size_t count, Disc disc,
                              const Layer *layer, Slots run) {
    for (uint32_t slot = run.first; slot < run.end; slot++) {
        const float dx = layer->x[slot] - disc.x;
        const float dy = layer->y[slot] - disc.y;
        const float reach = layer->reach[slot] + disc.reach;
        ones[count] = disc.body;
        others[count] = layer->body[slot];
        count += dx * dx + dy * dy <= reach * reach;
    }
    return count;
}

static inline size_t list_runs(uint32_t *ones, uint32_t *others, size_t count, Disc disc,
                               const Layer *layer, Slots beside, Slots under) {
    count = list_run(ones, others, count, disc, layer, beside);
    return list_run(ones, others, count, disc, layer, under);
}

TWINNED Disc disc_in(const Layer *layer, uint32_t slot) {
    return (Disc){layer->x[slot], layer->y[slot], layer->reach[slot], layer->body[slot]};
}

static void make_room(Share *share, size_t count) {
    if (count + LANES > share->capacity) {
        share->capacity = 2 * count + LANES;
        RESIZE(share->newer, share->capacity);
        RESIZE(share->older, share->capacity);
        RESIZE(share->rank, share->capacity);
    }
}

TWINNED void list_walk(Share *share, Disc disc, const Layer *layer, LayerWalk walk, ListRun *list) {
    while (layer_next_run(layer, &walk)) {
        make_room(share, share->count + (walk.run.end - walk.run.first));
        share->count = list(share->newer, share->older, share->count, disc, layer, walk.run);
    }
}

// A body meets the later slots of its cell, the next cell, and the three cells below.
TWINNED void list_within(Share *share, const Layer *shared_layer, Slots slots, ListRun *list,
                         ListRuns *list_both) {
    const Layer layer = *shared_layer; // a copy, which the compiler knows that no store changes
    const uint32_t *start = layer.cell_start.items;
    uint32_t slot = slots.first;
    while (slot < slots.end) {
        const Share room = *share;
        size_t count = room.count;
        for (; slot < slots.end; slot++) {
            const uint32_t cell = layer.cell[slot];
            const uint32_t below = (cell + layer.columns - 1) & (layer.cell_count - 1);
            if (cell + 2 > layer.cell_count || below + 3 > layer.cell_count) {
                break;
            }
            const Slots beside = {slot + 1, start[cell + 2]};
            const Slots under = {start[below], start[below + 3]};
            if (count + (beside.end - beside.first) + (under.end - under.first) + LANES + LANES >
                room.capacity) {
                break;
            }
            count = list_both(room.newer, room.older, count, disc_in(&layer, slot), &layer, beside,
                              under);
        }
        share->count = count;
        if (slot < slots.end) {
            // The careful way, where the ring ends or the lists must grow.
            const uint32_t cell = layer.cell[slot];
            const Disc disc = disc_in(&layer, slot++);
            make_room(share, count + (start[cell + 1] - slot));
            share->count = list(share->newer, share->older, count, disc, &layer,
                                (Slots){slot, start[cell + 1]});
            list_walk(share, disc, &layer,
                      (LayerWalk){.cell = cell + 1, .width = 1, .rows_left = 1}, list);
            list_walk(share, disc, &layer,
                      (LayerWalk){.cell = cell + layer.columns - 1, .width = 3, .rows_left = 1},
                      list);
        }
    }
}

TWINNED void list_between(Share *share, const Pond *pond, const Layer *layer, Slots slots,
                          const Layer *other, ListRun *list) {
    for (uint32_t slot = slots.first; slot < slots.end; slot++) {
        const Disc disc = disc_in(layer, slot);
        const Ball *ball = &pond->balls.items[disc.body];
        list_walk(share, disc, other,
                  layer_walk(other, ball->place, ball->size.radius + other->largest_radius), list);
    }
}

#if TUNING_HAS_AVX2
static const uint8_t FIRST_LANES[LANES + 1] = {0, 1, 3, 7, 15, 31, 63, 127, 255};

TARGET_AVX2 TWINNED size_t list_eight(uint32_t *ones, uint32_t *others, size_t count, Disc disc,
                                      const Layer *layer, size_t slot, uint32_t lanes) {
    const __m256 dx = _mm256_loadu_ps(layer->x + slot) - _mm256_set1_ps(disc.x);
    const __m256 dy = _mm256_loadu_ps(layer->y + slot) - _mm256_set1_ps(disc.y);
    const __m256 reach = _mm256_loadu_ps(layer->reach + slot) + _mm256_set1_ps(disc.reach);
    const uint32_t touching =
        (uint32_t)_mm256_movemask_ps(_mm256_cmp_ps(dx * dx + dy * dy, reach * reach, _CMP_LE_OQ)) &
        lanes;
    _mm256_storeu_si256((__m256i *)(ones + count), _mm256_set1_epi32((int32_t)disc.body));
    store_packed(others + count, load_eight(layer->body + slot), packing_order(touching));
    return count + (size_t)__builtin_popcount(touching);
}

TARGET_AVX2 static inline size_t list_run_avx2(uint32_t *ones, uint32_t *others, size_t count,
                                               Disc disc, const Layer *layer, Slots run) {
    for (; __builtin_expect(run.end - run.first > LANES, 0); run.first += LANES) {
        count = list_eight(ones, others, count, disc, layer, run.first, FIRST_LANES[LANES]);
    }
    return list_eight(ones, others, count, disc, layer, run.first,
                      FIRST_LANES[run.end - run.first]);
}

TARGET_AVX2 static inline size_t list_runs_avx2(uint32_t *ones, uint32_t *others, size_t count,
                                                Disc disc, const Layer *layer, Slots beside,
                                                Slots under) {
    count = list_run_avx2(ones, others, count, disc, layer, beside);
    return list_run_avx2(ones, others, count, disc, layer, under);
}

TARGET_AVX512 TWINNED __m512 load_halves(const void *low, const void *high) {
    return _mm512_insertf32x8(_mm512_castps256_ps512(_mm256_loadu_ps(low)), _mm256_loadu_ps(high),
                              1);
}

// Each run has half of a vector.
TARGET_AVX512 static inline size_t list_runs_avx512(uint32_t *ones, uint32_t *others, size_t count,
                                                    Disc disc, const Layer *layer, Slots beside,
                                                    Slots under) {
    if (__builtin_expect(beside.end - beside.first > LANES || under.end - under.first > LANES, 0)) {
        return list_runs_avx2(ones, others, count, disc, layer, beside, under);
    }
    const __m512 dx = load_halves(layer->x + beside.first, layer->x + under.first) - disc.x;
    const __m512 dy = load_halves(layer->y + beside.first, layer->y + under.first) - disc.y;
    const __m512 reach =
        load_halves(layer->reach + beside.first, layer->reach + under.first) + disc.reach;
    const __m512i bodies =
        (__m512i)load_halves(layer->body + beside.first, layer->body + under.first);
    const uint32_t lanes = FIRST_LANES[beside.end - beside.first] |
                           (uint32_t)FIRST_LANES[under.end - under.first] << LANES;
    const __mmask16 touching =
        _mm512_mask_cmp_ps_mask((__mmask16)lanes, dx * dx + dy * dy, reach * reach, _CMP_LE_OQ);
    _mm512_storeu_si512(ones + count, _mm512_set1_epi32((int32_t)disc.body));
    _mm512_storeu_si512(others + count, _mm512_mask_compress_epi32(bodies, touching, bodies));
    return count + (size_t)__builtin_popcount(touching);
}

TARGET_AVX512 static void list_within_avx512(Share *share, const Layer *layer, Slots slots) {
    list_within(share, layer, slots, list_run_avx2, list_runs_avx512);
}

TARGET_AVX2 static void list_within_avx2(Share *share, const Layer *layer, Slots slots) {
    list_within(share, layer, slots, list_run_avx2, list_runs_avx2);
}

TARGET_AVX2 static void list_between_avx2(Share *share, const Pond *pond, const Layer *layer,
                                          Slots slots, const Layer *other) {
    list_between(share, pond, layer, slots, other, list_run_avx2);
}
#endif

void candidates_within(Share *share, const Layer *layer, Slots slots, Tuning tuning) {
    if (tuning_uses_avx2(tuning)) {
#if TUNING_HAS_AVX2
        (tuning_uses_avx512(tuning) ? list_within_avx512 : list_within_avx2)(share, layer, slots);
#endif
    } else {
        list_within(share, layer, slots, list_run, list_runs);
    }
}

void candidates_between(Share *share, const Pond *pond, const Layer *layer, Slots slots,
                        const Layer *other) {
    if (tuning_uses_avx2(pond->world.tuning)) {
#if TUNING_HAS_AVX2
        list_between_avx2(share, pond, layer, slots, other);
#endif
    } else {
        list_between(share, pond, layer, slots, other, list_run);
    }
}
