#include "core/network/response.h"
#include "tests/support/check.h"

enum { LEFT, RIGHT, STORE };

// Each step adds LEFT + 10 RIGHT to the store, so a value carried from point to point would show.
static const Network *add_store(Networks *networks) {
    Network *network = networks_add(networks, "brain", "");
    network_add_node(network, NODE_INPUT, "Left", NULL);
    network_add_node(network, NODE_INPUT, "Right", NULL);
    network_add_node(network, NODE_OUTPUT, "Store", NULL);
    network->nodes.items[LEFT].usual_low = 0;
    network->nodes.items[LEFT].usual_high = 1;
    LIST_PUSH(&network->links, (Link){.from = LEFT, .to = STORE, .weight = 1});
    LIST_PUSH(&network->links, (Link){.from = RIGHT, .to = STORE, .weight = 10});
    LIST_PUSH(&network->links, (Link){.from = STORE, .to = STORE, .weight = 1});
    return network;
}

TEST(every_point_of_a_curve_starts_from_the_same_state) {
    Networks networks = {0};
    const Network *network = add_store(&networks);
    NetworkState start = network_state_new(network);
    network_set_input(network, &start, LEFT, 4);
    network_set_input(network, &start, RIGHT, 1);
    network_step(network, &start);
    const Sweep sweep = sweep_of_input(network, &start, LEFT, 3);
    double *curves = response_curves(network, &start, 2, sweep);
    const double expected[] = {0, 2, 4, 1, 1, 1, 34, 38, 42};
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        assert_same_real(curves[i], expected[i]);
    }
    free(curves);
    network_state_free(&start);
    networks_free(&networks);
}

TEST(a_map_has_a_row_for_each_value_of_its_second_input) {
    Networks networks = {0};
    const Network *network = add_store(&networks);
    NetworkState start = network_state_new(network);
    double *map =
        response_map(network, &start, 1, (Sweep){LEFT, 0, 2, 3}, (Sweep){RIGHT, -1, 1, 2}, STORE);
    const double expected[] = {-10, -9, -8, 10, 11, 12};
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        assert_same_real(map[i], expected[i]);
    }
    free(map);
    network_state_free(&start);
    networks_free(&networks);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_point_of_a_curve_starts_from_the_same_state),
        cmocka_unit_test(a_map_has_a_row_for_each_value_of_its_second_input),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
