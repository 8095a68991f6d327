// Keeping control characters from a terminal, which would take them for orders.
#pragma once

#include "core/base/text.h"

#include <stdint.h>

// C0, DEL and C1; the separators of lines and paragraphs; and the marks that override, embed or
// isolate the direction of writing, with which one name can pass for another.
bool character_is_control(uint32_t character);
// The bytes of the well-formed UTF-8 character at `at`; or 0, and the character is its first byte.
size_t character_read(const char *at, uint32_t *character);
// Appends with '?' for each control character that is not among `spared`.
void printable_append(Text *text, const char *bytes, size_t length, const char *spared);
// A copy with '?' for every control character. The caller frees.
char *printable_copy(const char *string);
