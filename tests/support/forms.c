#include "tests/support/forms.h"

#include "formats/xml/encoding.h"

#include <ctype.h>

#define DIGITS "0123456789"

static void append_number(size_t form, const char *number, Text *out) {
    text_append(out, form == FORM_PADDED_NUMBERS ? " \u00A0" : "");
    for (const char *at = number; *at != '"'; at++) {
        if (form == FORM_DECIMAL_COMMAS && *at == '.' && strspn(at + 1, DIGITS) != 3) {
            text_append_char(out, ',');
        } else if (form == FORM_PASTED_SIGNS && *at == '-') {
            text_append(out, "\u2212");
        } else if (form == FORM_PASTED_SIGNS && string_starts_with(at, "deg")) {
            text_append(out, "\u00B0");
            at += 2;
        } else {
            text_append_char(out, *at);
        }
    }
    text_append(out, form == FORM_PADDED_NUMBERS ? "\n\t" : "");
}

// From its opening quote. Returns its closing quote.
static const char *append_value(size_t form, const char *quote, Text *out) {
    const char *value = quote + 1;
    const size_t length = strcspn(value, "\"");
    text_append(out, form == FORM_CURLY_QUOTES ? "\u201C" : "\"");
    if (strspn(value, "-." DIGITS) > 0 && strspn(value, "-.deg" DIGITS) == length) {
        append_number(form, value, out);
    } else {
        text_append_bytes(out, value, length);
    }
    text_append(out, form == FORM_CURLY_QUOTES ? "\u201D" : "\"");
    return value + length;
}

// Returns its ">".
static const char *append_tag(size_t form, const char *at, Text *out) {
    const bool is_upper =
        form == FORM_UPPER_CASE_NAMES || (form == FORM_UPPER_CASE_END_TAGS && at[1] == '/');
    for (; *at != '>'; at++) {
        if (*at == '"') {
            at = append_value(form, at, out);
        } else if (*at == ' ' && form == FORM_NO_BREAK_SPACES) {
            text_append(out, "\u00A0");
        } else {
            text_append_char(out, (char)(is_upper ? toupper((unsigned char)*at) : *at));
        }
    }
    text_append_char(out, '>');
    return at;
}

static void retype(size_t form, const char *clean, Text *out) {
    for (const char *at = clean; *at != '\0'; at++) {
        if (form < FORM_FIRST_OF_XML) {
            text_append(out, *at == '\n' && (form == FORM_CRLF || form == FORM_CR) ? "\r" : "");
            text_append_bytes(out, at, *at != '\n' || form != FORM_CR);
        } else if (string_starts_with(at, "<!--")) {
            const char *end = strstr(at, "-->") + 2;
            text_append_bytes(out, at, (size_t)(end + 1 - at));
            at = end;
        } else if (*at == '<') {
            at = append_tag(form, at, out);
        } else {
            text_append_char(out, *at);
        }
    }
}

void form_apply(size_t form, const char *clean, Text *bytes) {
    static const TextEncoding ENCODINGS[FORM_COUNT] = {
        [FORM_BYTE_ORDER_MARK] = {CHARSET_UTF8, .has_mark = true},
        [FORM_UTF16_LITTLE] = {CHARSET_UTF16_LITTLE, .has_mark = true},
        [FORM_UTF16_BIG] = {CHARSET_UTF16_BIG, .has_mark = true},
        [FORM_UTF16_UNMARKED] = {CHARSET_UTF16_LITTLE, .has_mark = false},
        [FORM_WINDOWS_1252] = {CHARSET_WINDOWS_1252, .has_mark = false}};
    static const char *const OPENINGS[FORM_COUNT] = {
        [FORM_WRONG_DECLARATION] = "<?xml version=\"1.0\" encoding=\"UTF-16\"?>",
        [FORM_BLANK_LINES_FIRST] = "\n \n<?xml version=\"1.0\"?>\n"};
    Text text = {0};
    text_append(&text, OPENINGS[form] != NULL ? OPENINGS[form] : "");
    retype(form, clean, &text);
    encoding_encode(ENCODINGS[form], text.bytes, bytes);
    text_free(&text);
}
