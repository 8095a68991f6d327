#include "core/run/census.h"
#include "core/run/solo.h"
#include "tests/core/worlds/sticks/staging.h"

#define CLONES_ONLY "p_nop=1 p_mut=0 p_xov=0 "

static void schedule_action(Trial *trial, int64_t tick, const char *name) {
    Intervention action = intervention_new(INTERVENTION_DO, tick);
    while (!string_equal(STICKS.actions[action.action].name, name)) {
        action.action++;
    }
    experiment_add(trial->experiment, action);
}

TEST(every_name_of_framsticks_means_a_parameter) {
    for (const Alias *alias = STICKS_PARAMETER_ALIASES; alias->name != NULL; alias++) {
        const size_t index = fields_find(&STICKS.parameters, alias->name);
        REQUIRE(index != NOT_FOUND);
        assert_string_equal(STICKS.parameters.fields[index].name, alias->means);
    }
}

TEST(a_slip_in_a_name_of_framsticks_gets_a_suggestion) {
    static const char *const CASES[][2] = {
        {"cr_vertpos", "did you mean \"cr_vpos\"?"},
        {"World.wrldwat", "did you mean \"wrldwat\"?"},
        {"ExpProperties.capacity", "did you mean \"capacity\"?"},
        {"World.", "choose from: initial-genotype"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Diagnostics diagnostics = {0};
        assert_true(fields_require(&STICKS.parameters, CASES[i][0], "parameter", &diagnostics) ==
                    NOT_FOUND);
        assert_diagnosed(&diagnostics, CASES[i][1]);
    }
}

TEST(a_file_name_as_initial_genotype_points_to_add) {
    Trial trial = stage("initialgen=walking.gen");
    Diagnostics diagnostics = {0};
    assert_false(experiment_finish(trial.experiment, &diagnostics));
    assert_diagnosed(&diagnostics, "--set founders=0 --add FILE");
    trial_free(&trial);
}

TEST(a_faulty_initial_genotype_is_refused_with_its_place) {
    Trial trial = stage("initialgen=XX(X,?X)");
    Diagnostics diagnostics = {0};
    assert_false(experiment_finish(trial.experiment, &diagnostics));
    assert_diagnosed(&diagnostics, "initial-genotype, at character 6");
    trial_free(&trial);
}

TEST(one_creature_is_born_in_a_tick_until_there_are_enough) {
    Trial trial = stage("founders=1 MaxCreated=4 initialgen=X");
    for (int64_t tick = 0; tick < 7; tick++) {
        trial_run_to(&trial, tick);
        const int64_t failed = (int64_t)trial_series(&trial, "failed-offspring");
        assert_int_equal(STICKS.alive_count(trial.run->world),
                         1 + tick - failed < 4 ? 1 + tick - failed : 4);
    }
    trial_free(&trial);
}

TEST(performance_is_averaged_over_instances_at_death) {
    Trial trial = stage("cr_v=0 cr_life=2 cr_c=1");
    const double energies[] = {10, 20, 60};
    for (size_t i = 0; i < COUNT_OF(energies); i++) {
        trial_add(&trial, f1_genome("X"), placed_at(10, 5 * (double)(i + 1), energies[i]));
    }
    trial_run_to(&trial, 9);
    assert_true(isnan(trial_series(&trial, "best-fitness")));
    trial_run_to(&trial, 20);
    assert_same_real(trial_series(&trial, "best-fitness"), 1 + 2 * 15);
    trial_run_to(&trial, 60);
    assert_same_real(trial_series(&trial, "genotypes"), 1);
    assert_int_equal(pool_entry(&trial, 0).instances, 3);
    assert_near(trial_series(&trial, "best-fitness"), 1 + 2 * 30, 1e-12);
    trial_free(&trial);
}

TEST(the_series_weigh_the_pool_by_its_instances) {
    Trial trial = stage("");
    stage_entry(&trial, "X", 3, 1, 2);
    stage_entry(&trial, "XX", 1, 5, 6);
    stage_entry(&trial, "XXX", 0, 99, 0);
    trial_run_to(&trial, 0);
    assert_same_real(trial_series(&trial, "best-fitness"), 5);
    assert_same_real(trial_series(&trial, "mean-fitness"), 2);
    assert_same_real(trial_series(&trial, "mean-generation"), 3);
    assert_same_real(trial_series(&trial, "mean-parts"), 2.25);
    assert_int_equal(world_best_pool_entry(trial.run->world), 1);
    Census census = {0};
    census_take(trial.run->world, &census);
    REQUIRE(census.count == 3);
    assert_int_equal(census.items[0].count, 3);
    assert_int_equal(census.items[2].count, 1);
    LIST_FREE(&census);
    trial_free(&trial);
}

TEST(offspring_come_by_their_odds) {
    enum { BIRTHS = 2000 };
    Trial trial = stage("creatures=1 Energy0=0 measuring-starts=never p_nop=5 p_mut=3 p_xov=2");
    stage_entry(&trial, "XX(X,X)", 1, 1, 0);
    stage_entry(&trial, "LLX(X,,X)X", 1, 1, 0);
    trial_run_to(&trial, BIRTHS);
    const double failed = trial_series(&trial, "failed-offspring");
    assert_same_real((double)trial.run->world->counters.births + failed, BIRTHS);
    // Four standard errors.
    assert_near((double)trial.run->world->counters.mutations, 0.3 * BIRTHS, 82);
    assert_near(trial_series(&trial, "crossovers") + failed, 0.2 * BIRTHS, 72);
    trial_free(&trial);
}

static Trial stage_pair(const char *settings) {
    Trial trial = stage("creatures=1 Energy0=0 measuring-starts=never p_nop=0 p_mut=0 p_xov=1");
    trial_set(&trial, settings);
    stage_entry(&trial, "XX", 1, 1, 3);
    stage_entry(&trial, "X(X,X,X,X)", 1, 1, 7);
    return trial;
}

TEST(a_cross_is_a_generation_beyond_its_elder_parent) {
    Trial trial = stage_pair("xov_mins=9999 Energy0=10");
    trial_run_to(&trial, 1);
    assert_int_equal(trial_body(&trial, 1).generation, 8);
    trial_free(&trial);
}

TEST(a_missing_mate_wastes_the_attempt_and_odds_of_nothing_give_clones) {
    Trial trial = stage_pair("xov_mins=0.5");
    trial_run_to(&trial, 20);
    assert_same_real(trial_series(&trial, "failed-offspring"), 20);
    assert_int_equal(trial.run->world->counters.births, 0);
    trial_free(&trial);

    trial = stage_pair("p_xov=0");
    trial_run_to(&trial, 20);
    assert_int_equal(trial.run->world->counters.births, 20);
    assert_int_equal(trial.run->world->last_genotype_id, 2);
    trial_free(&trial);
}

TEST(with_evaluations_a_genotype_lives_that_often_for_one_instance) {
    Trial trial = stage("founders=1 creatures=1 initialgen=X Energy0=10 evalcount=3");
    trial_run_to(&trial, 29);
    assert_same_real(trial_series(&trial, "instances"), 0);
    trial_run_to(&trial, 30);
    assert_int_equal(pool_entry(&trial, 0).instances, 1);
    assert_same_real(pool_entry(&trial, 0).values[MEASURE_LIFESPAN], 10);
    assert_int_equal(trial.run->world->last_genotype_id, 1);
    trial_run_to(&trial, 1000);
    const int64_t deaths = trial.run->world->counters.deaths;
    const int64_t evaluations = deaths / 3;
    assert_same_real(trial_series(&trial, "evaluations"), (double)evaluations);
    assert_in_range(trial.run->world->last_genotype_id, evaluations, evaluations + 1);
    trial_free(&trial);
}

static int64_t last_tick(const char *settings) {
    Trial trial = stage(CLONES_ONLY "founders=1 creatures=1 initialgen=X Energy0=10 cr_v=0 cr_c=1");
    trial_set(&trial, settings);
    int64_t tick = 0;
    do {
        trial_run_to(&trial, ++tick);
    } while (tick < 500 && !run_has_ended(trial.run));
    trial_free(&trial);
    return tick;
}

// The first life sets the record, and each takes 10 ticks.
TEST(a_run_ends_when_it_stagnates) {
    assert_int_equal(last_tick("stagnation=4 boostphase=0"), 10 + 50);
    assert_int_equal(last_tick("stagnation=4"), 10 + 50 + 50);
    assert_int_equal(last_tick("stagnation=4 evalcount=1"), 10 + 50 + 100);
    assert_int_equal(last_tick("stagnation=4 delrule=2"), 10 + 50);
    assert_int_equal(last_tick("stagnation=4 minfitness=1"), 500);
}

TEST(resetting_performance_keeps_the_genotypes_and_discounts_the_living) {
    Trial trial = stage_one("Energy0=10", "XXX");
    stage_entry(&trial, "X", 3, 1, 0);
    stage_entry(&trial, "XX", 1, 5, 0);
    schedule_action(&trial, 5, "reset-performance-data");
    trial_run_to(&trial, 15);
    assert_int_equal(trial.run->world->counters.deaths, 1);
    assert_same_real(trial_series(&trial, "genotypes"), 2);
    assert_same_real(trial_series(&trial, "instances"), 0);
    assert_true(isnan(pool_entry(&trial, 1).fitness));
    trial_free(&trial);
}

TEST(initialising_starts_from_the_initial_genotype_or_else_keeps_the_pool) {
    Trial trial = stage("founders=2 creatures=2 initialgen=XX Energy0=10 food=1");
    schedule_action(&trial, 200, "initialise-experiment");
    trial_run_to(&trial, 199);
    assert_true(trial_series(&trial, "genotypes") > 5);
    trial_run_to(&trial, 200);
    assert_same_real(trial_series(&trial, "genotypes"), 1);
    assert_string_equal(sticks_text(pool_entry(&trial, 0).genotype->genome), "XX");
    assert_true(isnan(trial_series(&trial, "record-fitness")));
    assert_int_equal(STICKS.body_count(trial.run->world), 2);
    trial_free(&trial);

    trial = stage_one("", "XXX");
    stage_entry(&trial, "X", 3, 1, 0);
    schedule_action(&trial, 1, "initialise-experiment");
    trial_run_to(&trial, 1);
    assert_int_equal(STICKS.body_count(trial.run->world), 0);
    assert_same_real(trial_series(&trial, "instances"), 3);
    trial_free(&trial);
}

static Body body_after_replacing(const char *genes) {
    Trial trial = stage_one("brain-starts=at-birth", "X[Sin]X[|,-1:1]");
    Intervention replace = intervention_new(INTERVENTION_REPLACE, 30);
    replace.id = 1;
    replace.genome = f1_genome(genes);
    experiment_add(trial.experiment, replace);
    trial_run_to(&trial, 40);
    const Body body = trial_body(&trial, 1);
    trial_free(&trial);
    return body;
}

TEST(other_genes_begin_a_new_life_and_the_same_body_keeps_its_motion) {
    const Body untouched = body_after_replacing("X[Sin]X[|,-1:1]");
    assert_same_real(untouched.energy, 2000 - 2 * 40);
    const Body respelt = body_after_replacing("X[Sin]X[|,-1:1.0]");
    assert_same_real(respelt.heading, untouched.heading);
    assert_same_real(respelt.values[MEASURE_LIFESPAN], 10);
    assert_same_real(body_after_replacing("X(X,X,X)").energy, 4000 - 4 * 10);
}

TEST(a_creature_that_plays_solo_neither_starves_nor_breeds) {
    Genome *genome = f1_genome("XX");
    Diagnostics diagnostics = {0};
    Trial trial = {.experiment = experiment_solo(genome, NULL, 1, &diagnostics)};
    assert_no_diagnostics(&diagnostics);
    trial_run_to(&trial, 3000);
    assert_int_equal(trial.run->world->counters.births, 1);
    assert_true(trial_body(&trial, 1).alive);
    trial_free(&trial);
    genome_free(genome);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_name_of_framsticks_means_a_parameter),
        cmocka_unit_test(a_slip_in_a_name_of_framsticks_gets_a_suggestion),
        cmocka_unit_test(a_file_name_as_initial_genotype_points_to_add),
        cmocka_unit_test(a_faulty_initial_genotype_is_refused_with_its_place),
        cmocka_unit_test(one_creature_is_born_in_a_tick_until_there_are_enough),
        cmocka_unit_test(performance_is_averaged_over_instances_at_death),
        cmocka_unit_test(the_series_weigh_the_pool_by_its_instances),
        cmocka_unit_test(offspring_come_by_their_odds),
        cmocka_unit_test(a_cross_is_a_generation_beyond_its_elder_parent),
        cmocka_unit_test(a_missing_mate_wastes_the_attempt_and_odds_of_nothing_give_clones),
        cmocka_unit_test(with_evaluations_a_genotype_lives_that_often_for_one_instance),
        cmocka_unit_test(a_run_ends_when_it_stagnates),
        cmocka_unit_test(resetting_performance_keeps_the_genotypes_and_discounts_the_living),
        cmocka_unit_test(initialising_starts_from_the_initial_genotype_or_else_keeps_the_pool),
        cmocka_unit_test(other_genes_begin_a_new_life_and_the_same_body_keeps_its_motion),
        cmocka_unit_test(a_creature_that_plays_solo_neither_starves_nor_breeds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
