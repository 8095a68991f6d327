// The fitness of the entries of a gene pool.
#pragma once

#include "core/worlds/genotype.h"
#include "core/worlds/sticks/measures.h"

typedef struct PoolEntry {
    Genotype *genotype; // holds a reference
    int64_t instances;  // 0 while it is unrated
    int64_t generation;
    double criteria[CRITERION_COUNT]; // means over its instances; 0 while it is unrated
    // Worked out from the whole pool:
    double rarity;         // mean of 1 + dissimilarity to all other instances; 1 without speciation
    double fitness;        // NaN while it is unrated
    double scaled_fitness; // what selection and deletion see; the mean while it is unrated
} PoolEntry;

typedef struct FitnessRules {
    double constant;                 // cr_c
    double weights[CRITERION_COUNT]; // cr_life, cr_v, ...
    bool normalises;                 // cr_norm
    bool speciates;                  // cr_simi
    bool scales;                     // fitfun
    double threshold_deviations;     // fitm
    double best_multiple;            // fitma
} FitnessRules;

// Over the rated entries, weighted by instances. With none, the fitnesses are NaN.
typedef struct PoolSummary {
    int64_t instances;
    size_t best; // the fittest, and the oldest of equals; or NOT_FOUND
    double best_fitness, mean_fitness, worst_fitness, deviation;
    double lowest[CRITERION_COUNT], highest[CRITERION_COUNT];
} PoolSummary;

// The weighted sum, normalised against the pool if the rules say so; without speciation.
double fitness_of(const double *criteria, const FitnessRules *rules, const PoolSummary *summary);
// Writes each entry's fitness and scaled fitness.
PoolSummary fitness_rate(PoolEntry *entries, size_t count, const FitnessRules *rules);
