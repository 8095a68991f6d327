// Cutting the field into strips for one tick.
#pragma once

#include "core/worlds/blocks/arena.h"

// Lists each strip's turns, and makes room so that nothing shared moves in memory. Returns the
// number of strips: 1, with nothing listed, where threads would not pay or the order must be whole.
size_t strips_plan(Arena *arena);
