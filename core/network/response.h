// How a network's values follow one or two ranged inputs, with all else held.
#pragma once

#include "core/network/evaluate.h"

// Evenly spaced values of an input, ends included.
typedef struct Sweep {
    size_t node;
    double low, high;
    size_t count; // at least 2
} Sweep;

// Over the input's usual span, widened to hold its value in `state`.
Sweep sweep_of_input(const Network *network, const NetworkState *state, size_t node, size_t count);
double sweep_value(Sweep sweep, size_t index);

// Every node's value after `steps` from `start`: that of node n at point i is at
// [n * sweep.count + i]. The caller frees.
double *response_curves(const Network *network, const NetworkState *start, int64_t steps,
                        Sweep sweep);
// One node's value: that at points x and y is at [y * across.count + x]. The caller frees.
double *response_map(const Network *network, const NetworkState *start, int64_t steps, Sweep across,
                     Sweep up, size_t node);
