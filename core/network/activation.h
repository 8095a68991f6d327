// What one node makes of its links. The plain evaluation and compiled networks share this.
#pragma once

#include "core/network/network.h"

// The numbers of a node that a step reads.
typedef struct Activator {
    Activation activation;
    uint32_t option_count;
    double low, high, bias, noise;
    double settings[NODE_MOST_SETTINGS];
} Activator;

Activator activator_of(const Node *node);
// How many reals the node keeps from step to step, beside its value.
size_t node_memory_size(const Node *node);

// Sets the memory to rest, with the state moved by `offset`. Returns the value.
double activator_start(const Activator *activator, double offset, double *memory);
// Returns the new value. For a node with a finite range, it and the memory stay finite whatever
// the input, and from any finite memory.
double activator_step(const Activator *activator, double input, double draw, double *memory);

static inline bool activator_has_options(const Activator *activator) {
    return activator->activation == ACTIVATION_PICK || activator->activation == ACTIVATION_BLEND;
}

// The input of a node with options. `carried` has its first NODE_MOST_OPTIONS + 1 links, then 0s.
double activator_choose(const Activator *activator, const double *carried);
