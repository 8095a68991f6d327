#include "formats/xml/splice.h"

#include "formats/xml/imitate.h"
#include "formats/xml/layout.h"
#include "formats/xml/respell.h"

typedef struct Edit {
    Span span;
    char *replacement;
    size_t order; // among insertions at one place
} Edit;

typedef struct Splicer {
    const XmlDocument *document;
    const char *text;
    const Tags *before, *after;
    LIST(Edit) edits;
} Splicer;

// Takes the replacement.
static void edit(Splicer *splicer, size_t start, size_t end, Text *replacement) {
    const Edit added = {{start, end}, text_release(replacement), splicer->edits.count};
    LIST_PUSH(&splicer->edits, added);
}

static void change_value(Splicer *splicer, XmlValue old, const char *wanted, char quote) {
    Text text = {0};
    xml_respell(splicer->document, old, wanted, quote, &text);
    edit(splicer, old.span.start, old.span.end, &text);
}

static void splice_attributes(Splicer *splicer, const Tag *before, const Tag *after) {
    const XmlElement *element = xml_element(splicer->document, before->source);
    for (size_t i = 0; i < after->attributes.count; i++) {
        const TagAttribute *wanted = &after->attributes.items[i];
        if (string_equal(wanted->value, tag_value(before, wanted->name))) {
            continue;
        }
        const XmlAttribute *old = xml_attribute(element, after->fields, wanted->name);
        Text text = {0};
        if (old == NULL) {
            const size_t place =
                imitate_attribute(splicer->document, before->source, after, wanted, &text);
            edit(splicer, place, place, &text);
        } else {
            imitate_value(splicer->document, after, wanted, old->value, &text);
            change_value(splicer, xml_attribute_value(old), text_string(&text), old->quote);
            text_free(&text);
        }
    }
    for (size_t i = 0; i < before->attributes.count; i++) {
        const char *name = before->attributes.items[i].name;
        const XmlAttribute *old = xml_attribute(element, before->fields, name);
        if (old != NULL && tag_value(after, name) == NULL) {
            edit(splicer, layout_gap_before(splicer->document, old->name_span.start).start,
                 old->end, &(Text){0});
        }
    }
}

// Takes what goes between the tags of an element that was written as <name/>.
static void open_up(Splicer *splicer, const XmlElement *element, Text *inside) {
    text_splice(inside, 0, 0, ">");
    text_printf(inside, "</%s>", element->name);
    edit(splicer, element->head_end, element->span.end, inside);
}

// For new lines in a text whose lines all end in CR LF.
static char *with_carriage_returns(const char *text) {
    Text ended = {0};
    for (size_t i = 0; text[i] != '\0'; i++) {
        if (text[i] == '\n' && (i == 0 || text[i - 1] != '\r')) {
            text_append_char(&ended, '\r');
        }
        text_append_char(&ended, text[i]);
    }
    return text_release(&ended);
}

static bool ends_lines_in_pairs(const char *text) {
    const char *first = strchr(text, '\n');
    const char *end = first;
    while (end != NULL && end > text && end[-1] == '\r') {
        end = strchr(end + 1, '\n');
    }
    return first != NULL && end == NULL;
}

static void splice_content(Splicer *splicer, const XmlElement *element, const char *wanted) {
    if (xml_is_empty_tag(element)) {
        Text inside = {0};
        xml_escape(wanted, strlen(wanted), 0, &inside);
        open_up(splicer, element, &inside);
    } else {
        change_value(splicer, xml_content_value(element), wanted, 0);
    }
    if (ends_lines_in_pairs(splicer->text)) {
        Edit *made = &splicer->edits.items[splicer->edits.count - 1];
        char *plain = made->replacement;
        made->replacement = with_carriage_returns(plain);
        free(plain);
    }
}

// Writes one of the `after` tags behind the element `previous`, or first in `parent`.
static void insert_element(Splicer *splicer, size_t parent, size_t previous, size_t tag) {
    const XmlDocument *document = splicer->document;
    Text text = {0};
    imitate_sibling(document, previous != NOT_FOUND ? previous : parent + 1, splicer->after, tag,
                    &text);
    size_t place = previous != NOT_FOUND ? xml_element(document, previous)->span.end
                                         : xml_element(document, parent)->inside.start;
    if (strspn(text.bytes, "\r\n") > 0) {
        place = layout_after_remarks(document, place);
    }
    edit(splicer, place, place, &text);
}

// Writes the children of one of the `after` tags into an element that has none.
static void fill_element(Splicer *splicer, size_t index, size_t tag) {
    const XmlDocument *document = splicer->document;
    const XmlElement *element = xml_element(document, index);
    Text text = {0};
    const size_t end = tags_end(splicer->after, tag);
    for (size_t child = tag + 1; child < end; child = tags_end(splicer->after, child)) {
        imitate_first_child(document, index, splicer->after, child, &text);
    }
    const Span gap = layout_gap_before(document, element->inside.end);
    if (!layout_has_break(document, gap)) {
        imitate_line_of(document, index, &text);
    }
    if (xml_is_empty_tag(element)) {
        open_up(splicer, element, &text);
    } else {
        edit(splicer, gap.start, gap.start, &text);
    }
}

// The sibling among the `before` tags from `first` to `end` that `wanted` was read as.
static size_t find_original(const Splicer *splicer, size_t first, size_t end, const Tag *wanted) {
    for (size_t i = first; i < end && wanted->source != NOT_FOUND;
         i = tags_end(splicer->before, i)) {
        const Tag *tag = &splicer->before->items[i];
        if (tag->source == wanted->source && string_equal(tag->name, wanted->name)) {
            return i;
        }
    }
    return NOT_FOUND;
}

static Span span_of(const Splicer *splicer, size_t tag) {
    return xml_element(splicer->document, splicer->before->items[tag].source)->span;
}

// Elements that share a line go together, so that the line can go too.
static void remove_tags(Splicer *splicer, size_t first, size_t end) {
    for (size_t i = first; i < end;) {
        Span run = span_of(splicer, i);
        for (i = tags_end(splicer->before, i);
             i < end &&
             span_of(splicer, i).start == run.end + strspn(splicer->text + run.end, " \t");
             i = tags_end(splicer->before, i)) {
            run.end = span_of(splicer, i).end;
        }
        Text kept = {0};
        const Span gone = layout_removal(splicer->document, run, &kept);
        edit(splicer, gone.start, gone.end, &kept);
    }
}

static void splice_element(Splicer *splicer, size_t old, size_t new) {
    const Tag *before = &splicer->before->items[old];
    const Tag *after = &splicer->after->items[new];
    const XmlElement *element = xml_element(splicer->document, before->source);
    const size_t old_end = tags_end(splicer->before, old);
    const size_t new_end = tags_end(splicer->after, new);
    splice_attributes(splicer, before, after);
    if (!string_equal(before->content, after->content)) {
        char *spelt = typed_respelt(text_string(&element->content), after->content_form,
                                    after->content != NULL ? after->content : "");
        splice_content(splicer, element, spelt);
        free(spelt);
    }
    if (element->end == before->source + 1 && new_end > new + 1) {
        fill_element(splicer, before->source, new);
        return;
    }
    size_t unmatched = old + 1;
    size_t previous = NOT_FOUND;
    for (size_t child = new + 1; child < new_end; child = tags_end(splicer->after, child)) {
        const Tag *wanted = &splicer->after->items[child];
        const size_t original = find_original(splicer, unmatched, old_end, wanted);
        if (original == NOT_FOUND) {
            insert_element(splicer, before->source, previous, child);
            continue;
        }
        remove_tags(splicer, unmatched, original);
        splice_element(splicer, original, child);
        unmatched = tags_end(splicer->before, original);
        previous = wanted->source;
    }
    remove_tags(splicer, unmatched, old_end);
}

static int compare_edits(const void *first, const void *second) {
    const Edit *a = first;
    const Edit *b = second;
    if (a->span.start != b->span.start) {
        return a->span.start < b->span.start ? -1 : 1;
    }
    if (a->span.end != b->span.end) {
        return a->span.end < b->span.end ? -1 : 1;
    }
    return (a->order > b->order) - (a->order < b->order);
}

void xml_splice(const XmlDocument *document, const Tags *before, const Tags *after, Text *out) {
    Splicer splicer = {document, document->text.bytes, before, after, {0}};
    LIST_RESERVE(&splicer.edits, 1);
    splice_element(&splicer, 0, 0);
    qsort(splicer.edits.items, splicer.edits.count, sizeof(Edit), compare_edits);
    Text result = {0};
    size_t done = 0;
    for (size_t i = 0; i < splicer.edits.count; i++) {
        const Edit *next = &splicer.edits.items[i];
        text_append_bytes(&result, splicer.text + done,
                          next->span.start > done ? next->span.start - done : 0);
        text_append(&result, next->replacement);
        done = next->span.end > done ? next->span.end : done;
        free(next->replacement);
    }
    text_append(&result, splicer.text + done);
    encoding_encode(document->encoding, result.bytes, out);
    text_free(&result);
    LIST_FREE(&splicer.edits);
}
