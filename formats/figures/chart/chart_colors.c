#include "formats/figures/chart/chart_colors.h"

#include <math.h>

// After Okabe and Ito, with their yellow darkened on white and their blue lightened on black.
Color chart_series_color(size_t index, bool dark) {
    static const uint32_t COLORS[2][CHART_SERIES_COLORS] = {
        {0x0072B2, 0xD55E00, 0x009E73, 0xCC79A7, 0xE69F00, 0x56B4E9, 0x8F8500, 0x404040},
        {0x56B4E9, 0xF0803C, 0x2CC79B, 0xCC79A7, 0xF0E442, 0x6F86E8, 0xE69F00, 0xD0D0D0},
    };
    return color_from_hex(COLORS[dark][index % CHART_SERIES_COLORS]);
}

// Five stops of the viridis scale.
Color chart_amount_color(double share) {
    static const uint32_t STOPS[] = {0x440154, 0x3B528B, 0x21918C, 0x5EC962, 0xFDE725};
    const double place = maths_clamp(share, 0, 1) * 4;
    const size_t below = (size_t)maths_min(place, 3);
    return color_mix(color_from_hex(STOPS[below]), color_from_hex(STOPS[below + 1]),
                     place - (double)below);
}

Color chart_signed_color(double share, Color negative, Color zero, Color positive) {
    return color_mix(zero, share < 0 ? negative : positive, maths_clamp(fabs(share), 0, 1));
}
