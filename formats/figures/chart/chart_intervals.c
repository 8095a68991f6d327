#include "formats/figures/chart/chart_intervals.h"

#include "formats/figures/chart/chart_marks.h"
#include "formats/figures/scene/scene_painter.h"

#include <math.h>

static const double BAND_TINT = 0.16, EDGE_TINT = 0.4;
static const double CAP_REACH = 1.8; // in line widths

bool chart_has_interval(const ChartRow *row, size_t index) {
    return row->lows != NULL && isfinite(row->lows[index]) && isfinite(row->highs[index]);
}

static Vector point_of(const IntervalPlot *plot, size_t row, size_t index, double value) {
    const ChartAxis axis = plot->axes[plot->chart->rows.items[row].on_right];
    return (Vector){chart_mark_x(plot->chart, plot->style, plot->box, plot->range, row, index),
                    chart_axis_value((ChartAxis){plot->box.bottom, plot->box.top},
                                     chart_axis_share(axis, value))};
}

static void trace_band(const IntervalPlot *plot, size_t row) {
    const ChartRow *line = &plot->chart->rows.items[row];
    for (size_t first = 0; first < plot->chart->count; first++) {
        size_t end = first;
        cairo_new_sub_path(plot->cairo);
        for (; end < plot->chart->count && chart_has_interval(line, end); end++) {
            const Vector at = point_of(plot, row, end, line->highs[end]);
            cairo_line_to(plot->cairo, at.x, at.y);
        }
        for (size_t i = end; i-- > first;) {
            const Vector at = point_of(plot, row, i, line->lows[i]);
            cairo_line_to(plot->cairo, at.x, at.y);
        }
        first = end;
    }
}

static void use_tint(const IntervalPlot *plot, size_t row, double tint) {
    scene_set_color(plot->cairo, color_mix(plot->style->paper,
                                           chart_row_color(plot->chart, row, plot->style), tint));
}

// EPS has no transparency. So bands are opaque, and their edges show where one lies under another.
void chart_paint_bands(const IntervalPlot *plot) {
    const Chart *chart = plot->chart;
    for (size_t row = chart->rows.count; row-- > 0;) {
        if (chart->rows.items[row].lows != NULL) {
            trace_band(plot, row);
            use_tint(plot, row, BAND_TINT);
            cairo_fill(plot->cairo);
        }
    }
    for (size_t row = chart->rows.count; row-- > 0;) {
        if (chart->rows.items[row].lows != NULL) {
            trace_band(plot, row);
            use_tint(plot, row, EDGE_TINT);
            cairo_set_line_width(plot->cairo, plot->style->axis_width);
            cairo_stroke(plot->cairo);
        }
    }
}

static void paint_bar(const IntervalPlot *plot, size_t row, size_t index) {
    const ChartRow *line = &plot->chart->rows.items[row];
    const double reach = CAP_REACH * plot->style->line_width;
    const Vector ends[] = {point_of(plot, row, index, line->lows[index]),
                           point_of(plot, row, index, line->highs[index])};
    cairo_move_to(plot->cairo, ends[0].x, ends[0].y);
    cairo_line_to(plot->cairo, ends[1].x, ends[1].y);
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        cairo_move_to(plot->cairo, ends[i].x - reach, ends[i].y);
        cairo_rel_line_to(plot->cairo, 2 * reach, 0);
    }
    cairo_stroke(plot->cairo);
}

void chart_paint_dots(const IntervalPlot *plot) {
    const Chart *chart = plot->chart;
    cairo_set_dash(plot->cairo, NULL, 0, 0);
    cairo_set_line_width(plot->cairo, plot->style->axis_width);
    for (size_t row = chart->rows.count; row-- > 0;) {
        const ChartRow *line = &chart->rows.items[row];
        scene_set_color(plot->cairo, chart_row_color(chart, row, plot->style));
        for (size_t i = 0; i < chart->count; i++) {
            if (chart_has_interval(line, i)) {
                paint_bar(plot, row, i);
            }
            if (isfinite(line->values[i])) {
                const Vector at = point_of(plot, row, i, line->values[i]);
                cairo_arc(plot->cairo, at.x, at.y, CHART_DOT_RADIUS * plot->style->line_width, 0,
                          2 * M_PI);
                cairo_fill(plot->cairo);
            }
        }
    }
}
