#include "formats/figures/chart/chart_marks.h"

#include "formats/figures/chart/chart_intervals.h"
#include "formats/figures/scene/page_key.h"
#include "formats/figures/scene/scene_painter_blend.h"

#include <math.h>

typedef struct Plot {
    cairo_t *cairo;
    const Chart *chart;
    const ChartStyle *style;
    Box box;
    ChartAxis range;
    size_t first, end; // the places in the range, and one more on each side
} Plot;

static Plot plot_of(const Chart *chart, ChartAxis range) {
    Plot plot = {.chart = chart, .range = range, .first = chart_index_from(chart, range.low)};
    plot.first -=
        plot.first > 0 && (plot.first == chart->count || chart->places[plot.first] > range.low);
    plot.end = chart_index_from(chart, range.high);
    plot.end += plot.end < chart->count;
    return plot;
}

static double x_of(const Plot *plot, size_t index) {
    return chart_axis_value((ChartAxis){plot->box.left, plot->box.right},
                            chart_axis_share(plot->range, plot->chart->places[index]));
}

static double y_of(const Plot *plot, double share) {
    return chart_axis_value((ChartAxis){plot->box.bottom, plot->box.top}, share);
}

// The end of the places that fall within one grain from this one.
static size_t grain_end(const Plot *plot, size_t index) {
    const double limit = plot->chart->places[index] + plot->style->grain *
                                                          (plot->range.high - plot->range.low) /
                                                          (plot->box.right - plot->box.left);
    do {
        index++;
    } while (index < plot->end && plot->chart->places[index] < limit);
    return index;
}

ChartAxis chart_line_axis(const Chart *chart, bool right, ChartAxis range) {
    const Plot plot = plot_of(chart, range);
    double low = HUGE_VAL;
    double high = -HUGE_VAL;
    for (size_t row = 0; row < chart->rows.count; row++) {
        const ChartRow *line = &chart->rows.items[row];
        for (size_t i = plot.first; line->on_right == right && i < plot.end; i++) {
            if (isfinite(line->values[i])) {
                low = maths_min(low, line->values[i]);
                high = maths_max(high, line->values[i]);
            }
            if (chart_has_interval(line, i)) {
                low = maths_min(low, line->lows[i]);
                high = maths_max(high, line->highs[i]);
            }
        }
    }
    if (low > high || (low == 0 && high == 0)) {
        return (ChartAxis){0, 1};
    }
    const ChartAxis axis = chart_axis_around((const double[]){low, high}, 2);
    const double room = (axis.high - axis.low) / 20;
    // Zero is shown where that costs at most a third of the height.
    const bool from_zero = low >= 0 && axis.low < axis.high / 3;
    const double foot = chart->across != NULL && low < room ? -room : 0; // dots clear the axis
    return (ChartAxis){from_zero ? foot : axis.low - room, axis.high + room};
}

ChartAxis chart_heat_axis(const Chart *chart) {
    if (chart->kind == CHART_SHARE_HEAT) {
        return (ChartAxis){0, 1};
    }
    double size = 0;
    for (size_t row = 0; row < chart->rows.count; row++) {
        for (size_t i = 0; i < chart->count; i++) {
            size = fmax(size, fabs(chart->rows.items[row].values[i]));
        }
    }
    return size > 0 ? (ChartAxis){-size, size} : (ChartAxis){-1, 1};
}

// Never white, which stands for no value.
static Color grey_of(double darkness) {
    return color_mix(color_from_hex(0xEBEBEB), color_from_hex(0x141414),
                     maths_clamp(darkness, 0, 1));
}

Color chart_heat_color(const Chart *chart, const ChartStyle *style, ChartAxis axis, double value) {
    if (style->greyscale) {
        return grey_of(chart_axis_share(axis, value));
    }
    return chart->kind == CHART_SHARE_HEAT ? chart_amount_color(value)
                                           : chart_signed_color(value / axis.high, style->negative,
                                                                style->grid, style->positive);
}

static Color row_grey(const Chart *chart, size_t row) {
    static const double AREAS[] = {0.85, 0.1, 0.55, 0.3};
    if (chart->kind == CHART_LINES) {
        return grey_of(row % 2 == 0 ? 1 : 0.55);
    }
    return grey_of(chart->is_ordered && chart->rows.count > 1
                       ? 1 - (double)row / (double)(chart->rows.count - 1)
                       : AREAS[row % COUNT_OF(AREAS)]);
}

size_t chart_row_pattern(const Chart *chart, size_t row, const ChartStyle *style) {
    if (style->greyscale) {
        return row;
    }
    return chart->kind == CHART_LINES ? chart->rows.items[row].color / CHART_SERIES_COLORS % 2 : 0;
}

Color chart_row_color(const Chart *chart, size_t row, const ChartStyle *style) {
    if (style->greyscale) {
        return row_grey(chart, row);
    }
    if (chart->rows.items[row].is_rest) {
        return color_mix(style->paper, style->muted, 0.45);
    }
    if (chart->is_ordered && chart->rows.count > 1) {
        // The scale's ends would be lost on paper of their own lightness.
        const ChartAxis used = style->dark ? (ChartAxis){0.15, 1} : (ChartAxis){0, 0.95};
        return chart_amount_color(
            chart_axis_value(used, (double)row / (double)(chart->rows.count - 1)));
    }
    return chart_series_color(chart->rows.items[row].color, style->dark);
}

void chart_use_line(cairo_t *cairo, const Chart *chart, size_t row, const ChartStyle *style) {
    use_dash_pattern(cairo, chart_row_pattern(chart, row, style), style->line_width);
    cairo_set_line_width(cairo, style->line_width);
    scene_set_color(cairo, chart_row_color(chart, row, style));
}

double chart_mark_x(const Chart *chart, const ChartStyle *style, Box plot, ChartAxis range,
                    size_t row, size_t index) {
    const double width = plot.right - plot.left;
    const double x = plot.left + width * chart_axis_share(range, chart->places[index]);
    if (chart->across == NULL) {
        return x;
    }
    const double rows = (double)chart->rows.count;
    const double step = maths_min((chart->is_unjoined ? 9 : 4) * style->line_width,
                                  0.4 * width / ((double)chart->count * rows));
    return x + step * ((double)row - (rows - 1) / 2);
}

// Places that share a grain give their lowest and highest value, so that no spike is lost.
static void paint_line(const Plot *plot, size_t row, ChartAxis axis) {
    cairo_t *cairo = plot->cairo;
    const double *values = plot->chart->rows.items[row].values;
    for (size_t i = plot->first; i < plot->end;) {
        size_t low = NOT_FOUND;
        size_t high = NOT_FOUND;
        for (const size_t end = grain_end(plot, i); i < end; i++) {
            if (isfinite(values[i])) {
                low = low == NOT_FOUND || values[i] < values[low] ? i : low;
                high = high == NOT_FOUND || values[i] > values[high] ? i : high;
            }
        }
        if (low == NOT_FOUND) {
            if (!plot->chart->rows.items[row].is_sparse) {
                cairo_new_sub_path(cairo);
            }
            continue;
        }
        // A lone value is a line of no length, which round caps show as a dot.
        const size_t ends[] = {low < high ? low : high, low < high ? high : low};
        for (size_t k = 0; k < COUNT_OF(ends); k++) {
            cairo_line_to(
                cairo, chart_mark_x(plot->chart, plot->style, plot->box, plot->range, row, ends[k]),
                y_of(plot, chart_axis_share(axis, values[ends[k]])));
        }
    }
    chart_use_line(cairo, plot->chart, row, plot->style);
    cairo_stroke(cairo);
}

static void paint_lines(const Plot *plot) {
    const ChartAxis axes[] = {chart_line_axis(plot->chart, false, plot->range),
                              chart_line_axis(plot->chart, true, plot->range)};
    cairo_set_line_cap(plot->cairo, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(plot->cairo, CAIRO_LINE_JOIN_BEVEL);
    const IntervalPlot intervals = {plot->cairo, plot->chart, plot->style,
                                    plot->box,   plot->range, {axes[0], axes[1]}};
    if (plot->chart->across == NULL) {
        chart_paint_bands(&intervals);
    }
    for (size_t row = plot->chart->rows.count; !plot->chart->is_unjoined && row-- > 0;) {
        paint_line(plot, row, axes[plot->chart->rows.items[row].on_right]);
    }
    if (plot->chart->across != NULL || plot->chart->count == 1) {
        chart_paint_dots(&intervals);
    }
}

// From the foot of the plot, so that no seam shows between areas. Each covers the one above it.
static void paint_area(const Plot *plot, size_t row, size_t first, size_t end) {
    const double widening = end - first == 1 ? plot->style->line_width : 0;
    cairo_move_to(plot->cairo, x_of(plot, first) - widening, plot->box.bottom);
    for (size_t i = first; i < end; i++) {
        double sum = 0;
        for (size_t below = 0; below <= row; below++) {
            sum += plot->chart->rows.items[below].values[i];
        }
        cairo_line_to(plot->cairo, x_of(plot, i) - widening, y_of(plot, sum));
        if (widening > 0) {
            cairo_rel_line_to(plot->cairo, 2 * widening, 0);
        }
    }
    cairo_line_to(plot->cairo, x_of(plot, end - 1) + widening, plot->box.bottom);
    const Color color = chart_row_color(plot->chart, row, plot->style);
    scene_set_color(plot->cairo, color);
    cairo_fill_preserve(plot->cairo);
    paint_hatching(plot->cairo, chart_row_pattern(plot->chart, row, plot->style), color,
                   plot->style->axis_width);
}

static void paint_shares(const Plot *plot) {
    for (size_t row = plot->chart->rows.count; row-- > 0;) {
        const double *values = plot->chart->rows.items[row].values;
        for (size_t first = plot->first; first < plot->end; first++) {
            size_t end = first;
            while (end < plot->end && !isnan(values[end])) {
                end++;
            }
            if (end > first) {
                paint_area(plot, row, first, end);
            }
            first = end;
        }
    }
}

// Halfway from the place before. `index` may be one past the last.
static double cell_edge(const Plot *plot, size_t index) {
    const size_t last = plot->chart->count - 1;
    if (last == 0) {
        return x_of(plot, 0) + (index == 0 ? -1 : 1) * plot->style->text_size;
    }
    return (x_of(plot, index > 0 ? index - 1 : 0) + x_of(plot, index < last ? index : last)) / 2;
}

// As one image, which keeps vector files small and free of seams.
static void paint_heat(const Plot *plot) {
    enum { WIDEST_IMAGE = 8192 };
    const Chart *chart = plot->chart;
    const ChartAxis axis = chart_heat_axis(chart);
    const double width = plot->box.right - plot->box.left;
    const int columns = (int)maths_clamp(width / plot->style->grain, 1, WIDEST_IMAGE);
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, columns, (int)chart->rows.count);
    uint32_t *pixels = (uint32_t *)cairo_image_surface_get_data(image);
    const size_t stride = (size_t)cairo_image_surface_get_stride(image) / sizeof *pixels;
    size_t index = plot->first;
    for (int column = 0; pixels != NULL && column < columns; column++) {
        const double x = plot->box.left + width * (column + 0.5) / columns;
        while (index < chart->count && cell_edge(plot, index + 1) < x) {
            index++;
        }
        const bool is_covered = index < chart->count && x >= cell_edge(plot, index);
        for (size_t row = 0; is_covered && row < chart->rows.count; row++) {
            const double value = chart->rows.items[row].values[index];
            if (isfinite(value)) {
                const Color color = chart_heat_color(chart, plot->style, axis, value);
                pixels[row * stride + (size_t)column] = opaque_pixel(color);
            }
        }
    }
    cairo_surface_mark_dirty(image);
    cairo_translate(plot->cairo, plot->box.left, plot->box.top);
    cairo_scale(plot->cairo, width / columns,
                (plot->box.bottom - plot->box.top) / (double)chart->rows.count);
    cairo_set_source_surface(plot->cairo, image, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(plot->cairo), CAIRO_FILTER_NEAREST);
    cairo_paint(plot->cairo);
    cairo_surface_destroy(image);
}

void chart_paint_marks(cairo_t *cairo, const Chart *chart, const ChartStyle *style, Box plot,
                       ChartAxis range) {
    if (chart->count == 0 || chart->rows.count == 0) {
        return;
    }
    Plot marks = plot_of(chart, range);
    marks.cairo = cairo;
    marks.style = style;
    marks.box = plot;
    const bool has_lines = chart->kind == CHART_LINES;
    // A lone sample is a dot, which may stand on an edge.
    const double sideways =
        has_lines && chart->count == 1 ? CHART_DOT_RADIUS * style->line_width : 0;
    const double spill = has_lines ? maths_max(style->line_width, sideways) : 0;
    cairo_save(cairo);
    cairo_rectangle(cairo, plot.left - sideways, plot.top - spill,
                    plot.right - plot.left + 2 * sideways, plot.bottom - plot.top + 2 * spill);
    cairo_clip(cairo);
    (chart_is_heat(chart)          ? paint_heat
     : chart->kind == CHART_SHARES ? paint_shares
                                   : paint_lines)(&marks);
    cairo_restore(cairo);
}
