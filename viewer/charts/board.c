#include "viewer/charts/board.h"

#include "viewer/charts/paired.h"
#include "viewer/twin/twin.h"

enum { FEWEST_TICKS = 4 };

void board_survey(Viewer *viewer, Exhibit *exhibit) {
    survey_free(exhibit->survey);
    survey_free(exhibit->twin_survey);
    charts_free(&exhibit->charts);
    exhibit->survey = survey_new(&exhibit->topic);
    exhibit->twin_survey = viewer->twin != NULL ? survey_new(&exhibit->topic) : NULL;
    for (size_t i = 0; i < (viewer->twin != NULL ? SIDE_COUNT : 1); i++) {
        Chart *waiting = charts_add(&exhibit->charts, CHART_SHARES, 0);
        waiting->title = string_copy(exhibit->topic.name);
        waiting->scale = "share";
        waiting->note = "Reading the censuses…";
    }
}

bool board_add(Viewer *viewer, Topic topic) {
    Charts *board = viewer->charts;
    size_t index = 0;
    while (index < board->exhibits.count &&
           !string_equal(board->exhibits.items[index]->topic.name, topic.name)) {
        index++;
    }
    if (index < board->exhibits.count || index == MOST_EXHIBITS) {
        topic_free(&topic);
    } else {
        Exhibit *exhibit = NEW(Exhibit);
        exhibit->topic = topic;
        if (topic_needs_censuses(&topic)) {
            board_survey(viewer, exhibit);
        }
        LIST_PUSH(&board->exhibits, exhibit);
        board_refresh(viewer);
    }
    if (index == MOST_EXHIBITS) {
        return false;
    }
    board_choose(board, board->exhibits.items[index]->charts.items, 0);
    board->has_begun = true;
    board->reads_at_cursor = false;
    board->revealed = index;
    return true;
}

void board_remove(Viewer *viewer, size_t index) {
    Charts *board = viewer->charts;
    Exhibit *exhibit = board->exhibits.items[index];
    survey_free(exhibit->survey);
    survey_free(exhibit->twin_survey);
    charts_free(&exhibit->charts);
    topic_free(&exhibit->topic);
    free(exhibit);
    LIST_REMOVE(&board->exhibits, index);
    board->version++;
}

static void chart_loads(const Charts *board, ChartList *charts) {
    Chart *chart = charts_add(charts, CHART_LINES, board->loads.count);
    chart->title = string_copy("System");
    chart->over_seconds = true;
    chart->note = chart->count == 0 ? "This is measured while a run is live" : NULL;
    double *rates = chart_add_row(chart, "update rate", "updates/s")->values;
    ChartRow *memory = chart_add_row(chart, "memory", "MB");
    memory->on_right = true;
    for (size_t i = 0; i < chart->count; i++) {
        chart->places[i] = board->loads.items[i].seconds;
        rates[i] = board->loads.items[i].updates_per_second;
        memory->values[i] = board->loads.items[i].megabytes;
    }
}

void board_refresh(Viewer *viewer) {
    Charts *board = viewer->charts;
    for (size_t i = 0; i < board->exhibits.count; i++) {
        Exhibit *exhibit = board->exhibits.items[i];
        if (exhibit->survey != NULL) {
            continue;
        }
        charts_free(&exhibit->charts);
        if (exhibit->topic.kind == TOPIC_SYSTEM) {
            chart_loads(board, &exhibit->charts);
        } else if (viewer->twin != NULL && !board->shows_log) {
            const Samples *const both[] = {&viewer->twin->player.samples, &viewer->player.samples};
            paired_chart_samples(&exhibit->topic, board->world, both, &viewer->twin->pairing,
                                 &exhibit->charts);
        } else {
            topic_chart_samples(&exhibit->topic, board->world,
                                board->shows_log ? &board->log : &viewer->player.samples,
                                &exhibit->charts);
            exhibit->charts.items[0].title = board->shows_log ? string_copy("Log") : NULL;
        }
    }
    board->last_tick = viewer->player.last_tick;
    board->is_stale = false;
    board->version++;
}

static ChartAxis whole_range(const Viewer *viewer) {
    const Samples *log = &viewer->charts->log;
    const bool of_log = viewer->charts->shows_log && log->count > 0;
    const double first = of_log ? (double)log->items[0].tick : 0;
    const int64_t last = of_log ? log->items[log->count - 1].tick : viewer->charts->last_tick;
    return (ChartAxis){first, maths_max((double)last, first + 1)};
}

// Moved, and cut down if need be, to lie within the whole.
static ChartAxis range_within(ChartAxis range, ChartAxis whole) {
    const double span =
        maths_min(maths_max(range.high - range.low, FEWEST_TICKS), whole.high - whole.low);
    const double low = maths_clamp(range.low, whole.low, whole.high - span);
    return (ChartAxis){low, low + span};
}

ChartAxis board_range(const Viewer *viewer) {
    const ChartAxis whole = whole_range(viewer);
    return viewer->charts->is_zoomed ? range_within(viewer->charts->zoom, whole) : whole;
}

void board_set_range(Viewer *viewer, ChartAxis range) {
    const ChartAxis whole = whole_range(viewer);
    viewer->charts->zoom = range_within(range, whole);
    viewer->charts->is_zoomed = range.high - range.low < (whole.high - whole.low) * (1 - 1e-9);
}

void board_zoom(Viewer *viewer, double about_tick, double factor) {
    const ChartAxis range = board_range(viewer);
    factor = maths_min(factor, maths_max((range.high - range.low) / FEWEST_TICKS, 1));
    board_set_range(viewer, (ChartAxis){about_tick - (about_tick - range.low) / factor,
                                        about_tick + (range.high - about_tick) / factor});
}

void board_pan(Viewer *viewer, double ticks) {
    const ChartAxis range = board_range(viewer);
    board_set_range(viewer, (ChartAxis){range.low + ticks, range.high + ticks});
}

// Of the charts before this one; of all, for NULL.
static size_t rows_before(const Charts *board, const Chart *chart) {
    size_t count = 0;
    for (size_t i = 0; i < board->exhibits.count; i++) {
        const ChartList *charts = &board->exhibits.items[i]->charts;
        for (size_t k = 0; k < charts->count; k++) {
            if (&charts->items[k] == chart) {
                return count;
            }
            count += charts->items[k].rows.count;
        }
    }
    return count;
}

size_t board_row_count(const Charts *board) {
    return rows_before(board, NULL);
}

RowPlace board_chosen(const Charts *board) {
    RowPlace place = {0};
    size_t left = board->chosen_row;
    for (size_t i = 0; i < board->exhibits.count; i++) {
        const ChartList *charts = &board->exhibits.items[i]->charts;
        for (size_t chart_index = 0; chart_index < charts->count; chart_index++) {
            const Chart *chart = &charts->items[chart_index];
            if (left < chart->rows.count) {
                return (RowPlace){chart, i, left};
            }
            left -= chart->rows.count;
            place = chart->rows.count > 0 ? (RowPlace){chart, i, chart->rows.count - 1} : place;
        }
    }
    return place;
}

void board_choose(Charts *board, const Chart *chart, size_t row) {
    board->chosen_row = rows_before(board, chart) + row;
}
