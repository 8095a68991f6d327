// One network being tried out: the values that it starts from, and what comes of them.
#pragma once

#include "core/network/evaluate.h"

enum { TRIAL_MOST_PAST_STEPS = 1000 };

typedef struct NetworkTrial {
    NetworkState start;  // the inputs as set, the memory and the draws
    NetworkState result; // after the steps
    // The same nodes and links in the creature as opened; NOT_FOUND for those added since.
    size_t *opened_nodes, *opened_links;
    bool *held;       // by node: an input that was set by hand, which a body leaves alone
    bool has_subject; // for a network with a subject: whether there is one to be asked about
    int64_t time;     // steps that `start` has been advanced by
    double *past;     // a ring of every node's values after each of the latest of those steps
} NetworkTrial;

// Starts at rest. `opened` may be NULL.
NetworkTrial network_trial_new(const Network *network, const Network *opened);
// Finds the nodes and links again in another `opened`, which may be NULL.
void network_trial_match(NetworkTrial *trial, const Network *network, const Network *opened);
void network_trial_free(NetworkTrial *trial);

// Takes over values, draws and memory from a state of another network, for the nodes of the same
// name.
void network_trial_adopt(NetworkTrial *trial, const Network *network, const Network *other,
                         const NetworkState *state);
// Sets all but the inputs to rest, as the network's numbers now have it. Inner nodes are off by
// up to half of `noise`, each by the same amount every time.
void network_trial_forget(NetworkTrial *trial, const Network *network, double noise);
// Inputs and draws are held for all the steps.
void network_trial_run(NetworkTrial *trial, const Network *network, int64_t steps);
// Steps `start` itself, which so keeps the step in its memory. `result` is stale until a run.
void network_trial_advance(NetworkTrial *trial, const Network *network);

// A trace has a sample for each remembered step, oldest first, and ends with `result`. The last
// sample is that of step `time` + 1.
size_t network_trial_trace_length(const NetworkTrial *trial);
double network_trial_trace_value(const NetworkTrial *trial, size_t sample, size_t node);

// Whether two networks have the same nodes, links and sizes of memory, whatever their numbers.
bool wiring_is_same(const Network *a, const Network *b);
