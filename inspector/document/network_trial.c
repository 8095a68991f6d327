#include "inspector/document/network_trial.h"

#include "core/base/maths.h"
#include "core/base/random.h"
#include "core/network/activation.h"

bool wiring_is_same(const Network *a, const Network *b) {
    bool same = a->nodes.count == b->nodes.count && a->links.count == b->links.count;
    for (size_t i = 0; same && i < a->nodes.count; i++) {
        same = a->nodes.items[i].role == b->nodes.items[i].role &&
               node_memory_size(&a->nodes.items[i]) == node_memory_size(&b->nodes.items[i]) &&
               string_equal(a->nodes.items[i].name, b->nodes.items[i].name);
    }
    for (size_t i = 0; same && i < a->links.count; i++) {
        same = a->links.items[i].from == b->links.items[i].from &&
               a->links.items[i].to == b->links.items[i].to;
    }
    return same;
}

// The first, second, ... link between two nodes is matched with the same among the opened links.
static void match_links(NetworkTrial *trial, const Network *network, const Network *opened) {
    // A chain, for each target, of the opened links that have no match yet.
    size_t *first = NEW_ARRAY(size_t, opened->nodes.count);
    size_t *next = NEW_ARRAY(size_t, opened->links.count);
    for (size_t i = 0; i < opened->nodes.count; i++) {
        first[i] = NOT_FOUND;
    }
    for (size_t i = opened->links.count; i-- > 0;) {
        next[i] = first[opened->links.items[i].to];
        first[opened->links.items[i].to] = i;
    }
    for (size_t i = 0; i < network->links.count; i++) {
        const size_t from = trial->opened_nodes[network->links.items[i].from];
        const size_t to = trial->opened_nodes[network->links.items[i].to];
        if (to == NOT_FOUND) {
            continue;
        }
        size_t *at = &first[to];
        while (*at != NOT_FOUND && opened->links.items[*at].from != from) {
            at = &next[*at];
        }
        if (*at != NOT_FOUND) {
            trial->opened_links[i] = *at;
            *at = next[*at];
        }
    }
    free(first);
    free(next);
}

void network_trial_match(NetworkTrial *trial, const Network *network, const Network *opened) {
    for (size_t i = 0; i < network->nodes.count; i++) {
        trial->opened_nodes[i] =
            opened != NULL ? network_find_node(opened, network->nodes.items[i].name) : NOT_FOUND;
    }
    for (size_t i = 0; i < network->links.count; i++) {
        trial->opened_links[i] = NOT_FOUND;
    }
    if (opened != NULL) {
        match_links(trial, network, opened);
    }
}

NetworkTrial network_trial_new(const Network *network, const Network *opened) {
    NetworkTrial trial = {.start = network_state_new(network),
                          .result = network_state_new(network),
                          .held = NEW_ARRAY(bool, network->nodes.count),
                          .has_subject = true,
                          .opened_nodes = NEW_ARRAY(size_t, network->nodes.count),
                          .opened_links = NEW_ARRAY(size_t, network->links.count)};
    network_trial_match(&trial, network, opened);
    return trial;
}

void network_trial_free(NetworkTrial *trial) {
    network_state_free(&trial->start);
    network_state_free(&trial->result);
    free(trial->opened_nodes);
    free(trial->opened_links);
    free(trial->held);
    free(trial->past);
}

void network_trial_adopt(NetworkTrial *trial, const Network *network, const Network *other,
                         const NetworkState *state) {
    for (size_t i = 0; i < network->nodes.count; i++) {
        const size_t same = network_find_node(other, network->nodes.items[i].name);
        if (same == NOT_FOUND) {
            continue;
        }
        trial->start.values[i] = state->values[same];
        trial->start.draws[i] = state->draws[same];
        const size_t size = node_memory_size(&network->nodes.items[i]);
        if (size > 0 && size == node_memory_size(&other->nodes.items[same])) {
            memcpy(&trial->start.memory[network_memory_start(network, i)],
                   &state->memory[network_memory_start(other, same)], size * sizeof *state->memory);
        }
    }
}

void network_trial_forget(NetworkTrial *trial, const Network *network, double noise) {
    NetworkState rest = network_state_new(network);
    Random random = random_stream(0, 0, 0, 0);
    double *memory = rest.memory;
    for (size_t i = 0; i < network->nodes.count; i++) {
        const Node *node = &network->nodes.items[i];
        if (node_is_input(node)) {
            rest.values[i] = trial->start.values[i];
        } else if (node->role == NODE_INNER) {
            const Activator activator = activator_of(node);
            const double offset = noise * (random_unit(&random) - 0.5);
            rest.values[i] =
                maths_clamp(activator_start(&activator, offset, memory), node->low, node->high);
        }
        memory += node_memory_size(node);
    }
    network_state_assign(&trial->start, &rest);
    network_state_free(&rest);
}

void network_trial_run(NetworkTrial *trial, const Network *network, int64_t steps) {
    network_state_free(&trial->result);
    trial->result = network_state_copy(&trial->start);
    for (int64_t step = 0; step < steps; step++) {
        network_step(network, &trial->result);
    }
}

static double *past_step(const NetworkTrial *trial, int64_t time) {
    return &trial->past[(size_t)(time % TRIAL_MOST_PAST_STEPS) * trial->start.node_count];
}

void network_trial_advance(NetworkTrial *trial, const Network *network) {
    const size_t count = trial->start.node_count;
    if (trial->past == NULL) {
        trial->past = NEW_ARRAY(double, count *TRIAL_MOST_PAST_STEPS);
    }
    network_step(network, &trial->start);
    memcpy(past_step(trial, trial->time++), trial->start.values, count * sizeof *trial->past);
}

size_t network_trial_trace_length(const NetworkTrial *trial) {
    return (size_t)(trial->time < TRIAL_MOST_PAST_STEPS ? trial->time : TRIAL_MOST_PAST_STEPS) + 1;
}

double network_trial_trace_value(const NetworkTrial *trial, size_t sample, size_t node) {
    const size_t age = network_trial_trace_length(trial) - 1 - sample;
    return age == 0 ? trial->result.values[node]
                    : past_step(trial, trial->time - (int64_t)age)[node];
}
