#include "core/base/text.h"

#include "core/base/memory.h"
#include "core/base/printable.h"

#include <assert.h>
#include <stdio.h>
#include <strings.h>

static void reserve(Text *text, size_t extra) {
    const size_t needed = text->length + extra + 1;
    if (text->bytes == NULL || needed > text->capacity) {
        text->bytes = list_reserved(text->bytes, &text->capacity, needed, 1);
    }
}

void text_append_bytes(Text *text, const char *bytes, size_t length) {
    reserve(text, length);
    if (length > 0) {
        memcpy(text->bytes + text->length, bytes, length);
    }
    text->length += length;
    text->bytes[text->length] = '\0';
}

void text_append(Text *text, const char *string) {
    text_append_bytes(text, string, strlen(string));
}

void text_append_char(Text *text, char character) {
    reserve(text, 1);
    text->bytes[text->length++] = character;
    text->bytes[text->length] = '\0';
}

void text_vprintf(Text *text, const char *format, va_list arguments) {
    va_list measured;
    va_copy(measured, arguments);
    char usual[128]; // most texts fit, and are then formatted only once
    const int length = vsnprintf(usual, sizeof usual, format, measured);
    va_end(measured);
    assert(length >= 0);
    if ((size_t)length < sizeof usual) {
        text_append_bytes(text, usual, (size_t)length);
        return;
    }
    reserve(text, (size_t)length);
    vsnprintf(text->bytes + text->length, (size_t)length + 1, format, arguments);
    text->length += (size_t)length;
}

void text_printf(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(text, format, arguments);
    va_end(arguments);
}

void text_append_printable(Text *text, const char *string) {
    printable_append(text, string, strlen(string), "");
}

void text_splice(Text *text, size_t offset, size_t length, const char *replacement) {
    assert(offset + length <= text->length);
    const size_t added = strlen(replacement);
    reserve(text, added);
    memmove(text->bytes + offset + added, text->bytes + offset + length,
            text->length - offset - length);
    memcpy(text->bytes + offset, replacement, added);
    text->length += added - length;
    text->bytes[text->length] = '\0';
}

const char *text_string(const Text *text) {
    return text->bytes != NULL ? text->bytes : "";
}

char *text_release(Text *text) {
    text_append(text, "");
    char *string = text->bytes;
    *text = (Text){0};
    return string;
}

void text_clear(Text *text) {
    text->length = 0;
    text_append(text, "");
}

void text_free(Text *text) {
    free(text->bytes);
    *text = (Text){0};
}

char *string_copy(const char *string) {
    return string != NULL ? string_copy_bytes(string, strlen(string)) : NULL;
}

char *string_copy_bytes(const char *bytes, size_t length) {
    char *copy = NEW_ARRAY(char, length + 1);
    if (length > 0) {
        memcpy(copy, bytes, length);
    }
    return copy;
}

char *string_printf(const char *format, ...) {
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&text, format, arguments);
    va_end(arguments);
    return text_release(&text);
}

bool string_equal(const char *a, const char *b) {
    return a == b || (a != NULL && b != NULL && strcmp(a, b) == 0);
}

static int folded(char character) {
    if (character >= 'A' && character <= 'Z') {
        return character - 'A' + 'a';
    }
    return character == '_' ? '-' : character;
}

bool string_equal_loosely(const char *a, const char *b) {
    if (a == NULL || b == NULL) {
        return false;
    }
    for (; *a != '\0' && folded(*a) == folded(*b); a++) {
        b++;
    }
    return *a == *b;
}

bool string_starts_with(const char *string, const char *start) {
    return strncmp(string, start, strlen(start)) == 0;
}

bool string_ends_with(const char *string, const char *end) {
    const size_t length = strlen(string);
    return length >= strlen(end) && string_equal_loosely(string + length - strlen(end), end);
}

bool string_is_among(const char *string, const char *const *words) {
    while (*words != NULL && !string_equal_loosely(string, *words)) {
        words++;
    }
    return *words != NULL;
}

bool string_holds(const char *string, const char *part) {
    const size_t length = strlen(part);
    for (const char *at = string; *at != '\0'; at++) {
        if (strncasecmp(at, part, length) == 0) {
            return true;
        }
    }
    return false;
}

bool string_skip(const char **at, const char *start) {
    const bool is_there = string_starts_with(*at, start);
    *at += is_there ? strlen(start) : 0;
    return is_there;
}

size_t string_character_start(const char *string, size_t offset) {
    while (offset > 0 && byte_continues_character(string[offset])) {
        offset--;
    }
    return offset;
}

size_t string_character_count(const char *bytes, size_t length) {
    size_t count = 0;
    for (size_t i = 0; i < length; i++) {
        count += !byte_continues_character(bytes[i]);
    }
    return count;
}

enum { LONGEST_COMPARED = 64 };

static size_t least(size_t a, size_t b) {
    return a < b ? a : b;
}

// Insertions, deletions, changes and swaps of neighbours that turn one into the other.
static size_t edit_distance(const char *a, size_t a_length, const char *b, size_t b_length) {
    size_t rows[3][LONGEST_COMPARED + 1] = {{0}};
    for (size_t i = 0; i <= a_length; i++) {
        size_t *row = rows[i % 3];
        const size_t *above = rows[(i + 2) % 3];
        for (size_t j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                row[j] = i + j;
                continue;
            }
            const size_t change = folded(a[i - 1]) != folded(b[j - 1]);
            row[j] = least(least(above[j], row[j - 1]) + 1, above[j - 1] + change);
            if (i > 1 && j > 1 && folded(a[i - 1]) == folded(b[j - 2]) &&
                folded(a[i - 2]) == folded(b[j - 1])) {
                row[j] = least(row[j], rows[(i + 1) % 3][j - 2] + 1);
            }
        }
    }
    return rows[a_length % 3][b_length];
}

void nearest_name_offer(NearestName *nearest, const char *candidate) {
    const size_t wanted_length = least(strlen(nearest->wanted), LONGEST_COMPARED);
    const size_t length = least(strlen(candidate), LONGEST_COMPARED);
    const size_t distance = edit_distance(nearest->wanted, wanted_length, candidate, length);
    const bool is_part = wanted_length >= 3 && strstr(candidate, nearest->wanted) != NULL;
    const bool is_close = distance <= (wanted_length + 2) / 3 && distance < length;
    if ((is_part || is_close) && (nearest->best == NULL || distance < nearest->distance)) {
        nearest->best = candidate;
        nearest->distance = distance;
    }
}
