#include "formats/xml/scanner.h"

#include "formats/xml/places.h"

#include <libxml/chvalid.h>
#include <libxml/entities.h>
#include <libxml/parserInternals.h>

enum { MOST_SYNTAX_ERRORS = 30, LONGEST_ENTITY = 4 };

Diagnostic *scanner_error(Scanner *scanner, Span span, const char *format, ...) {
    Text message = {0};
    va_list values;
    va_start(values, format);
    text_vprintf(&message, format, values);
    va_end(values);
    Diagnostic *error = diagnose_error(scanner->diagnostics, "%s", text_string(&message));
    text_free(&message);
    if (++scanner->errors >= MOST_SYNTAX_ERRORS) {
        scanner->is_lost = true;
    }
    return xml_place(scanner->document, error, span);
}

size_t xml_name_length(const char *text) {
    size_t at = 0;
    for (;;) {
        uint32_t character = 0;
        const size_t length = utf8_read(text + at, &character);
        const bool may_begin = IS_LETTER(character) || character == '_';
        const bool may_follow = IS_DIGIT(character) || IS_COMBINING(character) ||
                                character == '-' || character == '.' || character == ':';
        if (!may_begin && (at == 0 || !may_follow)) {
            return at;
        }
        at += length;
    }
}

// The bytes of the reference, such as "&amp;", at the start of `text`, or 0 if it is none.
static size_t xml_reference(const char *text, uint32_t *character) {
    if (text[1] == '#') {
        const bool is_hex = text[2] == 'x' || text[2] == 'X';
        const char *digits = text + 2 + is_hex;
        const size_t count = strspn(digits, is_hex ? "0123456789abcdefABCDEF" : "0123456789");
        const unsigned long code = count > 0 ? strtoul(digits, NULL, is_hex ? 16 : 10) : 0;
        *character = (uint32_t)code;
        return digits[count] == ';' && xmlIsCharQ(code) ? (size_t)(digits - text) + count + 1 : 0;
    }
    const size_t length = xml_name_length(text + 1);
    if (length > LONGEST_ENTITY || text[length + 1] != ';') {
        return 0;
    }
    xmlChar name[LONGEST_ENTITY + 1] = {0};
    memcpy(name, text + 1, length);
    const xmlEntity *entity = xmlGetPredefinedEntity(name);
    *character = entity != NULL ? entity->content[0] : '&';
    return entity != NULL ? length + 2 : 0;
}

static void report_character(Scanner *scanner, Span span, uint32_t character) {
    if (character == '&') {
        diagnostic_hint(scanner_error(scanner, span, "this \"&\" begins no known character"),
                        "write an ampersand as &amp;");
    } else if (character == '<') {
        diagnostic_hint(scanner_error(scanner, span, "this \"<\" begins no tag"),
                        "write a less-than sign as &lt;");
    } else {
        diagnostic_hint(scanner_error(scanner, span, "XML cannot hold the character U+%04X",
                                      (unsigned)character),
                        "remove it");
    }
}

void scanner_decode(Scanner *scanner, Span span, TextKind kind, Text *out) {
    for (size_t at = span.start; at < span.end && !scanner->is_lost;) {
        const char *text = scanner->text + at;
        uint32_t character = 0;
        size_t length = *text == '&' && kind != TEXT_OF_CDATA ? xml_reference(text, &character) : 0;
        if (length == 0) {
            length = utf8_read(text, &character);
            const bool is_markup = character == '&' || character == '<';
            if (!xmlIsCharQ(character) || (is_markup && kind != TEXT_OF_CDATA)) {
                report_character(scanner, (Span){at, at + length}, character);
            } else if (character < ' ') {
                length += text[0] == '\r' && text[1] == '\n';
                character = kind == TEXT_OF_ATTRIBUTE ? ' ' : (*text == '\t' ? '\t' : '\n');
            }
        }
        utf8_append(out, character);
        at += length;
    }
}
