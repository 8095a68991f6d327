// Choosing a field or gene from a list that narrows as one types.
#include "viewer/creatures/tools.h"

enum { WIDTH = 600, HEIGHT = 400, NAME_WIDTH = 220 };

typedef struct PickerSource {
    UiTableSource source;
    const Picker *picker;
    LIST(const Facet *) rows; // NULL for choosing none
} PickerSource;

void picker_open(Viewer *viewer, const char *title, const char *command, const char *none) {
    Picker *picker = &viewer->creatures->picker;
    picker_close(picker);
    *picker = (Picker){title, command, none, .is_new = true};
    creature_facets(viewer, &picker->facets);
    ui_request_frame(viewer->ui);
}

void picker_close(Picker *picker) {
    LIST_FREE(&picker->facets);
    text_free(&picker->filter);
    ui_table_free(&picker->table);
    *picker = (Picker){0};
}

static const char *name_of(const Facet *facet) {
    return facet != NULL ? facet->name : "none";
}

static void fill_cell(const UiTableSource *table, size_t row, size_t column, UiCell *cell) {
    const PickerSource *source = (const PickerSource *)table;
    const Facet *facet = source->rows.items[row];
    const char *help = facet != NULL ? facet->field->help : source->picker->none;
    text_append(&cell->text, column == 0 ? name_of(facet) : help != NULL ? help : "");
}

// What was typed in full comes first, for Enter.
static void offer(PickerSource *source, const Facet *facet) {
    const char *filter = text_string(&source->picker->filter);
    if (strstr(name_of(facet), filter) != NULL) {
        LIST_INSERT(&source->rows, string_equal(name_of(facet), filter) ? 0 : source->rows.count,
                    facet);
    }
}

void picker_dialog(Viewer *viewer) {
    static const UiColumn COLUMNS[] = {{"name", .width = NAME_WIDTH, .unsorted = true},
                                       {"meaning", .unsorted = true}};
    Ui *ui = viewer->ui;
    Picker *picker = &viewer->creatures->picker;
    if (picker->title == NULL) {
        return;
    }
    Rect area =
        ui_dialog_begin(ui, picker->title, WIDTH, maths_min(HEIGHT, ui_bounds(ui).height - 140));
    if (picker->is_new) {
        ui_focus(ui, "field-filter");
        picker->is_new = false;
    }
    Rect row = rect_cut_top(&area, UI_CONTROL_HEIGHT);
    bool closes =
        ui_button_right(ui, &row, (UiControl){.name = "answer/Cancel", .label = "Cancel"});
    const UiTyped typed = ui_text_field(
        ui, row, (UiControl){.name = "field-filter", .label = "Type to narrow the list"},
        text_string(&picker->filter));
    if (typed.changed && typed.text != NULL) {
        text_clear(&picker->filter);
        text_append(&picker->filter, typed.text);
    }
    PickerSource source = {{COLUMNS, COUNT_OF(COLUMNS), .cell = fill_cell}, .picker = picker};
    if (picker->none != NULL) {
        offer(&source, NULL);
    }
    for (size_t i = 0; i < picker->facets.count; i++) {
        offer(&source, &picker->facets.items[i]);
    }
    source.source.row_count = source.rows.count;
    rect_cut_top(&area, UI_GAP);
    const size_t chosen =
        ui_table(ui, area, (UiControl){.name = "fields"}, &picker->table, &source.source);
    closes = ui_dialog_end(ui) || closes || typed.cancelled;
    Text line = {0};
    if (chosen != NOT_FOUND || typed.entered) {
        // A name that this creature lacks may still be another's.
        words_append_quoted(&line, picker->command);
        words_append_quoted(&line,
                            source.rows.count == 0
                                ? text_string(&picker->filter)
                                : name_of(source.rows.items[chosen != NOT_FOUND ? chosen : 0]));
    }
    LIST_FREE(&source.rows);
    if (closes || line.length > 0) {
        picker_close(picker);
        ui_focus(ui, NULL);
    }
    if (line.length > 0) {
        viewer_do(viewer, line.bytes);
    }
    text_free(&line);
}
