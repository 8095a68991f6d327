// Colours for charts, which colour-blind people can tell apart.
#pragma once

#include "core/worlds/scene.h"

enum { CHART_SERIES_COLORS = 8 };

// They repeat after CHART_SERIES_COLORS.
Color chart_series_color(size_t index, bool dark);
// From dark purple at 0 to yellow at 1, ever lighter.
Color chart_amount_color(double share);
// `negative` at -1, `zero` at 0 and `positive` at 1.
Color chart_signed_color(double share, Color negative, Color zero, Color positive);
