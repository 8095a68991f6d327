// Keeps the drawer's charts up to date with the run.
#include "viewer/charts/board.h"
#include "viewer/charts/paired.h"
#include "viewer/playback/usage.h"
#include "viewer/twin/twin.h"

static const double REFRESH_SECONDS = 0.1;
static const double LOAD_SECONDS = 0.5;
enum { MOST_LOADS = 7200 }; // an hour

static void open_charts(Viewer *viewer) {
    Charts *board = viewer->charts = NEW(Charts);
    board->world = viewer->experiment->world;
    board->last_tick = viewer->player.last_tick;
    board->revealed = NOT_FOUND;
    for (TopicKind kind = TOPIC_SERIES; kind <= TOPIC_SYSTEM; kind++) {
        topic_list(board->world, kind, &board->names[kind]);
    }
}

static void close_charts(Viewer *viewer) {
    Charts *board = viewer->charts;
    while (board->exhibits.count > 0) {
        board_remove(viewer, board->exhibits.count - 1);
    }
    for (size_t i = 0; i < COUNT_OF(board->names); i++) {
        words_free(&board->names[i]);
    }
    LIST_FREE(&board->exhibits);
    LIST_FREE(&board->log);
    LIST_FREE(&board->loads);
    LIST_FREE(&board->slots);
    free(board);
    viewer->charts = NULL;
}

static void measure_load(Viewer *viewer) {
    Charts *board = viewer->charts;
    if (board->loads.count == 0) {
        board->first_load_time = viewer->time;
    }
    const double now = viewer->time - board->first_load_time;
    const Load *last = board->loads.count > 0 ? &board->loads.items[board->loads.count - 1] : NULL;
    if (last != NULL && now < last->seconds + LOAD_SECONDS) {
        return;
    }
    // A window that had nothing to do has slept through the time between.
    if (last != NULL && viewer->seconds > 4 * LOAD_SECONDS) {
        const Load idle = {last->seconds + LOAD_SECONDS, 0, last->megabytes};
        LIST_PUSH(&board->loads, idle);
    }
    LIST_PUSH(&board->loads,
              (Load){now, viewer->player.updates_per_second, (double)usage_memory_bytes() / 1e6});
    while (board->loads.count > MOST_LOADS) {
        LIST_REMOVE(&board->loads, 0);
    }
    for (size_t i = 0; i < board->exhibits.count; i++) {
        board->is_stale |= board->exhibits.items[i]->topic.kind == TOPIC_SYSTEM;
    }
}

// Each survey gives one chart.
static bool update_survey(Viewer *viewer, Exhibit *exhibit, Side side, Diagnostics *messages) {
    const bool is_own = side == SIDE_RIGHT;
    ChartList fresh = {0};
    if (!survey_update(is_own ? exhibit->survey : exhibit->twin_survey,
                       is_own ? &viewer->player : &viewer->twin->player, &fresh, messages)) {
        return false;
    }
    if (viewer->twin != NULL) {
        paired_name_chart(&fresh.items[0], viewer->twin->pairing.names[side]);
    }
    Chart *place = &exhibit->charts.items[is_own ? 0 : 1];
    const Chart old = *place;
    *place = fresh.items[0];
    fresh.items[0] = old;
    charts_free(&fresh);
    return true;
}

static bool twin_survey_is_behind(const Viewer *viewer, const Exhibit *exhibit) {
    return exhibit->twin_survey != NULL &&
           survey_is_behind(exhibit->twin_survey, &viewer->twin->player);
}

static void update_exhibit(Viewer *viewer, Exhibit *exhibit) {
    if (exhibit->topic.kind == TOPIC_SYSTEM && viewer->player.is_live) {
        ui_request_frame_at(viewer->ui, viewer->time + LOAD_SECONDS);
    }
    if (exhibit->survey == NULL) {
        return;
    }
    Diagnostics messages = {0};
    viewer->charts->version += update_survey(viewer, exhibit, SIDE_RIGHT, &messages);
    if (viewer->twin != NULL) {
        viewer->charts->version += update_survey(viewer, exhibit, SIDE_LEFT, &messages);
    }
    if (diagnostics_failed(&messages, 0)) {
        Chart *chart = exhibit->charts.items;
        chart->note = chart->count == 0 ? "The censuses cannot be read" : chart->note;
        viewer->charts->version++;
        viewer_report(viewer, &messages);
    }
    diagnostics_free(&messages);
    if (survey_is_behind(exhibit->survey, &viewer->player) ||
        twin_survey_is_behind(viewer, exhibit)) {
        ui_request_frame_at(viewer->ui, viewer->time + REFRESH_SECONDS);
    }
}

// A zoomed view turns its page when the cursor leaves it.
static void follow_cursor(Viewer *viewer) {
    const int64_t cursor = player_position(&viewer->player);
    const ChartAxis range = board_range(viewer);
    const double tick = (double)cursor;
    if (cursor != viewer->charts->cursor && (tick < range.low || tick > range.high)) {
        board_pan(viewer, tick - chart_axis_value(range, tick < range.low ? 0.8 : 0.2));
    }
    viewer->charts->cursor = cursor;
}

static void update_charts(Viewer *viewer) {
    Charts *board = viewer->charts;
    const Player *player = &viewer->player;
    if (solo_is_on(&viewer->solo)) {
        return;
    }
    if (player->is_live) {
        measure_load(viewer);
    }
    board->is_stale |= player->samples_version != board->samples_version;
    board->samples_version = player->samples_version;
    if (!viewer_shows_tab(viewer, TAB_CHARTS)) {
        return;
    }
    if (board->is_stale && viewer->time >= board->next_refresh) {
        board_refresh(viewer);
        board->next_refresh = viewer->time + REFRESH_SECONDS;
    } else if (board->is_stale) {
        ui_request_frame_at(viewer->ui, board->next_refresh);
    }
    for (size_t i = 0; i < board->exhibits.count; i++) {
        update_exhibit(viewer, board->exhibits.items[i]);
    }
    follow_cursor(viewer);
}

size_t charts_count(const Viewer *viewer) {
    return viewer->charts->exhibits.count;
}

bool charts_describe(const Viewer *viewer, Words *names, ChartAxis *zoom) {
    const Charts *board = viewer->charts;
    for (size_t i = 0; i < board->exhibits.count && !solo_is_on(&viewer->solo); i++) {
        LIST_PUSH(names, string_copy(board->exhibits.items[i]->topic.name));
    }
    if (board->is_zoomed) {
        *zoom = board_range(viewer);
    }
    return board->is_zoomed;
}

bool charts_export(Viewer *viewer, ChartFile file, Diagnostics *diagnostics) {
    Charts *board = viewer->charts;
    if (board->exhibits.count == 0 || solo_is_on(&viewer->solo)) {
        diagnostic_hint(diagnose_error(diagnostics, "there is no chart to export"),
                        "open one in the run's Charts tab, or with `chart alive`");
        return false;
    }
    board_refresh(viewer);
    ChartList all = {0};
    bool is_ready = true;
    for (size_t i = 0; i < board->exhibits.count; i++) {
        const Exhibit *exhibit = board->exhibits.items[i];
        const bool is_settled = viewer->player.direction == DIRECTION_PAUSED;
        is_ready &= exhibit->survey == NULL ||
                    (survey_progress(exhibit->survey) == 1 &&
                     !(is_settled && survey_is_behind(exhibit->survey, &viewer->player)));
        is_ready &= !(is_settled && twin_survey_is_behind(viewer, exhibit));
        for (size_t k = 0; k < exhibit->charts.count; k++) {
            LIST_PUSH(&all, exhibit->charts.items[k]);
        }
    }
    if (!is_ready) {
        viewer_show_tab(viewer, TAB_CHARTS);
        diagnostic_hint(diagnose_error(diagnostics, "a chart is still being computed"),
                        "try again in a moment");
    }
    file.ticks = file.ticks.low == 0 && file.ticks.high == 0 ? board_range(viewer) : file.ticks;
    const bool written = is_ready && chart_file_write(&file, all.items, all.count, diagnostics);
    LIST_FREE(&all);
    return written;
}

void charts_show_log(Viewer *viewer, const Samples *samples) {
    Charts *board = viewer->charts;
    if (board == NULL) {
        return;
    }
    board->shows_log = samples != NULL;
    board->log.count = 0;
    for (size_t i = 0; samples != NULL && i < samples->count; i++) {
        LIST_PUSH(&board->log, samples->items[i]);
    }
    board->is_stale = true;
    ui_request_frame(viewer->ui);
}

void charts_pair_anew(Viewer *viewer) {
    const Charts *board = viewer->charts;
    if (board == NULL) {
        return;
    }
    for (size_t i = 0; i < board->exhibits.count; i++) {
        if (board->exhibits.items[i]->survey != NULL) {
            board_survey(viewer, board->exhibits.items[i]);
        }
    }
    board_refresh(viewer);
}

void charts_note_change(Viewer *viewer) {
    viewer->charts->is_stale = true;
}

const Feature CHARTS_FEATURE = {
    .open = open_charts,
    .close = close_charts,
    .update = update_charts,
    .tabs[TAB_CHARTS] = charts_panel,
    .dialogs = charts_list_keys,
    .commands = &CHART_COMMANDS,
    .complete = chart_commands_complete,
};
