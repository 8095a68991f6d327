// Mutation and crossover of genotypes' texts.
#pragma once

#include "core/base/random.h"
#include "core/worlds/sticks/model.h"

typedef enum F1Mutation {
    MUTATE_STICK,
    MUTATE_BRANCHING,
    MUTATE_COMMA,
    MUTATE_MODIFIER,
    MUTATE_NEURON,
    MUTATE_CONNECTION,
    MUTATE_SETTING, // adds or removes a property
    MUTATE_WEIGHT,
    MUTATE_VALUE, // of a property
    F1_MUTATION_COUNT,
} F1Mutation;

typedef struct Variation {
    double odds[F1_MUTATION_COUNT];
    const char *modifiers; // the letters that may be added or removed
    bool may_add[CLASS_COUNT];
    bool proportional_cuts;
} Variation;

// The parents are valid. Each appends a valid child to `child`, or returns false after 100 tries.
bool genotype_mutate(Encoding encoding, const char *parent, const Variation *variation,
                     Random *random, Text *child);
bool genotype_cross(Encoding encoding, const char *first, const char *second,
                    const Variation *variation, Random *random, Text *child);
