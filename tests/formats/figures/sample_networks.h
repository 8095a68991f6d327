// Networks of the shapes that worlds have, built without any world.
#pragma once

#include "core/base/random.h"
#include "core/network/network.h"

static inline void sample_link(Network *network, size_t from, size_t to, double weight) {
    LIST_PUSH(&network->links, (Link){.from = from, .to = to, .weight = weight});
}

// Five switches, then their twins, each linked to each of four choices.
static inline Network *sample_dense(Networks *networks) {
    const char *const names[] = {"different",  "bigger",  "related",  "dead",  "hungry",
                                 "~different", "~bigger", "~related", "~dead", "~hungry",
                                 "move",       "fight",   "eat",      "none"};
    const size_t switches = 5;
    Network *network = networks_add(networks, "sta", "what to do with the touching block");
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (i < 2 * switches) {
            network_add_node(network, i < switches ? NODE_SWITCH : NODE_TWIN, names[i], NULL)
                ->twin = (i + switches) % (2 * switches);
            continue;
        }
        network_add_node(network, NODE_CHOICE, names[i], NULL);
        for (size_t from = 0; from < 2 * switches; from++) {
            sample_link(network, from, i, (double)((from * 7 + i * 5) % 21) - 10);
        }
    }
    return network;
}

// A third each of inputs, inner nodes and outputs, with links at random: loops, links from outputs
// and doubled links among them.
static inline Network *sample_tangle(Networks *networks, uint32_t node_count, size_t link_count,
                                     uint64_t seed) {
    Network *network = networks_add(networks, "brain", "a tangle");
    const NodeRole roles[] = {NODE_INPUT, NODE_INNER, NODE_OUTPUT};
    const uint32_t third = node_count / 3;
    for (uint32_t i = 0; i < 3 * third; i++) {
        char *name = string_printf("cell%u", i);
        network_add_node(network, roles[i / third], name, NULL);
        free(name);
    }
    Random random = random_stream(seed, 0, 0, 0);
    for (size_t i = 0; i < link_count; i++) {
        const size_t from = random_below(&random, i % 10 == 9 ? 3 * third : 2 * third);
        const size_t to = third + random_below(&random, 2 * third);
        sample_link(network, from, to, random_between(&random, -9, 9));
    }
    return network;
}
