// How an XML text is laid out: its lines, margins and comments.
#pragma once

#include "formats/xml/document.h"

bool layout_has_break(const XmlDocument *document, Span span);
// The blanks and line breaks just before an offset.
Span layout_gap_before(const XmlDocument *document, size_t offset);
// The blanks with which the line of this offset begins.
Span layout_margin(const XmlDocument *document, size_t offset);
// That of the line before this offset, or else of the first line.
const char *layout_line_end(const XmlDocument *document, size_t offset);
void layout_append(const XmlDocument *document, Span span, Text *out);

// Whether only blanks and whole comments precede it on its line.
bool layout_begins_line(const XmlDocument *document, size_t offset);
// After the comments that begin on this line, if no further element follows them; else `offset`.
size_t layout_after_remarks(const XmlDocument *document, size_t offset);
// What goes when the elements in this span do: their line and its comments, if they have it to
// themselves. Appends to `kept` the comments inside them that have lines of their own.
Span layout_removal(const XmlDocument *document, Span elements, Text *kept);

static inline bool xml_is_empty_tag(const XmlElement *element) {
    return element->inside.end == element->span.end;
}
