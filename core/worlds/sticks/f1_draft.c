#include "core/worlds/sticks/f1_draft.h"

#include "core/base/numbers.h"
#include "core/worlds/sticks/f1_tokens.h"

// Indices into the draft's neurons.
typedef struct Reading {
    const char *text;
    size_t first, own, end;
} Reading;

static void read_item(DraftNeuron *neuron, const F1Item *read, Reading reading) {
    DraftItem item = {.role = read->kind == F1_ITEM_PRIVATE ? DRAFT_PRIVATE : DRAFT_OTHER,
                      .spelling = reading.text + read->text.start,
                      .length = read->text.length,
                      .key_length = read->key.length,
                      .property = f1_set_property(reading.text, read, neuron->class_id)};
    if (!gene_span_number(reading.text, read->value, &item.value)) {
        item.value = 0;
    }
    if (item.property != NOT_FOUND) {
        item.role = DRAFT_SETTING;
    } else if (read->kind == F1_ITEM_LINK) {
        const double offset = f1_link_offset(reading.text, read);
        const double source = (double)reading.own + offset;
        if (source < (double)reading.first || source >= (double)reading.end) {
            return;
        }
        item.role = DRAFT_LINK;
        item.source = (size_t)source;
        item.offset = (int64_t)offset;
    }
    LIST_PUSH(&neuron->items, item);
}

static DraftNeuron read_neuron(GeneSpan token, Reading reading) {
    F1Neuron read = f1_neuron(reading.text, token);
    DraftNeuron neuron = {.class_id = CLASS_SIGMOID};
    if (read.prefix.length > 0) {
        neuron.prefix = reading.text[read.prefix.start];
    } else if (read.class_name.length > 0) {
        char *name =
            string_copy_bytes(reading.text + read.class_name.start, read.class_name.length);
        neuron.class_id = neuron_class_named(name);
        free(name);
    }
    for (size_t i = 0; i < read.items.count; i++) {
        read_item(&neuron, &read.items.items[i], reading);
    }
    LIST_FREE(&read.items);
    return neuron;
}

void draft_read(Draft *draft, const char *text) {
    F1Tokens tokens = f1_tokens(text);
    Reading reading = {.text = text, .first = draft->neurons.count, .end = draft->neurons.count};
    for (size_t i = 0; i < tokens.count; i++) {
        reading.end += tokens.items[i].symbol == F1_NEURON && !tokens.items[i].ignored ? 1 : 0;
    }
    size_t depth = 0;
    for (size_t i = 0; i < tokens.count; i++) {
        const F1Token *token = &tokens.items[i];
        if (token->ignored) {
            continue;
        }
        reading.own = draft->neurons.count;
        LIST_PUSH(&draft->genes, (DraftGene){text[token->text.start], reading.own});
        if (token->symbol == F1_NEURON) {
            LIST_PUSH(&draft->neurons, read_neuron(token->text, reading));
        }
        depth = token->depth + (token->symbol == F1_OPEN ? 1 : 0);
    }
    for (; depth > 0; depth--) {
        LIST_PUSH(&draft->genes, (DraftGene){.symbol = ')'});
    }
    LIST_FREE(&tokens);
}

size_t *draft_ranks(const Draft *draft) {
    size_t *ranks = NEW_ARRAY(size_t, draft->neurons.count);
    for (size_t i = 0; i < draft->neurons.count; i++) {
        ranks[i] = NOT_FOUND;
    }
    size_t rank = 0;
    for (size_t i = 0; i < draft->genes.count; i++) {
        if (draft->genes.items[i].symbol == NEURON_GENE) {
            ranks[draft->genes.items[i].neuron] = rank++;
        }
    }
    return ranks;
}

bool draft_is_all_read(const Draft *draft) {
    const DraftGene *genes = draft->genes.items;
    for (size_t i = 1; i < draft->genes.count; i++) {
        if (genes[i - 1].symbol == ')' && !draft_ends_branch(genes[i].symbol)) {
            return false;
        }
    }
    return true;
}

// What has not changed keeps its spelling.
static void write_item(const DraftItem *item, NeuronClass class_id, int64_t offset, Text *out) {
    const bool is_new = item->spelling == NULL;
    if (item->role == DRAFT_LINK && (is_new || offset != item->offset)) {
        text_printf(out, "%lld", (long long)offset);
    } else if (is_new) {
        text_append(out, neuron_class_info(class_id)->properties[item->property].name);
    } else {
        text_append_bytes(out, item->spelling, item->key_length);
    }
    if (is_new || item->is_revalued) {
        text_printf(out, ":%s", number_exact(item->value).text);
    } else {
        text_append_bytes(out, item->spelling + item->key_length, item->length - item->key_length);
    }
}

static void write_neuron(const Draft *draft, size_t index, const size_t *ranks, Text *out) {
    const DraftNeuron *neuron = &draft->neurons.items[index];
    text_append_char(out, '[');
    if (neuron->prefix != '\0') {
        text_append_char(out, neuron->prefix);
    }
    // With nothing after it, a prefix would be read as the class.
    if (neuron->is_new || neuron->items.count == 0) {
        text_append(out, neuron_class_info(neuron->class_id)->name);
    }
    for (size_t i = 0; i < neuron->items.count; i++) {
        const DraftItem *item = &neuron->items.items[i];
        const int64_t offset =
            item->role == DRAFT_LINK ? (int64_t)ranks[item->source] - (int64_t)ranks[index] : 0;
        text_append(out, i > 0 || neuron->is_new ? "," : "");
        write_item(item, neuron->class_id, offset, out);
    }
    text_append_char(out, ']');
}

void draft_write(const Draft *draft, Text *out) {
    size_t *ranks = draft_ranks(draft);
    for (size_t i = 0; i < draft->genes.count; i++) {
        const DraftGene gene = draft->genes.items[i];
        if (gene.symbol == NEURON_GENE) {
            write_neuron(draft, gene.neuron, ranks, out);
        } else {
            text_append_char(out, gene.symbol);
        }
    }
    free(ranks);
}

void draft_free(Draft *draft) {
    for (size_t i = 0; i < draft->neurons.count; i++) {
        LIST_FREE(&draft->neurons.items[i].items);
    }
    LIST_FREE(&draft->neurons);
    LIST_FREE(&draft->genes);
}
