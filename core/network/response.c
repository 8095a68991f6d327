#include "core/network/response.h"

#include "core/base/maths.h"

Sweep sweep_of_input(const Network *network, const NetworkState *state, size_t node, size_t count) {
    const Node *input = &network->nodes.items[node];
    return (Sweep){node, maths_min(input->usual_low, state->values[node]),
                   maths_max(input->usual_high, state->values[node]), count};
}

double sweep_value(Sweep sweep, size_t index) {
    const double share = (double)index / (double)(sweep.count - 1);
    return sweep.low * (1 - share) + sweep.high * share;
}

double *response_curves(const Network *network, const NetworkState *start, int64_t steps,
                        Sweep sweep) {
    double *curves = NEW_ARRAY(double, start->node_count *sweep.count);
    NetworkState state = network_state_copy(start);
    for (size_t point = 0; point < sweep.count; point++) {
        network_state_assign(&state, start);
        network_set_input(network, &state, sweep.node, sweep_value(sweep, point));
        for (int64_t step = 0; step < steps; step++) {
            network_step(network, &state);
        }
        for (size_t node = 0; node < state.node_count; node++) {
            curves[node * sweep.count + point] = state.values[node];
        }
    }
    network_state_free(&state);
    return curves;
}

double *response_map(const Network *network, const NetworkState *start, int64_t steps, Sweep across,
                     Sweep up, size_t node) {
    double *map = NEW_ARRAY(double, across.count *up.count);
    NetworkState state = network_state_copy(start);
    for (size_t y = 0; y < up.count; y++) {
        network_set_input(network, &state, up.node, sweep_value(up, y));
        double *curves = response_curves(network, &state, steps, across);
        memcpy(&map[y * across.count], &curves[node * across.count], across.count * sizeof *map);
        free(curves);
    }
    network_state_free(&state);
    return map;
}
