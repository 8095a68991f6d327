// Colouring creatures by a facet, in colours that colour-blind people can tell apart.
#pragma once

#include "core/run/facets.h"

// Recolours the living in a scene that the world has drawn, and replaces its key.
void coloring_apply(const Facet *facet, const World *world, bool dark, Scene *scene);
// Appends a short form for people; a dash for no value.
void facet_display(const Facet *facet, FacetValue value, Text *out);
