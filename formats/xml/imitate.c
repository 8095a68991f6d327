#include "formats/xml/imitate.h"

#include "core/base/typed.h"
#include "formats/xml/layout.h"
#include "formats/xml/places.h"
#include "formats/xml/value_style.h"

static const Field *field_of(const Tag *tag, const char *name) {
    const size_t field = tag->fields != NULL ? fields_find(tag->fields, name) : NOT_FOUND;
    return field != NOT_FOUND ? &tag->fields->fields[field] : NULL;
}

// Whether more of the document's fractions have a comma than a point.
static bool likes_commas(const XmlDocument *document) {
    ptrdiff_t lead = 0;
    for (size_t i = 0; i < document->elements.count; i++) {
        const XmlElement *element = xml_element(document, i);
        for (size_t j = 0; j < element->attributes.count; j++) {
            const char *value = element->attributes.items[j].value;
            const char *mark = value + strspn(value, " +-0123456789");
            if (mark > value && mark[0] != '\0' && mark[1] >= '0' && mark[1] <= '9') {
                lead += (mark[0] == ',') - (mark[0] == '.');
            }
        }
    }
    return lead > 0;
}

void imitate_value(const XmlDocument *document, const Tag *tag, const TagAttribute *attribute,
                   const char *model, Text *out) {
    const Field *field = field_of(tag, attribute->name);
    const bool is_number = attribute->value[strspn(attribute->value, "0123456789+-.,e")] == '\0';
    if (tag->fields == NULL && model != NULL && is_number) { // its format has chosen the spelling
        char *bare = typed_trimmed(model);
        const char *start = strstr(model, bare);
        text_printf(out, "%.*s%s%s", (int)(start - model), model, attribute->value,
                    start + strlen(bare));
        free(bare);
    } else if (field == NULL) {
        text_append(out, attribute->value);
    } else {
        value_write_like(field, attribute->value, model != NULL ? model : attribute->value,
                         likes_commas(document), out);
    }
}

// The element nearest to `near` but for `except`, of this name and with this attribute. Either may
// be NULL for any. Returns NOT_FOUND if there is none.
static size_t nearest(const XmlDocument *document, size_t near, size_t except, const char *name,
                      const Tag *tag, const char *attribute) {
    for (size_t step = 0; step < 2 * document->elements.count; step++) {
        const size_t i = step % 2 == 0 ? near + step / 2 : near - (step + 1) / 2;
        if (i < document->elements.count && i != except &&
            (name == NULL || xml_is(document, i, name)) &&
            (attribute == NULL ||
             xml_attribute(xml_element(document, i), tag->fields, attribute) != NULL)) {
            return i;
        }
    }
    return NOT_FOUND;
}

static const XmlAttribute *attribute_in(const XmlDocument *document, size_t element, const Tag *tag,
                                        const char *name) {
    return element != NOT_FOUND ? xml_attribute(xml_element(document, element), tag->fields, name)
                                : NULL;
}

// The element's last attribute, or else that of the nearest before it; NULL if there is none.
static const XmlAttribute *last_attribute(const XmlDocument *document, size_t element) {
    for (size_t i = element + 1; i-- > 0;) {
        const XmlElement *other = xml_element(document, i);
        if (other->attributes.count > 0) {
            return &other->attributes.items[other->attributes.count - 1];
        }
    }
    return NULL;
}

static void write_equals(const XmlDocument *document, const XmlAttribute *like, Text *out) {
    const char *text = like != NULL ? document->text.bytes + like->name_span.end : "";
    const size_t length = strspn(text, XML_BLANKS "=");
    if (memchr(text, '=', length) != NULL) {
        text_append_bytes(out, text, length);
    } else {
        text_append_char(out, '=');
    }
}

// Its punctuation is that of the element `near`, and its spelling that of its nearest namesake.
static void write_attribute(const XmlDocument *document, size_t near, const Tag *tag,
                            const TagAttribute *attribute, Text *out) {
    const XmlAttribute *own = attribute_in(document, near, tag, attribute->name);
    const XmlAttribute *like = own != NULL ? own : last_attribute(document, near);
    const XmlAttribute *namesake =
        attribute_in(document, nearest(document, near, NOT_FOUND, NULL, tag, attribute->name), tag,
                     attribute->name);
    if (namesake != NULL) {
        text_append(out, namesake->name);
    } else {
        word_write_like(attribute->name, like != NULL ? like->name : "", out);
    }
    write_equals(document, like, out);
    const char quote = like != NULL && like->quote == '\'' ? '\'' : '"';
    Text value = {0};
    imitate_value(document, tag, attribute, namesake != NULL ? namesake->value : NULL, &value);
    text_append_char(out, quote);
    xml_escape(text_string(&value), value.length, quote, out);
    text_append_char(out, quote);
    text_free(&value);
}

// The blanks before an attribute if they break the line, or else one space.
static void write_gap(const XmlDocument *document, const XmlAttribute *like, Text *out) {
    const Span gap = like != NULL ? layout_gap_before(document, like->name_span.start) : (Span){0};
    if (layout_has_break(document, gap)) {
        layout_append(document, gap, out);
    } else {
        text_append_char(out, ' ');
    }
}

size_t imitate_attribute(const XmlDocument *document, size_t element, const Tag *tag,
                         const TagAttribute *attribute, Text *out) {
    const XmlElement *own = xml_element(document, element);
    const XmlAttribute *previous =
        own->attributes.count > 0 ? last_attribute(document, element) : NULL;
    write_gap(document, previous, out);
    write_attribute(document, element, tag, attribute, out);
    const size_t model = nearest(document, element, element, own->name, tag, attribute->name);
    const XmlAttribute *at = attribute_in(document, model, tag, attribute->name);
    while (at != NULL && at > xml_element(document, model)->attributes.items) {
        const XmlAttribute *same = xml_attribute(own, tag->fields, (--at)->name);
        if (same != NULL) {
            return same->end;
        }
    }
    return previous != NULL ? previous->end : own->head_end;
}

// Characters from the "<" of an element to one of its attributes.
static size_t column_of(const XmlDocument *document, size_t element,
                        const XmlAttribute *attribute) {
    const size_t start = xml_element(document, element)->span.start;
    return string_character_count(document->text.bytes + start, attribute->name_span.start - start);
}

// Keeps to the model's column, if it or its neighbour was padded to reach that.
static void write_gap_in_column(const XmlDocument *document, size_t model, const Tag *tag,
                                const char *name, size_t tag_start, Text *out) {
    const XmlAttribute *like = attribute_in(document, model, tag, name);
    const Span gap = like != NULL ? layout_gap_before(document, like->name_span.start) : (Span){0};
    if (like == NULL || gap.start == gap.end || layout_has_break(document, gap)) {
        write_gap(document, like, out);
        return;
    }
    const size_t other = nearest(document, model, model, NULL, tag, name);
    const XmlAttribute *second = attribute_in(document, other, tag, name);
    const size_t column = column_of(document, model, like);
    if (second == NULL || column_of(document, other, second) != column ||
        document->text.bytes[gap.start] != ' ' ||
        (gap.end - gap.start == 1 &&
         layout_gap_before(document, second->name_span.start).start + 1 ==
             second->name_span.start)) {
        layout_append(document, gap, out);
        return;
    }
    do {
        text_append_char(out, ' ');
    } while (string_character_count(out->bytes + tag_start, out->length - tag_start) < column);
}

// Those that the model has come in its order. Each of the others follows the one before it.
static void write_attributes(const XmlDocument *document, size_t model, const Tag *tag,
                             size_t tag_start, Text *out) {
    const XmlElement *element = xml_element(document, model);
    for (size_t turn = 0; turn <= element->attributes.count; turn++) {
        size_t rank = 0;
        for (size_t i = 0; i < tag->attributes.count; i++) {
            const TagAttribute *attribute = &tag->attributes.items[i];
            const XmlAttribute *like = xml_attribute(element, tag->fields, attribute->name);
            rank = like != NULL ? (size_t)(like - element->attributes.items) + 1 : rank;
            if (rank == turn) {
                write_gap_in_column(document, model, tag, attribute->name, tag_start, out);
                write_attribute(document, model, tag, attribute, out);
            }
        }
    }
}

// One step of indentation, as the first indented child shows it.
static void write_indent(const XmlDocument *document, Text *out) {
    for (size_t i = 1; i < document->elements.count; i++) {
        const XmlElement *element = xml_element(document, i);
        const Span outer =
            layout_margin(document, xml_element(document, element->parent)->span.start);
        const Span inner = layout_margin(document, element->span.start);
        const size_t shared = outer.end - outer.start;
        if (inner.start != outer.start && inner.end - inner.start >= shared) {
            layout_append(document, (Span){inner.start + shared, inner.end}, out);
            return;
        }
    }
    text_append(out, USUAL_TAG_STYLE.indent);
}

// The model, if it holds nothing; or else the nearest such element after it, or before.
static const XmlElement *nearest_hollow(const XmlDocument *document, size_t model) {
    const size_t count = document->elements.count;
    for (size_t step = 0; step < count; step++) {
        const XmlElement *other =
            xml_element(document, model + step < count ? model + step : count - 1 - step);
        if (other->inside.start == other->inside.end) {
            return other;
        }
    }
    return NULL;
}

// `line` is what goes before the element: a line break and a margin, or blanks.
static void write_element(const XmlDocument *document, size_t near, const Tags *tags, size_t index,
                          const char *line, Text *out) {
    const Tag *tag = &tags->items[index];
    const size_t namesake = nearest(document, near, NOT_FOUND, tag->name, tag, NULL);
    const size_t model = namesake != NOT_FOUND ? namesake : near;
    Text name = {0};
    if (namesake != NOT_FOUND) {
        text_append(&name, xml_element(document, model)->name);
    } else {
        word_write_like(tag->name, xml_element(document, model)->name, &name);
    }
    text_append(out, line);
    const size_t start = out->length;
    text_printf(out, "<%s", name.bytes);
    write_attributes(document, model, tag, start, out);

    const size_t end = tags_end(tags, index);
    const XmlElement *hollow = nearest_hollow(document, model);
    if (end == index + 1 && tag->content == NULL && (hollow == NULL || xml_is_empty_tag(hollow))) {
        if (hollow != NULL) {
            layout_append(document, (Span){hollow->head_end, hollow->span.end}, out);
        } else {
            text_append(out, USUAL_TAG_STYLE.empty_end);
        }
        text_free(&name);
        return;
    }
    text_append_char(out, '>');
    if (tag->content != NULL) {
        xml_escape(tag->content, strlen(tag->content), 0, out);
    }
    Text inner = {0};
    text_append(&inner, line);
    if (strpbrk(line, "\r\n") != NULL) {
        write_indent(document, &inner);
    }
    for (size_t child = index + 1; child < end; child = tags_end(tags, child)) {
        write_element(document, model, tags, child, text_string(&inner), out);
    }
    text_printf(out, "%s</%s>", end > index + 1 ? line : "", name.bytes);
    text_free(&inner);
    text_free(&name);
}

void imitate_line_of(const XmlDocument *document, size_t element, Text *out) {
    const size_t start = xml_element(document, element)->span.start;
    if (layout_begins_line(document, start)) {
        text_append(out, layout_line_end(document, start));
        layout_append(document, layout_margin(document, start), out);
    }
}

void imitate_sibling(const XmlDocument *document, size_t sibling, const Tags *tags, size_t tag,
                     Text *out) {
    Text line = {0};
    imitate_line_of(document, sibling, &line);
    if (line.length == 0) {
        const size_t start = xml_element(document, sibling)->span.start;
        layout_append(document, layout_gap_before(document, start), &line);
    }
    write_element(document, sibling, tags, tag, text_string(&line), out);
    text_free(&line);
}

void imitate_first_child(const XmlDocument *document, size_t parent, const Tags *tags, size_t tag,
                         Text *out) {
    Text line = {0};
    imitate_line_of(document, parent, &line);
    if (line.length > 0) {
        write_indent(document, &line);
    }
    write_element(document, parent, tags, tag, text_string(&line), out);
    text_free(&line);
}
