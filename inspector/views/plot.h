// Axes and lines in the window.
#pragma once

#include "formats/figures/chart/chart_axis.h"
#include "ui/ui.h"

typedef struct Plot {
    Rect area; // within the axes
    ChartAxis x, y;
} Plot;

// Draws a grid, ticks and titles inside `rect`.
Plot plot_frame(Ui *ui, Rect rect, ChartAxis x, const char *x_title, ChartAxis y,
                const char *y_title);
// Ticks and grid lines for the x axis alone, labelled under the area.
void plot_x_ticks(Ui *ui, Plot plot, double least_step);
Vector plot_point(Plot plot, double x, double y);
// The values at a point of the window, held within the axes.
Vector plot_values_at(Plot plot, Vector point);
// A line through values that are evenly spaced from x = `first` to `last`. It skips what is not
// finite.
void plot_line(Ui *ui, Plot plot, double first, double last, const double *values, size_t count,
               Color color);
// A dot that shows on any ground.
void plot_dot(Ui *ui, Vector point, Color color);
