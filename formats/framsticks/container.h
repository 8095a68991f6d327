// The syntax that Framsticks' .gen, .sim and .expt files share: objects made of "key:value" lines.
#pragma once

#include "core/base/diagnostics.h"

enum { DEEPEST_INCLUDE = 16, MOST_INCLUDES = 1000, MOST_OBJECT_KEYS = 5000 };

typedef struct XmlDocument XmlDocument;

// Bytes of a source's text.
typedef struct Stretch {
    size_t start, end;
} Stretch;

typedef struct ContainerEntry {
    char *key;
    char *value;      // UTF-8, without escapes and carriage returns
    bool is_long;     // between tildes
    Stretch spelling; // of the value
    Stretch lines;    // all of the entry, with its last line end
} ContainerEntry;

typedef struct ContainerObject {
    char *class_name;
    size_t source;
    Stretch heading;              // the class's name
    LIST(ContainerEntry) entries; // in file order, repeated keys too
} ContainerObject;

typedef struct Container {
    // The file, then those that it includes: each a text with its encoding, and no elements.
    LIST(XmlDocument *) sources;
    LIST(ContainerObject) objects;
} Container;

// Whether these bytes are meant as a Framsticks file, and not as XML.
bool container_recognise(const char *path, const char *bytes, size_t length);
// Follows #include from the folder of `path`. Returns NULL after an error.
Container *container_parse(const char *path, const char *bytes, size_t length,
                           Diagnostics *diagnostics);
void container_free(Container *container);

const char *container_path(const Container *container, size_t source);
const char *container_text(const Container *container, size_t source);
// Appends UTF-8 text in the encoding of the file itself.
void container_encode(const Container *container, const char *text, Text *out);
// The first object of this class, or NULL.
const ContainerObject *container_object(const Container *container, const char *class_name);
// The last entry with this key, which is the one that counts; or NULL.
const ContainerEntry *container_entry(const ContainerObject *object, const char *key);
// Where the value's byte at `offset` is spelt in the source's text.
size_t container_spelling_at(const char *text, const ContainerEntry *entry, size_t offset);
// False unless the whole value, blanks apart, is a number.
bool container_number(const char *value, double *number);

// Gives the diagnostic its file, line, column and excerpt: at the bytes of the entry's value that
// its ValuePlace names, or all of it, or at the object's heading if `entry` is NULL.
Diagnostic *container_place(const Container *container, const ContainerObject *object,
                            const ContainerEntry *entry, Diagnostic *diagnostic);
