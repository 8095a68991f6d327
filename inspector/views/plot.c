#include "inspector/views/plot.h"

#include "inspector/views/state.h"

#include <math.h>

enum { X_TICK_SPACING = 70, Y_TICK_SPACING = 36, LABEL_HEIGHT = 20 };

Vector plot_point(Plot plot, double x, double y) {
    return (Vector){plot.area.x + plot.area.width * chart_axis_share(plot.x, x),
                    plot.area.y + plot.area.height * (1 - chart_axis_share(plot.y, y))};
}

Vector plot_values_at(Plot plot, Vector point) {
    const double across = maths_clamp((point.x - plot.area.x) / plot.area.width, 0, 1);
    const double down = maths_clamp((point.y - plot.area.y) / plot.area.height, 0, 1);
    return (Vector){chart_axis_value(plot.x, across), chart_axis_value(plot.y, 1 - down)};
}

static Color grid_color(Ui *ui, double value) {
    return color_with_alpha(ui_theme(ui)->muted, value == 0 ? 0.55 : 0.15);
}

void plot_x_ticks(Ui *ui, Plot plot, double least_step) {
    const ChartTicks ticks = chart_ticks(plot.x, plot.area.width / X_TICK_SPACING, least_step);
    for (size_t i = 0; i < ticks.count; i++) {
        const double value = chart_tick_value(ticks, i);
        const Vector foot = plot_point(plot, value, plot.y.low);
        ui_fill(ui, (Rect){foot.x, plot.area.y, 1, plot.area.height}, 0, grid_color(ui, value));
        ui_text(ui, (Vector){foot.x, foot.y + LABEL_HEIGHT / 2.0}, chart_tick_label(ticks, i).text,
                view_small_text(ui, UI_ALIGN_CENTRE));
    }
}

Plot plot_frame(Ui *ui, Rect rect, ChartAxis x, const char *x_title, ChartAxis y,
                const char *y_title) {
    const UiStyle small = view_small_text(ui, UI_ALIGN_RIGHT);
    ui_label(ui, rect_cut_top(&rect, LABEL_HEIGHT), y_title, (UiStyle){.font = UI_FONT_BOLD});
    rect_cut_top(&rect, UI_PADDING);
    const Rect foot = rect_cut_bottom(&rect, 2 * LABEL_HEIGHT);
    const ChartTicks ticks = chart_ticks(y, rect.height / Y_TICK_SPACING, 0);
    double widest = 0;
    for (size_t i = 0; i < ticks.count; i++) {
        widest = maths_max(widest, ui_text_width(ui, chart_tick_label(ticks, i).text, small));
    }
    rect_cut_left(&rect, maths_max(ceil(widest), 28) + UI_PADDING);
    rect_cut_right(&rect, UI_PADDING);
    const Plot plot = {rect, x, y};
    for (size_t i = 0; i < ticks.count; i++) {
        const double value = chart_tick_value(ticks, i);
        const Vector end = plot_point(plot, x.low, value);
        ui_fill(ui, (Rect){end.x, end.y, rect.width, 1}, 0, grid_color(ui, value));
        ui_text(ui, (Vector){end.x - UI_PADDING, end.y}, chart_tick_label(ticks, i).text, small);
    }
    plot_x_ticks(ui, plot, 0);
    ui_label(ui, (Rect){rect.x, foot.y + LABEL_HEIGHT, rect.width, LABEL_HEIGHT}, x_title,
             (UiStyle){.font = UI_FONT_BOLD, .align = UI_ALIGN_CENTRE});
    return plot;
}

void plot_line(Ui *ui, Plot plot, double first, double last, const double *values, size_t count,
               Color color) {
    ui_set_color(ui, color);
    cairo_t *cairo = ui_cairo(ui);
    cairo_save(cairo);
    cairo_new_path(cairo);
    for (size_t i = 0; i < count && count > 1; i++) {
        const double x = first + (last - first) * (double)i / (double)(count - 1);
        const Vector point = plot_point(plot, x, values[i]);
        if (isfinite(point.y)) {
            cairo_line_to(cairo, point.x, point.y);
        } else {
            cairo_new_sub_path(cairo);
        }
    }
    cairo_set_line_width(cairo, 2);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke(cairo);
    cairo_restore(cairo);
}

void plot_dot(Ui *ui, Vector point, Color color) {
    if (isfinite(point.y)) {
        ui_disc(ui, point, 6, ui_theme(ui)->canvas);
        ui_disc(ui, point, 4, color);
    }
}
