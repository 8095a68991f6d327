// The parameters of a Floys world.
#pragma once

#include "core/worlds/floys/genes.h"

typedef enum FloysMode { MODE_HUNT, MODE_WAR } FloysMode;

enum { FLOYS_PARAMETER_COUNT = 21, FLOY_MOST_NEIGHBOURS = 8, FLOY_MOST_ENERGY = 1000000 };

typedef struct BandRules {
    int64_t size;
    double energy, aggression;
} BandRules;

typedef struct FloysRules {
    int32_t mode;
    int32_t founder_genes; // 1 for random
    BandRules bands[SIDE_COUNT];
    int64_t neighbours, generation_ticks, generations, sample_every;
    double width, height, bite_reach, bite_chance, flight_cost, low_energy, mutation;
    bool swaps, selection;
} FloysRules;

extern const Field FLOYS_PARAMETERS[FLOYS_PARAMETER_COUNT];

void floys_complete_parameters(Value *parameters);
