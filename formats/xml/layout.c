#include "formats/xml/layout.h"

static const char OPENING[] = "<!--";
static const char CLOSING[] = "-->";

static bool is_line_end(char character) {
    return character == '\r' || character == '\n';
}

// The first offset from which only these characters lead up to `offset`.
static size_t layout_skip_back(const XmlDocument *document, size_t offset, const char *characters) {
    while (offset > 0 && strchr(characters, document->text.bytes[offset - 1]) != NULL) {
        offset--;
    }
    return offset;
}

bool layout_has_break(const XmlDocument *document, Span span) {
    return strcspn(document->text.bytes + span.start, "\r\n") < span.end - span.start;
}

Span layout_gap_before(const XmlDocument *document, size_t offset) {
    return (Span){layout_skip_back(document, offset, XML_BLANKS), offset};
}

Span layout_margin(const XmlDocument *document, size_t offset) {
    const char *text = document->text.bytes;
    while (offset > 0 && !is_line_end(text[offset - 1])) {
        offset--;
    }
    return (Span){offset, offset + strspn(text + offset, " \t")};
}

const char *layout_line_end(const XmlDocument *document, size_t offset) {
    const char *text = document->text.bytes;
    const size_t start = layout_margin(document, offset).start;
    const char *end = start > 0 ? text + start - 1 : text + strcspn(text, "\r\n");
    if (end[0] == '\r') {
        return end[1] == '\n' ? "\r\n" : "\r";
    }
    return end[0] == '\n' && end > text && end[-1] == '\r' ? "\r\n" : "\n";
}

void layout_append(const XmlDocument *document, Span span, Text *out) {
    text_append_bytes(out, document->text.bytes + span.start, span.end - span.start);
}

// After the comments that follow each other from here, with only spaces and tabs before each.
static size_t skip_comments(const char *text, size_t offset) {
    for (;;) {
        const char *at = text + offset + strspn(text + offset, " \t");
        const char *end =
            string_starts_with(at, OPENING) ? strstr(at + strlen(OPENING), CLOSING) : NULL;
        if (end == NULL) {
            return offset;
        }
        offset = (size_t)(end - text) + strlen(CLOSING);
    }
}

bool layout_begins_line(const XmlDocument *document, size_t offset) {
    const size_t start = layout_margin(document, offset).start;
    return skip_comments(document->text.bytes, start) == layout_skip_back(document, offset, " \t");
}

size_t layout_after_remarks(const XmlDocument *document, size_t offset) {
    const char *text = document->text.bytes;
    const size_t end = skip_comments(text, offset);
    const size_t next = end + strspn(text + end, " \t");
    if (is_line_end(text[next])) {
        return next;
    }
    return string_starts_with(text + next, "</") ? end : offset;
}

static void keep_inner_comments(const XmlDocument *document, Span elements, Text *kept) {
    const char *text = document->text.bytes;
    for (size_t at = elements.start; at < elements.end; at++) {
        if (!string_starts_with(text + at, OPENING) || skip_comments(text, at) == at) {
            continue;
        }
        const Span comment = {at, skip_comments(text, at)};
        const char next = text[comment.end + strspn(text + comment.end, " \t")];
        if (layout_margin(document, at).end == at && is_line_end(next)) {
            text_append(kept, layout_line_end(document, at));
            layout_append(document, layout_margin(document, elements.start), kept);
            layout_append(document, comment, kept);
        }
        at = comment.end - 1;
    }
}

Span layout_removal(const XmlDocument *document, Span elements, Text *kept) {
    const char *text = document->text.bytes;
    keep_inner_comments(document, elements, kept);
    const size_t line = layout_margin(document, elements.start).start;
    const size_t end = layout_after_remarks(document, elements.end);
    if (!layout_begins_line(document, elements.start) || line == 0) {
        return (Span){layout_skip_back(document, elements.start, " \t"), elements.end};
    }
    if (is_line_end(text[end])) {
        return (Span){line - strlen(layout_line_end(document, line)), end};
    }
    return (Span){elements.start, end + strspn(text + end, " \t")};
}
