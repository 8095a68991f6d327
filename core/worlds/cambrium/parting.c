#include "core/worlds/cambrium/parting.h"

#include "core/worlds/cambrium/twins.h"

#define LEAST_DISTANCE 0.001

void part_pair(Pond *pond, Overlap pair, uint32_t pass) {
    const uint32_t a = pair.newer;
    const uint32_t b = pair.older;
    Vector apart = {pond->x[a] - pond->x[b], pond->y[a] - pond->y[b]};
    const double reach = pond->radius[a] + pond->radius[b];
    const double distance_squared = apart.x * apart.x + apart.y * apart.y;
    if (distance_squared >= reach * reach) {
        return;
    }
    if (distance_squared == 0) {
        Random random = world_random(&pond->world, pond->lives[a].id, DRAW_PARTING + pass);
        random.counter = hash_integer(random.counter, (uint64_t)pond->lives[b].id);
        const Vector direction = maths_direction(random_between(&random, -PI, PI));
        apart = (Vector){direction.x * LEAST_DISTANCE, direction.y * LEAST_DISTANCE};
    }
    const double share = pond->energy[a] / (pond->energy[a] + pond->energy[b]);
    pond->vx[a] = pond->vx[b] += (pond->vx[a] - pond->vx[b]) * share;
    pond->vy[a] = pond->vy[b] += (pond->vy[a] - pond->vy[b]) * share;

    // Each moves away from the contact point, which divides the line between them as their radii.
    const double push = 1 / maths_max(sqrt(distance_squared), LEAST_DISTANCE) - 0.99 / reach;
    pond->x[a] += push * pond->radius[a] * apart.x;
    pond->y[a] += push * pond->radius[a] * apart.y;
    pond->x[b] -= push * pond->radius[b] * apart.x;
    pond->y[b] -= push * pond->radius[b] * apart.y;
}

#if TUNING_HAS_AVX2
#include <immintrin.h>

typedef struct Four {
    size_t bodies[4];
} Four;

TARGET_AVX2 TWINNED __m256d gather(const double *numbers, Four four) {
    return _mm256_setr_pd(numbers[four.bodies[0]], numbers[four.bodies[1]], numbers[four.bodies[2]],
                          numbers[four.bodies[3]]);
}

TARGET_AVX2 TWINNED void scatter(double *numbers, Four four, __m256d values) {
    for (size_t lane = 0; lane < 4; lane++) {
        numbers[four.bodies[lane]] = values[lane];
    }
}

TARGET_AVX2 TWINNED void share_velocity(double *velocity, Four a, Four b, __m256d share,
                                        __m256d overlap) {
    const __m256d of_a = gather(velocity, a);
    const __m256d of_b = gather(velocity, b);
    const __m256d mean = of_b + (of_a - of_b) * share;
    scatter(velocity, a, _mm256_blendv_pd(of_a, mean, overlap));
    scatter(velocity, b, _mm256_blendv_pd(of_b, mean, overlap));
}

// As part_pair(), four at a time. Returns how many are done: it stops at bodies on one point.
TARGET_AVX2 static size_t part_by_fours(const Pond *pond, const Overlap *pairs, size_t count) {
    double *const x = pond->x;
    double *const y = pond->y;
    for (size_t first = 0; first < count; first += 4) {
        Four a;
        Four b;
        for (size_t lane = 0; lane < 4; lane++) {
            // Spare lanes repeat the last pair, and store the same numbers again.
            const Overlap *pair = &pairs[first + lane < count ? first + lane : count - 1];
            a.bodies[lane] = pair->newer;
            b.bodies[lane] = pair->older;
        }
        const __m256d ax = gather(x, a);
        const __m256d ay = gather(y, a);
        const __m256d bx = gather(x, b);
        const __m256d by = gather(y, b);
        const __m256d dx = ax - bx;
        const __m256d dy = ay - by;
        const __m256d distance_squared = dx * dx + dy * dy;
        if (_mm256_movemask_pd(_mm256_cmp_pd(distance_squared, _mm256_setzero_pd(), _CMP_EQ_OQ))) {
            return first;
        }
        const __m256d a_radius = gather(pond->radius, a);
        const __m256d b_radius = gather(pond->radius, b);
        const __m256d reach = a_radius + b_radius;
        const __m256d overlap = _mm256_cmp_pd(distance_squared, reach * reach, _CMP_NGE_UQ);
        const __m256d distance =
            _mm256_max_pd(_mm256_sqrt_pd(distance_squared), _mm256_set1_pd(LEAST_DISTANCE));
        const __m256d push = _mm256_set1_pd(1) / distance - _mm256_set1_pd(0.99) / reach;
        const __m256d a_energy = gather(pond->energy, a);
        const __m256d share = a_energy / (a_energy + gather(pond->energy, b));
        share_velocity(pond->vx, a, b, share, overlap);
        share_velocity(pond->vy, a, b, share, overlap);
        scatter(x, a, _mm256_blendv_pd(ax, ax + push * a_radius * dx, overlap));
        scatter(y, a, _mm256_blendv_pd(ay, ay + push * a_radius * dy, overlap));
        scatter(x, b, _mm256_blendv_pd(bx, bx - push * b_radius * dx, overlap));
        scatter(y, b, _mm256_blendv_pd(by, by - push * b_radius * dy, overlap));
    }
    return count;
}
#endif

void part_disjoint_pairs(Pond *pond, const Overlap *pairs, size_t count, uint32_t pass) {
    size_t done = 0;
#if TUNING_HAS_AVX2
    done = tuning_uses_avx2(pond->world.tuning) ? part_by_fours(pond, pairs, count) : 0;
#endif
    for (size_t i = done; i < count; i++) {
        part_pair(pond, pairs[i], pass);
    }
}
