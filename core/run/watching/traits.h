// Means over a population of what its networks are and do, from one census to the next.
#pragma once

#include "core/run/census.h"

typedef enum TraitKind {
    // A link's weight, by source and target. A threshold has the source "(threshold)".
    TRAITS_OF_WEIGHTS,
    // The chance of an action, by situation and action. A tie is shared evenly. Only for networks
    // that choose, and whose inputs are a few switches.
    TRAITS_OF_CHOICES,
} TraitKind;

typedef struct Trait {
    char *network, *cause, *effect;
    // In the last census: the creatures that have the link or meet the situation, and their mean.
    int64_t bearers;
    double mean; // NaN without bearers
} Trait;

typedef struct TraitTally TraitTally;

TraitTally *trait_tally_new(TraitKind kind);
void trait_tally_free(TraitTally *tally);

// Genotypes that were in the census before are not worked out again.
void trait_tally_take(TraitTally *tally, const Census *census);
// All that any census has shown, in the order of first appearance; so an index keeps its meaning.
size_t trait_tally_count(const TraitTally *tally);
const Trait *trait_tally_get(const TraitTally *tally, size_t index);
