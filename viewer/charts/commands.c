#include "core/base/field_text.h"
#include "viewer/charts/board.h"

// Returns the index of the word, or NOT_FOUND with an error. The choices end with NULL.
static size_t read_choice(CommandCall *call, const char *name, const char *const *choices) {
    const Field field = {.name = name, .type = FIELD_CHOICE, .choices = choices};
    double index = 0;
    return field_parse_number(&field, call->arguments[0], &index, call->diagnostics) ? (size_t)index
                                                                                     : NOT_FOUND;
}

static bool require_run(CommandCall *call) {
    if (solo_is_on(&viewer_of(call)->solo)) {
        diagnose_error(call->diagnostics, "charts are of the run, so go back to it first");
        return false;
    }
    return true;
}

// By its number from 1, or its name.
static size_t find_exhibit(CommandCall *call, const char *word) {
    const Charts *board = viewer_of(call)->charts;
    uint64_t number = 0;
    (void)number_parse_unsigned(word, &number);
    for (size_t i = 0; i < board->exhibits.count; i++) {
        if (number == i + 1 || string_equal_loosely(board->exhibits.items[i]->topic.name, word)) {
            return i;
        }
    }
    diagnostic_hint(diagnose_error(call->diagnostics, "no chart \"%s\" is open", word),
                    "`chart` lists them");
    return NOT_FOUND;
}

static bool open_chart(CommandCall *call) {
    Viewer *viewer = viewer_of(call);
    Charts *board = viewer->charts;
    for (size_t i = 0; call->count == 0 && i < board->exhibits.count; i++) {
        text_printf(&call->reply, "%s%zu  %s", i > 0 ? "\n" : "", i + 1,
                    board->exhibits.items[i]->topic.name);
    }
    if (call->count == 0 && board->exhibits.count == 0) {
        text_append(&call->reply, "No chart is open. Try `chart alive`.");
    }
    for (size_t i = 0; i < call->count; i++) {
        Topic topic;
        if (!require_run(call) ||
            !topic_parse(board->world, call->arguments[i], &topic, call->diagnostics)) {
            return false;
        }
        if (!board_add(viewer, topic)) {
            diagnose_error(call->diagnostics, "at most %d charts can be open", MOST_EXHIBITS);
            return false;
        }
        viewer_show_tab(viewer, TAB_CHARTS);
    }
    return true;
}

static bool toggle_series(CommandCall *call) {
    Viewer *viewer = viewer_of(call);
    const WorldType *world = viewer->charts->world;
    const size_t index = find_exhibit(call, call->arguments[0]);
    Topic change;
    if (index == NOT_FOUND || !require_run(call) ||
        !topic_parse(world, call->arguments[1], &change, call->diagnostics)) {
        return false;
    }
    Topic *topic = &viewer->charts->exhibits.items[index]->topic;
    const bool mixes = topic->kind == TOPIC_SERIES && change.kind == TOPIC_SERIES;
    if (!mixes) {
        diagnose_error(call->diagnostics, "\"%s\" and \"%s\" cannot share a chart: only series can",
                       topic->name, change.name);
    } else {
        topic_toggle_series(topic, world, &change);
        if (topic->series.count == 0) {
            board_remove(viewer, index);
        }
        board_refresh(viewer);
    }
    topic_free(&change);
    return mixes;
}

static bool close_chart(CommandCall *call) {
    Viewer *viewer = viewer_of(call);
    viewer->charts->has_begun = true;
    if (string_equal(call->arguments[0], "all")) {
        while (viewer->charts->exhibits.count > 0) {
            board_remove(viewer, 0);
        }
        return true;
    }
    const size_t index = find_exhibit(call, call->arguments[0]);
    if (index != NOT_FOUND) {
        board_remove(viewer, index);
    }
    return index != NOT_FOUND;
}

static const char *const ZOOMS[] = {"in", "out", "all", NULL};
static const char *const PANS[] = {"left", "right", NULL};
static const char *const STEPS[] = {"previous", "next", NULL};
static const char *const GOALS[] = {"previous", "next", "lowest", "highest", NULL};

static bool zoom_to_ticks(CommandCall *call) {
    Viewer *viewer = viewer_of(call);
    const Field tick = {
        .name = "a tick", .type = FIELD_INTEGER, .high = (double)viewer->player.last_tick};
    ChartAxis range;
    if (!field_parse_number(&tick, call->arguments[0], &range.low, call->diagnostics) ||
        !field_parse_number(&tick, call->arguments[1], &range.high, call->diagnostics)) {
        return false;
    }
    if (range.low >= range.high) {
        diagnose_error(call->diagnostics, "the first tick must come before the last");
        return false;
    }
    board_refresh(viewer);
    board_set_range(viewer, range);
    return true;
}

static bool zoom(CommandCall *call) {
    Viewer *viewer = viewer_of(call);
    if (call->count == 2) {
        return require_run(call) && zoom_to_ticks(call);
    }
    const size_t choice = read_choice(call, "chart-zoom", ZOOMS);
    const ChartAxis range = board_range(viewer);
    const double cursor = (double)player_position(&viewer->player);
    const bool shows_cursor = cursor >= range.low && cursor <= range.high;
    if (choice < 2) {
        board_zoom(viewer, shows_cursor ? cursor : chart_axis_value(range, 0.5),
                   choice == 0 ? 2 : 0.5);
    }
    viewer->charts->is_zoomed &= choice != 2;
    return choice != NOT_FOUND;
}

static bool pan(CommandCall *call) {
    const size_t choice = read_choice(call, "chart-pan", PANS);
    const ChartAxis range = board_range(viewer_of(call));
    if (choice != NOT_FOUND) {
        board_pan(viewer_of(call), (range.high - range.low) * (choice == 0 ? -0.25 : 0.25));
    }
    return choice != NOT_FOUND;
}

static bool begin_reading(CommandCall *call) {
    Viewer *viewer = viewer_of(call);
    if (board_row_count(viewer->charts) == 0) {
        diagnose_error(call->diagnostics, "no chart has anything to read");
        return false;
    }
    viewer->charts->reads_at_cursor = viewer->charts->must_reveal = true;
    viewer_show_tab(viewer, TAB_CHARTS);
    return require_run(call);
}

static bool choose_row(CommandCall *call) {
    Charts *board = viewer_of(call)->charts;
    const bool was_reading = board->reads_at_cursor;
    const size_t choice = read_choice(call, "chart-row", STEPS);
    if (choice == NOT_FOUND || !begin_reading(call)) {
        return false;
    }
    const size_t count = board_row_count(board);
    const size_t row = board->chosen_row < count ? board->chosen_row : count - 1;
    board->chosen_row = (row + (!was_reading ? 0 : choice == 0 ? count - 1 : 1)) % count;
    return true;
}

static bool go(CommandCall *call) {
    Viewer *viewer = viewer_of(call);
    const size_t choice = read_choice(call, "chart-go", GOALS);
    if (choice == NOT_FOUND || !begin_reading(call)) {
        return false;
    }
    const RowPlace chosen = board_chosen(viewer->charts);
    const Chart *chart = chosen.chart;
    if (chart->over_seconds) {
        diagnose_error(call->diagnostics, "the system chart has no ticks to go to");
        return false;
    }
    const double cursor = (double)player_position(&viewer->player);
    const size_t index =
        choice == 0   ? chart_index_from(chart, cursor) - 1
        : choice == 1 ? chart_index_from(chart, cursor + 1)
                      : chart_index_of_extreme(chart, chosen.row, board_range(viewer), choice == 3);
    if (index < chart->count) {
        player_pause(&viewer->player);
        player_seek(&viewer->player, llround(chart->places[index]));
    }
    return true;
}

static const WindowCommand COMMANDS[] = {
    {"chart", "[SERIES,... | gene:NAME | weights[:WORDS] | actions[:WORDS] | system]...",
     "Open a chart for each name, or list those that are open", 0, MOST_EXHIBITS, open_chart},
    {"chart-series", "CHART SERIES", "Add a series to a chart, or take it out", 2, 2,
     toggle_series},
    {"chart-close", "CHART|all", "Close a chart, by its number or name", 1, 1, close_chart},
    {"chart-zoom", "in|out|all|FROM TO", "Choose the ticks that the charts show", 1, 2, zoom},
    {"chart-pan", "left|right", "Move along zoomed charts", 1, 1, pan},
    {"chart-row", "previous|next", "Choose the line or row to read at the cursor", 1, 1,
     choose_row},
    {"chart-go", "previous|next|lowest|highest", "Go to a sample of that row", 1, 1, go},
};

const CommandTable CHART_COMMANDS = {COMMANDS, COUNT_OF(COMMANDS)};

static void offer(const char *const *words, size_t count, Words *candidates) {
    for (size_t i = 0; i < count && words[i] != NULL; i++) {
        LIST_PUSH(candidates, string_copy(words[i]));
    }
}

void chart_commands_complete(Viewer *viewer, char *const *before, size_t count, Words *candidates) {
    static const struct {
        const char *command;
        const char *const *words;
    } CHOICES[] = {
        {"chart-zoom", ZOOMS}, {"chart-pan", PANS}, {"chart-row", STEPS}, {"chart-go", GOALS}};
    const Charts *board = viewer->charts;
    if (count == 0) {
        return;
    }
    const bool of_series = string_equal(before[0], "chart-series");
    for (TopicKind kind = TOPIC_SERIES; kind <= TOPIC_SYSTEM; kind++) {
        if (string_equal(before[0], "chart") || (of_series && count == 2 && kind == TOPIC_SERIES)) {
            topic_list(board->world, kind, candidates);
        }
    }
    for (size_t i = 0; count == 1 && i < COUNT_OF(CHOICES); i++) {
        if (string_equal(before[0], CHOICES[i].command)) {
            offer(CHOICES[i].words, SIZE_MAX, candidates);
        }
    }
    if (count == 1 && (of_series || string_equal(before[0], "chart-close"))) {
        for (size_t i = 0; i < board->exhibits.count; i++) {
            LIST_PUSH(candidates, string_copy(board->exhibits.items[i]->topic.name));
        }
        offer((const char *const[]){"all"}, !of_series, candidates);
    }
}
