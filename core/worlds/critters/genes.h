// A critter's two gene strings, and the gait that they compile to.
#pragma once

#include "core/worlds/genotype.h"

enum { MOST_GENES = 32 };

// These also index the genes of the <creature> record.
typedef enum Axis { AXIS_X, AXIS_Y, AXIS_COUNT } Axis;

typedef enum Breed { BREED_TWIRLIE, BREED_NORMAL, BREED_CRUISER, BREED_COUNT } Breed;

// Bit i of an axis is set where gene i is '+'.
typedef struct Steps {
    uint32_t bits[AXIS_COUNT];
} Steps;

typedef struct Gait {
    Phenotype phenotype;
    Steps steps;
    uint32_t length;
    Breed breed;
    Vector drift; // the sum of the steps, scaled so that the straightest gait has length 1
    double speed; // its length
} Gait;

extern const RecordKind CRITTER_KINDS[1];

Genome *critter_genome(Steps steps, uint32_t length);
// Gives a genome this name and these steps. Its gene strings must already have this length.
void critter_rewrite(Genome *genome, const char *name, Steps steps, uint32_t length);
void critter_flip_gene(Genome *genome, Axis axis, size_t phase);
Gait gait_read(const Genome *genome);

void critters_check(const Genome *genome, Diagnostics *diagnostics);
Phenotype *critters_express(const Genome *genome);
void critters_free_phenotype(Phenotype *phenotype);
Genome *critters_sample(void);

static inline const Gait *gait_of(const Genotype *genotype) {
    return (const Gait *)genotype->phenotype;
}

// +1 or -1.
static inline int32_t steps_at(Steps steps, Axis axis, uint32_t phase) {
    return (int32_t)((steps.bits[axis] >> phase) & 1) * 2 - 1;
}
