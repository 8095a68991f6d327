#include "formats/framsticks/container_write.h"

#include "formats/xml/encoding.h"
#include "formats/xml/layout.h"

enum { LONGEST_SHORT_VALUE = 50 }; // as Framsticks writes them

// Copies a text from start to end, with stretches of it replaced on the way.
typedef struct Splicer {
    const char *text;
    const char *line_end;
    size_t copied;
    Text out;
} Splicer;

static const char *pairs_find(const Pairs *pairs, const char *key) {
    for (size_t i = 0; i < pairs->count; i++) {
        if (string_equal(pairs->items[i].key, key)) {
            return pairs->items[i].value;
        }
    }
    return NULL;
}

void pairs_add(Pairs *pairs, const char *key, const char *value) {
    if (pairs_find(pairs, key) == NULL) {
        LIST_PUSH(pairs, (Pair){key, string_copy(value)});
    }
}

void pairs_free(Pairs *pairs) {
    for (size_t i = 0; i < pairs->count; i++) {
        free(pairs->items[i].value);
    }
    LIST_FREE(pairs);
}

bool container_allows_key(const char *key) {
    return strchr("# \t", key[0]) == NULL && strpbrk(key, ":\r\n") == NULL;
}

static void append_escaped(const char *value, size_t length, const char *line_end, Text *out) {
    for (size_t i = 0; i < length; i++) {
        if (value[i] == '\n') {
            text_append(out, line_end);
        } else if (value[i] == '~') {
            text_append(out, "\\~");
        } else {
            text_append_char(out, value[i]);
        }
    }
}

static void write_entry(const char *key, const char *value, const char *line_end, Text *out) {
    const size_t length = strlen(value);
    const bool is_long = length > LONGEST_SHORT_VALUE || strchr(value, '\n') != NULL;
    text_printf(out, "%s:%s%s", key, is_long ? "~" : "", is_long ? line_end : "");
    append_escaped(value, length, line_end, out);
    if (is_long) {
        // Readers drop a carriage return, and it keeps a last backslash from escaping the tilde.
        text_append(out, string_ends_with(value, "\\") ? "\r~" : "~");
    }
    text_append(out, line_end);
}

void container_write_object(const char *class_name, const Pairs *pairs, Text *out) {
    Text object = {0};
    text_printf(&object, "%s:\n", class_name);
    for (size_t i = 0; i < pairs->count; i++) {
        write_entry(pairs->items[i].key, pairs->items[i].value, "\n", &object);
    }
    text_append_char(&object, '\n');
    // One stray byte in a name or a note would have the whole file read as Windows-1252.
    for (const char *at = object.bytes; *at != '\0';) {
        uint32_t character = 0;
        at += utf8_read(at, &character);
        utf8_append(out, character);
    }
    text_free(&object);
}

static void pass_over(Splicer *splicer, Stretch stretch) {
    text_append_bytes(&splicer->out, splicer->text + splicer->copied,
                      stretch.start - splicer->copied);
    splicer->copied = stretch.end;
}

// Puts `length` bytes of `fresh` in place of a stretch of the value, but for what both begin and
// end with.
static void respell(Splicer *splicer, const ContainerEntry *entry, Stretch old, const char *fresh,
                    size_t length) {
    for (; old.start < old.end && length > 0 && entry->value[old.start] == fresh[0]; length--) {
        old.start++;
        fresh++;
    }
    for (; old.start < old.end && length > 0 && entry->value[old.end - 1] == fresh[length - 1];
         length--) {
        old.end--;
    }
    if (old.start < old.end || length > 0) {
        pass_over(splicer, (Stretch){container_spelling_at(splicer->text, entry, old.start),
                                     container_spelling_at(splicer->text, entry, old.end)});
        append_escaped(fresh, length, splicer->line_end, &splicer->out);
    }
}

// Line by line, so that each keeps its own line end.
static void respell_value(Splicer *splicer, const ContainerEntry *entry, const char *fresh) {
    size_t at = 0;
    while (strchr(entry->value + at, '\n') != NULL && strchr(fresh, '\n') != NULL) {
        const size_t end = at + strcspn(entry->value + at, "\n");
        const size_t length = strcspn(fresh, "\n");
        respell(splicer, entry, (Stretch){at, end}, fresh, length);
        at = end + 1;
        fresh += length + 1;
    }
    respell(splicer, entry, (Stretch){at, strlen(entry->value)}, fresh, strlen(fresh));
}

// A `fresh` of NULL removes the entry.
static void change_entry(Splicer *splicer, const ContainerEntry *entry, const char *fresh) {
    if (fresh != NULL &&
        (entry->is_long ? !string_ends_with(fresh, "\\") : strchr(fresh, '\n') == NULL)) {
        respell_value(splicer, entry, fresh);
        return;
    }
    pass_over(splicer, entry->lines);
    if (fresh != NULL) {
        write_entry(entry->key, fresh, splicer->line_end, &splicer->out);
    }
}

// This syntax has no references, with which XML writes a character that its encoding lacks.
static bool can_encode(const Container *container, const Text *text) {
    const Charset charset = container->sources.items[0]->encoding.charset;
    if (charset != CHARSET_WINDOWS_1252 && charset != CHARSET_ASCII) {
        return true;
    }
    Text bytes = {0};
    encoding_encode((TextEncoding){.charset = charset}, text_string(text), &bytes);
    const bool fits = bytes.length == string_character_count(text_string(text), text->length);
    text_free(&bytes);
    return fits;
}

bool container_splice(const Container *container, const ContainerObject *object,
                      const Pairs *before, const Pairs *after, Text *out) {
    const char *text = container_text(container, 0);
    Splicer splicer = {.text = text,
                       .line_end = layout_line_end(container->sources.items[0],
                                                   object->entries.items[0].lines.start)};
    // New entries go first, since the last one may lack its line end.
    const size_t first_line = object->entries.items[0].lines.start;
    pass_over(&splicer, (Stretch){first_line, first_line});
    for (size_t i = 0; i < after->count; i++) {
        if (container_entry(object, after->items[i].key) == NULL) {
            write_entry(after->items[i].key, after->items[i].value, splicer.line_end, &splicer.out);
        }
    }
    for (size_t i = 0; i < object->entries.count; i++) {
        const ContainerEntry *entry = &object->entries.items[i];
        const char *fresh = pairs_find(after, entry->key);
        if (!string_equal(fresh, pairs_find(before, entry->key)) &&
            (fresh == NULL || entry == container_entry(object, entry->key))) {
            change_entry(&splicer, entry, fresh);
        }
    }
    text_append(&splicer.out, text + splicer.copied);
    const bool fits = can_encode(container, &splicer.out);
    if (fits) {
        container_encode(container, text_string(&splicer.out), out);
    }
    text_free(&splicer.out);
    return fits;
}
