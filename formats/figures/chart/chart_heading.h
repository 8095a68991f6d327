// A chart's title and then its legend, flowing over as many lines as they need.
#pragma once

#include "formats/figures/chart/chart_pen.h"

// Returns its height.
double chart_paint_heading(const Pen *pen);
double chart_heading_height(const Chart *chart, const ChartStyle *style, ChartFrame frame);
