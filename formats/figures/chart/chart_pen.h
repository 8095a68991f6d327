// What the painters of a chart's heading and axes write and fill with.
#pragma once

#include "formats/figures/chart/chart_painter.h"

// In the size of the text.
static const double EDGE = 0.7;
static const double LINE = 1.5;
static const double GAP = 0.45;

typedef struct Pen {
    cairo_t *cairo;
    const Chart *chart;
    const ChartStyle *style;
    ChartFrame frame;
    double em;
} Pen;

Pen pen_new(cairo_t *cairo, const Chart *chart, const ChartStyle *style, ChartFrame frame);
// It draws nowhere. Destroy its context.
Pen pen_for_measuring(const Chart *chart, const ChartStyle *style, ChartFrame frame);

double pen_width(const Pen *pen, const char *text);
// `at.y` is the middle, and `align` the share of the text that lies left of `at.x`. Returns its
// width.
double pen_write(const Pen *pen, Vector at, double align, const char *text, Color color);
// The same, but a text wider than `room` loses its middle.
double pen_write_within(const Pen *pen, Vector at, double align, const char *text, Color color,
                        double room);
void pen_fill(const Pen *pen, Box box, Color color);
