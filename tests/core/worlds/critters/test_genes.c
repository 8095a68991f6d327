// Gene strings: their faults, their breeds, and that each one of them steers.
#include "core/worlds/genome_edit.h"
#include "formats/creature_file.h"
#include "tests/core/worlds/critters/staging.h"

TEST(a_bad_gene_string_is_reported_at_its_place) {
    static const struct {
        const char *genes, *message;
    } FAULTS[] = {
        {"x-genes='++x-' y-genes='++--'", ":2:12: error: x-genes may hold only + and -"},
        {"x-genes='++--' y-genes='+\u00b1--'", "character 2 is \"\u00b1\""},
        {"x-genes='++--' y-genes='++-'", ":2:25: error: x-genes and y-genes must be equally long"},
        {"x-genes='' y-genes='+'", "x-genes must have 1 to 32 genes, not 0"},
        {"x-genes='+' y-genes='+++++++++++++++++++++++++++++++++'", "1 to 32 genes, not 33"},
        {"x-genes='+'", "<creature> needs y-genes"},
    };
    for (size_t i = 0; i < COUNT_OF(FAULTS); i++) {
        char *xml = string_printf("<creature world='critters'\n%s/>", FAULTS[i].genes);
        Diagnostics diagnostics = {0};
        assert_null(creature_file_parse("bad.xml", xml, strlen(xml), &diagnostics));
        assert_int_equal(diagnostics.count, 1);
        assert_diagnosed(&diagnostics, FAULTS[i].message);
        free(xml);
    }
}

TEST(speed_tells_the_breed_and_the_limits_count) {
    static const struct {
        const char *x_genes, *y_genes;
        double speed;
        Breed breed;
    } GAITS[] = {
        {"++++----", "++--++--", 0, BREED_TWIRLIE},
        {"++++++--", "++++----", 0.35355, BREED_NORMAL},
        {"++++++++", "++++----", 0.70711, BREED_CRUISER},
        {"--------", "++++++++", 1, BREED_CRUISER},
        {"+++++++++++++-------", "+++++++-------------", 0.3, BREED_TWIRLIE},
        {"+++++++++++++++++---", "+++-----------------", 0.7, BREED_CRUISER},
    };
    for (size_t i = 0; i < COUNT_OF(GAITS); i++) {
        Genome *genome = genome_with(GAITS[i].x_genes, GAITS[i].y_genes);
        assert_near(gait_read(genome).speed, GAITS[i].speed, 1e-5);
        assert_int_equal(gait_read(genome).breed, GAITS[i].breed);
        genome_free(genome);
    }
}

// Where a lone critter is after 25 rounds of the clock. Takes the genome.
static Vector journeys_end(Genome *genome) {
    Trial trial = trial_new("critters", 1, "founders=0 max-critters=1 width=400 height=400");
    trial_add(&trial, genome, placed(200, 200, 60));
    trial_set(&trial, "baby-energy=1 max-energy=1000");
    trial_run_to(&trial, 200);
    const Body body = trial_body(&trial, 1);
    trial_free(&trial);
    return (Vector){body.x, body.y};
}

TEST(flipping_any_weight_flips_its_gene_and_turns_the_critter_that_way) {
    Genome *sample = critters_sample();
    Networks networks = genome_networks(sample);
    const Network *network = &networks.items[0];
    const Vector usual = journeys_end(genome_copy(sample));
    assert_int_equal(network->links.count, 16);
    for (size_t i = 0; i < network->links.count; i++) {
        const Link *link = &network->links.items[i];
        Diagnostics diagnostics = {0};
        Genome *by_weight = genome_copy(sample);
        assert_true(genome_set_weight(by_weight, network, i, -link->weight, &diagnostics));

        char text[9] = {0};
        memcpy(text, sample->records.items[0].genes[link->gene.field].text, 8);
        text[link->from] = link->weight > 0 ? '-' : '+';
        Genome *by_gene = genome_copy(sample);
        assert_true(genome_set_gene(by_gene, 0, link->gene.field, text, &diagnostics));
        assert_true(genome_equal(by_weight, by_gene));
        genome_free(by_gene);

        const Vector end = journeys_end(by_weight);
        const bool is_x = string_equal(network->nodes.items[link->to].name, "dx");
        assert_true((is_x ? end.x - usual.x : end.y - usual.y) * link->weight < 0);
        assert_same_real(is_x ? end.y : end.x, is_x ? usual.y : usual.x);
    }
    networks_free(&networks);
    genome_free(sample);
}

TEST(no_weight_is_0_and_no_link_is_added) {
    Genome *genome = critters_sample();
    Networks networks = genome_networks(genome);
    Diagnostics diagnostics = {0};
    assert_false(genome_set_weight(genome, &networks.items[0], 0, 0, &diagnostics));
    assert_diagnosed(&diagnostics, "the weight of phase1->dx");
    assert_false(genome_add_link(genome, &networks.items[0], 0, 8, 1, &diagnostics));
    assert_diagnosed(&diagnostics, "can have no other");
    networks_free(&networks);
    genome_free(genome);
}

TEST(gene_strings_must_fit_the_runs_clock) {
    Trial trial = trial_new("critters", 1, "founders=0");
    trial_add(&trial, genome_with("+-+", "++-"), PLACE_ANYWHERE);
    trial_expect_no_start(&trial, "gene strings are 3 long, and the run's 8");

    trial = trial_new("critters", 1, "founders=1");
    Intervention replace = intervention_new(INTERVENTION_REPLACE, 1);
    replace.id = 1;
    replace.genome = genome_with("+-+", "++-");
    experiment_add(trial.experiment, replace);
    trial_expect_no_start(&trial, "gene strings are 3 long, and the run's 8");
}

TEST(a_mutant_has_one_gene_flipped_and_any_gene_may_be_the_one) {
    Trial trial = trial_new("critters", 1, "founders=0 mutation=1");
    for (int i = 0; i < 200; i++) {
        trial_add(&trial, genome_with("--------", "--------"), placed(i % 100, 1, 60));
    }
    trial_run_to(&trial, 1);
    assert_int_equal(trial.run->world->counters.mutations, 200);
    uint32_t seen = 0;
    for (Id id = 201; id <= 400; id++) {
        const Steps steps = gait_of(trial_body(&trial, id).genotype)->steps;
        const uint32_t flipped = steps.bits[AXIS_X] | steps.bits[AXIS_Y] << 8;
        assert_int_equal(__builtin_popcount(flipped), 1);
        seen |= flipped;
    }
    assert_int_equal(seen, 0xFFFF);
    trial_free(&trial);
}

TEST(founders_with_equal_genes_share_a_genotype) {
    Trial trial = trial_new("critters", 1, "genes=3");
    trial_run_to(&trial, 0);
    assert_int_equal(trial.run->world->counters.births, 10000);
    assert_int_equal(trial.run->world->last_genotype_id, 64);
    trial_free(&trial);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_gene_string_is_reported_at_its_place),
        cmocka_unit_test(speed_tells_the_breed_and_the_limits_count),
        cmocka_unit_test(flipping_any_weight_flips_its_gene_and_turns_the_critter_that_way),
        cmocka_unit_test(no_weight_is_0_and_no_link_is_added),
        cmocka_unit_test(gene_strings_must_fit_the_runs_clock),
        cmocka_unit_test(a_mutant_has_one_gene_flipped_and_any_gene_may_be_the_one),
        cmocka_unit_test(founders_with_equal_genes_share_a_genotype),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
