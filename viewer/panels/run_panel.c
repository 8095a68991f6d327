// The run's counters and series at the tick shown.
#include "viewer/live/live.h"
#include "viewer/panels/rows.h"

static const char MOVES[] = "moves";

void status_rows(Viewer *viewer, Rect *content) {
    Ui *ui = viewer->ui;
    const World *world = viewer->player.frame->world;
    const Sample *sample = &viewer->player.frame->sample;
    if (sample->alive == 0 && sample->deaths > 0 && world->type->gene_pool_size == NULL) {
        ui_paragraph(ui, content, "All have died out.", (UiStyle){.color = ui_theme(ui)->warning});
    }
    row_of_count(ui, content, "turns", sample->tick);
    const size_t moves = fields_find(&world->type->series, MOVES);
    if (moves != NOT_FOUND) {
        row_of_field(ui, content, &world->type->series.fields[moves], sample->series[moves]);
    }
    row_of_count(ui, content, "alive", sample->alive);
    row_of_count(ui, content, "births", sample->births);
    row_of_count(ui, content, "deaths", sample->deaths);
    for (size_t i = 0; world->type->death_causes[i] != NULL; i++) {
        const int64_t count = world->counters.deaths_by_cause[i];
        if (i != DEATH_REMOVED || count > 0) {
            Rect row = rect_cut_top(content, SIDE_ROW_HEIGHT);
            rect_cut_left(&row, UI_PADDING);
            row_of_count(ui, &row, world->type->death_causes[i], count);
        }
    }
    row_of_count(ui, content, "mutations", sample->mutations);
}

// Leaves out what the status has, and what does not apply.
void series_rows(Viewer *viewer, Rect *content) {
    const Frame *frame = viewer->player.frame;
    const FieldTable *table = &frame->world->type->series;
    for (size_t i = 0; i < table->count; i++) {
        const Field *field = &table->fields[i];
        if (!isnan(frame->sample.series[i]) && !string_equal(field->name, MOVES) &&
            !string_starts_with(field->name, "deaths-by-")) {
            row_of_field(viewer->ui, content, field, frame->sample.series[i]);
        }
    }
}

void run_panel(Viewer *viewer, Rect *content) {
    ui_heading(viewer->ui, rect_cut_top(content, UI_ROW_HEIGHT), "World");
    status_rows(viewer, content);
    series_rows(viewer, content);
}
