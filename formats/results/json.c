#include "formats/results/json.h"

#include "core/base/field_text.h"
#include "core/base/numbers.h"
#include "core/base/printable.h"

#include <inttypes.h>
#include <math.h>

static void append_quoted(Text *out, const char *string) {
    text_append_char(out, '"');
    for (const char *at = string; *at != '\0';) {
        uint32_t character = 0;
        const size_t length = character_read(at, &character);
        if (length == 0) {
            text_append(out, "\\ufffd"); // a file's name need not be UTF-8, but JSON must
        } else if (*at == '"' || *at == '\\') {
            text_printf(out, "\\%c", *at);
        } else if (character_is_control(character)) {
            text_printf(out, "\\u%04" PRIx32, character);
        } else {
            text_append_bytes(out, at, length);
        }
        at += length > 0 ? length : 1;
    }
    text_append_char(out, '"');
}

static void start_value(Json *json, const char *key) {
    if (json->depth > 0) {
        text_printf(json->out, "%s\n%*s", json->follows_value ? "," : "", (int)json->depth * 2, "");
    }
    if (key != NULL) {
        append_quoted(json->out, key);
        text_append(json->out, ": ");
    }
    json->follows_value = true;
}

static void begin(Json *json, const char *key, char bracket) {
    start_value(json, key);
    text_append_char(json->out, bracket);
    json->depth++;
    json->follows_value = false;
}

static void end(Json *json, char bracket) {
    json->depth--;
    if (json->follows_value) {
        text_printf(json->out, "\n%*s", (int)json->depth * 2, "");
    }
    text_printf(json->out, "%c%s", bracket, json->depth == 0 ? "\n" : "");
    json->follows_value = true;
}

void json_begin_object(Json *json, const char *key) {
    begin(json, key, '{');
}

void json_end_object(Json *json) {
    end(json, '}');
}

void json_begin_list(Json *json, const char *key) {
    begin(json, key, '[');
}

void json_end_list(Json *json) {
    end(json, ']');
}

void json_string(Json *json, const char *key, const char *value) {
    start_value(json, key);
    if (value != NULL) {
        append_quoted(json->out, value);
    } else {
        text_append(json->out, "null");
    }
}

void json_real(Json *json, const char *key, double value) {
    start_value(json, key);
    text_append(json->out, isfinite(value) ? number_exact(value).text : "null");
}

void json_integer(Json *json, const char *key, int64_t value) {
    start_value(json, key);
    text_printf(json->out, "%" PRId64, value);
}

void json_integer_or_null(Json *json, const char *key, bool is_known, int64_t value) {
    if (is_known) {
        json_integer(json, key, value);
    } else {
        json_string(json, key, NULL);
    }
}

void json_unsigned(Json *json, const char *key, uint64_t value) {
    start_value(json, key);
    text_printf(json->out, "%" PRIu64, value);
}

void json_bool(Json *json, const char *key, bool value) {
    start_value(json, key);
    text_append(json->out, value ? "true" : "false");
}

void json_value(Json *json, const char *key, const Field *field, const Value *value) {
    if (field->type == FIELD_BOOL) {
        json_bool(json, key, value->number != 0);
    } else if (field->type == FIELD_REAL || field->type == FIELD_ANGLE ||
               field->type == FIELD_INTEGER) {
        json_real(json, key, value->number);
    } else {
        Text text = {0};
        field_format(field, value, &text);
        json_string(json, key, text_string(&text));
        text_free(&text);
    }
}
