#include "formats/xml/encoding.h"

#include "core/base/printable.h"
#include "formats/disk/files.h"
#include "formats/xml/survey.h"

#include <inttypes.h>

enum { BYTE_ORDER_MARK = 0xFEFF, HIGH_SURROGATES = 0xD800, LOW_SURROGATES = 0xDC00 };

// Bytes 0x80 to 0x9F; all the others are their own code points.
static const uint16_t WINDOWS_1252[] = {
    0x20AC, 0x0081, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
    0x2039, 0x0152, 0x008D, 0x017D, 0x008F, 0x0090, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
    0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0x009D, 0x017E, 0x0178};

static uint32_t from_windows_1252(uint32_t byte) {
    return byte >= 0x80 && byte < 0xA0 ? WINDOWS_1252[byte - 0x80] : byte;
}

static bool is_surrogate(uint32_t unit) {
    return unit >= HIGH_SURROGATES && unit < 0xE000;
}

size_t utf8_read(const char *text, uint32_t *character) {
    const size_t length = character_read(text, character);
    if (length == 0) {
        *character = from_windows_1252(*character);
    }
    return length > 0 ? length : 1;
}

void utf8_append(Text *text, uint32_t character) {
    static const uint32_t LEADS[] = {0x00, 0xC0, 0xE0, 0xF0};
    const int more = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    text_append_char(text, (char)(LEADS[more] | character >> 6 * more));
    for (int i = more - 1; i >= 0; i--) {
        text_append_char(text, (char)(0x80 | (character >> 6 * i & 0x3F)));
    }
}

static uint32_t utf16_unit(const char *bytes, Charset charset) {
    const bool is_big = charset == CHARSET_UTF16_BIG;
    return (uint32_t)(unsigned char)bytes[!is_big] << 8 | (unsigned char)bytes[is_big];
}

static bool decode_utf16(const char *bytes, size_t length, Charset charset, Text *utf8) {
    for (size_t at = 0; at + 1 < length && utf8->length <= LARGEST_FILE; at += 2) {
        uint32_t character = utf16_unit(bytes + at, charset);
        if (is_surrogate(character)) {
            at += 2;
            const uint32_t low = at + 1 < length ? utf16_unit(bytes + at, charset) : 0;
            if (character >= LOW_SURROGATES || low < LOW_SURROGATES || !is_surrogate(low)) {
                return false;
            }
            character = 0x10000 + ((character & 0x3FF) << 10 | (low & 0x3FF));
        }
        utf8_append(utf8, character);
    }
    return length % 2 == 0;
}

// The caller frees. Without a declaration it is "".
static char *declared_encoding(const char *text) {
    text += strspn(text, " \t\r\n");
    const char *end = string_starts_with(text, "<?xml") ? strstr(text, "?>") : NULL;
    const char *name = end != NULL ? strstr(text, "encoding") : NULL;
    if (name == NULL || name > end) {
        return string_copy("");
    }
    name += strlen("encoding");
    name += strspn(name, " \t\r\n=\"'");
    return string_copy_bytes(name, strcspn(name, "\"'?"));
}

static bool choose_charset(const char *text, Charset *charset, Diagnostics *diagnostics) {
    static const char *const UNICODE[] = {"", "utf-8", "utf8", "utf-16", NULL};
    static const char *const WESTERN[] = {"windows-1252", "cp1252", "iso-8859-1", "latin1",
                                          "latin-1",      "ascii",  "us-ascii",   NULL};
    bool is_ascii = true;
    bool is_utf8 = true;
    for (const char *at = text; *at != '\0' && is_utf8; at++) {
        if ((unsigned char)*at >= 0x80) {
            uint32_t character = 0;
            const size_t length = utf8_read(at, &character);
            is_ascii = false;
            is_utf8 = length > 1;
            at += length - 1;
        }
    }
    char *declared = declared_encoding(text);
    const bool is_unicode = string_is_among(declared, UNICODE);
    const bool is_known = is_utf8 || is_unicode || string_is_among(declared, WESTERN);
    *charset = is_utf8 ? CHARSET_UTF8 : CHARSET_WINDOWS_1252;
    if (is_ascii && !is_unicode) {
        *charset = CHARSET_ASCII;
    }
    if (!is_known) {
        diagnostic_hint(diagnose_error(diagnostics, "cannot read the encoding \"%.40s\"", declared),
                        "save the file as UTF-8");
    }
    free(declared);
    return is_known;
}

static TextEncoding encoding_by_first_bytes(const char *bytes, size_t length) {
    for (Charset charset = CHARSET_UTF16_LITTLE; charset <= CHARSET_UTF16_BIG; charset++) {
        const uint32_t first = length >= 2 ? utf16_unit(bytes, charset) : 0;
        if (first == BYTE_ORDER_MARK || (first > 0 && first < 0x80)) {
            return (TextEncoding){charset, .has_mark = first == BYTE_ORDER_MARK};
        }
    }
    return (TextEncoding){CHARSET_UTF8,
                          .has_mark = length >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0};
}

static void report_binary(const char *text, Diagnostics *diagnostics) {
    if (string_starts_with(text, "SQLite format 3")) {
        diagnostic_hint(diagnose_error(diagnostics, "this is a recording or another database, "
                                                    "not an XML file"),
                        "`biotope info` describes a recording, and `biotope extract` takes "
                        "creatures from it");
    } else {
        diagnose_error(diagnostics, "this is not a text file");
    }
}

static bool decode(const char *bytes, size_t length, TextEncoding *encoding, Text *utf8,
                   Diagnostics *diagnostics) {
    *encoding = encoding_by_first_bytes(bytes, length);
    const bool is_wide = encoding->charset != CHARSET_UTF8;
    const size_t mark = encoding->has_mark ? (is_wide ? 2 : 3) : 0;
    text_append_bytes(utf8, bytes + mark, is_wide ? 0 : length - mark);
    if ((is_wide && !decode_utf16(bytes + mark, length - mark, encoding->charset, utf8)) ||
        strlen(utf8->bytes) != utf8->length) {
        report_binary(utf8->bytes, diagnostics);
        return false;
    }
    if (is_wide || encoding->has_mark) {
        return true;
    }
    if (!choose_charset(utf8->bytes, &encoding->charset, diagnostics)) {
        return false;
    }
    if (encoding->charset == CHARSET_WINDOWS_1252) {
        text_clear(utf8);
        for (size_t i = 0; i < length && utf8->length <= LARGEST_FILE; i++) {
            utf8_append(utf8, from_windows_1252((unsigned char)bytes[i]));
        }
    }
    return true;
}

bool encoding_decode(const char *bytes, size_t length, TextEncoding *encoding, Text *utf8,
                     Diagnostics *diagnostics) {
    if (length <= LARGEST_FILE && !decode(bytes, length, encoding, utf8, diagnostics)) {
        return false;
    }
    if (length > LARGEST_FILE || utf8->length > LARGEST_FILE) {
        diagnose_error(diagnostics, "in UTF-8, the text is larger than the limit of %d MB",
                       LARGEST_FILE >> 20);
        return false;
    }
    return survey_lines(utf8, diagnostics);
}

static void append_utf16_unit(Text *out, uint32_t unit, Charset charset) {
    const bool is_big = charset == CHARSET_UTF16_BIG;
    text_append_char(out, (char)(is_big ? unit >> 8 : unit));
    text_append_char(out, (char)(is_big ? unit : unit >> 8));
}

static void append_narrow(Text *out, uint32_t character, Charset charset) {
    const uint32_t limit = charset == CHARSET_ASCII ? 0x80 : 0x100;
    uint32_t byte = character < 0x80 ? character : 0x80;
    while (byte < limit && from_windows_1252(byte) != character) {
        byte++;
    }
    if (byte < limit) {
        text_append_char(out, (char)byte);
    } else {
        text_printf(out, "&#%" PRIu32 ";", character);
    }
}

static void append_character(Text *out, uint32_t character, Charset charset) {
    if (charset == CHARSET_UTF8) {
        utf8_append(out, character);
    } else if (charset == CHARSET_WINDOWS_1252 || charset == CHARSET_ASCII) {
        append_narrow(out, character, charset);
    } else if (character < 0x10000) {
        append_utf16_unit(out, character, charset);
    } else {
        append_utf16_unit(out, HIGH_SURROGATES + ((character - 0x10000) >> 10), charset);
        append_utf16_unit(out, LOW_SURROGATES + (character & 0x3FF), charset);
    }
}

void encoding_encode(TextEncoding encoding, const char *utf8, Text *out) {
    if (encoding.has_mark) {
        append_character(out, BYTE_ORDER_MARK, encoding.charset);
    }
    while (*utf8 != '\0') {
        uint32_t character = 0;
        if (encoding.charset == CHARSET_UTF8 && *utf8 != '\n') {
            text_append_char(out, *utf8++); // a stray byte stays as it was
            continue;
        }
        utf8 += utf8_read(utf8, &character);
        const bool is_cr = character == '\n' && encoding.has_cr_for_lf;
        append_character(out, is_cr ? '\r' : character, encoding.charset);
    }
}
