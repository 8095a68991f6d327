// What a network can ever do, whatever its inputs.
#pragma once

#include "core/network/network.h"

typedef struct Bounds {
    double low, high;
} Bounds;

// Each returns an array by node, which the caller frees.

// No node leaves its bounds, but it need not reach them.
Bounds *network_bounds(const Network *network);
// False for the choices that certainly never win or tie.
bool *network_possible_winners(const Network *network);
// Whether a link leads from the node to another one.
bool *network_read_nodes(const Network *network);
// Marks the nodes from which links lead to a marked one.
void network_mark_sources(const Network *network, bool *is_marked);
