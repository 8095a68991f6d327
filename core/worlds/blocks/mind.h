// A genome compiled for running: the answers to each question, worked out for every situation.
#pragma once

#include "core/worlds/blocks/traits.h"
#include "core/worlds/genotype.h"

typedef struct Mind {
    Phenotype phenotype;
    // A bit for each of the question's answers that wins: none if no block is picked, and several
    // in a tie.
    uint8_t winners[STAGE_COUNT][MOST_SITUATIONS];
    int16_t best_scores[STAGE_COUNT][MOST_SITUATIONS];
    Traits traits;
} Mind;

Phenotype *mind_express(const Genome *genome);
void mind_free(Phenotype *phenotype);
// The sum of weights for an answer; or, where a rule answers, 1 for its answer and else 0.
int32_t mind_score(const Traits *traits, size_t question, BlockFacts facts, Answer answer);

// What DP1 and DP2 genes say of a living block of the same or another colour.
bool seeks(const Traits *traits, bool different);
bool shuns(const Traits *traits, bool different);
bool preys_on(const Traits *traits, bool different);

static inline const Mind *mind_of(const Genotype *genotype) {
    return (const Mind *)genotype->phenotype;
}
