#include "core/worlds/blocks/genes.h"

const char *const PROCEDURE_NAMES[] = {"dp1", "dp2", "dp3", "dp4", NULL};

static const char *const MOVES[] = {"random",
                                    "toward-all",
                                    "away-all",
                                    "toward-same",
                                    "toward-other",
                                    "away-other",
                                    "toward-same-away-other",
                                    "none",
                                    NULL};
static const Alias MOVES_ALIASES[] = {{"TSAO", "toward-same-away-other"}, {NULL, NULL}};
static const char *const EATS[] = {"none", "other", "all", NULL};
static const char *const DIVIDES[] = {"never", "soon", "later", NULL};

static const Field CREATURE_GENES[BLOCK_GENE_COUNT] = {
    [BLOCK_PROCEDURE] = {"procedure", FIELD_CHOICE, .initial = DP4, .choices = PROCEDURE_NAMES,
                         .help =
                             "how it decides: by four genes (dp1, dp2) or by networks (dp3, dp4)"},
    [BLOCK_COLOR] = {"color", FIELD_COLOR, .initial = 0xFF0000,
                     .help = "blocks of one colour are \"same\" to each other"},
    [HOW_MOVES] = {"how-moves", FIELD_CHOICE, .choices = MOVES, .choice_aliases = MOVES_ALIASES,
                   .help = "whom it seeks or shuns, by colour"},
    [HOW_EATS] = {"how-eats", FIELD_CHOICE, .initial = EATS_OTHER, .choices = EATS,
                  .help = "which living blocks it attacks when hungry, by colour"},
    [HOW_DIVIDES] = {"how-divides", FIELD_CHOICE, .initial = DIVIDES_LATER, .choices = DIVIDES,
                     .help = "soon is from 200 energy, and later from 500"},
    [DEFENDS_SELF] = {"defends-self", FIELD_BOOL, .initial = 1,
                      .help = "when attacked, the smaller one dies; without this, it always does"},
};

static const char *const STAGES[] = {"stb", "sta", "ssb", "ssa", "soa", NULL};
static const char *const SOURCES[LINK_SOURCES + 1] = {
    "different", "~different", "bigger", "~bigger", "related", "~related",
    "dead",      "~dead",      "hungry", "~hungry", "company", "~company"};
static const char *const TARGETS[WEIGHED_ANSWERS + 1] = {
    "block", "move", "fight", "eat", "none", "toward", "away", "wander", "divide"};

#define WEIGHT .type = FIELD_INTEGER, .low = -LARGEST_WEIGHT, .high = LARGEST_WEIGHT

static const Field NETWORK_GENES[] = {
    [NETWORK_NAME] = {"name", FIELD_CHOICE, .choices = STAGES, .required = true,
                      .help = "which of the five stages it is"},
    [NETWORK_THRESHOLD] = {"threshold", WEIGHT,
                           .help = "in dp3's stb and ssb, a block must score above this"},
};

static const Field LINK_GENES[] = {
    [LINK_FROM] = {"from", FIELD_CHOICE, .choices = SOURCES, .required = true,
                   .help = "an input; in dp4, ~name counts when name is false"},
    [LINK_TO] = {"to", FIELD_CHOICE, .choices = TARGETS, .required = true, .help = "an output"},
    [LINK_WEIGHT] = {"weight", WEIGHT, .required = true,
                     .help = "added to the output's score while the input is true"},
};

const RecordKind BLOCKS_KINDS[BLOCKS_KIND_COUNT] = {
    [BLOCK_CREATURE] = {"creature", "a block", .genes = FIELD_TABLE(CREATURE_GENES)},
    [BLOCK_NETWORK] = {"network", "one stage of a dp3 or dp4 block's decision",
                       .genes = FIELD_TABLE(NETWORK_GENES)},
    [BLOCK_LINK] = {"link", "a weight; a link that is left out weighs 0",
                    .genes = FIELD_TABLE(LINK_GENES), .parent = BLOCK_NETWORK},
};

static bool is_kind(const Genome *genome, size_t record, BlocksKind kind) {
    return record < genome->records.count && genome->records.items[record].kind == kind;
}

static size_t index_gene(const Genome *genome, size_t record, size_t gene) {
    return (size_t)block_gene(genome, record, gene);
}

size_t blocks_find_network(const Genome *genome, size_t stage) {
    for (size_t record = 1; record < genome->records.count; record++) {
        if (is_kind(genome, record, BLOCK_NETWORK) &&
            index_gene(genome, record, NETWORK_NAME) == stage) {
            return record;
        }
    }
    return NOT_FOUND;
}

size_t blocks_find_link(const Genome *genome, size_t stage, size_t from, size_t to) {
    const size_t network = blocks_find_network(genome, stage);
    for (size_t link = network + 1; network != NOT_FOUND && is_kind(genome, link, BLOCK_LINK);
         link++) {
        if (index_gene(genome, link, LINK_FROM) == from &&
            index_gene(genome, link, LINK_TO) == to) {
            return link;
        }
    }
    return NOT_FOUND;
}

size_t blocks_ensure_network(Genome *genome, size_t stage) {
    size_t record = blocks_find_network(genome, stage);
    if (record != NOT_FOUND) {
        return record;
    }
    record = 1;
    while (record < genome->records.count && index_gene(genome, record, NETWORK_NAME) < stage) {
        record = genome_record_end(genome, record);
    }
    value_set_number(&genome_insert(genome, record, BLOCK_NETWORK)->genes[NETWORK_NAME],
                     (double)stage);
    return record;
}

size_t blocks_ensure_link(Genome *genome, size_t stage, size_t from, size_t to) {
    size_t record = blocks_find_link(genome, stage, from, to);
    if (record == NOT_FOUND) {
        record = genome_record_end(genome, blocks_ensure_network(genome, stage));
        Value *genes = genome_insert(genome, record, BLOCK_LINK)->genes;
        value_set_number(&genes[LINK_FROM], (double)from);
        value_set_number(&genes[LINK_TO], (double)to);
        value_set_number(&genes[LINK_WEIGHT], 0);
    }
    return record;
}

// Whether a stage has this input (LINK_FROM) or output (LINK_TO).
static bool stage_has(Procedure procedure, size_t stage, LinkGene end, size_t value) {
    const Question *question = &QUESTIONS[procedure][stage];
    bool found = false;
    for (size_t i = 0; end == LINK_FROM && i < question->fact_count; i++) {
        found |= question->facts[i] == value / 2 && value % 2 < inputs_of_a_fact(procedure);
    }
    for (size_t i = 0; end == LINK_TO && i < question->answer_count; i++) {
        found |= question->answers[i] == value;
    }
    return found;
}

static bool check_link_end(const Genome *genome, size_t stage, size_t link, LinkGene end,
                           Diagnostics *diagnostics) {
    const Procedure procedure = block_procedure(genome);
    const size_t value = index_gene(genome, link, end);
    if (!genome->records.items[link].genes[end].given) {
        return false;
    }
    if (stage_has(procedure, stage, end, value)) {
        return true;
    }
    const char *const *names = LINK_GENES[end].choices;
    Text legal = {0};
    for (size_t i = 0; names[i] != NULL; i++) {
        if (stage_has(procedure, stage, end, i)) {
            text_printf(&legal, "%s%s", legal.length > 0 ? ", " : "", names[i]);
        }
    }
    Diagnostic *error =
        diagnose_error(diagnostics, "%s's %s has no %s \"%s\"", PROCEDURE_NAMES[procedure],
                       STAGES[stage], end == LINK_FROM ? "input" : "output", names[value]);
    diagnostic_at_value(diagnostic_hint(error, "choose from: %s", text_string(&legal)), link, end);
    text_free(&legal);
    return false;
}

static void check_links(const Genome *genome, size_t network, Diagnostics *diagnostics) {
    const size_t stage = index_gene(genome, network, NETWORK_NAME);
    bool is_taken[LINK_SOURCES][WEIGHED_ANSWERS] = {{false}};
    for (size_t link = network + 1; is_kind(genome, link, BLOCK_LINK); link++) {
        const bool has_source = check_link_end(genome, stage, link, LINK_FROM, diagnostics);
        if (!check_link_end(genome, stage, link, LINK_TO, diagnostics) || !has_source) {
            continue;
        }
        const size_t from = index_gene(genome, link, LINK_FROM);
        const size_t to = index_gene(genome, link, LINK_TO);
        if (is_taken[from][to]) {
            Diagnostic *error = diagnose_error(diagnostics, "%s has the link %s->%s twice",
                                               STAGES[stage], SOURCES[from], TARGETS[to]);
            diagnostic_hint(error, "keep one of them, with the sum of their weights");
            diagnostic_at_value(error, link, NOT_FOUND);
        }
        is_taken[from][to] = true;
    }
}

static void check_network(const Genome *genome, size_t record, bool *is_taken,
                          Diagnostics *diagnostics) {
    const Procedure procedure = block_procedure(genome);
    const Value *genes = genome->records.items[record].genes;
    const size_t stage = index_gene(genome, record, NETWORK_NAME);
    if (!is_weighed(procedure, stage)) {
        Diagnostic *error = diagnose_error(diagnostics, "a %s block has no weights for %s",
                                           PROCEDURE_NAMES[procedure], STAGES[stage]);
        diagnostic_hint(error, "remove this network, or write procedure=\"dp4\"");
        diagnostic_at_value(error, record, NETWORK_NAME);
        return;
    }
    if (is_taken[stage]) {
        Diagnostic *error = diagnose_error(diagnostics, "two networks are named %s", STAGES[stage]);
        diagnostic_hint(error, "move these links into the first");
        diagnostic_at_value(error, record, NETWORK_NAME);
    }
    is_taken[stage] = true;
    if (genes[NETWORK_THRESHOLD].given && !blocks_gene_applies(genome, record, NETWORK_THRESHOLD)) {
        diagnostic_at_value(diagnose_error(diagnostics, "only dp3's stb and ssb have a threshold"),
                            record, NETWORK_THRESHOLD);
    }
    check_links(genome, record, diagnostics);
}

void blocks_check(const Genome *genome, Diagnostics *diagnostics) {
    for (size_t gene = HOW_MOVES; gene < BLOCK_GENE_COUNT; gene++) {
        if (genome->records.items[0].genes[gene].given && !blocks_gene_applies(genome, 0, gene)) {
            Diagnostic *warning = diagnose_warning(diagnostics, "%s has no effect on a %s block",
                                                   CREATURE_GENES[gene].name,
                                                   PROCEDURE_NAMES[block_procedure(genome)]);
            diagnostic_hint(warning, "it is for procedure=\"dp1\" or \"dp2\"");
            diagnostic_at_value(warning, 0, gene);
        }
    }
    bool is_taken[STAGE_COUNT] = {false};
    for (size_t record = 1; record < genome->records.count; record++) {
        if (is_kind(genome, record, BLOCK_NETWORK) &&
            genome->records.items[record].genes[NETWORK_NAME].given) {
            check_network(genome, record, is_taken, diagnostics);
        }
    }
}

bool blocks_gene_applies(const Genome *genome, size_t record, size_t field) {
    if (record == 0) {
        return field < HOW_MOVES || !has_stages(block_procedure(genome));
    }
    return !is_kind(genome, record, BLOCK_NETWORK) || field != NETWORK_THRESHOLD ||
           (block_procedure(genome) == DP3 && is_picking(index_gene(genome, record, NETWORK_NAME)));
}

static void drop_foreign_links(Genome *genome, size_t network, Procedure procedure) {
    const size_t stage = index_gene(genome, network, NETWORK_NAME);
    for (size_t link = genome_record_end(genome, network); --link > network;) {
        if (!stage_has(procedure, stage, LINK_FROM, index_gene(genome, link, LINK_FROM)) ||
            !stage_has(procedure, stage, LINK_TO, index_gene(genome, link, LINK_TO))) {
            genome_remove(genome, link);
        }
    }
}

void blocks_follow_gene(Genome *genome, size_t record, size_t field, const Value *value) {
    if (record != 0 || field != BLOCK_PROCEDURE) {
        return;
    }
    const Procedure procedure = (Procedure)value->number;
    for (size_t gene = HOW_MOVES; has_stages(procedure) && gene < BLOCK_GENE_COUNT; gene++) {
        genome->records.items[0].genes[gene] = value_default(&CREATURE_GENES[gene]);
    }
    for (size_t network = 1; network < genome->records.count;) {
        if (is_weighed(procedure, index_gene(genome, network, NETWORK_NAME))) {
            genome->records.items[network].genes[NETWORK_THRESHOLD] = (Value){0};
            drop_foreign_links(genome, network, procedure);
            network = genome_record_end(genome, network);
        } else {
            genome_remove(genome, network);
        }
    }
}
