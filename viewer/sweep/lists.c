// The two tables under a sweep's charts: all combinations, and the runs of one.
#include "core/base/hash.h"
#include "viewer/sweep/screen_parts.h"

enum { ESTIMATE_COLUMNS = 3, CELL_MARGIN = 34 };
enum { RUN_NUMBER, RUN_SEED, RUN_VALUE, RUN_STATE, RUN_COLUMNS };

typedef struct Listing {
    UiTableSource base;
    const SweepScreen *screen;
    Color error;
} Listing;

// Both tables show the first series.
static double value_of(const SweepScreen *screen, size_t run) {
    return means_value_of_run(screen->study, &screen->query, screen->query.measures[0], run);
}

static Estimate estimate_of(const SweepScreen *screen, size_t combination) {
    const size_t seeds = screen->study->sweep->seeds;
    double *values = NEW_ARRAY(double, seeds);
    for (size_t i = 0; i < seeds; i++) {
        values[i] = value_of(screen, combination * seeds + i);
    }
    const Estimate estimate = estimate_mean(values, seeds);
    free(values);
    return estimate;
}

static void set_number(UiCell *cell, double number) {
    cell->number = number;
    text_append(&cell->text, sweep_value_text(number).text);
}

static void combination_cell(const UiTableSource *source, size_t row, size_t column, UiCell *cell) {
    const SweepScreen *screen = ((const Listing *)source)->screen;
    const Study *study = screen->study;
    if (column < study->axes.count) {
        const double *numbers = study->axes.items[column].numbers;
        text_append(&cell->text, study_value(study, row, column));
        if (numbers != NULL) {
            cell->number = numbers[sweep_level(study->sweep, row, column)];
        }
        return;
    }
    const Estimate estimate = estimate_of(screen, row);
    if (column == study->axes.count) {
        set_number(cell, estimate.mean);
    } else if (column == study->axes.count + 2) {
        set_number(cell, (double)estimate.count);
    } else if (estimate.count > 1) {
        text_append(&cell->text, "±");
        cell->number = estimate.high - estimate.mean;
        text_append(&cell->text, sweep_value_text(number_round(cell->number, 3)).text);
    }
}

static void run_cell(const UiTableSource *source, size_t row, size_t column, UiCell *cell) {
    const Listing *listing = (const Listing *)source;
    const Study *study = listing->screen->study;
    const size_t run = listing->screen->query.held * study->sweep->seeds + row;
    const SweepResult *result = &study->folder->results[run];
    if (column == RUN_NUMBER) {
        cell->number = (double)run + 1;
        text_printf(&cell->text, "%zu", run + 1);
    } else if (column == RUN_SEED) {
        cell->number = (double)row;
        text_printf(&cell->text, "%llu", (unsigned long long)sweep_seed(study->sweep, run));
    } else if (column == RUN_VALUE) {
        set_number(cell, value_of(listing->screen, run));
    } else if (result->state == SWEEP_RUN_DONE) {
        set_number(cell, (double)result->last.tick);
    } else if (result->state == SWEEP_RUN_FAILED) {
        cell->color = listing->error;
        text_append(&cell->text, "failed");
    } else {
        text_append(&cell->text, "not run");
    }
}

static UiColumn column_for(Ui *ui, const char *title, const char *tip, double least) {
    const double width =
        ui_text_width(ui, title, (UiStyle){.font = UI_FONT_BOLD, .size = UI_TEXT_SMALL}) +
        CELL_MARGIN;
    return (UiColumn){title, tip, maths_max(width, least), UI_ALIGN_RIGHT, false};
}

// The table follows `*chosen`, which the chart and the controls change too. Returns whether a row
// was clicked or entered.
static bool show_table(Ui *ui, Rect rect, UiControl control, UiTable *table, const Listing *listing,
                       size_t *chosen) {
    if (!table->has_selection || table->selected != *chosen) {
        ui_table_select(table, *chosen);
    }
    const bool is_chosen = ui_table(ui, rect, control, table, &listing->base) != NOT_FOUND;
    *chosen = table->has_selection ? table->selected : *chosen;
    return is_chosen;
}

static void show_combinations(Ui *ui, SweepScreen *screen, Rect rect) {
    const Study *study = screen->study;
    const size_t axes = study->axes.count;
    UiColumn *columns = NEW_ARRAY(UiColumn, axes + ESTIMATE_COLUMNS);
    for (size_t i = 0; i < axes; i++) {
        const Field *field = study->axes.items[i].field;
        columns[i] = column_for(ui, field->name, field->help, 72);
    }
    columns[axes] = column_for(ui, study->measures.items[screen->query.measures[0]].name,
                               "The mean over the seeds", 80);
    columns[axes + 1] = column_for(ui, "95%", "Half the width of the confidence interval", 80);
    columns[axes + 2] = column_for(ui, "Runs", "That are done and have a value", 0);
    const Listing listing = {{.columns = columns,
                              .column_count = axes + ESTIMATE_COLUMNS,
                              .row_count = sweep_combination_count(study->sweep),
                              .version = screen->version,
                              .cell = combination_cell},
                             .screen = screen};
    ui_heading(ui, rect_cut_top(&rect, UI_CONTROL_HEIGHT),
               screen->query.reading == READING_COURSE ? "Combinations, at the end"
                                                       : "Combinations");
    rect_cut_top(&rect, UI_GAP / 2.0);
    show_table(
        ui, rect,
        (UiControl){.name = "combinations", .tip = "Choose one to list its runs", .key = "C"},
        &screen->combinations, &listing, &screen->query.held);
    free(columns);
}

static void show_runs(Ui *ui, SweepScreen *screen, Rect rect) {
    const Study *study = screen->study;
    const size_t first = screen->query.held * study->sweep->seeds;
    Rect row = rect_cut_top(&rect, UI_CONTROL_HEIGHT);
    rect_cut_top(&rect, UI_GAP / 2.0);
    char *label = string_printf("Open run %zu", first + screen->seed + 1);
    const bool opens =
        ui_button_right(ui, &row,
                        (UiControl){.name = "open-run",
                                    .label = label,
                                    .icon = UI_ICON_PLAY,
                                    .tip = "Compute it again, check its hash, and replay it",
                                    .key = "O",
                                    .primary = true});
    free(label);
    ui_heading(ui, row, "Its runs");
    const char *cause = study->folder->results[first + screen->seed].cause;
    if (cause != NULL) {
        const Rect note = rect_cut_bottom(&rect, UI_ROW_HEIGHT);
        ui_label(ui, note, cause, (UiStyle){.size = UI_TEXT_SMALL, .color = ui_theme(ui)->error});
        ui_interact(ui, note, (UiControl){.name = "failure", .tip = cause, .no_focus = true});
    }
    const UiColumn columns[RUN_COLUMNS] = {
        column_for(ui, "Run", "Its number in results.csv", 60), column_for(ui, "Seed", NULL, 0),
        column_for(ui, study->measures.items[screen->query.measures[0]].name, NULL, 80),
        column_for(ui, "Ticks", "How long it lasted", 76)};
    const Listing listing = {{.columns = columns,
                              .column_count = RUN_COLUMNS,
                              .row_count = study->sweep->seeds,
                              .version = hash_integer(screen->version, first),
                              .cell = run_cell},
                             screen,
                             ui_theme(ui)->error};
    const size_t before = screen->seed;
    const bool is_chosen = show_table(
        ui, rect,
        (UiControl){.name = "runs", .tip = "Click the selected run to open it", .key = "R"},
        &screen->runs, &listing, &screen->seed);
    if (opens || (is_chosen && screen->seed == before)) {
        screen->visit.run = first + screen->seed;
    }
}

void sweep_lists_show(Ui *ui, SweepScreen *screen, Rect rect) {
    Rect area = ui_panel(ui, rect, UI_EDGE_TOP);
    const Rect runs = rect_cut_right(&area, round(maths_clamp(0.42 * area.width, 290, 440)));
    rect_cut_right(&area, 2 * UI_PADDING);
    show_combinations(ui, screen, area);
    show_runs(ui, screen, runs);
}
