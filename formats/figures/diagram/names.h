// Other names for a figure's nodes and networks, from a file with lines such as `n3 = pacemaker`.
#pragma once

#include "formats/figures/diagram/node_file.h"

// The left side is a node, a part with all its channels, `.channel` for that channel of every part,
// or a network. A twin follows its switch. A node's own line counts before its part's, and a line
// with `NETWORK:` before one without.
bool names_read(const char *path, NodeLines *names, Diagnostics *diagnostics);
// An error for each line that names nothing in these networks.
bool names_check(const NodeLines *names, const char *path, const Networks *networks,
                 Diagnostics *diagnostics);
// Sets the nodes' titles.
void names_apply(const NodeLines *names, Network *network);
// Each gives NULL if there is no other name. `name` is that of a node or a part.
const char *names_look_up(const NodeLines *names, const Network *network, const char *name);
const char *names_of_network(const NodeLines *names, const Network *network);
