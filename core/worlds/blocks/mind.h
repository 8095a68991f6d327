// A genome compiled for running: the answers to each question, worked out for every situation.
#pragma once

#include "core/worlds/blocks/traits.h"
#include "core/worlds/genotype.h"

typedef struct Mind {
    Phenotype phenotype;
    // A bit for each of the question's answers that wins: none if no block is picked, and several
    // in a tie.
    uint8_t winners[STAGE_COUNT][MOST_SITUATIONS];
    // For stb and ssb: 0 if the block will not do, and else its score, raised to be above 0.
    uint16_t interests[2][MOST_SITUATIONS];
    Traits traits;
} Mind;

typedef struct Verdict {
    uint32_t winners; // as in Mind
    int32_t score;    // theirs
} Verdict;

Phenotype *mind_express(const Genome *genome);
void mind_free(Phenotype *phenotype);
// The sum of weights for an answer; or, where a rule answers, 1 for its answer and else 0.
int32_t mind_score(const Traits *traits, size_t question, BlockFacts facts, Answer answer);
// Answers a question from the genes, without the tables.
Verdict mind_weigh(const Traits *traits, size_t index, BlockFacts facts);

// What DP1 and DP2 genes say of a living block of the same or another colour.
static inline bool seeks(const Traits *traits, bool different) {
    const int32_t moves = traits->genes[HOW_MOVES];
    return moves == MOVES_TOWARD_ALL ||
           (different ? moves == MOVES_TOWARD_OTHER
                      : moves == MOVES_TOWARD_SAME || moves == MOVES_TOWARD_SAME_AWAY_OTHER);
}

static inline bool shuns(const Traits *traits, bool different) {
    const int32_t moves = traits->genes[HOW_MOVES];
    return moves == MOVES_AWAY_ALL ||
           (different && (moves == MOVES_AWAY_OTHER || moves == MOVES_TOWARD_SAME_AWAY_OTHER));
}

static inline bool preys_on(const Traits *traits, bool different) {
    return traits->genes[HOW_EATS] == EATS_ALL ||
           (different && traits->genes[HOW_EATS] == EATS_OTHER);
}

static inline const Mind *mind_of(const Genotype *genotype) {
    return (const Mind *)genotype->phenotype;
}
