// Files to start from, commented from the field tables.
#pragma once

#include "core/worlds/world.h"

// `file` is the name that the comments' commands should use. The creature is the world's sample.
void starter_creature(const WorldType *world, const char *file, Text *out);
// It runs as the world does by default, and lists all that could be set and done.
void starter_experiment(const WorldType *world, const char *file, Text *out);
