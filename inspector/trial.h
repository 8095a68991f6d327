// One network being tried out: the values that it starts from, and what comes of them.
#pragma once

#include "core/network/evaluate.h"

typedef struct Trial {
    NetworkState start;  // the inputs as set, the memory and the draws
    NetworkState result; // after the steps
    // The same nodes and links in the creature as opened; NOT_FOUND for those added since.
    size_t *opened_nodes, *opened_links;
} Trial;

// Starts at rest. `opened` may be NULL.
Trial trial_new(const Network *network, const Network *opened);
void trial_free(Trial *trial);

// Takes over values and draws from a state of another network, for the nodes of the same name.
void trial_adopt(Trial *trial, const Network *network, const Network *other,
                 const NetworkState *state);
// Inputs and draws are held for all the steps.
void trial_run(Trial *trial, const Network *network, int64_t steps);

// Whether two networks have the same nodes and links, whatever their numbers.
bool wiring_is_same(const Network *a, const Network *b);
