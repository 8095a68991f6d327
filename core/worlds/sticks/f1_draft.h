// An f1 genotype taken apart for mutation and crossover. Links name their sources and not their
// distance from them, so genes may come, go and move, and the links still hold.
#pragma once

#include "core/worlds/sticks/model.h"

enum { NEURON_GENE = '[' };

typedef enum DraftRole {
    DRAFT_LINK,    // -1:0.5
    DRAFT_PRIVATE, // G:0.5
    DRAFT_SETTING, // fo:0.1
    DRAFT_OTHER,   // the class, or something that has no effect
} DraftRole;

typedef struct DraftItem {
    DraftRole role;
    const char *spelling; // in the parent's text; NULL for a new item
    size_t length, key_length;
    size_t source;   // of a link: an index into the draft's neurons
    int64_t offset;  // of a link, as spelt
    size_t property; // of a setting
    double value;
    bool is_revalued;
} DraftItem;

typedef struct DraftNeuron {
    NeuronClass class_id;
    bool is_new;
    char prefix; // '|', '@' or 0
    LIST(DraftItem) items;
} DraftNeuron;

typedef struct DraftGene {
    char symbol;   // a character of the body, or NEURON_GENE
    size_t neuron; // an index into the draft's neurons
} DraftGene;

typedef LIST(DraftGene) DraftGenes;

// All zeros is an empty draft.
typedef struct Draft {
    DraftGenes genes;
    LIST(DraftNeuron) neurons; // these stay when their genes go
} Draft;

// Appends the genes of a valid genotype, whose text must outlive the draft. It leaves out text that
// is never read and links to nowhere, which a change could wake, and closes open parentheses.
void draft_read(Draft *draft, const char *text);
// The source of each link must have a gene.
void draft_write(const Draft *draft, Text *out);
void draft_free(Draft *draft);

// For each of the draft's neurons its place among the neuron genes, or NOT_FOUND. The caller frees.
size_t *draft_ranks(const Draft *draft);
// Whether no gene follows a ")" without a comma between, where it would never be read.
bool draft_is_all_read(const Draft *draft);

static inline bool draft_item_is_input(const DraftItem *item) {
    return item->role == DRAFT_LINK || item->role == DRAFT_PRIVATE;
}

static inline bool draft_ends_branch(char symbol) {
    return symbol == ',' || symbol == ')';
}
