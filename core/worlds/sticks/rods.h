// A figure's shape as other things meet it: rods with round ends, one for each stick. A lone part
// is a rod of no length.
#pragma once

#include "core/worlds/sticks/mechanics.h"

typedef struct Rod {
    size_t first, second; // parts
    Vector3 start, span;
} Rod;

static inline size_t rod_count(const Figure *figure) {
    return figure->skeleton->sticks.count > 0 ? figure->skeleton->sticks.count : 1;
}

static inline Rod rod_of(const Figure *figure, size_t index) {
    Rod rod = {0};
    if (figure->skeleton->sticks.count > 0) {
        rod.first = figure->skeleton->sticks.items[index].first;
        rod.second = figure->skeleton->sticks.items[index].second;
    }
    rod.start = figure->parts[rod.first].position;
    rod.span = vector3_subtract(figure->parts[rod.second].position, rod.start);
    return rod;
}

static inline Extent rod_extent(const Rod *rod, double radius) {
    const Vector3 middle = vector3_add_scaled(rod->start, rod->span, 0.5);
    const Vector3 reach = {fabs(rod->span.x) / 2 + radius, fabs(rod->span.y) / 2 + radius,
                           fabs(rod->span.z) / 2 + radius};
    return (Extent){vector3_subtract(middle, reach), vector3_add(middle, reach)};
}

// Most pairs lie apart along y, which comes first, and as one branch that is easy to predict.
static inline bool extents_overlap(const Extent *a, const Extent *b) {
    return maths_max(a->low.y, b->low.y) <= maths_min(a->high.y, b->high.y) &&
           a->low.x <= b->high.x && b->low.x <= a->high.x && a->low.z <= b->high.z &&
           b->low.z <= a->high.z;
}

// Where the axes of two rods come nearest.
typedef struct Approach {
    double along_a, along_b; // in 0..1
    Vector3 gap;             // from a to b
} Approach;

static inline double share_within(double amount, double whole) {
    return whole > 1e-12 ? maths_clamp(amount / whole, 0, 1) : 0;
}

static inline Approach rods_approach(const Rod *a, const Rod *b) {
    const Vector3 offset = vector3_subtract(b->start, a->start);
    const double aa = vector3_dot(a->span, a->span);
    const double ab = vector3_dot(a->span, b->span);
    const double bb = vector3_dot(b->span, b->span);
    const double on_a = vector3_dot(a->span, offset);
    const double on_b = vector3_dot(b->span, offset);
    const double on_lines = share_within(on_a * bb - on_b * ab, aa * bb - ab * ab);
    const double along_b = share_within(on_lines * ab - on_b, bb);
    const double along_a = share_within(along_b * ab + on_a, aa);
    return (Approach){
        along_a, along_b,
        vector3_add_scaled(vector3_add_scaled(offset, b->span, along_b), a->span, -along_a)};
}
