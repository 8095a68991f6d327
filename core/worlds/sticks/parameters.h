// The parameters of a sticks world. Their aliases are the names that Framsticks gives them.
#pragma once

#include "core/worlds/sticks/gene_pool.h"
#include "core/worlds/sticks/variation.h"

enum { MOST_STICKS_BODIES = 5000, STICKS_PARAMETER_COUNT = 88 };

typedef enum Birthplace { BIRTHPLACE_RANDOM, BIRTHPLACE_CENTRE } Birthplace;
typedef enum Rotation {
    ROTATION_NONE,
    ROTATION_HALVES,
    ROTATION_QUARTERS,
    ROTATION_EIGHTHS,
    ROTATION_ANY,
} Rotation;
typedef enum Onset { ONSET_NEVER, ONSET_AT_BIRTH, ONSET_WHEN_SETTLED } Onset;
typedef enum Offspring {
    OFFSPRING_CLONE,
    OFFSPRING_MUTANT,
    OFFSPRING_CROSS,
    OFFSPRING_COUNT
} Offspring;

// Choices are held as int32_t, for fields_unpack().
typedef struct SticksRules {
    const char *initial_genotype;
    int64_t founders, creatures, capacity, sample_every;
    double offspring_odds[OFFSPRING_COUNT];
    double mate_dissimilarity;
    int32_t selection; // 0 at random, 1 by roulette, or else the size of a tournament
    int32_t deletion;
    int64_t evaluations, stagnation;
    double min_fitness;
    bool boosts;
    FitnessRules fitness;
    DissimilarityWeights dissimilarity;
    Variation variation;

    double size, gravity, water_level, birth_height;
    int32_t boundary, birthplace, rotation;

    bool uses_energy, starves;
    double starting_energy, idle_cost, holding_cost, working_cost, assimilation;
    int64_t ageing, food;
    double food_energy, ingestion;

    int32_t brain_onset, measuring_onset;
    int64_t settling_period, settling_limit, measuring_period, brain_steps;
    double settling_distance, neuron_noise, birth_noise;
} SticksRules;

extern const Field STICKS_PARAMETERS[STICKS_PARAMETER_COUNT];
extern const Alias STICKS_PARAMETER_ALIASES[];
// "NAME=VALUE" for each default of ours that is not Framsticks' own. It ends with NULL.
extern const char *const FRAMSTICKS_DEFAULTS[];

void sticks_complete_parameters(Value *parameters);
void sticks_check_parameters(const Value *parameters, Diagnostics *diagnostics);
