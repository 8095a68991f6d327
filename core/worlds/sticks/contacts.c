// Contacts between figures. They change only velocities, by equal and opposite impulses.
#include "core/worlds/sticks/rods.h"

// Overlapping rods part at this share of their overlap a tick, up to a speed that throws nothing.
#define PARTING_RATE (0.2 * SUBSTEP)
#define FASTEST_PARTING (0.01 * SUBSTEP)
// Rods that overlap by this share of their thickness have the whole figures' mass behind them.
#define DEEP_OVERLAP 0.25

// A point on a rod of a figure.
typedef struct Side {
    Figure *figure;
    size_t parts[2];
    double shares[2];
} Side;

static Side side_of(Figure *figure, const Rod *rod, double along) {
    return (Side){figure, {rod->first, rod->second}, {1 - along, along}};
}

static size_t nearest_part(const Side *side) {
    return side->parts[side->shares[1] > side->shares[0] ? 1 : 0];
}

static const Knot *knot_of(const Side *side, size_t end) {
    return &side->figure->skeleton->knots.items[side->parts[end]];
}

static Vector3 side_velocity(const Side *side) {
    const PartMotion *parts = side->figure->parts;
    return vector3_add_scaled(vector3_scale(parts[side->parts[0]].velocity, side->shares[0]),
                              parts[side->parts[1]].velocity, side->shares[1]);
}

static double side_mobility(const Side *side) {
    return side->shares[0] * side->shares[0] * knot_of(side, 0)->inverse_mass +
           side->shares[1] * side->shares[1] * knot_of(side, 1)->inverse_mass;
}

static double side_friction(const Side *side) {
    return side->shares[0] * knot_of(side, 0)->friction +
           side->shares[1] * knot_of(side, 1)->friction;
}

static void push_side(const Side *side, Vector3 impulse, double pressure) {
    for (size_t end = 0; end < 2; end++) {
        PartMotion *part = &side->figure->parts[side->parts[end]];
        part->velocity = vector3_add_scaled(part->velocity, impulse,
                                            side->shares[end] * knot_of(side, end)->inverse_mass);
        part->pressure += side->shares[end] * pressure;
    }
}

static Vector3 mean_velocity(const Figure *figure) {
    Vector3 momentum = {0, 0, 0};
    for (size_t i = 0; i < figure->skeleton->knots.count; i++) {
        momentum = vector3_add_scaled(momentum, figure->parts[i].velocity,
                                      figure->skeleton->knots.items[i].mass);
    }
    return vector3_scale(momentum, 1 / figure->skeleton->mass);
}

static void push_figure(Figure *figure, Vector3 impulse) {
    for (size_t i = 0; i < figure->skeleton->knots.count; i++) {
        figure->parts[i].velocity =
            vector3_add_scaled(figure->parts[i].velocity, impulse, 1 / figure->skeleton->mass);
    }
}

// One impulse a tick on a light rod would not stop a heavy figure before it had passed through.
static void stop_closing(Figure *a, Figure *b, Vector3 normal) {
    const double closing =
        vector3_dot(vector3_subtract(mean_velocity(a), mean_velocity(b)), normal);
    if (closing > 0) {
        const double impulse = closing / (1 / a->skeleton->mass + 1 / b->skeleton->mass);
        push_figure(a, vector3_scale(normal, -impulse));
        push_figure(b, vector3_scale(normal, impulse));
    }
}

// `normal` points from a to b.
static void push_apart(const Side *a, const Side *b, Vector3 normal, double overlap) {
    const Vector3 relative = vector3_subtract(side_velocity(b), side_velocity(a));
    const double parting = vector3_dot(relative, normal);
    const double push = maths_min(overlap * PARTING_RATE, FASTEST_PARTING) - parting;
    if (push <= 0) {
        return;
    }
    const Vector3 slip = vector3_add_scaled(relative, normal, -parting);
    const double speed = vector3_length(slip);
    const double grip = maths_min(side_friction(a), side_friction(b)) * push;
    const Vector3 change =
        vector3_add_scaled(vector3_scale(normal, push), slip, speed > grip ? -grip / speed : -1);
    const double mass = 1 / (side_mobility(a) + side_mobility(b));
    push_side(a, vector3_scale(change, -mass), push * mass * SUBSTEP);
    push_side(b, vector3_scale(change, mass), push * mass * SUBSTEP);
}

typedef struct Pair {
    Figure *a, *b;
    size_t a_index, b_index;
    Vector3 deepest_normal;
    double deepest;
} Pair;

static void collide_rods(Pair *pair, const Rod *rod_a, const Rod *rod_b, Touches *touches) {
    const Approach approach = rods_approach(rod_a, rod_b);
    const double reach = pair->a->skeleton->radius + pair->b->skeleton->radius;
    if (vector3_dot(approach.gap, approach.gap) >= reach * reach) {
        return;
    }
    const double distance = vector3_length(approach.gap);
    const Vector3 normal =
        distance > 1e-9 ? vector3_scale(approach.gap, 1 / distance) : (Vector3){0, 0, 1};
    const Side a = side_of(pair->a, rod_a, approach.along_a);
    const Side b = side_of(pair->b, rod_b, approach.along_b);
    push_apart(&a, &b, normal, reach - distance);
    if (1 - distance / reach > pair->deepest) {
        pair->deepest = 1 - distance / reach;
        pair->deepest_normal = normal;
    }
    LIST_PUSH(touches, (Touch){pair->a_index, nearest_part(&a), pair->b_index});
    LIST_PUSH(touches, (Touch){pair->b_index, nearest_part(&b), pair->a_index});
}

static void collide_pair(Pair pair, Touches *touches) {
    for (size_t i = 0; i < rod_count(pair.a); i++) {
        const Rod rod_a = rod_of(pair.a, i);
        const Extent extent_a = rod_extent(&rod_a, pair.a->skeleton->radius);
        if (!extents_overlap(&extent_a, &pair.b->extent)) {
            continue;
        }
        for (size_t j = 0; j < rod_count(pair.b); j++) {
            const Rod rod_b = rod_of(pair.b, j);
            const Extent extent_b = rod_extent(&rod_b, pair.b->skeleton->radius);
            if (extents_overlap(&extent_a, &extent_b)) {
                collide_rods(&pair, &rod_a, &rod_b, touches);
            }
        }
    }
    if (pair.deepest > DEEP_OVERLAP) {
        stop_closing(pair.a, pair.b, pair.deepest_normal);
    }
}

static int compare_sizes(size_t a, size_t b) {
    return (a > b) - (a < b);
}

static int compare_touches(const void *left, const void *right) {
    const Touch *a = left;
    const Touch *b = right;
    if (a->figure != b->figure) {
        return compare_sizes(a->figure, b->figure);
    }
    return a->part != b->part ? compare_sizes(a->part, b->part) : compare_sizes(a->other, b->other);
}

static void drop_repeats(Touches *touches) {
    if (touches->count == 0) {
        return;
    }
    qsort(touches->items, touches->count, sizeof(Touch), compare_touches);
    size_t kept = 1;
    for (size_t i = 1; i < touches->count; i++) {
        if (compare_touches(&touches->items[kept - 1], &touches->items[i]) != 0) {
            touches->items[kept++] = touches->items[i];
        }
    }
    touches->count = kept;
}

void figures_collide(Figure *const *figures, const Lineup *lineup, Touches *touches) {
    touches->count = 0;
    const Placed *placed = lineup->placed.items;
    const size_t count = lineup->placed.count;
    for (size_t i = 0; i < count; i++) {
        const Extent *extent = &placed[i].extent;
        for (size_t j = i + 1; j < count && placed[j].extent.low.x <= extent->high.x; j++) {
            if (extents_overlap(extent, &placed[j].extent)) {
                const size_t a = placed[i].index;
                const size_t b = placed[j].index;
                collide_pair((Pair){.a = figures[a], .b = figures[b], .a_index = a, .b_index = b},
                             touches);
            }
        }
    }
    drop_repeats(touches);
}
