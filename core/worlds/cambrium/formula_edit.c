#include "core/worlds/cambrium/formula.h"

#include "core/base/decimal_mark.h"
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

// With the decimal mark of the number that it replaces, or else of the formula. The caller frees.
static char *spelt_factor(const Edit *edit, TextSpan old, double factor) {
    const char *text = text_string(&edit->text);
    Text number = {0};
    decimal_append(&number, number_exact(factor).text,
                   strchr(text, ',') != NULL && memchr(text + old.offset, '.', old.length) == NULL);
    return text_release(&number);
}

void formula_set_factor(Genome *genome, size_t record, size_t term, double factor) {
    Edit edit = edit_begin(genome, record);
    const Term *edited = edit_term(&edit, term);
    const bool stays_subtracted = edited->is_subtracted && factor < 0;
    char *number = spelt_factor(&edit, edited->number, stays_subtracted ? -factor : factor);
    if (edited->number.length > 0) {
        edit_replace(&edit, edited->number, number);
    } else {
        char *product = string_printf("*%s", number);
        edit_replace(&edit, (TextSpan){span_end(edited->whole), 0}, product);
        free(product);
    }
    free(number);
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

// How terms are written, as the last that shows each habit does it.
typedef struct TermStyle {
    Text before_sign, after_sign, times;
    bool has_number_first, has_channel_numbers, subtracts;
} TermStyle;

static void copy_between(const char *text, size_t start, size_t end, Text *out) {
    text_clear(out);
    text_append_bytes(out, text + start, end - start);
}

static void learn_style(const Genome *genome, size_t record, TermStyle *style) {
    const char *text = value_text(&genome->records.items[record].genes[GENE_FORMULA]);
    Terms terms = {0};
    formula_parse(genome, record, &terms, NULL);
    for (size_t i = 0; i < terms.count; i++) {
        const Term *term = &terms.items[i];
        if (i > 0 && term->sign.length > 0) {
            copy_between(text, span_end(term[-1].whole), term->sign.offset, &style->before_sign);
            copy_between(text, span_end(term->sign), term->whole.offset, &style->after_sign);
            style->subtracts = term->factor < 0 ? term->is_subtracted : style->subtracts;
        }
        if (term->name.length > 0 && term->number.length > 0) {
            style->has_number_first = term->number.offset < term->name.offset;
            const TextSpan first = style->has_number_first ? term->number : term->name;
            const TextSpan second = style->has_number_first ? term->name : term->number;
            copy_between(text, span_end(first), second.offset, &style->times);
        }
        const char *dot = memchr(text + term->name.offset, '.', term->name.length);
        if (dot != NULL) {
            style->has_channel_numbers = dot[1] >= '0' && dot[1] <= '9';
        }
    }
    LIST_FREE(&terms);
}

// What the part's own formula does not show, the others may.
static TermStyle style_for(const Genome *genome, size_t record) {
    TermStyle style = {0};
    text_append(&style.before_sign, " ");
    text_append(&style.after_sign, " ");
    text_append(&style.times, "*");
    for (size_t other = 1; other < genome->records.count; other++) {
        if (other != record && part_has_formula(genome->records.items[other].kind)) {
            learn_style(genome, other, &style);
        }
    }
    learn_style(genome, record, &style);
    return style;
}

void formula_add_term(Genome *genome, size_t record, size_t source, size_t channel, double factor) {
    Edit edit = edit_begin(genome, record);
    TermStyle style = style_for(genome, record);
    const Term *last = edit.terms.count > 0 ? edit_term(&edit, edit.terms.count - 1) : NULL;
    const bool subtracts = last != NULL && style.subtracts && factor < 0;
    Text term = {0};
    if (last != NULL) {
        text_printf(&term, "%s%c%s", text_string(&style.before_sign), subtracts ? '-' : '+',
                    text_string(&style.after_sign));
    }
    Text name = {0};
    if (source != NOT_FOUND && style.has_channel_numbers) {
        text_printf(&name, "%s.%zu", part_id(genome, source), channel);
    } else if (source != NOT_FOUND) {
        append_source(genome, source, channel, &name);
    }
    char *number = spelt_factor(&edit, (TextSpan){0}, subtracts ? -factor : factor);
    text_printf(&term, "%s%s%s", style.has_number_first ? number : text_string(&name),
                source != NOT_FOUND ? text_string(&style.times) : "",
                style.has_number_first ? text_string(&name) : number);
    edit_replace(&edit, (TextSpan){last != NULL ? span_end(last->whole) : 0, 0},
                 text_string(&term));
    free(number);
    text_free(&name);
    text_free(&term);
    text_free(&style.before_sign);
    text_free(&style.after_sign);
    text_free(&style.times);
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
