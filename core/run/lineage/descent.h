// A line of descent: the genotypes from a founder to one of its descendants, through first parents.
// formats/recording/ancestry.h reads one from a recording.
#pragma once

#include "core/worlds/comparison.h"
#include "core/worlds/genotype.h"

// Step 0 is the founder, and step N the Nth change. All zeros is an empty one.
typedef struct Descent {
    LIST(Genotype *) steps; // each holds a reference
    LIST(size_t) edited;    // the steps at which an intervention replaced a genome
} Descent;

void descent_free(Descent *descent);

// From the step before to this one, which is not 0. Only its genes are found; call
// comparison_find_behaviour() for the rest, which may take milliseconds, and comparison_free().
Comparison descent_compare(const Descent *descent, size_t step);
// "founder", "mutation", "crossing" or "edit".
const char *descent_step_kind(const Descent *descent, size_t step);
// Appends "genotype 41, tick 1,200, first borne by creature 97: a mutation of genotype 12".
void descent_describe_step(const Descent *descent, size_t step, Text *out);
// Appends one line on the genes of a step: its first change, and how many more there are.
void descent_summarise_step(const Descent *descent, size_t step, Text *out);

// A step at which a link appeared or took another weight.
typedef struct WeightChange {
    size_t step;
    bool is_new; // the step before had no such link, or there is no step before
    double before, after;
    size_t network, link; // in the genome of that step
} WeightChange;

// Oldest first, and never empty: the last is where the present weight arose. Free with LIST_FREE.
typedef LIST(WeightChange) WeightHistory;

// Follows a link back for as long as it has existed. `network` and `link` are indices into the
// genome_networks() of the genome at `step`.
WeightHistory descent_trace_link(const Descent *descent, size_t step, size_t network, size_t link);
// Appends the answer to "when did this weight arise?", as one sentence.
void descent_describe_origin(const Descent *descent, const WeightHistory *history, Text *out);

// Whether a parent has a link of its child, with the same weight. If so, `network` and `link`
// become the parent's.
bool descent_weight_is_inherited(const Genome *parent, const Genome *child, size_t *network,
                                 size_t *link);
// Appends a blank and a second sentence, if `source` is another genotype than the one in which the
// weight entered the line. recording_weight_source() finds it.
void descent_describe_source(const Descent *descent, const WeightHistory *history,
                             const Ancestry *source, Text *out);
