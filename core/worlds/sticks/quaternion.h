// Turns in space, as unit quaternions.
#pragma once

#include "core/base/space.h"

typedef struct Quaternion {
    double w;
    Vector3 v;
} Quaternion;

static inline Vector3 vector3_add_scaled(Vector3 a, Vector3 b, double factor) {
    return vector3_add(a, vector3_scale(b, factor));
}

// `b` first, then `a`.
static inline Quaternion quaternion_product(Quaternion a, Quaternion b) {
    const Vector3 mixed = vector3_add_scaled(vector3_scale(b.v, a.w), a.v, b.w);
    return (Quaternion){a.w * b.w - vector3_dot(a.v, b.v),
                        vector3_add(mixed, vector3_cross(a.v, b.v))};
}

static inline Quaternion quaternion_inverse(Quaternion q) {
    return (Quaternion){q.w, vector3_scale(q.v, -1)};
}

static inline double quaternion_square(Quaternion q) {
    return q.w * q.w + vector3_dot(q.v, q.v);
}

static inline Vector3 quaternion_apply(Quaternion q, Vector3 point) {
    const Vector3 swept = vector3_cross(vector3_add(q.v, q.v), point);
    return vector3_add(vector3_add_scaled(point, swept, q.w), vector3_cross(q.v, swept));
}

// About a unit axis, by the angle whose quarter has this tangent. That needs no sine or root.
static inline Quaternion quaternion_about(Vector3 axis, double quarter_tangent) {
    const double scale = 2 / (1 + quarter_tangent * quarter_tangent);
    return (Quaternion){scale - 1, vector3_scale(axis, quarter_tangent * scale)};
}

// Turned further by a small rotation vector. One step of Newton's method restores the length.
static inline Quaternion quaternion_advanced(Quaternion q, Vector3 turn) {
    const Quaternion next = quaternion_product((Quaternion){1, vector3_scale(turn, 0.5)}, q);
    const double scale = 1.5 - 0.5 * quaternion_square(next);
    return (Quaternion){next.w * scale, vector3_scale(next.v, scale)};
}
