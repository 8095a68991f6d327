#include "formats/figures/chart/chart_heading.h"

#include "core/base/text.h"
#include "formats/figures/chart/chart_marks.h"

// In the size of the text.
static const double SWATCH = 1.1;
static const double ENTRY_GAP = 1.3;
static const double COLOR_BAR = 8;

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
    Vector at =
        flow_take(pen, flow, pen_width(pen, low) + bar + 2 * gap + pen_width(pen, high.text));
    at.x += pen_write(pen, at, 0, low, pen->style->muted) + gap;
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
    pen_write(pen, (Vector){at.x + bar + gap, at.y}, 0, high.text, pen->style->muted);
    free(low);
}

static void paint_entry(const Pen *pen, Flow *flow, size_t index) {
    const ChartRow *row = &pen->chart->rows.items[index];
    char *label = string_printf("%s%s", row->name, row->on_right ? " (right axis)" : "");
    const double swatch = SWATCH * pen->em;
    const double room = maths_min(flow->right - flow->left - 2 * swatch, 20 * pen->em);
    const double indent = swatch + GAP * pen->em;
    const Vector at = flow_take(pen, flow, indent + maths_min(pen_width(pen, label), room));
    if (pen->chart->kind == CHART_LINES) {
        cairo_move_to(pen->cairo, at.x, at.y);
        cairo_line_to(pen->cairo, at.x + swatch, at.y);
        chart_use_line(pen->cairo, pen->chart, index, pen->style);
        cairo_set_line_width(pen->cairo, 2 * pen->style->line_width);
        cairo_stroke(pen->cairo);
    } else {
        pen_fill(pen, (Box){at.x, at.y - 0.4 * pen->em, at.x + swatch, at.y + 0.4 * pen->em},
                 chart_row_color(pen->chart, index, pen->style));
    }
    pen_write_within(pen, (Vector){at.x + indent, at.y}, 0, label, pen->style->ink, room);
    free(label);
}

double chart_paint_heading(const Pen *pen) {
    const Chart *chart = pen->chart;
    const Box area = pen->frame.area;
    const double edge = EDGE * pen->em;
    Flow flow = {area.left + edge, area.right - edge - pen->frame.reserved,
                 (Vector){area.left + edge, area.top + 1.15 * pen->em}};
    if (chart->title != NULL) {
        const char *font = pen->style->font;
        const double room = flow.right - flow.left;
        cairo_select_font_face(pen->cairo, font, CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_BOLD);
        const Vector at = flow_take(pen, &flow, maths_min(pen_width(pen, chart->title), room));
        pen_write_within(pen, at, 0, chart->title, pen->style->ink, room);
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

double chart_heading_height(const Chart *chart, const ChartStyle *style, ChartFrame frame) {
    const Pen pen = pen_for_measuring(chart, style, frame);
    const double height = chart_paint_heading(&pen);
    cairo_destroy(pen.cairo);
    return height;
}
