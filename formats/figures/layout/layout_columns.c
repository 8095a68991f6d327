#include "formats/figures/layout/layout_steps.h"

#include <math.h>

enum { MOST_PLAIN_LAYERS = 8, LEAST_FOLDED_LAYERS = 4 };

static bool joins_inner_nodes(const Network *network, const Link *link) {
    return link->from != link->to && network->nodes.items[link->from].role == NODE_INNER &&
           network->nodes.items[link->to].role == NODE_INNER;
}

// The inner node without a layer that waits for the fewest others. If it waits for any, a cycle is
// cut there.
static size_t next_to_layer(const Network *network, const size_t *waiting, const bool *done) {
    size_t best = NOT_FOUND;
    for (size_t i = 0; i < network->nodes.count; i++) {
        if (network->nodes.items[i].role == NODE_INNER && !done[i] &&
            (best == NOT_FOUND || waiting[i] < waiting[best])) {
            best = i;
        }
    }
    return best;
}

// Gives each inner node the length of the longest chain before it as its column. Returns the number
// of layers.
static size_t layer_inner_nodes(const Network *network, PlacedNode *nodes) {
    size_t *waiting = NEW_ARRAY(size_t, network->nodes.count);
    bool *done = NEW_ARRAY(bool, network->nodes.count);
    for (size_t i = 0; i < network->links.count; i++) {
        const Link *link = &network->links.items[i];
        waiting[link->to] += joins_inner_nodes(network, link) ? 1 : 0;
    }
    size_t layers = 0;
    for (size_t node; (node = next_to_layer(network, waiting, done)) != NOT_FOUND;) {
        done[node] = true;
        const size_t after = nodes[node].column + 1;
        layers = after > layers ? after : layers;
        for (size_t i = 0; i < network->links.count; i++) {
            const Link *link = &network->links.items[i];
            if (link->from == node && joins_inner_nodes(network, link) && !done[link->to]) {
                waiting[link->to]--;
                nodes[link->to].column =
                    after > nodes[link->to].column ? after : nodes[link->to].column;
            }
        }
    }
    free(waiting);
    free(done);
    return layers;
}

// A tangled network has almost a layer for each node. Shares them evenly among fewer layers, in the
// same order, and returns the number of those.
static size_t fold_layers(const Network *network, PlacedNode *nodes, size_t layers) {
    Ranked *inner = NEW_ARRAY(Ranked, network->nodes.count);
    size_t count = 0;
    for (size_t i = 0; i < network->nodes.count; i++) {
        if (network->nodes.items[i].role == NODE_INNER) {
            inner[count++] = (Ranked){.group = nodes[i].column, .index = i};
        }
    }
    const size_t limit = (size_t)maths_max(LEAST_FOLDED_LAYERS, sqrt((double)count) / 2);
    if (layers > MOST_PLAIN_LAYERS && layers > limit) {
        layers = limit;
        ranked_sort(inner, count);
        for (size_t i = 0; i < count; i++) {
            nodes[inner[i].index].column = i * layers / count;
        }
    }
    free(inner);
    return layers;
}

size_t layout_assign_columns(const Network *network, PlacedNode *nodes) {
    const size_t layers = fold_layers(network, nodes, layer_inner_nodes(network, nodes));
    for (size_t i = 0; i < network->nodes.count; i++) {
        const Node *node = &network->nodes.items[i];
        if (node->role == NODE_INNER) {
            nodes[i].column++;
        } else if (node_is_output(node)) {
            nodes[i].column = layers + 1;
        }
    }
    return layers + 2;
}
