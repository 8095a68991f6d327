#include "core/base/statistics.h"

#include "core/base/maths.h"
#include "core/base/memory.h"

#include <math.h>

static const double HALF_PI = 1.5707963267948966;
// Of a value's size: a few thousand units in its last place, since a run's sums gather errors.
static const double ROUNDING = 1e-12;

// With whole degrees of freedom the distribution is a finite series in the angle atan(t / sqrt n).
static double student_tails(double t, size_t freedom) {
    if (freedom == 0 || isnan(t)) {
        return (double)NAN;
    }
    const double slope = fmin(fabs(t), 1e150) / sqrt((double)freedom);
    const double cosine_squared = 1 / (1 + slope * slope);
    const double sine = slope * sqrt(cosine_squared);
    const bool odd = freedom % 2 == 1;
    double term = odd ? sqrt(cosine_squared) : 1;
    double sum = 0;
    for (size_t power = freedom % 2; power + 2 <= freedom; power += 2) {
        sum += term;
        term *= cosine_squared * (double)(power + 1) / (double)(power + 2);
    }
    const double within = odd ? (maths_atan2(slope, 1) + sine * sum) / HALF_PI : sine * sum;
    return fmax(0, 1 - within);
}

double student_critical(double tails, size_t freedom) {
    if (freedom == 0) {
        return (double)NAN;
    }
    double low = 0, high = 2;
    while (high < 1e15 && student_tails(high, freedom) > tails) {
        low = high;
        high *= 2;
    }
    for (int halving = 0; halving < 50; halving++) {
        const double middle = (low + high) / 2;
        *(student_tails(middle, freedom) > tails ? &low : &high) = middle;
    }
    return high;
}

static double rounding_of(double a, double b) {
    return ROUNDING * fmax(fabs(a), fabs(b));
}

double real_difference(double a, double b) {
    return isfinite(a - b) && fabs(a - b) <= rounding_of(a, b) ? 0 : a - b;
}

// The numbers that all values so far could be, but for their rounding. None if low > high.
typedef struct Overlap {
    double low, high;
} Overlap;

static void narrow(Overlap *overlap, double value, double rounding) {
    if (isfinite(value)) {
        overlap->low = fmax(overlap->low, value - rounding);
        overlap->high = fmin(overlap->high, value + rounding);
    }
}

static Estimate estimate_within(Overlap overlap, const double *values, size_t count) {
    const double unknown = (double)NAN;
    Estimate estimate = {0, unknown, unknown, unknown, unknown, unknown};
    // Welford's updates leave no rounding error where all values are equal.
    double mean = 0, squares = 0;
    for (size_t i = 0; i < count; i++) {
        if (isfinite(values[i])) {
            const double step = values[i] - mean;
            mean += step / (double)++estimate.count;
            squares += step * (values[i] - mean);
            estimate.mean = mean;
        }
    }
    if (estimate.count < 2) {
        return estimate;
    }
    const size_t freedom = estimate.count - 1;
    estimate.deviation = overlap.low > overlap.high ? sqrt(squares / (double)freedom) : 0;
    const double error = estimate.deviation / sqrt((double)estimate.count);
    const double reach = error * student_critical(1 - CONFIDENCE_LEVEL, freedom);
    estimate.low = mean - reach;
    estimate.high = mean + reach;
    // Student's test is certain of any value that repeats, if only twice; the sign test is not.
    estimate.p = error > 0   ? student_tails(mean / error, freedom)
                 : mean == 0 ? 1
                             : sign_test(estimate.count, 0);
    return estimate;
}

Estimate estimate_mean(const double *values, size_t count) {
    Overlap overlap = {-HUGE_VAL, HUGE_VAL};
    for (size_t i = 0; i < count; i++) {
        narrow(&overlap, values[i], rounding_of(values[i], 0));
    }
    return estimate_within(overlap, values, count);
}

Estimate estimate_paired(const double *original, const double *changed, size_t count) {
    double *differences = NEW_ARRAY(double, count);
    Overlap overlap = {-HUGE_VAL, HUGE_VAL};
    for (size_t i = 0; i < count; i++) {
        differences[i] = real_difference(changed[i], original[i]);
        // A tie is exact, or the sign test would count it for the side of the others.
        narrow(&overlap, differences[i],
               differences[i] == 0 ? 0 : rounding_of(changed[i], original[i]));
    }
    const Estimate estimate = estimate_within(overlap, differences, count);
    free(differences);
    return estimate;
}

double sign_test(size_t wins, size_t losses) {
    const size_t trials = wins + losses, fewer = wins < losses ? wins : losses;
    // Terms are relative to the middle one, so that none overflows.
    double term = 1, tail = 0, all = 0;
    for (size_t k = trials / 2 + 1; k-- > 0;) {
        const double both_sides = 2 * k == trials ? term : 2 * term;
        all += both_sides;
        tail += k <= fewer ? both_sides : 0;
        term *= (double)k / (double)(trials - k + 1);
    }
    return tail / all;
}

typedef struct Ranked {
    double p;
    size_t index;
} Ranked;

static int by_p(const void *left, const void *right) {
    const Ranked *a = left, *b = right;
    return (a->p > b->p) - (a->p < b->p);
}

void holm_adjust(double *p, size_t count) {
    Ranked *ranked = NEW_ARRAY(Ranked, count);
    size_t known = 0;
    for (size_t i = 0; i < count; i++) {
        if (!isnan(p[i])) {
            ranked[known++] = (Ranked){p[i], i};
        }
    }
    qsort(ranked, known, sizeof *ranked, by_p);
    double least = 0;
    for (size_t i = 0; i < known; i++) {
        least = fmax(least, fmin(1, ranked[i].p * (double)(known - i)));
        p[ranked[i].index] = least;
    }
    free(ranked);
}
