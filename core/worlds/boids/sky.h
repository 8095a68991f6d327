// The state of a boids world, and the geometry of its wrapping field.
#pragma once

#include "core/worlds/boids/crowd.h"
#include "core/worlds/boids/network.h"
#include "core/worlds/boids/parameters.h"

#define SKY_TINY 1e-100 // a vector no longer than this has no direction

typedef enum BoidsPurpose { DRAW_BOID_PLACE, DRAW_BOID_URGE, DRAW_BOID_MOVED } BoidsPurpose;

// What a boid did in the last tick.
typedef enum Flight { FLIGHT_FREE, FLIGHT_AVOIDING, FLIGHT_BUMPED } Flight;

// A boid or an obstacle, but for its place.
typedef struct SkyBody {
    Vector velocity;
    Genotype *genotype; // NULL for an obstacle
    Id id;
    int64_t born;
    double radius; // of an obstacle
    Flight flight;
    bool is_pinned; // given its place by the experiment; counts only in the tick of its birth
} SkyBody;

typedef struct Sky {
    World world;
    BoidsRules rules;
    LIST(SkyBody) bodies;            // in the order of their ids
    LIST(double) x, y;               // by body
    LIST(uint32_t) boids, obstacles; // indices of bodies
    int64_t bumps;

    // Made anew in each step.
    Crowd crowd;
    LIST(Vector) forces; // by body: the pull of its flock
    Grid plain_grid, obstacle_grid;
    double largest_obstacle;
} Sky;

// Retains the body's genotype.
void sky_append(Sky *sky, SkyBody body, Vector place);
// Removes `count` bodies, whose indices rise.
void sky_remove(Sky *sky, const uint32_t *indices, size_t count);
void sky_free(Sky *sky);

static inline Vector sky_place(const Sky *sky, size_t index) {
    return (Vector){sky->x.items[index], sky->y.items[index]};
}

static inline double sky_folded(double value, double side) {
    if (value >= 0 && value < side) {
        return value;
    }
    const double rest = value - side * floor(value / side);
    return rest >= 0 && rest < side ? rest : 0;
}

static inline Vector sky_wrapped(const Sky *sky, Vector place) {
    return (Vector){sky_folded(place.x, sky->rules.width), sky_folded(place.y, sky->rules.height)};
}

// The place must lie in the field.
static inline void sky_put(Sky *sky, size_t index, Vector place) {
    sky->x.items[index] = place.x;
    sky->y.items[index] = place.y;
}

static inline double sky_shorter_way(double gap, double side) {
    return gap > side / 2 ? gap - side : (gap < -side / 2 ? gap + side : gap);
}

// The shortest way between two places in the field.
static inline Vector sky_offset(const Sky *sky, Vector from, Vector to) {
    return (Vector){sky_shorter_way(to.x - from.x, sky->rules.width),
                    sky_shorter_way(to.y - from.y, sky->rules.height)};
}

static inline double sky_dot(Vector a, Vector b) {
    return a.x * b.x + a.y * b.y;
}

static inline double sky_length(Vector vector) {
    return sqrt(sky_dot(vector, vector));
}

static inline Vector sky_scaled(Vector vector, double factor) {
    return (Vector){vector.x * factor, vector.y * factor};
}

// from + factor * way
static inline Vector sky_along(Vector from, Vector way, double factor) {
    return (Vector){from.x + factor * way.x, from.y + factor * way.y};
}

static inline Vector sky_unit_or(Vector vector, Vector otherwise) {
    const double length = sky_length(vector);
    return length > SKY_TINY ? sky_scaled(vector, 1 / length) : otherwise;
}

static inline Vector sky_heading(const SkyBody *boid) {
    return sky_unit_or(boid->velocity, (Vector){1, 0});
}

static inline Vector sky_any_direction(Random *random) {
    return maths_direction(random_between(random, -PI, PI));
}
