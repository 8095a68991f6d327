// The records and genes of a Blocks genome.
#pragma once

#include "core/worlds/blocks/questions.h"
#include "core/worlds/genome.h"

typedef enum BlocksKind { BLOCK_CREATURE, BLOCK_NETWORK, BLOCK_LINK, BLOCKS_KIND_COUNT } BlocksKind;

typedef enum BlockGene {
    BLOCK_PROCEDURE,
    BLOCK_COLOR,
    HOW_MOVES,
    HOW_EATS,
    HOW_DIVIDES,
    DEFENDS_SELF,
    BLOCK_GENE_COUNT,
} BlockGene;

typedef enum NetworkGene { NETWORK_NAME, NETWORK_THRESHOLD } NetworkGene;
// `from` is twice the BlockFact, plus 1 for its twin; `to` is the Answer.
typedef enum LinkGene { LINK_FROM, LINK_TO, LINK_WEIGHT } LinkGene;

typedef enum HowMoves {
    MOVES_RANDOM,
    MOVES_TOWARD_ALL,
    MOVES_AWAY_ALL,
    MOVES_TOWARD_SAME,
    MOVES_TOWARD_OTHER,
    MOVES_AWAY_OTHER,
    MOVES_TOWARD_SAME_AWAY_OTHER,
    MOVES_NONE,
    HOW_MOVES_COUNT,
} HowMoves;

typedef enum HowEats { EATS_NONE, EATS_OTHER, EATS_ALL, HOW_EATS_COUNT } HowEats;
typedef enum HowDivides {
    DIVIDES_NEVER,
    DIVIDES_SOON,
    DIVIDES_LATER,
    HOW_DIVIDES_COUNT
} HowDivides;

enum { LARGEST_WEIGHT = 100, LINK_SOURCES = 2 * WEIGHED_FACTS };

extern const char *const PROCEDURE_NAMES[];
extern const RecordKind BLOCKS_KINDS[BLOCKS_KIND_COUNT];

static inline int32_t block_gene(const Genome *genome, size_t record, size_t gene) {
    return (int32_t)genome->records.items[record].genes[gene].number;
}

static inline Procedure block_procedure(const Genome *genome) {
    return (Procedure)block_gene(genome, 0, BLOCK_PROCEDURE);
}

// Each gives NOT_FOUND for one that is left out.
size_t blocks_find_network(const Genome *genome, size_t stage);
size_t blocks_find_link(const Genome *genome, size_t stage, size_t from, size_t to);
// Each returns the record, after adding it if it was left out.
size_t blocks_ensure_network(Genome *genome, size_t stage);
size_t blocks_ensure_link(Genome *genome, size_t stage, size_t from, size_t to);

void blocks_check(const Genome *genome, Diagnostics *diagnostics);
bool blocks_gene_applies(const Genome *genome, size_t record, size_t field);
// With a new procedure, drops the genes that it does not have.
void blocks_follow_gene(Genome *genome, size_t record, size_t field, const Value *value);
