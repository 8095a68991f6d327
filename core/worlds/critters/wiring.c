#include "core/worlds/critters/wiring.h"

#include "core/worlds/critters/genes.h"

static const Range WEIGHTS = {-1, 1, 2};

static void add_output(Network *network, const Gait *gait, Axis axis) {
    Node *node = network_add_node(network, NODE_OUTPUT, axis == AXIS_X ? "dx" : "dy", NULL);
    node->kind = "step";
    node->help = axis == AXIS_X ? "1 is right and -1 left; the step is taken half the time"
                                : "1 is down and -1 up; the step is taken half the time";
    node->low = node->usual_low = -1;
    node->high = node->usual_high = 1;
    for (uint32_t phase = 0; phase < gait->length; phase++) {
        const GeneRef gene = {true, 0, axis, phase};
        LIST_PUSH(&network->links, (Link){phase, gait->length + axis,
                                          steps_at(gait->steps, axis, phase), gene, WEIGHTS});
    }
}

void critters_networks(const Genome *genome, Networks *out) {
    const Gait gait = gait_read(genome);
    Network *network = networks_add(out, "gait", "which way to step at each phase of the clock");
    network->switches_exclude = true;
    for (uint32_t phase = 0; phase < gait.length; phase++) {
        char *name = string_printf("phase%u", (unsigned)phase + 1);
        Node *node = network_add_node(network, NODE_SWITCH, name, NULL);
        node->kind = "clock";
        node->help = "true in the ticks in which the world's clock stands at this gene";
        free(name);
    }
    add_output(network, &gait, AXIS_X);
    add_output(network, &gait, AXIS_Y);
}

void critters_set_weight(Genome *genome, const Network *network, size_t link, double weight) {
    const GeneRef gene = network->links.items[link].gene;
    if (steps_at(gait_read(genome).steps, (Axis)gene.field, (uint32_t)gene.item) != weight) {
        critter_flip_gene(genome, (Axis)gene.field, gene.item);
    }
}

bool critters_add_link(Genome *genome, const Network *network, size_t from, size_t to,
                       double weight, Diagnostics *diagnostics) {
    (void)genome, (void)network, (void)from, (void)to, (void)weight;
    diagnostic_hint(diagnose_error(diagnostics, "a critter has one link from each phase to dx and "
                                                "to dy, and can have no other"),
                    "set a link's weight to 1 or -1");
    return false;
}

void critters_report_decision(const World *world, Id critter, const Genotype *genotype,
                              uint32_t phase) {
    const Gait *gait = gait_of(genotype);
    double before[MOST_GENES + AXIS_COUNT] = {0};
    double after[MOST_GENES + AXIS_COUNT] = {0};
    before[phase] = after[phase] = 1;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        after[gait->length + axis] = steps_at(gait->steps, axis, phase);
    }
    const Decision decision = {.creature = critter,
                               .node_count = gait->length + AXIS_COUNT,
                               .before = before,
                               .after = after,
                               .chosen = NOT_FOUND};
    world->observer->on_decision(world->observer, &decision);
}
