// Formulas wire parts together: "LeftEye.green*8 + Brain*5 - 0.2". A genome keeps the text as it
// was typed, and an edit changes as little of it as it can.
#pragma once

#include "core/worlds/cambrium/genes.h"

#define LARGEST_FACTOR 1e6

// Bytes within a formula's text.
typedef struct TextSpan {
    size_t offset, length;
} TextSpan;

typedef struct Term {
    size_t source; // the record of the part that is read; NOT_FOUND for a bare number
    size_t channel;
    double factor; // with the sign of a '-' before the term
    bool is_subtracted;
    TextSpan sign;   // the '+' or '-' before the term; empty if there is none
    TextSpan whole;  // after that sign
    TextSpan name;   // the part and its channel; empty for a bare number
    TextSpan number; // the factor as written; empty if there is none
} Term;

typedef LIST(Term) Terms;

// Replaces `terms` with those of a part's formula. Terms with a mistake are left out; each adds an
// error with its place, unless `diagnostics` is NULL.
void formula_parse(const Genome *genome, size_t record, Terms *terms, Diagnostics *diagnostics);

// Edits of a formula that has no mistakes. `term` counts from 0.
void formula_set_factor(Genome *genome, size_t record, size_t term, double factor);
// The term must be no bare number.
void formula_set_source(Genome *genome, size_t record, size_t term, size_t source, size_t channel);
// A `source` of NOT_FOUND adds a bare number.
void formula_add_term(Genome *genome, size_t record, size_t source, size_t channel, double factor);
void formula_remove_term(Genome *genome, size_t record, size_t term);
