// Parting the bodies that overlap.
#pragma once

#include "core/worlds/cambrium/pond.h"

// Fills pond->overlaps with the pairs that overlap now, in the order in which they are parted.
void collide_list_overlaps(Pond *pond);
// Returns the work done, in rough nanoseconds.
int64_t collide(Pond *pond);
