#include "core/worlds/cambrium/parting.h"

#define LEAST_DISTANCE 0.001

void part_pair(Pond *pond, Overlap pair, uint32_t pass) {
    Ball *a = &pond->balls.items[pair.newer];
    Ball *b = &pond->balls.items[pair.older];
    Vector apart = {a->place.x - b->place.x, a->place.y - b->place.y};
    const double reach = a->size.radius + b->size.radius;
    const double distance_squared = apart.x * apart.x + apart.y * apart.y;
    if (distance_squared >= reach * reach) {
        return;
    }
    if (distance_squared == 0) {
        Random random = world_random(&pond->world, pond->lives[pair.newer].id, DRAW_PARTING + pass);
        random.counter = hash_integer(random.counter, (uint64_t)pond->lives[pair.older].id);
        const Vector direction = maths_direction(random_between(&random, -PI, PI));
        apart = (Vector){direction.x * LEAST_DISTANCE, direction.y * LEAST_DISTANCE};
    }
    const double share = a->size.energy / (a->size.energy + b->size.energy);
    a->velocity.x = b->velocity.x += (a->velocity.x - b->velocity.x) * share;
    a->velocity.y = b->velocity.y += (a->velocity.y - b->velocity.y) * share;

    // Each moves away from the contact point, which divides the line between them as their radii.
    const double push = 1 / maths_max(sqrt(distance_squared), LEAST_DISTANCE) - 0.99 / reach;
    a->place.x += push * a->size.radius * apart.x;
    a->place.y += push * a->size.radius * apart.y;
    b->place.x -= push * b->size.radius * apart.x;
    b->place.y -= push * b->size.radius * apart.y;
}

#if TUNING_HAS_AVX2
TARGET_AVX2 TWINNED void store_where(__m256d overlap, FourBalls balls, size_t member, FourPairs old,
                                     __m256d x, __m256d y) {
    four_store(balls, member, _mm256_blendv_pd(old.first, x, overlap),
               _mm256_blendv_pd(old.second, y, overlap));
}

// As part_pair(), for four pairs. It does nothing, and says so, if two bodies lie on one point.
TARGET_AVX2 TWINNED bool part_four(Ball *balls, const Overlap *pairs) {
    FourBalls a;
    FourBalls b;
    for (size_t lane = 0; lane < 4; lane++) {
        a.each[lane] = &balls[pairs[lane].newer];
        b.each[lane] = &balls[pairs[lane].older];
    }
    const FourPairs a_place = four_load(a, offsetof(Ball, place));
    const FourPairs b_place = four_load(b, offsetof(Ball, place));
    const __m256d dx = a_place.first - b_place.first;
    const __m256d dy = a_place.second - b_place.second;
    const __m256d distance_squared = dx * dx + dy * dy;
    if (_mm256_movemask_pd(_mm256_cmp_pd(distance_squared, _mm256_setzero_pd(), _CMP_EQ_OQ)) != 0) {
        return false;
    }
    const __m256d distance =
        _mm256_max_pd(_mm256_sqrt_pd(distance_squared), _mm256_set1_pd(LEAST_DISTANCE));
    const FourPairs a_size = four_load(a, offsetof(Ball, size));
    const FourPairs b_size = four_load(b, offsetof(Ball, size));
    const __m256d reach = a_size.first + b_size.first;
    const __m256d overlap = _mm256_cmp_pd(distance_squared, reach * reach, _CMP_NGE_UQ);
    const __m256d share = a_size.second / (a_size.second + b_size.second);
    const __m256d push = 1.0 / distance - 0.99 / reach;

    const FourPairs a_velocity = four_load(a, offsetof(Ball, velocity));
    const FourPairs b_velocity = four_load(b, offsetof(Ball, velocity));
    const __m256d vx = b_velocity.first + (a_velocity.first - b_velocity.first) * share;
    const __m256d vy = b_velocity.second + (a_velocity.second - b_velocity.second) * share;
    store_where(overlap, a, offsetof(Ball, velocity), a_velocity, vx, vy);
    store_where(overlap, b, offsetof(Ball, velocity), b_velocity, vx, vy);
    store_where(overlap, a, offsetof(Ball, place), a_place,
                a_place.first + push * a_size.first * dx,
                a_place.second + push * a_size.first * dy);
    store_where(overlap, b, offsetof(Ball, place), b_place,
                b_place.first - push * b_size.first * dx,
                b_place.second - push * b_size.first * dy);
    return true;
}

// Returns how many are done.
TARGET_AVX2 static size_t part_by_fours(Ball *balls, const Overlap *pairs, size_t count) {
    size_t done = 0;
    while (done + 4 <= count && part_four(balls, pairs + done)) {
        done += 4;
    }
    return done;
}

// A ball's place and velocity lie side by side, and so move in one piece.
typedef struct EightMotions {
    __m512d x, y, vx, vy;
} EightMotions;

// Swaps the rows and columns of two squares of 4 x 4 numbers, one in each half of the vectors.
TARGET_AVX512 TWINNED EightMotions transposed(__m512d a, __m512d b, __m512d c, __m512d d) {
    const __m512i firsts = _mm512_setr_epi64(0, 1, 8, 9, 4, 5, 12, 13);
    const __m512i seconds = _mm512_setr_epi64(2, 3, 10, 11, 6, 7, 14, 15);
    const __m512d even[2] = {_mm512_unpacklo_pd(a, b), _mm512_unpacklo_pd(c, d)};
    const __m512d odd[2] = {_mm512_unpackhi_pd(a, b), _mm512_unpackhi_pd(c, d)};
    return (EightMotions){_mm512_permutex2var_pd(even[0], firsts, even[1]),
                          _mm512_permutex2var_pd(odd[0], firsts, odd[1]),
                          _mm512_permutex2var_pd(even[0], seconds, even[1]),
                          _mm512_permutex2var_pd(odd[0], seconds, odd[1])};
}

TARGET_AVX512 TWINNED __m512d load_two_motions(const EightBalls *balls, size_t lane) {
    return _mm512_insertf64x4(
        _mm512_broadcast_f64x4(_mm256_loadu_pd(member_of(balls->each[lane], 0))),
        _mm256_loadu_pd(member_of(balls->each[lane + 4], 0)), 1);
}

TARGET_AVX512 TWINNED void store_two_motions(const EightBalls *balls, size_t lane, __m512d two) {
    _mm256_storeu_pd(member_of(balls->each[lane], 0), _mm512_castpd512_pd256(two));
    _mm256_storeu_pd(member_of(balls->each[lane + 4], 0), _mm512_extractf64x4_pd(two, 1));
}

TARGET_AVX512 TWINNED EightMotions load_motions(const EightBalls *balls) {
    return transposed(load_two_motions(balls, 0), load_two_motions(balls, 1),
                      load_two_motions(balls, 2), load_two_motions(balls, 3));
}

TARGET_AVX512 TWINNED void store_motions(const EightBalls *balls, __mmask8 changed,
                                         EightMotions old, EightMotions new) {
    const EightMotions rows = transposed(_mm512_mask_blend_pd(changed, old.x, new.x),
                                         _mm512_mask_blend_pd(changed, old.y, new.y),
                                         _mm512_mask_blend_pd(changed, old.vx, new.vx),
                                         _mm512_mask_blend_pd(changed, old.vy, new.vy));
    store_two_motions(balls, 0, rows.x);
    store_two_motions(balls, 1, rows.y);
    store_two_motions(balls, 2, rows.vx);
    store_two_motions(balls, 3, rows.vy);
}

// As part_four(), for eight pairs.
TARGET_AVX512 TWINNED bool part_eight(Ball *balls, const Overlap *pairs) {
    EightBalls newer;
    EightBalls older;
    for (size_t lane = 0; lane < 8; lane++) {
        newer.each[lane] = &balls[pairs[lane].newer];
        older.each[lane] = &balls[pairs[lane].older];
    }
    const EightMotions a = load_motions(&newer);
    const EightMotions b = load_motions(&older);
    const __m512d dx = a.x - b.x;
    const __m512d dy = a.y - b.y;
    const __m512d distance_squared = dx * dx + dy * dy;
    if (_mm512_cmp_pd_mask(distance_squared, _mm512_setzero_pd(), _CMP_EQ_OQ) != 0) {
        return false;
    }
    const __m512d distance =
        _mm512_max_pd(_mm512_sqrt_pd(distance_squared), _mm512_set1_pd(LEAST_DISTANCE));
    const EightPairs a_size = eight_load(&newer, offsetof(Ball, size));
    const EightPairs b_size = eight_load(&older, offsetof(Ball, size));
    const __m512d reach = a_size.first + b_size.first;
    const __mmask8 overlap = _mm512_cmp_pd_mask(distance_squared, reach * reach, _CMP_NGE_UQ);
    const __m512d share = a_size.second / (a_size.second + b_size.second);
    const __m512d push = 1.0 / distance - 0.99 / reach;
    const __m512d vx = b.vx + (a.vx - b.vx) * share;
    const __m512d vy = b.vy + (a.vy - b.vy) * share;
    store_motions(
        &newer, overlap, a,
        (EightMotions){a.x + push * a_size.first * dx, a.y + push * a_size.first * dy, vx, vy});
    store_motions(
        &older, overlap, b,
        (EightMotions){b.x - push * b_size.first * dx, b.y - push * b_size.first * dy, vx, vy});
    return true;
}

// Returns how many are done.
TARGET_AVX512 static size_t part_by_eights(Ball *balls, const Overlap *pairs, size_t count) {
    size_t done = 0;
    while (done + 8 <= count && part_eight(balls, pairs + done)) {
        done += 8;
    }
    return done;
}
#endif

void part_disjoint_pairs(Pond *pond, const Overlap *pairs, size_t count, uint32_t pass) {
    const Tuning tuning = pond->world.tuning;
    size_t done = DONE_BY_AVX512(tuning, part_by_eights(pond->balls.items, pairs, count));
    done += DONE_BY_AVX2(tuning, part_by_fours(pond->balls.items, pairs + done, count - done));
    for (size_t i = done; i < count; i++) {
        part_pair(pond, pairs[i], pass);
    }
}
