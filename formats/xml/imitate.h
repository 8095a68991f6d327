// New attributes and elements, written in the style of those that a document has.
#pragma once

#include "formats/xml/document.h"
#include "formats/xml/tags.h"

// Appends a tag's value as `model` is spelt, or as is usual in the document if that is NULL.
void imitate_value(const XmlDocument *document, const Tag *tag, const TagAttribute *attribute,
                   const char *model, Text *out);
// Appends an attribute that the element lacks, with the blanks before it. Returns where it goes.
size_t imitate_attribute(const XmlDocument *document, size_t element, const Tag *tag,
                         const TagAttribute *attribute, Text *out);
// Each appends a tag and those inside it, with the line break or blanks before it.
void imitate_sibling(const XmlDocument *document, size_t sibling, const Tags *tags, size_t tag,
                     Text *out);
void imitate_first_child(const XmlDocument *document, size_t parent, const Tags *tags, size_t tag,
                         Text *out);
// Appends the line break and margin of an element, unless it shares its line.
void imitate_line_of(const XmlDocument *document, size_t element, Text *out);
