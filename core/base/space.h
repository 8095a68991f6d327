// Points and turns in three dimensions, with z up.
#pragma once

#include <math.h>

typedef struct Vector3 {
    double x, y, z;
} Vector3;

// Where a turn takes the three axes.
typedef struct Axes {
    Vector3 x, y, z;
} Axes;

#define AXES_UNTURNED ((Axes){{1, 0, 0}, {0, 1, 0}, {0, 0, 1}})

static inline Vector3 vector3_add(Vector3 a, Vector3 b) {
    return (Vector3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline Vector3 vector3_subtract(Vector3 a, Vector3 b) {
    return (Vector3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline Vector3 vector3_scale(Vector3 a, double factor) {
    return (Vector3){a.x * factor, a.y * factor, a.z * factor};
}

static inline double vector3_dot(Vector3 a, Vector3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Vector3 vector3_cross(Vector3 a, Vector3 b) {
    return (Vector3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline double vector3_length(Vector3 a) {
    return sqrt(vector3_dot(a, a));
}

static inline Vector3 axes_apply(const Axes *axes, Vector3 local) {
    return vector3_add(
        vector3_add(vector3_scale(axes->x, local.x), vector3_scale(axes->y, local.y)),
        vector3_scale(axes->z, local.z));
}
