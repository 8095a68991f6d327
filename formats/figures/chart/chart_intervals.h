// The intervals around a chart's lines: bands over ticks, and bars with dots over named places.
#pragma once

#include "formats/figures/chart/chart_painter.h"

enum { CHART_DOT_RADIUS = 2 }; // in line widths

typedef struct IntervalPlot {
    cairo_t *cairo;
    const Chart *chart;
    const ChartStyle *style;
    Box box;
    ChartAxis range;   // of places
    ChartAxis axes[2]; // of values: left and right
} IntervalPlot;

bool chart_has_interval(const ChartRow *row, size_t index);
void chart_paint_bands(const IntervalPlot *plot); // before the lines
void chart_paint_dots(const IntervalPlot *plot);  // after them
