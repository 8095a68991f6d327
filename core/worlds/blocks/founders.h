// Blocks without parents: those at the start, those that people add, and newcomers.
#pragma once

#include "core/worlds/blocks/arena.h"

bool founders_start(World *world, Diagnostics *diagnostics);
bool founders_add(World *world, Genotype *genotype, Placement placement, Diagnostics *diagnostics);
// Now and then, while few are alive, a corpse rises as a founder with random genes.
void founders_welcome_newcomer(Arena *arena, size_t alive);
