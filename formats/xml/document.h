// An XML file as its text, with the place of every element and attribute in it.
#pragma once

#include "formats/xml/encoding.h"

#define XML_BLANKS " \t\r\n"

enum { XML_COUNTED_BLOCK = 256 }; // bytes

// Bytes of XmlDocument.text.
typedef struct Span {
    size_t start, end;
} Span;

typedef struct XmlAttribute {
    char *name, *value;
    Span name_span;
    Span value_span; // between the quotes
    size_t end;      // after the closing quote
    char quote;      // " or ', also for the curly ones
    bool is_guessed; // its value has a syntax error, which has been reported
} XmlAttribute;

typedef struct XmlElement {
    char *name;
    size_t parent; // NOT_FOUND for the root
    size_t end;    // the index after the last element inside this one
    LIST(XmlAttribute) attributes;
    Text content;       // the text before its first child
    Span span;          // from its first "<" to its last ">"
    Span inside;        // between its tags; empty, and at span.end, for <name/>
    size_t head_end;    // after its name and attributes
    size_t text_offset; // of the first text in it that is not blank, or NOT_FOUND
    bool is_cut_short;  // its start tag lacks the ">", which has been reported
} XmlElement;

typedef struct XmlDocument {
    char *path;
    TextEncoding encoding;
    Text text; // in UTF-8, with the file's own line ends
    LIST(size_t) line_starts;
    LIST(size_t) character_counts; // before each block, to find a column in a very long line
    LIST(XmlElement) elements;     // in file order, so the root is 0
} XmlDocument;

#define FOR_EACH_XML_CHILD(child, document, element)                                               \
    for (size_t child = (element) + 1; (child) < (document)->elements.items[element].end;          \
         (child) = (document)->elements.items[child].end)

// Returns NULL after any error. Attributes that only name a namespace or a schema are left out.
XmlDocument *xml_parse(const char *path, const char *bytes, size_t length,
                       Diagnostics *diagnostics);
// The same, but after errors that it could pass it returns what was probably meant, so that the
// file's other mistakes can be found too. Such a document is not to be used or saved.
XmlDocument *xml_parse_recovering(const char *path, const char *bytes, size_t length,
                                  Diagnostics *diagnostics);
void xml_free(XmlDocument *document);

static inline const XmlElement *xml_element(const XmlDocument *document, size_t index) {
    return &document->elements.items[index];
}

static inline bool xml_is(const XmlDocument *document, size_t element, const char *name) {
    return string_equal_loosely(xml_element(document, element)->name, name);
}
