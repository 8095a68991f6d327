// The smallest change of one input, or of one weight, that overturns a decision for certain: the
// choice neither wins nor ties; a network that chose nothing chooses something; a value stops or
// changes its sign; a value of 0 starts. docs/guide/why.md describes the search.
#pragma once

#include "core/network/explain.h"

typedef struct FlipQuestion {
    const Network *network;
    const NetworkState *before;
    const Reasons *reasons;
    // Where the network rates subjects and the best is picked: the others, as `before`.
    const NetworkState *const *rivals;
    size_t rival_count;
} FlipQuestion;

typedef struct Flip {
    bool exists;
    size_t index;    // the input's node, or the link
    double from, to; // `to` is legal. Links that share the gene change with it.
    size_t choice;   // the first that then wins, or NOT_FOUND
    bool is_tie;     // among those that then win
    size_t rival;    // the index of the rival that is then picked, or NOT_FOUND
    double value;    // of the focus, then
} Flip;

// Inputs are compared by the change's share of their usual span, and weights by its size.
Flip flip_by_input(const FlipQuestion *question);
Flip flip_by_weight(const FlipQuestion *question);
