#include "core/base/field_text.h"

#include "core/base/angle_doubt.h"
#include "core/base/maths.h"
#include "core/base/numbers.h"
#include "core/base/typed.h"

#include <math.h>

typedef struct NamedNumber {
    const char *name;
    double number;
} NamedNumber;

static const NamedNumber COLORS[] = {
    {"black", 0x000000},  {"white", 0xFFFFFF},  {"red", 0xFF0000},   {"green", 0x008000},
    {"blue", 0x0000FF},   {"yellow", 0xFFFF00}, {"cyan", 0x00FFFF},  {"magenta", 0xFF00FF},
    {"orange", 0xFFA500}, {"purple", 0x800080}, {"brown", 0xA52A2A}, {"pink", 0xFFC0CB},
    {"grey", 0x808080},   {"gray", 0x808080},   {"olive", 0x808000}, {"teal", 0x008080},
    {"navy", 0x000080},   {"maroon", 0x800000}, {"lime", 0x00FF00},  {"silver", 0xC0C0C0}};

static bool look_up(const NamedNumber *names, size_t count, const char *text, double *number) {
    for (size_t i = 0; i < count; i++) {
        if (string_equal_loosely(names[i].name, text)) {
            *number = names[i].number;
            return true;
        }
    }
    return false;
}

static bool read_truth(const char *text, double *number) {
    bool truth = false;
    const bool is_known = typed_truth(text, &truth);
    *number = truth;
    return is_known;
}

static bool read_color(const char *text, double *number) {
    const char *digits = text + (text[0] == '#');
    const size_t count = strspn(digits, "0123456789abcdefABCDEF");
    if (digits[count] != '\0' || (count != 6 && (count != 3 || digits == text))) {
        return look_up(COLORS, COUNT_OF(COLORS), text, number);
    }
    const unsigned long bits = strtoul(digits, NULL, 16);
    const unsigned long doubled = ((bits & 0xF00) << 8 | (bits & 0xF0) << 4 | (bits & 0xF)) * 0x11;
    *number = (double)(count == 6 ? bits : doubled);
    return true;
}

static bool read_choice(const Field *field, const char *text, double *number) {
    for (const Alias *alias = field->choice_aliases; alias != NULL && alias->name != NULL;
         alias++) {
        if (string_equal_loosely(alias->name, text)) {
            text = alias->means;
            break;
        }
    }
    bool truth = false;
    const char *as_switch = typed_truth(text, &truth) ? (truth ? "on" : "off") : NULL;
    bool is_found = false;
    for (size_t i = 0; field->choices[i] != NULL; i++) {
        if (string_equal_loosely(field->choices[i], text)) {
            *number = (double)i;
            return true;
        }
        if (string_equal(field->choices[i], as_switch)) {
            *number = (double)i;
            is_found = true;
        }
    }
    return is_found;
}

// "1,000" is a thousand in English and one in Dutch; "0,125" and "1,5" have one meaning.
static bool has_ambiguous_comma(const char *text) {
    const char *digits = text + (text[0] == '-' || text[0] == '+');
    const size_t before = strspn(digits, "0123456789");
    return before >= 1 && before <= 3 && digits[0] != '0' && digits[before] == ',' &&
           strspn(digits + before + 1, "0123456789") == 3;
}

// Whoever writes a whole number as "5.000" may well mean five thousand.
static bool has_ambiguous_point(const char *text) {
    const char *digits = text + (text[0] == '-' || text[0] == '+');
    const size_t before = strspn(digits, "0123456789");
    return before >= 1 && before <= 3 && digits[0] != '0' && string_equal(digits + before, ".000");
}

static bool read_number(const Field *field, const char *text, double *number) {
    if (field->type == FIELD_INTEGER && has_ambiguous_point(text)) {
        return false;
    }
    char *pointed = string_copy(text);
    char *comma = strchr(pointed, ',');
    if (comma != NULL && !has_ambiguous_comma(text)) {
        *comma = '.';
    }
    const size_t length = number_scan(pointed, number);
    free(pointed);
    const char *unit = text + length + typed_blanks(text + length);
    if (length == 0 || field->type != FIELD_ANGLE) {
        return length > 0 && *unit == '\0';
    }
    if (string_is_among(unit, (const char *const[]){"deg", "degree", "degrees", NULL})) {
        *number = maths_radians(*number);
        return true;
    }
    return string_is_among(unit, (const char *const[]){"", "rad", "radian", "radians", NULL});
}

static bool read_plain(const Field *field, const char *text, double *number) {
    switch (field->type) {
    case FIELD_BOOL:
        return read_truth(text, number);
    case FIELD_CHOICE:
        return read_choice(field, text, number);
    case FIELD_COLOR:
        return read_color(text, number);
    default:
        return read_number(field, text, number) && field_allows(field, *number);
    }
}

static void hint_at_comma(const char *text, bool is_whole, Diagnostic *error) {
    Text without = {0};
    for (const char *at = text; *at != '\0'; at++) {
        text_append_bytes(&without, at, *at != ',');
    }
    const int before = (int)strcspn(text, ",");
    if (strpbrk(text + before + 1, ",.") != NULL ||
        (is_whole && !string_equal(text + before, ",000"))) {
        diagnostic_hint(error, "leave out the commas: %s", text_string(&without));
    } else if (string_equal(text + before, ",000")) {
        diagnostic_hint(error, "the comma is ambiguous: write %s or %.*s", text_string(&without),
                        before, text);
    } else {
        diagnostic_hint(error, "the comma is ambiguous: write %s or %.*s.%s", text_string(&without),
                        before, text, text + before + 1);
    }
    text_free(&without);
}

void field_hint_at_separator(const char *text, Diagnostic *error) {
    if (has_ambiguous_comma(text)) {
        hint_at_comma(text, true, error);
    } else if (has_ambiguous_point(text)) {
        const int before = (int)strcspn(text, ".");
        diagnostic_hint(error, "the point is ambiguous: write %.*s000 or %.*s", before, text,
                        before, text);
    }
}

// For "2 000" and "5%", says how to write the number, if it would be legal.
static void hint_at_plain_number(const Field *field, const char *text, Diagnostic *error) {
    const size_t length = strlen(text);
    const bool is_percent = length > 0 && text[length - 1] == '%';
    Text bare = {0};
    for (size_t i = 0; i < length - is_percent; i++) {
        const bool groups =
            (text[i] == ' ' || text[i] == '\'') && strspn(text + i + 1, "0123456789") == 3;
        text_append_bytes(&bare, text + i, !groups);
    }
    double number = 0;
    if (read_number(&(Field){.name = field->name}, text_string(&bare), &number) &&
        (!is_percent || (field->low == 0 && field->high == 1))) {
        number = is_percent ? number_round(number / 100, 12) : number;
        if (field_allows(field, number)) {
            diagnostic_hint(error, "write %s", number_exact(number).text);
        }
    }
    text_free(&bare);
}

// "2.000" is two here, but two thousand to whoever writes decimal commas.
static void doubt_point(const Field *field, const char *text, double number,
                        Diagnostics *diagnostics) {
    char *plain = typed_plain(text);
    if (has_ambiguous_point(plain) && field->low < field->high &&
        field_allows(field, number * 1000)) {
        const NumberText read = number_exact(number);
        diagnostic_hint(diagnose_warning(diagnostics, "%s is read as %s", field->name, read.text),
                        "did you mean \"%s000\"? If not, write \"%s\"", read.text, read.text);
    }
    free(plain);
}

static void report_illegal(const Field *field, const char *text, Diagnostics *diagnostics) {
    Text legal = {0};
    field_describe_legal(field, &legal);
    Diagnostic *error = diagnose_error(diagnostics, "%s must be %s, not \"%.60s\"", field->name,
                                       text_string(&legal), text);
    text_free(&legal);
    NearestName nearest = {.wanted = text};
    for (size_t i = 0; field->type == FIELD_CHOICE && field->choices[i] != NULL; i++) {
        nearest_name_offer(&nearest, field->choices[i]);
    }
    for (size_t i = 0; field->type == FIELD_COLOR && i < COUNT_OF(COLORS); i++) {
        nearest_name_offer(&nearest, COLORS[i].name);
    }
    diagnostic_suggest(error, &nearest);
    if (field->type == FIELD_INTEGER) {
        field_hint_at_separator(text, error);
    } else if (field->type < FIELD_INTEGER && has_ambiguous_comma(text)) {
        hint_at_comma(text, false, error);
    }
    if (error->hint == NULL && (field->type == FIELD_REAL || field->type == FIELD_INTEGER)) {
        hint_at_plain_number(field, text, error);
    }
}

bool field_parse_number(const Field *field, const char *text, double *number,
                        Diagnostics *diagnostics) {
    char *plain = typed_plain(text);
    double read = 0;
    const bool is_legal = read_plain(field, plain, &read);
    if (is_legal) {
        *number = field->type == FIELD_INTEGER && read == 0 ? 0 : read;
    } else {
        report_illegal(field, plain, diagnostics);
    }
    free(plain);
    return is_legal;
}

bool field_parse(const Field *field, const char *text, Value *value, Diagnostics *diagnostics) {
    if (field->type == FIELD_TEXT) {
        char *meant = typed_in_form(text, field->text_form);
        value_set_text(value, meant);
        free(meant);
        return true;
    }
    if (!field_parse_number(field, text, &value->number, diagnostics)) {
        return false;
    }
    if (field->type == FIELD_ANGLE) {
        angle_doubt(field->name, text, value->number, diagnostics);
    } else if (field->type == FIELD_REAL) {
        doubt_point(field, text, value->number, diagnostics);
    }
    value->given = true;
    return true;
}

static void format_angle(double angle, Text *out) {
    const double degrees = number_round(maths_degrees(angle), 6);
    const NumberText radians = number_exact(angle);
    if (angle != 0 && maths_radians(degrees) == angle && strlen(radians.text) > 8) {
        text_printf(out, "%sdeg", number_exact(degrees).text);
    } else {
        text_printf(out, "%s%s", radians.text, angle_looks_like_degrees(angle) ? "rad" : "");
    }
}

static void format_color(double color, Text *out) {
    for (size_t i = 0; i < COUNT_OF(COLORS); i++) {
        if (COLORS[i].number == color) {
            text_append(out, COLORS[i].name);
            return;
        }
    }
    text_printf(out, "#%06x", (unsigned)color);
}

void field_format(const Field *field, const Value *value, Text *out) {
    switch (field->type) {
    case FIELD_REAL:
    case FIELD_INTEGER:
        text_append(out, number_exact(value->number).text);
        break;
    case FIELD_ANGLE:
        format_angle(value->number, out);
        break;
    case FIELD_BOOL:
        text_append(out, value->number != 0 ? "true" : "false");
        break;
    case FIELD_CHOICE:
        text_append(out, field->choices[(size_t)value->number]);
        break;
    case FIELD_COLOR:
        format_color(value->number, out);
        break;
    case FIELD_TEXT:
        text_append(out, value_text(value));
        break;
    }
}

void field_display(const Field *field, const Value *value, Text *out) {
    if (field->type == FIELD_REAL) {
        text_append(out, number_rounded(value->number, 6).text);
    } else if (field->type == FIELD_ANGLE) {
        text_printf(out, "%s\u00B0", number_rounded(maths_degrees(value->number), 4).text);
    } else {
        field_format(field, value, out);
    }
}

void field_describe_legal(const Field *field, Text *out) {
    static const char *const KINDS[] = {
        [FIELD_REAL] = "a number",
        [FIELD_ANGLE] = "an angle, in radians or such as 30deg",
        [FIELD_INTEGER] = "a whole number",
        [FIELD_BOOL] = "true or false",
        [FIELD_CHOICE] = "one of",
        [FIELD_COLOR] = "a colour, such as #a0522d or orange",
        [FIELD_TEXT] = "text",
    };
    text_append(out, KINDS[field->type]);
    for (size_t i = 0; field->type == FIELD_CHOICE && field->choices[i] != NULL; i++) {
        text_printf(out, "%s %s", i > 0 ? "," : "", field->choices[i]);
    }
    if (field_has_range(field)) {
        text_printf(out, " from %s to %s", number_rounded(field->low, 16).text,
                    number_rounded(field->high, 16).text);
    }
}

void field_append_unit(const Field *field, size_t start, Text *out) {
    if (field->unit != NULL) {
        text_printf(out, " %.*s", unit_length(field->unit, text_string(out) + start), field->unit);
    }
}

void field_display_with_unit(const Field *field, const Value *value, Text *out) {
    if (isnan(value->number)) {
        text_append(out, "none");
        return;
    }
    const size_t start = out->length;
    field_display(field, value, out);
    if (field->type != FIELD_ANGLE) {
        field_append_unit(field, start, out);
    }
}

const char *color_name_at(size_t index) {
    return index < COUNT_OF(COLORS) ? COLORS[index].name : NULL;
}

void place_as_typed(ValuePlace *place, const char *text, TextForm form) {
    if (form != TEXT_LITERAL && (place->offset > 0 || place->length > 0)) {
        const size_t end = typed_offset(text, form, place->offset + place->length);
        place->offset = typed_offset(text, form, place->offset);
        place->length = end - place->offset;
    }
}
