// The steps of network_layout_new(), in order.
#pragma once

#include "formats/figures/layout/network_layout.h"

// A node's place in its column, or a lane that lets one link cross the column.
typedef struct Slot {
    size_t node; // NOT_FOUND for a lane
    size_t column;
    double y, height;
} Slot;

// The first slots are the nodes', by node. A link's lanes follow each other, from its source on.
typedef struct Slots {
    LIST(Slot) all;
    size_t *first_lane; // by link, and one more for the end
} Slots;

// Sets each node's column, and returns how many there are.
size_t layout_assign_columns(const Network *network, PlacedNode *nodes);
// Stacks nodes and lanes within their columns, and sets each node's y.
Slots layout_stack_columns(const Network *network, NetworkLayout *layout, size_t column_count);
void layout_route_links(const Network *network, const Slots *slots, NetworkLayout *layout,
                        size_t column_count);
void layout_place_labels(NetworkLayout *layout);

// In place of all those steps, for the networks that it suits.
bool layout_suits_fans(const Network *network);
void layout_in_fans(const Network *network, NetworkLayout *layout);

// Adds a curve that is level at both ends. Each reach is how far its control point lies to the
// right.
void layout_curve_to(NetworkLayout *layout, Vector end, double start_reach, double end_reach);

// Sorts nodes as the network has them, but with each twin just after its switch.
static inline double layout_given_order(const Network *network, size_t index) {
    const Node *node = &network->nodes.items[index];
    return node->role == NODE_TWIN && node->twin != NOT_FOUND ? (double)node->twin + 0.5
                                                              : (double)index;
}

// Changes the values as little as will do, by pooling those that are out of order.
void layout_make_ascending(double *values, size_t count);

// For sorting things from top to bottom within groups; `index` settles ties.
typedef struct Ranked {
    size_t group;
    double y;
    size_t index;
} Ranked;

void ranked_sort(Ranked *items, size_t count);
// The index after the last item of the group that begins at `first`.
size_t ranked_group_end(const Ranked *items, size_t count, size_t first);

static inline bool link_runs_forward(const NetworkLayout *layout, const Link *link) {
    return layout->nodes[link->from].column < layout->nodes[link->to].column;
}
