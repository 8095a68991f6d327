#include "core/worlds/sticks/f1_tokens.h"

#include "core/base/numbers.h"

static F1Token token_at(const char *text, size_t at) {
    const GeneSpan one = {at, 1};
    switch (text[at]) {
    case 'X':
        return (F1Token){.symbol = F1_STICK, .text = one};
    case '(':
        return (F1Token){.symbol = F1_OPEN, .text = one, .branches = 1};
    case ',':
        return (F1Token){.symbol = F1_COMMA, .text = one};
    case ')':
        return (F1Token){.symbol = F1_CLOSE, .text = one};
    case '[': {
        const size_t end = at + 1 + strcspn(text + at + 1, "[]");
        return text[end] == ']' ? (F1Token){.symbol = F1_NEURON, .text = gene_span(at, end + 1)}
                                : (F1Token){.symbol = F1_UNCLOSED, .text = gene_span(at, end)};
    }
    default:
        return strchr(F1_MODIFIERS, text[at]) != NULL
                   ? (F1Token){.symbol = F1_MODIFIER, .text = one}
                   : (F1Token){.symbol = F1_STRAY, .text = gene_span_character(text, at)};
    }
}

F1Tokens f1_tokens(const char *text) {
    F1Tokens tokens = {0};
    LIST(size_t) groups = {0}; // the tokens that opened them
    bool ignoring = false;
    for (size_t at = strspn(text, GENE_BLANKS); text[at] != '\0';
         at += strspn(text + at, GENE_BLANKS)) {
        F1Token token = token_at(text, at);
        at = gene_span_end(token.text);
        token.depth = groups.count;
        token.ignored = ignoring;
        const bool ends_chain = token.symbol == F1_COMMA || token.symbol == F1_CLOSE;
        if (token.symbol == F1_OPEN) {
            LIST_PUSH(&groups, tokens.count);
        } else if (ends_chain && groups.count == 0) {
            token.ignored = ignoring = true;
        } else if (ends_chain) {
            F1Token *group = &tokens.items[groups.items[groups.count - 1]];
            token.ignored = group->ignored;
            ignoring = group->ignored || token.symbol == F1_CLOSE;
            if (token.symbol == F1_COMMA) {
                group->branches++;
            } else {
                token.depth = --groups.count;
            }
        }
        LIST_PUSH(&tokens, token);
    }
    LIST_FREE(&groups);
    return tokens;
}

static F1ItemKind kind_of_pair(char first) {
    if ((first >= '0' && first <= '9') || first == '-') {
        return F1_ITEM_LINK;
    }
    if ((first >= 'A' && first <= 'Z') || strchr("*|@", first) != NULL) {
        return F1_ITEM_PRIVATE;
    }
    if ((first >= 'a' && first <= 'z') || strchr("!=/", first) != NULL) {
        return F1_ITEM_SETTING;
    }
    return F1_ITEM_OTHER;
}

static F1Item item_in(const char *text, GeneSpan span) {
    const size_t end = gene_span_end(span);
    for (size_t colon = end; colon-- > span.start;) {
        if (text[colon] == ':') {
            return (F1Item){kind_of_pair(text[span.start]), span,
                            gene_span_trimmed(text, gene_span(span.start, colon)),
                            gene_span_trimmed(text, gene_span(colon + 1, end))};
        }
    }
    return (F1Item){F1_ITEM_CLASS, span, span, {end, 0}};
}

static bool is_muscle_prefix(const char *at) {
    return (at[0] == '|' || at[0] == '@') && at[1] != ':' &&
           strchr(",]", at[1 + strspn(at + 1, GENE_BLANKS)]) == NULL;
}

F1Neuron f1_neuron(const char *text, GeneSpan token) {
    F1Neuron neuron = {0};
    size_t at = token.start + 1 + strspn(text + token.start + 1, GENE_BLANKS);
    if (is_muscle_prefix(text + at)) {
        neuron.prefix = (GeneSpan){at++, 1};
    }
    while (at < gene_span_end(token)) {
        const size_t end = at + strcspn(text + at, ",]");
        F1Item item = item_in(text, gene_span_trimmed(text, gene_span(at, end)));
        at = end + 1;
        if (item.text.length == 0) {
            continue;
        }
        // After a prefix the class is N, whatever is written.
        const bool may_name = neuron.class_name.length == 0 &&
                              (neuron.prefix.length == 0 || gene_span_is(text, item.text, "N"));
        if (item.kind == F1_ITEM_CLASS && !may_name) {
            item.kind = F1_ITEM_OTHER;
        } else if (item.kind == F1_ITEM_CLASS) {
            neuron.class_name = item.text;
        }
        LIST_PUSH(&neuron.items, item);
    }
    return neuron;
}

double f1_link_offset(const char *text, const F1Item *link) {
    double offset = 0;
    number_scan(text + link->key.start, &offset);
    return trunc(offset);
}

size_t f1_set_property(const char *text, const F1Item *item, NeuronClass class_id) {
    const char first = text[item->key.start];
    const char *old_name = first == '!' ? "fo" : first == '=' ? "in" : first == '/' ? "si" : NULL;
    const NeuronClassInfo *info = neuron_class_info(class_id);
    for (size_t i = 0; item->kind == F1_ITEM_SETTING && i < info->property_count; i++) {
        const char *name = info->properties[i].name;
        if (string_equal(old_name, name) || gene_span_is(text, item->key, name)) {
            return i;
        }
    }
    return NOT_FOUND;
}
