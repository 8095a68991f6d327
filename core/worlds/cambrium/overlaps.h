// Listing the bodies that overlap.
#pragma once

#include "core/worlds/cambrium/pond.h"

// Fills pond->overlaps with the pairs that overlap now, in the order in which they are parted: by
// group of tiles, then newest first, then oldest first. Needs pond_measure() first.
void overlaps_list(Pond *pond);
