#include "core/worlds/floys/networks.h"

#include "core/worlds/fixed_wiring.h"
#include "core/worlds/floys/parameters.h"

static const char *const AXES[] = {"x", "y"};

static const char *const COUNT_HELP[FLOY_FACTORS] = {
    "far neighbours of its own side: those right of it (x) or below (y), less the others",
    "near neighbours of its own side: those right of it (x) or below (y), less the others",
    "far strangers while it hunts or fights: those right of it (x) or below (y), less the others",
    "near strangers while it hunts or fights: those right of it (x) or below (y), less the others",
    "far strangers while it flees: those right of it (x) or below (y), less the others",
    "near strangers while it flees: those right of it (x) or below (y), less the others",
};

static Node *describe(Node *node, const char *kind, const char *help, double usual_low,
                      double usual_high) {
    node->kind = kind;
    node->help = help;
    node->usual_low = usual_low;
    node->usual_high = usual_high;
    node->topic = TOPIC_SELF;
    return node;
}

static void link_by_gene(Network *network, const FloyGenes *genes, size_t gene, size_t from,
                         size_t to) {
    const Field *field = &FLOY_GENES[gene];
    const Range legal =
        field->type == FIELD_BOOL ? (Range){0, 1, 1} : (Range){field->low, field->high, 0};
    LIST_PUSH(&network->links, (Link){from, to, genes->of[gene], {true, 0, gene, 0}, legal});
}

static void build_steering(Network *network, const FloyGenes *genes) {
    for (size_t i = 0; i < STEERING_OUTPUT; i++) {
        const size_t gene = FLOY_FELLOW_FAR + i / 2;
        Node *count = network_add_node(network, NODE_INPUT, FLOY_GENES[gene].name, AXES[i % 2]);
        describe(count, "signed count", COUNT_HELP[i / 2], -2, 2);
        count->low = -FLOY_MOST_NEIGHBOURS;
        count->high = FLOY_MOST_NEIGHBOURS;
        link_by_gene(network, genes, gene, i, STEERING_OUTPUT + i % 2);
    }
    for (size_t axis = 0; axis < COUNT_OF(AXES); axis++) {
        describe(network_add_node(network, NODE_OUTPUT, "acceleration", AXES[axis]), "output",
                 "the change of velocity, once multiplied by the genes acceleration and metabolism",
                 -80, 80);
    }
}

static void set_bias(Node *node, double value) {
    node->properties[PROPERTY_BIAS] =
        (NodeProperty){"constant", value, {.record = NOT_FOUND}, {value, value, 0}, .initial = 0};
}

static void build_stance(Network *network, const FloyGenes *genes) {
    for (size_t i = 0; i < 2; i++) {
        const size_t gene = FLOY_AGGRESSION_1 + i;
        set_bias(describe(network_add_node(network, NODE_CONSTANT, FLOY_GENES[gene].name, NULL),
                          "gene", "always 1; its link weighs 1 if the floy has the gene", 0, 1),
                 1);
        link_by_gene(network, genes, gene, STANCE_GENE_1 + i, STANCE_FIGHT);
    }
    describe(network_add_node(network, NODE_SWITCH, "low-energy", NULL), "input",
             "its energy is below the share low-energy of its band's starting energy", 0, 1);
    LIST_PUSH(&network->links,
              (Link){STANCE_LOW, STANCE_FIGHT, -1, {.record = NOT_FOUND}, {-1, -1, 0}});
    describe(network_add_node(network, NODE_CHOICE, "fight", NULL), "action",
             "strangers are prey, and it bites them", -1, 2);
    set_bias(describe(network_add_node(network, NODE_CHOICE, "withdraw", NULL), "action",
                      "strangers are threats, and it does not bite", -1, 2),
             WITHDRAW_SCORE);
}

void floys_networks(const Genome *genome, Networks *out) {
    const FloyGenes genes = floy_genes_read(genome);
    build_steering(networks_add(out, "steering", "how to accelerate, given its neighbours"),
                   &genes);
    build_stance(networks_add(out, "stance", "in war, whether to fight or withdraw"), &genes);
}

bool floys_add_link(Genome *genome, const Network *network, size_t from, size_t to, double weight,
                    Diagnostics *diagnostics) {
    return fixed_wiring_add_link(genome, network, from, to, weight,
                                 "a floy has one link for each of its genes, and no others: "
                                 "change a weight instead",
                                 diagnostics);
}
