// Means of independent replicates, and how far they can be trusted. All intervals are of 95%.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#define CONFIDENCE_LEVEL 0.95

// What cannot be known is NaN: the mean of nothing, and all but the mean of a single value.
typedef struct Estimate {
    size_t count; // of the values that were numbers
    double mean;
    double deviation; // of one value, with count - 1 degrees of freedom
    double low, high; // Student's t interval; both are the mean if all values are equal
    double p;         // two-sided, against a mean of 0; by the sign test if all values are equal
} Estimate;

// a - b, or 0 if only rounding sets them apart.
double real_difference(double a, double b);
// Leaves out the values that are not finite. Those that only rounding sets apart count as equal.
Estimate estimate_mean(const double *values, size_t count);
// Of changed[i] - original[i], over the pairs of which both are finite.
Estimate estimate_paired(const double *original, const double *changed, size_t count);

// The exact two-sided chance of so uneven a split between equals.
double sign_test(size_t wins, size_t losses);
// Holm's correction for asking many questions at once, in place. NaNs stay, and do not count.
void holm_adjust(double *p, size_t count);

// The distance from 0 that Student's t exceeds with the chance `tails`.
double student_critical(double tails, size_t freedom);
