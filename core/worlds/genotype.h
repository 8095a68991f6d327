// A genotype is a genome with its place in the family tree. Creatures share one until a mutation
// makes another. It is freed with its last reference, so extinct lines leave memory.
#pragma once

#include "core/worlds/genome.h"

#include <stdatomic.h>

// Ids of creatures and of genotypes count from 1, rise, and are never used again. 0 is none.
typedef int64_t Id;

typedef struct Ancestry {
    Id id;
    Id parents[2]; // genotypes; the second only after a crossing
    Id founder;    // the root of the first parent's line; a root is its own
    int64_t tick;  // of origin
    Id first_bearer;
} Ancestry;

// Constant and safe to share between threads, but for `unsaved_parents` and `saved_depth`, which
// belong to the thread that steps and records the run.
typedef struct Genotype Genotype;
struct Genotype {
    Ancestry ancestry;
    Genome *genome;
    Phenotype *phenotype;
    // Held only in a run that keeps ancestors, until a recording has stored this genotype.
    Genotype *unsaved_parents[2];
    // 0 until stored; then 1 if stored whole, or 1 more than the parent's if stored as changes.
    uint32_t saved_depth;
    atomic_size_t references;
};

// Takes the genome, which must have passed its check. The result has one reference.
Genotype *genotype_new(Genome *genome, Ancestry ancestry);
// Both accept NULL.
Genotype *genotype_retain(Genotype *genotype);
void genotype_release(Genotype *genotype);
// For the recording: notes that the genotype is stored, and lets go of its parents.
void genotype_mark_saved(Genotype *genotype, uint32_t depth);
