#include "formats/figures/chart/chart_painter.h"

#include "core/base/text.h"
#include "formats/figures/chart/chart_marks.h"
#include "formats/figures/scene/scene_painter.h"

#include <math.h>
#include <stdio.h>

// In the size of the text.
static const double EDGE = 0.7;
static const double LINE = 1.5;
static const double GAP = 0.45;
static const double TICK = 0.3;
static const double FOOT = 2.0;
static const double SWATCH = 1.1;
static const double ENTRY_GAP = 1.3;
static const double COLOR_BAR = 8;
static const double HEAT_ROW = 1.2;
static const double LEAST_PLOT = 5;
static const double VALUE_SPACING = 2.2;

enum { MOST_NAMED_ROWS = 256 }; // of a heat map, for which it asks room

typedef struct Pen {
    cairo_t *cairo;
    const Chart *chart;
    const ChartStyle *style;
    ChartFrame frame;
    double em;
} Pen;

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

static Pen pen_new(cairo_t *cairo, const Chart *chart, const ChartStyle *style, ChartFrame frame) {
    // Unhinted, a text is as wide on every surface as where it was measured.
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_set_font_options(cairo, options);
    cairo_font_options_destroy(options);
    cairo_select_font_face(cairo, style->font, CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_NORMAL);
    cairo_set_font_size(cairo, style->text_size);
    return (Pen){cairo, chart, style, frame, style->text_size};
}

// It draws nowhere. Destroy its context.
static Pen measuring_pen(const Chart *chart, const ChartStyle *style, ChartFrame frame) {
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, 0, 0);
    cairo_t *cairo = cairo_create(surface);
    cairo_surface_destroy(surface);
    return pen_new(cairo, chart, style, frame);
}

static double width_of(const Pen *pen, const char *text) {
    cairo_text_extents_t extents;
    cairo_text_extents(pen->cairo, text, &extents);
    return extents.x_advance;
}

// `at.y` is the middle, and `align` the share of the text that lies left of `at.x`. A text wider
// than `room` loses its middle. Returns its width.
static double write_within(const Pen *pen, Vector at, double align, const char *text, Color color,
                           double room) {
    Text shown = {0};
    text_append(&shown, text);
    const size_t length = shown.length;
    for (size_t kept = length / 2; kept > 0 && width_of(pen, text_string(&shown)) > room + 0.01;
         kept = kept * 15 / 16) {
        const size_t head = string_character_start(text, kept - 1);
        size_t tail = length - (kept - 1);
        while (byte_continues_character(text[tail])) {
            tail++;
        }
        text_clear(&shown);
        text_printf(&shown, "%.*s…%s", (int)head, text, text + tail);
    }
    const double width = width_of(pen, text_string(&shown));
    scene_set_color(pen->cairo, color);
    cairo_move_to(pen->cairo, at.x - align * width, at.y + 0.36 * pen->em);
    cairo_show_text(pen->cairo, text_string(&shown));
    cairo_new_path(pen->cairo);
    text_free(&shown);
    return width;
}

static double write_text(const Pen *pen, Vector at, double align, const char *text, Color color) {
    return write_within(pen, at, align, text, color, HUGE_VAL);
}

static void fill(const Pen *pen, Box box, Color color) {
    scene_set_color(pen->cairo, color);
    cairo_rectangle(pen->cairo, box.left, box.top, box.right - box.left, box.bottom - box.top);
    cairo_fill(pen->cairo);
}

static double on_grain(const Pen *pen, double place) {
    return round(place / pen->style->grain) * pen->style->grain;
}

static void rule_across(const Pen *pen, double left, double right, double y, Color color) {
    const double top = on_grain(pen, y - pen->style->axis_width / 2);
    fill(pen, (Box){left, top, right, top + pen->style->axis_width}, color);
}

static bool has_right_axis(const Chart *chart) {
    for (size_t i = 0; i < chart->rows.count; i++) {
        if (chart->rows.items[i].on_right) {
            return true;
        }
    }
    return false;
}

// The heading: a title, and then the legend, flowing over as many lines as they need.
typedef struct Flow {
    double left, right;
    Vector next;
} Flow;

static Vector flow_take(const Pen *pen, Flow *flow, double width) {
    if (flow->next.x > flow->left && flow->next.x + width > flow->right) {
        flow->next = (Vector){flow->left, flow->next.y + LINE * pen->em};
    }
    const Vector at = flow->next;
    flow->next.x += width + ENTRY_GAP * pen->em;
    return at;
}

static void paint_color_bar(const Pen *pen, Flow *flow) {
    enum { STEPS = 8 };
    const Chart *chart = pen->chart;
    const ChartAxis axis = chart_heat_axis(chart);
    const bool of_shares = chart->kind == CHART_SHARE_HEAT;
    char *low = string_printf("%s  %s", chart->scale, number_rounded(axis.low, 3).text);
    const NumberText high = of_shares ? (NumberText){"100 %"} : number_rounded(axis.high, 3);
    const double bar = COLOR_BAR * pen->em;
    const double gap = GAP * pen->em;
    Vector at = flow_take(pen, flow, width_of(pen, low) + bar + 2 * gap + width_of(pen, high.text));
    at.x += write_text(pen, at, 0, low, pen->style->muted) + gap;
    cairo_pattern_t *ramp = cairo_pattern_create_linear(at.x, 0, at.x + bar, 0);
    for (int i = 0; i <= STEPS; i++) {
        const double share = (double)i / STEPS;
        const Color color =
            chart_heat_color(chart, pen->style, axis, chart_axis_value(axis, share));
        cairo_pattern_add_color_stop_rgb(ramp, share, color.red / 255.0, color.green / 255.0,
                                         color.blue / 255.0);
    }
    cairo_set_source(pen->cairo, ramp);
    cairo_rectangle(pen->cairo, at.x, at.y - 0.4 * pen->em, bar, 0.8 * pen->em);
    cairo_fill(pen->cairo);
    cairo_pattern_destroy(ramp);
    write_text(pen, (Vector){at.x + bar + gap, at.y}, 0, high.text, pen->style->muted);
    free(low);
}

static void paint_entry(const Pen *pen, Flow *flow, size_t index) {
    const ChartRow *row = &pen->chart->rows.items[index];
    char *label = string_printf("%s%s", row->name, row->on_right ? " (right axis)" : "");
    const double swatch = SWATCH * pen->em;
    const double room = maths_min(flow->right - flow->left - 2 * swatch, 20 * pen->em);
    const double indent = swatch + GAP * pen->em;
    const Vector at = flow_take(pen, flow, indent + maths_min(width_of(pen, label), room));
    if (pen->chart->kind == CHART_LINES) {
        cairo_move_to(pen->cairo, at.x, at.y);
        cairo_line_to(pen->cairo, at.x + swatch, at.y);
        chart_use_line(pen->cairo, pen->chart, index, pen->style);
        cairo_set_line_width(pen->cairo, 2 * pen->style->line_width);
        cairo_stroke(pen->cairo);
    } else {
        fill(pen, (Box){at.x, at.y - 0.4 * pen->em, at.x + swatch, at.y + 0.4 * pen->em},
             chart_row_color(pen->chart, index, pen->style));
    }
    write_within(pen, (Vector){at.x + indent, at.y}, 0, label, pen->style->ink, room);
    free(label);
}

// Returns its height.
static double paint_heading(const Pen *pen) {
    const Chart *chart = pen->chart;
    const Box area = pen->frame.area;
    const double edge = EDGE * pen->em;
    Flow flow = {area.left + edge, area.right - edge - pen->frame.reserved,
                 (Vector){area.left + edge, area.top + 1.15 * pen->em}};
    if (chart->title != NULL) {
        const char *font = pen->style->font;
        const double room = flow.right - flow.left;
        cairo_select_font_face(pen->cairo, font, CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_BOLD);
        const Vector at = flow_take(pen, &flow, maths_min(width_of(pen, chart->title), room));
        write_within(pen, at, 0, chart->title, pen->style->ink, room);
        cairo_select_font_face(pen->cairo, font, CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_NORMAL);
    }
    if (chart_is_heat(chart) && chart->rows.count > 0) {
        paint_color_bar(pen, &flow);
    }
    for (size_t i = 0; !chart_is_heat(chart) && i < chart->rows.count; i++) {
        paint_entry(pen, &flow, i);
    }
    return flow.next.y + 1.35 * pen->em - area.top;
}

static double heading_height(const Chart *chart, const ChartStyle *style, ChartFrame frame) {
    const Pen pen = measuring_pen(chart, style, frame);
    const double height = paint_heading(&pen);
    cairo_destroy(pen.cairo);
    return height;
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
        widest = maths_max(widest, width_of(pen, chart_tick_label_grouped(ticks, i).text));
    }
    return widest + (EDGE + LINE + GAP) * pen->em;
}

void chart_fit_margins(const Chart *chart, const ChartStyle *style, ChartFrame *frame) {
    const Pen pen = measuring_pen(chart, style, *frame);
    double left = chart_is_heat(chart) ? 4 * pen.em : axis_margin(&pen, false);
    for (size_t i = 0; chart_is_heat(chart) && i < chart->rows.count; i++) {
        left = maths_max(left, width_of(&pen, chart->rows.items[i].name) + (EDGE + GAP) * pen.em);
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
    return ceil(heading_height(chart, style, frame) +
                (maths_max(HEAT_ROW * rows, LEAST_PLOT) + foot_of(chart)) * style->text_size);
}

Box chart_plot_box(const Chart *chart, const ChartStyle *style, ChartFrame frame) {
    const double left = round(frame.area.left + frame.left_margin);
    const double top = round(frame.area.top + heading_height(chart, style, frame));
    return (Box){left, top, maths_max(round(frame.area.right - frame.right_margin), left + 1),
                 maths_max(round(frame.area.bottom - foot_of(chart) * style->text_size), top + 1)};
}

// The names of a side's lines and their unit; the unit alone where the names would not fit.
static char *axis_title(const Pen *pen, bool right, double room, Color *color) {
    const Chart *chart = pen->chart;
    if (chart->kind != CHART_LINES) {
        char *whole = string_printf("%s (%%)", chart->scale);
        if (width_of(pen, whole) <= room) {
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
    if (width_of(pen, text_string(&title)) > room) {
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
            maths_max(widest, write_text(pen, (Vector){edge + (TICK + 0.2) * outward, y}, !right,
                                         chart_tick_label_grouped(ticks, i).text, style->muted));
    }
    const double room = height + 0.5 * pen->em;
    Color color = style->muted;
    char *title = axis_title(pen, right, room, &color);
    cairo_save(pen->cairo);
    cairo_translate(pen->cairo, edge + (widest / pen->em + GAP + 0.7 * LINE) * outward,
                    (plot.top + plot.bottom) / 2);
    cairo_rotate(pen->cairo, -M_PI / 2);
    write_within(pen, (Vector){0, 0}, 0.5, title != NULL ? title : "", color, room);
    cairo_restore(pen->cairo);
    free(title);
}

static void paint_row_names(const Pen *pen, Box plot) {
    const size_t count = pen->chart->rows.count;
    const double height = (plot.bottom - plot.top) / maths_max((double)count, 1);
    const size_t every = (size_t)ceil(1.05 * pen->em / height);
    for (size_t i = 0; i < count; i += every) {
        write_within(pen,
                     (Vector){plot.left - GAP * pen->em, plot.top + ((double)i + 0.5) * height}, 1,
                     pen->chart->rows.items[i].name, pen->style->ink,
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
        const double half = maths_min(width_of(pen, chart->place_names[i]), room) / 2;
        if (x - half >= taken) {
            fill(pen,
                 (Box){left, plot.bottom, left + style->axis_width, plot.bottom + TICK * pen->em},
                 style->muted);
            write_within(pen, (Vector){x, y}, 0.5, chart->place_names[i], style->muted, room);
            taken = x + half + 0.8 * pen->em;
        }
    }
    write_text(pen, (Vector){plot.left + width / 2, y + LINE * pen->em}, 0.5, chart->across,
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
    const double widest = width_of(pen, number_grouped(llround(range.high)).text);
    const ChartTicks ticks = chart_ticks(range, maths_min(width / (widest + 2 * pen->em), 12), 1);
    const double y = plot.bottom + 1.15 * pen->em;
    const double title_end = plot.left - 1.5 * pen->em;
    rule_across(pen, plot.left, plot.right, plot.bottom, style->muted);
    write_text(pen, (Vector){title_end, y}, 1, pen->chart->over_seconds ? "time (s)" : "tick",
               style->muted);
    for (size_t i = 0; i < ticks.count; i++) {
        const double x = plot.left + width * chart_axis_share(range, chart_tick_value(ticks, i));
        const double left = on_grain(pen, x - style->axis_width / 2);
        const NumberText label = chart_tick_label_grouped(ticks, i);
        const double half = width_of(pen, label.text) / 2;
        fill(pen, (Box){left, plot.bottom, left + style->axis_width, plot.bottom + TICK * pen->em},
             style->muted);
        const double middle = maths_min(maths_max(x, title_end + GAP * pen->em + half),
                                        pen->frame.area.right - TICK * pen->em - half);
        write_text(pen, (Vector){middle, y}, 0.5, label.text, style->muted);
    }
}

void chart_paint(cairo_t *cairo, const Chart *chart, const ChartStyle *style, ChartFrame frame) {
    const Box area = frame.area;
    const Box plot = chart_plot_box(chart, style, frame);
    cairo_save(cairo);
    cairo_new_path(cairo);
    const Pen pen = pen_new(cairo, chart, style, frame);
    fill(&pen, area, style->paper);
    cairo_rectangle(cairo, area.left, area.top, area.right - area.left, area.bottom - area.top);
    cairo_clip(cairo);
    paint_heading(&pen);
    if (chart->note != NULL) {
        write_within(&pen, (Vector){(plot.left + plot.right) / 2, (plot.top + plot.bottom) / 2},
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
    fill(&pen, (Box){frame.area.left, plot.bottom, frame.area.right, frame.area.bottom},
         style->paper);
    paint_place_axis(&pen, plot);
    cairo_restore(cairo);
}
