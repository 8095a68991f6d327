#include "formats/xml/splice.h"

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

// A style as it is found in the text, which owns its strings.
typedef struct Habits {
    TagStyle style;
    char *margin, *equals, *empty_end;
} Habits;

// Takes the replacement.
static void edit(Splicer *splicer, size_t start, size_t end, Text *replacement) {
    const Edit added = {{start, end}, text_release(replacement), splicer->edits.count};
    LIST_PUSH(&splicer->edits, added);
}

static size_t skip_back(const char *text, size_t offset, const char *characters) {
    while (offset > 0 && strchr(characters, text[offset - 1]) != NULL) {
        offset--;
    }
    return offset;
}

static bool is_line_end(char character) {
    return character == '\r' || character == '\n';
}

// Where the blanks before the element begin, or NOT_FOUND if it is not the first on its line.
static size_t line_start(const Splicer *splicer, const XmlElement *element) {
    const size_t start = skip_back(splicer->text, element->span.start, " \t");
    return start == 0 || is_line_end(splicer->text[start - 1]) ? start : NOT_FOUND;
}

// The end of the line, or NOT_FOUND if more than blanks and whole comments follow on it.
static size_t line_end(const Splicer *splicer, size_t offset) {
    for (;;) {
        offset += strspn(splicer->text + offset, " \t");
        const char *at = splicer->text + offset;
        if (!string_starts_with(at, "<!--")) {
            return is_line_end(*at) ? offset : NOT_FOUND;
        }
        const size_t length = (size_t)(strstr(at + strlen("<!--"), "-->") - at) + strlen("-->");
        if (memchr(at, '\n', length) != NULL) {
            return NOT_FOUND;
        }
        offset += length;
    }
}

static bool is_empty_tag(const XmlElement *element) {
    return element->inside.end == element->span.end;
}

static char *copy_text(const Splicer *splicer, size_t start, size_t end) {
    return string_copy_bytes(splicer->text + start, end - start);
}

// The first element within this one that is written as <name/>, or else the last before it.
static const XmlElement *nearest_empty_tag(const Splicer *splicer, const XmlElement *element) {
    const XmlElement *found = NULL;
    for (size_t i = 0; i < xml_element(splicer->document, 0)->end; i++) {
        const XmlElement *other = xml_element(splicer->document, i);
        if (other->span.start >= element->span.end) {
            break;
        }
        found = is_empty_tag(other) ? other : found;
        if (found == other && other->span.start >= element->span.start) {
            break;
        }
    }
    return found;
}

static Habits habits_of(const Splicer *splicer, const XmlElement *element) {
    Habits habits = {.style = USUAL_TAG_STYLE};
    const char *first_end = splicer->text + strcspn(splicer->text, "\r\n");
    if (first_end[0] == '\r') {
        habits.style.line_end = first_end[1] == '\n' ? "\r\n" : "\r";
    }
    const size_t start = line_start(splicer, element);
    if (start == NOT_FOUND) {
        habits.style.line_end = habits.style.indent = "";
    } else {
        habits.style.margin = habits.margin = copy_text(splicer, start, element->span.start);
        habits.style.indent = habits.margin[0] == '\t' ? "\t" : habits.style.indent;
    }
    if (element->attributes.count > 0) {
        const XmlAttribute *last = &element->attributes.items[element->attributes.count - 1];
        habits.style.quote = splicer->text[last->value_span.end];
        habits.style.equals = habits.equals =
            copy_text(splicer, last->name_span.end, last->value_span.start - 1);
    }
    const XmlElement *empty = is_empty_tag(element) ? element : nearest_empty_tag(splicer, element);
    if (empty != NULL) {
        habits.style.empty_end = habits.empty_end =
            copy_text(splicer, empty->head_end, empty->span.end);
    }
    return habits;
}

static void habits_free(Habits *habits) {
    free(habits->margin);
    free(habits->equals);
    free(habits->empty_end);
}

static void add_attribute(Splicer *splicer, const XmlElement *element, const TagAttribute *added) {
    Text text = {0};
    if (element->attributes.count > 1) { // they may stand one to a line
        const size_t last =
            element->attributes.items[element->attributes.count - 1].name_span.start;
        const size_t gap = skip_back(splicer->text, last, XML_BLANKS);
        const bool has_break = strcspn(splicer->text + gap, "\r\n") < last - gap;
        text_append_bytes(&text, splicer->text + gap, has_break ? last - gap : 0);
    }
    text_append(&text, text.length == 0 ? " " : "");
    Habits habits = habits_of(splicer, element);
    tag_write_attribute(added, &habits.style, &text);
    habits_free(&habits);
    edit(splicer, element->head_end, element->head_end, &text);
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
        if (old == NULL) {
            add_attribute(splicer, element, wanted);
        } else {
            change_value(splicer, xml_attribute_value(old), wanted->value,
                         splicer->text[old->value_span.end]);
        }
    }
    for (size_t i = 0; i < before->attributes.count; i++) {
        const char *name = before->attributes.items[i].name;
        const XmlAttribute *old = xml_attribute(element, before->fields, name);
        if (old != NULL && tag_value(after, name) == NULL) {
            edit(splicer, skip_back(splicer->text, old->name_span.start, XML_BLANKS),
                 old->value_span.end + 1, &(Text){0});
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
    if (is_empty_tag(element)) {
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

static void remove_element(Splicer *splicer, const XmlElement *element) {
    size_t start = line_start(splicer, element);
    size_t end = line_end(splicer, element->span.end);
    if (start != NOT_FOUND && end != NOT_FOUND) {
        start -= start >= 2 && string_starts_with(splicer->text + start - 2, "\r\n") ? 2 : 1;
    } else {
        start = element->span.start;
        end = element->span.end;
    }
    edit(splicer, start, end, &(Text){0});
}

// Writes one of the `after` tags behind the element `previous`, or first in `parent`.
static void insert_element(Splicer *splicer, size_t parent, size_t previous, size_t tag) {
    const XmlDocument *document = splicer->document;
    Habits habits =
        habits_of(splicer, xml_element(document, previous != NOT_FOUND ? previous : parent + 1));
    Text text = {0};
    text_printf(&text, "%s%s", habits.style.line_end, habits.style.margin);
    tags_write(splicer->after, tag, &habits.style, &text);
    size_t place = previous != NOT_FOUND ? xml_element(document, previous)->span.end
                                         : xml_element(document, parent)->inside.start;
    if (habits.style.line_end[0] != '\0' && line_end(splicer, place) != NOT_FOUND) {
        place = line_end(splicer, place);
    }
    habits_free(&habits);
    edit(splicer, place, place, &text);
}

// Writes the children of one of the `after` tags into an element that has none.
static void fill_element(Splicer *splicer, const XmlElement *element, size_t tag) {
    Habits habits = habits_of(splicer, element);
    TagStyle style = habits.style;
    char *margin = string_printf("%s%s", style.margin, style.indent);
    style.margin = margin;
    Text text = {0};
    const size_t end = tags_end(splicer->after, tag);
    for (size_t child = tag + 1; child < end; child = tags_end(splicer->after, child)) {
        text_printf(&text, "%s%s", style.line_end, margin);
        tags_write(splicer->after, child, &style, &text);
    }
    const size_t place = skip_back(splicer->text, element->inside.end, XML_BLANKS);
    if (strcspn(splicer->text + place, "\r\n") >= element->inside.end - place) {
        text_printf(&text, "%s%s", style.line_end, habits.style.margin);
    }
    if (is_empty_tag(element)) {
        open_up(splicer, element, &text);
    } else {
        edit(splicer, place, place, &text);
    }
    free(margin);
    habits_free(&habits);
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

static void remove_tags(Splicer *splicer, size_t first, size_t end) {
    for (size_t i = first; i < end; i = tags_end(splicer->before, i)) {
        remove_element(splicer, xml_element(splicer->document, splicer->before->items[i].source));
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
        splice_content(splicer, element, after->content != NULL ? after->content : "");
    }
    if (element->end == before->source + 1 && new_end > new + 1) {
        fill_element(splicer, element, new);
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
        text_append_bytes(&result, splicer.text + done, next->span.start - done);
        text_append(&result, next->replacement);
        done = next->span.end;
        free(next->replacement);
    }
    text_append(&result, splicer.text + done);
    encoding_encode(document->encoding, result.bytes, out);
    text_free(&result);
    LIST_FREE(&splicer.edits);
}
