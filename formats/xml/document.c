#include "formats/xml/document.h"

#include "core/base/typed.h"
#include "formats/disk/files.h"
#include "formats/limits.h"
#include "formats/xml/places.h"
#include "formats/xml/scanner.h"
#include "formats/xml/survey.h"

enum { DEEPEST_INDENTATION = 200 };

typedef struct Parser {
    Scanner scanner;
    XmlDocument *document;
    size_t open; // the innermost element that has not ended, or NOT_FOUND
    size_t depth;
} Parser;

static XmlElement *element_at(const Parser *parser, size_t index) {
    return &parser->document->elements.items[index];
}

static Span name_span(const XmlElement *element) {
    return (Span){element->span.start + 1, element->span.start + 1 + strlen(element->name)};
}

// Moves past `closing`, and returns what stands between it and `opening`.
static Span pass_section(Scanner *scanner, const char *noun, const char *opening,
                         const char *closing) {
    const Span mark = {scanner->at, scanner->at + strlen(opening)};
    const char *end = strstr(scanner->text + mark.end, closing);
    if (end == NULL) {
        scanner_error(scanner, mark, "%s lacks its \"%s\"", noun, closing);
        scanner->is_lost = true;
        return (Span){mark.end, mark.end};
    }
    scanner->at = (size_t)(end - scanner->text) + strlen(closing);
    return (Span){mark.end, (size_t)(end - scanner->text)};
}

// One that is left open would swallow all up to the end of the next.
static void pass_remark(Scanner *scanner, const char *noun, const char *opening,
                        const char *closing) {
    const size_t start = scanner->at;
    const Span inside = pass_section(scanner, noun, opening, closing);
    for (size_t at = inside.start; at < inside.end && !scanner->is_lost; at++) {
        if (scanner->text[at] == '<' && string_starts_with(scanner->text + at, opening)) {
            diagnostic_hint(scanner_error(scanner, (Span){start, inside.start},
                                          "%s lacks its \"%s\"", noun, closing),
                            "another begins on line %u, and one cannot stand inside another",
                            (unsigned)xml_line(scanner->document, at));
            scanner->is_lost = true;
        }
    }
}

// Word processors turn "-->" into an arrow, or its hyphens into a dash.
static void pass_comment(Scanner *scanner) {
    static const char *const ARROWS[] = {"\u2192", "\u2013>", "\u2014>", "\uF0E0"};
    const char *at = scanner->text + scanner->at + strlen("<!--");
    Span arrow = {0};
    for (; *at != '\0' && !string_starts_with(at, "<!--") && !string_starts_with(at, "-->"); at++) {
        for (size_t i = 0; i < COUNT_OF(ARROWS); i++) {
            const size_t length = strlen(ARROWS[i]);
            if (string_starts_with(at, ARROWS[i]) &&
                strchr("\r\n", at[length + strspn(at + length, " \t")]) != NULL) {
                arrow.start = (size_t)(at - scanner->text);
                arrow.end = arrow.start + length;
            }
        }
    }
    if (arrow.end == 0 || *at == '-') {
        pass_remark(scanner, "a comment", "<!--", "-->");
        return;
    }
    scanner->at = arrow.end;
    diagnostic_hint(scanner_error(scanner, arrow, "this does not end the comment"),
                    "write \"-->\", with two hyphens; a word processor may have replaced them");
}

static void refuse_outside(Parser *parser, size_t at) {
    const Span place = {at, at};
    if (parser->document->elements.count == 0) {
        scanner_error(&parser->scanner, place,
                      "this is not XML: an element such as <creature> must come first");
    } else {
        diagnostic_hint(scanner_error(&parser->scanner, place,
                                      "there is more after the end of the outermost element"),
                        "several creatures go inside one <population>");
    }
    parser->scanner.is_lost = true;
}

// `visible` is where the first thing that is not blank stands, if before the span's end.
static void add_text(Parser *parser, Span span, TextKind kind, size_t visible) {
    if (parser->open == NOT_FOUND) {
        if (visible < span.end) {
            refuse_outside(parser, visible);
        }
        return;
    }
    XmlElement *element = element_at(parser, parser->open);
    const size_t errors = parser->scanner.errors;
    const bool is_content = parser->open + 1 == parser->document->elements.count;
    Text unkept = {0};
    if (is_content || visible < span.end) {
        scanner_decode(&parser->scanner, span, kind, is_content ? &element->content : &unkept);
    }
    text_free(&unkept);
    if (visible < span.end && element->text_offset == NOT_FOUND &&
        errors == parser->scanner.errors) {
        element->text_offset = visible;
    }
}

static bool begins_markup(const char *text) {
    return text[0] == '<' &&
           (text[1] == '/' || text[1] == '?' || text[1] == '!' || xml_name_length(text + 1) > 0);
}

static void read_text(Parser *parser) {
    Scanner *scanner = &parser->scanner;
    const size_t start = scanner->at;
    do {
        scanner->at += 1 + strcspn(scanner->text + scanner->at + 1, "<");
    } while (scanner->text[scanner->at] != '\0' && !begins_markup(scanner->text + scanner->at));
    add_text(parser, (Span){start, scanner->at}, TEXT_BETWEEN_TAGS,
             start + typed_blanks(scanner->text + start));
}

static void close_element(Parser *parser, Span end_tag) {
    XmlElement *element = element_at(parser, parser->open);
    element->inside.end = end_tag.start;
    element->span.end = end_tag.end;
    element->end = parser->document->elements.count;
    parser->open = element->parent;
    parser->depth--;
}

static size_t indentation(const Parser *parser, size_t element) {
    const XmlDocument *document = parser->document;
    const size_t line = xml_line(document, element_at(parser, element)->span.start);
    const char *text = parser->scanner.text + document->line_starts.items[line - 1];
    size_t depth = 0;
    while (depth < DEEPEST_INDENTATION && typed_blank(text + depth) > 0) {
        depth += typed_blank(text + depth);
    }
    return depth;
}

// Ends an element that has no end tag. What is not indented under it was meant to follow it.
static void abandon_element(Parser *parser, size_t at) {
    const size_t index = parser->open;
    XmlElement *element = element_at(parser, index);
    if (!element->is_cut_short && !parser->scanner.is_lost) {
        diagnostic_hint(scanner_error(&parser->scanner, name_span(element), "<%s> is never closed",
                                      element->name),
                        index == 0 ? "add </%s>" : "end its tag with \"/>\", or add </%s>",
                        element->name);
    }
    close_element(parser, (Span){at, at});
    const size_t end = element->end;
    for (size_t child = index + 1; index > 0 && child < end;
         child = element_at(parser, child)->end) {
        if (element->end == end && indentation(parser, child) <= indentation(parser, index)) {
            element->end = child;
            element->inside.end = element->span.end = element_at(parser, child)->span.start;
        }
        if (child >= element->end) {
            element_at(parser, child)->parent = element->parent;
        }
    }
}

static void read_start_tag(Parser *parser) {
    Scanner *scanner = &parser->scanner;
    if (parser->open == NOT_FOUND && parser->document->elements.count > 0) {
        refuse_outside(parser, scanner->at);
        return;
    }
    const size_t length = xml_name_length(scanner->text + scanner->at + 1);
    XmlElement element = {.name = string_copy_bytes(scanner->text + scanner->at + 1, length),
                          .parent = parser->open,
                          .span.start = scanner->at,
                          .text_offset = NOT_FOUND};
    scanner->at += 1 + length;
    const bool is_empty = scanner_read_attributes(scanner, &element);
    element.inside.start = scanner->at;
    parser->open = parser->document->elements.count;
    LIST_PUSH(&parser->document->elements, element);
    if (++parser->depth > DEEPEST_NESTING) {
        diagnostic_hint(scanner_error(scanner, name_span(&element),
                                      "elements are nested more than %d deep", DEEPEST_NESTING),
                        "a tag with nothing inside ends with \"/>\"");
        scanner->is_lost = true;
    } else if (parser->open == MOST_XML_ELEMENTS) {
        // A mistake in the syntax can hide elements from the survey.
        scanner_error(scanner, name_span(&element), "the file has too many elements");
        scanner->is_lost = true;
    } else if (is_empty) {
        close_element(parser, (Span){scanner->at, scanner->at});
    }
}

// It is either one too many or misspelt.
static void refuse_end_tag(Parser *parser, Span tag, const char *name) {
    const XmlDocument *document = parser->document;
    const XmlElement *open = element_at(parser, parser->open);
    size_t last = document->elements.count - 1;
    while (last > parser->open && !xml_is(document, last, name)) {
        last = element_at(parser, last)->parent;
    }
    if (last > parser->open) {
        diagnostic_hint(scanner_error(&parser->scanner, tag, "</%s> closes nothing", name),
                        "the <%s> on line %u has already ended", name,
                        (unsigned)xml_line(document, element_at(parser, last)->span.start));
        return;
    }
    diagnostic_hint(scanner_error(&parser->scanner, tag, "</%s> does not match <%s> on line %u",
                                  name, open->name, (unsigned)xml_line(document, open->span.start)),
                    "write </%s>", open->name);
    if (parser->open > 0 || strstr(parser->scanner.text + tag.end, "</") == NULL) {
        close_element(parser, tag);
    }
}

static void read_end_tag(Parser *parser) {
    Scanner *scanner = &parser->scanner;
    const char *text = scanner->text;
    if (parser->open == NOT_FOUND) {
        refuse_outside(parser, scanner->at);
        return;
    }
    const size_t start = scanner->at + 2 + typed_blanks(text + scanner->at + 2);
    const size_t end = start + xml_name_length(text + start);
    const size_t bracket = end + strcspn(text + end, "<>");
    const Span tag = {scanner->at, text[bracket] == '>' ? bracket + 1 : end};
    if (text[end + typed_blanks(text + end)] != '>') {
        scanner_error(scanner, (Span){end, end}, "the tag lacks its \">\"");
    }
    scanner->at = tag.end;
    char *name = string_copy_bytes(text + start, end - start);
    size_t ended = parser->open;
    while (ended != NOT_FOUND && !xml_is(parser->document, ended, name)) {
        ended = element_at(parser, ended)->parent;
    }
    if (ended == NOT_FOUND) {
        refuse_end_tag(parser, tag, name);
    } else {
        while (parser->open != ended) {
            abandon_element(parser, tag.start);
        }
        close_element(parser, tag);
    }
    free(name);
}

// A DOCTYPE can define entities that grow without limit, or that name other files.
static void refuse_declaration(Scanner *scanner) {
    const size_t length = xml_name_length(scanner->text + scanner->at + 2);
    char *name = string_copy_bytes(scanner->text + scanner->at + 2, length);
    const Span span = {scanner->at, scanner->at + 2 + length};
    if (string_equal_loosely(name, "DOCTYPE")) {
        diagnostic_hint(scanner_error(scanner, span, "a DOCTYPE is not allowed"), "remove it");
    } else {
        diagnostic_hint(scanner_error(scanner, span, "this begins no comment"),
                        "a comment is <!-- like this -->");
    }
    scanner->is_lost = true;
    free(name);
}

static void read_next(Parser *parser) {
    Scanner *scanner = &parser->scanner;
    const size_t start = scanner->at;
    const char *next = scanner->text + start;
    if (!begins_markup(next)) {
        read_text(parser);
    } else if (next[1] == '/') {
        read_end_tag(parser);
    } else if (next[1] == '?') {
        pass_remark(scanner, "the declaration", "<?", "?>");
    } else if (next[1] != '!') {
        read_start_tag(parser);
    } else if (string_starts_with(next, "<!--")) {
        pass_comment(scanner);
    } else if (string_starts_with(next, "<![CDATA[")) {
        const Span inside = pass_section(scanner, "a CDATA section", "<![CDATA[", "]]>");
        add_text(parser, inside, TEXT_OF_CDATA, start);
    } else {
        refuse_declaration(scanner);
    }
}

static bool parse_text(XmlDocument *document, Diagnostics *diagnostics) {
    Parser parser = {.scanner = {document, document->text.bytes, .diagnostics = diagnostics},
                     .document = document,
                     .open = NOT_FOUND};
    while (parser.scanner.at < document->text.length && !parser.scanner.is_lost) {
        read_next(&parser);
    }
    while (parser.open != NOT_FOUND && !parser.scanner.is_lost) {
        abandon_element(&parser, document->text.length);
    }
    if (document->elements.count == 0 && !parser.scanner.is_lost) {
        diagnose_error(diagnostics, "the file is empty");
    }
    return document->elements.count > 0 && !parser.scanner.is_lost;
}

static void count_characters(XmlDocument *document) {
    const Text *text = &document->text;
    for (size_t at = 0, count = 0; at <= text->length; at += XML_COUNTED_BLOCK) {
        LIST_PUSH(&document->character_counts, count);
        const size_t left = text->length - at;
        count += string_character_count(text->bytes + at,
                                        left < XML_COUNTED_BLOCK ? left : XML_COUNTED_BLOCK);
    }
}

// A line ends in LF, CRLF or CR.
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

XmlDocument *xml_parse_recovering(const char *path, const char *bytes, size_t length,
                                  Diagnostics *diagnostics) {
    const size_t first = diagnostics->count;
    XmlDocument *document = NEW(XmlDocument);
    document->path = string_copy(path);
    if (encoding_decode(bytes, length, &document->encoding, &document->text, diagnostics) &&
        survey_xml(&document->text, diagnostics)) {
        find_lines(document);
        count_characters(document);
        if (parse_text(document, diagnostics)) {
            return document;
        }
    }
    diagnostics_name_file(diagnostics, first, path);
    xml_free(document);
    return NULL;
}

XmlDocument *xml_parse(const char *path, const char *bytes, size_t length,
                       Diagnostics *diagnostics) {
    const size_t first = diagnostics->count;
    XmlDocument *document = xml_parse_recovering(path, bytes, length, diagnostics);
    if (diagnostics_failed(diagnostics, first)) {
        xml_free(document);
        return NULL;
    }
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
    LIST_FREE(&document->character_counts);
    text_free(&document->text);
    free(document->path);
    free(document);
}
