// What keyboards, word processors and web pages put in place of plain characters.
#pragma once

#include <stddef.h>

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
