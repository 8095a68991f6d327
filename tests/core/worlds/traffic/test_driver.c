// A driver's genes and network are what drives it.
#include "core/base/numbers.h"
#include "core/worlds/genome_edit.h"
#include "tests/core/worlds/traffic/staging.h"

// Of where the cars are, since the run's own hash covers the genes too. Takes the genome.
static uint64_t hash_of_places(Genome *genome) {
    Trial trial = trial_new("traffic", 1, "founders=40 length=400 aggressive-share=0");
    add_cars(&trial, 0, genome, 15);
    act_at(&trial, 200, TRAFFIC_BREAK_DOWN, place_on(&trial, 1, 100));
    trial_run_to(&trial, 1000);
    uint64_t hash = 0;
    for (Id id = 1; id <= 55; id++) {
        hash = hash_real(hash_real(hash, trial_body(&trial, id).x), trial_body(&trial, id).y);
    }
    trial_free(&trial);
    return hash;
}

TEST(each_gene_changes_the_run) {
    const uint64_t usual = hash_of_places(driver_genome("", 0.8));
    assert_int_equal(hash_of_places(driver_genome("Other name", 0.8)), usual);
    for (size_t gene = 0; gene < DRIVER_GENE_COUNT; gene++) {
        Genome *genome = driver_genome("", 0.8);
        Diagnostics diagnostics = {0};
        const double value = genome->records.items[0].genes[gene].number == 0 ? 1 : 0;
        genome_set_gene(genome, 0, gene, number_exact(value).text, &diagnostics);
        assert_no_diagnostics(&diagnostics);
        assert_int_not_equal(hash_of_places(genome), usual);
    }
}

TEST(each_weight_changes_the_run_or_is_a_fixed_veto) {
    Genome *original = driver_genome("", 0.8);
    const uint64_t usual = hash_of_places(genome_copy(original));
    Networks networks = genome_networks(original);
    const Network *network = &networks.items[0];
    for (size_t i = 0; i < network->links.count; i++) {
        const Link *link = &network->links.items[i];
        Genome *genome = genome_copy(original);
        Diagnostics diagnostics = {0};
        if (genome_set_weight(genome, network, i, -link->weight, &diagnostics)) {
            assert_int_not_equal(hash_of_places(genome), usual);
        } else {
            assert_diagnosed(&diagnostics, "-closed->");
            genome_free(genome);
        }
    }
    networks_free(&networks);
    genome_free(original);
}

TEST(a_removed_link_can_be_added_again_and_no_other) {
    Genome *genome = driver_genome("", 0.8);
    const uint64_t whole = genome_hash(genome);
    Networks networks = genome_networks(genome);
    const Network *network = &networks.items[0];
    Diagnostics diagnostics = {0};
    assert_false(genome_add_link(genome, network, SENSE_JAM, CHOOSE_KEEP, 1, &diagnostics));
    assert_diagnosed(&diagnostics, "no place for a link jam->keep");
    assert_false(genome_add_link(genome, network, SENSE_JAM, FEEL_URGE, 1, &diagnostics));
    assert_diagnosed(&diagnostics, "a second link");
    const size_t link = network_find_link(network, SENSE_JAM, FEEL_URGE, 1);
    assert_true(genome_remove_link(genome, network, link, &diagnostics));
    assert_int_not_equal(genome_hash(genome), whole);
    networks_free(&networks);
    networks = genome_networks(genome);
    assert_true(genome_add_link(genome, networks.items, SENSE_JAM, FEEL_URGE, 1, &diagnostics));
    assert_int_equal(genome_hash(genome), whole);
    networks_free(&networks);
    genome_free(genome);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_gene_changes_the_run),
        cmocka_unit_test(each_weight_changes_the_run_or_is_a_fixed_veto),
        cmocka_unit_test(a_removed_link_can_be_added_again_and_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
