// Paints a chart with cairo, for windows and files alike.
#pragma once

#include "formats/figures/chart/chart.h"
#include "formats/figures/chart/chart_colors.h"

#include <cairo.h>

// Sizes are in the units of the cairo context.
typedef struct ChartStyle {
    const char *font;
    double text_size;
    double line_width, axis_width;
    double grain; // the width below which detail is merged: about a pixel
    bool dark;
    bool greyscale; // rows differ by lightness, dashes and hatching
    Color paper, ink, muted, grid;
    Color positive, negative;
} ChartStyle;

ChartStyle chart_style(double text_size, bool dark);

// Where a chart goes, and how much of it shows.
typedef struct ChartFrame {
    Box area;
    ChartAxis range; // of places
    // Beside the plot. Charts that stand over each other share the widest, so that ticks line up.
    double left_margin, right_margin;
    double reserved; // at the right of the heading, for a window's buttons
} ChartFrame;

// Widens the frame's margins to what this chart needs.
void chart_fit_margins(const Chart *chart, const ChartStyle *style, ChartFrame *frame);
// The least at which all is legible.
double chart_least_height(const Chart *chart, const ChartStyle *style, ChartFrame frame);
// The part of the area that holds the values.
Box chart_plot_box(const Chart *chart, const ChartStyle *style, ChartFrame frame);
Color chart_row_color(const Chart *chart, size_t row, const ChartStyle *style);
// Fills the area. The context's state is left as it was.
void chart_paint(cairo_t *cairo, const Chart *chart, const ChartStyle *style, ChartFrame frame);
// Paints only the axis of places, over whatever is at the foot of the area.
void chart_paint_foot(cairo_t *cairo, const Chart *chart, const ChartStyle *style,
                      ChartFrame frame);
