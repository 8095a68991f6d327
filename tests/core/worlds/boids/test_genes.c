#include "core/base/numbers.h"
#include "tests/core/worlds/boids/staging.h"

// Takes the genome. Of the places alone, since the state's hash also covers the genes.
static uint64_t course_of_run(Genome *genome) {
    Trial trial = trial_new("boids", 1, "founders=0 width=40 height=40");
    trial_add_kind(&trial, 0, disc(20, 20, 4));
    add_scattered(&trial, genome, 50);
    trial_run_to(&trial, 20);
    uint64_t hash = 0;
    for (Id id = 2; id <= 51; id++) {
        hash = hash_real(hash_real(hash, trial_body(&trial, id).x), trial_body(&trial, id).y);
    }
    trial_free(&trial);
    return hash;
}

TEST(each_gene_changes_where_boids_fly_if_and_only_if_it_applies) {
    for (Steering steering = STEERING_REYNOLDS; steering <= STEERING_SIMPLE; steering++) {
        const uint64_t usual = course_of_run(standard_boid(steering));
        assert_int_not_equal(usual, course_of_run(with_gene(standard_boid(steering), "steering",
                                                            STEERING_NAMES[1 - steering])));
        for (size_t gene = BOID_STEERING + 1; gene < BOID_GENE_COUNT; gene++) {
            const Field *field = &BOIDS_KINDS[0].genes.fields[gene];
            Genome *genome = with_gene(standard_boid(steering), field->name,
                                       number_exact(field->initial * 0.7).text);
            const bool applies = genome_gene_applies(genome, 0, gene);
            assert_int_equal(course_of_run(genome) != usual, applies);
        }
    }
}

TEST(each_weight_changes_where_boids_fly_and_both_axes_share_it) {
    static const double WEIGHTS[][STEERING_TERMS] = {{12, 8, 8, 27}, {0.015, 0.05, 0.03, 0.5}};
    for (Steering steering = STEERING_REYNOLDS; steering <= STEERING_SIMPLE; steering++) {
        const uint64_t usual = course_of_run(standard_boid(steering));
        for (size_t link = 0; link < 2 * (size_t)STEERING_TERMS; link++) {
            Genome *genome = standard_boid(steering);
            Networks before = genome_networks(genome);
            assert_same_real(before.items[0].links.items[link].weight, WEIGHTS[steering][link / 2]);
            Diagnostics diagnostics = {0};
            assert_true(genome_set_weight(genome, &before.items[0], link, 0.25, &diagnostics));
            Networks after = genome_networks(genome);
            assert_same_real(after.items[0].links.items[link ^ 1].weight, 0.25);
            assert_int_not_equal(course_of_run(genome), usual);
            networks_free(&before);
            networks_free(&after);
        }
    }
}

TEST(a_removed_link_can_come_back_and_no_other_can_be_added) {
    Genome *genome = boids_sample();
    Diagnostics diagnostics = {0};
    Networks networks = genome_networks(genome);
    const Link link = networks.items[0].links.items[0];
    assert_false(genome_add_link(genome, networks.items, link.from, link.to + 1, 1, &diagnostics));
    assert_diagnosed(&diagnostics, "on the same axis");
    assert_true(genome_remove_link(genome, networks.items, 0, &diagnostics));
    assert_same_real(instincts_read(genome).weights[TERM_SEPARATION], 0);
    networks_free(&networks);
    networks = genome_networks(genome);
    assert_true(genome_add_link(genome, networks.items, link.from, link.to, 3, &diagnostics));
    assert_same_real(instincts_read(genome).weights[TERM_SEPARATION], 3);
    networks_free(&networks);
    genome_free(genome);
}

TEST(a_gene_of_the_other_steering_gets_a_warning) {
    Genome *genome = with_gene(boids_sample(), "cohere", "0.1");
    Diagnostics diagnostics = {0};
    assert_true(genome_check(genome, &diagnostics));
    assert_diagnosed(&diagnostics, "cohere has no effect on a reynolds boid");
    genome_free(genome);
}

static double either_end(const Field *field, Random *random) {
    const double ends[] = {field->low, field->high, field->initial};
    return field_has_range(field) ? ends[random_below(random, 3)] : random_below(random, 2);
}

TEST(genes_and_parameters_at_the_ends_of_their_ranges_give_a_state_that_loads) {
    for (uint32_t round = 0; round < 300; round++) {
        Random random = random_stream(2, round, 0, 0);
        Trial trial = trial_new("boids", round, "");
        for (size_t i = 0; i < BOIDS.parameters.count; i++) {
            value_set_number(&trial.experiment->parameters[i],
                             either_end(&BOIDS.parameters.fields[i], &random));
        }
        trial_set(&trial, "founders=5 steering=simple");
        Genome *genome = boids_sample();
        for (size_t i = 0; i < BOID_GENE_COUNT; i++) {
            genome->records.items[0].genes[i] =
                (Value){.number = either_end(&BOIDS_KINDS[0].genes.fields[i], &random)};
        }
        add_scattered(&trial, genome, 15);
        trial_add_kind(&trial, 0, PLACE_ANYWHERE);
        const size_t trespasses = trespasses_until(&trial, 20);
        assert_true(trespasses == 0 || !sky_of(&trial)->rules.solid);
        assert_true(trial_series(&trial, "order") <= 1);
        Snapshot snapshot = run_save(trial.run);
        Diagnostics diagnostics = {0};
        run_free(run_load(trial.experiment, &snapshot, (RunOptions){.threads = 1}, &diagnostics));
        assert_no_diagnostics(&diagnostics);
        snapshot_free(&snapshot);
        trial_free(&trial);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_gene_changes_where_boids_fly_if_and_only_if_it_applies),
        cmocka_unit_test(each_weight_changes_where_boids_fly_and_both_axes_share_it),
        cmocka_unit_test(a_removed_link_can_come_back_and_no_other_can_be_added),
        cmocka_unit_test(a_gene_of_the_other_steering_gets_a_warning),
        cmocka_unit_test(genes_and_parameters_at_the_ends_of_their_ranges_give_a_state_that_loads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
