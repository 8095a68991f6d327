// The middle step of a counting sort.
#pragma once

#include "core/base/tuning.h"

#include <stddef.h>
#include <stdint.h>

// Replaces each tally with the sum of it and all before it.
void tallies_accumulate(uint32_t *tallies, size_t count, Tuning tuning);
