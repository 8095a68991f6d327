// Fields as the attributes and simple types of XSD 1.0.
#pragma once

#include "formats/xml/tags.h"

// Each function adds to `tags` at the depth given, and inside that.

// xsd_tag(tags, 1, "xs:element", "name", "eye", "type", "eye"); the strings come in pairs.
#define xsd_tag(tags, depth, ...) xsd_add(tags, depth, (const char *const[]){__VA_ARGS__, NULL})
void xsd_add(Tags *tags, size_t depth, const char *const *name_and_attributes);
// What an editor shows about the enclosing tag.
void xsd_document(Tags *tags, size_t depth, const char *help);

// The named types that the others refer to.
void xsd_shared_types(Tags *tags, size_t depth);
// Opens a type of keywords, whose xsd_keyword() calls take the same depth. `help` may be NULL.
void xsd_begin_keywords(Tags *tags, size_t depth);
void xsd_keyword(Tags *tags, size_t depth, const char *keyword, const char *help);
void xsd_field_type(Tags *tags, size_t depth, const Field *field);

// Opens an attribute. Its type is `type`; or for NULL, one that the caller adds inside it.
void xsd_begin_attribute(Tags *tags, size_t depth, const Field *field, const char *type,
                         bool with_default);
void xsd_attribute(Tags *tags, size_t depth, const Field *field, bool with_default);
