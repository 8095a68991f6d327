#include "core/network/evaluate.h"

#include "core/base/field_text.h"
#include "core/base/maths.h"
#include "core/network/activation.h"

#include <math.h>

size_t network_memory_start(const Network *network, size_t node) {
    size_t start = 0;
    for (size_t i = 0; i < node; i++) {
        start += node_memory_size(&network->nodes.items[i]);
    }
    return start;
}

NetworkState network_state_new(const Network *network) {
    const size_t memory_count = network_memory_start(network, network->nodes.count);
    const NetworkState state = {
        .node_count = network->nodes.count,
        .link_count = network->links.count,
        .values = NEW_ARRAY(double, network->nodes.count),
        .draws = NEW_ARRAY(double, network->nodes.count),
        .carried = NEW_ARRAY(double, network->links.count),
        .memory_count = memory_count,
        .memory = NEW_ARRAY(double, memory_count),
    };
    double *memory = state.memory;
    for (size_t i = 0; i < state.node_count; i++) {
        const Node *node = &network->nodes.items[i];
        state.draws[i] = 0.5;
        if (node->role == NODE_TWIN) {
            state.values[i] = 1;
        } else if (node->role == NODE_CONSTANT) {
            state.values[i] = node->properties[PROPERTY_BIAS].value;
        } else {
            const Activator activator = activator_of(node);
            state.values[i] = activator_start(&activator, 0, memory);
        }
        memory += node_memory_size(node);
    }
    return state;
}

NetworkState network_state_copy(const NetworkState *state) {
    NetworkState copy = *state;
    copy.values = memory_copied(state->values, state->node_count, sizeof *state->values);
    copy.draws = memory_copied(state->draws, state->node_count, sizeof *state->draws);
    copy.carried = memory_copied(state->carried, state->link_count, sizeof *state->carried);
    copy.memory = memory_copied(state->memory, state->memory_count, sizeof *state->memory);
    return copy;
}

void network_state_assign(NetworkState *state, const NetworkState *other) {
    memcpy(state->values, other->values, state->node_count * sizeof *state->values);
    memcpy(state->memory, other->memory, state->memory_count * sizeof *state->memory);
}

void network_state_free(NetworkState *state) {
    free(state->values);
    free(state->draws);
    free(state->carried);
    free(state->memory);
    *state = (NetworkState){0};
}

void network_set_input(const Network *network, NetworkState *state, size_t node, double value) {
    const Node *input = &network->nodes.items[node];
    for (size_t i = 0; network->switches_exclude && input->role == NODE_SWITCH && value != 0 &&
                       i < network->nodes.count;
         i++) {
        if (network->nodes.items[i].role == NODE_SWITCH) {
            state->values[i] = 0;
        }
    }
    state->values[node] = input->role == NODE_INPUT ? value : value != 0;
    if (input->twin != NOT_FOUND) {
        state->values[input->twin] = value == 0;
    }
}

bool network_parse_input(const Network *network, NetworkState *state, size_t node, const char *text,
                         Diagnostics *diagnostics) {
    const Node *input = &network->nodes.items[node];
    if (!node_is_input(input)) {
        diagnose_error(diagnostics, "\"%s\" is no input: the network works out its value",
                       input->name);
        return false;
    }
    const Field field = {.name = input->name,
                         .type = input->role == NODE_INPUT ? FIELD_REAL : FIELD_BOOL};
    double value = 0;
    if (!field_parse_number(&field, text, &value, diagnostics) ||
        !range_require((Range){input->low, input->high, 0}, input->name, value, diagnostics)) {
        return false;
    }
    network_set_input(network, state, node, value);
    return true;
}

// The links into each node, as chains in the order of their ids.
typedef struct Incoming {
    size_t *first; // by node
    size_t *next;  // by link
} Incoming;

static Incoming chain_incoming(const Network *network) {
    const Incoming incoming = {NEW_ARRAY(size_t, network->nodes.count),
                               NEW_ARRAY(size_t, network->links.count)};
    for (size_t node = 0; node < network->nodes.count; node++) {
        incoming.first[node] = NOT_FOUND;
    }
    for (size_t link = network->links.count; link-- > 0;) {
        incoming.next[link] = incoming.first[network->links.items[link].to];
        incoming.first[network->links.items[link].to] = link;
    }
    return incoming;
}

static double look_up(const Network *network, const double *values, uint64_t truth_table) {
    uint32_t situation = 0;
    uint32_t bit = 0;
    for (size_t i = 0; i < network->nodes.count; i++) {
        if (network->nodes.items[i].role == NODE_SWITCH) {
            situation |= (uint32_t)(values[i] != 0) << bit++;
        }
    }
    return (double)((truth_table >> situation) & 1);
}

// Fills in what the links into a node carry, and returns its u.
static double gather(const Network *network, Incoming incoming, size_t node, const double *values,
                     double *carried) {
    double first_carried[NODE_MOST_OPTIONS + 1] = {0};
    size_t count = 0;
    double sum = 0;
    for (size_t id = incoming.first[node]; id != NOT_FOUND; id = incoming.next[id]) {
        const Link *link = &network->links.items[id];
        carried[id] = link->weight * values[link->from];
        sum += carried[id];
        if (count < COUNT_OF(first_carried)) {
            first_carried[count++] = carried[id];
        }
    }
    const Activator activator = activator_of(&network->nodes.items[node]);
    return activator_has_options(&activator) ? activator_choose(&activator, first_carried) : sum;
}

void network_step(const Network *network, NetworkState *state) {
    const Incoming incoming = chain_incoming(network);
    double *old_values = NEW_ARRAY(double, state->node_count);
    for (uint32_t phase = 0; phase < NETWORK_MOST_PHASES; phase++) {
        memcpy(old_values, state->values, state->node_count * sizeof *old_values);
        const double *read = network->phases[phase] == PHASE_IN_TURN ? state->values : old_values;
        double *memory = state->memory;
        for (size_t i = 0; i < network->nodes.count; i++) {
            const Node *node = &network->nodes.items[i];
            if (node->phase == phase && node_is_computed(node)) {
                const Activator activator = activator_of(node);
                const double input = gather(network, incoming, i, read, state->carried);
                state->values[i] = node->activation == ACTIVATION_TABLE
                                       ? look_up(network, read, node->truth_table)
                                       : activator_step(&activator, input, state->draws[i], memory);
            }
            memory += node_memory_size(node);
        }
    }
    free(old_values);
    free(incoming.first);
    free(incoming.next);
}

bool link_is_fresh(const Network *network, const Link *link) {
    const Node *from = &network->nodes.items[link->from];
    const uint32_t phase = network->nodes.items[link->to].phase;
    return !node_is_computed(from) || from->phase < phase ||
           (from->phase == phase && network->phases[phase] == PHASE_IN_TURN &&
            link->from < link->to);
}

bool network_has_memory(const Network *network) {
    for (size_t i = 0; i < network->links.count; i++) {
        if (!link_is_fresh(network, &network->links.items[i])) {
            return true;
        }
    }
    return network_memory_start(network, network->nodes.count) > 0;
}

static double threshold_of(const Node *node) {
    const NodeProperty *threshold = &node->properties[PROPERTY_THRESHOLD];
    return threshold->name != NULL ? threshold->value : -HUGE_VAL;
}

Contest network_contest(const Network *network, const NetworkState *state) {
    Contest contest = {.winner = NOT_FOUND};
    double best = -HUGE_VAL;
    double second = -HUGE_VAL;
    double shortfall = HUGE_VAL;
    for (size_t i = 0; i < network->nodes.count; i++) {
        const Node *node = &network->nodes.items[i];
        const double score = state->values[i];
        if (node->role != NODE_CHOICE) {
            continue;
        }
        if (score <= threshold_of(node)) {
            shortfall = maths_min(shortfall, threshold_of(node) - score);
            continue;
        }
        second = maths_max(second, maths_min(score, best));
        if (score > best) {
            best = score;
            contest = (Contest){.winner = i, .winner_count = 1};
        } else if (score == best) {
            contest.winner_count++;
        }
    }
    const double margin =
        contest.winner != NOT_FOUND
            ? best - maths_max(second, threshold_of(&network->nodes.items[contest.winner]))
            : shortfall;
    contest.margin = isfinite(margin) ? margin : 0;
    return contest;
}

bool contest_is_won_by(const Network *network, const NetworkState *state, Contest contest,
                       size_t node) {
    const Node *choice = &network->nodes.items[node];
    return contest.winner != NOT_FOUND && choice->role == NODE_CHOICE &&
           state->values[node] == state->values[contest.winner] &&
           state->values[node] > threshold_of(choice);
}
