// The whole run from left to right, with a curve of its course, to click and drag in.
#include "core/base/field_text.h"
#include "core/base/hash.h"
#include "core/base/numbers.h"
#include "viewer/live/live.h"
#include "viewer/live/timeline.h"
#include "viewer/panels/panels.h"

#include <inttypes.h>

enum { AXIS_HEIGHT = 18, LEGEND_HEIGHT = 18, LEAST_LABEL_SPACING = 96, KNOB_RADIUS = 5 };

static int64_t tick_at(Timeline timeline, double x) {
    return llround(maths_clamp((x - timeline.plot.x) / timeline.plot.width, 0, 1) * timeline.span);
}

static double bottom_of(Timeline timeline) {
    return timeline.plot.y + timeline.plot.height;
}

// The number alive, or the series by which the world sums a run up.
typedef struct Curve {
    const Samples *samples;
    const Field *field; // NULL for the number alive
    size_t series;
    size_t mean_series; // "mean-X", which is drawn with a headline "best-X"; or NOT_FOUND
    double floor, peak;
    bool is_logarithmic; // where a short boom would flatten all the rest
} Curve;

static const Field TRAVEL = {.name = "Distance from the start"};

static double curve_value(const Curve *curve, size_t index) {
    const Sample *sample = &curve->samples->items[index];
    return curve->field != NULL ? sample->series[curve->series] : (double)sample->alive;
}

static size_t find_mean_series(const WorldType *world) {
    static const char BEST[] = "best-";
    if (strncmp(world->headline, BEST, strlen(BEST)) != 0) {
        return NOT_FOUND;
    }
    char *name = string_printf("mean-%s", world->headline + strlen(BEST));
    const size_t series = fields_find(&world->series, name);
    free(name);
    return series;
}

static Curve curve_of(const Viewer *viewer) {
    enum { FLATTENING_PEAK = 10 }; // times the mean
    const WorldType *world = viewer->experiment->world;
    const Samples *samples = solo_is_on(&viewer->solo) ? &viewer->samples : &viewer->player.samples;
    Curve curve = {.samples = samples, .mean_series = NOT_FOUND};
    if (solo_is_on(&viewer->solo)) {
        curve.field = &TRAVEL;
    } else if (world->headline != NULL) {
        curve.series = fields_find(&world->series, world->headline);
        curve.field = &world->series.fields[curve.series];
        curve.mean_series = find_mean_series(world);
    }
    double sum = 0;
    for (size_t i = 0; i < samples->count; i++) {
        curve.peak = fmax(curve.peak, curve_value(&curve, i));
        curve.floor = fmin(curve.floor, curve_value(&curve, i));
        if (curve.mean_series != NOT_FOUND) {
            curve.floor = fmin(curve.floor, samples->items[i].series[curve.mean_series]);
        }
        sum += curve_value(&curve, i);
    }
    curve.is_logarithmic =
        curve.field == NULL && curve.peak * (double)samples->count > FLATTENING_PEAK * sum;
    return curve;
}

static double y_of(const Curve *curve, Timeline timeline, double value) {
    if (curve->peak == curve->floor) {
        return bottom_of(timeline);
    }
    const double share = curve->is_logarithmic
                             ? log1p(value) / log1p(curve->peak)
                             : (value - curve->floor) / (curve->peak - curve->floor);
    return bottom_of(timeline) - (timeline.plot.height - LEGEND_HEIGHT) * maths_clamp(share, 0, 1);
}

// Samples that share a column give their lowest and highest, so that no crash or boom is lost.
// Those without a value are passed over. Returns the x of the first point.
static double trace_curve(cairo_t *cairo, const Curve *curve, Timeline timeline) {
    const Samples *samples = curve->samples;
    double first = (double)NAN;
    for (size_t i = 0; i < samples->count;) {
        const double x = timeline_x(timeline, samples->items[i].tick);
        double low = curve_value(curve, i);
        double high = low;
        for (; i < samples->count && timeline_x(timeline, samples->items[i].tick) < x + 1; i++) {
            low = fmin(low, curve_value(curve, i));
            high = fmax(high, curve_value(curve, i));
        }
        if (!isnan(low)) {
            first = fmin(first, x);
            cairo_line_to(cairo, x, y_of(curve, timeline, low));
            cairo_line_to(cairo, x, y_of(curve, timeline, high));
        }
    }
    return first;
}

static char *curve_legend(const Curve *curve) {
    if (curve->field == NULL) {
        return string_printf("Population, at most %s%s", number_grouped(llround(curve->peak)).text,
                             curve->is_logarithmic ? " (log scale)" : "");
    }
    Text text = {0};
    text_printf(&text, "%s, at most ", curve->field->name);
    const size_t start = text.length;
    text_append(&text, number_rounded(curve->peak, 3).text);
    field_append_unit(curve->field, start, &text);
    return text.bytes;
}

// Its entry in the legend begins at `left`. Returns where that was written.
static Rect paint_mean(Viewer *viewer, Curve curve, Timeline timeline, double left) {
    Ui *ui = viewer->ui;
    const Color color = ui_theme(ui)->negative;
    const char *name = viewer->experiment->world->series.fields[curve.mean_series].name;
    curve.series = curve.mean_series;
    cairo_t *cairo = ui_cairo(ui);
    cairo_new_path(cairo);
    trace_curve(cairo, &curve, timeline);
    ui_set_color(ui, color);
    cairo_set_line_width(cairo, 1.5);
    cairo_stroke(cairo);
    return ui_text(ui, (Vector){left, timeline.plot.y + LEGEND_HEIGHT / 2.0}, name,
                   (UiStyle){.size = UI_TEXT_SMALL, .color = color});
}

static void paint_curve(Viewer *viewer, Timeline timeline) {
    Ui *ui = viewer->ui;
    const Theme *theme = ui_theme(ui);
    const Rect plot = timeline.plot;
    const Curve curve = curve_of(viewer);
    cairo_t *cairo = ui_cairo(ui);
    cairo_new_path(cairo);
    const double first = trace_curve(cairo, &curve, timeline);
    ui_set_color(ui, theme->accent);
    cairo_set_line_width(cairo, 1.5);
    cairo_stroke_preserve(cairo);
    if (!isnan(first)) {
        Vector last;
        cairo_get_current_point(cairo, &last.x, &last.y);
        cairo_line_to(cairo, last.x, bottom_of(timeline));
        cairo_line_to(cairo, first, bottom_of(timeline));
    }
    ui_set_color(ui, color_with_alpha(theme->accent, 0.18));
    cairo_fill(cairo);
    char *legend = isnan(first) && curve.field != NULL
                       ? string_printf("%s, not measured", curve.field->name)
                       : curve_legend(&curve);
    const bool has_mean = curve.mean_series != NOT_FOUND;
    Rect written =
        ui_text(ui, (Vector){plot.x + UI_GAP, plot.y + LEGEND_HEIGHT / 2.0}, legend,
                (UiStyle){.size = UI_TEXT_SMALL, .color = has_mean ? theme->accent : theme->muted});
    free(legend);
    if (has_mean) {
        written = paint_mean(viewer, curve, timeline, written.x + written.width + UI_PADDING);
    }
    viewer->live->legend_width = written.x + written.width + UI_GAP - plot.x;
}

// 1, 2 or 5 times a power of ten.
static int64_t label_spacing(Timeline timeline) {
    const double least = timeline.span * LEAST_LABEL_SPACING / maths_max(timeline.plot.width, 1);
    int64_t power = 1;
    while ((double)(5 * power) < least) {
        power *= 10;
    }
    return (double)power >= least ? power : (double)(2 * power) >= least ? 2 * power : 5 * power;
}

static void paint_axis(Ui *ui, Timeline timeline) {
    const Theme *theme = ui_theme(ui);
    const UiStyle style = {.size = UI_TEXT_SMALL, .color = theme->muted};
    const Rect plot = timeline.plot;
    const int64_t spacing = label_spacing(timeline);
    for (int64_t tick = 0; (double)tick <= timeline.span; tick += spacing) {
        const double x = timeline_x(timeline, tick);
        const NumberText label = number_grouped(tick);
        const double width = ui_text_width(ui, label.text, style);
        const double left = maths_clamp(x - width / 2, plot.x, plot.x + plot.width - width);
        ui_fill(ui, (Rect){x - 0.5, bottom_of(timeline), 1, 4}, 0, theme->border);
        ui_text(ui, (Vector){left, bottom_of(timeline) + AXIS_HEIGHT / 2.0 + 2}, label.text, style);
    }
    ui_fill(ui, (Rect){plot.x, bottom_of(timeline), plot.width, 1}, 0, theme->border);
}

static void show_pointer(Ui *ui, Timeline timeline, int64_t tick) {
    const Rect line = {timeline_x(timeline, tick) - 0.5, timeline.plot.y, 1, timeline.plot.height};
    ui_fill(ui, line, 0, ui_theme(ui)->disabled);
    ui_set_cursor(ui, UI_CURSOR_HAND);
    char *tip = string_printf("Tick %s", number_grouped(tick).text);
    ui_tooltip(ui, tip);
    free(tip);
}

static void show_playhead(Ui *ui, Timeline timeline, int64_t tick) {
    const double x = timeline_x(timeline, tick);
    const Color color = ui_theme(ui)->text;
    ui_fill(ui,
            (Rect){x - 1, timeline.plot.y + LEGEND_HEIGHT, 2, timeline.plot.height - LEGEND_HEIGHT},
            0, color);
    ui_disc(ui, (Vector){x, bottom_of(timeline)}, KNOB_RADIUS, color);
}

// Play waits while the timeline is held.
static void scrub(Viewer *viewer, const UiInteraction *pointer, int64_t tick) {
    Player *player = &viewer->player;
    if (pointer->pressed) {
        viewer->scrubbed_from = player->direction;
        player_pause(player);
    }
    if (tick != player->goal.tick) {
        player_seek(player, tick);
    }
    if (pointer->released && tick > 0 && (tick < player->last_tick || player->is_live)) {
        player_play(player, viewer->scrubbed_from);
    }
}

// A run that grows has room ahead, so that the axis holds still for a while.
static double span_of(const Player *player) {
    static const double STEPS[] = {1.5, 2, 3, 4, 6, 8, 10};
    const double last = maths_max((double)player->last_tick, 1);
    if ((!player->is_live || player->has_ended) && !player->is_following) {
        return last;
    }
    const double power = pow(10, floor(log10(maths_max(last, 100))));
    size_t step = 0;
    while (step + 1 < COUNT_OF(STEPS) && STEPS[step] * power <= last) {
        step++;
    }
    return STEPS[step] * power;
}

static void paint_run(Viewer *viewer, Timeline timeline, Rect rect) {
    Ui *ui = viewer->ui;
    const Player *player = &viewer->player;
    Rect recorded = timeline.plot;
    recorded.width = round(timeline_x(timeline, player->last_tick) - recorded.x);
    uint64_t version = hash_integer(viewer->showing, (uint64_t)player->revision);
    version = hash_real(hash_real(version, timeline.span), recorded.width);
    version = hash_integer(version, player_is_busy(player) ? 0 : 1 + (uint64_t)player->last_tick);
    if (ui_layer_begin(ui, "timeline", rect, version)) {
        ui_fill(ui, rect, 0, ui_theme(ui)->panel);
        ui_fill(ui, recorded, 0, ui_theme(ui)->canvas);
        paint_curve(viewer, timeline);
        paint_axis(ui, timeline);
    }
    ui_layer_end(ui);
}

static void show_loop(Ui *ui, Timeline timeline, Loop loop) {
    const Color color = ui_theme(ui)->text;
    const double left = timeline_x(timeline, loop.first);
    Rect range = {left, timeline.plot.y + LEGEND_HEIGHT, timeline_x(timeline, loop.last) - left,
                  timeline.plot.height - LEGEND_HEIGHT};
    char *ends = string_printf("%" PRId64 "-%" PRId64, loop.first, loop.last);
    ui_mark(ui, "loop-range", range, ends);
    free(ends);
    ui_fill(ui, range, 0, color_with_alpha(color, 0.1));
    ui_outline(ui, range, 0, 1, color_with_alpha(color, 0.5));
}

static void drag_loop(Player *player, int64_t from, int64_t to) {
    if (from == to) {
        player_clear_loop(player);
    } else {
        player_set_loop(player, from < to ? from : to, from < to ? to : from);
    }
}

static int64_t recorded_tick_at(const Player *player, Timeline timeline, double x) {
    const int64_t tick = tick_at(timeline, x);
    return tick < player->last_tick ? tick : player->last_tick;
}

void timeline_panel(Viewer *viewer, Rect rect) {
    Ui *ui = viewer->ui;
    Player *player = &viewer->player;
    rect_cut_top(&rect, MARK_LANE_HEIGHT - UI_PADDING + 2); // the lane has the padding too
    const Timeline timeline = {{rect.x, rect.y, rect.width, rect.height - AXIS_HEIGHT},
                               span_of(player)};
    paint_run(viewer, timeline, rect);
    ui_mark(ui, "timeline-legend",
            (Rect){rect.x, rect.y, viewer->live->legend_width, LEGEND_HEIGHT}, NULL);

    const UiInteraction pointer =
        ui_interact(ui, rect, (UiControl){.name = "timeline", .no_focus = true});
    const int64_t pointed = recorded_tick_at(player, timeline, pointer.pointer.x);
    if (pointer.pressed) {
        viewer->live->drags_loop = pointer.modifiers.shift;
    }
    if (pointer.held && viewer->live->drags_loop) {
        drag_loop(player, recorded_tick_at(player, timeline, pointer.press_pointer.x), pointed);
    } else if (pointer.held) {
        scrub(viewer, &pointer, pointed);
    } else if (pointer.hovered) {
        show_pointer(ui, timeline, pointed);
    }
    ui_describe_gesture(ui, "Shift+drag in time", "Loop that range");
    if (player->loop.is_on) {
        show_loop(ui, timeline, player->loop);
    }
    timeline_marks(viewer, timeline, timeline.plot.height - LEGEND_HEIGHT);
    show_playhead(ui, timeline, player_position(player));
}
