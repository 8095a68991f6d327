// What keyboards, word processors and web pages put in place of plain characters.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// How much of a typed text is taken literally.
typedef enum TextForm {
    TEXT_LITERAL,
    TEXT_TRIMMED, // a name: without the blanks around it
    TEXT_CODE,    // with plain minus signs and spaces for the pasted ones
    TEXT_SYMBOLS, // with plain minus signs, and no blanks at all
} TextForm;

// The bytes of the blank or line end at the start of `text`, or 0. No-break, thin and zero-width
// spaces count.
size_t typed_blank(const char *text);
// The bytes of all such at the start.
size_t typed_blanks(const char *text);
// The bytes of the straight or curly quote at the start of `text`, or 0. Sets `*plain` to " or '.
size_t typed_quote(const char *text, char *plain);

// The caller frees these.
char *typed_trimmed(const char *text);
// Trimmed, and without a pair of quotes around all of it.
char *typed_unquoted(const char *text);
// The same, with plain blanks and minus signs, and "deg" for a degree sign.
char *typed_plain(const char *text);
char *typed_in_form(const char *text, TextForm form);
// Spells `wanted` as `text` spells it, before the first difference and after the last.
char *typed_respelt(const char *text, TextForm form, const char *wanted);

// Where the byte at `offset` of what typed_in_form() gives stands in `text`.
size_t typed_offset(const char *text, TextForm form, size_t offset);
// Reads true, yes, on or 1, and false, no, off or 0. Changes nothing if it is none of them.
bool typed_truth(const char *text, bool *truth);
