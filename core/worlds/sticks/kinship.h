// The dissimilarities within a gene pool, each computed when first needed and then kept. They are
// whole millionths, so that their running sums are exact and no result depends on history.
#pragma once

#include "core/worlds/sticks/dissimilarity.h"

typedef struct Kinship Kinship;

// Pairs are kept among at most `most_kept` members, in 4 * most_kept^2 bytes. Those of further
// members are computed again when needed.
Kinship *kinship_new(size_t most_kept);
void kinship_free(Kinship *kinship);
// Keeps the members, and forgets all that was computed.
void kinship_restart(Kinship *kinship, DissimilarityWeights weights);

// The model is borrowed.
void kinship_insert(Kinship *kinship, size_t index, const Model *model);
void kinship_remove(Kinship *kinship, size_t index);

double kinship_between(Kinship *kinship, size_t a, size_t b);
// Costs a row if the member is new here or its number has changed.
void kinship_count_instances(Kinship *kinship, size_t index, int64_t instances);
// The sum of a counted member's dissimilarities to all counted instances.
double kinship_sum(const Kinship *kinship, size_t index);
int64_t kinship_computations(const Kinship *kinship);
