// Our own elementary functions, since libm's differ between processors. These use only the
// operations that IEEE 754 defines exactly (sqrt, floor and fmod are among them), and are good to
// a few units in the last place.
#pragma once

#include <stdint.h>

#define PI 3.14159265358979323846

typedef struct Vector {
    double x, y;
} Vector;

Vector maths_direction(double angle); // the cosine and the sine
double maths_sin(double angle);
double maths_cos(double angle);
double maths_exp(double x);
double maths_log(double x);
double maths_atan2(double y, double x);
double maths_wrap_angle(double angle); // into -pi..pi

static inline double maths_radians(double degrees) {
    return degrees * PI / 180;
}

static inline double maths_degrees(double radians) {
    return radians * 180 / PI;
}

static inline double maths_min(double a, double b) {
    return a < b ? a : b;
}

static inline double maths_max(double a, double b) {
    return a > b ? a : b;
}

static inline int64_t least_of(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static inline int64_t most_of(int64_t a, int64_t b) {
    return a > b ? a : b;
}

// NaN gives `low`.
static inline double maths_clamp(double value, double low, double high) {
    return maths_min(maths_max(value, low), high);
}
