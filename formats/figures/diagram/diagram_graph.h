// A diagram as a Graphviz graph in which every position is given. Graphviz's own layouts reorder
// inputs, put labels away from their links, and take minutes on recurrent networks.
#pragma once

#include "formats/figures/diagram/diagram.h"

#include <cgraph.h>

#define DIAGRAM_ENGINE "nop2" // keeps the positions of nodes and edges

typedef enum DiagramUse {
    DIAGRAM_AS_SOURCE, // weights are edge labels, where other tools look for them
    // Weights are small nodes on their edges, as Graphviz lets later edges cross an edge's label.
    DIAGRAM_AS_DRAWING,
    DIAGRAM_AS_PIXELS, // the same, with a resolution
} DiagramUse;

// The caller frees the graph with agclose().
Agraph_t *diagram_graph(const Diagram *diagram, DiagramUse use);
