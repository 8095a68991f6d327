// Pairing the items of two lists in order, so that an insertion does not shift all that follows.
#pragma once

#include "core/base/memory.h"

#include <stdint.h>

// Each item's partner in the other list, or NOT_FOUND.
typedef struct Pairing {
    size_t *to_after, *to_before;
} Pairing;

// With no pairs.
Pairing pairing_new(size_t before_count, size_t after_count);
void pairing_join(Pairing pairing, size_t before, size_t after);
void pairing_free(Pairing *pairing);

// The pairs that keep the order and have the most likeness in sum; of equals, the earliest.
// `likeness[before * after_count + after]` is 0 for two that cannot be a pair.
Pairing pairing_align(const uint8_t *likeness, size_t before_count, size_t after_count);
