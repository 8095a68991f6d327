// Splits the text of an f1 genotype into tokens, and a neuron into its items. Any text will do.
#pragma once

#include "core/worlds/sticks/gene_span.h"

#define F1_MODIFIERS "RrLlCcQqWwFfMmAaSsIiEeDdGgBbHh"

typedef enum F1Symbol {
    F1_STICK,
    F1_MODIFIER,
    F1_OPEN,
    F1_COMMA,
    F1_CLOSE,
    F1_NEURON,   // with its brackets
    F1_UNCLOSED, // a "[" and what follows, up to the next "[" or the end
    F1_STRAY,    // a character that means nothing
} F1Symbol;

typedef struct F1Token {
    F1Symbol symbol;
    GeneSpan text;
    size_t depth;    // the groups around it; a parenthesis lies outside its own
    size_t branches; // of an F1_OPEN
    bool ignored;    // it builds nothing, as it follows a ")" or a "," outside all groups
} F1Token;

typedef LIST(F1Token) F1Tokens;

// Blanks make no tokens. The caller frees the list.
F1Tokens f1_tokens(const char *text);

typedef enum F1ItemKind {
    F1_ITEM_CLASS,   // Sin
    F1_ITEM_LINK,    // -2:0.5
    F1_ITEM_PRIVATE, // G:1.5
    F1_ITEM_SETTING, // fo:0.1 and !:0.1
    F1_ITEM_OTHER,   // means nothing
} F1ItemKind;

// The spans are trimmed.
typedef struct F1Item {
    F1ItemKind kind;
    GeneSpan text, key, value;
} F1Item;

typedef struct F1Neuron {
    GeneSpan prefix;     // the "|" or "@" that adds a muscle, or empty
    GeneSpan class_name; // of the main neuron, or empty for N
    LIST(F1Item) items;  // without the empty ones; the caller frees the list
} F1Neuron;

// `token` is the text of an F1_NEURON.
F1Neuron f1_neuron(const char *text, GeneSpan token);
// How many main neurons ahead the source of a link stands.
double f1_link_offset(const char *text, const F1Item *link);
// The property of this class that an item sets, or NOT_FOUND.
size_t f1_set_property(const char *text, const F1Item *item, NeuronClass class_id);
