// Parting the bodies that overlap.
#pragma once

#include "core/worlds/cambrium/pond.h"

// Returns the work done, in rough nanoseconds.
int64_t collide(Pond *pond);
