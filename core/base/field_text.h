// Values as people type and read them: in files, options and windows alike.
#pragma once

#include "core/base/field.h"

// On success replaces `*value` and marks it as given. Otherwise adds one error and changes nothing.
bool field_parse(const Field *field, const char *text, Value *value, Diagnostics *diagnostics);
// The same for a field that is no text.
bool field_parse_number(const Field *field, const char *text, double *number,
                        Diagnostics *diagnostics);
// Moves a place within a text's value to where it stands in `text`, which the value was read from.
void place_as_typed(ValuePlace *place, const char *text, TextForm form);
// If a whole number was refused for the likes of "1,000" or "1.000", says what to write.
void field_hint_at_separator(const char *text, Diagnostic *error);

// Appends text that field_parse() reads back bit for bit.
void field_format(const Field *field, const Value *value, Text *out);
// Appends a short form for people: numbers rounded, angles in degrees.
void field_display(const Field *field, const Value *value, Text *out);
// Appends a blank and the unit, if there is one, to the amount that `out` has from `start` on.
void field_append_unit(const Field *field, size_t start, Text *out);
// field_display() with the unit; "none" for NaN.
void field_display_with_unit(const Field *field, const Value *value, Text *out);
// Appends what is legal, such as "a number from 0 to 1" or "one of dp1, dp2".
void field_describe_legal(const Field *field, Text *out);
// The names that a colour may be given by; NULL past the last.
const char *color_name_at(size_t index);
