// How unlike two models are, by the cheapest pairing of their parts.
#pragma once

#include "core/worlds/sticks/model.h"

typedef struct DissimilarityWeights {
    double part_count, degree, neurons, geometry;
} DissimilarityWeights;

// The same bits in either order.
double model_dissimilarity(const Model *a, const Model *b, DissimilarityWeights weights);
