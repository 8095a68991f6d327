// Reading elements by field tables. After a mistake it goes on with its best guess, so that one
// pass reports each mistake once.
#pragma once

#include "core/worlds/world.h"
#include "formats/xml/places.h"

enum { XML_FORMAT_VERSION = 1 };

typedef struct XmlReader {
    const XmlDocument *document;
    Diagnostics *diagnostics;
    size_t first;            // the first of the diagnostics that is about this file
    bool is_quiet;           // keeps errors only
    bool commas_are_decimal; // so that even "1,000" has one meaning
} XmlReader;

static inline XmlReader xml_reader(const XmlDocument *document, Diagnostics *diagnostics) {
    return (XmlReader){
        .document = document, .diagnostics = diagnostics, .first = diagnostics->count};
}

// Where attributes go. The values must not be given yet.
typedef struct Binding {
    const FieldTable *table;
    Value *values;
} Binding;

// Reads every attribute into one of the bindings, and reports those that none has.
void xml_read_attributes(XmlReader *reader, size_t element, const Binding *bindings, size_t count);
// The same for one table; it also reports missing attributes, and text. The caller frees the
// values.
Value *xml_read_values(XmlReader *reader, size_t element, const FieldTable *table);

// Places the diagnostic that was added last.
void xml_place_last(XmlReader *reader, Span span);
Diagnostic *xml_report_missing(XmlReader *reader, size_t element, const char *name);
void xml_refuse_text(XmlReader *reader, size_t element);
void xml_refuse_children(XmlReader *reader, size_t element);
// Which of the names the element has; they end with NULL. After an error, the likely one or else
// NOT_FOUND. In a file with very many errors it passes over everything.
size_t xml_choose_element(XmlReader *reader, size_t element, const char *const *names);

// False, with an error, for a later version: the rest of such an element cannot be judged.
bool xml_check_version(XmlReader *reader, size_t element);
// The world that the element names, or else `outer`, which may be NULL. After an error, the
// likely one or else NULL.
const WorldType *xml_read_world(XmlReader *reader, size_t element, const WorldType *outer);

// Without the blanks at either end. The caller frees.
char *xml_trimmed(const char *value);

// Places a diagnostic that has a ValuePlace in a genome read from this document.
typedef void GeneLocator(const XmlDocument *document, const Genome *genome, Diagnostic *diagnostic);
// Runs genome_check(), and places what it finds. `is_partial` if an element was passed over.
void xml_check_genome(XmlReader *reader, const Genome *genome, bool is_partial,
                      GeneLocator *locate);
// Puts the file's messages in its order. Returns false if there is an error among them.
bool xml_finish_reading(XmlReader *reader);
