// Comparing genomes: the words for each world, and that the rules say what brute force finds.
#include "core/base/random.h"
#include "core/worlds/comparison.h"
#include "core/worlds/genome_edit.h"
#include "core/worlds/registry.h"
#include "formats/xml/creature_xml.h"
#include "tests/support/check.h"

#define NOTHING "Nothing differs: the genes are the same, and so is the behaviour.\n"
#define BLOCK(procedure, stage, links)                                                             \
    "<creature world='blocks' procedure='" procedure "'><network name='" stage "'>" links          \
    "</network></creature>"
#define LINK(from, to, weight) "<link from='" from "' to='" to "' weight='" #weight "'/>"
#define ANIMAL(parts)                                                                              \
    "<creature world='cambrium'><eye id='Eye'/><mouth id='Mouth'/>" parts "</creature>"
#define TAIL(formula) "<tail id='Tail' formula='" formula "'/>"
#define STICKS(text) "<creature world='sticks'><genotype>" text "</genotype></creature>"

static Genome *parse(const char *xml) {
    Diagnostics diagnostics = {0};
    Genome *genome = genome_from_xml("test", xml, strlen(xml), &diagnostics);
    assert_no_diagnostics(&diagnostics);
    return genome;
}

static char *describe(const Genome *before, const Genome *after) {
    Comparison comparison = comparison_new(before, after);
    comparison_find_behaviour(&comparison);
    Text text = {0};
    comparison_describe(&comparison, &text);
    comparison_free(&comparison);
    return text_release(&text);
}

static void expect(const char *before_xml, const char *after_xml, const char *part) {
    Genome *before = parse(before_xml);
    Genome *after = parse(after_xml);
    char *text = describe(before, after);
    assert_contains(text, part);
    free(text);
    genome_free(before);
    genome_free(after);
}

#define BRAWLER LINK("different", "fight", 5) LINK("~different", "none", 9)

TEST(a_change_of_action_is_one_rule_in_plain_words) {
    const char *before = BLOCK("dp4", "sta", BRAWLER);
    expect(
        before, BLOCK("dp4", "sta", BRAWLER LINK("bigger", "move", 3) LINK("hungry", "move", 3)),
        "Genes\n"
        "  sta link bigger->move: added, weight 3\n"
        "  sta link hungry->move: added, weight 3\n\n"
        "Behaviour\n"
        "  sta (what to do with the touching block)\n"
        "    when touching a bigger stranger while hungry: fight -> move (4 of 32 situations)\n");
    expect(before, BLOCK("dp4", "sta", BRAWLER LINK("dead", "eat", 5)),
           "when touching a dead stranger: fight -> a tie of fight and eat (8 of 32 situations)");
    expect(before, BLOCK("dp4", "sta", BRAWLER LINK("dead", "eat", 4)),
           "The genes differ, but the behaviour does not: both decide alike in every situation.\n");
}

TEST(a_score_that_stays_above_its_threshold_can_change_a_preference) {
    expect(BLOCK("dp4", "stb", LINK("dead", "block", 5) LINK("different", "block", 2)),
           BLOCK("dp4", "stb", LINK("dead", "block", 1) LINK("different", "block", 2)),
           "which of two it prefers changes (16 of 66 pairs)");
}

TEST(tables_and_gaits_are_compared_too) {
    expect("<creature world='blocks' procedure='dp1' how-divides='later'/>",
           "<creature world='blocks' procedure='dp1' how-divides='soon'/>",
           "when at 200 energy or more and under 500 energy: wait -> divide (1 of 4 situations)");
    expect("<creature world='blocks' procedure='dp1'/>", "<creature world='blocks'/>",
           "soa (what to do otherwise): added");
    expect("<creature world='critters' x-genes='++++----' y-genes='++--++--'/>",
           "<creature world='critters' x-genes='+-+-----' y-genes='++--++--'/>",
           "at phase2 or phase4: dx = 1 -> dx = -1 (2 of 8 situations)");
}

TEST(spelling_and_order_do_not_count) {
    expect(BLOCK("dp4", "sta", BRAWLER),
           BLOCK("dp4", "sta",
                 LINK("~different", "none", 9) LINK("dead", "eat", 0)
                     LINK("different", "fight", 5)),
           NOTHING);
    expect(
        ANIMAL(TAIL("Eye.green*0.1 + Mouth*0.7 + Eye.green*3")),
        "<creature world='cambrium' name='Other'><!-- hello -->" TAIL(
            "3*Eye.green+Mouth*.70+Eye.green*0.1") "<mouth id='Mouth'/><eye id='Eye'/></creature>",
        NOTHING);
    expect(STICKS("XX[Sin][|,-1:2]"), STICKS("X X[Sin][|, -1:2.0]"), NOTHING);
}

TEST(an_order_that_has_an_effect_counts) {
#define FIRST "<brain id='A' constant='1'/>"
#define SECOND "<brain id='B' formula='A*2'/>"
    expect(ANIMAL(FIRST SECOND TAIL("B")), ANIMAL(SECOND FIRST TAIL("B")),
           "link A->B: reads this step's value -> the last step's value");
}

TEST(values_are_probed_and_over_time_where_there_is_memory) {
    expect(ANIMAL(TAIL("Eye.green*8 + Mouth*2")), ANIMAL(TAIL("Eye.green*5 + Mouth*2")),
           "for example when Eye.green = 10: 80 -> 50\n");
    expect(ANIMAL(TAIL("Eye.green*8 + Mouth*2")), ANIMAL(TAIL("Eye.red + Eye.green*8")),
           "  link Eye.red->Tail: added, weight 1\n  link Mouth->Tail: removed, weight 2\n");
    expect(ANIMAL("<brain id='B' constant='1'/>" TAIL("B")),
           ANIMAL("<brain id='B' constant='1' formula='B'/>" TAIL("B")),
           "Tail differs by up to 39 (256 of 256 probes), for example with no input, at step 40: 1 "
           "-> 40");
    expect(ANIMAL(TAIL("Mouth")), ANIMAL("<tail id='Tail' angle='30deg' formula='Mouth'/>"),
           "  tail Tail: angle 0\u00B0 -> 30\u00B0\n\nThe genes differ, but the behaviour does "
           "not: both "
           "answer alike to every probe. Genes that are no weights may still matter in a run.");
}

TEST(a_stick_genotype_is_told_by_neuron_and_stick) {
    expect(STICKS("XX[Sin][|,-1:0.2]"), STICKS("XX[Sin][|,-1:0.5]"),
           "Genes\n  link n0->n1: weight 0.2 -> 0.5\n\nBehaviour\n");
    // The later neurons get new numbers, and are still the same.
    expect(STICKS("XX[Sin][|,-1:0.2]"), STICKS("X[T]X[Sin][|,-1:0.2]"),
           "Genes\n  touch n0: added\n\nThe genes differ");
    expect(STICKS("XX"), STICKS("XXX"), "Genes\n  part 3: added\n  stick 2-3: added, length 1\n\n");
    expect(STICKS("XX"), STICKS("XRX"), "stick 1-2: twist (\u00B0) 0 -> ");
    expect(STICKS("X[T]X"), STICKS("XX[T]"), "touch n0: on part 1 -> part 2");
}

// Gives a few links legal weights at random.
static void shuffle_weights(Genome *genome, Random *random, int count) {
    for (int i = 0; i < count; i++) {
        Networks networks = genome_networks(genome);
        const Network *network = &networks.items[random_below(random, (uint32_t)networks.count)];
        if (network->links.count > 0) {
            const size_t link = random_below(random, (uint32_t)network->links.count);
            const double weight =
                range_nearest(network->links.items[link].legal, random_integer(random, -4, 4));
            Diagnostics refusals = {0};
            genome_set_weight(genome, network, link, weight, &refusals);
            diagnostics_free(&refusals);
        }
        networks_free(&networks);
    }
}

TEST(in_every_world_a_genome_equals_itself_and_an_edit_is_found) {
    for (size_t i = 0; i < world_type_count(); i++) {
        Genome *before = world_type_at(i)->genome.sample();
        char *same = describe(before, before);
        assert_string_equal(same, NOTHING);
        free(same);
        for (uint64_t seed = 0; seed < 10; seed++) {
            Genome *after = genome_copy(before);
            Random random = random_stream(seed, 0, 0, 0);
            shuffle_weights(after, &random, 2);
            char *text = describe(before, after);
            assert_int_equal(string_equal(text, NOTHING),
                             genome_hash(before) == genome_hash(after));
            free(text);
            genome_free(after);
        }
        genome_free(before);
    }
}

static Genome *random_block(Random *random, const char *procedure) {
    static const char *const MOVES[] = {"random", "toward-same", "away-other", "TSAO", "none"};
    static const char *const EATS[] = {"none", "other", "all"};
    const char *moves = MOVES[random_below(random, COUNT_OF(MOVES))];
    char *genes =
        string_printf("how-moves='%s' how-eats='%s'", moves, EATS[random_below(random, 3)]);
    char *xml = string_printf("<creature world='blocks' procedure='%s' %s/>", procedure,
                              procedure[2] < '3' ? genes : "");
    Genome *genome = parse(xml);
    shuffle_weights(genome, random, 40);
    free(genes);
    free(xml);
    return genome;
}

// The winners in a situation, as a digest of their names, by the plain evaluation alone.
static uint64_t winners_of(const Network *network, const Contrast *contrast, size_t row) {
    NetworkState state = network_state_new(network);
    for (size_t i = 0; i < contrast->inputs.count; i++) {
        const size_t node = network_find_node(network, contrast->inputs.items[i].node->name);
        if (node != NOT_FOUND) {
            network_set_input(network, &state, node,
                              (double)(row >> (contrast->inputs.count - 1 - i) & 1));
        }
    }
    network_step(network, &state);
    uint64_t winners = 0;
    for (size_t i = 0; i < network->nodes.count; i++) {
        if (contest_is_won_by(network, &state, network_contest(network, &state), i)) {
            winners += hash_string(1, network->nodes.items[i].name);
        }
    }
    network_state_free(&state);
    return winners;
}

static bool shift_holds(const Shift *shift, size_t row) {
    bool holds = false;
    for (size_t i = 0; i < shift->terms.count; i++) {
        holds |= term_holds(shift->terms.items[i], row);
    }
    return holds;
}

// Returns how many situations differ.
static size_t check_by_brute_force(const NetworkMatch *match, const Contrast *contrast) {
    assert_true(contrast->is_exact);
    size_t differing = 0;
    size_t counted = 0;
    for (size_t row = 0; row < (size_t)1 << contrast->inputs.count; row++) {
        const uint64_t before = winners_of(match->before, contrast, row);
        const uint64_t after = winners_of(match->after, contrast, row);
        size_t listed = 0;
        for (size_t i = 0; i < contrast->shifts.count; i++) {
            const Shift *shift = &contrast->shifts.items[i];
            if (shift->kind != SHIFT_ACTION) {
                continue;
            }
            // A rule has just the situations that change as its example does.
            size_t example = 0;
            for (size_t input = 0; input < contrast->inputs.count; input++) {
                example = example << 1 | (shift->example[input] != 0);
            }
            assert_int_equal(shift_holds(shift, row),
                             before == winners_of(match->before, contrast, example) &&
                                 after == winners_of(match->after, contrast, example));
            listed += shift_holds(shift, row);
            counted += row == 0 ? shift->count : 0;
        }
        assert_int_equal(listed, before != after);
        differing += before != after;
    }
    assert_int_equal(counted, differing);
    return differing;
}

TEST(the_listed_situations_are_those_that_brute_force_finds) {
    static const char *const PAIRS[][2] = {
        {"dp1", "dp1"}, {"dp2", "dp2"}, {"dp3", "dp3"}, {"dp4", "dp4"}, {"dp3", "dp4"}};
    size_t differing = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        Random random = random_stream(seed, 0, 0, 0);
        Genome *before = random_block(&random, PAIRS[seed % COUNT_OF(PAIRS)][0]);
        Genome *after = random_block(&random, PAIRS[seed % COUNT_OF(PAIRS)][1]);
        Comparison comparison = comparison_new(before, after);
        comparison_find_behaviour(&comparison);
        for (size_t i = 0; i < comparison.matches.count; i++) {
            differing +=
                check_by_brute_force(&comparison.matches.items[i], &comparison.contrasts[i]);
        }
        comparison_free(&comparison);
        genome_free(before);
        genome_free(after);
    }
    assert_true(differing > 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_change_of_action_is_one_rule_in_plain_words),
        cmocka_unit_test(a_score_that_stays_above_its_threshold_can_change_a_preference),
        cmocka_unit_test(tables_and_gaits_are_compared_too),
        cmocka_unit_test(spelling_and_order_do_not_count),
        cmocka_unit_test(an_order_that_has_an_effect_counts),
        cmocka_unit_test(values_are_probed_and_over_time_where_there_is_memory),
        cmocka_unit_test(a_stick_genotype_is_told_by_neuron_and_stick),
        cmocka_unit_test(in_every_world_a_genome_equals_itself_and_an_edit_is_found),
        cmocka_unit_test(the_listed_situations_are_those_that_brute_force_finds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
