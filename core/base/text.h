// UTF-8 strings: building, copying, comparing, and finding the name that someone meant.
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

#define PRINTF_LIKE(format_place, first_argument)                                                  \
    __attribute__((format(printf, format_place, first_argument)))

// A growing string. All zeros is the empty text. `bytes` is NULL or ends in a NUL.
typedef struct Text {
    char *bytes;
    size_t length, capacity;
} Text;

void text_append(Text *text, const char *string);
void text_append_bytes(Text *text, const char *bytes, size_t length);
void text_append_char(Text *text, char character);
// Not for real numbers, as printf follows the locale: see numbers.h.
PRINTF_LIKE(2, 3) void text_printf(Text *text, const char *format, ...);
PRINTF_LIKE(2, 0) void text_vprintf(Text *text, const char *format, va_list arguments);
// Appends with each control character shown as '?', for names on their way to a terminal.
void text_append_printable(Text *text, const char *string);
// Replaces `length` bytes at `offset`.
void text_splice(Text *text, size_t offset, size_t length, const char *replacement);
const char *text_string(const Text *text); // never NULL
char *text_release(Text *text);            // the caller frees; leaves the text empty
void text_clear(Text *text);
void text_free(Text *text);

// The caller frees these. A copy of NULL is NULL.
char *string_copy(const char *string);
char *string_copy_bytes(const char *bytes, size_t length);
PRINTF_LIKE(1, 2) char *string_printf(const char *format, ...);

bool string_equal(const char *a, const char *b); // NULL equals only NULL
// As people type names: ignoring ASCII case, and with '_' the same as '-'.
bool string_equal_loosely(const char *a, const char *b);
bool string_is_among(const char *string, const char *const *words); // loosely; they end with NULL
bool string_starts_with(const char *string, const char *start);
bool string_ends_with(const char *string, const char *end); // ignoring ASCII case
bool string_holds(const char *string, const char *part);    // likewise
// Moves `*at` past `start`, if it starts so.
bool string_skip(const char **at, const char *start);
size_t string_character_count(const char *bytes, size_t length);
// The last offset up to `offset` at which a string can be cut without cutting a character in two.
size_t string_character_start(const char *string, size_t offset);

static inline bool byte_continues_character(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}

static inline bool byte_is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

// Keeps the closest of the names offered. `best` stays NULL while none is a likely meaning.
typedef struct NearestName {
    const char *wanted;
    const char *best;
    size_t distance;
} NearestName;

void nearest_name_offer(NearestName *nearest, const char *candidate);
