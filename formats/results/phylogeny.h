// A family tree in the forms that other programs read; docs/guide/lineage.md describes them.
#pragma once

#include "core/run/lineage/lineage.h"

// The phylogeny table of the ALife Data Standards.
void phylogeny_to_csv(const Lineage *lineage, Text *out);
// Through first parents, with lengths in ticks. One unnamed root at tick 0 holds the founders.
void phylogeny_to_newick(const Lineage *lineage, Text *out);
