#include "formats/figures/chart/chart_painter.h"

#include "core/base/text.h"
#include "formats/figures/chart/chart_heading.h"
#include "formats/figures/chart/chart_marks.h"

#include <math.h>

// In the size of the text.
static const double TICK = 0.3;
static const double FOOT = 2.0;
static const double HEAT_ROW = 1.2;
static const double LEAST_PLOT = 5;
static const double VALUE_SPACING = 2.2;

enum { MOST_NAMED_ROWS = 256 }; // of a heat map, for which it asks room

ChartStyle chart_style(double text_size, bool dark) {
    return (ChartStyle){
        .font = "Inter",
        .text_size = text_size,
        .line_width = text_size / 8,
        .axis_width = text_size / 12,
        .grain = 1,
        .dark = dark,
        .paper = color_from_hex(dark ? 0x1B1D22 : 0xFFFFFF),
        .ink = color_from_hex(dark ? 0xE7E9ED : 0x1D2129),
        .muted = color_from_hex(dark ? 0x9EA5B1 : 0x626A77),
        .grid = color_from_hex(dark ? 0x363A42 : 0xE8EAED),
        .positive = chart_series_color(0, dark),
        .negative = chart_series_color(1, dark),
    };
}

static double on_grain(const Pen *pen, double place) {
    return round(place / pen->style->grain) * pen->style->grain;
}

static void rule_across(const Pen *pen, double left, double right, double y, Color color) {
    const double top = on_grain(pen, y - pen->style->axis_width / 2);
    pen_fill(pen, (Box){left, top, right, top + pen->style->axis_width}, color);
}

static bool has_right_axis(const Chart *chart) {
    for (size_t i = 0; i < chart->rows.count; i++) {
        if (chart->rows.items[i].on_right) {
            return true;
        }
    }
    return false;
}

static ChartAxis value_axis(const Pen *pen, bool right) {
    return pen->chart->kind == CHART_LINES ? chart_line_axis(pen->chart, right, pen->frame.range)
                                           : (ChartAxis){0, 100};
}

static double axis_margin(const Pen *pen, bool right) {
    enum { MOST_GAPS = 10 };
    const ChartTicks ticks = chart_ticks(value_axis(pen, right), MOST_GAPS, 0);
    double widest = 2.5 * pen->em; // so that the plot seldom moves as values grow
    for (size_t i = 0; i < ticks.count; i++) {
        widest = maths_max(widest, pen_width(pen, chart_tick_label_grouped(ticks, i).text));
    }
    return widest + (EDGE + LINE + GAP) * pen->em;
}

void chart_fit_margins(const Chart *chart, const ChartStyle *style, ChartFrame *frame) {
    const Pen pen = pen_for_measuring(chart, style, *frame);
    double left = chart_is_heat(chart) ? 4 * pen.em : axis_margin(&pen, false);
    for (size_t i = 0; chart_is_heat(chart) && i < chart->rows.count; i++) {
        left = maths_max(left, pen_width(&pen, chart->rows.items[i].name) + (EDGE + GAP) * pen.em);
    }
    const double right = has_right_axis(chart) ? axis_margin(&pen, true) : 2 * EDGE * pen.em;
    // The names of a heat map's rows often differ only in the middle, which would be cut.
    const double most =
        (chart_is_heat(chart) ? 0.55 : 0.4) * (frame->area.right - frame->area.left);
    frame->left_margin = maths_max(frame->left_margin, maths_min(ceil(left), most));
    frame->right_margin = maths_max(frame->right_margin, maths_min(ceil(right), most));
    cairo_destroy(pen.cairo);
}

static double foot_of(const Chart *chart) {
    return chart->across != NULL ? FOOT + LINE : FOOT;
}

double chart_least_height(const Chart *chart, const ChartStyle *style, ChartFrame frame) {
    const double rows =
        chart_is_heat(chart) ? maths_min((double)chart->rows.count, MOST_NAMED_ROWS) : 0;
    return ceil(chart_heading_height(chart, style, frame) +
                (maths_max(HEAT_ROW * rows, LEAST_PLOT) + foot_of(chart)) * style->text_size);
}

Box chart_plot_box(const Chart *chart, const ChartStyle *style, ChartFrame frame) {
    const double left = round(frame.area.left + frame.left_margin);
    const double top = round(frame.area.top + chart_heading_height(chart, style, frame));
    return (Box){left, top, maths_max(round(frame.area.right - frame.right_margin), left + 1),
                 maths_max(round(frame.area.bottom - foot_of(chart) * style->text_size), top + 1)};
}

// The names of a side's lines and their unit; the unit alone where the names would not fit.
static char *axis_title(const Pen *pen, bool right, double room, Color *color) {
    const Chart *chart = pen->chart;
    if (chart->kind != CHART_LINES) {
        char *whole = string_printf("%s (%%)", chart->scale);
        if (pen_width(pen, whole) <= room) {
            return whole;
        }
        free(whole);
        return string_copy("share (%)");
    }
    Text title = {0};
    const char *unit = NULL;
    for (size_t i = 0; i < chart->rows.count; i++) {
        if (chart->rows.items[i].on_right == right) {
            const bool is_first = title.length == 0;
            *color = is_first && has_right_axis(chart) ? chart_row_color(chart, i, pen->style)
                                                       : pen->style->muted;
            if (chart->scale == NULL) {
                text_printf(&title, "%s%s", is_first ? "" : ", ", chart->rows.items[i].name);
            } else if (is_first) {
                text_append(&title, chart->scale);
            }
            unit = chart->rows.items[i].unit;
        }
    }
    if (unit != NULL) {
        text_printf(&title, " (%s)", unit);
    }
    if (pen_width(pen, text_string(&title)) > room) {
        text_clear(&title);
        text_append(&title, unit != NULL ? unit : "value");
    }
    return text_release(&title);
}

static void paint_value_axis(const Pen *pen, Box plot, bool right) {
    const ChartStyle *style = pen->style;
    const ChartAxis axis = value_axis(pen, right);
    const double height = plot.bottom - plot.top;
    const ChartTicks ticks =
        chart_ticks(axis, maths_clamp(height / (VALUE_SPACING * pen->em), 3, 10), 0);
    const double outward = right ? pen->em : -pen->em;
    const double edge = right ? plot.right : plot.left;
    double widest = 0;
    for (size_t i = 0; i < ticks.count; i++) {
        const double y = plot.bottom - height * chart_axis_share(axis, chart_tick_value(ticks, i));
        if (!right) {
            rule_across(pen, plot.left, plot.right, y, style->grid);
        }
        // On the right it points inward, or it would read as a minus sign.
        rule_across(pen, edge - TICK * pen->em, edge, y, style->muted);
        widest =
            maths_max(widest, pen_write(pen, (Vector){edge + (TICK + 0.2) * outward, y}, !right,
                                        chart_tick_label_grouped(ticks, i).text, style->muted));
    }
    const double room = height + 0.5 * pen->em;
    Color color = style->muted;
    char *title = axis_title(pen, right, room, &color);
    cairo_save(pen->cairo);
    cairo_translate(pen->cairo, edge + (widest / pen->em + GAP + 0.7 * LINE) * outward,
                    (plot.top + plot.bottom) / 2);
    cairo_rotate(pen->cairo, -M_PI / 2);
    pen_write_within(pen, (Vector){0, 0}, 0.5, title != NULL ? title : "", color, room);
    cairo_restore(pen->cairo);
    free(title);
}

static void paint_row_names(const Pen *pen, Box plot) {
    const size_t count = pen->chart->rows.count;
    const double height = (plot.bottom - plot.top) / maths_max((double)count, 1);
    const size_t every = (size_t)ceil(1.05 * pen->em / height);
    for (size_t i = 0; i < count; i += every) {
        pen_write_within(pen,
                         (Vector){plot.left - GAP * pen->em, plot.top + ((double)i + 0.5) * height},
                         1, pen->chart->rows.items[i].name, pen->style->ink,
                         pen->frame.left_margin - (EDGE + GAP) * pen->em + 1);
    }
}

// A name is left out where it would touch the one before it.
static void paint_named_places(const Pen *pen, Box plot) {
    const Chart *chart = pen->chart;
    const ChartStyle *style = pen->style;
    const double y = plot.bottom + 1.15 * pen->em;
    const double width = plot.right - plot.left;
    const double room = chart->is_unjoined ? width / (double)chart->count - pen->em : width;
    double taken = -HUGE_VAL;
    rule_across(pen, plot.left, plot.right, plot.bottom, style->muted);
    for (size_t i = 0; i < chart->count; i++) {
        const double x = plot.left + width * chart_axis_share(pen->frame.range, chart->places[i]);
        const double left = on_grain(pen, x - style->axis_width / 2);
        const double half = maths_min(pen_width(pen, chart->place_names[i]), room) / 2;
        if (x - half >= taken) {
            pen_fill(
                pen,
                (Box){left, plot.bottom, left + style->axis_width, plot.bottom + TICK * pen->em},
                style->muted);
            pen_write_within(pen, (Vector){x, y}, 0.5, chart->place_names[i], style->muted, room);
            taken = x + half + 0.8 * pen->em;
        }
    }
    pen_write(pen, (Vector){plot.left + width / 2, y + LINE * pen->em}, 0.5, chart->across,
              style->muted);
}

// Its title stands at its left, where it takes no height.
static void paint_place_axis(const Pen *pen, Box plot) {
    if (pen->chart->across != NULL) {
        paint_named_places(pen, plot);
        return;
    }
    const ChartStyle *style = pen->style;
    const ChartAxis range = pen->frame.range;
    const double width = plot.right - plot.left;
    const double widest = pen_width(pen, number_grouped(llround(range.high)).text);
    const ChartTicks ticks = chart_ticks(range, maths_min(width / (widest + 2 * pen->em), 12), 1);
    const double y = plot.bottom + 1.15 * pen->em;
    const double title_end = plot.left - 1.5 * pen->em;
    rule_across(pen, plot.left, plot.right, plot.bottom, style->muted);
    pen_write(pen, (Vector){title_end, y}, 1, pen->chart->over_seconds ? "time (s)" : "tick",
              style->muted);
    for (size_t i = 0; i < ticks.count; i++) {
        const double x = plot.left + width * chart_axis_share(range, chart_tick_value(ticks, i));
        const double left = on_grain(pen, x - style->axis_width / 2);
        const NumberText label = chart_tick_label_grouped(ticks, i);
        const double half = pen_width(pen, label.text) / 2;
        pen_fill(pen,
                 (Box){left, plot.bottom, left + style->axis_width, plot.bottom + TICK * pen->em},
                 style->muted);
        const double middle = maths_min(maths_max(x, title_end + GAP * pen->em + half),
                                        pen->frame.area.right - TICK * pen->em - half);
        pen_write(pen, (Vector){middle, y}, 0.5, label.text, style->muted);
    }
}

void chart_paint(cairo_t *cairo, const Chart *chart, const ChartStyle *style, ChartFrame frame) {
    const Box area = frame.area;
    const Box plot = chart_plot_box(chart, style, frame);
    cairo_save(cairo);
    cairo_new_path(cairo);
    const Pen pen = pen_new(cairo, chart, style, frame);
    pen_fill(&pen, area, style->paper);
    cairo_rectangle(cairo, area.left, area.top, area.right - area.left, area.bottom - area.top);
    cairo_clip(cairo);
    chart_paint_heading(&pen);
    if (chart->note != NULL) {
        pen_write_within(&pen, (Vector){(plot.left + plot.right) / 2, (plot.top + plot.bottom) / 2},
                         0.5, chart->note, style->muted, plot.right - plot.left);
    } else if (chart_is_heat(chart)) {
        paint_row_names(&pen, plot);
    } else {
        paint_value_axis(&pen, plot, false);
        if (has_right_axis(chart)) {
            paint_value_axis(&pen, plot, true);
        }
    }
    chart_paint_marks(cairo, chart, style, plot, frame.range);
    const double band = (plot.bottom - plot.top) / maths_max((double)chart->rows.count, 1);
    for (size_t i = 1; chart_is_heat(chart) && band > pen.em && i < chart->rows.count; i++) {
        rule_across(&pen, plot.left, plot.right, plot.top + (double)i * band, style->paper);
    }
    paint_place_axis(&pen, plot);
    cairo_restore(cairo);
}

void chart_paint_foot(cairo_t *cairo, const Chart *chart, const ChartStyle *style,
                      ChartFrame frame) {
    const Box plot = chart_plot_box(chart, style, frame);
    cairo_save(cairo);
    cairo_new_path(cairo);
    const Pen pen = pen_new(cairo, chart, style, frame);
    pen_fill(&pen, (Box){frame.area.left, plot.bottom, frame.area.right, frame.area.bottom},
             style->paper);
    paint_place_axis(&pen, plot);
    cairo_restore(cairo);
}
