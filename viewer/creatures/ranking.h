// Sorting creatures by a facet, quickly enough to do it in every frame.
#pragma once

#include "core/run/watching/facets.h"

// Fills `order` with places in `bodies`, which are indices in the world. Those without a value go
// last, and equals stay as they were.
void ranking_sort(const World *world, const size_t *bodies, size_t count, const Facet *facet,
                  bool descending, size_t *order);
