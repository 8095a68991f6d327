// Why one step of one network came out as it did.
#pragma once

#include "core/network/evaluate.h"

// One link's part in a result.
typedef struct Influence {
    size_t link;
    // What it carried; negated for a link into the runner-up, so that more always helps the winner.
    double amount;
} Influence;

typedef struct InputShare {
    size_t input;
    double amount; // the output, less what it would be with this input at 0
    double share;  // of the sizes of all amounts and the rest, which add up to 1
} InputShare;

typedef struct OutputShares {
    size_t output;
    LIST(InputShare) inputs; // those with an effect, the largest first
    double rest, rest_share; // constants, memory, noise, and what inputs only do together
} OutputShares;

// The links that lead to the choice, or the strongest that lead to each value.
typedef struct NetworkPath {
    bool *nodes, *links;
} NetworkPath;

typedef struct Reasons {
    NetworkState after;
    Contest contest;
    size_t chosen;    // the choice taken, or NOT_FOUND
    size_t runner_up; // the best other choice, or NOT_FOUND
    // What the decision is about: the choice taken, or else the best one; where nothing competes,
    // the output that is largest for its usual span. NOT_FOUND without outputs.
    size_t focus;
    LIST(Influence) influences; // the links into focus and runner-up, or into values; largest first
    LIST(OutputShares) outputs; // one for each value
    NetworkPath path;
} Reasons;

// `chosen` settles a tie; with NOT_FOUND, all who tie are on the path. `after` has been stepped.
NetworkPath network_path(const Network *network, const NetworkState *after, size_t chosen);
void network_path_free(NetworkPath *path);

// For one step from `before`. `chosen` is the choice that was taken, or NOT_FOUND for none.
Reasons reasons_find(const Network *network, const NetworkState *before, size_t chosen);
void reasons_free(Reasons *reasons);
