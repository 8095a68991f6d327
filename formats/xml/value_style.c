#include "formats/xml/value_style.h"

#include "core/base/decimal_mark.h"
#include "core/base/field_text.h"
#include "core/base/maths.h"
#include "core/base/numbers.h"
#include "core/base/typed.h"

#include <math.h>

static const char LOWER[] = "abcdefghijklmnopqrstuvwxyz";
static const char UPPER[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
static const char DIGITS[] = "0123456789";
static const char MINUS_SIGN[] = "\u2212";

static void append_upper(char character, Text *out) {
    const char *lower = strchr(LOWER, character);
    text_append_bytes(out, lower != NULL ? &UPPER[lower - LOWER] : &character, 1);
}

void word_write_like(const char *word, const char *model, Text *out) {
    const bool is_capital = strspn(model, UPPER) > 0;
    const bool is_upper = strpbrk(model, UPPER) != NULL && strpbrk(model, LOWER) == NULL;
    for (size_t i = 0; word[i] != '\0'; i++) {
        if (is_upper || (is_capital && i == 0)) {
            append_upper(word[i], out);
        } else {
            text_append_char(out, word[i]);
        }
    }
}

static bool read_quietly(const Field *field, const char *text, double *number) {
    Diagnostics ignored = {0};
    const bool is_read = field_parse_number(field, text, number, &ignored);
    diagnostics_free(&ignored);
    return is_read;
}

static void write_truth(bool truth, const char *model, Text *out) {
    static const char *const PAIRS[][2] = {
        {"false", "true"}, {"no", "yes"}, {"off", "on"}, {"0", "1"}};
    size_t pair = COUNT_OF(PAIRS) - 1;
    while (pair > 0 && !string_equal_loosely(model, PAIRS[pair][0]) &&
           !string_equal_loosely(model, PAIRS[pair][1])) {
        pair--;
    }
    word_write_like(PAIRS[pair][truth], model, out);
}

static void write_color(double color, const char *plain, const char *model, Text *out) {
    const bool has_hash = model[0] == '#';
    if (has_hash || strspn(model, "0123456789abcdefABCDEF") == strlen(model)) {
        text_append(out, has_hash ? "#" : "");
        text_printf(out, strpbrk(model, UPPER) != NULL ? "%06X" : "%06x", (unsigned)color);
    } else {
        word_write_like(plain, model, out);
    }
}

// The shortest number of degrees that is this very angle. A few angles have none.
static bool exact_degrees(double angle, double *degrees) {
    const double near = maths_degrees(angle);
    for (int digits = 1; digits <= 17; digits++) {
        *degrees = number_round(near, digits);
        if (maths_radians(*degrees) == angle) {
            return true;
        }
    }
    *degrees = nextafter(near, maths_radians(near) < angle ? HUGE_VAL : -HUGE_VAL);
    return maths_radians(*degrees) == angle;
}

static void write_digits(double number, const char *model, bool likes_commas, Text *out) {
    const NumberText digits = number_exact(number);
    const bool is_negative = digits.text[0] == '-';
    if (is_negative) {
        text_append(out, string_starts_with(model, MINUS_SIGN) ? MINUS_SIGN : "-");
    } else if (model[0] == '+') {
        text_append_char(out, '+');
    }
    const bool has_comma = strchr(model, ',') != NULL || (likes_commas && !strchr(model, '.'));
    decimal_append(out, digits.text + is_negative, has_comma);
}

static void write_angle(const Field *field, double angle, const char *plain, const char *model,
                        bool likes_commas, Text *out) {
    const char *unit = model + strlen(model);
    while (unit > model && strchr(DIGITS, unit[-1]) == NULL && strchr(".,", unit[-1]) == NULL) {
        unit--;
    }
    char *one = string_printf("1%s", unit);
    const Field unbounded = {.name = field->name, .type = FIELD_ANGLE};
    double size = 1;
    read_quietly(&unbounded, one, &size);
    free(one);
    if (string_equal(model, "0") && angle != 0) { // which is the same in any unit
        unit = string_ends_with(plain, "deg") ? "deg" : "";
        size = unit[0] != '\0' ? 0 : 1;
    }
    double degrees = 0;
    const bool in_degrees = size != 1 && exact_degrees(angle, &degrees);
    write_digits(in_degrees ? degrees : angle, model, likes_commas, out);
    text_append(out, in_degrees || size == 1 ? unit : "");
}

static void write_bare(const Field *field, double number, const char *plain, const char *model,
                       bool likes_commas, Text *out) {
    if (field->type == FIELD_BOOL) {
        write_truth(number != 0, model, out);
    } else if (field->type == FIELD_CHOICE) {
        word_write_like(plain, model, out);
    } else if (field->type == FIELD_COLOR) {
        write_color(number, plain, model, out);
    } else if (field->type == FIELD_ANGLE) {
        write_angle(field, number, plain, model, likes_commas, out);
    } else {
        write_digits(number, model, likes_commas, out);
    }
}

void value_write_like(const Field *field, const char *plain, const char *model, bool likes_commas,
                      Text *out) {
    double number = 0;
    if (field->type == FIELD_TEXT) {
        char *spelt = typed_respelt(model, field->text_form, plain);
        text_append(out, spelt);
        free(spelt);
        return;
    }
    if (!read_quietly(field, plain, &number)) {
        text_append(out, plain);
        return;
    }
    char *bare = typed_trimmed(model);
    const char *start = strstr(model, bare);
    Text styled = {0};
    text_append_bytes(&styled, model, (size_t)(start - model));
    write_bare(field, number, plain, bare, likes_commas, &styled);
    text_append(&styled, start + strlen(bare));
    double read = 0;
    const bool is_same = read_quietly(field, styled.bytes, &read) &&
                         value_equal(&(Value){.number = read}, &(Value){.number = number});
    text_append(out, is_same ? styled.bytes : plain);
    text_free(&styled);
    free(bare);
}
