// The parameters of a Critters world.
#pragma once

#include "core/base/field.h"

enum {
    LARGEST_MEADOW = 4000, // along a side
    MOST_CRITTERS = LARGEST_MEADOW * LARGEST_MEADOW,
    MOST_CRITTER_ENERGY = 1000000,
    CRITTERS_PARAMETER_COUNT = 15,
};

typedef struct CrittersRules {
    int64_t width, height, growth, garden_size;
    bool garden;
    int64_t max_critters, founders, genes;
    int64_t food_energy, max_energy, birth_energy, birth_cost, baby_energy;
    double mutation;
    int64_t sample_every;
} CrittersRules;

extern const Field CRITTERS_PARAMETERS[CRITTERS_PARAMETER_COUNT];

void critters_complete_parameters(Value *parameters);
void critters_check_parameters(const Value *parameters, Diagnostics *diagnostics);
