#include "core/network/reach.h"

#include "core/base/maths.h"
#include "core/network/table.h"

#include <math.h>

enum { MOST_SWITCHES_TRIED = 12, NARROWING_PASSES = 4 };

static void add_scaled(Bounds *sum, Bounds term, double factor) {
    if (factor != 0) {
        sum->low += factor * (factor > 0 ? term.low : term.high);
        sum->high += factor * (factor > 0 ? term.high : term.low);
    }
}

static void narrow(const Network *network, bool has_memory, Bounds *bounds) {
    Bounds *sums = NEW_ARRAY(Bounds, network->nodes.count);
    for (size_t i = 0; i < network->links.count; i++) {
        const Link *link = &network->links.items[i];
        Bounds source = bounds[link->from];
        if (has_memory && node_is_computed(&network->nodes.items[link->from])) {
            // It may be read while it is still at rest.
            source = (Bounds){maths_min(source.low, 0), maths_max(source.high, 0)};
        }
        add_scaled(&sums[link->to], source, link->weight);
    }
    for (size_t i = 0; i < network->nodes.count; i++) {
        const Node *node = &network->nodes.items[i];
        if (node_is_computed(node) && node->activation == ACTIVATION_LINEAR) {
            add_scaled(&sums[i], (Bounds){1, 1}, node->properties[PROPERTY_BIAS].value);
            add_scaled(&sums[i], (Bounds){0, 1}, node->properties[PROPERTY_NOISE].value);
            bounds[i] = (Bounds){maths_clamp(sums[i].low, node->low, node->high),
                                 maths_clamp(sums[i].high, node->low, node->high)};
        }
    }
    free(sums);
}

Bounds *network_bounds(const Network *network) {
    Bounds *bounds = NEW_ARRAY(Bounds, network->nodes.count);
    for (size_t i = 0; i < network->nodes.count; i++) {
        const Node *node = &network->nodes.items[i];
        const double bias = node->properties[PROPERTY_BIAS].value;
        bounds[i] =
            node->role == NODE_CONSTANT ? (Bounds){bias, bias} : (Bounds){node->low, node->high};
    }
    const bool has_memory = network_has_memory(network);
    for (size_t pass = 0; pass < NARROWING_PASSES; pass++) {
        narrow(network, has_memory, bounds);
    }
    return bounds;
}

static bool switches_decide_all(const Network *network) {
    bool has_noise = false;
    for (size_t i = 0; i < network->nodes.count; i++) {
        has_noise |= network->nodes.items[i].properties[PROPERTY_NOISE].value != 0;
    }
    return !has_noise && network_count_role(network, NODE_INPUT) == 0 &&
           network_count_role(network, NODE_SWITCH) <= MOST_SWITCHES_TRIED &&
           !network_has_memory(network);
}

static void try_every_situation(const Network *network, bool *can_win) {
    Tabulation table = tabulation_new(network, NULL, 1);
    for (size_t row = 0; row < table.row_count; row++) {
        tabulation_visit(&table, row);
        for (size_t i = 0; i < table.outputs.count; i++) {
            can_win[table.outputs.items[i]] |= tabulation_takes(&table, table.outputs.items[i]);
        }
    }
    tabulation_free(&table);
}

static void compare_bounds(const Network *network, bool *can_win) {
    Bounds *bounds = network_bounds(network);
    double to_beat = -HUGE_VAL;
    for (size_t i = 0; i < network->nodes.count; i++) {
        const Node *node = &network->nodes.items[i];
        if (node->role == NODE_CHOICE && node->properties[PROPERTY_THRESHOLD].name == NULL) {
            to_beat = maths_max(to_beat, bounds[i].low);
        }
    }
    for (size_t i = 0; i < network->nodes.count; i++) {
        can_win[i] = bounds[i].high >= to_beat;
    }
    free(bounds);
}

bool *network_possible_winners(const Network *network) {
    bool *can_win = NEW_ARRAY(bool, network->nodes.count);
    if (network_count_role(network, NODE_CHOICE) > 0) {
        (switches_decide_all(network) ? try_every_situation : compare_bounds)(network, can_win);
    }
    return can_win;
}

bool *network_read_nodes(const Network *network) {
    bool *is_read = NEW_ARRAY(bool, network->nodes.count);
    for (size_t i = 0; i < network->links.count; i++) {
        const Link *link = &network->links.items[i];
        is_read[link->from] |= link->from != link->to;
    }
    return is_read;
}

void network_mark_sources(const Network *network, bool *is_marked) {
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (size_t i = 0; i < network->links.count; i++) {
            const Link *link = &network->links.items[i];
            if (is_marked[link->to] && !is_marked[link->from]) {
                is_marked[link->from] = has_grown = true;
            }
        }
    }
}
