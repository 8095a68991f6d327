// Eating, breeding, stepping and starving; the garden; and the actions.
#include "core/base/numbers.h"
#include "core/run/census.h"
#include "tests/core/worlds/critters/staging.h"

static Trial empty_field(const char *settings) {
    Trial trial = trial_new("critters", 1, "founders=0 growth=0 mutation=0");
    trial_set(&trial, settings);
    return trial;
}

TEST(the_oldest_eats_and_breeds_and_its_child_waits_a_tick) {
    Trial trial = empty_field("");
    trial_add(&trial, critters_sample(), placed(7, 9, 50));
    trial_add(&trial, critters_sample(), placed(7, 9, 29));
    trial_add(&trial, critters_sample(), placed(7, 9, 30));
    trial_add(&trial, critters_sample(), placed(7, 9, 1));
    trial_run_to(&trial, 1);
    assert_same_real(trial_body(&trial, 1).energy, 60 - 20 - 1);
    assert_same_real(trial_body(&trial, 2).energy, 28);
    assert_same_real(trial_body(&trial, 3).energy, 9);
    assert_int_equal(world_find_body(trial.run->world, 4), NOT_FOUND);
    assert_int_equal(trial.run->world->counters.deaths_by_cause[DEATH_BY_HUNGER], 1);
    const Body child = trial_body(&trial, 6);
    assert_true(child.parent == 3 && child.generation == 1 && child.born == 1);
    assert_true(child.x == 7 && child.y == 9 && child.energy == 10);
    assert_same_real(trial_series(&trial, "food"), 9999);
    trial_free(&trial);
}

TEST(the_starving_and_the_newborn_count_towards_the_limit) {
    Trial trial = empty_field("max-critters=4 food-energy=0");
    trial_add(&trial, critters_sample(), placed(1, 1, 1));
    trial_add(&trial, critters_sample(), placed(1, 1, 60));
    trial_add(&trial, critters_sample(), placed(1, 1, 60));
    trial_run_to(&trial, 1);
    assert_int_equal(trial_body(&trial, 2).children, 1);
    assert_int_equal(trial_body(&trial, 3).children, 0);
    trial_free(&trial);
}

TEST(each_axis_steps_half_the_time_and_wraps) {
    Trial trial = empty_field("width=5 height=4 max-critters=0");
    for (int i = 0; i < 2000; i++) {
        trial_add(&trial, genome_with("+-------", "-+++++++"), placed(4, 0, 10));
    }
    trial_run_to(&trial, 1);
    double ends[2][2] = {{0}};
    for (Id id = 1; id <= 2000; id++) {
        const Body body = trial_body(&trial, id);
        assert_true((body.x == 4 || body.x == 0) && (body.y == 0 || body.y == 3));
        ends[body.x == 0][body.y == 3]++;
    }
    for (size_t i = 0; i < 4; i++) {
        assert_near(ends[i / 2][i % 2], 500, 70);
    }
    trial_free(&trial);
}

TEST(a_blight_spares_the_garden_and_turning_that_off_empties_it) {
    Trial trial = empty_field("width=11 height=8 garden-size=3");
    plan_action(&trial, 1, "blight", PLACE_ANYWHERE);
    Intervention set = intervention_new(INTERVENTION_SET, 2);
    set.parameter = fields_find(&CRITTERS.parameters, "garden");
    experiment_add(trial.experiment, set);
    trial_run_to(&trial, 1);
    for (int i = 0; i < 11 * 8; i++) {
        assert_int_equal(meadow_of(&trial)->food[i],
                         i % 11 >= 4 && i % 11 < 7 && i / 11 >= 2 && i / 11 < 5);
    }
    trial_run_to(&trial, 3);
    assert_same_real(trial_series(&trial, "food"), 0);
    trial_free(&trial);
}

TEST(spawn_adds_a_critter_at_a_cell_unless_the_world_is_full) {
    Trial trial = empty_field("max-critters=1");
    plan_action(&trial, 0, "spawn", placed(2.7, 4.2, (double)NAN));
    plan_action(&trial, 1, "spawn", PLACE_ANYWHERE);
    trial_run_to(&trial, 0);
    assert_true(trial_body(&trial, 1).x == 3 && trial_body(&trial, 1).y == 4);
    Diagnostics warnings = {0};
    run_step(trial.run, NULL, &warnings);
    assert_diagnosed(&warnings, "the world is full");
    assert_int_equal(trial.run->world->counters.births, 1);
    trial_free(&trial);
}

TEST(reset_starts_over_even_after_extinction) {
    for (int64_t tick = 5; tick < 1000; tick += 500) {
        Trial trial = trial_new("critters", 1, "width=20 height=10 garden=off growth=0");
        plan_action(&trial, tick, "reset", PLACE_ANYWHERE);
        trial_run_to(&trial, tick);
        const World *world = trial.run->world;
        assert_int_equal(world->counters.births - world->counters.deaths, 200);
        assert_same_real(trial_series(&trial, "food"), 200);
        const Body first = CRITTERS.body(world, 0);
        assert_true(first.born == tick && first.x == 10 && first.y == 5 && first.energy == 10);
        trial_run_to(&trial, tick + 400);
        assert_true(run_has_ended(trial.run));
        trial_free(&trial);
    }
}

TEST(what_does_not_fit_is_refused) {
    Trial trial = trial_new("critters", 1, "height=5 garden-size=6");
    trial_expect_no_start(&trial, "garden-size is 6, and cannot be more than height, which is 5");
    trial = trial_new("critters", 1, "founders=10001");
    trial_expect_no_start(&trial, "cannot be more than max-critters, which is 10000");
    trial = empty_field("");
    trial_add(&trial, critters_sample(), placed(100, 0, 1));
    trial_expect_no_start(&trial, "x must be a whole number from 0 to 99");
    trial = empty_field("");
    trial_add(&trial, critters_sample(), placed(0, 0, 61));
    trial_expect_no_start(&trial, "energy must be a whole number from 1 to 60");
}

static Run *reloaded(const Trial *trial, const Snapshot *snapshot, Diagnostics *diagnostics) {
    return run_load(trial->experiment, snapshot, (RunOptions){.threads = 1}, diagnostics);
}

TEST(any_parameter_at_either_end_gives_a_state_that_loads) {
    for (size_t i = 0; i < 2 * CRITTERS.parameters.count; i++) {
        const Field *field = &CRITTERS.parameters.fields[i / 2];
        if (i % 2 == 1 &&
            (string_equal(field->name, "founders") || string_equal(field->name, "garden-size"))) {
            continue; // these are limited by other parameters
        }
        Trial trial = trial_new("critters", 1, "width=6 height=6");
        char *setting = string_printf("%s=%s", field->name,
                                      number_exact(i % 2 == 1 ? field->high : field->low).text);
        trial_set(&trial, setting);
        free(setting);
        trial_run_to(&trial, 12);
        Snapshot snapshot = run_save(trial.run);
        Diagnostics diagnostics = {0};
        run_free(reloaded(&trial, &snapshot, &diagnostics));
        assert_no_diagnostics(&diagnostics);
        snapshot_free(&snapshot);
        trial_free(&trial);
    }
}

TEST(a_state_of_another_field_or_clock_is_refused) {
    static const char *const OTHERS[][2] = {{"genes=9", "wrong length"},
                                            {"genes=7", "\"phase\" holds a value out of range"},
                                            {"width=99", "\"food\" has the wrong length"}};
    Trial trial = trial_new("critters", 1, "founders=3");
    trial_run_to(&trial, 0);
    Snapshot snapshot = run_save(trial.run);
    Diagnostics diagnostics = {0};
    for (size_t i = 0; i < COUNT_OF(OTHERS); i++) {
        Trial other = trial_new("critters", 1, OTHERS[i][0]);
        assert_null(reloaded(&other, &snapshot, &diagnostics));
        assert_diagnosed(&diagnostics, OTHERS[i][1]);
        trial_free(&other);
    }
    for (size_t i = 0; i < snapshot.count; i++) {
        if (string_equal(snapshot.items[i].name, "cell")) {
            snapshot.items[i].words[2] = 10000;
        }
    }
    assert_null(reloaded(&trial, &snapshot, &diagnostics));
    assert_diagnosed(&diagnostics, "\"cell\" holds a value out of range");
    snapshot_free(&snapshot);
    trial_free(&trial);
}

TEST(a_crowd_is_counted_whole_and_drawn_once_a_cell) {
    Trial trial = trial_new("critters", 1, "width=200 height=200 genes=2");
    trial_run_to(&trial, 0);
    Census census = {0};
    census_take(trial.run->world, &census);
    assert_int_equal(census.count, 16);
    int64_t total = 0;
    for (size_t i = 0; i < census.count; i++) {
        int64_t bearers = 0;
        for (size_t body = 0; body < 40000; body++) {
            bearers += CRITTERS.body(trial.run->world, body).genotype == census.items[i].genotype;
        }
        assert_int_equal(census.items[i].count, bearers);
        total += census.items[i].count;
    }
    assert_int_equal(total, 40000);
    LIST_FREE(&census);

    Scene scene = {0};
    const Viewport viewport = {.visible = {90, 90, 110, 110}, .pixels_per_unit = 4};
    CRITTERS.draw(trial.run->world, &viewport, &scene);
    assert_true(scene.shapes.count < 10 && scene.rasters.items[0].columns < 25);
    assert_int_equal(scene_pick(&scene, (Vector){100, 100}, 1), 40000);
    scene_free(&scene);
    trial_free(&trial);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_oldest_eats_and_breeds_and_its_child_waits_a_tick),
        cmocka_unit_test(the_starving_and_the_newborn_count_towards_the_limit),
        cmocka_unit_test(each_axis_steps_half_the_time_and_wraps),
        cmocka_unit_test(a_blight_spares_the_garden_and_turning_that_off_empties_it),
        cmocka_unit_test(spawn_adds_a_critter_at_a_cell_unless_the_world_is_full),
        cmocka_unit_test(reset_starts_over_even_after_extinction),
        cmocka_unit_test(what_does_not_fit_is_refused),
        cmocka_unit_test(any_parameter_at_either_end_gives_a_state_that_loads),
        cmocka_unit_test(a_state_of_another_field_or_clock_is_refused),
        cmocka_unit_test(a_crowd_is_counted_whole_and_drawn_once_a_cell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
