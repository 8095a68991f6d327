// The arithmetic of seeing neighbours, which the plain and the tuned paths share. Sums are taken in
// integers, so that they depend neither on how neighbours are found nor on their order.
#pragma once

#include "core/worlds/boids/sky.h"

enum { RADII_SEEN_ALL_ROUND = 3 }; // under Reynolds' steering
enum { GAZE_ONE = 1 << 20 };       // no summand is much larger
// Separation grows as 1 / distance only down to about this fraction of its range.
enum { GAZE_SOFTENING = 512 };

// One boid's view. Distances are squared, and cosines are squared but keep their sign.
typedef struct Gaze {
    double reach;
    float all_round, ranges[TERM_OBSTACLE], cosines[TERM_OBSTACLE];
    float offset_scale, push_scale, softening;
} Gaze;

// Each term has its x and then its y. The boid itself is among the neighbours.
// - Simple steering counts those within vision.
// - Reynolds' counts those at the boid's very place. It sums courses as they differ from the boid's
//   own, which takes a bit more, and so they are halved.
typedef enum Sum { SUM_CLOSE = 0, SUM_COURSE = 2, SUM_OFFSET = 4, SUM_COUNTED = 6, SUMS } Sum;

static inline double gaze_reach(const BoidsRules *rules, const Instincts *instincts) {
    const double all_round = RADII_SEEN_ALL_ROUND * rules->body_radius;
    return maths_max(instincts->sight, instincts->steering == STEERING_SIMPLE ? 1e-3 : all_round);
}

// Enough more that no rounding of places or distances can bring in a boid from beyond it.
static inline double gaze_with_margin(double reach) {
    return reach * 1.0001 + 1e-4;
}

static inline Gaze gaze_of(const BoidsRules *rules, const Instincts *instincts) {
    const double reach = gaze_reach(rules, instincts);
    Gaze gaze = {.reach = reach, .offset_scale = (float)(GAZE_ONE / reach), .softening = 1};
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
    const double all_round = RADII_SEEN_ALL_ROUND * rules->body_radius;
    const double softening =
        maths_max(instincts->ranges[TERM_SEPARATION], all_round) / GAZE_SOFTENING;
    gaze.all_round = (float)(all_round * all_round);
    gaze.softening = (float)(softening * softening);
    gaze.push_scale = (float)(2 * softening * GAZE_ONE);
    return gaze;
}

// The steps of a sighting's place in a unit of length.
static inline Vector sighting_scale(const BoidsRules *rules) {
    return (Vector){0x1p32 / rules->width, 0x1p32 / rules->height};
}

// The length of one such step.
static inline float sighting_step(double side) {
    return (float)(side * 0x1p-32);
}

static inline Vector sighting_course(const SkyBody *boid) {
    const bool is_simple = instincts_of(boid->genotype)->steering == STEERING_SIMPLE;
    return is_simple ? boid->velocity : sky_heading(boid);
}

static inline Sighting sighting_of(Vector place, Vector course, Vector scale) {
    return (Sighting){(uint32_t)(int64_t)(place.x * scale.x),
                      (uint32_t)(int64_t)(place.y * scale.y),
                      (int32_t)(maths_clamp(course.x, -1, 1) * GAZE_ONE),
                      (int32_t)(maths_clamp(course.y, -1, 1) * GAZE_ONE)};
}

// The sums, which are whole numbers.
typedef struct Tally {
    Vector close, course, offset;
    double counted;
} Tally;

static inline Urges tally_simple_urges(Tally tally, Vector own_course, double reach) {
    const double share = 1 / (GAZE_ONE * maths_max(tally.counted - 1, 1));
    return (Urges){{[TERM_SEPARATION] = sky_scaled(tally.close, share * reach),
                    [TERM_ALIGNMENT] = sky_scaled(sky_along(tally.course, own_course, -1), share),
                    [TERM_COHESION] = sky_scaled(tally.offset, share * reach)}};
}

// A whole vector is 0, or at least 1 long.
static inline Vector tally_direction(Vector sum) {
    return sky_scaled(sum, 1 / maths_max(sky_length(sum), 1));
}

static inline Urges tally_reynolds_urges(Tally tally) {
    return (Urges){{[TERM_SEPARATION] = tally_direction(tally.close),
                    [TERM_ALIGNMENT] = tally_direction(tally.course),
                    [TERM_COHESION] = tally_direction(tally.offset)}};
}

static inline Urges tally_urges(const Sky *sky, const SkyBody *boid, Sighting own, Tally tally) {
    const Instincts *instincts = instincts_of(boid->genotype);
    if (instincts->steering == STEERING_SIMPLE) {
        return tally_simple_urges(tally, (Vector){own.course_x, own.course_y},
                                  gaze_reach(&sky->rules, instincts));
    }
    Urges urges = tally_reynolds_urges(tally);
    if (tally.counted > 1) {
        // Else two boids with one place and heading would never part.
        Random random = world_random(&sky->world, boid->id, DRAW_BOID_URGE);
        urges.terms[TERM_SEPARATION] = sky_any_direction(&random);
    }
    return urges;
}
