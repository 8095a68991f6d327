#include "core/worlds/cambrium/formula.h"
#include "core/worlds/genome_edit.h"
#include "tests/support/check.h"

enum { BRAIN = 1, RIGHT_EYE, LEFT_EYE, TAIL = 6 };

static Genome *adam_with(const char *formula) {
    Genome *adam = cambrium_adam();
    value_set_text(&adam->records.items[TAIL].genes[GENE_FORMULA], formula);
    return adam;
}

static void assert_formula(Genome *genome, const char *expected) {
    assert_string_equal(value_text(&genome->records.items[TAIL].genes[GENE_FORMULA]), expected);
    Diagnostics diagnostics = {0};
    genome_check(genome, &diagnostics);
    assert_no_diagnostics(&diagnostics);
    genome_free(genome);
}

static uint64_t hash_of(const char *formula) {
    Genome *adam = adam_with(formula);
    const uint64_t hash = genome_hash(adam);
    assert_formula(adam, formula);
    return hash;
}

TEST(all_spellings_of_a_formula_mean_the_same) {
    const char *const spellings[] = {
        "LeftEye.green*-3+Brain*1+0.5",         "-3*LeftEye.green + Brain + .5",
        "- lefteye.GREEN * 3 + Brain.0 - -0.5", "\n LeftEye.1*\u22123\u00A0+Brain\u00D71+0,5 ",
        "+LeftEye.1*-30E-1+1e0*Brain+5e-1",
    };
    const uint64_t plain = hash_of("LeftEye.1*-3+Brain.0*1+0.5");
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        assert_int_equal(hash_of(spellings[i]), plain);
    }
    assert_int_not_equal(hash_of("LeftEye.1*3+Brain.0*1+0.5"), plain);
    assert_int_not_equal(hash_of("LeftEye.2*-3+Brain.0*1+0.5"), plain);
}

TEST(each_mistake_gets_one_message_at_its_place) {
    const struct {
        const char *formula, *marked, *message;
    } cases[] = {
        {"Brain + LfetEye.green*-8", "LfetEye", "did you mean \"LeftEye\"?"},
        {"LeftEye.gren*8", "gren", "did you mean \"green\"?"},
        {"LeftEye.3", "3", "has no channel \"3\""},
        {"Brain.1*2", "1", "write just Brain"},
        {"LeftEye*8", "LeftEye", "needs a channel"},
        {"MidEngine*2", "MidEngine", "a tail, which has no output"},
        {"Brain*2e9", "2e9", "a factor must be a number from"},
        {"Brain*1,000", "1,000", "the comma is ambiguous"},
        {"Brain*1.2.3", "1.2.3", "a factor must be"},
        {"Brain/2", "/", "expected *, + or -"},
        {"Brain*Brain", "Brain", "expected a number"},
        {"2*3", "3", "expected a part's id"},
        {"Brain*2*2", "*", "expected + or -"},
        {"Brain 5", "5", "expected *, + or -"},
        {"Brain +", "", "the formula ends where"},
        {"Brain.", "", "a channel should follow"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Genome *adam = adam_with(cases[i].formula);
        Diagnostics diagnostics = {0};
        assert_false(genome_check(adam, &diagnostics));
        REQUIRE(diagnostics.count == 1);
        const ValuePlace place = diagnostics.items[0].value;
        assert_int_equal(place.record, TAIL);
        assert_int_equal(place.length, strlen(cases[i].marked));
        assert_memory_equal(cases[i].formula + place.offset, cases[i].marked, place.length);
        assert_diagnosed(&diagnostics, cases[i].message);
        genome_free(adam);
    }
}

TEST(one_pass_finds_the_mistakes_of_all_terms_and_parts) {
    Genome *adam = adam_with("Nose*2 + Brain - Ear.0*-1");
    value_set_text(&adam->records.items[4].genes[GENE_ID], "Brain");
    value_set_text(&adam->records.items[5].genes[GENE_ID], "left mouth");
    Diagnostics diagnostics = {0};
    genome_check(adam, &diagnostics);
    assert_int_equal(diagnostics.count, 4);
    assert_diagnosed(&diagnostics, "two parts have the id \"Brain\"\ncall this one \"Brain2\"");
    genome_free(adam);
}

TEST(a_new_factor_changes_as_little_as_it_can) {
    const struct {
        const char *before;
        size_t term;
        double factor;
        const char *after;
    } cases[] = {
        {"LeftEye.1 * 8.00+Brain*5", 1, -2.5, "LeftEye.1 * 8.00+Brain*-2.5"},
        {"8*LeftEye.1 - Brain*5", 1, -7, "8*LeftEye.1 - Brain*7"},
        {"8*LeftEye.1 - Brain*5", 1, 7, "8*LeftEye.1 + Brain*7"},
        {"-8*LeftEye.1", 0, 2, "2*LeftEye.1"},
        {"Brain + 1", 0, 3, "Brain*3 + 1"},
        {"Brain + 1", 1, -1e-7, "Brain + -1e-7"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Genome *adam = adam_with(cases[i].before);
        formula_set_factor(adam, TAIL, cases[i].term, cases[i].factor);
        assert_formula(adam, cases[i].after);
    }
}

TEST(terms_come_and_go_in_the_formulas_own_style) {
    const char *const left[] = {"- 2*Brain + 3", "Brain + 3", "Brain - 2*Brain"};
    for (size_t term = 0; term < COUNT_OF(left); term++) {
        Genome *adam = adam_with("Brain - 2*Brain + 3");
        formula_remove_term(adam, TAIL, term);
        assert_formula(adam, left[term]);
    }
    Genome *adam = adam_with("Brain+1");
    formula_add_term(adam, TAIL, LEFT_EYE, 2, -4);
    formula_set_source(adam, TAIL, 0, RIGHT_EYE, 0);
    assert_formula(adam, "RightEye.red+1+LeftEye.blue*-4");
}

TEST(edits_of_the_network_reach_the_formula_or_are_refused) {
    Genome *adam = adam_with("Brain*2 + 1");
    Networks networks = genome_networks(adam);
    const Network *network = &networks.items[0];
    const size_t tail = network_find_node(network, "MidEngine");
    const size_t blue = network_find_node(network, "LeftEye.blue");
    Diagnostics diagnostics = {0};
    assert_false(genome_set_weight(adam, network, 0, 2e6, &diagnostics));
    assert_diagnosed(&diagnostics, "the weight of Brain->MidEngine must be a number from");
    assert_false(genome_add_link(adam, network, tail, 0, 1, &diagnostics));
    assert_diagnosed(&diagnostics, "a tail has no output");
    assert_false(genome_add_link(adam, network, 0, blue, 1, &diagnostics));
    assert_diagnosed(&diagnostics, "it is an input");
    genome_set_weight(adam, network, network_require_link(network, "1->MidEngine", &diagnostics), 4,
                      &diagnostics);
    genome_add_link(adam, network, blue, tail, 0.5, &diagnostics);
    genome_set_property(adam, network, 0, PROPERTY_NOISE, 0.25, &diagnostics);
    assert_no_diagnostics(&diagnostics);
    assert_same_real(adam->records.items[BRAIN].genes[GENE_BRAIN_RANDOM].number, 0.25);
    networks_free(&networks);
    assert_formula(adam, "Brain*2 + 4 + LeftEye.blue*0.5");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_spellings_of_a_formula_mean_the_same),
        cmocka_unit_test(each_mistake_gets_one_message_at_its_place),
        cmocka_unit_test(one_pass_finds_the_mistakes_of_all_terms_and_parts),
        cmocka_unit_test(a_new_factor_changes_as_little_as_it_can),
        cmocka_unit_test(terms_come_and_go_in_the_formulas_own_style),
        cmocka_unit_test(edits_of_the_network_reach_the_formula_or_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
