// Colouring creatures by a facet, in colours that colour-blind people can tell apart.
#pragma once

#include "core/run/watching/facets.h"
#include "formats/figures/chart/chart_axis.h"

// Widens `range` to the amounts of the living. One that takes in nothing runs from infinity down.
void coloring_take_in(const Facet *facet, const World *world, ChartAxis *range);
// Recolours the living in a scene that the world has drawn, and replaces its key. Amounts are put
// on a scale around `range`, or if that has no width, around those of this tick.
void coloring_apply(const Facet *facet, const World *world, ChartAxis range, bool dark,
                    Scene *scene);
// Appends a short form for people; a dash for no value.
void facet_display(const Facet *facet, FacetValue value, Text *out);
