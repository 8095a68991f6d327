// How many living creatures, and instances in a gene pool, bear each genotype.
#pragma once

#include "core/worlds/world.h"

typedef struct CensusEntry {
    Genotype *genotype; // borrowed from the world, until its next step
    int64_t count;
} CensusEntry;

// In order of genotype id. Free it with LIST_FREE.
typedef LIST(CensusEntry) Census;

// Replaces what `census` held. An unrated entry of a gene pool counts as one instance.
void census_take(const World *world, Census *census);
// Of the living alone, with one entry for each founder's line, which holds one of its genotypes.
// The largest lines come first.
void census_take_lines(const World *world, Census *census);
