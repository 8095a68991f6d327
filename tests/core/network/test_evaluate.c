#include "core/network/evaluate.h"
#include "core/network/table.h"
#include "tests/support/check.h"

static void join(Network *network, size_t from, size_t to, double weight) {
    LIST_PUSH(&network->links, (Link){.from = from, .to = to, .weight = weight});
}

enum { EYE, FIRST, SECOND };

static Network *add_chain(Networks *networks, PhaseOrder order) {
    Network *network = networks_add(networks, "brain", "");
    network->phases[0] = order;
    network_add_node(network, NODE_INPUT, "Eye", "green")->low = 0;
    network_add_node(network, NODE_INNER, "First", NULL);
    network_add_node(network, NODE_OUTPUT, "Second", NULL)->high = 20;
    join(network, EYE, FIRST, 2);
    join(network, FIRST, SECOND, 1);
    join(network, FIRST, SECOND, 2);
    return network;
}

TEST(nodes_in_turn_read_new_values_and_nodes_together_old_ones) {
    for (PhaseOrder order = PHASE_IN_TURN; order <= PHASE_TOGETHER; order++) {
        Networks networks = {0};
        const Network *network = add_chain(&networks, order);
        NetworkState now = network_state_new(network);
        network_set_input(network, &now, EYE, 3);
        network_step(network, &now);
        assert_same_real(now.values[SECOND], order == PHASE_IN_TURN ? 18 : 0);
        assert_int_equal(network_has_memory(network), order == PHASE_TOGETHER);
        network_set_input(network, &now, EYE, 4);
        network_step(network, &now);
        assert_same_real(now.values[SECOND], order == PHASE_IN_TURN ? 20 : 18);
        assert_same_real(now.carried[0], 8);
        network_state_free(&now);
        networks_free(&networks);
    }
}

TEST(a_twin_follows_its_switch_and_choices_compete) {
    enum { HUNGRY, NOT_HUNGRY, EAT, REST, MOVE };
    Networks networks = {0};
    Network *network = networks_add(&networks, "choice", "");
    network_add_node(network, NODE_SWITCH, "hungry", NULL)->twin = NOT_HUNGRY;
    network_add_node(network, NODE_TWIN, "~hungry", NULL)->twin = HUNGRY;
    network_add_node(network, NODE_CHOICE, "eat", NULL);
    network_add_node(network, NODE_CHOICE, "rest", NULL);
    network_add_node(network, NODE_CHOICE, "move", NULL);
    join(network, HUNGRY, EAT, 7);
    join(network, HUNGRY, MOVE, 3);
    join(network, NOT_HUNGRY, EAT, -1);

    NetworkState now = network_state_new(network);
    network_step(network, &now);
    Contest contest = network_contest(network, &now);
    assert_int_equal(contest.winner_count, 2);
    assert_same_real(contest.margin, 0);
    assert_true(contest_is_won_by(network, &now, contest, MOVE));
    assert_false(contest_is_won_by(network, &now, contest, EAT));

    network_set_input(network, &now, NOT_HUNGRY, 0);
    network_step(network, &now);
    contest = network_contest(network, &now);
    assert_int_equal(contest.winner, EAT);
    assert_same_real(contest.margin, 4);
    network_state_free(&now);
    networks_free(&networks);
}

TEST(switches_that_exclude_each_other_have_a_row_each) {
    enum { PHASES = 40 };
    Networks networks = {0};
    Network *network = networks_add(&networks, "clock", "");
    network->switches_exclude = true;
    for (size_t phase = 0; phase < PHASES; phase++) {
        network_add_node(network, NODE_SWITCH, "phase", NULL);
        join(network, phase, PHASES, (double)phase + 1);
    }
    network_add_node(network, NODE_OUTPUT, "dx", NULL);
    Diagnostics diagnostics = {0};
    assert_true(network_require_table(network, &diagnostics));
    Tabulation table = tabulation_new(network, NULL, 1);
    assert_int_equal(table.row_count, PHASES);
    assert_int_equal(tabulation_row_of(&table, &table.start), NOT_FOUND);
    for (size_t row = 0; row < PHASES; row++) {
        network_set_input(network, &table.start, PHASES - 1 - row, 1);
        assert_int_equal(tabulation_row_of(&table, &table.start), PHASES - 1 - row);
        tabulation_visit(&table, row);
        assert_same_real(table.state.values[PHASES], (double)row + 1);
    }
    tabulation_free(&table);
    networks_free(&networks);
}

TEST(names_find_their_nodes_and_links_or_say_why_not) {
    Networks networks = {0};
    const Network *network = add_chain(&networks, PHASE_IN_TURN);
    Diagnostics diagnostics = {0};
    for (size_t link = 0; link < network->links.count; link++) {
        Text name = {0};
        network_link_name(network, link, &name);
        assert_int_equal(network_require_link(network, text_string(&name), &diagnostics), link);
        text_free(&name);
    }
    assert_int_equal(network_require_link(network, "first -> second#2", &diagnostics), 2);
    assert_no_diagnostics(&diagnostics);
    network_require_link(network, "First->Second#3", &diagnostics);
    assert_diagnosed(&diagnostics, "there is no link");
    network_require_link(network, "Frist->Second", &diagnostics);
    assert_diagnosed(&diagnostics, "did you mean \"First\"?");
    network_require_node(network, "Eye", &diagnostics);
    assert_diagnosed(&diagnostics, "one of its channels: Eye.green");
    networks_require(&networks, "brian", &diagnostics);
    assert_diagnosed(&diagnostics, "did you mean \"brain\"?");

    NetworkState now = network_state_new(network);
    assert_false(network_parse_input(network, &now, EYE, "-1", &diagnostics));
    assert_diagnosed(&diagnostics, "Eye.green must be a number from 0 up, not -1");
    assert_false(network_parse_input(network, &now, FIRST, "1", &diagnostics));
    assert_diagnosed(&diagnostics, "is no input");
    network_state_free(&now);
    networks_free(&networks);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nodes_in_turn_read_new_values_and_nodes_together_old_ones),
        cmocka_unit_test(a_twin_follows_its_switch_and_choices_compete),
        cmocka_unit_test(switches_that_exclude_each_other_have_a_row_each),
        cmocka_unit_test(names_find_their_nodes_and_links_or_say_why_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
