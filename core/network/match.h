// Which nodes and links of two networks are one and the same.
#pragma once

#include "core/base/alignment.h"
#include "core/network/network.h"

typedef enum ChangeKind { CHANGE_NONE, CHANGE_VALUE, CHANGE_ADDED, CHANGE_REMOVED } ChangeKind;

// Nodes pair by name; or, where names are only numbers, by kind and order. Links pair by their
// ends.
typedef struct NetworkMatch {
    const Network *before, *after; // borrowed; one that a side lacks is an empty network
    Pairing nodes, links;
} NetworkMatch;

typedef LIST(NetworkMatch) NetworkMatches;

// One for each network of `after`, at its index, and then those that only `before` has.
NetworkMatches networks_match(const Networks *before, const Networks *after);
void network_matches_free(NetworkMatches *matches);

const Network *match_network(const NetworkMatch *match); // `after`, unless that is lacking
bool match_has_both(const NetworkMatch *match);
// Of a link of `after`. One that is left out counts as absent, so this may be CHANGE_REMOVED.
ChangeKind match_link_change(const NetworkMatch *match, size_t link);
// Of a node of `after`, by its properties.
ChangeKind match_node_change(const NetworkMatch *match, size_t node);
// Whether a link of `before` has no partner, and was not left out.
bool match_link_is_gone(const NetworkMatch *match, size_t link);
