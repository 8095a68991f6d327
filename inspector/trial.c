#include "inspector/trial.h"

bool wiring_is_same(const Network *a, const Network *b) {
    bool same = a->nodes.count == b->nodes.count && a->links.count == b->links.count;
    for (size_t i = 0; same && i < a->nodes.count; i++) {
        same = a->nodes.items[i].role == b->nodes.items[i].role &&
               string_equal(a->nodes.items[i].name, b->nodes.items[i].name);
    }
    for (size_t i = 0; same && i < a->links.count; i++) {
        same = a->links.items[i].from == b->links.items[i].from &&
               a->links.items[i].to == b->links.items[i].to;
    }
    return same;
}

// The first, second, ... link between two nodes is matched with the same among the opened links.
static size_t match_link(const Trial *trial, const Network *network, const Network *opened,
                         size_t index) {
    const Link *link = &network->links.items[index];
    const size_t from = trial->opened_nodes[link->from];
    const size_t to = trial->opened_nodes[link->to];
    if (from == NOT_FOUND || to == NOT_FOUND) {
        return NOT_FOUND;
    }
    size_t rank = 1;
    for (size_t i = 0; i < index; i++) {
        const Link *earlier = &network->links.items[i];
        rank += earlier->from == link->from && earlier->to == link->to ? 1 : 0;
    }
    return network_find_link(opened, from, to, rank);
}

Trial trial_new(const Network *network, const Network *opened) {
    Trial trial = {.start = network_state_new(network),
                   .result = network_state_new(network),
                   .opened_nodes = NEW_ARRAY(size_t, network->nodes.count),
                   .opened_links = NEW_ARRAY(size_t, network->links.count)};
    for (size_t i = 0; i < network->nodes.count; i++) {
        trial.opened_nodes[i] =
            opened != NULL ? network_find_node(opened, network->nodes.items[i].name) : NOT_FOUND;
    }
    for (size_t i = 0; i < network->links.count; i++) {
        trial.opened_links[i] = opened != NULL ? match_link(&trial, network, opened, i) : NOT_FOUND;
    }
    return trial;
}

void trial_free(Trial *trial) {
    network_state_free(&trial->start);
    network_state_free(&trial->result);
    free(trial->opened_nodes);
    free(trial->opened_links);
}

void trial_adopt(Trial *trial, const Network *network, const Network *other,
                 const NetworkState *state) {
    for (size_t i = 0; i < network->nodes.count; i++) {
        const size_t same = network_find_node(other, network->nodes.items[i].name);
        if (same != NOT_FOUND) {
            trial->start.values[i] = state->values[same];
            trial->start.draws[i] = state->draws[same];
        }
    }
}

void trial_run(Trial *trial, const Network *network, int64_t steps) {
    network_state_free(&trial->result);
    trial->result = network_state_copy(&trial->start);
    for (int64_t step = 0; step < steps; step++) {
        network_step(network, &trial->result);
    }
}
