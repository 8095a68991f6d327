#include "core/run/trials/sweep_values.h"

#include "core/base/field_text.h"
#include "core/base/maths.h"
#include "core/base/numbers.h"

#include <ctype.h>

enum { RANGE_FROM, RANGE_TO, RANGE_STEP, RANGE_PARTS };
enum { MOST_DECIMALS = 22, SURE_DIGITS = 15 }; // 10^22 is the last power that a double holds

static const char SEMICOLON_HINT[] =
    "commas part the values: write 0.5,1.5 and 1000,2000, or part them with semicolons";

typedef struct ValueReader {
    const Field *field;
    SweepAxis *axis;
    Diagnostics *diagnostics;
} ValueReader;

static bool refuse_too_many(const ValueReader *reader) {
    diagnose_error(reader->diagnostics, "%s has more values than the limit of %s",
                   reader->field->name, number_grouped(MOST_AXIS_VALUES).text);
    return false;
}

static bool add_value(const ValueReader *reader, const char *text) {
    Value value = {0};
    if (reader->axis->values.count == MOST_AXIS_VALUES) {
        return refuse_too_many(reader);
    }
    if (!field_parse(reader->field, text, &value, reader->diagnostics)) {
        return false;
    }
    value.number = value.number == 0 ? 0 : value.number; // -0 is no other value
    for (size_t i = 0; i < reader->axis->values.count; i++) {
        if (value_equal(&value, &reader->axis->values.items[i])) {
            Diagnostic *error = diagnose_error(reader->diagnostics, "%s has the value %.60s twice",
                                               reader->field->name, text);
            if (reader->field->type == FIELD_REAL) {
                diagnostic_hint(error, "%s", SEMICOLON_HINT);
            }
            value_free(&value);
            return false;
        }
    }
    LIST_PUSH(&reader->axis->values, value);
    return true;
}

// The least power of ten that makes all three whole, so that the third of 0.1:1:0.1 is the 0.3
// that --set would give; 0 if there is none.
static double decimal_scale(const double range[RANGE_PARTS]) {
    double scale = 1;
    for (int decimals = 0; decimals <= MOST_DECIMALS; decimals++) {
        bool is_whole = true;
        for (size_t i = 0; i < RANGE_PARTS; i++) {
            const double whole = round(range[i] * scale);
            is_whole = is_whole && fabs(whole) <= 0x1p53 && whole / scale == range[i];
        }
        if (is_whole) {
            return scale;
        }
        scale *= 10;
    }
    return 0;
}

static bool add_steps(const ValueReader *reader, const double range[RANGE_PARTS],
                      const char *unit) {
    const double scale = decimal_scale(range);
    double scaled[RANGE_PARTS];
    for (size_t i = 0; i < RANGE_PARTS; i++) {
        scaled[i] = scale > 0 ? round(range[i] * scale) : range[i];
    }
    const double steps =
        floor(number_round((scaled[RANGE_TO] - scaled[RANGE_FROM]) / scaled[RANGE_STEP], 14));
    if (!(steps < MOST_AXIS_VALUES)) {
        return refuse_too_many(reader);
    }
    bool is_read = true;
    for (size_t i = 0; is_read && i <= (size_t)steps; i++) {
        const double sum = scaled[RANGE_FROM] + (double)i * scaled[RANGE_STEP];
        const double number = scale > 0 ? sum / scale : number_round(sum, SURE_DIGITS);
        char *text = string_printf("%s%s", number_exact(number).text, unit);
        is_read = add_value(reader, text);
        free(text);
    }
    return is_read;
}

// Angles that are typed in degrees are stepped in degrees, and then `*unit` says so.
static bool read_range(const ValueReader *reader, const char *text, double range[RANGE_PARTS],
                       const char **unit) {
    const bool is_angle = reader->field->type == FIELD_ANGLE;
    bool has_degrees = false, has_radians = false, is_read = true;
    for (size_t i = 0; is_read && i < RANGE_PARTS; i++) {
        static const char *const NAMES[] = {"the range's start", "the range's end", "the step"};
        const size_t length = strcspn(text, ":");
        char *part = string_copy_bytes(text, length);
        is_read = field_parse_number(&(Field){.name = NAMES[i], .type = reader->field->type}, part,
                                     &range[i], reader->diagnostics);
        const bool in_degrees = is_angle && strpbrk(part, "gG") != NULL;
        range[i] = in_degrees ? number_round(maths_degrees(range[i]), 12) : range[i];
        has_degrees |= in_degrees;
        has_radians |= !in_degrees && range[i] != 0;
        free(part);
        text += length + (text[length] == ':');
    }
    if (is_read && has_degrees && has_radians) {
        diagnostic_hint(diagnose_error(reader->diagnostics, "the range mixes degrees and radians"),
                        "give each part its unit, as in 10deg:90deg:20deg");
        return false;
    }
    *unit = has_degrees ? "deg" : "";
    return is_read;
}

static bool add_range(const ValueReader *reader, const char *text) {
    Diagnostics *diagnostics = reader->diagnostics;
    const char *second_colon = strchr(strchr(text, ':') + 1, ':');
    if (second_colon == NULL || strchr(second_colon + 1, ':') != NULL) {
        diagnostic_hint(diagnose_error(diagnostics, "a range is FROM:TO:STEP, not \"%.60s\"", text),
                        "for example 10:50:5, or 0:1:0.25 with decimal points");
        return false;
    }
    double range[RANGE_PARTS] = {0};
    const char *unit = "";
    if (!read_range(reader, text, range, &unit)) {
        return false;
    }
    const double span = range[RANGE_TO] - range[RANGE_FROM];
    if (range[RANGE_STEP] == 0) {
        diagnose_error(diagnostics, "the range %.60s has a step of 0", text);
        return false;
    }
    if (span != 0 && (span < 0) != (range[RANGE_STEP] < 0)) {
        diagnostic_hint(diagnose_error(diagnostics, "the range %.60s is empty", text),
                        "it is FROM:TO:STEP, and the step must lead from FROM towards TO");
        return false;
    }
    if (span != 0 && fabs(span) < fabs(range[RANGE_STEP]) * (1 - 1e-9)) {
        diagnostic_hint(diagnose_warning(diagnostics, "the range %.60s has only one value", text),
                        "the step comes last: FROM:TO:STEP");
    }
    return add_steps(reader, range, unit);
}

static bool is_numeric(const Field *field) {
    return field->type == FIELD_REAL || field->type == FIELD_ANGLE || field->type == FIELD_INTEGER;
}

// "1,000,2,000", "0,05" and "0,5, 1,5" were not meant as lists of what stands between the commas.
static bool has_comma_in_number(const char *list) {
    bool has_tight = false;
    for (const char *at = strchr(list, ','); at != NULL; at = strchr(at + 1, ',')) {
        if (at > list && isdigit((unsigned char)at[-1]) && isdigit((unsigned char)at[1])) {
            has_tight = true;
            if (at[1] == '0' && isdigit((unsigned char)at[2])) {
                return true;
            }
        }
    }
    return has_tight && strstr(list, ", ") != NULL && strchr(list, '.') == NULL;
}

// A separator within brackets is part of its value, as in the genotype X(X,X).
static size_t item_length(const char *text, char separator) {
    size_t length = 0;
    for (int depth = 0; text[length] != '\0' && (text[length] != separator || depth > 0);
         length++) {
        depth += (strchr("([", text[length]) != NULL) - (strchr(")]", text[length]) != NULL);
    }
    return length;
}

static bool add_item(const ValueReader *reader, const char *item) {
    if (item[0] == '\0') {
        diagnostic_hint(
            diagnose_error(reader->diagnostics, "a value of %s is missing", reader->field->name),
            "write A,B,C or FROM:TO:STEP");
        return false;
    }
    return is_numeric(reader->field) && strchr(item, ':') != NULL ? add_range(reader, item)
                                                                  : add_value(reader, item);
}

bool sweep_values_parse(const Field *field, const char *text, SweepAxis *axis,
                        Diagnostics *diagnostics) {
    const ValueReader reader = {field, axis, diagnostics};
    const bool is_text = field->type == FIELD_TEXT;
    char *list = is_text ? string_copy(text) : typed_plain(text);
    const char separator = !is_text && strchr(list, ';') != NULL ? ';' : ',';
    bool is_read = separator != ',' || !is_numeric(field) || !has_comma_in_number(list);
    if (!is_read) {
        diagnostic_hint(diagnose_error(diagnostics, "the commas in \"%.60s\" are ambiguous", list),
                        "%s", SEMICOLON_HINT);
    }
    for (const char *at = list; is_read && at != NULL;) {
        const size_t length = item_length(at, separator);
        char *typed = string_copy_bytes(at, length);
        char *item = typed_trimmed(typed);
        const bool only_trails = at > list && at[length] == '\0' && item[0] == '\0';
        is_read = only_trails || add_item(&reader, item);
        free(item);
        free(typed);
        at = at[length] != '\0' ? at + length + 1 : NULL;
    }
    free(list);
    return is_read;
}

void sweep_values_format(const Field *field, const SweepAxis *axis, Text *out) {
    for (size_t i = 0; i < axis->values.count; i++) {
        text_append(out, i > 0 ? ", " : "");
        field_format(field, &axis->values.items[i], out);
    }
}
