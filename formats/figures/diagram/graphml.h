// What a diagram shows, as GraphML for NetworkX, igraph and Gephi.
#pragma once

#include "formats/figures/diagram/model.h"

// All panels go into one graph, since those programs read only a file's first. Each node and link
// then names its network.
void graphml_append(const Diagram *diagram, Text *out);
