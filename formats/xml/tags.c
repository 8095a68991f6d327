#include "formats/xml/tags.h"

#include "core/base/field_text.h"
#include "core/base/printable.h"
#include "formats/xml/encoding.h"

#include <assert.h>

const TagStyle USUAL_TAG_STYLE = {
    .line_end = "\n", .margin = "", .indent = "  ", .equals = "=", .quote = '"', .empty_end = "/>"};

Tag *tags_add(Tags *tags, const char *name, size_t depth) {
    LIST_PUSH(tags, (Tag){.name = name, .depth = depth, .source = NOT_FOUND});
    return &tags->items[tags->count - 1];
}

void tags_free(Tags *tags) {
    for (size_t i = 0; i < tags->count; i++) {
        Tag *tag = &tags->items[i];
        for (size_t j = 0; j < tag->attributes.count; j++) {
            free(tag->attributes.items[j].value);
        }
        LIST_FREE(&tag->attributes);
        free(tag->content);
    }
    LIST_FREE(tags);
}

size_t tags_end(const Tags *tags, size_t index) {
    size_t end = index + 1;
    while (end < tags->count && tags->items[end].depth > tags->items[index].depth) {
        end++;
    }
    return end;
}

void tag_add(Tag *tag, const char *name, const char *value) {
    LIST_PUSH(&tag->attributes, (TagAttribute){name, string_copy(value)});
}

void tag_add_value(Tag *tag, const Field *field, const Value *value) {
    Text text = {0};
    field_format(field, value, &text);
    LIST_PUSH(&tag->attributes, (TagAttribute){field->name, text_release(&text)});
}

static TagAttribute *find_attribute(const Tag *tag, const char *name) {
    for (size_t i = 0; i < tag->attributes.count; i++) {
        if (string_equal(tag->attributes.items[i].name, name)) {
            return &tag->attributes.items[i];
        }
    }
    return NULL;
}

void tag_set(Tag *tag, const char *name, const char *value) {
    TagAttribute *attribute = find_attribute(tag, name);
    assert(attribute != NULL);
    free(attribute->value);
    attribute->value = string_copy(value);
}

const char *tag_value(const Tag *tag, const char *name) {
    const TagAttribute *attribute = find_attribute(tag, name);
    return attribute != NULL ? attribute->value : NULL;
}

// NULL for a character that stands for itself.
static const char *escaped(uint32_t character, char quote) {
    switch (character) {
    case '&':
        return "&amp;";
    case '<':
        return "&lt;";
    case '>':
        return quote == 0 ? "&gt;" : NULL;
    case '"':
        return quote == '"' ? "&quot;" : NULL;
    case '\'':
        return quote == '\'' ? "&apos;" : NULL;
    case '\t':
        return quote != 0 ? "&#9;" : NULL;
    case '\n':
        return quote != 0 ? "&#10;" : NULL;
    case '\r':
        return "&#13;";
    default:
        return character < ' ' || character == 0xFFFE || character == 0xFFFF ? "\uFFFD" : NULL;
    }
}

void xml_escape(const char *text, size_t length, char quote, Text *out) {
    for (size_t at = 0; at < length;) {
        const size_t start = at;
        while (at < length && (uint8_t)text[at] < 0x7F &&
               escaped((uint8_t)text[at], quote) == NULL) {
            at++;
        }
        text_append_bytes(out, text + start, at - start);
        if (at == length) {
            break;
        }
        uint32_t character = 0;
        at += utf8_read(text + at, &character);
        const char *replacement = escaped(character, quote);
        if (replacement != NULL) {
            text_append(out, replacement);
        } else if (character_is_control(character)) {
            text_printf(out, "&#%u;", (unsigned)character);
        } else {
            utf8_append(out, character);
        }
    }
}

void tag_write_attribute(const TagAttribute *attribute, const TagStyle *style, Text *out) {
    text_append(out, attribute->name);
    text_append(out, style->equals);
    text_append_char(out, style->quote);
    xml_escape(attribute->value, strlen(attribute->value), style->quote, out);
    text_append_char(out, style->quote);
}

static void start_line(const TagStyle *style, size_t level, Text *out) {
    text_append(out, style->line_end);
    text_append(out, style->margin);
    for (size_t i = 0; i < level; i++) {
        text_append(out, style->indent);
    }
}

static void write_at_level(const Tags *tags, size_t index, const TagStyle *style, size_t level,
                           Text *out) {
    const Tag *tag = &tags->items[index];
    text_append_char(out, '<');
    text_append(out, tag->name);
    for (size_t i = 0; i < tag->attributes.count; i++) {
        text_append_char(out, ' ');
        tag_write_attribute(&tag->attributes.items[i], style, out);
    }
    const size_t end = tags_end(tags, index);
    if (end == index + 1 && tag->content == NULL) {
        text_append(out, style->empty_end);
        return;
    }
    text_append_char(out, '>');
    if (tag->content != NULL) {
        xml_escape(tag->content, strlen(tag->content), 0, out);
    }
    for (size_t child = index + 1; child < end; child = tags_end(tags, child)) {
        start_line(style, level + 1, out);
        write_at_level(tags, child, style, level + 1, out);
    }
    if (end > index + 1) {
        start_line(style, level, out);
    }
    text_append(out, "</");
    text_append(out, tag->name);
    text_append_char(out, '>');
}

void tags_write(const Tags *tags, size_t index, const TagStyle *style, Text *out) {
    write_at_level(tags, index, style, 0, out);
}

void tags_finish(Tags *tags, Text *out) {
    tags_write(tags, 0, &USUAL_TAG_STYLE, out);
    text_append_char(out, '\n');
    tags_free(tags);
}
