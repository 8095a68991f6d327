#include "core/base/hash.h"
#include "viewer/sweep/screen_parts.h"
#include "viewer/window/app.h"

enum { CONTROLS_WIDTH = 264, LEAST_LISTS_HEIGHT = 170, MOST_LISTS_HEIGHT = 300 };

// Also of "war/" and of ".".
static char *folder_name(const char *path) {
    char *whole = realpath(path, NULL);
    char *name = string_copy(path_name(whole != NULL ? whole : path));
    free(whole);
    return name;
}

SweepScreen *sweep_screen_new(Study *study, SweepQuery query, size_t run) {
    SweepScreen *screen = NEW(SweepScreen);
    *screen = (SweepScreen){
        .study = study, .name = folder_name(study->folder->path), .query = query, .visit.run = run};
    if (run != NOT_FOUND) {
        screen->query.held = run / study->sweep->seeds;
        screen->seed = run % study->sweep->seeds;
    }
    return screen;
}

void sweep_screen_free(SweepScreen *screen) {
    if (screen == NULL) {
        return;
    }
    sweep_visit_end(&screen->visit);
    figure_dialog_free(&screen->dialog);
    ui_table_free(&screen->combinations);
    ui_table_free(&screen->runs);
    means_free(&screen->means);
    study_free(screen->study);
    free(screen->name);
    free(screen);
}

const char *sweep_screen_folder(const SweepScreen *screen) {
    return screen->study->folder->path;
}

const char *sweep_screen_name(const SweepScreen *screen) {
    return screen->name;
}

NumberText sweep_value_text(double value) {
    return isfinite(value) ? number_brief(value) : (NumberText){""};
}

// The choice of a point on the chart changes nothing that it shows.
static uint64_t chart_version(const SweepScreen *screen) {
    SweepQuery query = screen->query;
    query.held = combination_with(screen->study, query.held, query.across, 0);
    query.held = combination_with(screen->study, query.held, query.lines, 0);
    return query_version(&query);
}

static void keep_means_current(App *app, SweepScreen *screen) {
    const uint64_t version = chart_version(screen);
    if (version != screen->gathered) {
        Diagnostics messages = {0};
        means_free(&screen->means);
        means_gather(screen->study, &screen->query, &screen->means, &messages);
        app_explain(app, &messages);
        screen->gathered = version;
        screen->version = hash_integer(screen->version, version);
    }
}

static void reload(App *app, SweepScreen *screen) {
    Diagnostics messages = {0};
    Study *study = study_open(screen->study->folder->path, &messages);
    if (study != NULL) {
        if (study->folder->fingerprint != screen->study->folder->fingerprint ||
            study->folder->sweep->seeds != screen->study->folder->sweep->seeds) {
            screen->query = query_default(study);
            screen->seed = 0;
            ui_table_free(&screen->combinations);
            ui_table_free(&screen->runs);
            screen->combinations = screen->runs = (UiTable){0};
        }
        study_free(screen->study);
        screen->study = study;
        screen->gathered = 0;
    }
    app_explain(app, &messages);
}

static void show_facts(Ui *ui, const SweepScreen *screen, Rect row) {
    const Study *study = screen->study;
    const UiStyle bold = {.font = UI_FONT_BOLD, .size = UI_TEXT_LARGE};
    const double width = ui_text_width(ui, screen->name, bold) + UI_PADDING;
    ui_label(ui, rect_cut_left(&row, maths_min(width, row.width / 2)), screen->name, bold);
    Text facts = {0};
    text_printf(&facts, "%s  ·  %s  ·  ", study->world->name,
                number_counted(study->sweep->base->ticks, "tick").text);
    study_describe_progress(study, &facts);
    const Theme *theme = ui_theme(ui);
    ui_label(ui, row, text_string(&facts),
             (UiStyle){.color = study_is_complete(study) ? theme->muted : theme->warning});
    ui_mark(ui, "sweep-facts", row, text_string(&facts));
    text_free(&facts);
}

// Returns whether the user leaves the sweep.
static bool show_bar(App *app, SweepScreen *screen, Rect rect) {
    Ui *ui = app->ui;
    Rect row = ui_panel(ui, rect, UI_EDGE_BOTTOM);
    const bool leaves = ui_button_left(ui, &row,
                                       (UiControl){.name = "home",
                                                   .icon = UI_ICON_HOME,
                                                   .tip = "Go to the start screen",
                                                   .key = "Ctrl+N"});
    ui_window_buttons(ui, &row);
    if (ui_button_right(ui, &row,
                        (UiControl){.name = "export",
                                    .label = "Export",
                                    .icon = UI_ICON_EXPORT,
                                    .tip = "Write the charts as a figure",
                                    .key = "Ctrl+E"})) {
        sweep_dialog_open(screen);
    }
    if (ui_button_right(ui, &row,
                        (UiControl){.name = "reload",
                                    .label = "Reload",
                                    .icon = UI_ICON_RESET,
                                    .tip = "Read the runs that have finished since",
                                    .key = "F5"})) {
        reload(app, screen);
    }
    show_facts(ui, screen, row);
    return leaves;
}

void sweep_screen_show(App *app, SweepScreen *screen) {
    Ui *ui = app->ui;
    Rect area = ui_bounds(ui);
    const bool leaves = show_bar(app, screen, rect_cut_top(&area, UI_BAR_HEIGHT));
    sweep_controls_show(ui, screen, rect_cut_left(&area, CONTROLS_WIDTH));
    keep_means_current(app, screen);
    const Rect lists = rect_cut_bottom(
        &area, round(maths_clamp(0.33 * area.height, LEAST_LISTS_HEIGHT, MOST_LISTS_HEIGHT)));
    sweep_plots_show(ui, screen, area);
    sweep_lists_show(ui, screen, lists);
    if (screen->visit.run != NOT_FOUND) {
        sweep_visit_show(app, screen);
    } else if (screen->is_exporting) {
        sweep_dialog_show(ui, screen);
    }
    if (leaves) {
        sweep_screen_free(screen);
        app->sweep = NULL;
        app_leave(app, GOING_TO_START, (Opening){0});
    }
}
