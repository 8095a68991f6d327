#include "core/worlds/cambrium/formula.h"

#include "core/base/numbers.h"

#include <assert.h>

typedef struct Edit {
    Value *gene;
    Text text;
    Terms terms;
} Edit;

static Edit edit_begin(Genome *genome, size_t record) {
    Edit edit = {.gene = &genome->records.items[record].genes[GENE_FORMULA]};
    text_append(&edit.text, value_text(edit.gene));
    formula_parse(genome, record, &edit.terms, NULL);
    return edit;
}

static void edit_end(Edit *edit) {
    value_set_text(edit->gene, text_string(&edit->text));
    text_free(&edit->text);
    LIST_FREE(&edit->terms);
}

static const Term *edit_term(const Edit *edit, size_t term) {
    assert(term < edit->terms.count);
    return &edit->terms.items[term];
}

static void edit_replace(Edit *edit, TextSpan span, const char *replacement) {
    text_splice(&edit->text, span.offset, span.length, replacement);
}

static size_t span_end(TextSpan span) {
    return span.offset + span.length;
}

static void append_source(const Genome *genome, size_t source, size_t channel, Text *out) {
    const char *name = part_channel_name(genome->records.items[source].kind, channel);
    text_printf(out, "%s%s%s", part_id(genome, source), name != NULL ? "." : "",
                name != NULL ? name : "");
}

void formula_set_factor(Genome *genome, size_t record, size_t term, double factor) {
    Edit edit = edit_begin(genome, record);
    const Term *edited = edit_term(&edit, term);
    const bool stays_subtracted = edited->is_subtracted && factor < 0;
    const NumberText number = number_exact(stays_subtracted ? -factor : factor);
    if (edited->number.length > 0) {
        edit_replace(&edit, edited->number, number.text);
    } else {
        char *product = string_printf("*%s", number.text);
        edit_replace(&edit, (TextSpan){span_end(edited->whole), 0}, product);
        free(product);
    }
    if (edited->is_subtracted && !stays_subtracted) {
        edit_replace(&edit, edited->sign, term > 0 ? "+" : "");
    }
    edit_end(&edit);
}

void formula_set_source(Genome *genome, size_t record, size_t term, size_t source, size_t channel) {
    Edit edit = edit_begin(genome, record);
    Text name = {0};
    append_source(genome, source, channel, &name);
    edit_replace(&edit, edit_term(&edit, term)->name, text_string(&name));
    text_free(&name);
    edit_end(&edit);
}

void formula_add_term(Genome *genome, size_t record, size_t source, size_t channel, double factor) {
    Edit edit = edit_begin(genome, record);
    const size_t count = edit.terms.count;
    const Term *last = count > 0 ? edit_term(&edit, count - 1) : NULL;
    Text term = {0};
    if (last != NULL) {
        const bool is_tight = count > 1 && span_end(last->sign) == last->whole.offset;
        text_append(&term, is_tight ? "+" : " + ");
    }
    if (source != NOT_FOUND) {
        append_source(genome, source, channel, &term);
        text_append_char(&term, '*');
    }
    text_append(&term, number_exact(factor).text);
    edit_replace(&edit, (TextSpan){last != NULL ? span_end(last->whole) : 0, 0},
                 text_string(&term));
    text_free(&term);
    edit_end(&edit);
}

void formula_remove_term(Genome *genome, size_t record, size_t term) {
    Edit edit = edit_begin(genome, record);
    const Term *removed = edit_term(&edit, term);
    const size_t start = term > 0 ? span_end(removed[-1].whole) : removed->sign.offset;
    size_t end = span_end(removed->whole);
    if (term == 0 && edit.terms.count > 1) {
        end = removed[1].is_subtracted ? removed[1].sign.offset : removed[1].whole.offset;
    }
    edit_replace(&edit, (TextSpan){start, end - start}, "");
    edit_end(&edit);
}
