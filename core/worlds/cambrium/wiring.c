#include "core/worlds/cambrium/wiring.h"

#include "core/worlds/cambrium/anatomy.h"
#include "core/worlds/cambrium/formula.h"

#include <math.h>

static const Range FACTORS = {-LARGEST_FACTOR, LARGEST_FACTOR, 0};

static const Node PART_NODES[CAMBRIUM_KIND_COUNT] = {
    [PART_BRAIN] = {.kind = "brain cell",
                    .help = "its constant, its formula and a random share, added up",
                    .role = NODE_INNER,
                    .low = -LARGEST_THOUGHT,
                    .high = LARGEST_THOUGHT,
                    .usual_low = -2,
                    .usual_high = 2},
    [PART_EYE] = {.kind = "eye",
                  .help = "how much of this colour it sees; near bodies count for more",
                  .role = NODE_INPUT,
                  .high = HUGE_VAL,
                  .usual_high = 10},
    [PART_MOUTH] = {.kind = "mouth",
                    .help = "0.5 for a full bite, and 0 for none",
                    .role = NODE_INPUT,
                    .high = 0.5,
                    .usual_high = 0.5},
    [PART_TAIL] = {.kind = "tail",
                   .help = "how fast it beats, from 0 to 100",
                   .role = NODE_OUTPUT,
                   .high = FASTEST_TAIL,
                   .usual_high = FASTEST_TAIL},
};

static NodeProperty brain_property(const Genome *genome, size_t record, size_t gene) {
    return (NodeProperty){CAMBRIUM_KINDS[PART_BRAIN].genes.fields[gene].name,
                          genome->records.items[record].genes[gene].number,
                          {.editable = true, .record = record, .field = gene},
                          FACTORS,
                          .initial = 0};
}

static void add_nodes(const Genome *genome, size_t record, Network *network) {
    const size_t kind = genome->records.items[record].kind;
    const Node *model = &PART_NODES[kind];
    for (size_t channel = 0; channel < (kind == PART_EYE ? EYE_CHANNELS : 1); channel++) {
        Node *node = network_add_node(network, model->role, part_id(genome, record),
                                      part_channel_name(kind, channel));
        node->kind = model->kind;
        node->help = model->help;
        node->record = record;
        node->phase = part_has_formula(kind);
        node->low = model->low;
        node->high = model->high;
        node->usual_low = model->usual_low;
        node->usual_high = model->usual_high;
        if (kind == PART_BRAIN) {
            node->properties[PROPERTY_BIAS] = brain_property(genome, record, GENE_BRAIN_CONSTANT);
            node->properties[PROPERTY_NOISE] = brain_property(genome, record, GENE_BRAIN_RANDOM);
        }
    }
}

static void add_links(const Anatomy *anatomy, size_t record, Network *network) {
    const Organ *organ = &anatomy->organs.items[record - 1];
    for (size_t i = organ->first_wire; i < organ->end_wire; i++) {
        const Wire *wire = &anatomy->wires.items[i];
        const GeneRef gene = {true, record, GENE_FORMULA, i - organ->first_wire};
        LIST_PUSH(&network->links, (Link){wire->from, organ->signal, wire->factor, gene, FACTORS});
    }
}

void wiring_networks(const Genome *genome, Networks *out) {
    if (genome->records.count == 1) {
        return;
    }
    Phenotype *phenotype = anatomy_express(genome);
    const Anatomy *anatomy = (const Anatomy *)phenotype;
    Network *network = networks_add(out, "brain", "how fast each tail beats");
    for (size_t record = 1; record < genome->records.count; record++) {
        add_nodes(genome, record, network);
        add_links(anatomy, record, network);
    }
    if (anatomy->one != NOT_FOUND) {
        Node *one = network_add_node(network, NODE_CONSTANT, "1", NULL);
        one->kind = "constant";
        one->help = "the source of the bare numbers in formulas";
        one->properties[PROPERTY_BIAS].value = 1;
    }
    anatomy_free(phenotype);
}

void wiring_set_weight(Genome *genome, const Network *network, size_t link, double weight) {
    const GeneRef gene = network->links.items[link].gene;
    formula_set_factor(genome, gene.record, gene.item, weight);
}

bool wiring_add_link(Genome *genome, const Network *network, size_t from, size_t to, double weight,
                     Diagnostics *diagnostics) {
    const Node *source = &network->nodes.items[from];
    if (source->role == NODE_OUTPUT) {
        diagnose_error(diagnostics, "no link can come from \"%s\", as a tail has no output",
                       source->name);
        return false;
    }
    if (network->links.count >= MOST_TERMS) {
        diagnose_error(diagnostics, "a creature can have at most %d links", MOST_TERMS);
        return false;
    }
    if (!range_require(FACTORS, "a weight", weight, diagnostics)) {
        return false;
    }
    size_t channel = 0;
    while (channel < from && network->nodes.items[from - channel - 1].record == source->record) {
        channel++;
    }
    formula_add_term(genome, network->nodes.items[to].record, source->record, channel, weight);
    return true;
}

void wiring_remove_link(Genome *genome, const Network *network, size_t link) {
    const GeneRef gene = network->links.items[link].gene;
    formula_remove_term(genome, gene.record, gene.item);
}
