#include "core/network/match.h"

#include "core/base/hash.h"

static const Network NO_NETWORK = {0};

static bool is_numbered(const Network *network) {
    return network->nodes.count > 0 && network->nodes.items[0].number != NOT_FOUND;
}

static bool properties_equal(const Node *a, const Node *b) {
    for (size_t i = 0; i < PROPERTY_COUNT; i++) {
        if (a->properties[i].value != b->properties[i].value) {
            return false;
        }
    }
    return true;
}

// For each node, a digest of the weights into it, and then one of those out of it.
static uint64_t *digest_links(const Network *network) {
    uint64_t *digests = NEW_ARRAY(uint64_t, 2 * network->nodes.count);
    for (size_t i = 0; i < network->links.count; i++) {
        const Link *link = &network->links.items[i];
        digests[2 * link->to] += hash_real(1, link->weight);
        digests[2 * link->from + 1] += hash_real(1, link->weight);
    }
    return digests;
}

static Pairing align_nodes(const Network *before, const Network *after) {
    const size_t count = after->nodes.count;
    uint8_t *likeness = NEW_ARRAY(uint8_t, before->nodes.count * count);
    uint64_t *old_links = digest_links(before);
    uint64_t *new_links = digest_links(after);
    for (size_t i = 0; i < before->nodes.count; i++) {
        for (size_t j = 0; j < count; j++) {
            const Node *a = &before->nodes.items[i];
            const Node *b = &after->nodes.items[j];
            if (string_equal(a->kind, b->kind)) {
                likeness[i * count + j] =
                    (uint8_t)(4 + properties_equal(a, b) + (old_links[2 * i] == new_links[2 * j]) +
                              (old_links[2 * i + 1] == new_links[2 * j + 1]));
            }
        }
    }
    const Pairing pairing = pairing_align(likeness, before->nodes.count, count);
    free(likeness);
    free(old_links);
    free(new_links);
    return pairing;
}

// Exact names come first, as two parts may differ only in their letter case.
static Pairing pair_named_nodes(const Network *before, const Network *after) {
    const Pairing pairing = pairing_new(before->nodes.count, after->nodes.count);
    for (int loose = 0; loose < 2; loose++) {
        for (size_t j = 0; j < after->nodes.count; j++) {
            for (size_t i = 0; i < before->nodes.count && pairing.to_before[j] == NOT_FOUND; i++) {
                const Node *a = &before->nodes.items[i];
                const Node *b = &after->nodes.items[j];
                if (pairing.to_after[i] == NOT_FOUND && a->role == b->role &&
                    (loose ? string_equal_loosely : string_equal)(a->name, b->name)) {
                    pairing_join(pairing, i, j);
                }
            }
        }
    }
    return pairing;
}

// Of several links between two nodes, those of equal weight pair first.
static Pairing pair_links(const Network *before, const Network *after, Pairing nodes) {
    const Pairing pairing = pairing_new(before->links.count, after->links.count);
    for (int any_weight = 0; any_weight < 2; any_weight++) {
        for (size_t j = 0; j < after->links.count; j++) {
            const Link *b = &after->links.items[j];
            for (size_t i = 0; i < before->links.count && pairing.to_before[j] == NOT_FOUND; i++) {
                const Link *a = &before->links.items[i];
                if (pairing.to_after[i] == NOT_FOUND && nodes.to_after[a->from] == b->from &&
                    nodes.to_after[a->to] == b->to && (any_weight || a->weight == b->weight)) {
                    pairing_join(pairing, i, j);
                }
            }
        }
    }
    return pairing;
}

static NetworkMatch match_of(const Network *before, const Network *after) {
    const Pairing nodes =
        is_numbered(after) ? align_nodes(before, after) : pair_named_nodes(before, after);
    return (NetworkMatch){before, after, nodes, pair_links(before, after, nodes)};
}

static const Network *find_partner(const Networks *networks, const Network *network) {
    for (size_t i = 0; i < networks->count; i++) {
        if (string_equal(networks->items[i].name, network->name) &&
            string_equal(networks->items[i].purpose, network->purpose)) {
            return &networks->items[i];
        }
    }
    return &NO_NETWORK;
}

NetworkMatches networks_match(const Networks *before, const Networks *after) {
    NetworkMatches matches = {0};
    for (size_t i = 0; i < after->count; i++) {
        LIST_PUSH(&matches, match_of(find_partner(before, &after->items[i]), &after->items[i]));
    }
    for (size_t i = 0; i < before->count; i++) {
        if (find_partner(after, &before->items[i]) == &NO_NETWORK) {
            LIST_PUSH(&matches, match_of(&before->items[i], &NO_NETWORK));
        }
    }
    return matches;
}

void network_matches_free(NetworkMatches *matches) {
    for (size_t i = 0; i < matches->count; i++) {
        pairing_free(&matches->items[i].nodes);
        pairing_free(&matches->items[i].links);
    }
    LIST_FREE(matches);
}

const Network *match_network(const NetworkMatch *match) {
    return match->after != &NO_NETWORK ? match->after : match->before;
}

bool match_has_both(const NetworkMatch *match) {
    return match->before != &NO_NETWORK && match->after != &NO_NETWORK;
}

ChangeKind match_link_change(const NetworkMatch *match, size_t link) {
    const Link *now = &match->after->links.items[link];
    if (match->links.to_before[link] == NOT_FOUND) {
        return link_is_left_out(now) ? CHANGE_NONE : CHANGE_ADDED;
    }
    const Link *old = &match->before->links.items[match->links.to_before[link]];
    if (old->weight == now->weight) {
        return CHANGE_NONE;
    }
    if (link_is_left_out(old)) {
        return CHANGE_ADDED;
    }
    return link_is_left_out(now) ? CHANGE_REMOVED : CHANGE_VALUE;
}

ChangeKind match_node_change(const NetworkMatch *match, size_t node) {
    const size_t old = match->nodes.to_before[node];
    if (old == NOT_FOUND) {
        return CHANGE_ADDED;
    }
    return properties_equal(&match->before->nodes.items[old], &match->after->nodes.items[node])
               ? CHANGE_NONE
               : CHANGE_VALUE;
}

bool match_link_is_gone(const NetworkMatch *match, size_t link) {
    return match->links.to_after[link] == NOT_FOUND &&
           !link_is_left_out(&match->before->links.items[link]);
}
