// The encodings that editors save in, to UTF-8 and back to the same bytes.
#pragma once

#include "core/base/diagnostics.h"

typedef enum Charset {
    CHARSET_UTF8,
    CHARSET_UTF16_LITTLE,
    CHARSET_UTF16_BIG,
    CHARSET_WINDOWS_1252,
    CHARSET_ASCII, // declared as something else, but holding only ASCII
} Charset;

typedef struct TextEncoding {
    Charset charset;
    bool has_mark;      // of byte order
    bool has_cr_for_lf; // the reader has put LF for each CR, and writing puts them back
} TextEncoding;

// Trusts the bytes over the declaration, which editors leave as it was. Appends to `utf8`.
bool encoding_decode(const char *bytes, size_t length, TextEncoding *encoding, Text *utf8,
                     Diagnostics *diagnostics);
// A character that the encoding lacks becomes an XML reference.
void encoding_encode(TextEncoding encoding, const char *utf8, Text *out);

// Reads a character and returns its length. A byte that is not UTF-8 counts as Windows-1252.
size_t utf8_read(const char *text, uint32_t *character);
void utf8_append(Text *text, uint32_t character);
