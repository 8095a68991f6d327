// The run's counters and series at the tick shown.
#include "viewer/panels/rows.h"

void run_panel(Viewer *viewer, Rect *content) {
    Ui *ui = viewer->ui;
    const Sample *sample = &viewer->player.frame->sample;
    ui_heading(ui, rect_cut_top(content, UI_ROW_HEIGHT), "World");
    if (sample->alive == 0 && sample->deaths > 0) {
        ui_paragraph(ui, content, "All have died out.", (UiStyle){.color = ui_theme(ui)->warning});
    }
    row_of_count(ui, content, "alive", sample->alive);
    row_of_count(ui, content, "births", sample->births);
    row_of_count(ui, content, "deaths", sample->deaths);
    row_of_count(ui, content, "mutations", sample->mutations);
    rows_of_fields(ui, content, &viewer->experiment->world->series, sample->series);
}
