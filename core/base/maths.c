#include "core/base/maths.h"

#include "core/base/memory.h"

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

// Each constant is split so that a whole multiple of its head is exact.
static const double HALF_PI_HEAD = 0x1.921fb544p+0;
static const double HALF_PI_MIDDLE = 0x1.0b4611a6p-34;
static const double HALF_PI_TAIL = 0x1.3198a2e037073p-69;
static const double LN2_HEAD = 0x1.62e42feep-1;
static const double LN2_TAIL = 0x1.a39ef35793c76p-33;

// Taylor series, lowest power first, long enough for each function's reduced range.
static const double SINE[] = {
    -1.0 / 6,          1.0 / 120,          -1.0 / 5040,           1.0 / 362880,
    -1.0 / 39916800.0, 1.0 / 6227020800.0, -1.0 / 1307674368000., 1.0 / 355687428096000.};
static const double COSINE[] = {
    -1.0 / 2,         1.0 / 24,          -1.0 / 720,           1.0 / 40320,
    -1.0 / 3628800.0, 1.0 / 479001600.0, -1.0 / 87178291200.0, 1.0 / 20922789888000.};
static const double EXPONENTIAL[] = {1.0 / 2,         1.0 / 6,          1.0 / 24,
                                     1.0 / 120,       1.0 / 720,        1.0 / 5040,
                                     1.0 / 40320.,    1.0 / 362880.,    1.0 / 3628800.,
                                     1.0 / 39916800., 1.0 / 479001600., 1.0 / 6227020800.};
static const double ODD_RECIPROCALS[] = {1.0 / 3,  1.0 / 5,  1.0 / 7,  1.0 / 9,  1.0 / 11,
                                         1.0 / 13, 1.0 / 15, 1.0 / 17, 1.0 / 19, 1.0 / 21,
                                         1.0 / 23, 1.0 / 25, 1.0 / 27, 1.0 / 29};

static double polynomial(const double *coefficients, size_t count, double x) {
    double sum = 0;
    for (size_t i = count; i-- > 0;) {
        sum = sum * x + coefficients[i];
    }
    return sum;
}

static int32_t nearest_integer(double x) {
    return (int32_t)(x < 0 ? x - 0.5 : x + 0.5);
}

Vector maths_direction(double angle) {
    if (!isfinite(angle)) {
        return (Vector){(double)NAN, (double)NAN};
    }
    if (fabs(angle) > 1e6) {
        angle = fmod(angle, 2 * PI);
    }
    const int32_t quarters = nearest_integer(angle * (2 / PI));
    const double rest =
        angle - quarters * HALF_PI_HEAD - quarters * HALF_PI_MIDDLE - quarters * HALF_PI_TAIL;
    const double square = rest * rest;
    const double sine = rest + rest * square * polynomial(SINE, COUNT_OF(SINE), square);
    const double cosine = 1 + square * polynomial(COSINE, COUNT_OF(COSINE), square);
    switch ((uint32_t)quarters & 3U) {
    case 0:
        return (Vector){cosine, sine};
    case 1:
        return (Vector){-sine, cosine};
    case 2:
        return (Vector){-cosine, -sine};
    default:
        return (Vector){sine, -cosine};
    }
}

double maths_sin(double angle) {
    return maths_direction(angle).y;
}

double maths_cos(double angle) {
    return maths_direction(angle).x;
}

double maths_exp(double x) {
    if (isnan(x)) {
        return x;
    }
    x = maths_clamp(x, -800, 800);
    const int32_t doublings = nearest_integer(x / LN2_HEAD);
    const double rest = x - doublings * LN2_HEAD - doublings * LN2_TAIL;
    const double higher = rest * rest * polynomial(EXPONENTIAL, COUNT_OF(EXPONENTIAL), rest);
    return ldexp(1 + (rest + higher), doublings);
}

// x + x^3/3 + x^5/5 ... with `square` x^2, or with alternating signs if it is -x^2.
static double odd_series(double x, double square) {
    return x + x * square * polynomial(ODD_RECIPROCALS, COUNT_OF(ODD_RECIPROCALS), square);
}

double maths_log(double x) {
    if (x <= 0 || !isfinite(x)) {
        return x == 0 ? -HUGE_VAL : (x < 0 ? (double)NAN : x);
    }
    int doublings = 0;
    double fraction = frexp(x, &doublings);
    if (fraction < 0.7071) {
        fraction *= 2;
        doublings--;
    }
    const double ratio = (fraction - 1) / (fraction + 1);
    return doublings * LN2_HEAD + (doublings * LN2_TAIL + 2 * odd_series(ratio, ratio * ratio));
}

// For a slope within 0..1. Slopes above tan 15 degrees are first turned back by 30 degrees.
static double arc_tangent(double slope) {
    const double root3 = 1.7320508075688772;
    const bool turned = slope > 2 - root3;
    const double rest = turned ? (slope * root3 - 1) / (slope + root3) : slope;
    return (turned ? PI / 6 : 0) + odd_series(rest, -rest * rest);
}

double maths_atan2(double y, double x) {
    if (x == 0 && y == 0) {
        return 0;
    }
    const double across = fabs(x);
    const double up = fabs(y);
    const double acute = up > across ? PI / 2 - arc_tangent(across / up) : arc_tangent(up / across);
    return copysign(x < 0 ? PI - acute : acute, y);
}

double maths_wrap_angle(double angle) {
    const double rest = fmod(angle, 2 * PI);
    if (fabs(rest) <= PI) {
        return rest;
    }
    return rest - copysign(2 * PI, rest);
}
