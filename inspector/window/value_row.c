#include "inspector/window/value_row.h"

enum { FIELD_WIDTH = 96, SLIDER_HEIGHT = 20 };

UiEdit value_row_show(Ui *ui, Rect *area, ValueRow row, double *value) {
    // A long name has a line to itself, and its slider then stands beside the field.
    const bool is_long =
        ui_text_width(ui, row.label, (UiStyle){0}) > area->width - FIELD_WIDTH - UI_GAP / 2.0;
    if (is_long) {
        ui_label(ui, rect_cut_top(area, SLIDER_HEIGHT), row.label, (UiStyle){0});
    }
    Rect line = rect_cut_top(area, UI_ROW_HEIGHT);
    const bool typed = ui_number_field(
        ui, rect_cut_right(&line, FIELD_WIDTH),
        (UiControl){.name = row.name, .tip = row.tip, .disabled = row.fixed}, row.legal, value);
    if (is_long) {
        rect_cut_right(&line, UI_GAP);
    } else {
        ui_label(ui, line, row.label, (UiStyle){0});
    }

    char *name = string_printf("slider %s", row.name);
    const UiEdit slid = ui_slider(
        ui, is_long ? line : rect_cut_top(area, SLIDER_HEIGHT),
        (UiControl){.name = name, .tip = row.tip, .disabled = row.fixed, .no_focus = true},
        row.usual, value);
    free(name);
    rect_cut_top(area, UI_GAP / 2.0);
    return typed ? (UiEdit){.changed = true, .finished = true} : slid;
}

Rect section_begin(Ui *ui, Rect *area, const char *heading) {
    const Rect row = rect_cut_top(area, UI_CONTROL_HEIGHT);
    ui_heading(ui, row, heading);
    return row;
}

void section_note(Ui *ui, Rect *area, const char *text) {
    ui_paragraph(ui, area, text, (UiStyle){.size = UI_TEXT_SMALL, .color = ui_theme(ui)->muted});
    rect_cut_top(area, UI_GAP);
}
