#include "core/worlds/blocks/series.h"

#include "core/worlds/blocks/arena.h"

enum {
    MOVES,
    DEATHS,
    CORPSES = DEATHS + 3,
    MEAN_ENERGY,
    COLOR_SHARES,
    PROCEDURE_SHARES = COLOR_SHARES + FOUNDER_COLORS,
    CORPSE_EATERS = PROCEDURE_SHARES + PROCEDURE_COUNT,
    MOVES_SHARES,
    EATS_SHARES = MOVES_SHARES + HOW_MOVES_COUNT,
    DIVIDES_SHARES = EATS_SHARES + HOW_EATS_COUNT,
    DEFENDS_SHARES = DIVIDES_SHARES + HOW_DIVIDES_COUNT,
};

// clang-format off
#define SHARE(name) {name, FIELD_REAL, NULL, 0, 1, .help = "share of the living that are " name}
#define GENE_SHARE(prefix, gene, value)                                                            \
    {prefix "-" value, FIELD_REAL, NULL, 0, 1,                                                     \
     .help = "share of living dp1 and dp2 blocks whose " gene " is " value}

const Field BLOCKS_SERIES[BLOCKS_SERIES_COUNT] = {
    [MOVES] = {"moves", FIELD_INTEGER, .help = "moves made by all blocks so far"},
    [DEATHS] = {"deaths-by-fight", FIELD_INTEGER, .help = "blocks that lost a fight, so far"},
    {"deaths-by-eating", FIELD_INTEGER, .help = "blocks that were eaten alive, so far"},
    {"deaths-by-age", FIELD_INTEGER, .help = "blocks that died of age, so far"},
    [CORPSES] = {"corpses", FIELD_INTEGER, .help = "dead blocks that are not yet eaten"},
    [MEAN_ENERGY] = {"mean-energy", FIELD_REAL, .help = "of the living"},
    [COLOR_SHARES] = SHARE("green"), SHARE("yellow"), SHARE("red"), SHARE("blue"),
    [PROCEDURE_SHARES] = SHARE("dp1"), SHARE("dp2"), SHARE("dp3"), SHARE("dp4"),
    [CORPSE_EATERS] = {"corpse-eaters", FIELD_REAL, NULL, 0, 1,
        .help = "share of living dp3 and dp4 blocks that, when hungry, pick and eat a touching "
                "corpse that is no relative"},
    [MOVES_SHARES] = GENE_SHARE("moves", "how-moves", "random"),
    GENE_SHARE("moves", "how-moves", "toward-all"),
    GENE_SHARE("moves", "how-moves", "away-all"),
    GENE_SHARE("moves", "how-moves", "toward-same"),
    GENE_SHARE("moves", "how-moves", "toward-other"),
    GENE_SHARE("moves", "how-moves", "away-other"),
    GENE_SHARE("moves", "how-moves", "toward-same-away-other"),
    GENE_SHARE("moves", "how-moves", "none"),
    [EATS_SHARES] = GENE_SHARE("eats", "how-eats", "none"),
    GENE_SHARE("eats", "how-eats", "other"),
    GENE_SHARE("eats", "how-eats", "all"),
    [DIVIDES_SHARES] = GENE_SHARE("divides", "how-divides", "never"),
    GENE_SHARE("divides", "how-divides", "soon"),
    GENE_SHARE("divides", "how-divides", "later"),
    [DEFENDS_SHARES] = GENE_SHARE("defends", "defends-self", "false"),
    GENE_SHARE("defends", "defends-self", "true"),
};
// clang-format on

// Over corpses of either colour and size, with a tie counting by its odds.
static double chance_of_eating_a_corpse(const Mind *mind) {
    const Question *stages = QUESTIONS[traits_procedure(&mind->traits)];
    const uint32_t eat = 1U << (ANSWER_EAT - ANSWER_MOVE);
    double chance = 0;
    for (uint32_t kind = 0; kind < 4; kind++) {
        const BlockFacts facts = fact_if(FACT_DEAD, true) | fact_if(FACT_HUNGRY, true) |
                                 fact_if(FACT_DIFFERENT, kind % 2 == 1) |
                                 fact_if(FACT_BIGGER, kind >= 2);
        const uint32_t winners = mind->winners[STA][situation_of(&stages[STA], facts)];
        if (mind->winners[STB][situation_of(&stages[STB], facts)] != 0 && (winners & eat) != 0) {
            chance += 0.25 / __builtin_popcount(winners);
        }
    }
    return chance;
}

static void count_living(const Block *block, double *series) {
    const Traits *traits = block_traits(block);
    series[MEAN_ENERGY] += (double)block->energy;
    for (size_t color = 0; color < FOUNDER_COLORS; color++) {
        series[COLOR_SHARES + color] += (uint32_t)block->color == founder_color(color);
    }
    series[PROCEDURE_SHARES + traits->genes[BLOCK_PROCEDURE]]++;
    if (has_stages(traits_procedure(traits))) {
        series[CORPSE_EATERS] += chance_of_eating_a_corpse(mind_of(block->genotype));
    } else {
        series[MOVES_SHARES + traits->genes[HOW_MOVES]]++;
        series[EATS_SHARES + traits->genes[HOW_EATS]]++;
        series[DIVIDES_SHARES + traits->genes[HOW_DIVIDES]]++;
        series[DEFENDS_SHARES + traits->genes[DEFENDS_SELF]]++;
    }
}

void blocks_measure(const World *world, double *series) {
    const Arena *arena = (const Arena *)world;
    memset(series, 0, BLOCKS_SERIES_COUNT * sizeof *series);
    series[MOVES] = (double)arena->moves;
    for (size_t cause = DEATH_BY_FIGHT; cause <= DEATH_BY_AGE; cause++) {
        series[DEATHS + cause - DEATH_BY_FIGHT] = (double)world->counters.deaths_by_cause[cause];
    }
    for (size_t i = 0; i < arena->blocks.count; i++) {
        if (arena->blocks.items[i].is_dead) {
            series[CORPSES]++;
        } else {
            count_living(&arena->blocks.items[i], series);
        }
    }
    const double *procedures = series + PROCEDURE_SHARES;
    const size_t with_genes = (size_t)(procedures[DP1] + procedures[DP2]);
    const size_t with_stages = (size_t)(procedures[DP3] + procedures[DP4]);
    for (size_t i = MEAN_ENERGY; i < BLOCKS_SERIES_COUNT; i++) {
        const size_t counted = i == CORPSE_EATERS ? with_stages : with_genes;
        series[i] = series_mean(series[i], i < CORPSE_EATERS ? with_genes + with_stages : counted);
    }
}
