#include "formats/xml/places.h"

#include "core/base/excerpt.h"
#include "core/base/field_text.h"

Spelling spelling_start(XmlValue value) {
    return (Spelling){.span = {value.span.start, value.span.start}};
}

// Text between tags may be broken up by comments and by the ends of CDATA sections.
static size_t markup_length(const char *at, bool *in_cdata) {
    const char *boundary = *in_cdata ? "]]>" : "<![CDATA[";
    if (string_starts_with(at, boundary)) {
        *in_cdata = !*in_cdata;
        return strlen(boundary);
    }
    if (*in_cdata || at[0] != '<') {
        return 0;
    }
    const char *closing = at[1] == '?' ? "?>" : "-->";
    const char *end = strstr(at, closing);
    return end != NULL ? (size_t)(end - at) + strlen(closing) : 0;
}

bool spelling_next(const XmlDocument *document, XmlValue value, Spelling *spelling) {
    const char *text = document->text.bytes;
    size_t at = spelling->span.end;
    const size_t in_value = spelling->in_value.end;
    if (value.text[in_value] == '\0' || at >= value.span.end) {
        return false;
    }
    for (size_t skipped = 1; skipped > 0; at += skipped) {
        skipped = markup_length(text + at, &spelling->in_cdata);
    }
    uint32_t character = 0;
    const size_t length = utf8_read(value.text + in_value, &character);
    uint32_t typed = 0;
    size_t spelt = utf8_read(text + at, &typed); // a stray byte is one, and more in the value
    if (text[at] == '&' && !spelling->in_cdata) {
        spelt = strcspn(text + at, ";") + 1;
    } else if (string_starts_with(text + at, "\r\n") && character != '\r') {
        spelt = 2;
    }
    spelling->span = (Span){at, at + spelt};
    spelling->in_value = (Span){in_value, in_value + length};
    return true;
}

const XmlAttribute *xml_attribute(const XmlElement *element, const FieldTable *table,
                                  const char *name) {
    const size_t field = table != NULL ? fields_find(table, name) : NOT_FOUND;
    for (size_t i = 0; i < element->attributes.count; i++) {
        const XmlAttribute *attribute = &element->attributes.items[i];
        if (string_equal_loosely(attribute->name, name) ||
            (field != NOT_FOUND && fields_find(table, attribute->name) == field)) {
            return attribute;
        }
    }
    return NULL;
}

XmlValue xml_attribute_value(const XmlAttribute *attribute) {
    return (XmlValue){attribute->value, attribute->value_span};
}

XmlValue xml_content_value(const XmlElement *element) {
    return (XmlValue){text_string(&element->content), element->inside};
}

uint32_t xml_line(const XmlDocument *document, size_t offset) {
    size_t low = 0;
    size_t high = document->line_starts.count;
    while (high - low > 1) {
        const size_t middle = low + (high - low) / 2;
        *(document->line_starts.items[middle] <= offset ? &low : &high) = middle;
    }
    return (uint32_t)low + 1;
}

static size_t characters_before(const XmlDocument *document, size_t offset) {
    const size_t rest = offset % XML_COUNTED_BLOCK;
    return document->character_counts.items[offset / XML_COUNTED_BLOCK] +
           string_character_count(document->text.bytes + offset - rest, rest);
}

static size_t characters_between(const XmlDocument *document, size_t start, size_t end) {
    return end - start < XML_COUNTED_BLOCK || document->character_counts.count == 0
               ? string_character_count(document->text.bytes + start, end - start)
               : characters_before(document, end) - characters_before(document, start);
}

static size_t start_of_excerpt(const char *text, size_t line_start, size_t place) {
    for (size_t lead = 0; place > line_start && lead < EXCERPT_LEAD;) {
        lead += !byte_continues_character(text[--place]);
    }
    return place;
}

Diagnostic *xml_place(const XmlDocument *document, Diagnostic *diagnostic, Span span) {
    const char *text = document->text.bytes;
    diagnostic->line = xml_line(document, span.start);
    const size_t line_start = document->line_starts.items[diagnostic->line - 1];
    size_t end = span.start;
    while (strchr("\r\n", text[end]) == NULL &&
           (end < span.start + EXCERPT_TAIL || byte_continues_character(text[end]))) {
        end++;
    }
    const size_t marked = (span.end < end ? span.end : end) - span.start;
    diagnostic->column = (uint32_t)characters_between(document, line_start, span.start) + 1;
    diagnostic->width =
        marked > 0 ? (uint32_t)string_character_count(text + span.start, marked) : 1;
    free(diagnostic->file);
    free(diagnostic->excerpt);
    diagnostic->file = string_copy(document->path);
    const size_t start = start_of_excerpt(text, line_start, span.start);
    diagnostic->excerpt = string_copy_bytes(text + start, end - start);
    return diagnostic;
}

Diagnostic *xml_place_element(const XmlDocument *document, Diagnostic *diagnostic, size_t element) {
    const XmlElement *found = xml_element(document, element);
    const size_t start = found->span.start + 1;
    return xml_place(document, diagnostic, (Span){start, start + strlen(found->name)});
}

Diagnostic *xml_place_value(const XmlDocument *document, Diagnostic *diagnostic, XmlValue value) {
    const ValuePlace place = diagnostic->value;
    if (place.length == 0 && place.offset == 0) {
        return xml_place(document, diagnostic, value.span);
    }
    Span span = {value.span.end, value.span.end};
    for (Spelling at = spelling_start(value); spelling_next(document, value, &at);) {
        if (at.in_value.start == place.offset) {
            span = at.span;
        } else if (at.in_value.start > place.offset &&
                   at.in_value.start < place.offset + place.length) {
            span.end = at.span.end > span.start ? at.span.end : span.end;
        }
    }
    return xml_place(document, diagnostic, span);
}

// The reader takes a misspelt attribute for the one that was likely meant.
static const XmlAttribute *find_misspelt(const XmlElement *element, const FieldTable *table,
                                         const char *name) {
    for (size_t i = 0; name != NULL && i < element->attributes.count; i++) {
        const XmlAttribute *attribute = &element->attributes.items[i];
        NearestName nearest = {.wanted = attribute->name};
        nearest_name_offer(&nearest, name);
        if (nearest.best != NULL &&
            (table == NULL || fields_find(table, attribute->name) == NOT_FOUND)) {
            return attribute;
        }
    }
    return NULL;
}

Diagnostic *xml_place_attribute(const XmlDocument *document, Diagnostic *diagnostic, size_t element,
                                const FieldTable *table, const char *name) {
    const XmlAttribute *attribute = xml_attribute(xml_element(document, element), table, name);
    if (attribute == NULL) {
        attribute = find_misspelt(xml_element(document, element), table, name);
    }
    const size_t field = attribute != NULL && table != NULL ? fields_find(table, name) : NOT_FOUND;
    if (field != NOT_FOUND) {
        place_as_typed(&diagnostic->value, attribute->value, table->fields[field].text_form);
    }
    return attribute != NULL ? xml_place_value(document, diagnostic, xml_attribute_value(attribute))
                             : xml_place_element(document, diagnostic, element);
}
