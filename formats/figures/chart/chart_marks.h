// The values of a chart as lines, areas and cells, without its axes and text.
#pragma once

#include "formats/figures/chart/chart_painter.h"

// The scale of the lines on one side, for a range of places.
ChartAxis chart_line_axis(const Chart *chart, bool right, ChartAxis range);
// The values at the two ends of a heat map's colours.
ChartAxis chart_heat_axis(const Chart *chart);
Color chart_heat_color(const Chart *chart, const ChartStyle *style, ChartAxis axis, double value);
// The dashes of a row's line, or the hatching of its area, as page_key.h numbers them.
size_t chart_row_pattern(const Chart *chart, size_t row, const ChartStyle *style);
// Sets the width, colour and dashes of a row's line.
void chart_use_line(cairo_t *cairo, const Chart *chart, size_t row, const ChartStyle *style);
// Where a row has its value at a place. The dots of several rows stand side by side.
double chart_mark_x(const Chart *chart, const ChartStyle *style, Box plot, ChartAxis range,
                    size_t row, size_t index);
void chart_paint_marks(cairo_t *cairo, const Chart *chart, const ChartStyle *style, Box plot,
                       ChartAxis range);
