#include "inspector/views/curves_plots.h"

#include "formats/figures/chart/chart_colors.h"
#include "inspector/views/plot.h"

#include <math.h>

enum { KEY_WIDTH = 76, KEY_BAR_WIDTH = 14, KEY_BANDS = 64, VALUE_WIDTH = 60 };

static ChartAxis axis_of(Sweep sweep) {
    return (ChartAxis){sweep.low, sweep.high};
}

static size_t nearest_point(Sweep sweep, double value) {
    const double share = maths_clamp(chart_axis_share(axis_of(sweep), value), 0, 1);
    return (size_t)round(share * (double)(sweep.count - 1));
}

static const char *name_of(const Inspector *inspector, size_t node) {
    return inspector_network(inspector)->nodes.items[node].title;
}

static void append_value(const Inspector *inspector, size_t node, double value, Text *out) {
    text_printf(out, "%s%s = %s", out->length > 0 ? "\n" : "", name_of(inspector, node),
                number_rounded(value, VIEW_DIGITS).text);
}

static void set_input(Inspector *inspector, Sweep sweep, size_t point) {
    const double value =
        maths_clamp(number_round(sweep_value(sweep, point), 6), sweep.low, sweep.high);
    if (inspector_trial(inspector)->start.values[sweep.node] != value) {
        document_set_input(inspector->document, inspector->network, sweep.node, value);
    }
}

static UiInteraction interact(Ui *ui, Plot plot) {
    return ui_interact(ui, plot.area, (UiControl){.name = "plot", .no_focus = true});
}

static void show_tip(Ui *ui, Text *tip) {
    ui_tooltip(ui, text_string(tip));
    ui_mark(ui, "plot/hover", (Rect){0}, text_string(tip));
    text_free(tip);
}

// Cuts its rows off the foot of `*rect`.
static void show_legend(const Inspector *inspector, Rect *rect, const NodeList *nodes) {
    Ui *ui = inspector->ui;
    double width = 0;
    for (size_t i = 0; i < nodes->count; i++) {
        width =
            maths_max(width, ui_text_width(ui, name_of(inspector, nodes->items[i]), (UiStyle){0}));
    }
    width += VALUE_WIDTH + 4 * UI_PADDING;
    const size_t across = (size_t)maths_max(rect->width / width, 1);
    const size_t rows = (nodes->count + across - 1) / across;
    Rect legend = rect_cut_bottom(rect, (double)rows * UI_ROW_HEIGHT);
    Rect row = {0};
    for (size_t i = 0; i < nodes->count; i++) {
        row = i % across == 0 ? rect_cut_top(&legend, UI_ROW_HEIGHT) : row;
        Rect entry = rect_cut_left(&row, width);
        ui_fill(ui, rect_centred(rect_cut_left(&entry, 2 * UI_PADDING), 16, 4), 2,
                chart_series_color(i, ui_theme(ui)->dark));
        Text text = {0};
        append_value(inspector, nodes->items[i],
                     inspector_trial(inspector)->result.values[nodes->items[i]], &text);
        ui_label(ui, entry, text_string(&text), (UiStyle){0});
        text_free(&text);
    }
}

static ChartAxis span_of_curves(const CurvesView *view, const NodeList *nodes) {
    LIST(double) values = {0};
    for (size_t i = 0; i < nodes->count * view->x.count; i++) {
        const size_t node = nodes->items[i / view->x.count];
        LIST_PUSH(&values, view->values[node * view->x.count + i % view->x.count]);
    }
    const ChartAxis tight = chart_axis_around(values.items, values.count);
    LIST_FREE(&values);
    return (ChartAxis){chart_axis_value(tight, -0.04), chart_axis_value(tight, 1.04)};
}

static void draw_upright(Ui *ui, Plot plot, double x, Color color) {
    ui_fill(ui, (Rect){plot_point(plot, x, 0).x, plot.area.y, 1, plot.area.height}, 0, color);
}

void curves_show_lines(Inspector *inspector, const CurvesView *view, Rect rect) {
    Ui *ui = inspector->ui;
    NodeList nodes = view_nodes(inspector_network(inspector), node_is_output);
    const bool has_more = nodes.count > CHART_SERIES_COLORS;
    nodes.count = !view->shows_all ? 0 : has_more ? CHART_SERIES_COLORS : nodes.count;
    if (nodes.count == 0) {
        LIST_PUSH(&nodes, view->output);
    }
    show_legend(inspector, &rect, &nodes);
    const char *all = has_more ? "The first outputs" : "Outputs";
    const Plot plot = plot_frame(ui, rect, axis_of(view->x), name_of(inspector, view->across),
                                 span_of_curves(view, &nodes),
                                 nodes.count > 1 ? all : name_of(inspector, nodes.items[0]));
    const NetworkTrial *trial = inspector_trial(inspector);
    const double now = trial->start.values[view->across];
    draw_upright(ui, plot, now, ui_theme(ui)->text);
    for (size_t i = 0; i < nodes.count; i++) {
        const Color color = chart_series_color(i, ui_theme(ui)->dark);
        plot_line(ui, plot, view->x.low, view->x.high,
                  &view->values[nodes.items[i] * view->x.count], view->x.count, color);
        plot_dot(ui, plot_point(plot, now, trial->result.values[nodes.items[i]]), color);
    }
    const UiInteraction pointer = interact(ui, plot);
    const size_t point = nearest_point(view->x, plot_values_at(plot, pointer.pointer).x);
    if (pointer.held) {
        set_input(inspector, view->x, point);
    } else if (pointer.hovered) {
        Text tip = {0};
        draw_upright(ui, plot, sweep_value(view->x, point), ui_theme(ui)->disabled);
        append_value(inspector, view->across, sweep_value(view->x, point), &tip);
        for (size_t i = 0; i < nodes.count; i++) {
            append_value(inspector, nodes.items[i],
                         view->values[nodes.items[i] * view->x.count + point], &tip);
        }
        show_tip(ui, &tip);
    }
    LIST_FREE(&nodes);
}

static void show_key(Ui *ui, Rect rect, ChartAxis axis) {
    const Rect bar = rect_cut_left(&rect, KEY_BAR_WIDTH);
    for (int band = 0; band < KEY_BANDS; band++) {
        const Rect rest = {bar.x, bar.y, bar.width, bar.height * (KEY_BANDS - band) / KEY_BANDS};
        ui_fill(ui, rest, 0, chart_amount_color((band + 0.5) / KEY_BANDS));
    }
    const ChartTicks ticks = chart_ticks(axis, bar.height / 40, 0);
    for (size_t i = 0; i < ticks.count; i++) {
        const double share = chart_axis_share(axis, chart_tick_value(ticks, i));
        ui_text(ui, (Vector){rect.x + 6, bar.y + bar.height * (1 - share)},
                chart_tick_label(ticks, i).text, view_small_text(ui, UI_ALIGN_LEFT));
    }
}

// Cells overlap a little, so that no seam shows at any scale.
static void paint_map(Ui *ui, Plot plot, const CurvesView *view, ChartAxis amounts) {
    const Vector size = {plot.area.width / (double)(view->x.count - 1),
                         plot.area.height / (double)(view->y.count - 1)};
    ui_clip_begin(ui, plot.area);
    for (size_t y = 0; y < view->y.count; y++) {
        for (size_t x = 0; x < view->x.count; x++) {
            const Vector centre =
                plot_point(plot, sweep_value(view->x, x), sweep_value(view->y, y));
            const double share = chart_axis_share(amounts, view->values[y * view->x.count + x]);
            ui_fill(ui, rect_around(centre, size.x + 1, size.y + 1), 0, chart_amount_color(share));
        }
    }
    ui_clip_end(ui);
}

void curves_show_map(Inspector *inspector, const CurvesView *view, Rect rect) {
    Ui *ui = inspector->ui;
    const Rect heading = {rect.x + rect.width / 2, rect.y, rect.width / 2, 20};
    ui_label(ui, heading, name_of(inspector, view->output),
             (UiStyle){.font = UI_FONT_BOLD, .align = UI_ALIGN_RIGHT});
    const Rect key = rect_cut_right(&rect, KEY_WIDTH);
    const Plot plot = plot_frame(ui, rect, axis_of(view->x), name_of(inspector, view->across),
                                 axis_of(view->y), name_of(inspector, view->up));
    const ChartAxis amounts = chart_axis_around(view->values, view->x.count * view->y.count);
    paint_map(ui, plot, view, amounts);
    show_key(ui, (Rect){key.x + UI_GAP, plot.area.y, key.width, plot.area.height}, amounts);
    const double *inputs = inspector_trial(inspector)->start.values;
    plot_dot(ui, plot_point(plot, inputs[view->across], inputs[view->up]), ui_theme(ui)->text);

    const UiInteraction pointer = interact(ui, plot);
    const Vector at = plot_values_at(plot, pointer.pointer);
    const size_t x = nearest_point(view->x, at.x);
    const size_t y = nearest_point(view->y, at.y);
    if (pointer.held) {
        set_input(inspector, view->x, x);
        set_input(inspector, view->y, y);
    } else if (pointer.hovered) {
        Text tip = {0};
        append_value(inspector, view->across, sweep_value(view->x, x), &tip);
        append_value(inspector, view->up, sweep_value(view->y, y), &tip);
        append_value(inspector, view->output, view->values[y * view->x.count + x], &tip);
        show_tip(ui, &tip);
    }
}
