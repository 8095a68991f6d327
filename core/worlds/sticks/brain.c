#include "core/worlds/sticks/brain.h"

#include "core/base/maths.h"
#include "core/network/activation.h"
#include "core/worlds/sticks/wiring.h"

#include <assert.h>

enum { UNITS_ON_STACK = 256 };

typedef struct Source {
    double weight;
    size_t node;
} Source;

typedef struct Unit {
    Activator activator;
    size_t node, neuron, memory;
    size_t first_source, source_count;
} Unit;

typedef LIST(Unit) Units;

// The state is the network's values, and then its memory.
struct Brain {
    Units receptors, thinkers, muscles, constants;
    Source *sources;
    size_t node_count, link_count, memory_count;
};

static Units *units_for(Brain *brain, NodeRole role) {
    if (role == NODE_INPUT || role == NODE_CONSTANT) {
        return role == NODE_INPUT ? &brain->receptors : &brain->constants;
    }
    return role == NODE_OUTPUT ? &brain->muscles : &brain->thinkers;
}

// The links are in the order of their targets, as a model's connections are.
Brain *brain_new(const Model *model) {
    Networks networks = {0};
    model_wire(model, &networks);
    const Network *network = &networks.items[0];
    Brain *brain = NEW(Brain);
    brain->node_count = network->nodes.count;
    brain->sources = NEW_ARRAY(Source, network->links.count);
    for (size_t i = 0; i < network->nodes.count; i++) {
        const Node *node = &network->nodes.items[i];
        const size_t first = brain->link_count;
        while (brain->link_count < network->links.count &&
               network->links.items[brain->link_count].to == i) {
            const Link *link = &network->links.items[brain->link_count];
            brain->sources[brain->link_count++] = (Source){link->weight, link->from};
        }
        Units *units = units_for(brain, node->role);
        LIST_PUSH(units, (Unit){activator_of(node), i, node->number,
                                brain->node_count + brain->memory_count, first,
                                brain->link_count - first});
        brain->memory_count += node_memory_size(node);
    }
    assert(brain->link_count == network->links.count);
    networks_free(&networks);
    return brain;
}

void brain_free(Brain *brain) {
    LIST_FREE(&brain->receptors);
    LIST_FREE(&brain->thinkers);
    LIST_FREE(&brain->muscles);
    LIST_FREE(&brain->constants);
    free(brain->sources);
    free(brain);
}

int64_t brain_work(const Brain *brain) {
    return (int64_t)(10 + 25 * brain->thinkers.count + 4 * brain->node_count + brain->link_count);
}

size_t brain_state_size(const Brain *brain) {
    return brain->node_count + brain->memory_count;
}

// A neuron of an unknown class has no room for noise, and stays at 0.
static double disturbed(const Unit *unit, double value, double noise) {
    return maths_clamp(value + noise, unit->activator.low, unit->activator.high);
}

static void start_units(const Units *units, double *state, double noise, Random *random) {
    for (size_t i = 0; i < units->count; i++) {
        const Unit *unit = &units->items[i];
        const double offset = noise > 0 ? random_between(random, -noise / 2, noise / 2) : 0;
        state[unit->node] =
            disturbed(unit, activator_start(&unit->activator, offset, &state[unit->memory]), 0);
    }
}

void brain_start(const Brain *brain, double *state, double noise, Random *random) {
    for (size_t i = 0; i < brain_state_size(brain); i++) {
        state[i] = 0;
    }
    start_units(&brain->thinkers, state, noise, random);
    start_units(&brain->muscles, state, noise, random);
    for (size_t i = 0; i < brain->constants.count; i++) {
        state[brain->constants.items[i].node] = brain->constants.items[i].activator.bias;
    }
}

static double choice_of(const Unit *unit, const Source *sources, const double *values) {
    double carried[NODE_MOST_OPTIONS + 1] = {0};
    for (size_t i = 0; i < unit->source_count && i < COUNT_OF(carried); i++) {
        carried[i] = sources[i].weight * values[sources[i].node];
    }
    return activator_choose(&unit->activator, carried);
}

static double input_of(const Brain *brain, const Unit *unit, const double *values) {
    const Source *sources = &brain->sources[unit->first_source];
    if (activator_has_options(&unit->activator)) {
        return choice_of(unit, sources, values);
    }
    double sum = 0;
    for (size_t i = 0; i < unit->source_count; i++) {
        sum += sources[i].weight * values[sources[i].node];
    }
    return sum;
}

// `draws` is NULL unless someone watches.
static void run_phase(const Brain *brain, const Units *units, double *state, Random *random,
                      double *draws) {
    double few[UNITS_ON_STACK];
    const size_t count = units->count;
    double *inputs = count <= UNITS_ON_STACK ? few : NEW_ARRAY(double, count);
    for (size_t i = 0; i < count; i++) {
        inputs[i] = input_of(brain, &units->items[i], state);
    }
    for (size_t i = 0; i < count; i++) {
        const Unit *unit = &units->items[i];
        const double draw = unit->activator.noise != 0 ? random_unit(random) : 0;
        if (draws != NULL) {
            draws[unit->node] = draw;
        }
        state[unit->node] = activator_step(&unit->activator, inputs[i], draw, &state[unit->memory]);
    }
    if (inputs != few) {
        free(inputs);
    }
}

static void think(const Brain *brain, double *state, Random *random, double *draws) {
    run_phase(brain, &brain->thinkers, state, random, draws);
    run_phase(brain, &brain->muscles, state, random, draws);
}

static void think_watched(const Brain *brain, double *state, BrainStep step) {
    double *before = memory_copied(state, brain_state_size(brain), sizeof *state);
    double *draws = NEW_ARRAY(double, brain->node_count);
    think(brain, state, step.random, draws);
    step.observer->on_decision(step.observer, &(Decision){.creature = step.creature,
                                                          .node_count = brain->node_count,
                                                          .before = before,
                                                          .draws = draws,
                                                          .after = state,
                                                          .chosen = NOT_FOUND,
                                                          .memory = before + brain->node_count});
    free(before);
    free(draws);
}

static void add_noise(const Units *units, double *state, BrainStep step) {
    for (size_t i = 0; step.noise > 0 && i < units->count; i++) {
        const Unit *unit = &units->items[i];
        state[unit->node] =
            disturbed(unit, state[unit->node], step.noise * random_normal(step.random));
    }
}

// Noise falls outside the decision, so that the plain network can repeat it.
void brain_step(const Brain *brain, double *state, double *signals, BrainStep step) {
    for (size_t i = 0; i < brain->receptors.count; i++) {
        const Unit *unit = &brain->receptors.items[i];
        state[unit->node] = disturbed(unit, signals[unit->neuron], 0);
    }
    add_noise(&brain->receptors, state, step);
    if (step.observer != NULL && step.observer->on_decision != NULL && brain->node_count > 0) {
        think_watched(brain, state, step);
    } else {
        think(brain, state, step.random, NULL);
    }
    add_noise(&brain->thinkers, state, step);
    add_noise(&brain->muscles, state, step);
    for (size_t i = 0; i < brain->muscles.count; i++) {
        signals[brain->muscles.items[i].neuron] = state[brain->muscles.items[i].node];
    }
}
