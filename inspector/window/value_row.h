// A number with a name, a field and a slider, as both side panels show them.
#pragma once

#include "ui/widgets.h"

typedef struct ValueRow {
    const char *name; // of the field; the slider's is "slider NAME"
    const char *label;
    const char *tip;
    UiRange legal; // for the field
    UiRange usual; // for the slider
    bool fixed;
} ValueRow;

// Cuts its room off the top of `*area`. A typed value is changed and finished at once.
UiEdit value_row_show(Ui *ui, Rect *area, ValueRow row, double *value);

// Cuts a heading's room off the top of `*area`, and returns it, for a button at its right.
Rect section_begin(Ui *ui, Rect *area, const char *heading);
// A paragraph of small, muted text.
void section_note(Ui *ui, Rect *area, const char *text);
