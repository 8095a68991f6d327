// The list of worlds.
#pragma once

#include "core/worlds/world.h"

size_t world_type_count(void);
const WorldType *world_type_at(size_t index);
const WorldType *world_type_find(const char *name); // or NULL
// The same, with an error that suggests the nearest name.
const WorldType *world_type_require(const char *name, Diagnostics *diagnostics);
