#include "core/worlds/sticks/f1_variation.h"

static void insert(DraftGenes *genes, size_t place, char symbol) {
    LIST_INSERT(genes, place, (DraftGene){.symbol = symbol});
}

static size_t draw_gene(const DraftGenes *genes, const char *symbols, Random *random) {
    Lottery lottery = {.random = random};
    size_t drawn = NOT_FOUND;
    for (size_t i = 0; i < genes->count; i++) {
        if (strchr(symbols, genes->items[i].symbol) != NULL && lottery_offer(&lottery)) {
            drawn = i;
        }
    }
    return drawn;
}

static bool remove_one(DraftGenes *genes, const char *symbols, Random *random) {
    const size_t drawn = draw_gene(genes, symbols, random);
    if (drawn != NOT_FOUND) {
        LIST_REMOVE(genes, drawn);
    }
    return drawn != NOT_FOUND;
}

// Never between a stick and its neurons, which would move them to another host.
static bool is_opening(const DraftGenes *genes, size_t place) {
    return (place == 0 || genes->items[place - 1].symbol != ')') &&
           (place == genes->count || genes->items[place].symbol != NEURON_GENE);
}

static size_t draw_opening(const DraftGenes *genes, size_t first, size_t last, Random *random) {
    Lottery lottery = {.random = random};
    size_t drawn = first;
    for (size_t place = first; place <= last; place++) {
        drawn = is_opening(genes, place) && lottery_offer(&lottery) ? place : drawn;
    }
    return drawn;
}

// The comma or parenthesis that ends the branch, or the end of all genes.
static size_t branch_end(const DraftGenes *genes, size_t place) {
    for (size_t depth = 0; place < genes->count; place++) {
        const char symbol = genes->items[place].symbol;
        if (depth == 0 && draft_ends_branch(symbol)) {
            break;
        }
        depth += symbol == '(' ? 1 : 0;
        depth -= symbol == ')' ? 1 : 0;
    }
    return place;
}

// A pair alone would change nothing, so it comes with a comma: XXX becomes X(X,X).
static bool add_branching(DraftGenes *genes, Random *random) {
    const size_t start = draw_opening(genes, 0, genes->count, random);
    const size_t end = branch_end(genes, start);
    size_t fork = start;
    bool has_stick = false;
    for (; fork < end && genes->items[fork].symbol != '('; fork++) {
        has_stick = has_stick || genes->items[fork].symbol == 'X';
    }
    if (!has_stick && fork == end) {
        return false;
    }
    const size_t comma = draw_opening(genes, start, fork, random);
    insert(genes, end, ')');
    insert(genes, comma, ',');
    insert(genes, start, '(');
    return true;
}

static bool remove_branching(DraftGenes *genes, Random *random) {
    size_t place = draw_gene(genes, "(", random);
    if (place == NOT_FOUND) {
        return false;
    }
    while (genes->items[place].symbol != ')') {
        LIST_REMOVE(genes, place);
        place = branch_end(genes, place);
    }
    LIST_REMOVE(genes, place);
    return true;
}

static bool add_comma(DraftGenes *genes, Random *random) {
    Lottery lottery = {.random = random};
    size_t drawn = NOT_FOUND;
    size_t depth = 0;
    for (size_t i = 0; i < genes->count; i++) {
        const char symbol = genes->items[i].symbol;
        drawn = depth > 0 && symbol != NEURON_GENE && lottery_offer(&lottery) ? i : drawn;
        depth += symbol == '(' ? 1 : 0;
        depth -= symbol == ')' ? 1 : 0;
    }
    if (drawn != NOT_FOUND) {
        insert(genes, drawn, ',');
    }
    return drawn != NOT_FOUND;
}

// Before a stick or a group, since at the end of a branch it would act on nothing.
static bool add_modifier(DraftGenes *genes, const char *letters, Random *random) {
    const size_t count = strlen(letters);
    if (count == 0) {
        return false;
    }
    const size_t place = draw_gene(genes, "X(", random);
    insert(genes, place, letters[random_below(random, (uint32_t)count)]);
    return true;
}

bool f1_mutate_body(Draft *draft, F1Mutation mutation, const Variation *variation, Random *random) {
    DraftGenes *genes = &draft->genes;
    const bool adds = random_chance(random, 0.5);
    if (mutation == MUTATE_BRANCHING) {
        return adds ? add_branching(genes, random) : remove_branching(genes, random);
    }
    if (mutation == MUTATE_COMMA) {
        return adds ? add_comma(genes, random) : remove_one(genes, ",", random);
    }
    if (mutation == MUTATE_MODIFIER) {
        const char *letters = variation->modifiers != NULL ? variation->modifiers : "";
        return adds ? add_modifier(genes, letters, random) : remove_one(genes, letters, random);
    }
    if (!adds) {
        return remove_one(genes, "X", random);
    }
    insert(genes, draw_opening(genes, 0, genes->count, random), 'X');
    return true;
}
