// What to say of a file that a later Biotope wrote.
#pragma once

#include "core/worlds/world.h"

#define LATER_VERSION_HINT "a later Biotope wrote it: update yours"

// Orders two versions such as "1.10.2" by their first two numbers, as the third changes no format.
int version_compare(const char *a, const char *b);
// An error, without a place, about rules that this program does not have yet.
Diagnostic *diagnose_later_rules(Diagnostics *diagnostics, const WorldType *world, int64_t rules);
