#include "core/network/evaluate.h"
#include "core/worlds/blocks/blocks.h"
#include "core/worlds/genome_edit.h"
#include "tests/core/worlds/blocks/staging.h"

static Genome *blank(Procedure procedure) {
    Genome *genome = genome_new(&BLOCKS, "");
    value_set_number(&genome->records.items[0].genes[BLOCK_PROCEDURE], procedure);
    return genome;
}

// Sets the links of `stb` in the order of its inputs.
static void weigh(Genome *genome, const double *weights, size_t count) {
    for (size_t link = 0; link < count; link++) {
        Networks networks = genome_networks(genome);
        Diagnostics diagnostics = {0};
        assert_int_equal(networks.items[STB].links.count, count);
        genome_set_weight(genome, &networks.items[STB], link, weights[link], &diagnostics);
        assert_no_diagnostics(&diagnostics);
        networks_free(&networks);
    }
}

// `inputs` names those that are true.
static void assert_stb(const Genome *genome, const char *inputs, double score, bool picks,
                       double margin) {
    Networks networks = genome_networks(genome);
    const Network *stb = &networks.items[STB];
    NetworkState now = network_state_new(stb);
    for (size_t node = 0; node < stb->nodes.count; node++) {
        if (stb->nodes.items[node].role == NODE_SWITCH) {
            network_set_input(stb, &now, node, strstr(inputs, stb->nodes.items[node].name) != NULL);
        }
    }
    network_step(stb, &now);
    assert_same_real(now.values[network_find_node(stb, "block")], score);
    assert_int_equal(network_contest(stb, &now).winner_count, picks);
    assert_same_real(network_contest(stb, &now).margin, margin);
    network_state_free(&now);
    networks_free(&networks);
}

TEST(a_dp3_block_must_score_above_the_threshold) {
    Genome *genome = blank(DP3);
    Networks networks = genome_networks(genome);
    Diagnostics diagnostics = {0};
    assert_true(
        genome_set_property(genome, &networks.items[STB], 5, PROPERTY_THRESHOLD, 7, &diagnostics));
    networks_free(&networks);
    weigh(genome, (const double[]){10, 5, 0, 5, 0}, 5);
    assert_stb(genome, "different bigger", 15, true, 8);
    assert_stb(genome, "bigger", 5, false, 2);
    weigh(genome, (const double[]){10, 7, 0, 5, 0}, 5);
    assert_stb(genome, "bigger", 7, false, 0);
    genome_free(genome);
}

TEST(a_dp4_input_counts_when_false_too) {
    Genome *genome = blank(DP4);
    weigh(genome, (const double[]){-4, 7, 7, 5, -8, 7, -4, 2}, 8);
    assert_stb(genome, "", 21, true, 21);
    assert_stb(genome, "different bigger related dead", -9, false, 9);
    genome_free(genome);
}

TEST(founders_draw_and_mutants_shift_every_weight) {
    assert_int_equal(link_places(DP3).count + 2, 37);
    assert_int_equal(link_places(DP4).count, 94);
    Random random = random_stream(1, 0, 0, 0);
    for (Procedure procedure = DP3; procedure <= DP4; procedure++) {
        const LinkPlaces places = link_places(procedure);
        int shifts[3] = {0};
        double lowest = 0;
        double highest = 0;
        for (int round = 0; round < 100; round++) {
            const Traits parent = traits_random(procedure, RED, &random);
            const Traits child = traits_mutated(&parent, &random);
            Genome *genome = traits_write(&child, "");
            const Traits read = traits_read(genome);
            assert_memory_equal(&read, &child, sizeof child);
            genome_free(genome);
            for (const LinkPlace *at = places.each; at < places.each + places.count; at++) {
                const int weight = parent.weights[at->stage][at->from][at->to];
                const int shift = child.weights[at->stage][at->from][at->to] - weight;
                REQUIRE(abs(shift) <= 1);
                shifts[shift + 1]++;
                lowest = fmin(lowest, weight);
                highest = fmax(highest, weight);
            }
        }
        assert_same_real(lowest, procedure == DP4 ? -10 : 0);
        assert_same_real(highest, 10);
        for (size_t i = 0; i < COUNT_OF(shifts); i++) {
            assert_near(shifts[i] / (100.0 * (double)places.count), 1.0 / 3, 0.03);
        }
    }
}

TEST(a_dp1_mutant_has_at_most_one_gene_drawn_anew) {
    enum { MUTANTS = 10000 };
    const double odds_of_change[] = {7.0 / 8, 2.0 / 3, 2.0 / 3, 1.0 / 2};
    Random random = random_stream(1, 0, 0, 0);
    const Traits parent = traits_classic(DP1, GREEN);
    double changes[COUNT_OF(odds_of_change)] = {0};
    for (int i = 0; i < MUTANTS; i++) {
        const Traits child = traits_mutated(&parent, &random);
        int changed = 0;
        for (size_t gene = 0; gene < COUNT_OF(changes); gene++) {
            changed += child.genes[HOW_MOVES + gene] != parent.genes[HOW_MOVES + gene];
            changes[gene] += child.genes[HOW_MOVES + gene] != parent.genes[HOW_MOVES + gene];
        }
        assert_true(changed <= 1);
    }
    for (size_t gene = 0; gene < COUNT_OF(changes); gene++) {
        assert_near(changes[gene] / MUTANTS, odds_of_change[gene] / 5, 0.012);
    }
}

TEST(defaults_follow_the_procedure_unless_given) {
    const struct {
        const char *settings;
        int64_t founders, vision, newcomers;
    } cases[] = {{"", 40, 100, 20},
                 {"procedure=DP2", 20, 50, 0},
                 {"procedure=dp3 founders=9", 9, 100, 4},
                 {"procedure=dp2 vision=70 newcomers=3 founders=40", 40, 70, 3}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Trial trial = trial_new("blocks", 1, cases[i].settings);
        trial_start(&trial, 1);
        const Arena *arena = (const Arena *)trial.run->world;
        assert_int_equal(arena->blocks.count, cases[i].founders);
        assert_int_equal(arena->rules.vision, cases[i].vision);
        assert_int_equal(arena->rules.newcomers, cases[i].newcomers);
        trial_free(&trial);
    }
}

TEST(the_originals_spellings_are_read) {
    Genome *genome = blank(DP2);
    Diagnostics diagnostics = {0};
    const size_t gene = fields_find(&BLOCKS_KINDS[0].genes, "HOW_MOVES");
    assert_true(genome_set_gene(genome, 0, gene, "TOWARD_OTHER", &diagnostics));
    assert_int_equal(block_gene(genome, 0, HOW_MOVES), MOVES_TOWARD_OTHER);
    assert_true(genome_set_gene(genome, 0, gene, "TSAO", &diagnostics));
    assert_int_equal(block_gene(genome, 0, HOW_MOVES), MOVES_TOWARD_SAME_AWAY_OTHER);
    genome_free(genome);
}

TEST(genes_that_a_stage_lacks_are_refused) {
    const struct {
        size_t record, gene;
        const char *text, *message;
    } cases[] = {
        {2, LINK_FROM, "hungry",
         "dp4's stb has no input \"hungry\"\nchoose from: different, ~different,"},
        {2, LINK_TO, "eat", "dp4's stb has no output \"eat\"\nchoose from: block"},
        {2, LINK_FROM, "dead", "stb has the link dead->block twice"},
        {2, LINK_WEIGHT, "101", "a whole number from -100 to 100"},
        {1, NETWORK_NAME, "ssb", "two networks are named ssb"},
        {1, NETWORK_THRESHOLD, "3", "only dp3's stb and ssb have a threshold"},
    };
    Genome *genome = blocks_sample();
    Genome *untouched = genome_copy(genome);
    Diagnostics diagnostics = {0};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_false(
            genome_set_gene(genome, cases[i].record, cases[i].gene, cases[i].text, &diagnostics));
        assert_diagnosed(&diagnostics, cases[i].message);
        assert_true(genome_equal(genome, untouched));
    }
    untouched->records.items[0].genes[BLOCK_PROCEDURE].number = DP1;
    assert_false(genome_check(untouched, &diagnostics));
    assert_diagnosed(&diagnostics, "a dp1 block has no weights for stb");
    genome_free(untouched);
    genome_free(genome);
}

TEST(any_procedure_can_become_any_other) {
    Random random = random_stream(1, 0, 0, 0);
    for (Procedure from = DP1; from <= DP4; from++) {
        for (Procedure to = DP1; to <= DP4; to++) {
            const Traits traits = traits_random(from, RED, &random);
            Genome *genome = traits_write(&traits, "");
            Diagnostics diagnostics = {0};
            genome_set_gene(genome, 0, BLOCK_PROCEDURE, PROCEDURE_NAMES[to], &diagnostics);
            genome_check(genome, &diagnostics);
            assert_no_diagnostics(&diagnostics);
            const Traits changed = traits_read(genome);
            assert_int_equal(traits_procedure(&changed), to);
            assert_int_equal(changed.weights[STA][0][ANSWER_EAT],
                             has_stages(to) ? traits.weights[STA][0][ANSWER_EAT] : 0);
            genome_free(genome);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dp3_block_must_score_above_the_threshold),
        cmocka_unit_test(a_dp4_input_counts_when_false_too),
        cmocka_unit_test(founders_draw_and_mutants_shift_every_weight),
        cmocka_unit_test(a_dp1_mutant_has_at_most_one_gene_drawn_anew),
        cmocka_unit_test(defaults_follow_the_procedure_unless_given),
        cmocka_unit_test(the_originals_spellings_are_read),
        cmocka_unit_test(genes_that_a_stage_lacks_are_refused),
        cmocka_unit_test(any_procedure_can_become_any_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
