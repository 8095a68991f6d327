// The plain evaluation of a network. Worlds may run faster forms, which tests hold equal to this.
#pragma once

#include "core/network/network.h"

// Arrays by node, except `carried` and `memory`.
typedef struct NetworkState {
    size_t node_count, link_count, memory_count;
    double *values;
    double *draws;   // in [0, 1): what each node's noise is multiplied by in the next step
    double *carried; // by link: weight times source, as its target read it in the last step
    double *memory;  // what the activations keep, node after node
} NetworkState;

// At rest: inputs 0 or false, twins true, nothing remembered, and every draw at its mean of 0.5.
NetworkState network_state_new(const Network *network);
NetworkState network_state_copy(const NetworkState *state);
void network_state_free(NetworkState *state);
// Goes back to another state of the same network.
void network_state_assign(NetworkState *state, const NetworkState *other);
// Where a node's memory begins. That of the node after the last is the size of it all.
size_t network_memory_start(const Network *network, size_t node);

// Sets an input. A switch and its twin always follow each other.
void network_set_input(const Network *network, NetworkState *state, size_t node, double value);
// The same from typed text, such as "0.25" or "true". An illegal value changes nothing.
bool network_parse_input(const Network *network, NetworkState *state, size_t node, const char *text,
                         Diagnostics *diagnostics);

void network_step(const Network *network, NetworkState *state);

// Whether a link reads a value of the same step.
bool link_is_fresh(const Network *network, const Link *link);
// Whether a step reads values that the step before it left.
bool network_has_memory(const Network *network);

// The result of the competition among a network's choices.
typedef struct Contest {
    size_t winner;       // the first choice with the highest score; NOT_FOUND if none competes
    size_t winner_count; // above 1 in a tie
    double margin; // over the next best or its threshold; 0 in a tie; without a winner, how far
                   // the best is from its threshold
} Contest;

Contest network_contest(const Network *network, const NetworkState *state);
bool contest_is_won_by(const Network *network, const NetworkState *state, Contest contest,
                       size_t node);
