// The charts of a sweep's screen. A click on a point lists its runs.
#include "core/base/field_text.h"
#include "formats/figures/chart/chart_marks.h"
#include "ui/probe.h"
#include "viewer/sweep/screen_parts.h"

enum { PICK_REACH = 40, RING_RADIUS = 7 };

typedef struct Plot {
    Ui *ui;
    SweepScreen *screen;
    size_t index;
    ChartStyle style;
    ChartFrame frame;
    Box box;
    ChartAxis values;
} Plot;

static const Chart *chart_of(const Plot *plot) {
    return &plot->screen->means.charts.items[plot->index];
}

static Vector place_of(const Plot *plot, const MeanPoint *point) {
    return (Vector){chart_mark_x(chart_of(plot), &plot->style, plot->box, plot->frame.range,
                                 point->row, point->place),
                    chart_axis_value((ChartAxis){plot->box.bottom, plot->box.top},
                                     chart_axis_share(plot->values, point->estimate.mean))};
}

static const MeanPoint *point_near(const Plot *plot, Vector pointer) {
    const SweepMeans *means = &plot->screen->means;
    const MeanPoint *best = NULL;
    double least = PICK_REACH;
    for (size_t i = 0; i < means->points.count; i++) {
        const MeanPoint *point = &means->points.items[i];
        if (point->chart == plot->index && point->estimate.count > 0) {
            const Vector at = place_of(plot, point);
            const double distance = hypot(at.x - pointer.x, at.y - pointer.y);
            best = distance < least ? point : best;
            least = maths_min(least, distance);
        }
    }
    return best;
}

static void ring(const Plot *plot, const MeanPoint *point, Color color) {
    ui_outline(plot->ui, rect_around(place_of(plot, point), 2 * RING_RADIUS, 2 * RING_RADIUS),
               RING_RADIUS, 1.5, color);
}

static void tell_of(const Plot *plot, const MeanPoint *point) {
    const Study *study = plot->screen->study;
    const Field *measure = &study->measures.items[point->measure];
    const Estimate estimate = point->estimate;
    Text text = {0};
    sweep_describe_combination(study->sweep, point->combination, &text);
    if (chart_of(plot)->across == NULL) {
        text_printf(&text, "%stick %s", text.length > 0 ? ", " : "",
                    number_grouped(llround(chart_of(plot)->places[point->place])).text);
    }
    text_printf(&text, ": %s ", measure->name);
    const size_t start = text.length;
    text_append(&text, sweep_value_text(estimate.mean).text);
    field_append_unit(measure, start, &text);
    if (estimate.count > 1) {
        text_printf(&text, " (%s to %s, %zu runs)", sweep_value_text(estimate.low).text,
                    sweep_value_text(estimate.high).text, estimate.count);
    }
    ui_tooltip(plot->ui, text_string(&text));
    text_free(&text);
}

static void mark_selection(const Plot *plot) {
    const SweepMeans *means = &plot->screen->means;
    for (size_t i = 0; chart_of(plot)->across != NULL && i < means->points.count; i++) {
        const MeanPoint *point = &means->points.items[i];
        if (point->chart == plot->index && point->estimate.count > 0 &&
            point->combination == plot->screen->query.held) {
            ring(plot, point, ui_theme(plot->ui)->text);
            ui_mark(plot->ui, "selected-point", rect_around(place_of(plot, point), 2, 2), NULL);
        }
    }
}

static void show_plot(Plot *plot, Rect area) {
    Ui *ui = plot->ui;
    const Chart *chart = chart_of(plot);
    char *name = string_printf("plot-%zu", plot->index + 1);
    plot->frame.area = rect_box(area);
    plot->box = chart_plot_box(chart, &plot->style, plot->frame);
    plot->values = chart_line_axis(chart, false, plot->frame.range);
    if (ui_layer_begin(ui, name, area, plot->screen->version)) {
        chart_paint(ui_cairo(ui), chart, &plot->style, plot->frame);
    }
    ui_layer_end(ui);
    const UiInteraction pointer =
        ui_interact(ui, area, (UiControl){.name = name, .no_focus = true});
    const MeanPoint *point = pointer.hovered ? point_near(plot, pointer.pointer) : NULL;
    if (point != NULL) {
        ring(plot, point, ui_theme(ui)->muted);
        tell_of(plot, point);
        ui_set_cursor(ui, UI_CURSOR_HAND);
        plot->screen->query.held = pointer.clicked ? point->combination : plot->screen->query.held;
    }
    mark_selection(plot);
    free(name);
}

// Side by side in a wide window, as a chart over a parameter needs height more than width.
static size_t columns_for(size_t count, Rect rect) {
    enum { LEAST_WIDTH = 300 };
    const size_t wanted = count == 4 ? 2 : count > 3 ? 3 : count;
    return (size_t)maths_clamp(floor(rect.width / LEAST_WIDTH), 1, (double)wanted);
}

void sweep_plots_show(Ui *ui, SweepScreen *screen, Rect rect) {
    const ChartList *charts = &screen->means.charts;
    ui_describe_gesture(ui, "Click a point", "List its runs");
    if (charts->count == 0) {
        return;
    }
    Plot plot = {ui, screen, .style = chart_style(UI_TEXT_NORMAL, ui_theme(ui)->dark)};
    plot.style.paper = ui_theme(ui)->canvas;
    plot.style.grain = 1 / ui_scale(ui);
    rect = rect_inset(rect, UI_GAP, UI_GAP);
    const size_t columns = columns_for(charts->count, rect);
    const size_t rows = (charts->count + columns - 1) / columns;
    Rect page = ui_scroll_begin(ui, rect, "sweep-plots");
    const double width = floor(page.width / (double)columns);
    double height = floor(rect.height / (double)rows);
    plot.frame = (ChartFrame){.area.right = width, .range = chart_extent(charts->items)};
    for (size_t i = 0; i < charts->count; i++) {
        chart_fit_margins(&charts->items[i], &plot.style, &plot.frame);
        height = maths_max(height, chart_least_height(&charts->items[i], &plot.style, plot.frame));
    }
    Rect row = {0};
    for (; plot.index < charts->count; plot.index++) {
        if (plot.index % columns == 0) {
            row = rect_cut_top(&page, height);
        }
        show_plot(&plot, rect_cut_left(&row, width));
    }
    ui_scroll_end(ui, page);
}
