// Tables and rules. The rules are judged by their printed words alone.
#include "core/network/rules.h"
#include "core/worlds/registry.h"
#include "tests/support/check.h"

static bool condition_holds(const Network *network, const NetworkState *state, const char *words) {
    const bool negated = string_starts_with(words, "not ");
    const size_t node = network_find_node(network, words + (negated ? 4 : 0));
    REQUIRE(node != NOT_FOUND);
    return (state->values[node] != 0) != negated;
}

// Cuts `*rest` at the next `joint`, and returns what stood before it.
static char *take_until(char **rest, const char *joint) {
    char *taken = *rest;
    *rest = strstr(taken, joint);
    if (*rest != NULL) {
        **rest = '\0';
        *rest += strlen(joint);
    }
    return taken;
}

static bool any_case_holds(const Network *network, const NetworkState *state, char *cases) {
    bool any = cases == NULL;
    while (cases != NULL) {
        bool all = true;
        for (char *rest = take_until(&cases, ", or if "); rest != NULL;) {
            all &= condition_holds(network, state, take_until(&rest, " and "));
        }
        any |= all;
    }
    return any;
}

static void append_winners(const Network *network, const NetworkState *state, Text *out) {
    const Contest contest = network_contest(network, state);
    for (size_t i = 0; i < network->nodes.count; i++) {
        if (contest_is_won_by(network, state, contest, i)) {
            text_printf(out, "%s%s", out->length > 0 ? " or " : "", network->nodes.items[i].name);
        }
    }
    text_append(out, contest.winner_count > 1 ? ", by chance" : out->length == 0 ? "none" : "");
}

static void check_situation(const Network *network, const NetworkState *state, const char *rules) {
    Text winners = {0};
    append_winners(network, state, &winners);
    char *copy = string_copy(rules);
    bool decided = false;
    for (char *rest = copy; rest != NULL && *rest != '\0';) {
        char *cases = take_until(&rest, "\n");
        const bool stands_alone = !string_starts_with(cases, "otherwise ");
        if (!stands_alone || string_starts_with(cases, "always ")) {
            take_until(&cases, " ");
        }
        REQUIRE(cases != NULL);
        const char *action =
            take_until(&cases, strstr(cases, "chance, if ") != NULL ? ", if " : " if ");
        if (any_case_holds(network, state, cases) && (stands_alone || !decided)) {
            assert_string_equal(action, text_string(&winners));
            decided = true;
        }
    }
    assert_true(decided);
    free(copy);
    text_free(&winners);
}

static char *rules_text(const Network *network) {
    Tabulation table = tabulation_new(network, NULL, 1);
    Rules rules = rules_find(&table);
    Text text = {0};
    rules_describe(&table, &rules, "", &text);
    rules_free(&rules);
    tabulation_free(&table);
    return text_release(&text);
}

static void check_network(const Network *network) {
    char *rules = rules_text(network);
    NetworkState state = network_state_new(network);
    for (uint32_t bits = 0; bits < 1U << network_count_role(network, NODE_SWITCH); bits++) {
        uint32_t left = bits;
        for (size_t i = 0; i < network->nodes.count; i++) {
            if (network->nodes.items[i].role == NODE_SWITCH) {
                network_set_input(network, &state, i, left % 2);
                left /= 2;
            }
        }
        network_step(network, &state);
        check_situation(network, &state, rules);
    }
    network_state_free(&state);
    free(rules);
}

static Network *add_network(Networks *networks, size_t switches, size_t choices) {
    Network *network = networks_add(networks, "test", "");
    for (size_t i = 0; i < switches + choices; i++) {
        char *name = string_printf("%c%zu", i < switches ? 's' : 'c', i);
        network_add_node(network, i < switches ? NODE_SWITCH : NODE_CHOICE, name, NULL);
        free(name);
    }
    return network;
}

TEST(the_rules_of_random_networks_give_their_tables) {
    Random random = random_stream(1, 0, 0, 0);
    for (int trial = 0; trial < 150; trial++) {
        Networks networks = {0};
        const size_t switches = 1 + random_below(&random, 8);
        Network *network = add_network(&networks, switches, 1 + random_below(&random, 4));
        for (size_t to = switches; to < network->nodes.count; to++) {
            network->nodes.items[to].properties[PROPERTY_THRESHOLD].name =
                trial % 2 == 0 ? "threshold" : NULL;
            for (size_t from = 0; from < switches; from++) {
                LIST_PUSH(&network->links,
                          (Link){.from = from, .to = to, .weight = random_integer(&random, -3, 3)});
            }
        }
        check_network(network);
        networks_free(&networks);
    }
}

static void draw_genes(Genome *genome, Random *random) {
    const FieldTable *genes = &genome_kind(genome, 0)->genes;
    for (size_t i = 0; i < genes->count; i++) {
        const Field *field = &genes->fields[i];
        if (string_starts_with(field->name, "how-") && genome_gene_applies(genome, 0, i)) {
            uint32_t count = 1;
            while (field->choices[count] != NULL) {
                count++;
            }
            value_set_number(&genome->records.items[0].genes[i], random_below(random, count));
        }
    }
    Networks networks = genome_networks(genome);
    for (size_t n = 0; n < networks.count; n++) {
        for (size_t i = 0; i < networks.items[n].links.count; i++) {
            genome->world->genome.set_weight(genome, &networks.items[n], i,
                                             random_integer(random, -10, 10));
        }
    }
    networks_free(&networks);
}

TEST(the_rules_of_random_blocks_give_their_tables) {
    Diagnostics diagnostics = {0};
    const WorldType *world = world_type_require("blocks", &diagnostics);
    REQUIRE(world != NULL);
    Random random = random_stream(2, 0, 0, 0);
    for (int trial = 0; trial < 160; trial++) {
        Genome *genome = genome_new(world, "");
        const size_t procedure = fields_find(&genome_kind(genome, 0)->genes, "procedure");
        value_set_number(&genome->records.items[0].genes[procedure], trial % 4);
        draw_genes(genome, &random);
        Networks networks = genome_networks(genome);
        assert_true(networks.count >= 3);
        for (size_t i = 0; i < networks.count; i++) {
            check_network(&networks.items[i]);
        }
        networks_free(&networks);
        genome_free(genome);
    }
}

TEST(twenty_switches_work_and_more_or_none_are_refused) {
    Networks networks = {0};
    Network *network = add_network(&networks, 20, 1);
    network->nodes.items[20].properties[PROPERTY_THRESHOLD] =
        (NodeProperty){.name = "threshold", .value = 1};
    LIST_PUSH(&network->links, (Link){.from = 0, .to = 20, .weight = 2});
    LIST_PUSH(&network->links, (Link){.from = 19, .to = 20, .weight = -1});
    Diagnostics diagnostics = {0};
    assert_true(network_require_rules(network, &diagnostics));
    char *rules = rules_text(network);
    assert_string_equal(rules, "c20 if s0 and not s19\notherwise none\n");
    free(rules);
    assert_false(network_require_table(add_network(&networks, 21, 1), &diagnostics));
    assert_diagnosed(&diagnostics, "21 true/false inputs");
    assert_false(network_require_table(add_network(&networks, 0, 1), &diagnostics));
    assert_diagnosed(&diagnostics, "curves");
    assert_false(network_require_rules(add_network(&networks, 1, 0), &diagnostics));
    assert_diagnosed(&diagnostics, "amounts");
    networks_free(&networks);
}

// Every row lies in two of the six primes, and a careless cover takes four.
TEST(a_cyclic_table_gets_its_shortest_cover) {
    uint8_t needs[8];
    memset(needs, ROW_NEEDED, sizeof needs);
    needs[3] = needs[4] = ROW_BARRED;
    Terms terms = cover_find(needs, 3);
    assert_int_equal(terms.count, 3);
    LIST_FREE(&terms);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_rules_of_random_networks_give_their_tables),
        cmocka_unit_test(the_rules_of_random_blocks_give_their_tables),
        cmocka_unit_test(twenty_switches_work_and_more_or_none_are_refused),
        cmocka_unit_test(a_cyclic_table_gets_its_shortest_cover),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
