#include "inspector/descent/still_layout.h"

// In each direction, so that a long line opens as quickly as a short one.
enum { FARTHEST_STEPS = 500 };

// One end of the growing stretch.
typedef struct End {
    Networks networks;
    size_t entry; // in StillLayout.steps
    bool is_open;
} End;

static bool holds(const size_t *items, size_t count, size_t wanted) {
    for (size_t i = 0; i < count; i++) {
        if (items[i] == wanted) {
            return true;
        }
    }
    return false;
}

// A node that comes back takes the place that it had.
static size_t place_node(Network *whole, const Node *node, const StepPlaces *places) {
    for (size_t i = 0; i < whole->nodes.count; i++) {
        const Node *known = &whole->nodes.items[i];
        if (known->role == node->role && string_equal(known->title, node->title) &&
            !holds(places->nodes, places->node_count, i)) {
            return i;
        }
    }
    Node copy = node_copy(node);
    copy.twin = NOT_FOUND;
    LIST_PUSH(&whole->nodes, copy);
    return whole->nodes.count - 1;
}

static size_t place_link(Network *whole, Link link, const StepPlaces *places, size_t placed) {
    link.from = places->nodes[link.from];
    link.to = places->nodes[link.to];
    for (size_t i = 0; i < whole->links.count; i++) {
        if (whole->links.items[i].from == link.from && whole->links.items[i].to == link.to &&
            !holds(places->links, placed, i)) {
            return i;
        }
    }
    LIST_PUSH(&whole->links, link);
    return whole->links.count - 1;
}

// `partners` gives each node's index in the neighbouring step. The first step has neither.
static StepPlaces place_step(Network *whole, const Network *network, size_t step,
                             const size_t *partners, const StepPlaces *neighbour) {
    const StepPlaces places = {step, network->nodes.count, network->links.count,
                               NEW_ARRAY(size_t, network->nodes.count),
                               NEW_ARRAY(size_t, network->links.count)};
    for (size_t i = 0; i < places.node_count; i++) {
        places.nodes[i] = neighbour != NULL && partners[i] != NOT_FOUND
                              ? neighbour->nodes[partners[i]]
                              : NOT_FOUND;
    }
    for (size_t i = 0; i < places.node_count; i++) {
        if (places.nodes[i] == NOT_FOUND) {
            places.nodes[i] = place_node(whole, &network->nodes.items[i], &places);
        }
    }
    for (size_t i = 0; i < places.node_count; i++) {
        const size_t twin = network->nodes.items[i].twin;
        if (twin != NOT_FOUND) {
            whole->nodes.items[places.nodes[i]].twin = places.nodes[twin];
        }
    }
    for (size_t i = 0; i < places.link_count; i++) {
        places.links[i] = place_link(whole, network->links.items[i], &places, i);
    }
    return places;
}

static size_t count_new_links(const NetworkMatch *match, bool is_forward) {
    const size_t count = (is_forward ? match->after : match->before)->links.count;
    size_t added = 0;
    for (size_t i = 0; i < count; i++) {
        added += (is_forward ? match->links.to_before : match->links.to_after)[i] == NOT_FOUND;
    }
    return added;
}

static void extend(StillLayout *still, Network *whole, End *end, const Descent *descent,
                   bool is_forward, size_t most_links) {
    const StepPlaces last = still->steps.items[end->entry];
    end->is_open &= is_forward ? last.step + 1 < descent->steps.count : last.step > 0;
    if (!end->is_open) {
        return;
    }
    const size_t step = is_forward ? last.step + 1 : last.step - 1;
    const size_t network = still->network;
    Networks next = genome_networks(descent->steps.items[step]->genome);
    end->is_open = network < next.count &&
                   string_equal(next.items[network].name, end->networks.items[network].name);
    if (end->is_open) {
        // Always from parent to child, as the marks of the mutation are matched.
        NetworkMatches matches = is_forward ? networks_match(&end->networks, &next)
                                            : networks_match(&next, &end->networks);
        const NetworkMatch *match = &matches.items[network];
        end->is_open = whole->links.count + count_new_links(match, is_forward) <= most_links;
        if (end->is_open) {
            const size_t *partners = is_forward ? match->nodes.to_before : match->nodes.to_after;
            end->entry = still->steps.count;
            LIST_PUSH(&still->steps,
                      place_step(whole, &next.items[network], step, partners, &last));
        }
        network_matches_free(&matches);
    }
    networks_free(&end->networks);
    end->networks = next;
}

static void lay_out_around(StillLayout *still, const Descent *descent, size_t step, size_t network,
                           LayoutMetrics metrics) {
    still_layout_free(still);
    still->network = network;
    const Genome *genome = descent->steps.items[step]->genome;
    End earlier = {genome_networks(genome), 0, true};
    End later = {genome_networks(genome), 0, true};
    const Network *middle = &earlier.networks.items[network];
    const size_t most_links = middle->links.count <= LAYOUT_MOST_ROUTED_LINKS
                                  ? LAYOUT_MOST_ROUTED_LINKS
                                  : 2 * middle->links.count;
    Network whole = *middle;
    memset(&whole.nodes, 0, sizeof whole.nodes);
    memset(&whole.links, 0, sizeof whole.links);
    LIST_PUSH(&still->steps, place_step(&whole, middle, step, NULL, NULL));
    for (size_t i = 0; i < FARTHEST_STEPS; i++) {
        extend(still, &whole, &earlier, descent, false, most_links);
        extend(still, &whole, &later, descent, true, most_links);
    }
    still->whole = network_layout_new(&whole, metrics);
    network_free(&whole);
    networks_free(&earlier.networks);
    networks_free(&later.networks);
}

NetworkLayout still_layout_at(StillLayout *still, const Descent *descent, size_t step,
                              size_t network, LayoutMetrics metrics) {
    size_t entry = 0;
    while (entry < still->steps.count && still->steps.items[entry].step != step) {
        entry++;
    }
    if (entry == still->steps.count || still->network != network) {
        lay_out_around(still, descent, step, network, metrics);
        entry = 0;
    }
    const StepPlaces *places = &still->steps.items[entry];
    const NetworkLayout *whole = &still->whole;
    NetworkLayout layout = {.metrics = whole->metrics,
                            .node_count = places->node_count,
                            .link_count = places->link_count,
                            .nodes = NEW_ARRAY(PlacedNode, places->node_count),
                            .links = NEW_ARRAY(PlacedLink, places->link_count),
                            .bounds = whole->bounds,
                            .fanned = whole->fanned};
    for (size_t i = 0; i < places->node_count; i++) {
        layout.nodes[i] = whole->nodes[places->nodes[i]];
    }
    for (size_t i = 0; i < places->link_count; i++) {
        const PlacedLink *placed = &whole->links[places->links[i]];
        layout.links[i] = *placed;
        layout.links[i].first_point = layout.points.count;
        for (size_t point = 0; point < placed->point_count; point++) {
            LIST_PUSH(&layout.points, whole->points.items[placed->first_point + point]);
        }
    }
    return layout;
}

void still_layout_free(StillLayout *still) {
    for (size_t i = 0; i < still->steps.count; i++) {
        free(still->steps.items[i].nodes);
        free(still->steps.items[i].links);
    }
    LIST_FREE(&still->steps);
    network_layout_free(&still->whole);
}
