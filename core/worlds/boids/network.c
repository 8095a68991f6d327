#include "core/worlds/boids/network.h"

#include "core/worlds/fixed_wiring.h"

enum { AXES = 2, FIRST_OUTPUT = AXES * STEERING_TERMS, NODE_COUNT = FIRST_OUTPUT + AXES };

static const char *const TERM_NAMES[] = {"separation", "alignment", "cohesion", "obstacle"};

#define UNLESS_AVOIDING "; 0 while an obstacle is ahead"
#define OBSTACLE_HELP "unit vector sideways, past the obstacle ahead; 0 while the way is clear"

static const char *const TERM_HELP[][STEERING_TERMS] = {
    [STEERING_REYNOLDS] = {"unit vector away from close neighbours" UNLESS_AVOIDING,
                           "unit vector from its heading to its neighbours'" UNLESS_AVOIDING,
                           "unit vector toward its neighbours' centre" UNLESS_AVOIDING,
                           OBSTACLE_HELP},
    [STEERING_SIMPLE] = {"offsets from those too close, over all its neighbours" UNLESS_AVOIDING,
                         "its neighbours' mean velocity" UNLESS_AVOIDING,
                         "the mean offset to its neighbours" UNLESS_AVOIDING, OBSTACLE_HELP},
};

// `usual` is the size that its value has at most, or nearly always.
static void add_pair(Network *network, NodeRole role, const char *part, const char *help,
                     double usual) {
    for (size_t axis = 0; axis < AXES; axis++) {
        Node *node = network_add_node(network, role, part, axis == 0 ? "x" : "y");
        node->kind = role == NODE_INPUT ? "steering term" : "steering";
        node->help = help;
        node->topic = TOPIC_SELF;
        node->usual_low = -usual;
        node->usual_high = usual;
    }
}

void boids_networks(const Genome *genome, Networks *out) {
    const Instincts instincts = instincts_read(genome);
    const bool is_simple = instincts.steering == STEERING_SIMPLE;
    Network *network = networks_add(out, "steering", "which way to steer");
    for (size_t term = 0; term < STEERING_TERMS; term++) {
        const bool is_offset = is_simple && (term == TERM_SEPARATION || term == TERM_COHESION);
        add_pair(network, NODE_INPUT, TERM_NAMES[term], TERM_HELP[instincts.steering][term],
                 is_offset ? maths_max(instincts.ranges[term], 1) : 1);
        const size_t gene = boids_weight_gene(instincts.steering, term);
        const Field *field = &BOIDS_KINDS[0].genes.fields[gene];
        for (size_t axis = 0; axis < AXES; axis++) {
            LIST_PUSH(&network->links, (Link){.from = AXES * term + axis,
                                              .to = FIRST_OUTPUT + axis,
                                              .weight = instincts.weights[term],
                                              .gene = {.editable = true, .field = gene},
                                              .legal = {field->low, field->high, 0}});
        }
    }
    add_pair(network, NODE_OUTPUT, "force",
             is_simple ? "added to its velocity, which is then made a unit vector"
                       : "its acceleration, once the length is cut to top-force",
             is_simple ? 1 : maths_max(instincts.top_force, 1));
}

void urges_report(const Urges *urges, const Instincts *instincts, const World *world, Id boid) {
    double before[NODE_COUNT] = {0};
    for (size_t term = 0; term < STEERING_TERMS; term++) {
        before[AXES * term] = urges->terms[term].x;
        before[AXES * term + 1] = urges->terms[term].y;
    }
    double after[NODE_COUNT];
    memcpy(after, before, sizeof after);
    const Vector force = urges_weigh(urges, instincts);
    after[FIRST_OUTPUT] = force.x;
    after[FIRST_OUTPUT + 1] = force.y;
    world->observer->on_decision(world->observer, &(Decision){.creature = boid,
                                                              .node_count = NODE_COUNT,
                                                              .before = before,
                                                              .after = after,
                                                              .chosen = NOT_FOUND});
}

bool boids_add_link(Genome *genome, const Network *network, size_t from, size_t to, double weight,
                    Diagnostics *diagnostics) {
    return fixed_wiring_add_link(genome, network, from, to, weight,
                                 "a boid has one link from each term to the force on the same "
                                 "axis, and can have no other",
                                 diagnostics);
}
