// One layout for a stretch of a line of descent: that of a network with every node and link that
// any of its steps has. Each step takes its part of it, so nothing moves from one to the next.
#pragma once

#include "core/run/lineage/descent.h"
#include "formats/figures/layout/network_layout.h"

// Where one step's nodes and links are in the whole.
typedef struct StepPlaces {
    size_t step, node_count, link_count;
    size_t *nodes, *links;
} StepPlaces;

// All zeros is none yet.
typedef struct StillLayout {
    size_t network;
    LIST(StepPlaces) steps;
    NetworkLayout whole;
} StillLayout;

// The layout of a network that this step has. `still` is made anew if it does not reach the step:
// a stretch ends where the whole would have too many links to be routed and labelled.
NetworkLayout still_layout_at(StillLayout *still, const Descent *descent, size_t step,
                              size_t network, LayoutMetrics metrics);
void still_layout_free(StillLayout *still);
