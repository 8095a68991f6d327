// The panel that says what to chart.
#include "viewer/sweep/screen_parts.h"

typedef LIST(const char *) Labels;

static Rect labelled_row(Ui *ui, Rect *area, const char *label) {
    rect_cut_top(area, UI_GAP);
    ui_label(ui, rect_cut_top(area, UI_ROW_HEIGHT), label, (UiStyle){.color = ui_theme(ui)->muted});
    return rect_cut_top(area, UI_CONTROL_HEIGHT);
}

// Returns whether the user drops it.
static bool edit_measure(Ui *ui, SweepScreen *screen, Rect row, UiChoices names, size_t index) {
    SweepQuery *query = &screen->query;
    char *name = string_printf("series-%zu", index + 1);
    char *drop = string_printf("drop-series-%zu", index + 1);
    const bool drops =
        query->measure_count > 1 &&
        ui_button_right(
            ui, &row,
            (UiControl){.name = drop, .icon = UI_ICON_CLOSE, .tip = "Take this series off"});
    const char *help = screen->study->measures.items[query->measures[index]].help;
    ui_dropdown(ui, row, (UiControl){.name = name, .tip = help, .key = index == 0 ? "S" : NULL},
                names, &query->measures[index]);
    free(drop);
    free(name);
    return drops;
}

static void edit_measures(Ui *ui, SweepScreen *screen, Rect *area) {
    const Study *study = screen->study;
    SweepQuery *query = &screen->query;
    Labels labels = {0};
    for (size_t i = 0; i < study->measures.count; i++) {
        LIST_PUSH(&labels, study->measures.items[i].name);
    }
    const UiChoices names = {labels.items, labels.count};
    ui_heading(ui, rect_cut_top(area, UI_CONTROL_HEIGHT), "Series");
    for (size_t i = 0; i < query->measure_count; i++) {
        if (edit_measure(ui, screen, rect_cut_top(area, UI_CONTROL_HEIGHT), names, i)) {
            query->measure_count--;
            memmove(&query->measures[i], &query->measures[i + 1],
                    (query->measure_count - i) * sizeof *query->measures);
        }
        rect_cut_top(area, UI_GAP);
    }
    const size_t added =
        ui_menu(ui, rect_cut_top(area, UI_CONTROL_HEIGHT),
                (UiControl){.name = "add-series",
                            .label = "Add a series",
                            .tip = "Chart another one too (--chart)",
                            .key = "A",
                            .disabled = query->measure_count == MOST_QUERY_MEASURES},
                names);
    if (added != NOT_FOUND && query->measure_count < MOST_QUERY_MEASURES) {
        query->measures[query->measure_count++] = added;
    }
    LIST_FREE(&labels);
}

static void edit_reading(Ui *ui, SweepScreen *screen, Rect *area) {
    static const char *const READINGS[] = {"Last", "Mean", "Over time"};
    SweepQuery *query = &screen->query;
    size_t reading = query->reading;
    if (ui_tabs(ui, labelled_row(ui, area, "Value of each run"),
                (UiControl){.name = "reading",
                            .tip = "Its last value, its mean from a tick on, or all its samples",
                            .key = "V"},
                (UiChoices){READINGS, COUNT_OF(READINGS)}, &reading)) {
        query_set_reading(screen->study, query, (Reading)reading);
    }
    double tick = (double)query->mean_from;
    if (query->reading == READING_MEAN &&
        ui_number_field(ui, labelled_row(ui, area, "From tick"),
                        (UiControl){.name = "mean-from",
                                    .tip = "Earlier samples are left out (--mean-from)",
                                    .key = "T"},
                        (UiRange){0, (double)screen->study->sweep->base->ticks, 1}, &tick)) {
        query->mean_from = llround(tick);
    }
}

// An axis that has the other part swaps with this one.
static void edit_part(Ui *ui, const Study *study, Rect row, UiControl control, size_t *part,
                      size_t *other) {
    Labels labels = {0};
    for (size_t i = 0; i < study->axes.count; i++) {
        LIST_PUSH(&labels, study->axes.items[i].field->name);
    }
    const size_t before = *part;
    if (ui_dropdown(ui, row, control, (UiChoices){labels.items, labels.count}, part) &&
        *other == *part) {
        *other = before;
    }
    LIST_FREE(&labels);
}

static void edit_held(Ui *ui, SweepScreen *screen, Rect *area, size_t index) {
    const Study *study = screen->study;
    const StudyAxis *axis = &study->axes.items[index];
    char *name = string_printf("where-%s", axis->field->name);
    char *label = string_printf("Where %s is", axis->field->name);
    size_t level = sweep_level(study->sweep, screen->query.held, index);
    if (ui_dropdown(
            ui, labelled_row(ui, area, label), (UiControl){.name = name, .tip = axis->field->help},
            (UiChoices){(const char *const *)axis->values.items, axis->values.count}, &level)) {
        screen->query.held = combination_with(study, screen->query.held, index, level);
    }
    free(label);
    free(name);
}

static void edit_axes(Ui *ui, SweepScreen *screen, Rect *area) {
    const Study *study = screen->study;
    SweepQuery *query = &screen->query;
    if (query->across != NOT_FOUND) {
        edit_part(ui, study, labelled_row(ui, area, "Across"),
                  (UiControl){.name = "across",
                              .tip = "The parameter along the foot (--across)",
                              .key = "X"},
                  &query->across, &query->lines);
    }
    if (query->lines != NOT_FOUND) {
        edit_part(ui, study, labelled_row(ui, area, "A line for each value of"),
                  (UiControl){
                      .name = "lines", .tip = "The parameter in the legend (--lines)", .key = "L"},
                  &query->lines, &query->across);
    }
    for (size_t i = 0; i < study->axes.count; i++) {
        if (query_holds(query, i)) {
            edit_held(ui, screen, area, i);
        }
    }
}

void sweep_controls_show(Ui *ui, SweepScreen *screen, Rect rect) {
    Rect area = ui_scroll_begin(ui, ui_panel(ui, rect, UI_EDGE_RIGHT), "sweep-controls");
    edit_measures(ui, screen, &area);
    if (screen->study->axes.count > 0) {
        edit_reading(ui, screen, &area);
        edit_axes(ui, screen, &area);
    }
    rect_cut_top(&area, UI_PADDING);
    const size_t seeds = screen->study->sweep->seeds;
    char *note = seeds == 1
                     ? string_copy("With one seed there are no intervals.")
                     : string_printf("Means of up to %zu seeds, with 95%% confidence "
                                     "intervals. A run that ends early keeps its last values.",
                                     seeds);
    ui_paragraph(ui, &area, note, (UiStyle){.size = UI_TEXT_SMALL, .color = ui_theme(ui)->muted});
    free(note);
    ui_scroll_end(ui, area);
}
