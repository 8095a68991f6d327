// The scale of a chart's axis, and round numbers to mark on it.
#pragma once

#include "core/base/numbers.h"

typedef struct ChartAxis {
    double low, high;
} ChartAxis;

// Just holds the finite values. Values that are all the same, or none, get some room around them.
ChartAxis chart_axis_around(const double *values, size_t count);
// From 0 at `low` to 1 at `high`, and back.
double chart_axis_share(ChartAxis axis, double value);
double chart_axis_value(ChartAxis axis, double share);

// Multiples of a step that is 1, 2 or 5 times a power of ten.
typedef struct ChartTicks {
    double step, first_multiple;
    size_t count;
} ChartTicks;

// Within the axis, with at most `most_gaps` steps along it, of at least `least_step`.
ChartTicks chart_ticks(ChartAxis axis, double most_gaps, double least_step);
double chart_tick_value(ChartTicks ticks, size_t index);
NumberText chart_tick_label(ChartTicks ticks, size_t index);
NumberText chart_tick_label_grouped(ChartTicks ticks, size_t index); // 12,000
