#include "core/worlds/blocks/traits.h"

#include "core/worlds/blocks/blocks.h"

static const struct {
    const char *name;
    uint32_t color;
    HowMoves moves;
    HowDivides divides;
    bool defends;
} FOUNDERS[FOUNDER_COLORS] = {
    {"Green", 0x008000, MOVES_AWAY_OTHER, DIVIDES_SOON, false},
    {"Yellow", 0xFFFF00, MOVES_AWAY_ALL, DIVIDES_LATER, true},
    {"Red", 0xFF0000, MOVES_TOWARD_OTHER, DIVIDES_LATER, true},
    {"Blue", 0x0000FF, MOVES_TOWARD_ALL, DIVIDES_LATER, true},
};

static const uint32_t VALUE_COUNTS[BLOCK_GENE_COUNT] = {[HOW_MOVES] = HOW_MOVES_COUNT,
                                                        [HOW_EATS] = HOW_EATS_COUNT,
                                                        [HOW_DIVIDES] = HOW_DIVIDES_COUNT,
                                                        [DEFENDS_SELF] = 2};

const char *founder_name(size_t color) {
    return FOUNDERS[color].name;
}

uint32_t founder_color(size_t color) {
    return FOUNDERS[color].color;
}

LinkPlaces link_places(Procedure procedure) {
    LinkPlaces places = {0};
    const size_t inputs = inputs_of_a_fact(procedure);
    for (size_t stage = 0; stage < STAGE_COUNT && is_weighed(procedure, stage); stage++) {
        const Question *question = &QUESTIONS[procedure][stage];
        for (size_t input = 0; input < question->fact_count * inputs; input++) {
            const size_t from = 2 * (size_t)question->facts[input / inputs] + input % inputs;
            for (size_t i = 0; i < question->answer_count; i++) {
                places.each[places.count++] =
                    (LinkPlace){(uint8_t)stage, (uint8_t)from, (uint8_t)question->answers[i]};
            }
        }
    }
    return places;
}

Traits traits_read(const Genome *genome) {
    Traits traits = {0};
    for (size_t gene = 0; gene < BLOCK_GENE_COUNT; gene++) {
        traits.genes[gene] = blocks_gene_applies(genome, 0, gene) ? block_gene(genome, 0, gene) : 0;
    }
    int32_t stage = 0;
    for (size_t record = 1; record < genome->records.count; record++) {
        if (genome->records.items[record].kind == BLOCK_NETWORK) {
            stage = block_gene(genome, record, NETWORK_NAME);
            traits.thresholds[stage] = block_gene(genome, record, NETWORK_THRESHOLD);
        } else {
            traits.weights[stage][block_gene(genome, record, LINK_FROM)]
                          [block_gene(genome, record, LINK_TO)] =
                (int16_t)block_gene(genome, record, LINK_WEIGHT);
        }
    }
    return traits;
}

static void append_network(Genome *genome, const Traits *traits, size_t stage) {
    Value *genes = genome_append(genome, BLOCK_NETWORK)->genes;
    value_set_number(&genes[NETWORK_NAME], (double)stage);
    if (blocks_gene_applies(genome, genome->records.count - 1, NETWORK_THRESHOLD)) {
        value_set_number(&genes[NETWORK_THRESHOLD], traits->thresholds[stage]);
    }
}

Genome *traits_write(const Traits *traits, const char *name) {
    Genome *genome = genome_new(&BLOCKS, name);
    for (size_t gene = 0; gene < BLOCK_GENE_COUNT; gene++) {
        if (blocks_gene_applies(genome, 0, gene)) {
            value_set_number(&genome->records.items[0].genes[gene], traits->genes[gene]);
        }
    }
    const LinkPlaces places = link_places(traits_procedure(traits));
    for (size_t i = 0; i < places.count; i++) {
        const LinkPlace place = places.each[i];
        if (i == 0 || place.stage != places.each[i - 1].stage) {
            append_network(genome, traits, place.stage);
        }
        Value *genes = genome_append(genome, BLOCK_LINK)->genes;
        value_set_number(&genes[LINK_FROM], place.from);
        value_set_number(&genes[LINK_TO], place.to);
        value_set_number(&genes[LINK_WEIGHT], traits->weights[place.stage][place.from][place.to]);
    }
    return genome;
}

Traits traits_classic(Procedure procedure, size_t color) {
    return (Traits){.genes = {(int32_t)procedure, (int32_t)FOUNDERS[color].color,
                              (int32_t)FOUNDERS[color].moves, EATS_OTHER,
                              (int32_t)FOUNDERS[color].divides, FOUNDERS[color].defends}};
}

static int16_t shifted(int32_t weight, int32_t low, int32_t high, Random *random) {
    return (int16_t)maths_clamp(weight + random_integer(random, low, high), -LARGEST_WEIGHT,
                                LARGEST_WEIGHT);
}

// Adds a draw from low..high to every weight and threshold.
static void shift_weights(Traits *traits, int32_t low, int32_t high, Random *random) {
    const LinkPlaces places = link_places(traits_procedure(traits));
    for (const LinkPlace *place = places.each; place < places.each + places.count; place++) {
        int16_t *weight = &traits->weights[place->stage][place->from][place->to];
        *weight = shifted(*weight, low, high, random);
    }
    for (size_t stage = 0; traits_procedure(traits) == DP3 && stage < STAGE_COUNT; stage++) {
        if (is_picking(stage)) {
            traits->thresholds[stage] = shifted(traits->thresholds[stage], low, high, random);
        }
    }
}

Traits traits_random(Procedure procedure, size_t color, Random *random) {
    Traits traits = {.genes = {(int32_t)procedure, (int32_t)FOUNDERS[color].color}};
    for (size_t gene = HOW_MOVES; !has_stages(procedure) && gene < BLOCK_GENE_COUNT; gene++) {
        traits.genes[gene] = (int32_t)random_below(random, VALUE_COUNTS[gene]);
    }
    shift_weights(&traits, procedure == DP4 ? -10 : 0, 10, random);
    return traits;
}

Traits traits_mutated(const Traits *parent, Random *random) {
    Traits child = *parent;
    if (has_stages(traits_procedure(parent))) {
        shift_weights(&child, -1, 1, random);
        return child;
    }
    // As in the original, one mutant in five has no gene drawn anew.
    const size_t gene = HOW_MOVES + random_below(random, 5);
    if (gene < BLOCK_GENE_COUNT) {
        child.genes[gene] = (int32_t)random_below(random, VALUE_COUNTS[gene]);
    }
    return child;
}

// It seeks and eats corpses while hungry, and otherwise divides.
Genome *blocks_sample(void) {
    Traits traits = {.genes = {DP4, (int32_t)FOUNDERS[2].color}};
    const size_t dead = 2 * (size_t)FACT_DEAD;
    const size_t hungry = 2 * (size_t)FACT_HUNGRY;
    traits.weights[STB][dead][ANSWER_BLOCK] = traits.weights[SSB][dead][ANSWER_BLOCK] = 5;
    traits.weights[STA][hungry][ANSWER_EAT] = traits.weights[SSA][hungry][ANSWER_TOWARD] = 5;
    traits.weights[STA][hungry + 1][ANSWER_NONE] = traits.weights[SSA][hungry + 1][ANSWER_NONE] = 5;
    traits.weights[SOA][hungry][ANSWER_DIVIDE] = traits.weights[SOA][hungry + 1][ANSWER_DIVIDE] = 5;
    return traits_write(&traits, "Scavenger");
}
