// From values and elements to their lines and columns.
#pragma once

#include "core/base/field.h"
#include "formats/xml/document.h"

// A value as it was read, and where its spelling stands in the text.
typedef struct XmlValue {
    const char *text;
    Span span;
} XmlValue;

// Walks through a value's characters and their spellings, such as "&amp;" for "&".
typedef struct Spelling {
    Span span;     // of the current character in the document
    Span in_value; // and in the value
    bool in_cdata;
} Spelling;

Spelling spelling_start(XmlValue value);
// Moves to the next character, or returns false at the end.
bool spelling_next(const XmlDocument *document, XmlValue value, Spelling *spelling);

// By its name in any case, or by an alias in `table`, which may be NULL. Returns NULL if absent.
const XmlAttribute *xml_attribute(const XmlElement *element, const FieldTable *table,
                                  const char *name);
XmlValue xml_attribute_value(const XmlAttribute *attribute);
XmlValue xml_content_value(const XmlElement *element);

uint32_t xml_line(const XmlDocument *document, size_t offset);

// Each gives the diagnostic its file, line, column, width and excerpt, and returns it.
Diagnostic *xml_place(const XmlDocument *document, Diagnostic *diagnostic, Span span);
Diagnostic *xml_place_element(const XmlDocument *document, Diagnostic *diagnostic, size_t element);
// At the part of the value that the diagnostic's ValuePlace names.
Diagnostic *xml_place_value(const XmlDocument *document, Diagnostic *diagnostic, XmlValue value);
// The same for the attribute of this name; or at the element, if it has none or `name` is NULL.
Diagnostic *xml_place_attribute(const XmlDocument *document, Diagnostic *diagnostic, size_t element,
                                const FieldTable *table, const char *name);
