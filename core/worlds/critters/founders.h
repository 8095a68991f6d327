// Critters without a parent: founders, and those that are spawned or added.
#pragma once

#include "core/worlds/critters/meadow.h"

// Food everywhere, the clock at its start, and the founders. Any critters alive are removed.
void meadow_start_over(Meadow *meadow);
bool meadow_spawn(Meadow *meadow, Placement placement, Diagnostics *diagnostics);
void critters_admit(const Value *parameters, const Genome *genome, Diagnostics *diagnostics);
bool critters_add(World *world, Genotype *genotype, Placement placement, Diagnostics *diagnostics);
