// Writes CSV into a Text: quoted as in RFC 4180, with plain line feeds.
#pragma once

#include "core/base/field.h"

// Start with `Csv csv = {.out = &text}`.
typedef struct Csv {
    Text *out;
    bool follows_cell;
} Csv;

// NULL is an empty cell. Text that a spreadsheet would run as a formula gets an apostrophe first.
void csv_string(Csv *csv, const char *value);
void csv_real(Csv *csv, double value); // exact; NaN is an empty cell
void csv_integer(Csv *csv, int64_t value);
// Choices and colours as their text, and all else as a number.
void csv_field_number(Csv *csv, const Field *field, double number);
void csv_field_names(Csv *csv, const FieldTable *table);
void csv_end_row(Csv *csv);
