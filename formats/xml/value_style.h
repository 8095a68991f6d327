// A value, written the way that a person wrote another of its kind.
#pragma once

#include "core/base/field.h"

// Appends `plain`, as field_format() gave it, with the unit, decimal mark, letter case and blanks
// of `model`. If that would not read back bit for bit, it appends `plain` itself. `likes_commas`
// decides where the model shows no decimal mark.
void value_write_like(const Field *field, const char *plain, const char *model, bool likes_commas,
                      Text *out);
// Appends a lower-case word in the case of `model`: "LINK", "Link" or "link".
void word_write_like(const char *word, const char *model, Text *out);
