// How one genome differs from another of its world: in its genes, and then in its behaviour.
#pragma once

#include "core/network/contrast.h"
#include "core/worlds/gene_changes.h"

// It borrows nothing from the genomes.
typedef struct Comparison {
    const WorldType *world;
    Networks before, after;
    NetworkMatches matches;
    GeneChanges genes;
    Contrast *contrasts; // by match, and empty for a network of one side; NULL until they are found
} Comparison;

// An error if the two are of different worlds. The labels name them in it.
bool comparison_require(const Genome *before, const char *before_label, const Genome *after,
                        const char *after_label, Diagnostics *diagnostics);
// Finds the genes, which is quick.
Comparison comparison_new(const Genome *before, const Genome *after);
// Finds `contrasts`, unless they are there. All that follows needs them.
void comparison_find_behaviour(Comparison *comparison);
void comparison_free(Comparison *comparison);

bool comparison_behaviour_differs(const Comparison *comparison);
// Appends the sentences for a behaviour that does not differ, with how sure that is.
void comparison_describe_sameness(const Comparison *comparison, Text *out);
// Appends "sta (what to do with the touching block)", and which side has it if only one does.
void comparison_describe_network(const Comparison *comparison, size_t match, Text *out);
// Appends all of it, in lines.
void comparison_describe(const Comparison *comparison, Text *out);
