// Critters meet only in their food and in the order of their births. So all can eat, then all
// breed, and then all step, with the result of taking whole turns.
#include "core/worlds/critters/step_avx2.h"

#include "core/base/lane_packing.h"

#if TUNING_HAS_AVX2

typedef uint32_t Words __attribute__((vector_size(32)));
typedef int32_t Ints __attribute__((vector_size(32)));
typedef int16_t Halves __attribute__((vector_size(32))); // the x and y of eight cells

enum { CACHED_AREA = 100000, MEALS_AHEAD = 48 };

static const Ints LANES = {0, 1, 2, 3, 4, 5, 6, 7};

// Eight numbers of 64 bits.
typedef struct Wide {
    Words low, high;
} Wide;

TARGET_AVX2 static inline Wide times(Wide a, uint64_t factor) {
    const uint32_t low = (uint32_t)factor;
    const __m256i lows = _mm256_set1_epi32((int32_t)low);
    const __m256i even = _mm256_mul_epu32((__m256i)a.low, lows);
    const __m256i odd = _mm256_mul_epu32(_mm256_srli_epi64((__m256i)a.low, 32), lows);
    const Words carried = (Words)_mm256_blend_epi32(_mm256_srli_epi64(even, 32), odd, 0xAA);
    return (Wide){a.low * low, carried + a.low * (uint32_t)(factor >> 32) + a.high * low};
}

TARGET_AVX2 static inline Wide folded(Wide a, uint32_t shift) {
    return (Wide){a.low ^ (a.low >> shift | a.high << (32 - shift)), a.high ^ a.high >> shift};
}

// The low halves of hash_integer(hash, id), which is the last part of random_stream().
TARGET_AVX2 static inline Words hash_ids(uint64_t hash, Wide ids) {
    const uint64_t start = hash + HASH_STRIDE;
    const Wide spread = times(ids, UINT64_C(0xD1342543DE82EF95));
    Wide bits = {spread.low ^ (uint32_t)start, spread.high ^ (uint32_t)(start >> 32)};
    bits = times(folded(bits, 30), UINT64_C(0xBF58476D1CE4E5B9));
    bits = times(folded(bits, 27), UINT64_C(0x94D049BB133111EB));
    return folded(bits, 31).low;
}

static inline uint32_t take(uint8_t *food) {
    const uint32_t meal = *food;
    *food = 0;
    return meal;
}

// Leaves 1 in the scratch for each critter that found food, and else 0.
TARGET_AVX2 static void graze(const Meadow *meadow) {
    const Herd herd = meadow->herd;
    const __m256i strides = _mm256_set1_epi32((int32_t)(meadow->rules.width << 16 | 1));
    uint8_t *food = meadow->food;
    // Places first, so that the second loop is short and has many loads from the field under way.
    for (size_t i = 0; i < herd.count; i += HERD_LANES) {
        const __m256i places = _mm256_madd_epi16(load_eight(herd.cells + i), strides);
        _mm256_storeu_si256((__m256i *)(herd.scratch + i), places);
    }
    size_t i = 0;
    if (meadow_area(meadow) > CACHED_AREA) {
        for (; i + MEALS_AHEAD < herd.count; i++) {
            __builtin_prefetch(&food[herd.scratch[i + MEALS_AHEAD]]);
            herd.scratch[i] = take(&food[herd.scratch[i]]);
        }
    }
#pragma GCC unroll 4
    for (; i < herd.count; i++) {
        herd.scratch[i] = take(&food[herd.scratch[i]]);
    }
}

// Lists in the scratch those that then have the energy for a child, and returns how many.
TARGET_AVX2 static size_t digest(const Meadow *meadow) {
    const Herd herd = meadow->herd;
    const int32_t gain = (int32_t)meadow->rules.food_energy;
    const int32_t needed = (int32_t)meadow->rules.birth_energy;
    const __m256i most = _mm256_set1_epi32((int32_t)meadow->rules.max_energy);
    size_t count = 0;
    for (size_t i = 0; i < herd.count; i += HERD_LANES) {
        const Ints indices = LANES + (int32_t)i;
        const Ints is_there = indices < (int32_t)herd.count;
        const Ints before = (Ints)load_eight(herd.energies + i) & is_there;
        const Ints fed = (Ints)_mm256_min_epi32((__m256i)(before + gain), most);
        const Ints has_eaten = ((Ints)load_eight(herd.scratch + i) > 0) & is_there;
        const Ints after = (fed & has_eaten) | (before & ~has_eaten);
        _mm256_storeu_si256((__m256i *)(herd.energies + i), (__m256i)after);
        const uint32_t breeders = true_lanes((__m256i)(after >= needed));
        store_packed(herd.scratch + count, (__m256i)indices, packing_order(breeders));
        count += (size_t)__builtin_popcount(breeders);
    }
    return count;
}

// Into the scratch, for the first `count`. A pass of its own, as its long chains then overlap.
TARGET_AVX2 static void toss_coins(const Meadow *meadow, size_t count) {
    const Herd herd = meadow->herd;
    const uint64_t moment = hash_integer(
        hash_integer(hash_scramble(meadow->world.seed), (uint64_t)meadow->world.tick), DRAW_STEP);
    for (size_t i = 0; i < count; i += HERD_LANES) {
        const Wide ids = {(Words)load_eight(herd.id_lows + i),
                          (Words)load_eight(herd.id_highs + i)};
        _mm256_storeu_si256((__m256i *)(herd.scratch + i), (__m256i)hash_ids(moment, ids));
    }
}

// `sizes` holds the field's width and height. Bit 0 of a coin is for x, and bit 1 for y.
TARGET_AVX2 static inline Halves stepped(Halves cells, Words x_genes, Words y_genes, Words coins,
                                         Halves sizes) {
    const Halves genes = (Halves)((x_genes & 1) | (y_genes & 1) << 16);
    const Halves follows = (Halves)((coins & 1) | (coins & 2) << 15);
    const Halves to = cells + ((genes + genes - 1) & -follows);
    return (to + (sizes & (to < 0))) & (to != sizes);
}

// The first `acting` step and tire, and the rest are newborn. Closes the ranks over those that
// starve, lists their biographies in the scratch, and returns how many they are.
TARGET_AVX2 static size_t step_and_tire(const Meadow *meadow, size_t acting) {
    const Herd herd = meadow->herd;
    const uint32_t phase = meadow->phase;
    const Halves sizes =
        (Halves)_mm256_set1_epi32((int32_t)(meadow->rules.height << 16 | meadow->rules.width));
    size_t kept = 0;
    size_t starved = 0;
    for (size_t i = 0; i < herd.count; i += HERD_LANES) {
        const Ints acts = LANES + (int32_t)i < (int32_t)acting;
        const uint32_t there = true_lanes((__m256i)(LANES + (int32_t)i < (int32_t)herd.count));
        const Wide ids = {(Words)load_eight(herd.id_lows + i),
                          (Words)load_eight(herd.id_highs + i)};
        const Words x_steps = (Words)load_eight(herd.steps[AXIS_X] + i);
        const Words y_steps = (Words)load_eight(herd.steps[AXIS_Y] + i);
        const __m256i biographies = load_eight(herd.biography_of + i);
        const Halves cells =
            stepped((Halves)load_eight(herd.cells + i), x_steps >> phase, y_steps >> phase,
                    (Words)load_eight(herd.scratch + i) & (Words)acts, sizes);
        const Ints energies = (Ints)((Words)load_eight(herd.energies + i) + (Words)acts);
        const uint32_t living = true_lanes((__m256i)(energies > 0)) & there;
        const __m256i order = packing_order(living);
        store_packed(herd.id_lows + kept, (__m256i)ids.low, order);
        store_packed(herd.id_highs + kept, (__m256i)ids.high, order);
        store_packed(herd.cells + kept, (__m256i)cells, order);
        store_packed(herd.energies + kept, (__m256i)energies, order);
        store_packed(herd.steps[AXIS_X] + kept, (__m256i)x_steps, order);
        store_packed(herd.steps[AXIS_Y] + kept, (__m256i)y_steps, order);
        store_packed(herd.biography_of + kept, biographies, order);
        store_packed(herd.scratch + starved, biographies, packing_order(there & ~living));
        kept += (size_t)__builtin_popcount(living);
        starved += (size_t)__builtin_popcount(there & ~living);
    }
    return starved;
}

TARGET_AVX2 void take_turns_avx2(Meadow *meadow) {
    Herd *herd = &meadow->herd;
    const size_t acting = herd->count;
    const size_t most = (size_t)meadow->rules.max_critters;
    const size_t room = acting < most ? most - acting : 0;
    graze(meadow);
    const size_t breeders = digest(meadow);
    meadow_breed(meadow, herd->scratch, breeders < room ? breeders : room);
    toss_coins(meadow, acting);
    const size_t starved = step_and_tire(meadow, acting);
    herd_close(herd, starved);
    meadow->world.counters.deaths += (int64_t)starved;
    meadow->world.counters.deaths_by_cause[DEATH_BY_HUNGER] += (int64_t)starved;
}

#endif
