// The Charts tab: menus at the left, and the charts one below the other over the same ticks.
#include "core/base/hash.h"
#include "viewer/charts/board.h"
#include "viewer/charts/tools.h"

enum { TOOLS_WIDTH = 116, SCROLLBAR = 12, SPIKE_REACH = 4, BUTTONS_WIDTH = 96 };

// What the card tells of in this frame.
typedef struct Reading {
    const Chart *chart; // or NULL
    size_t index, row;
    Vector anchor;
} Reading;

typedef struct Panel {
    Viewer *viewer;
    ChartStyle style;
    Vector origin; // of the first chart
    Rect visible;
    Reading reading;
    Text line; // a command to run once all is drawn
} Panel;

static ChartStyle window_style(Ui *ui) {
    ChartStyle style = chart_style(UI_TEXT_SMALL, ui_theme(ui)->dark);
    style.paper = ui_theme(ui)->panel;
    style.grain = 1 / ui_scale(ui);
    return style;
}

static void lay_out(Panel *panel, Vector size) {
    Charts *board = panel->viewer->charts;
    const ChartAxis range = board_range(panel->viewer);
    const uint64_t hash = hash_real(
        hash_real(hash_real(hash_real(hash_integer(1, board->version), range.low), range.high),
                  size.x),
        size.y);
    if (hash == board->layout_hash) {
        return;
    }
    board->layout_hash = hash;
    board->slots.count = 0;
    ChartFrame frame = {.area.right = size.x, .reserved = BUTTONS_WIDTH};
    double needed = 0;
    for (size_t i = 0; i < board->exhibits.count; i++) {
        const ChartList *charts = &board->exhibits.items[i]->charts;
        for (size_t chart_index = 0; chart_index < charts->count; chart_index++) {
            const Chart *chart = &charts->items[chart_index];
            frame.range = chart->over_seconds ? chart_extent(chart) : range;
            frame.area.bottom = chart_least_height(chart, &panel->style, frame);
            chart_fit_margins(chart, &panel->style, &frame);
            needed += frame.area.bottom;
            LIST_PUSH(&board->slots, (Slot){.exhibit = i, .chart = chart, .frame = frame});
        }
    }
    double top = 0;
    for (size_t i = 0; i < board->slots.count; i++) {
        Slot *slot = &board->slots.items[i];
        const double spare = floor(maths_max(size.y - needed, 0) / (double)board->slots.count);
        slot->frame.area.top = top;
        top = slot->frame.area.bottom += top + spare;
        slot->frame.left_margin = frame.left_margin;
        slot->frame.right_margin = frame.right_margin;
        slot->plot = chart_plot_box(slot->chart, &panel->style, slot->frame);
    }
}

static Rect rect_of(const Panel *panel, Box box) {
    return (Rect){panel->origin.x + box.left, panel->origin.y + box.top, box.right - box.left,
                  box.bottom - box.top};
}

static double x_of(const Slot *slot, Rect plot, double place) {
    return plot.x + plot.width * chart_axis_share(slot->frame.range, place);
}

static Rect band_of(const Slot *slot, Rect plot, size_t row) {
    const double height = plot.height / (double)slot->chart->rows.count;
    return (Rect){plot.x, plot.y + (double)row * height, plot.width, height};
}

static void mark_row(Ui *ui, const Slot *slot, Rect plot, size_t row) {
    if (chart_is_heat(slot->chart)) {
        ui_outline(ui, rect_inset(band_of(slot, plot, row), 0, -1), 0, 1, ui_theme(ui)->text);
    }
}

static void point_at(Panel *panel, const Slot *slot, Rect plot, const UiInteraction *pointer) {
    Viewer *viewer = panel->viewer;
    const Chart *chart = slot->chart;
    const ChartAxis range = slot->frame.range;
    const double per_unit = (range.high - range.low) / plot.width;
    const double place = range.low + (pointer->pointer.x - plot.x) * per_unit;
    if (!chart->over_seconds && pointer->wheel != 0) {
        board_zoom(viewer, place, pow(1.3, pointer->wheel));
    }
    if (!chart->over_seconds && pointer->dragging) {
        board_pan(viewer, -pointer->drag.x * per_unit);
        ui_set_cursor(viewer->ui, UI_CURSOR_MOVE);
        return;
    }
    if (!pointer->hovered || chart->count == 0 || chart->rows.count == 0) {
        return;
    }
    const size_t index = chart_index_of_spike(chart, place, SPIKE_REACH * per_unit);
    const double down = maths_clamp((pointer->pointer.y - plot.y) / plot.height, 0, 0.9999);
    const size_t row =
        chart_is_heat(chart) ? (size_t)(down * (double)chart->rows.count) : NOT_FOUND;
    const double x = x_of(slot, plot, chart->places[index]);
    const bool is_in_view = x >= plot.x - 1 && x <= plot.x + plot.width + 1;
    if (is_in_view) {
        ui_fill(viewer->ui, (Rect){x - 0.5, plot.y, 1, plot.height}, 0,
                ui_theme(viewer->ui)->muted);
    }
    mark_row(viewer->ui, slot, plot, row);
    panel->reading = (Reading){chart, index, row, pointer->pointer};
    if (pointer->clicked && !chart->over_seconds) {
        board_choose(viewer->charts, chart, row == NOT_FOUND ? 0 : row);
        viewer->charts->reads_at_cursor = false;
        player_pause(&viewer->player);
        player_seek(&viewer->player, llround(is_in_view ? chart->places[index] : place));
    }
}

static void show_cursor(Panel *panel, const Slot *slot, Rect plot) {
    Ui *ui = panel->viewer->ui;
    Charts *board = panel->viewer->charts;
    const Chart *chart = slot->chart;
    const ChartAxis range = slot->frame.range;
    // A live run is a little ahead of its charts.
    const double cursor =
        chart->over_seconds ? range.high : (double)player_position(&panel->viewer->player);
    const double x = maths_clamp(x_of(slot, plot, cursor), plot.x, plot.x + plot.width);
    if (!chart->over_seconds &&
        (!board->is_zoomed || (cursor >= range.low && cursor <= range.high))) {
        ui_fill(ui, (Rect){x - 1.5, plot.y, 3, plot.height}, 0,
                color_with_alpha(panel->style.paper, 0.7));
        ui_fill(ui, (Rect){x - 0.5, plot.y - 3, 1, plot.height + 3}, 0, ui_theme(ui)->text);
        ui_disc(ui, (Vector){x, plot.y - 3}, 2.5, ui_theme(ui)->text);
    }
    const RowPlace chosen = board_chosen(board);
    if (!board->reads_at_cursor || chosen.chart != chart || chart->count == 0) {
        return;
    }
    const Rect band = chart_is_heat(chart) ? band_of(slot, plot, chosen.row) : plot;
    if (board->must_reveal) {
        ui_scroll_reveal(ui, rect_inset(band, 0, -CHART_BUTTON));
        board->must_reveal = false;
    }
    mark_row(ui, slot, plot, chosen.row);
    if (!rect_is_empty(rect_intersection(band, panel->visible)) && panel->reading.chart == NULL) {
        panel->reading = (Reading){chart, chart_index_near(chart, cursor), chosen.row,
                                   (Vector){x, rect_centre(band).y}};
    }
}

static void show_series_menu(Panel *panel, Rect rect, size_t number, const Topic *topic) {
    const Words *series = &panel->viewer->charts->names[TOPIC_SERIES];
    Words labels = {0};
    for (size_t i = 0; i < series->count; i++) {
        LIST_PUSH(&labels, string_printf(
                               "%s %s", topic_find_series(topic, i) == NOT_FOUND ? "Add" : "Remove",
                               series->items[i]));
    }
    char *name = string_printf("chart-%zu/series", number);
    const size_t chosen = ui_menu(
        panel->viewer->ui, rect,
        (UiControl){.name = name, .icon = UI_ICON_PLUS, .tip = "Add a series to this chart"},
        (UiChoices){(const char *const *)labels.items, labels.count});
    if (chosen != NOT_FOUND) {
        text_printf(&panel->line, "chart-series %zu %s", number, series->items[chosen]);
    }
    free(name);
    words_free(&labels);
}

static void show_buttons(Panel *panel, const Slot *slot, Rect area) {
    Ui *ui = panel->viewer->ui;
    const Exhibit *exhibit = panel->viewer->charts->exhibits.items[slot->exhibit];
    const size_t number = slot->exhibit + 1;
    Rect row = {area.x, area.y + 2, area.width - 2, CHART_BUTTON};
    const Rect close = rect_cut_right(&row, CHART_BUTTON);
    rect_cut_right(&row, UI_GAP / 2.0);
    const double progress = exhibit->survey != NULL ? survey_progress(exhibit->survey) : 1;
    if (exhibit->topic.kind == TOPIC_SERIES) {
        show_series_menu(panel, rect_cut_right(&row, CHART_BUTTON), number, &exhibit->topic);
    } else if (progress < 1) {
        const Rect bar = rect_centred(rect_cut_right(&row, 64), 60, 6);
        ui_fill(ui, bar, 3, ui_theme(ui)->border);
        ui_fill(ui, (Rect){bar.x, bar.y, bar.width * progress, bar.height}, 3,
                ui_theme(ui)->accent);
    }
    char *name = string_printf("chart-%zu/close", number);
    if (ui_button(ui, close,
                  (UiControl){.name = name, .icon = UI_ICON_CLOSE, .tip = "Close this chart"})) {
        text_printf(&panel->line, "chart-close %zu", number);
    }
    free(name);
    name = string_printf("chart-%zu", number);
    ui_mark(ui, name, area, exhibit->topic.name);
    free(name);
}

// A heat map that runs on below the drawer has its axis at the drawer's foot. Returns the part of
// the plot above the axis.
static Rect pin_axis(Panel *panel, const Slot *slot, Rect plot) {
    Ui *ui = panel->viewer->ui;
    ChartFrame frame = slot->frame;
    frame.area.bottom = ceil(panel->visible.y + panel->visible.height - panel->origin.y);
    const double hidden = slot->frame.area.bottom - frame.area.bottom;
    if (!chart_is_heat(slot->chart) || hidden <= 0 || plot.height - hidden < CHART_BUTTON) {
        return plot;
    }
    cairo_t *cairo = ui_cairo(ui);
    cairo_save(cairo);
    cairo_translate(cairo, panel->origin.x, panel->origin.y);
    chart_paint_foot(cairo, slot->chart, &panel->style, frame);
    cairo_restore(cairo);
    plot.height -= hidden;
    const Box foot = {slot->plot.left, slot->plot.bottom - hidden, slot->plot.right,
                      frame.area.bottom};
    ui_mark(ui, "pinned-axis", rect_of(panel, foot), NULL);
    return plot;
}

static void show_slot(Panel *panel, size_t index) {
    Ui *ui = panel->viewer->ui;
    Charts *board = panel->viewer->charts;
    const Slot *slot = &board->slots.items[index];
    const Rect area = rect_of(panel, slot->frame.area);
    const Rect plot = rect_of(panel, slot->plot);
    char *name = string_printf("plot-%zu", index + 1);
    if (!rect_is_empty(rect_intersection(area, panel->visible))) {
        if (ui_layer_begin(ui, name, area, board->layout_hash)) {
            cairo_t *cairo = ui_cairo(ui);
            cairo_save(cairo);
            cairo_translate(cairo, panel->origin.x, panel->origin.y);
            chart_paint(cairo, slot->chart, &panel->style, slot->frame);
            cairo_restore(cairo);
        }
        ui_layer_end(ui);
    }
    show_cursor(panel, slot, plot);
    const UiInteraction pointer =
        ui_interact(ui, pin_axis(panel, slot, plot), (UiControl){.name = name, .no_focus = true});
    point_at(panel, slot, plot, &pointer);
    free(name);
    if (slot->chart == board->exhibits.items[slot->exhibit]->charts.items) {
        show_buttons(panel, slot, area);
    }
    if (board->revealed == slot->exhibit) {
        ui_scroll_reveal(
            ui, (Rect){area.x, area.y, area.width, maths_min(area.height, panel->visible.height)});
        // A chart that is still being computed will grow.
        const Survey *survey = board->exhibits.items[slot->exhibit]->survey;
        board->revealed = survey != NULL && slot->chart->count == 0 && survey_progress(survey) < 1
                              ? board->revealed
                              : NOT_FOUND;
        ui_request_frame(ui);
    }
}

static void show_charts(Panel *panel, Rect rect) {
    Ui *ui = panel->viewer->ui;
    const Charts *board = panel->viewer->charts;
    Rect content = ui_scroll_begin(ui, rect, "charts");
    lay_out(panel, (Vector){floor(rect.width - SCROLLBAR), floor(rect.height)});
    panel->origin = (Vector){round(content.x), round(content.y)};
    panel->visible = rect;
    for (size_t i = 0; i < board->slots.count; i++) {
        show_slot(panel, i);
    }
    rect_cut_top(&content, board->slots.items[board->slots.count - 1].frame.area.bottom);
    ui_scroll_end(ui, content);
}

static void mark_state(const Viewer *viewer) {
    const ChartAxis range = board_range(viewer);
    char *ticks = string_printf("%lld to %lld", llround(range.low), llround(range.high));
    ui_mark(viewer->ui, "chart-range", (Rect){0}, ticks);
    free(ticks);
    bool is_busy = viewer->charts->is_stale;
    for (size_t i = 0; i < viewer->charts->exhibits.count; i++) {
        const Survey *survey = viewer->charts->exhibits.items[i]->survey;
        is_busy |= survey != NULL && survey_is_behind(survey, &viewer->player);
    }
    ui_mark(viewer->ui, "chart-work", (Rect){0}, is_busy ? "busy" : "done");
}

void charts_panel(Viewer *viewer, Rect rect) {
    Ui *ui = viewer->ui;
    Charts *board = viewer->charts;
    const UiStyle note = {.color = ui_theme(ui)->muted, .align = UI_ALIGN_CENTRE};
    if (solo_is_on(&viewer->solo)) {
        ui_label(ui, rect, "The charts come back with the run.", note);
        return;
    }
    Panel panel = {.viewer = viewer, .style = window_style(ui)};
    if (!board->has_begun) {
        text_printf(&panel.line, "chart %s",
                    board->world->headline != NULL ? board->world->headline : "alive");
        viewer_do(viewer, text_string(&panel.line));
        text_clear(&panel.line);
    }
    Rect tools = rect_cut_left(&rect, TOOLS_WIDTH);
    rect_cut_left(&tools, UI_PADDING);
    charts_show_tools(viewer, &panel.line, rect_inset(tools, 0, 1));
    charts_take_keys(viewer, &panel.line);
    if (board->exhibits.count == 0) {
        ui_label(ui, rect, "Choose a series or a gene at the left.", note);
    } else {
        show_charts(&panel, rect);
    }
    const Reading *reading = &panel.reading;
    if (reading->chart != NULL) {
        chart_readout(ui, reading->chart, &panel.style, reading->index, reading->row,
                      reading->anchor, rect.x + rect.width);
    }
    if (ui_probing(ui)) {
        mark_state(viewer);
    }
    if (panel.line.length > 0) {
        viewer_do(viewer, text_string(&panel.line));
    }
    text_free(&panel.line);
}
