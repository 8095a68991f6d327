// Writing a set of a truth table's rows as a short "or" of "and"s.
#pragma once

#include "core/base/memory.h"

#include <stdbool.h>
#include <stdint.h>

// The rows whose bits in `mask` are those of `value`.
typedef struct Term {
    uint32_t mask, value;
} Term;

typedef LIST(Term) Terms;

typedef enum RowNeed { ROW_BARRED, ROW_FREE, ROW_NEEDED } RowNeed;

// Terms that hold every needed row and no barred one, the shortest first. No term can lose a
// condition, and none can be left out. Up to 6 bits, a bounded search finds the shortest such.
// `needs` has a RowNeed for each of the 2^bit_count rows. Free the result with LIST_FREE.
Terms cover_find(const uint8_t *needs, size_t bit_count);
// The length of the terms in words, roughly.
size_t cover_length(const Terms *terms);

static inline bool term_holds(Term term, size_t row) {
    return (row & term.mask) == term.value;
}
