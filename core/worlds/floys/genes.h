// A floy's genes: one row of numbers, which is also the form that the world runs.
#pragma once

#include "core/worlds/world.h"

// In their order on the chromosome, which a crossing cuts.
typedef enum FloyGene {
    FLOY_TOP_SPEED,
    FLOY_BOUNCE_SPEED,
    FLOY_ACCELERATION,
    FLOY_CENTRE_PULL,
    FLOY_CLOSENESS,
    FLOY_FREE_WILL,
    FLOY_METABOLISM,
    FLOY_FELLOW_FAR,
    FLOY_FELLOW_NEAR,
    FLOY_PREY_FAR,
    FLOY_PREY_NEAR,
    FLOY_THREAT_FAR,
    FLOY_THREAT_NEAR,
    FLOY_AGGRESSION_1,
    FLOY_AGGRESSION_2,
    FLOY_SIDE,
    FLOY_GENE_COUNT,
} FloyGene;

enum {
    FLOY_FLIGHT_GENES = FLOY_AGGRESSION_1, // those that cross and mutate
    FLOY_FACTORS = FLOY_FLIGHT_GENES - FLOY_FELLOW_FAR,
};

typedef enum FloySide { SIDE_LOCAL, SIDE_STRANGER, SIDE_COUNT } FloySide;

// The number of a floy's aggression genes.
typedef enum FloyClass { CLASS_PACIFIST, CLASS_CARRIER, CLASS_FIGHTER, CLASS_COUNT } FloyClass;

typedef struct FloyGenes {
    Phenotype phenotype;
    double of[FLOY_GENE_COUNT];
} FloyGenes;

extern const Field FLOY_GENES[FLOY_GENE_COUNT];
extern const RecordKind FLOY_KINDS[1];

FloyGenes floy_genes_default(FloySide side);
FloyGenes floy_genes_read(const Genome *genome);
Genome *floy_genes_write(const FloyGenes *genes, const char *name);
// Draws each flight gene anew with this chance. Returns whether it drew any.
bool floy_genes_mutate(FloyGenes *genes, double chance, Random *random);
// Flight genes are cut at one point; each parent gives one of its two aggression genes.
FloyGenes floy_genes_cross(const FloyGenes *mother, const FloyGenes *father, Random *random);
uint64_t floy_genes_hash(const FloyGenes *genes);

void floys_review(const Genome *genome, const Networks *networks, Diagnostics *diagnostics);
Phenotype *floys_express(const Genome *genome);
void floys_free_phenotype(Phenotype *phenotype);
Genome *floys_sample(void);

static inline FloySide floy_genes_side(const FloyGenes *genes) {
    return genes->of[FLOY_SIDE] != 0 ? SIDE_STRANGER : SIDE_LOCAL;
}

static inline FloyClass floy_genes_class(const FloyGenes *genes) {
    return (FloyClass)(genes->of[FLOY_AGGRESSION_1] + genes->of[FLOY_AGGRESSION_2]);
}
