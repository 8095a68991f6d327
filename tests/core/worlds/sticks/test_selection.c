#include "core/worlds/sticks/selection.h"
#include "tests/core/worlds/sticks/breeding.h"

enum { DRAWS = 40000, COUNT = 3 };

static const FitnessRules SPEED = {.weights[MEASURE_VELOCITY] = 1};

static PoolEntry entry(int64_t instances, double velocity) {
    return (PoolEntry){.instances = instances, .criteria[MEASURE_VELOCITY] = velocity, .rarity = 1};
}

static void assert_odds(const int *hits, const double *odds) {
    for (size_t i = 0; i < COUNT; i++) {
        assert_share(hits[i], DRAWS, odds[i] / (odds[0] + odds[1] + odds[2]));
    }
}

static void assert_selected(const PoolEntry *entries, Selection selection, int32_t size,
                            const double *odds) {
    Random random = {1};
    int hits[COUNT] = {0};
    for (int i = 0; i < DRAWS; i++) {
        hits[selection_draw(entries, COUNT, selection, size, &random)]++;
    }
    assert_odds(hits, odds);
}

static void assert_deleted(const PoolEntry *entries, Deletion deletion, const double *odds) {
    Random random = {2};
    int hits[COUNT] = {0};
    for (int i = 0; i < DRAWS; i++) {
        hits[deletion_draw(entries, COUNT, deletion, &random)]++;
    }
    assert_odds(hits, odds);
}

TEST(each_rule_of_selection_has_its_odds) {
    PoolEntry entries[] = {entry(2, 1), entry(1, 2), entry(1, 6)};
    fitness_rate(entries, COUNT, &SPEED);
    assert_selected(entries, SELECT_RANDOM, 0, (double[]){2, 1, 1});
    assert_selected(entries, SELECT_ROULETTE, 0, (double[]){2, 2, 6});
    // The best of k is among the lowest n of 4 instances with the chance (n / 4)^k.
    assert_selected(entries, SELECT_TOURNAMENT, 2, (double[]){4, 9 - 4, 16 - 9});
    assert_selected(entries, SELECT_TOURNAMENT, 3, (double[]){8, 27 - 8, 64 - 27});
    assert_selected(entries, SELECT_TOURNAMENT, 4, (double[]){16, 81 - 16, 256 - 81});
    assert_selected(entries, SELECT_TOURNAMENT, 5, (double[]){32, 243 - 32, 1024 - 243});
}

TEST(each_rule_of_deletion_has_its_odds) {
    PoolEntry entries[] = {entry(1, 2), entry(2, 1), entry(1, 6)};
    fitness_rate(entries, COUNT, &SPEED);
    assert_deleted(entries, DELETE_RANDOM, (double[]){1, 2, 1});
    assert_deleted(entries, DELETE_INVERSE_FITNESS, (double[]){4.05, 2 * 5.05, 0.05});
    assert_deleted(entries, DELETE_WORST, (double[]){0, 1, 0});
}

TEST(the_roulette_counts_from_the_worst_if_that_is_negative) {
    PoolEntry entries[] = {entry(1, -2), entry(1, -1), entry(1, 1)};
    fitness_rate(entries, COUNT, &SPEED);
    assert_selected(entries, SELECT_ROULETTE, 0, (double[]){0, 1, 3});
}

TEST(among_equals_each_instance_has_the_same_odds_but_the_oldest_is_the_worst) {
    PoolEntry entries[] = {entry(1, 0), entry(2, 0), entry(3, 0)};
    fitness_rate(entries, COUNT, &SPEED);
    assert_selected(entries, SELECT_ROULETTE, 0, (double[]){1, 2, 3});
    assert_deleted(entries, DELETE_INVERSE_FITNESS, (double[]){1, 2, 3});
    assert_deleted(entries, DELETE_WORST, (double[]){1, 0, 0});
}

TEST(an_unrated_entry_is_one_average_instance_but_the_worst) {
    PoolEntry entries[] = {entry(3, 1), entry(0, 0), entry(1, 5)};
    const PoolSummary summary = fitness_rate(entries, COUNT, &SPEED);
    assert_same_real(summary.worst_fitness, 1);
    assert_selected(entries, SELECT_RANDOM, 0, (double[]){3, 1, 1});
    assert_selected(entries, SELECT_ROULETTE, 0, (double[]){3, 2, 5});
    assert_deleted(entries, DELETE_WORST, (double[]){0, 1, 0});
}

TEST(fitness_weighs_every_criterion) {
    const FitnessRules rules = {.constant = 0.5, .weights = {1, 10, 100, 1e3, 1e4, 2, -3, 5, -7}};
    const double criteria[CRITERION_COUNT] = {1, 2, 3, 4, 5, 6, 7, 8, 9};
    assert_same_real(fitness_of(criteria, &rules, &(PoolSummary){0}),
                     0.5 + 54321 + 12 - 21 + 40 - 63);
}

TEST(normalising_maps_each_criterion_between_the_rated_extremes) {
    const FitnessRules rules = {
        .weights = {[MEASURE_VELOCITY] = 4, [MEASURE_PARTS] = -1, [MEASURE_JOINTS] = 100},
        .normalises = true};
    PoolEntry entries[] = {entry(1, 2), entry(5, 3), entry(1, 6), entry(0, 0)};
    entries[1].criteria[MEASURE_PARTS] = 10;
    entries[2].criteria[MEASURE_PARTS] = 5;
    const PoolSummary summary = fitness_rate(entries, COUNT_OF(entries), &rules);
    assert_same_real(entries[0].fitness, 0);
    assert_same_real(entries[1].fitness, 4 * 0.25 - 1);
    assert_same_real(entries[2].fitness, 4 - 0.5);
    assert_same_real(fitness_of(entry(1, 60).criteria, &rules, &summary), 4);
}

TEST(scaling_maps_the_threshold_to_0_the_mean_to_1_and_the_best_to_its_multiple) {
    FitnessRules rules = SPEED;
    rules.scales = true;
    rules.threshold_deviations = 1;
    rules.best_multiple = 3;
    // The mean is 5 and the deviation 2.
    PoolEntry entries[] = {entry(1, 2), entry(3, 4), entry(2, 5), entry(1, 7), entry(1, 9)};
    const PoolSummary summary = fitness_rate(entries, COUNT_OF(entries), &rules);
    assert_same_real(summary.mean_fitness, 5);
    assert_same_real(summary.deviation, 2);
    assert_int_equal(summary.best, 4);
    const double scaled[] = {0, 0.5, 1, 2, 3};
    for (size_t i = 0; i < COUNT_OF(entries); i++) {
        assert_same_real(entries[i].scaled_fitness, scaled[i]);
    }
    assert_selected(entries, SELECT_ROULETTE, 0, (double[]){0, 1.5, 2});

    PoolEntry equals[] = {entry(1, 0.1), entry(2, 0.1)};
    fitness_rate(equals, COUNT_OF(equals), &rules);
    assert_same_real(equals[0].scaled_fitness, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_rule_of_selection_has_its_odds),
        cmocka_unit_test(each_rule_of_deletion_has_its_odds),
        cmocka_unit_test(the_roulette_counts_from_the_worst_if_that_is_negative),
        cmocka_unit_test(among_equals_each_instance_has_the_same_odds_but_the_oldest_is_the_worst),
        cmocka_unit_test(an_unrated_entry_is_one_average_instance_but_the_worst),
        cmocka_unit_test(fitness_weighs_every_criterion),
        cmocka_unit_test(normalising_maps_each_criterion_between_the_rated_extremes),
        cmocka_unit_test(
            scaling_maps_the_threshold_to_0_the_mean_to_1_and_the_best_to_its_multiple),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
