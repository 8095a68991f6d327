// Elements to be written. A format says once which tags a thing becomes; they are then written
// afresh, or spliced into the file that the thing came from.
#pragma once

#include "core/base/field.h"

typedef struct TagAttribute {
    const char *name;
    char *value;
} TagAttribute;

typedef struct Tag {
    const char *name;
    size_t depth; // it is inside the nearest tag of less depth before it
    LIST(TagAttribute) attributes;
    char *content; // or NULL
    TextForm content_form;
    const FieldTable *fields; // for their aliases, or NULL
    size_t source;            // the element that it was read from, or NOT_FOUND
} Tag;

// All zeros is an empty list.
typedef LIST(Tag) Tags;

typedef struct TagStyle {
    const char *line_end; // "" puts all on one line
    const char *margin;   // before each line
    const char *indent;   // and for each level
    const char *equals;   // with any blanks around it
    char quote;
    const char *empty_end; // "/>", with any blanks before it
} TagStyle;

extern const TagStyle USUAL_TAG_STYLE;

// The pointer is valid until the next tag is added.
Tag *tags_add(Tags *tags, const char *name, size_t depth);
void tags_free(Tags *tags);
// The index after the last tag inside this one.
size_t tags_end(const Tags *tags, size_t index);

void tag_add(Tag *tag, const char *name, const char *value);
void tag_add_value(Tag *tag, const Field *field, const Value *value);
// Changes an attribute that the tag has.
void tag_set(Tag *tag, const char *name, const char *value);
const char *tag_value(const Tag *tag, const char *name); // or NULL

// Writes a tag and those inside it, from its first "<" to its last ">".
void tags_write(const Tags *tags, size_t index, const TagStyle *style, Text *out);
// Writes all of them in the usual style, ends the line, and frees them.
void tags_finish(Tags *tags, Text *out);
void tag_write_attribute(const TagAttribute *attribute, const TagStyle *style, Text *out);
// `quote` is that of the attribute, or 0 between tags. What XML cannot hold becomes U+FFFD.
void xml_escape(const char *text, size_t length, char quote, Text *out);
