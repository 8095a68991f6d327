// Rows of names and values for the side panels. Each is cut off the top of `*content`.
#pragma once

#include "viewer/panels/panels.h"

void row_of_text(Ui *ui, Rect *content, const char *name, const char *text);
void row_of_count(Ui *ui, Rect *content, const char *name, int64_t count);
// With the field's unit, and its help as a tooltip. NaN shows as a dash.
void row_of_field(Ui *ui, Rect *content, const Field *field, double number);
// Leaves out those that are NaN, as they do not apply.
void rows_of_fields(Ui *ui, Rect *content, const FieldTable *table, const double *numbers);
