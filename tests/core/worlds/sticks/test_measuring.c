#include "core/base/maths.h"
#include "core/worlds/sticks/walker.h"
#include "tests/core/worlds/sticks/staging.h"

static const Model NO_MODEL;

TEST(distance_is_summed_between_samples_with_the_last_part_of_a_period) {
    const SticksRules rules = {
        .measuring_onset = ONSET_AT_BIRTH, .measuring_period = 2, .settling_period = 100};
    const Vector3 path[] = {{50, 50, 4}, {3, 4, 3}, {-50, 0, 0}, {3, 6, 1}, {4, 6, 2}};
    Logbook logbook = logbook_new((Vector3){0, 0, 1});
    for (size_t i = 0; i < COUNT_OF(path); i++) {
        logbook_note(&logbook, &rules, path[i]);
    }
    double criteria[CRITERION_COUNT];
    logbook_read(&logbook, &NO_MODEL, path[4], criteria);
    assert_same_real(criteria[MEASURE_LIFESPAN], 5);
    assert_same_real(criteria[MEASURE_DISTANCE], 5 + 2 + 1);
    assert_same_real(criteria[MEASURE_VELOCITY], 8.0 / 5);
    assert_same_real(criteria[MEASURE_HEIGHT], (4 + 3 + 0 + 1 + 2) / 5.0);
    assert_same_real(criteria[MEASURE_VERTICAL_VELOCITY], (2 + 2 + 1) / 5.0);
}

TEST(measuring_waits_for_a_whole_period_of_rest) {
    const SticksRules rules = {.measuring_onset = ONSET_WHEN_SETTLED,
                               .measuring_period = 100,
                               .settling_period = 2,
                               .settling_distance = 0.5};
    const double xs[] = {1, 2, 2.2, 2.6, 2.7, 3, 4};
    Logbook logbook = logbook_new((Vector3){0});
    for (size_t i = 0; i < COUNT_OF(xs); i++) {
        logbook_note(&logbook, &rules, (Vector3){.x = xs[i]});
        assert_int_equal(logbook.settled, i >= 5);
    }
    double criteria[CRITERION_COUNT];
    logbook_read(&logbook, &NO_MODEL, (Vector3){.x = 4}, criteria);
    assert_same_real(criteria[MEASURE_LIFESPAN], 1);
    assert_same_real(criteria[MEASURE_DISTANCE], 1);
}

TEST(a_body_that_never_settles_is_killed_and_not_rated) {
    Trial trial =
        stage_one("measuring-starts=when-settled settling-distance=0 settling-limit=250", "X");
    trial_run_to(&trial, 249);
    assert_same_real(trial_series(&trial, "never-settled"), 0);
    trial_run_to(&trial, 250);
    assert_same_real(trial_series(&trial, "never-settled"), 1);
    assert_same_real(trial_series(&trial, "genotypes"), 0);
    assert_true(run_has_ended(trial.run));
    trial_free(&trial);
}

TEST(a_body_that_blows_up_is_killed_and_counted_and_harms_no_other) {
    Trial trial = stage_one("", "XX");
    trial_add(&trial, f1_genome("X"), placed_at(10, 10.3, 20));
    trial_run_to(&trial, 5);
    figure_shift(((Terrarium *)trial.run->world)->figures.items[0], (Vector3){.x = (double)NAN});
    trial_run_to(&trial, 20);
    assert_same_real(trial_series(&trial, "blown-up"), 1);
    assert_same_real(trial_series(&trial, "genotypes"), 1);
    assert_same_real(pool_entry(&trial, 0).values[MEASURE_JOINTS], 1);
    assert_true(isfinite(trial_series(&trial, "best-fitness")));
    trial_free(&trial);
}

static Body walk(const char *settings) {
    Trial trial = stage("measuring-starts=when-settled starvation=false size=10");
    trial_set(&trial, settings);
    trial_add(&trial, sticks_walker(), placed_at(5, 5, (double)NAN));
    trial_run_to(&trial, 2000);
    const Body body = trial_body(&trial, 1);
    trial_free(&trial);
    return body;
}

TEST(the_walker_walks_by_its_brain_and_teleporting_adds_no_distance) {
    const Body free = walk("boundary=none");
    assert_true(hypot(free.x - 5, free.y - 5) > 15);
    const Body wrapped = walk("boundary=teleport");
    assert_true(wrapped.x >= 0 && wrapped.x <= 10 && wrapped.y >= 0 && wrapped.y <= 10);
    assert_near(wrapped.values[MEASURE_DISTANCE], free.values[MEASURE_DISTANCE], 0.5);
    assert_near(walk("brain-starts=never").values[MEASURE_DISTANCE], 0, 0.05);
}

static double height_at_birth(const char *settings) {
    Trial trial = stage_one(settings, "X");
    trial_run_to(&trial, 0);
    const double height = trial_body(&trial, 1).values[MEASURE_Z] - STICK_RADIUS;
    trial_free(&trial);
    return height;
}

TEST(birth_height_is_over_the_ground_or_the_water_or_within_it) {
    assert_near(height_at_birth("creath=2"), 2, 1e-12);
    assert_near(height_at_birth("creath=2 wrldwat=8"), 10, 1e-12);
    assert_near(height_at_birth("creath=-0.25 wrldwat=8"), 6, 1e-12);
    assert_near(height_at_birth("creath=-0.25"), 0, 1e-12);
}

TEST(newborns_are_within_the_field_apart_and_turned_as_asked) {
    Trial trial = stage("founders=40 initialgen=XX placement=centre rotation=90deg");
    trial_run_to(&trial, 0);
    assert_near(trial_body(&trial, 1).x, 10, 1e-9);
    assert_near(trial_body(&trial, 1).y, 10, 1e-9);
    Figure *const *figures = ((Terrarium *)trial.run->world)->figures.items;
    uint32_t quarters_seen = 0;
    for (size_t i = 0; i < 40; i++) {
        const Extent a = figure_extent(figures[i]);
        assert_true(a.low.x >= 0 && a.low.y >= 0 && a.high.x <= 20 && a.high.y <= 20);
        for (size_t j = 0; j < i; j++) {
            const Extent b = figure_extent(figures[j]);
            assert_true(a.low.x >= b.high.x || b.low.x >= a.high.x || a.low.y >= b.high.y ||
                        b.low.y >= a.high.y);
        }
        const double quarters = 4 + figure_heading(figures[i]) / (PI / 2);
        assert_near(quarters, round(quarters), 1e-9);
        quarters_seen |= 1U << ((uint32_t)round(quarters) % 4);
    }
    assert_int_equal(quarters_seen, 0xF);
    trial_free(&trial);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(distance_is_summed_between_samples_with_the_last_part_of_a_period),
        cmocka_unit_test(measuring_waits_for_a_whole_period_of_rest),
        cmocka_unit_test(a_body_that_never_settles_is_killed_and_not_rated),
        cmocka_unit_test(a_body_that_blows_up_is_killed_and_counted_and_harms_no_other),
        cmocka_unit_test(the_walker_walks_by_its_brain_and_teleporting_adds_no_distance),
        cmocka_unit_test(birth_height_is_over_the_ground_or_the_water_or_within_it),
        cmocka_unit_test(newborns_are_within_the_field_apart_and_turned_as_asked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
