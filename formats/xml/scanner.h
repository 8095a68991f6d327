// A cursor in XML as people type it. libxml2 says what a name, a character and an entity are. Its
// parser is not used: it stops at the first mistake, forgives none, and tells no attribute's place.
#pragma once

#include "formats/xml/document.h"

typedef struct Scanner {
    XmlDocument *document;
    const char *text;
    size_t at;
    Diagnostics *diagnostics;
    size_t errors;
    bool is_lost; // after a mistake that leaves no safe place to go on from
} Scanner;

typedef enum TextKind { TEXT_OF_ATTRIBUTE, TEXT_BETWEEN_TAGS, TEXT_OF_CDATA } TextKind;

PRINTF_LIKE(3, 4) Diagnostic *scanner_error(Scanner *scanner, Span span, const char *format, ...);
// The bytes of the name at the start of `text`, or 0.
size_t xml_name_length(const char *text);
// Appends what the span stands for, and reports what cannot stand in it.
void scanner_decode(Scanner *scanner, Span span, TextKind kind, Text *out);
// From after the element's name to after its ">". Returns whether the tag ended in "/>".
bool scanner_read_attributes(Scanner *scanner, XmlElement *element);
