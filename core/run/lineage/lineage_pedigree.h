// The part of a family tree that leads to one genotype.
#pragma once

#include "core/run/lineage/lineage.h"

typedef enum PedigreeParents { PEDIGREE_FIRST_PARENTS, PEDIGREE_BOTH_PARENTS } PedigreeParents;

// A finished lineage of the genotype and its ancestors, with their counts. Those that `whole` lacks
// are taken from `unsaved_parents`.
Lineage lineage_pedigree(const Lineage *whole, const Genotype *genotype, PedigreeParents parents);
