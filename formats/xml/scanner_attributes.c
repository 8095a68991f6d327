// The inside of a start tag. A value that is legal XML is always read as XML reads it.
#include "formats/xml/scanner.h"

#include "core/base/typed.h"
#include "formats/limits.h"

#define ATTRIBUTE_FORM "write name=\"value\""

static bool is_tag_end(const char *text) {
    return text[0] == '>' || (text[0] == '/' && text[1 + typed_blanks(text + 1)] == '>');
}

static bool is_attribute(const char *text) {
    const size_t length = xml_name_length(text);
    return length > 0 && text[length + typed_blanks(text + length)] == '=';
}

// Whether the tag could go on like this after a value.
static bool may_follow_value(const char *text) {
    text += typed_blanks(text);
    return is_tag_end(text) || is_attribute(text) || *text == '<' || *text == '\0';
}

// The first quote of its kind, straight or curly, after which the tag goes on; but none beyond the
// line or the start of another value.
static size_t likely_closing_quote(const char *text, size_t start, char quote, bool spans_lines) {
    for (size_t at = start; text[at] != '\0'; at++) {
        char found = 0;
        const size_t length = typed_quote(text + at, &found);
        if (length > 0 && found == quote && may_follow_value(text + at + length)) {
            return at;
        }
        spans_lines = spans_lines && text[at] != '<';
        const bool begins_value =
            text[at] == '=' && typed_quote(text + at + 1 + typed_blanks(text + at + 1), &found) > 0;
        if (begins_value || (!spans_lines && (text[at] == '\r' || text[at] == '\n'))) {
            break;
        }
    }
    return NOT_FOUND;
}

static size_t closing_quote(const char *text, size_t start, char quote) {
    if (text[start - 1] != quote) {
        return likely_closing_quote(text, start, quote, true);
    }
    const size_t end = start + strcspn(text + start, quote == '"' ? "\"<" : "'<");
    if (text[end] == quote && may_follow_value(text + end + 1)) {
        return end;
    }
    const size_t likely = likely_closing_quote(text, start, quote, text[end] == quote);
    if (likely != NOT_FOUND || text[end] != quote) {
        return likely;
    }
    size_t before = end;
    while (before > start && typed_blank(text + before - 1) > 0) {
        before--;
    }
    return text[before - 1] == '=' ? NOT_FOUND : end;
}

// Where a value that lacks a quote was probably meant to end.
static size_t likely_end(const char *text, size_t at) {
    for (size_t blanks_end = at; strchr("\r\n<", text[at]) == NULL && !is_tag_end(text + at);
         at++) {
        if (at >= blanks_end && typed_blank(text + at) > 0) {
            if (may_follow_value(text + at)) {
                break;
            }
            blanks_end = at + typed_blanks(text + at);
        }
    }
    return at;
}

static void read_quoted(Scanner *scanner, XmlAttribute *attribute, size_t start, size_t end) {
    char quote = 0;
    attribute->value_span = (Span){start, end};
    attribute->end = end + typed_quote(scanner->text + end, &quote);
    const char *inner = memchr(scanner->text + start, quote, end - start);
    if (inner != NULL && scanner->text[start - 1] == quote) {
        const size_t at = (size_t)(inner - scanner->text);
        diagnostic_hint(
            scanner_error(scanner, (Span){at, at + 1}, "this quote ends the value early"),
            "within a value, write it as %s", quote == '"' ? "&quot;" : "&apos;");
    }
    Text value = {0};
    scanner_decode(scanner, attribute->value_span, TEXT_OF_ATTRIBUTE, &value);
    attribute->value = string_copy(text_string(&value)); // without the spare room
    text_free(&value);
}

static void read_value(Scanner *scanner, XmlAttribute *attribute) {
    const size_t opening = scanner->at;
    const size_t start = opening + typed_quote(scanner->text + opening, &attribute->quote);
    size_t end =
        start > opening ? closing_quote(scanner->text, start, attribute->quote) : NOT_FOUND;
    if (end != NOT_FOUND) {
        read_quoted(scanner, attribute, start, end);
        return;
    }
    end = start == opening && is_attribute(scanner->text + start)
              ? start
              : likely_end(scanner->text, start);
    attribute->value_span = (Span){start, end};
    attribute->end = end;
    attribute->value = string_copy_bytes(scanner->text + start, end - start);
    if (start > opening) {
        scanner_error(scanner, (Span){opening, start}, "this value lacks its closing quote");
    } else {
        diagnostic_hint(scanner_error(scanner, attribute->value_span,
                                      end > start ? "the value is not in quotes"
                                                  : "the attribute has no value"),
                        ATTRIBUTE_FORM);
    }
}

static void keep_attribute(Scanner *scanner, XmlElement *element, XmlAttribute attribute) {
    char *prefix = string_copy_bytes(attribute.name, strcspn(attribute.name, ":"));
    bool is_kept = !string_equal_loosely(prefix, "xmlns") &&
                   !(string_equal_loosely(prefix, "xsi") && strchr(attribute.name, ':') != NULL);
    free(prefix);
    for (size_t i = 0; is_kept && i < element->attributes.count; i++) {
        if (string_equal_loosely(element->attributes.items[i].name, attribute.name)) {
            diagnostic_hint(scanner_error(scanner, attribute.name_span,
                                          "this tag gives \"%s\" twice",
                                          element->attributes.items[i].name),
                            "remove one of them");
            is_kept = false;
        }
    }
    if (is_kept && element->attributes.count == MOST_ATTRIBUTES_OF_A_TAG) {
        scanner_error(scanner, attribute.name_span, "a tag may have at most %d attributes",
                      MOST_ATTRIBUTES_OF_A_TAG);
        scanner->is_lost = true;
    }
    if (is_kept) {
        LIST_PUSH(&element->attributes, attribute);
    } else {
        free(attribute.name);
        free(attribute.value);
    }
}

static void read_attribute(Scanner *scanner, XmlElement *element) {
    const char *text = scanner->text;
    const Span name = {scanner->at, scanner->at + xml_name_length(text + scanner->at)};
    XmlAttribute attribute = {.name = string_copy_bytes(text + name.start, name.end - name.start),
                              .name_span = name};
    const size_t errors = scanner->errors;
    scanner->at = name.end + typed_blanks(text + name.end);
    if (text[scanner->at] == '=') {
        scanner->at += 1 + typed_blanks(text + scanner->at + 1);
        read_value(scanner, &attribute);
    } else if (typed_quote(text + scanner->at, &attribute.quote) > 0) {
        diagnostic_hint(
            scanner_error(scanner, (Span){name.end, name.end}, "an \"=\" must come here"),
            ATTRIBUTE_FORM);
        read_value(scanner, &attribute);
    } else {
        diagnostic_hint(scanner_error(scanner, name, "the attribute has no value"), ATTRIBUTE_FORM);
        free(attribute.name);
        scanner->at = name.end;
        return;
    }
    attribute.is_guessed = scanner->errors > errors;
    scanner->at = attribute.end;
    keep_attribute(scanner, element, attribute);
}

static void skip_stray_text(Scanner *scanner) {
    const char *text = scanner->text;
    const size_t start = scanner->at;
    // What cannot follow at the start of some blanks or of a name cannot follow within them.
    for (scanner->at++; !may_follow_value(text + scanner->at);) {
        const size_t blanks = typed_blanks(text + scanner->at);
        const size_t passed = blanks > 0 ? blanks : xml_name_length(text + scanner->at);
        scanner->at += passed > 0 ? passed : 1;
    }
    scanner_error(scanner, (Span){start, scanner->at},
                  "a name or the end of the tag must come here");
}

bool scanner_read_attributes(Scanner *scanner, XmlElement *element) {
    const char *text = scanner->text;
    for (bool was_faulty = false; !scanner->is_lost;) {
        const size_t errors = scanner->errors;
        const size_t end = element->head_end = scanner->at;
        scanner->at += typed_blanks(text + end);
        const char *next = text + scanner->at;
        if (is_tag_end(next)) {
            scanner->at += strcspn(next, ">") + 1;
            return *next == '/';
        }
        const char *beyond = *next == '/' ? next + 1 + typed_blanks(next + 1) : next;
        if (*beyond == '<' || *beyond == '\0') {
            scanner->at += *next == '/';
            const size_t place = *next == '/' ? scanner->at : end;
            if (!was_faulty) {
                scanner_error(scanner, (Span){place, place}, "the tag lacks its \">\"");
            }
            element->is_cut_short = true;
            return *next == '/';
        }
        if (xml_name_length(next) == 0) {
            skip_stray_text(scanner);
        } else {
            if (scanner->at == end && !was_faulty) {
                scanner_error(scanner, (Span){end, end},
                              "a blank or the end of the tag must come here");
            }
            read_attribute(scanner, element);
        }
        was_faulty = scanner->errors > errors;
    }
    return true;
}
