// Writes JSON into a Text, indented, with a line break after the outermost value.
#pragma once

#include "core/base/field.h"

// Start with `Json json = {.out = &text}`.
typedef struct Json {
    Text *out;
    uint32_t depth;
    bool follows_value;
} Json;

// `key` names the value within an object, and is NULL in a list and for the outermost value.
void json_begin_object(Json *json, const char *key);
void json_end_object(Json *json);
void json_begin_list(Json *json, const char *key);
void json_end_list(Json *json);

void json_string(Json *json, const char *key, const char *value); // NULL is null
void json_real(Json *json, const char *key, double value);        // NaN and infinities are null
void json_integer(Json *json, const char *key, int64_t value);
void json_integer_or_null(Json *json, const char *key, bool is_known, int64_t value);
void json_unsigned(Json *json, const char *key, uint64_t value);
void json_bool(Json *json, const char *key, bool value);
// A number (angles in radians), a truth value, or else the value's text.
void json_value(Json *json, const char *key, const Field *field, const Value *value);
