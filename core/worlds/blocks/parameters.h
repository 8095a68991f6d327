// The parameters of Blocks.
#pragma once

#include "core/base/field.h"

typedef enum FounderGenes { FOUNDERS_CLASSIC, FOUNDERS_RANDOM } FounderGenes;

typedef struct BlocksRules {
    int32_t procedure, founder_genes;
    int64_t width, height, founders, sated, max_age, vision, newcomers, sample_every;
    double mutation;
    bool retry;
} BlocksRules;

enum { BLOCKS_PARAMETER_COUNT = 12, LARGEST_FIELD = 1000000, MOST_BLOCK_ENERGY = 1000000 };

extern const Field BLOCKS_PARAMETERS[BLOCKS_PARAMETER_COUNT];

void blocks_complete_parameters(Value *parameters);
