#include "core/worlds/cambrium/overlaps.h"

#include "core/worlds/cambrium/candidates.h"
#include "core/worlds/cambrium/tally.h"

#define LEAST_TILE 256.0

enum { TILE_GROUPS = 4, BODIES_IN_A_SHARE = 512, COST_OF_A_BODY = 12 };

static double tiles_in_a_unit(const Pond *pond) {
    const double diameter = 2 * maths_max(pond->plain.largest_radius, pond->others.largest_radius);
    double side = LEAST_TILE;
    while (side <= diameter) {
        side *= 2;
    }
    return 1 / side;
}

static uint32_t is_in_odd_tile(double tiles) {
    // Shifted by an even number, so that cutting off the fraction rounds down.
    const double shifted = maths_clamp(tiles, -0x1p30, 0x1p30 - 1) + (0x1p31 + 0.5);
    return (uint32_t)(int32_t)(shifted - 0x1p30) & 1;
}

// Of the tile that holds the point of contact.
static uint32_t tile_group(const Ball *newer, const Ball *older, double scale) {
    const double share = 1 / (newer->size.radius + older->size.radius);
    const double x =
        (newer->place.x * older->size.radius + older->place.x * newer->size.radius) * share;
    const double y =
        (newer->place.y * older->size.radius + older->place.y * newer->size.radius) * share;
    return 2 * is_in_odd_tile(y * scale) + is_in_odd_tile(x * scale);
}

static bool do_overlap(const Ball *a, const Ball *b) {
    const double dx = a->place.x - b->place.x;
    const double dy = a->place.y - b->place.y;
    const double reach = a->size.radius + b->size.radius;
    return dx * dx + dy * dy < reach * reach;
}

static void list_from_all_pairs(Pond *pond) {
    const double scale = tiles_in_a_unit(pond);
    const Ball *balls = pond->balls.items;
    Overlaps groups[TILE_GROUPS] = {0};
    for (uint32_t newer = (uint32_t)pond->count; newer-- > 0;) {
        for (uint32_t older = 0; older < newer; older++) {
            if (do_overlap(&balls[newer], &balls[older])) {
                Overlaps *group = &groups[tile_group(&balls[newer], &balls[older], scale)];
                LIST_PUSH(group, (Overlap){newer, older});
            }
        }
    }
    pond->overlaps.count = 0;
    for (size_t group = 0; group < TILE_GROUPS; group++) {
        for (size_t i = 0; i < groups[group].count; i++) {
            LIST_PUSH(&pond->overlaps, groups[group].items[i]);
        }
        LIST_FREE(&groups[group]);
    }
}

#if TUNING_HAS_AVX2
TARGET_AVX2 TWINNED __m128i are_in_odd_tiles(__m256d tiles) {
    const __m256d shifted = four_clamp(tiles, -0x1p30, 0x1p30 - 1) + (0x1p31 + 0.5);
    return _mm256_cvttpd_epi32(shifted - 0x1p30) & _mm_set1_epi32(1);
}

TARGET_AVX512 TWINNED __m256i are_eight_in_odd_tiles(__m512d tiles) {
    const __m512d clamped =
        _mm512_min_pd(_mm512_max_pd(tiles, _mm512_set1_pd(-0x1p30)), _mm512_set1_pd(0x1p30 - 1));
    return _mm512_cvttpd_epi32(clamped + (0x1p31 + 0.5) - 0x1p30) & _mm256_set1_epi32(1);
}

// As rank_pairs(). Returns how many are done.
TARGET_AVX512 static size_t rank_by_eights(Share share, Ball *balls, uint32_t bodies,
                                           double scale) {
    size_t i = 0;
    for (; i + 8 <= share.count; i += 8) {
        EightBalls a;
        EightBalls b;
        for (size_t lane = 0; lane < 8; lane++) {
            a.each[lane] = &balls[share.newer[i + lane]];
            b.each[lane] = &balls[share.older[i + lane]];
        }
        const EightPairs a_place = eight_load(&a, offsetof(Ball, place));
        const EightPairs b_place = eight_load(&b, offsetof(Ball, place));
        const __m512d a_radius = eight_load(&a, offsetof(Ball, size)).first;
        const __m512d b_radius = eight_load(&b, offsetof(Ball, size)).first;
        const __m512d reach = a_radius + b_radius;
        const __m512d inverse = 1.0 / reach;
        const __m256i column = are_eight_in_odd_tiles(
            (a_place.first * b_radius + b_place.first * a_radius) * inverse * scale);
        const __m256i row = are_eight_in_odd_tiles(
            (a_place.second * b_radius + b_place.second * a_radius) * inverse * scale);
        const __m512d dx = a_place.first - b_place.first;
        const __m512d dy = a_place.second - b_place.second;
        const __mmask8 overlap = _mm512_cmp_pd_mask(dx * dx + dy * dy, reach * reach, _CMP_LT_OQ);

        const __m256i one = _mm256_loadu_si256((const __m256i *)(share.newer + i));
        const __m256i other = _mm256_loadu_si256((const __m256i *)(share.older + i));
        const __m256i newer = _mm256_max_epu32(one, other);
        const __m256i group_start = _mm256_mullo_epi32(_mm256_slli_epi32(row, 1) | column,
                                                       _mm256_set1_epi32((int32_t)bodies));
        const __m256i age = _mm256_sub_epi32(_mm256_set1_epi32((int32_t)bodies - 1), newer);
        _mm256_storeu_si256((__m256i *)(share.newer + i), newer);
        _mm256_storeu_si256((__m256i *)(share.older + i), _mm256_min_epu32(one, other));
        _mm256_storeu_si256(
            (__m256i *)(share.rank + i),
            _mm256_mask_add_epi32(_mm256_set1_epi32((int32_t)(TILE_GROUPS * bodies)), overlap,
                                  group_start, age));
    }
    return i;
}

// The same from `first` on.
TARGET_AVX2 static size_t rank_by_fours(Share share, size_t first, Ball *balls, uint32_t bodies,
                                        double scale) {
    const __m128i body_count = _mm_set1_epi32((int32_t)bodies);
    size_t i = first;
    for (; i + 4 <= share.count; i += 4) {
        // Which of the two is the newer changes no bit of these sums.
        const FourBalls a = four_balls(balls, share.newer + i);
        const FourBalls b = four_balls(balls, share.older + i);
        const FourPairs a_place = four_load(a, offsetof(Ball, place));
        const FourPairs b_place = four_load(b, offsetof(Ball, place));
        const __m256d a_radius = four_load(a, offsetof(Ball, size)).first;
        const __m256d b_radius = four_load(b, offsetof(Ball, size)).first;
        const __m256d reach = a_radius + b_radius;
        const __m256d inverse = 1.0 / reach;
        const __m128i column = are_in_odd_tiles(
            (a_place.first * b_radius + b_place.first * a_radius) * inverse * scale);
        const __m128i row = are_in_odd_tiles(
            (a_place.second * b_radius + b_place.second * a_radius) * inverse * scale);
        const __m256d dx = a_place.first - b_place.first;
        const __m256d dy = a_place.second - b_place.second;
        const __m256 overlap = (__m256)_mm256_cmp_pd(dx * dx + dy * dy, reach * reach, _CMP_LT_OQ);
        const __m128i narrow_overlap = (__m128i)_mm_shuffle_ps(
            _mm256_castps256_ps128(overlap), _mm256_extractf128_ps(overlap, 1), 0x88);

        const __m128i one = _mm_loadu_si128((const __m128i *)(share.newer + i));
        const __m128i other = _mm_loadu_si128((const __m128i *)(share.older + i));
        const __m128i newer = _mm_max_epu32(one, other);
        const __m128i group = _mm_slli_epi32(row, 1) | column;
        const __m128i rank = _mm_sub_epi32(
            _mm_add_epi32(_mm_mullo_epi32(group, body_count), _mm_set1_epi32((int32_t)bodies - 1)),
            newer);
        _mm_storeu_si128((__m128i *)(share.newer + i), newer);
        _mm_storeu_si128((__m128i *)(share.older + i), _mm_min_epu32(one, other));
        _mm_storeu_si128(
            (__m128i *)(share.rank + i),
            _mm_blendv_epi8(_mm_set1_epi32((int32_t)(TILE_GROUPS * bodies)), rank, narrow_overlap));
    }
    return i - first;
}
#endif

// Ranks rise with the group and then with the age of the newer body. False candidates come last.
static void rank_pairs(const Pond *pond, Share share) {
    const double scale = tiles_in_a_unit(pond);
    const uint32_t bodies = (uint32_t)pond->count;
    Ball *balls = pond->balls.items;
    size_t done = DONE_BY_AVX512(pond->world.tuning, rank_by_eights(share, balls, bodies, scale));
    done += DONE_BY_AVX2(pond->world.tuning, rank_by_fours(share, done, balls, bodies, scale));
    for (size_t i = done; i < share.count; i++) {
        const uint32_t a = share.newer[i] > share.older[i] ? share.newer[i] : share.older[i];
        const uint32_t b = share.newer[i] > share.older[i] ? share.older[i] : share.newer[i];
        const uint32_t rank = tile_group(&balls[a], &balls[b], scale) * bodies + (bodies - 1 - a);
        share.newer[i] = a;
        share.older[i] = b;
        share.rank[i] = do_overlap(&balls[a], &balls[b]) ? rank : TILE_GROUPS * bodies;
    }
}

typedef struct ListingJob {
    Job job;
    const Pond *pond;
    size_t share_count;
} ListingJob;

static Slots slots_of_share(const Layer *layer, size_t share, size_t share_count) {
    return (Slots){(uint32_t)(layer->members.count * share / share_count),
                   (uint32_t)(layer->members.count * (share + 1) / share_count)};
}

static void list_shares(const Job *job, size_t first, size_t end) {
    const ListingJob *listing = (const ListingJob *)job;
    const Pond *pond = listing->pond;
    const Tuning tuning = pond->world.tuning;
    for (size_t i = first; i < end; i++) {
        Share share = pond->shares.items[i];
        const Slots plain = slots_of_share(&pond->plain, i, listing->share_count);
        const Slots others = slots_of_share(&pond->others, i, listing->share_count);
        share.count = 0;
        candidates_within(&share, &pond->plain, plain, tuning);
        candidates_within(&share, &pond->others, others, tuning);
        candidates_between(&share, pond, &pond->others, others, &pond->plain);
        rank_pairs(pond, share);
        pond->shares.items[i] = share;
    }
}

// Two counting sorts: by the older body, and then by rank.
static void sort_shares(Pond *pond, size_t share_count) {
    const size_t last_rank = TILE_GROUPS * pond->count;
    const size_t tally_count = pond->count + last_rank + 1;
    LIST_RESERVE(&pond->tallies, tally_count);
    uint32_t *by_older = memset(pond->tallies.items, 0, tally_count * sizeof *by_older);
    uint32_t *by_rank = by_older + pond->count;
    size_t count = 0;
    for (size_t s = 0; s < share_count; s++) {
        const Share share = pond->shares.items[s];
        for (size_t i = 0; i < share.count; i++) {
            by_older[share.older[i]]++;
            by_rank[share.rank[i]]++;
        }
        count += share.count;
    }
    pond->overlaps.count = count - by_rank[last_rank];
    tallies_accumulate(by_older, pond->count, pond->world.tuning);
    tallies_accumulate(by_rank, last_rank + 1, pond->world.tuning);

    LIST_RESERVE(&pond->half_sorted, count);
    LIST_RESERVE(&pond->overlaps, count);
    RankedOverlap *half_sorted = pond->half_sorted.items;
    for (size_t s = 0; s < share_count; s++) {
        const Share share = pond->shares.items[s];
        for (size_t i = 0; i < share.count; i++) {
            const RankedOverlap ranked = {{share.newer[i], share.older[i]}, share.rank[i]};
            half_sorted[--by_older[ranked.pair.older]] = ranked;
        }
    }
    Overlap *sorted = pond->overlaps.items;
    for (size_t i = count; i-- > 0;) {
        sorted[--by_rank[half_sorted[i].rank]] = half_sorted[i].pair;
    }
}

void overlaps_list(Pond *pond) {
    if (pond->world.tuning == TUNING_PLAIN) {
        list_from_all_pairs(pond);
        return;
    }
    pond_index(pond);
    const ListingJob listing = {{list_shares}, pond, pond->count / BODIES_IN_A_SHARE + 1};
    while (pond->shares.count < listing.share_count) {
        LIST_PUSH(&pond->shares, (Share){0});
    }
    pool_run(pond->world.pool, &listing.job, listing.share_count,
             (double)BODIES_IN_A_SHARE * COST_OF_A_BODY);
    sort_shares(pond, listing.share_count);
}
