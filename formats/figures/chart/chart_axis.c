#include "formats/figures/chart/chart_axis.h"

#include "core/base/maths.h"

#include <math.h>

ChartAxis chart_axis_around(const double *values, size_t count) {
    ChartAxis axis = {HUGE_VAL, -HUGE_VAL};
    for (size_t i = 0; i < count; i++) {
        if (isfinite(values[i])) {
            axis = (ChartAxis){maths_min(axis.low, values[i]), maths_max(axis.high, values[i])};
        }
    }
    if (axis.low > axis.high) {
        return (ChartAxis){-1, 1};
    }
    if (axis.high - axis.low <= 1e-9 * fabs(axis.high)) {
        const double room = maths_max(1, fabs(axis.high) / 10);
        return (ChartAxis){axis.low - room, axis.high + room};
    }
    return axis;
}

double chart_axis_share(ChartAxis axis, double value) {
    return (value - axis.low) / (axis.high - axis.low);
}

double chart_axis_value(ChartAxis axis, double share) {
    return axis.low * (1 - share) + axis.high * share;
}

ChartTicks chart_ticks(ChartAxis axis, double most_gaps, double least_step) {
    const double least = maths_max((axis.high - axis.low) / maths_max(most_gaps, 1), least_step);
    if (!isfinite(least) || least < 1e-300) {
        return (ChartTicks){0};
    }
    const double power = pow(10, floor(log10(least)));
    const double ratio = least / power - 1e-9;
    const double step = power * (ratio <= 1 ? 1 : ratio <= 2 ? 2 : ratio <= 5 ? 5 : 10);
    const double first = ceil(axis.low / step - 1e-9);
    return (ChartTicks){step, first, (size_t)(floor(axis.high / step + 1e-9) - first + 1)};
}

double chart_tick_value(ChartTicks ticks, size_t index) {
    return (ticks.first_multiple + (double)index) * ticks.step;
}

NumberText chart_tick_label(ChartTicks ticks, size_t index) {
    return number_rounded(chart_tick_value(ticks, index), 12);
}

NumberText chart_tick_label_grouped(ChartTicks ticks, size_t index) {
    const double value = chart_tick_value(ticks, index);
    return ticks.step >= 1 && fabs(value) < 1e15 ? number_grouped(llround(value))
                                                 : chart_tick_label(ticks, index);
}
