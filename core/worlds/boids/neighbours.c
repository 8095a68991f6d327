#include "core/worlds/boids/neighbours.h"

#include "core/base/vectors.h"

// A summand is at most about ONE, so the sum over a batch of runs fits in 32 bits.
enum { ONE = 1 << 20, LANES = 8, LONGEST_RUN = 128, RUNS_IN_A_BATCH = 8 };
// Separation grows as 1 / distance only down to about this fraction of its range.
enum { SOFTENING = 512 };

// A comparison of these gives -1 in the lanes where it holds, and 0 in the others.
typedef int32_t Ints __attribute__((vector_size(LANES * sizeof(int32_t))));
typedef uint32_t Places __attribute__((vector_size(LANES * sizeof(uint32_t))));
typedef float Floats __attribute__((vector_size(LANES * sizeof(float))));

// Macros, since the way that a function passes a vector depends on the instruction set.
#define TO_INTS(floats) __builtin_convertvector(floats, Ints)
#define ONLY(mask, floats) ((Floats)((mask) & (Ints)(floats)))
#define GAPS(places, from, unit)                                                                   \
    (__builtin_convertvector((Ints)((places) - (from)), Floats) * (unit))

static const Ints LANE_NUMBERS = {0, 1, 2, 3, 4, 5, 6, 7};

// One boid's view. Distances are squared, and cosines are squared but keep their sign.
typedef struct Gaze {
    uint32_t slot;
    float unit_x, unit_y; // the length of one step of a place
    float heading_x, heading_y;
    float all_round, ranges[TERM_OBSTACLE], cosines[TERM_OBSTACLE];
    float offset_scale, push_scale, softening;
} Gaze;

// Each term has its x and then its y. The boid itself is among those counted.
typedef enum Sum { CLOSE = 0, COURSE = 2, OFFSET = 4, COUNTED = 6, SUM_COUNT } Sum;

static double reach_of(const Sky *sky, const Instincts *instincts) {
    const double all_round = RADII_SEEN_ALL_ROUND * sky->rules.body_radius;
    return maths_max(instincts->sight, instincts->steering == STEERING_SIMPLE ? 1e-3 : all_round);
}

// Enough more that no rounding of places or distances can bring in a boid from beyond it.
static double with_margin(double reach) {
    return reach * 1.0001 + 1e-4;
}

static void fill_slots(Sky *sky) {
    Crowd *crowd = &sky->crowd;
    const Grid *grid = &crowd->grid;
    const size_t padded = grid->count + LANES;
    uint32_t *x = LIST_RESERVE(&crowd->x, padded);
    uint32_t *y = LIST_RESERVE(&crowd->y, padded);
    int32_t *course_x = LIST_RESERVE(&crowd->course_x, padded);
    int32_t *course_y = LIST_RESERVE(&crowd->course_y, padded);
    const Vector scale = {0x1p32 / sky->rules.width, 0x1p32 / sky->rules.height};
    for (size_t slot = 0; slot < grid->count; slot++) {
        const SkyBody *boid = &sky->bodies.items[grid->item[slot]];
        const bool is_simple = instincts_of(boid->genotype)->steering == STEERING_SIMPLE;
        const Vector course = is_simple ? boid->velocity : sky_heading(boid);
        x[slot] = (uint32_t)(int64_t)(grid->x[slot] * scale.x);
        y[slot] = (uint32_t)(int64_t)(grid->y[slot] * scale.y);
        course_x[slot] = (int32_t)(maths_clamp(course.x, -1, 1) * ONE);
        course_y[slot] = (int32_t)(maths_clamp(course.y, -1, 1) * ONE);
    }
    for (size_t slot = grid->count; slot < padded; slot++) {
        x[slot] = y[slot] = 0;
        course_x[slot] = course_y[slot] = 0;
    }
}

double crowd_sort(Sky *sky) {
    const size_t count = sky->boids.count;
    double reaches = 0;
    for (size_t i = 0; i < count; i++) {
        reaches += reach_of(sky, instincts_of(sky->bodies.items[sky->boids.items[i]].genotype));
    }
    // Cells suit the mean, so that a few far-sighted boids do not slow the rest.
    const double cell = with_margin(with_margin(reaches / maths_max((double)count, 1)));
    Grid *grid = &sky->crowd.grid;
    grid_build(grid, grid_shape_tiling(sky->rules.width, sky->rules.height, cell, count),
               sky->x.items, sky->y.items, sky->boids.items, count);
    fill_slots(sky);
    int64_t cellmates = 0;
    for (size_t slot = 0; slot < count; slot++) {
        cellmates += grid->cell_start[grid->cell[slot] + 1] - grid->cell_start[grid->cell[slot]];
    }
    return 5 * (double)cellmates;
}

static void look_out(const Grid *grid, uint32_t slot, double reach, Lookout *lookout) {
    const bool is_short = reach <= maths_min(grid->shape.cell_width, grid->shape.cell_height);
    if (is_short && lookout->cell == grid->cell[slot] + 1) {
        return;
    }
    lookout->cell = is_short ? grid->cell[slot] + 1 : 0;
    lookout->runs.count = 0;
    GridWalk walk = is_short ? grid_walk_around(grid, grid->cell[slot])
                             : grid_walk(grid, (Vector){grid->x[slot], grid->y[slot]}, reach);
    while (grid_next_run(&walk)) {
        for (uint32_t first = walk.first; first < walk.end; first += LONGEST_RUN) {
            const uint32_t end = walk.end - first > LONGEST_RUN ? first + LONGEST_RUN : walk.end;
            LIST_PUSH(&lookout->runs, (SlotRun){first, end});
        }
    }
}

// Up to LANES boids from one slot on, as another sees them.
typedef struct Glimpse {
    Floats x, y, squared;
    Ints course_x, course_y;
    Ints is_there;
} Glimpse;

__attribute__((always_inline)) static inline void glimpse(const Crowd *crowd, const Gaze *gaze,
                                                          SlotRun run, Glimpse *seen) {
    Places x;
    Places y;
    memcpy(&x, &crowd->x.items[run.first], sizeof x);
    memcpy(&y, &crowd->y.items[run.first], sizeof y);
    memcpy(&seen->course_x, &crowd->course_x.items[run.first], sizeof seen->course_x);
    memcpy(&seen->course_y, &crowd->course_y.items[run.first], sizeof seen->course_y);
    seen->x = GAPS(x, crowd->x.items[gaze->slot], gaze->unit_x);
    seen->y = GAPS(y, crowd->y.items[gaze->slot], gaze->unit_y);
    seen->squared = seen->x * seen->x + seen->y * seen->y;
    seen->is_there = LANE_NUMBERS < (int32_t)(run.end - run.first);
}

__attribute__((always_inline)) static inline void add_lanes(const Ints *lanes, int64_t *sums) {
    for (size_t sum = 0; sum < SUM_COUNT; sum++) {
        int32_t total = 0;
        for (int lane = 0; lane < LANES; lane++) {
            total += lanes[sum][lane];
        }
        sums[sum] += total;
    }
}

// COUNTED is the number within vision.
WIDE_VECTORS static void sum_simple(const Crowd *crowd, const Gaze *gaze, const SlotRun *runs,
                                    size_t count, int64_t *sums) {
    Ints lanes[SUM_COUNT] = {{0}};
    for (size_t i = 0; i < count; i++) {
        for (SlotRun run = runs[i]; run.first < run.end; run.first += LANES) {
            Glimpse seen;
            glimpse(crowd, gaze, run, &seen);
            const Ints is_seen = seen.is_there & (seen.squared <= gaze->ranges[TERM_COHESION]);
            const Ints is_close = seen.squared < gaze->ranges[TERM_SEPARATION];
            const Ints x = TO_INTS(ONLY(is_seen, seen.x * gaze->offset_scale));
            const Ints y = TO_INTS(ONLY(is_seen, seen.y * gaze->offset_scale));
            lanes[CLOSE] -= is_close & x;
            lanes[CLOSE + 1] -= is_close & y;
            lanes[COURSE] += is_seen & seen.course_x;
            lanes[COURSE + 1] += is_seen & seen.course_y;
            lanes[OFFSET] += x;
            lanes[OFFSET + 1] += y;
            lanes[COUNTED] -= is_seen;
        }
    }
    add_lanes(lanes, sums);
}

// COUNTED is the number at the boid's very place. Courses are summed as they differ from its own,
// which takes a bit more, and so they are halved.
WIDE_VECTORS static void sum_reynolds(const Crowd *crowd, const Gaze *gaze, const SlotRun *runs,
                                      size_t count, int64_t *sums) {
    Ints lanes[SUM_COUNT] = {{0}};
    for (size_t i = 0; i < count; i++) {
        for (SlotRun run = runs[i]; run.first < run.end; run.first += LANES) {
            Glimpse seen;
            glimpse(crowd, gaze, run, &seen);
            const Floats ahead = seen.x * gaze->heading_x + seen.y * gaze->heading_y;
            const Floats facing = ahead * ONLY(INT32_MAX, ahead);
            const Ints is_beside = seen.squared < gaze->all_round;
#define COUNTS_FOR(term)                                                                           \
    (seen.is_there & (is_beside | ((seen.squared <= gaze->ranges[term]) &                          \
                                   (facing >= gaze->cosines[term] * seen.squared))))
            const Ints repels = COUNTS_FOR(TERM_SEPARATION);
            const Ints leads = COUNTS_FOR(TERM_ALIGNMENT);
            const Ints attracts = COUNTS_FOR(TERM_COHESION);
            const Floats push = ONLY(repels, gaze->push_scale / (seen.squared + gaze->softening));
            lanes[CLOSE] -= TO_INTS(seen.x * push);
            lanes[CLOSE + 1] -= TO_INTS(seen.y * push);
            lanes[COURSE] += leads & ((seen.course_x - crowd->course_x.items[gaze->slot]) / 2);
            lanes[COURSE + 1] += leads & ((seen.course_y - crowd->course_y.items[gaze->slot]) / 2);
            lanes[OFFSET] += TO_INTS(ONLY(attracts, seen.x * gaze->offset_scale));
            lanes[OFFSET + 1] += TO_INTS(ONLY(attracts, seen.y * gaze->offset_scale));
            lanes[COUNTED] -= seen.is_there & (seen.squared == 0);
        }
    }
    add_lanes(lanes, sums);
}

static Gaze gaze_of(const Sky *sky, uint32_t slot, const Instincts *instincts, double reach) {
    Gaze gaze = {.slot = slot,
                 .unit_x = (float)(sky->rules.width * 0x1p-32),
                 .unit_y = (float)(sky->rules.height * 0x1p-32),
                 .offset_scale = (float)(ONE / reach)};
    for (size_t term = 0; term < TERM_OBSTACLE; term++) {
        gaze.ranges[term] = (float)(instincts->ranges[term] * instincts->ranges[term]);
    }
    if (instincts->steering == STEERING_SIMPLE) {
        return gaze;
    }
    for (size_t term = 0; term < TERM_OBSTACLE; term++) {
        const double cosine = instincts->cosines[term];
        gaze.cosines[term] = cosine > -1 ? (float)(cosine * fabs(cosine)) : -2; // past rounding
    }
    const double all_round = RADII_SEEN_ALL_ROUND * sky->rules.body_radius;
    const double softening = maths_max(instincts->ranges[TERM_SEPARATION], all_round) / SOFTENING;
    gaze.heading_x = (float)sky->crowd.course_x.items[slot] / ONE;
    gaze.heading_y = (float)sky->crowd.course_y.items[slot] / ONE;
    gaze.all_round = (float)(all_round * all_round);
    gaze.softening = (float)(softening * softening);
    gaze.push_scale = (float)(2 * softening * ONE);
    return gaze;
}

static Vector summed(const int64_t *sums, Sum sum) {
    return (Vector){(double)sums[sum], (double)sums[sum + 1]};
}

static Urges simple_urges(const Crowd *crowd, uint32_t slot, int64_t *sums, double reach) {
    sums[COURSE] -= crowd->course_x.items[slot];
    sums[COURSE + 1] -= crowd->course_y.items[slot];
    const double share = 1 / (ONE * maths_max((double)sums[COUNTED] - 1, 1));
    return (Urges){{[TERM_SEPARATION] = sky_scaled(summed(sums, CLOSE), share * reach),
                    [TERM_ALIGNMENT] = sky_scaled(summed(sums, COURSE), share),
                    [TERM_COHESION] = sky_scaled(summed(sums, OFFSET), share * reach)}};
}

static Urges reynolds_urges(const Sky *sky, Id boid, const int64_t *sums) {
    const Vector none = {0, 0};
    Urges urges = {{[TERM_SEPARATION] = sky_unit_or(summed(sums, CLOSE), none),
                    [TERM_ALIGNMENT] = sky_unit_or(summed(sums, COURSE), none),
                    [TERM_COHESION] = sky_unit_or(summed(sums, OFFSET), none)}};
    if (sums[COUNTED] > 1) {
        // Else two boids with one place and heading would never part.
        Random random = world_random(&sky->world, boid, DRAW_BOID_URGE);
        urges.terms[TERM_SEPARATION] = sky_any_direction(&random);
    }
    return urges;
}

Urges crowd_urges(const Sky *sky, uint32_t slot, Lookout *lookout) {
    const Crowd *crowd = &sky->crowd;
    const SkyBody *boid = &sky->bodies.items[crowd->grid.item[slot]];
    const Instincts *instincts = instincts_of(boid->genotype);
    const bool is_simple = instincts->steering == STEERING_SIMPLE;
    const double reach = reach_of(sky, instincts);
    const Gaze gaze = gaze_of(sky, slot, instincts, reach);
    look_out(&crowd->grid, slot, with_margin(reach), lookout);
    int64_t sums[SUM_COUNT] = {0};
    for (size_t first = 0; first < lookout->runs.count; first += RUNS_IN_A_BATCH) {
        const size_t left = lookout->runs.count - first;
        const size_t count = left < RUNS_IN_A_BATCH ? left : RUNS_IN_A_BATCH;
        if (is_simple) {
            sum_simple(crowd, &gaze, &lookout->runs.items[first], count, sums);
        } else {
            sum_reynolds(crowd, &gaze, &lookout->runs.items[first], count, sums);
        }
    }
    return is_simple ? simple_urges(crowd, slot, sums, reach) : reynolds_urges(sky, boid->id, sums);
}
