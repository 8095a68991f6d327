#include "viewer/live/slider_range.h"

#include <math.h>

enum { HEADROOM = 4, WIDEST_WHOLE = 5, REACH_FROM_ZERO = 10 };

// 1, 2 or 5 times a power of ten.
static double round_up(double value) {
    const double power = pow(10, floor(log10(value)));
    return power * (value <= power ? 1 : value <= 2 * power ? 2 : value <= 5 * power ? 5 : 10);
}

UiRange slider_range(const Field *field, double start, double present) {
    const double usual = fmax(fabs(field->initial), fabs(start));
    double reach = fmax(usual > 0 ? round_up(HEADROOM * usual) : REACH_FROM_ZERO,
                        field->type == FIELD_INTEGER ? REACH_FROM_ZERO : 0);
    reach = fabs(present) > reach ? round_up(fabs(present)) : reach;
    UiRange range = {-reach, reach, field->type == FIELD_INTEGER ? 1 : 0};
    if (field_has_range(field)) {
        range.low = field->low >= -WIDEST_WHOLE * reach ? field->low : range.low;
        range.high = field->high <= WIDEST_WHOLE * reach ? field->high : range.high;
    }
    return range;
}
