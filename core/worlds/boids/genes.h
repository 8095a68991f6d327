// A boid's genes, and the form in which the world runs them.
#pragma once

#include "core/worlds/genotype.h"

typedef enum Steering { STEERING_REYNOLDS, STEERING_SIMPLE } Steering;

// The terms before TERM_OBSTACLE are about neighbours.
typedef enum SteeringTerm {
    TERM_SEPARATION,
    TERM_ALIGNMENT,
    TERM_COHESION,
    TERM_OBSTACLE,
    STEERING_TERMS,
} SteeringTerm;

// A name in the plural is the first of several genes, in the order of the terms.
typedef enum BoidGene {
    BOID_STEERING,
    BOID_WEIGHTS,
    BOID_RANGES = BOID_WEIGHTS + STEERING_TERMS,
    BOID_COSINES = BOID_RANGES + STEERING_TERMS,
    BOID_TOP_SPEED = BOID_COSINES + TERM_OBSTACLE,
    BOID_TOP_FORCE,
    BOID_SIMPLE_WEIGHTS,
    BOID_VISION = BOID_SIMPLE_WEIGHTS + STEERING_TERMS,
    BOID_PERSONAL_SPACE,
    BOID_SWERVE_RANGE,
    BOID_GENE_COUNT,
} BoidGene;

enum { BOID_HIGHEST_SPEED = 100, BOID_LONGEST_RANGE = 1000, BOID_USUAL_VISION = 15 };

// What the genes come to, under either steering.
typedef struct Instincts {
    Phenotype phenotype;
    Steering steering;
    double weights[STEERING_TERMS];
    double ranges[STEERING_TERMS]; // that of obstacles is a time: seconds, or ticks if simple
    double cosines[TERM_OBSTACLE];
    double sight; // the longest range for neighbours
    double top_speed, top_force;
} Instincts;

extern const char *const STEERING_NAMES[];
extern const RecordKind BOIDS_KINDS[1];

Genome *boids_founder(Steering steering, double vision);
Genome *boids_sample(void);
void boids_check(const Genome *genome, Diagnostics *diagnostics);
void boids_review(const Genome *genome, const Networks *networks, Diagnostics *diagnostics);
bool boids_gene_applies(const Genome *genome, size_t record, size_t field);
void boids_follow_gene(Genome *genome, size_t record, size_t field, const Value *value);

Instincts instincts_read(const Genome *genome);
Phenotype *instincts_express(const Genome *genome);
void instincts_free(Phenotype *phenotype);

static inline const Instincts *instincts_of(const Genotype *genotype) {
    return (const Instincts *)genotype->phenotype;
}

static inline size_t boids_weight_gene(Steering steering, size_t term) {
    return (steering == STEERING_SIMPLE ? BOID_SIMPLE_WEIGHTS : BOID_WEIGHTS) + term;
}
