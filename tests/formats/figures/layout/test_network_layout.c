#include "formats/figures/layout/network_layout.h"

#include "tests/formats/figures/sample_networks.h"
#include "tests/support/check.h"

static const LayoutMetrics METRICS = {.text_size = 9,
                                      .input_height = 15,
                                      .cell_height = 24,
                                      .cell_least_width = 44,
                                      .label_width = 30,
                                      .label_height = 12,
                                      .arrow_length = 6};

static bool overlap(Box a, Box b) {
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

static void assert_nodes_apart(const NetworkLayout *layout) {
    for (size_t i = 0; i < layout->node_count; i++) {
        assert_true(overlap(layout_node_box(layout, i), layout->bounds));
        assert_int_equal(layout_node_at(layout, layout->nodes[i].centre), i);
        for (size_t j = 0; j < i; j++) {
            assert_false(overlap(layout_node_box(layout, i), layout_node_box(layout, j)));
        }
    }
}

static void assert_labels_readable(const NetworkLayout *layout) {
    for (size_t i = 0; i < layout->link_count; i++) {
        assert_true(layout->links[i].labelled);
        assert_int_equal(layout_link_at(layout, layout->links[i].label, 0), i);
        for (size_t j = 0; j < i; j++) {
            assert_false(overlap(layout_label_box(layout, i), layout_label_box(layout, j)));
        }
        for (size_t node = 0; node < layout->node_count; node++) {
            assert_false(overlap(layout_label_box(layout, i), layout_node_box(layout, node)));
        }
    }
}

static void assert_links_avoid_other_nodes(const Network *network, const NetworkLayout *layout) {
    for (size_t i = 0; i < layout->link_count; i++) {
        const Link *link = &network->links.items[i];
        for (int step = 0; step <= 100; step++) {
            const size_t node = layout_node_at(layout, layout_link_point(layout, i, step / 100.0));
            assert_true(node == NOT_FOUND || node == link->from || node == link->to);
        }
    }
}

TEST(inputs_keep_their_order_with_each_twin_beside_its_switch) {
    Networks networks = {0};
    NetworkLayout layout = network_layout_new(sample_dense(&networks), METRICS);
    const size_t downward[] = {0, 5, 1, 6, 2, 7, 3, 8, 4, 9};
    for (size_t i = 1; i < COUNT_OF(downward); i++) {
        assert_same_real(layout.nodes[downward[i]].centre.x, layout.nodes[0].centre.x);
        assert_true(layout.nodes[downward[i]].centre.y > layout.nodes[downward[i - 1]].centre.y);
    }
    assert_true(layout.nodes[10].centre.x > layout.nodes[0].centre.x);
    assert_labels_readable(&layout);
    network_layout_free(&layout);
    networks_free(&networks);
}

TEST(a_chain_runs_left_to_right_whatever_the_order_of_its_nodes) {
    Networks networks = {0};
    Network *network = networks_add(&networks, "brain", "");
    network_add_node(network, NODE_OUTPUT, "tail", NULL);
    network_add_node(network, NODE_INNER, "second", NULL);
    network_add_node(network, NODE_INNER, "first", NULL);
    network_add_node(network, NODE_INPUT, "eye", NULL);
    for (size_t i = 0; i < 3; i++) {
        sample_link(network, i + 1, i, 1);
    }
    NetworkLayout layout = network_layout_new(network, METRICS);
    for (size_t i = 0; i < 4; i++) {
        assert_int_equal(layout.nodes[i].column, 3 - i);
    }
    network_layout_free(&layout);
    networks_free(&networks);
}

TEST(tangles_have_every_weight_readable_and_no_link_through_a_node) {
    for (uint32_t seed = 1; seed <= 30; seed++) {
        Networks networks = {0};
        const Network *network = sample_tangle(&networks, 3 + seed, seed, seed);
        NetworkLayout layout = network_layout_new(network, METRICS);
        assert_nodes_apart(&layout);
        assert_labels_readable(&layout);
        assert_links_avoid_other_nodes(network, &layout);
        network_layout_free(&layout);
        networks_free(&networks);
    }
}

TEST(weights_move_nothing) {
    Networks networks = {0};
    Network *network = sample_tangle(&networks, 18, 25, 1);
    NetworkLayout before = network_layout_new(network, METRICS);
    for (size_t i = 0; i < network->links.count; i++) {
        network->links.items[i].weight *= -1234.5 * (double)i;
    }
    NetworkLayout after = network_layout_new(network, METRICS);
    assert_int_equal(before.points.count, after.points.count);
    assert_memory_equal(before.points.items, after.points.items,
                        after.points.count * sizeof(Vector));
    for (size_t i = 0; i < network->links.count; i++) {
        assert_same_real(before.links[i].label.x, after.links[i].label.x);
        assert_same_real(before.links[i].label.y, after.links[i].label.y);
    }
    network_layout_free(&before);
    network_layout_free(&after);
    networks_free(&networks);
}

TEST(a_large_network_stays_compact_and_its_links_can_be_picked) {
    Networks networks = {0};
    NetworkLayout layout = network_layout_new(sample_tangle(&networks, 300, 3000, 1), METRICS);
    assert_nodes_apart(&layout);
    assert_true(layout.bounds.right - layout.bounds.left <
                2 * (layout.bounds.bottom - layout.bounds.top));
    assert_int_equal(layout_link_at(&layout, layout_link_point(&layout, 77, 0.25), 1), 77);
    network_layout_free(&layout);
    networks_free(&networks);
}

TEST(an_empty_network_has_an_empty_layout) {
    NetworkLayout layout = network_layout_new(&(Network){0}, METRICS);
    assert_same_real(layout.bounds.right, layout.bounds.left);
    assert_int_equal(layout_link_at(&layout, (Vector){0}, 10), NOT_FOUND);
    network_layout_free(&layout);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(inputs_keep_their_order_with_each_twin_beside_its_switch),
        cmocka_unit_test(a_chain_runs_left_to_right_whatever_the_order_of_its_nodes),
        cmocka_unit_test(tangles_have_every_weight_readable_and_no_link_through_a_node),
        cmocka_unit_test(weights_move_nothing),
        cmocka_unit_test(a_large_network_stays_compact_and_its_links_can_be_picked),
        cmocka_unit_test(an_empty_network_has_an_empty_layout),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
