// The network is written down once, in two tables, which both the run and the inspector read.
#include "core/worlds/traffic/driver.h"

#include <math.h>

#define NO_GENE DRIVER_GENE_COUNT

// More than all other links into two choices can differ by, so a closed way is never chosen.
#define VETO (-1000.0)

enum { MOST_SCRUPLE = 8 };

typedef struct NodePlan {
    NodeRole role;
    DriverGene bias;
    const char *name, *kind, *help;
    double low, high;
} NodePlan;

// clang-format off
#define GAIN(way) {NODE_INPUT, NO_GENE, way "-gain", "sense", \
    "how much more it could accelerate there, in m/s^2", LEAST_GAIN, MOST_GAIN}
#define SQUEEZE(way) {NODE_INPUT, NO_GENE, way "-squeeze", "sense", \
    "how hard the car behind it there would have to brake, in m/s^2", 0, MOST_SQUEEZE}
#define CLOSED(way) {NODE_SWITCH, NO_GENE, way "-closed", "sense", \
    "there is no such lane beside it or no safe gap, or it is still changing lanes or halted", 0, 1}
#define SCRUPLE(way) {NODE_INNER, NO_GENE, way "-scruple", "feeling", \
    "its reluctance to make the car behind it there brake", 0, MOST_SCRUPLE}
#define CHOICE(name, bias, help) {NODE_CHOICE, bias, name, "action", help, -HUGE_VAL, HUGE_VAL}

static const NodePlan NODES[DRIVER_NODE_COUNT] = {
    {NODE_CONSTANT, GENE_AGGRESSION, "aggression", "gene",
     "it also raises the desired speed and shortens the time gap", 0, 1},
    {NODE_INPUT, NO_GENE, "jam", "sense",
     "1 if the next car within 100 m stands, and 0 from 15 m/s; from the shoulder, in lane 1", 0, 1},
    {NODE_SWITCH, NO_GENE, "on-shoulder", "sense", "it is driving on the shoulder", 0, 1},
    GAIN("left"), GAIN("right"), GAIN("shoulder"),
    SQUEEZE("left"), SQUEEZE("right"), SQUEEZE("shoulder"),
    CLOSED("left"), CLOSED("right"), CLOSED("shoulder"),
    SCRUPLE("left"), SCRUPLE("right"), SCRUPLE("shoulder"),
    {NODE_INNER, GENE_URGE_BIAS, "urge", "feeling", "its wish to pass a jam on the shoulder", 0, 1},
    {NODE_INNER, NO_GENE, "guilt", "feeling", "its wish to leave the shoulder", 0, 1},
    CHOICE("keep", GENE_KEEP_BIAS, "stay in its lane"),
    CHOICE("left", GENE_LEFT_BIAS, "swerve into the lane to the left, or leave the shoulder"),
    CHOICE("right", GENE_RIGHT_BIAS, "swerve into the lane to the right"),
    CHOICE("shoulder", GENE_SHOULDER_BIAS, "take the shoulder, from lane 1"),
};

typedef struct LinkPlan {
    uint8_t from, to;
    DriverGene gene;
} LinkPlan;

#define INTO_SCRUPLE(way) \
    {SENSE_SQUEEZES + (way), FEEL_SCRUPLES + (way), GENE_SQUEEZE_TO_SCRUPLE}, \
    {SENSE_AGGRESSION, FEEL_SCRUPLES + (way), GENE_AGGRESSION_TO_SCRUPLE}
#define INTO_CHOICE(way) \
    {SENSE_GAINS + (way), CHOOSE_WAYS + (way), GENE_GAIN_TO_MOVE}, \
    {FEEL_SCRUPLES + (way), CHOOSE_WAYS + (way), GENE_SCRUPLE_TO_MOVE}, \
    {SENSE_CLOSURES + (way), CHOOSE_WAYS + (way), NO_GENE}

// In the order of their targets, each of which has at least one.
static const LinkPlan LINKS[] = {
    INTO_SCRUPLE(WAY_LEFT), INTO_SCRUPLE(WAY_RIGHT), INTO_SCRUPLE(WAY_SHOULDER),
    {SENSE_JAM, FEEL_URGE, GENE_JAM_TO_URGE},
    {SENSE_AGGRESSION, FEEL_URGE, GENE_AGGRESSION_TO_URGE},
    {SENSE_ON_SHOULDER, FEEL_GUILT, GENE_ON_SHOULDER_TO_GUILT},
    {FEEL_URGE, FEEL_GUILT, GENE_URGE_TO_GUILT},
    {SENSE_AGGRESSION, CHOOSE_KEEP, GENE_AGGRESSION_TO_KEEP},
    INTO_CHOICE(WAY_LEFT),
    {FEEL_GUILT, CHOOSE_WAYS + WAY_LEFT, GENE_GUILT_TO_LEFT},
    {SENSE_ON_SHOULDER, CHOOSE_WAYS + WAY_LEFT, GENE_ON_SHOULDER_TO_LEFT},
    INTO_CHOICE(WAY_RIGHT),
    {FEEL_URGE, CHOOSE_WAYS + WAY_RIGHT, GENE_URGE_TO_RIGHT},
    INTO_CHOICE(WAY_SHOULDER),
    {FEEL_URGE, CHOOSE_WAYS + WAY_SHOULDER, GENE_URGE_TO_SHOULDER},
};
// clang-format on

static double gene_or(const Driver *driver, DriverGene gene, double fixed) {
    return gene != NO_GENE ? driver->genes[gene] : fixed;
}

size_t driver_decide(const Driver *driver, double values[DRIVER_NODE_COUNT]) {
    double sum = 0;
#pragma GCC unroll 32
    for (size_t i = 0; i < COUNT_OF(LINKS); i++) {
        const LinkPlan link = LINKS[i];
        sum += gene_or(driver, link.gene, VETO) * values[link.from];
        if (i + 1 == COUNT_OF(LINKS) || LINKS[i + 1].to != link.to) {
            const NodePlan *node = &NODES[link.to];
            values[link.to] =
                maths_clamp(gene_or(driver, node->bias, 0) + sum, node->low, node->high);
            sum = 0;
        }
    }
    size_t best = CHOOSE_KEEP;
    for (size_t choice = CHOOSE_WAYS; choice < DRIVER_NODE_COUNT; choice++) {
        best = values[choice] > values[best] ? choice : best;
    }
    return best;
}

static Range range_of(DriverGene gene) {
    const Field *field = &DRIVER_KIND.genes.fields[gene];
    return (Range){field->low, field->high, 0};
}

static void add_node(Network *network, const NodePlan *plan, const Value *genes) {
    Node *node = network_add_node(network, plan->role, plan->name, NULL);
    node->kind = plan->kind;
    node->help = plan->help;
    node->topic = TOPIC_SELF;
    node->low = plan->low;
    node->high = plan->high;
    node->usual_low = isfinite(plan->low) ? plan->low : -5;
    node->usual_high = isfinite(plan->high) ? plan->high : 5;
    if (plan->bias != NO_GENE) {
        node->properties[PROPERTY_BIAS] =
            (NodeProperty){plan->role == NODE_CONSTANT ? "value" : "bias",
                           genes[plan->bias].number,
                           {true, 0, plan->bias, 0},
                           range_of(plan->bias),
                           .initial = 0};
    }
}

void driver_networks(const Genome *genome, Networks *out) {
    const Value *genes = genome->records.items[0].genes;
    Network *network = networks_add(out, "lane", "whether to keep its lane or leave it");
    for (size_t i = 0; i < DRIVER_NODE_COUNT; i++) {
        add_node(network, &NODES[i], genes);
    }
    for (size_t i = 0; i < COUNT_OF(LINKS); i++) {
        const LinkPlan plan = LINKS[i];
        Link link = {plan.from, plan.to, VETO, .legal = {VETO, VETO, 0}};
        if (plan.gene != NO_GENE) {
            link.weight = genes[plan.gene].number;
            link.gene = (GeneRef){true, 0, plan.gene, 0};
            link.legal = range_of(plan.gene);
        }
        LIST_PUSH(&network->links, link);
    }
}

void driver_set_weight(Genome *genome, const Network *network, size_t link, double weight) {
    value_set_number(&genome->records.items[0].genes[network->links.items[link].gene.field],
                     weight);
}

bool driver_add_link(Genome *genome, const Network *network, size_t from, size_t to, double weight,
                     Diagnostics *diagnostics) {
    const size_t link = network_find_link(network, from, to, 1);
    if (link == NOT_FOUND || network->links.items[link].weight != 0) {
        Diagnostic *error = diagnose_error(
            diagnostics, "a driver's wiring is fixed, and has no place for %s link %s->%s",
            link == NOT_FOUND ? "a" : "a second", NODES[from].name, NODES[to].name);
        diagnostic_hint(error, "change the weights of the links that it has");
        return false;
    }
    if (!range_require(network->links.items[link].legal, "a weight", weight, diagnostics)) {
        return false;
    }
    driver_set_weight(genome, network, link, weight);
    return true;
}

void driver_remove_link(Genome *genome, const Network *network, size_t link) {
    driver_set_weight(genome, network, link, 0);
}
