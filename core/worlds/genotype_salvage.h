// For a world whose mutants come so fast that allocating their genomes would take most of its time.
#pragma once

#include "core/worlds/genotype.h"

// As genotype_release(), but if that ends the genotype, the caller gets its genome; else NULL.
Genome *genotype_salvage(Genotype *genotype);
