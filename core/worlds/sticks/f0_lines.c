#include "core/worlds/sticks/f0_lines.h"

bool f0_next_line(const char *text, size_t *at, GeneSpan *line) {
    while (text[*at] != '\0') {
        const size_t end = *at + strcspn(text + *at, "\r\n");
        *line = gene_span_trimmed(text, gene_span(*at, end));
        *at = end + (text[end] != '\0');
        if (line->length > 0 && text[line->start] != '#') {
            return true;
        }
    }
    return false;
}

// The offset of the first of `marks` in the span, or its end.
static size_t find_mark(const char *text, GeneSpan span, const char *marks) {
    size_t at = span.start;
    while (at < gene_span_end(span) && strchr(marks, text[at]) == NULL) {
        at++;
    }
    return at;
}

static size_t find_closing_quote(const char *text, size_t opening, size_t end) {
    for (size_t at = opening + 1; at < end; at += text[at] == '\\' ? 2 : 1) {
        if (text[at] == '"') {
            return at;
        }
    }
    return NOT_FOUND;
}

static size_t find_name(const char *text, GeneSpan name, const char *const *names, size_t count) {
    size_t field = 0;
    while (field < count && !gene_span_is(text, name, names[field])) {
        field++;
    }
    return field;
}

bool f0_next_entry(const char *text, GeneSpan *list, F0Entry *entry) {
    const size_t end = gene_span_end(*list);
    size_t at = list->start;
    if (at >= end) {
        return false;
    }
    const size_t mark = find_mark(text, *list, "=,\"");
    entry->is_named = mark < end && text[mark] == '=';
    if (entry->is_named) {
        entry->name = gene_span_trimmed(text, gene_span(at, mark));
        at = mark + 1;
    }
    at = gene_span_trimmed(text, gene_span(at, end)).start;
    const bool quoted = at < end && text[at] == '"';
    const size_t closing = quoted ? find_closing_quote(text, at, end) : at;
    if (closing == NOT_FOUND) {
        *list = gene_span(at, end);
        return false;
    }
    const size_t comma = find_mark(text, gene_span(closing, end), ",");
    const GeneSpan value =
        quoted ? gene_span(at + 1, closing) : gene_span_trimmed(text, gene_span(at, comma));
    entry->value = (F0Value){entry->is_named || quoted || value.length > 0, quoted, value};
    *list = gene_span(comma + (comma < end), end);
    return true;
}

size_t f0_read_fields(const char *text, GeneSpan list, const char *const *names, size_t count,
                      F0Value *values) {
    memset(values, 0, count * sizeof *values);
    F0Entry entry = {0};
    // From `count` on, values belong to no field.
    for (size_t field = 0; f0_next_entry(text, &list, &entry); field++) {
        field = entry.is_named ? find_name(text, entry.name, names, count) : field;
        if (field < count && entry.value.given) {
            values[field] = entry.value;
        }
    }
    return list.length > 0 ? list.start : NOT_FOUND;
}

F0Details f0_details(const char *text, GeneSpan value) {
    const size_t end = gene_span_end(value);
    const size_t colon = find_mark(text, value, ":");
    return (F0Details){gene_span_trimmed(text, gene_span(value.start, colon)), colon < end,
                       gene_span(colon + (colon < end), end)};
}

F0Value f0_details_field(const char *text, GeneSpan line) {
    static const char *const NAMES[] = {"p", "j", "d"};
    F0Value values[COUNT_OF(NAMES)];
    f0_read_fields(text, f0_line_fields(line), NAMES, COUNT_OF(NAMES), values);
    return values[COUNT_OF(NAMES) - 1];
}

void f0_read_settings(const char *text, GeneSpan settings, NeuronClass class_id, F0Value *values) {
    const NeuronClassInfo *info = neuron_class_info(class_id);
    const char *names[MOST_NEURON_PROPERTIES] = {0};
    for (size_t i = 0; i < info->property_count; i++) {
        names[i] = info->properties[i].name;
    }
    f0_read_fields(text, settings, names, info->property_count, values);
}
