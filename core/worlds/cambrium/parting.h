// Pushing apart two bodies that overlap. Both change only the pond's balls.
#pragma once

#include "core/worlds/cambrium/pond.h"

// Does nothing if they no longer overlap.
void part_pair(Pond *pond, Overlap pair, uint32_t pass);
// The same for pairs that share no body, so that their order does not matter.
void part_disjoint_pairs(Pond *pond, const Overlap *pairs, size_t count, uint32_t pass);
