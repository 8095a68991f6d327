// libxml2 parses, but it does not tell where an attribute stands. So a cursor follows it through
// the text, over markup that it has already accepted.
#include "formats/xml/document.h"

#include "formats/files.h"
#include "formats/xml/places.h"
#include "formats/xml/syntax_errors.h"

#include <libxml/parser.h>
#include <libxml/parserInternals.h>
#include <limits.h>

#if LIBXML_VERSION >= 21200
typedef const xmlError *LibraryError;
#else
typedef xmlError *LibraryError;
#endif

// libxml2 passes each attribute as five strings.
enum { LOCAL_NAME, PREFIX, NAMESPACE, VALUE_START, VALUE_END, ATTRIBUTE_STRINGS };
enum { DEEPEST_NESTING = 32 };

typedef struct Parser {
    XmlDocument *document;
    Diagnostics *diagnostics;
    xmlParserCtxt *context;
    size_t start; // of what libxml2 is given
    size_t cursor;
    size_t open; // the innermost element that has not ended, or NOT_FOUND
    size_t depth;
    bool failed;
} Parser;

static void skip_past(Parser *parser, const char *end) {
    const Text *text = &parser->document->text;
    const char *found = strstr(text->bytes + parser->cursor, end);
    parser->cursor = found != NULL ? (size_t)(found - text->bytes) + strlen(end) : text->length;
}

static void skip_to_tag(Parser *parser) {
    for (;;) {
        const char *text = parser->document->text.bytes;
        parser->cursor += strspn(text + parser->cursor, XML_BLANKS);
        const char *at = text + parser->cursor;
        if (at[0] == '\0' || (at[0] == '<' && at[1] != '!' && at[1] != '?')) {
            return;
        }
        if (string_starts_with(at, "\u00A0")) { // indentation pasted from a web page
            parser->cursor += strlen("\u00A0");
        } else if (string_starts_with(at, "<!--")) {
            parser->cursor += strlen("<!--");
            skip_past(parser, "-->");
        } else if (string_starts_with(at, "<?")) {
            skip_past(parser, "?>");
        } else {
            if (parser->open != NOT_FOUND) {
                size_t *first = &parser->document->elements.items[parser->open].text_offset;
                *first = *first == NOT_FOUND ? parser->cursor : *first;
            }
            parser->cursor += strcspn(at, "<");
            if (at[0] == '<') {
                skip_past(parser, "]]>");
            }
        }
    }
}

static char *copy_span(const Parser *parser, Span span) {
    return string_copy_bytes(parser->document->text.bytes + span.start, span.end - span.start);
}

static Span scan_name(Parser *parser) {
    const char *text = parser->document->text.bytes;
    const size_t start = parser->cursor + strspn(text + parser->cursor, XML_BLANKS);
    parser->cursor = start + strcspn(text + start, XML_BLANKS "=/>");
    return (Span){start, parser->cursor};
}

static Span scan_quoted(Parser *parser) {
    const char *text = parser->document->text.bytes;
    parser->cursor += strcspn(text + parser->cursor, "\"'");
    const char quote[] = {text[parser->cursor], '\0'};
    const size_t start = parser->cursor + strlen(quote);
    const size_t end = start + strcspn(text + start, quote);
    parser->cursor = end + (text[end] != '\0');
    return (Span){start, end};
}

// Unless it may expand entities, libxml2 leaves each ampersand as "&#38;".
static char *copy_value(const xmlChar *const *strings) {
    char *value = string_copy_bytes((const char *)strings[VALUE_START],
                                    (size_t)(strings[VALUE_END] - strings[VALUE_START]));
    char *out = value;
    for (const char *at = value; *at != '\0'; out++) {
        const size_t step = *at == '&' && string_starts_with(at, "&#38;") ? strlen("&#38;") : 1;
        *out = *at;
        at += step;
    }
    *out = '\0';
    return value;
}

static void scan_attributes(Parser *parser, XmlElement *element, int count,
                            const xmlChar *const *strings) {
    for (int i = 0; i < count; i++) {
        XmlAttribute attribute = {.name_span = scan_name(parser)};
        attribute.value_span = scan_quoted(parser);
        attribute.name = copy_span(parser, attribute.name_span);
        const bool is_namespace =
            string_equal(attribute.name, "xmlns") || string_starts_with(attribute.name, "xmlns:");
        if (is_namespace || string_starts_with(attribute.name, "xsi:")) {
            free(attribute.name);
        } else {
            attribute.value = copy_value(strings);
            LIST_PUSH(&element->attributes, attribute);
        }
        strings += is_namespace ? 0 : ATTRIBUTE_STRINGS;
    }
}

static void stop(Parser *parser, Diagnostic *error, Span span) {
    xml_place(parser->document, error, span);
    parser->failed = true;
    xmlStopParser(parser->context);
}

static void on_start(void *user, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                     int namespace_count, const xmlChar **namespaces, int attribute_count,
                     int defaulted_count, const xmlChar **attributes) {
    (void)name, (void)prefix, (void)uri, (void)namespaces, (void)defaulted_count;
    Parser *parser = user;
    if (parser->failed) {
        return;
    }
    skip_to_tag(parser);
    XmlElement element = {.parent = parser->open, .text_offset = NOT_FOUND};
    element.span.start = parser->cursor;
    skip_past(parser, "<");
    const Span name_span = scan_name(parser);
    element.name = copy_span(parser, name_span);
    scan_attributes(parser, &element, namespace_count + attribute_count, attributes);
    element.head_end = parser->cursor;
    skip_past(parser, ">");
    element.inside.start = parser->cursor;
    parser->open = parser->document->elements.count;
    LIST_PUSH(&parser->document->elements, element);
    if (++parser->depth > DEEPEST_NESTING) {
        stop(parser,
             diagnose_error(parser->diagnostics, "elements are nested more than %d deep",
                            DEEPEST_NESTING),
             name_span);
    }
}

static void on_end(void *user, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri) {
    (void)name, (void)prefix, (void)uri;
    Parser *parser = user;
    if (parser->failed) {
        return;
    }
    XmlElement *element = &parser->document->elements.items[parser->open];
    element->inside.end = element->inside.start;
    if (parser->document->text.bytes[element->inside.start - 2] != '/') {
        skip_to_tag(parser);
        element->inside.end = parser->cursor;
        skip_past(parser, ">");
    }
    element->span.end = parser->cursor;
    element->end = parser->document->elements.count;
    parser->open = element->parent;
    parser->depth--;
}

static void on_text(void *user, const xmlChar *text, int length) {
    Parser *parser = user;
    XmlDocument *document = parser->document;
    if (parser->open != NOT_FOUND && parser->open + 1 == document->elements.count) {
        text_append_bytes(&document->elements.items[parser->open].content, (const char *)text,
                          (size_t)length);
    }
}

// A DOCTYPE can define entities that grow without limit, or that name other files.
static void on_doctype(void *user, const xmlChar *name, const xmlChar *public_id,
                       const xmlChar *system_id) {
    (void)name, (void)public_id, (void)system_id;
    Parser *parser = user;
    if (!parser->failed) {
        skip_past(parser, "<!DOCTYPE");
        Diagnostic *error = diagnose_error(parser->diagnostics, "a DOCTYPE is not allowed");
        stop(parser, diagnostic_hint(error, "remove it"),
             (Span){parser->cursor - strlen("<!DOCTYPE"), parser->cursor});
    }
}

// The errors after the first only follow from it.
static void on_error(void *user, LibraryError error) {
    Parser *parser = user;
    if (parser->failed || error->level < XML_ERR_ERROR) {
        return;
    }
    parser->failed = true;
    const long consumed = xmlByteConsumed(parser->context);
    const size_t offset = parser->start + (consumed > 0 ? (size_t)consumed : 0);
    const size_t length = parser->document->text.length;
    const SyntaxError found = {error, offset < length ? offset : length, parser->open};
    xml_report_syntax_error(parser->document, found, parser->diagnostics);
}

// The text is UTF-8 by now, whatever the declaration says, and blank lines may come before it.
static size_t after_declaration(const char *text) {
    const char *start = text + strspn(text, XML_BLANKS);
    const char *end = string_starts_with(start, "<?") ? strpbrk(start + 1, "<>") : NULL;
    return end != NULL && end[0] == '>' && end[-1] == '?' ? (size_t)(end + 1 - text) : 0;
}

static bool parse_text(XmlDocument *document, Diagnostics *diagnostics) {
    const size_t start = after_declaration(document->text.bytes);
    const char *text = document->text.bytes + start;
    if (text[strspn(text, XML_BLANKS)] == '\0') {
        diagnose_error(diagnostics, "the file is empty");
        return false;
    }
    Parser parser = {document, diagnostics, .start = start, .cursor = start, .open = NOT_FOUND};
    const size_t length = document->text.length - start;
    xmlInitParser();
    parser.context = length <= INT_MAX ? xmlCreateMemoryParserCtxt(text, (int)length) : NULL;
    if (parser.context == NULL) {
        diagnose_error(diagnostics, "the file is too large to read");
        return false;
    }
    xmlCtxtUseOptions(parser.context, XML_PARSE_NONET | XML_PARSE_IGNORE_ENC);
    *parser.context->sax = (xmlSAXHandler){.initialized = XML_SAX2_MAGIC,
                                           .startElementNs = on_start,
                                           .endElementNs = on_end,
                                           .characters = on_text,
                                           .ignorableWhitespace = on_text,
                                           .cdataBlock = on_text,
                                           .internalSubset = on_doctype,
                                           .serror = on_error};
    parser.context->userData = &parser;
    const bool is_whole = xmlParseDocument(parser.context) == 0 && parser.open == NOT_FOUND &&
                          document->elements.count > 0;
    xmlFreeParserCtxt(parser.context);
    if (!is_whole && !parser.failed) {
        diagnose_error(diagnostics, "this is not well-formed XML");
    }
    return is_whole && !parser.failed;
}

static void find_lines(XmlDocument *document) {
    const char *text = document->text.bytes;
    for (size_t at = 0;; at += string_starts_with(text + at, "\r\n") ? 2 : 1) {
        LIST_PUSH(&document->line_starts, at);
        at += strcspn(text + at, "\r\n");
        if (text[at] == '\0') {
            return;
        }
    }
}

XmlDocument *xml_parse(const char *path, const char *bytes, size_t length,
                       Diagnostics *diagnostics) {
    const size_t first = diagnostics->count;
    XmlDocument *document = NEW(XmlDocument);
    document->path = string_copy(path);
    if (encoding_decode(bytes, length, &document->encoding, &document->text, diagnostics)) {
        find_lines(document);
        if (parse_text(document, diagnostics)) {
            return document;
        }
    }
    diagnostics_name_file(diagnostics, first, path);
    xml_free(document);
    return NULL;
}

XmlDocument *xml_open(const char *path, Diagnostics *diagnostics) {
    Text bytes = {0};
    XmlDocument *document = file_read(path, &bytes, diagnostics)
                                ? xml_parse(path, bytes.bytes, bytes.length, diagnostics)
                                : NULL;
    text_free(&bytes);
    return document;
}

void xml_free(XmlDocument *document) {
    if (document == NULL) {
        return;
    }
    for (size_t i = 0; i < document->elements.count; i++) {
        XmlElement *element = &document->elements.items[i];
        for (size_t j = 0; j < element->attributes.count; j++) {
            free(element->attributes.items[j].name);
            free(element->attributes.items[j].value);
        }
        LIST_FREE(&element->attributes);
        text_free(&element->content);
        free(element->name);
    }
    LIST_FREE(&document->elements);
    LIST_FREE(&document->line_starts);
    text_free(&document->text);
    free(document->path);
    free(document);
}
