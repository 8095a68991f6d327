#include "formats/xml/respell.h"

#include "formats/xml/tags.h"

enum { ASCII_COUNT = 128 };

typedef LIST(Spelling) Spellings;

static void append_span(const XmlDocument *document, size_t start, size_t end, Text *out) {
    text_append_bytes(out, document->text.bytes + start, end - start);
}

// Appends the comments that stood before the characters from `*next` up to `end`.
static void keep_comments(const XmlDocument *document, const Spelling *spellings, size_t *next,
                          size_t end, Text *out) {
    for (; *next < end; ++*next) {
        if (!spellings[*next - 1].in_cdata && !spellings[*next].in_cdata) {
            append_span(document, spellings[*next - 1].span.end, spellings[*next].span.start, out);
        }
    }
}

// Between the first change and the last, the nth blank is spelt as the nth blank was, and so on.
static void respell_middle(const XmlDocument *document, XmlValue old, const Spelling *spellings,
                           size_t count, const char *wanted, size_t length, char quote, Text *out) {
    size_t next[ASCII_COUNT] = {0};
    size_t commented = 1;
    for (size_t at = 0; at < length;) {
        uint32_t character = 0;
        const size_t size = utf8_read(wanted + at, &character);
        size_t found = character < ASCII_COUNT ? next[character] : count;
        while (found < count && old.text[spellings[found].in_value.start] != wanted[at]) {
            found++;
        }
        // A number's characters change, and so tell nothing of where a comment belongs.
        if (found < count && strchr("0123456789+-.e", wanted[at]) == NULL) {
            keep_comments(document, spellings, &commented, found + 1, out);
        }
        if (found < count && !spellings[found].in_cdata) {
            append_span(document, spellings[found].span.start, spellings[found].span.end, out);
        } else {
            xml_escape(wanted + at, size, quote, out);
        }
        if (character < ASCII_COUNT) {
            next[character] = found + 1;
        }
        at += size;
    }
    keep_comments(document, spellings, &commented, count, out);
}

// An attribute's line break reads as a space. New blanks are spelt as the last run of as many was,
// so that a formula with a term to a line goes on that way.
static void respell_insertion(const XmlDocument *document, XmlValue old, const Spellings *all,
                              const char *wanted, size_t length, char quote, Text *out) {
    for (size_t at = 0; at < length;) {
        const size_t blanks = strspn(wanted + at, " ");
        const size_t run = blanks > 0 ? blanks : strcspn(wanted + at, " ");
        const size_t size = run < length - at ? run : length - at;
        size_t found = NOT_FOUND;
        for (size_t i = 0; blanks > 1 && blanks == size && i + size <= all->count; i++) {
            const size_t start = all->items[i].in_value.start;
            if (strspn(old.text + start, " ") == size && (i == 0 || old.text[start - 1] != ' ')) {
                found = i;
            }
        }
        if (found != NOT_FOUND) {
            append_span(document, all->items[found].span.start,
                        all->items[found + size - 1].span.end, out);
        } else {
            xml_escape(wanted + at, size, quote, out);
        }
        at += size;
    }
}

// Whether CDATA can hold it as it is. An encoding may need a reference for what is not ASCII.
static bool needs_no_reference(const char *text, size_t length) {
    for (size_t i = 0; i < length; i++) {
        if ((unsigned char)text[i] >= ASCII_COUNT || strchr("&<>]\r", text[i]) != NULL) {
            return false;
        }
    }
    return true;
}

static bool stands_at(XmlValue old, Span character, const char *wanted) {
    return strncmp(old.text + character.start, wanted, character.end - character.start) == 0;
}

void xml_respell(const XmlDocument *document, XmlValue old, const char *wanted, char quote,
                 Text *out) {
    Spellings all = {0};
    LIST_RESERVE(&all, strlen(old.text));
    for (Spelling at = spelling_start(old); spelling_next(document, old, &at);) {
        LIST_PUSH(&all, at);
    }
    size_t first = 0;
    size_t last = all.count;
    Span changed = {0, strlen(wanted)};
    while (first < last && stands_at(old, all.items[first].in_value, wanted + changed.start)) {
        changed.start = all.items[first++].in_value.end;
    }
    for (; last > first; last--) {
        const Span character = all.items[last - 1].in_value;
        const size_t size = character.end - character.start;
        if (changed.end < changed.start + size ||
            !stands_at(old, character, wanted + changed.end - size)) {
            break;
        }
        changed.end -= size;
    }

    // Where the change begins or ends within a CDATA section, the section is closed around it.
    const Spelling kept = first > 0 ? all.items[first - 1] : spelling_start(old);
    const size_t start = last > first ? all.items[first].span.start : kept.span.end;
    const bool starts_in_cdata = last > first ? all.items[first].in_cdata : kept.in_cdata;
    const size_t end = last > first ? all.items[last - 1].span.end : start;
    const bool ends_in_cdata = last > first ? all.items[last - 1].in_cdata : starts_in_cdata;
    const size_t length = changed.end - changed.start;
    const bool is_plain =
        starts_in_cdata && ends_in_cdata && needs_no_reference(wanted + changed.start, length);
    append_span(document, old.span.start, start, out);
    text_append(out, starts_in_cdata && !is_plain ? "]]>" : "");
    if (first == last && quote != 0) {
        respell_insertion(document, old, &all, wanted + changed.start, length, quote, out);
    } else {
        respell_middle(document, old, all.items + first, last - first, wanted + changed.start,
                       length, quote, out);
    }
    text_append(out, ends_in_cdata && !is_plain ? "<![CDATA[" : "");
    append_span(document, end, old.span.end, out);
    LIST_FREE(&all);
}
