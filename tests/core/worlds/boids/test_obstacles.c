// Obstacles, placing and actions.
#include "tests/core/worlds/boids/staging.h"

static void assert_refused(Trial *trial, const char *message) {
    Diagnostics diagnostics = {0};
    assert_true(experiment_finish(trial->experiment, &diagnostics));
    assert_null(run_start(trial->experiment, (RunOptions){.threads = 1}, &diagnostics));
    assert_diagnosed(&diagnostics, message);
    trial_free(trial);
}

TEST(a_boid_and_an_obstacle_at_one_place_are_refused_in_either_order) {
    static const char MESSAGE[] =
        "the boid at x=158 y=50 would be inside the obstacle at x=2 y=50 of radius 5";
    Trial trial = trial_new("boids", 1, "");
    trial_add_kind(&trial, 0, disc(2, 50, 5));
    trial_add(&trial, boids_sample(), at(158, 50, 0));
    assert_refused(&trial, MESSAGE);
    trial = trial_new("boids", 1, "");
    trial_add(&trial, boids_sample(), at(158, 50, 0));
    trial_add_kind(&trial, 0, disc(2, 50, 5));
    assert_refused(&trial, MESSAGE);
}

TEST(what_does_not_fit_the_field_is_refused) {
    Trial trial = trial_new("boids", 1, "");
    trial_add(&trial, boids_sample(), at(161, 50, 0));
    assert_refused(&trial, "x must be");
    trial = trial_new("boids", 1, "");
    trial_add_kind(&trial, 0, disc(80, 50, 51));
    assert_refused(&trial, "the radius of an obstacle in this field must be");
    trial = trial_new("boids", 1, "width=100");
    trial_add_kind(&trial, 0, disc(50, 50, 50));
    trial_add_kind(&trial, 0, disc(0, 0, 50));
    trial_add_kind(&trial, 0, disc(0, 50, 50));
    assert_refused(&trial, "would leave no room for boid");
}

TEST(a_new_obstacle_moves_founders_elsewhere_and_flying_boids_to_its_rim) {
    Trial trial = trial_new("boids", 1, "");
    trial_add_kind(&trial, 0, disc(40, 50, 30));
    assert_int_equal(trespasses_until(&trial, 0), 0);
    assert_int_equal(BOIDS.alive_count(trial.run->world), 200);
    trial_free(&trial);

    trial = trial_new("boids", 1, "founders=0");
    trial_add(&trial, boids_sample(), at(50, 50, 0));
    trial_run_to(&trial, 1);
    Diagnostics diagnostics = {0};
    assert_true(BOIDS.add_body(trial.run->world, 0, disc(52, 50, 10), &diagnostics));
    assert_near(trial_body(&trial, 1).x, 41.5, 1e-9);
    trial_free(&trial);
}

// Flies one boid at the very centre. Returns its ticks inside, and the side that it passed on.
static size_t fly_head_on(uint64_t seed, Genome *genome, const char *settings, double *side) {
    Trial trial = trial_new("boids", seed, settings);
    trial_add(&trial, genome, at(50, 50, 0));
    trial_add_kind(&trial, 0, disc(80, 50, 2 + (double)(seed % 20)));
    const size_t trespasses = trespasses_until(&trial, 75);
    *side = trial_body(&trial, 1).y - 50;
    trial_free(&trial);
    return trespasses;
}

TEST(head_on_a_boid_picks_a_side_and_steering_alone_keeps_it_out) {
    for (Steering steering = STEERING_REYNOLDS; steering <= STEERING_SIMPLE; steering++) {
        const char *gene = steering == STEERING_SIMPLE ? "swerve" : "avoidance";
        int lefts = 0;
        double side = 0;
        for (uint64_t seed = 0; seed < 60; seed++) {
            assert_int_equal(
                fly_head_on(seed, standard_boid(steering), "founders=0 solid=false", &side), 0);
            lefts += side < 0;
            assert_true(fly_head_on(seed, with_gene(standard_boid(steering), gene, "0"),
                                    "founders=0 solid=false", &side) > 0);
            assert_int_equal(fly_head_on(seed, with_gene(standard_boid(steering), gene, "0"),
                                         "founders=0", &side),
                             0);
        }
        assert_in_range(lefts, 15, 45);
    }
}

TEST(no_boid_enters_any_of_many_obstacles_that_overlap_and_cross_edges) {
    double bumps = 0;
    for (uint64_t seed = 0; seed < 30; seed++) {
        Trial trial = trial_new("boids", seed, "founders=15 width=70 height=50");
        for (int i = 1; i <= 8; i++) {
            trial_add_kind(&trial, 0, disc((double)NAN, (double)NAN, 1.5 * i));
        }
        add_scattered(&trial, standard_boid(STEERING_SIMPLE), 10);
        add_scattered(&trial, with_gene(boids_sample(), "look-ahead", "0"), 5);
        assert_int_equal(trespasses_until(&trial, 200), 0);
        bumps += trial_series(&trial, "bumps");
        trial_free(&trial);
    }
    assert_true(bumps > 0);
}

static void act(Trial *trial, const char *name, Placement placement) {
    size_t action = 0;
    while (!string_equal(BOIDS.actions[action].name, name)) {
        action++;
    }
    Diagnostics diagnostics = {0};
    assert_true(BOIDS.act(trial->run->world, action, placement, &diagnostics));
    assert_int_equal(boids_inside_obstacles(trial), 0);
}

TEST(actions_gather_startle_scatter_and_clear) {
    Trial trial = trial_new("boids", 1, "");
    trial_add_kind(&trial, 0, disc(30, 50, 5));
    trial_add(&trial, boids_sample(), PLACE_ANYWHERE);
    trial_add_kind(&trial, 0, disc(100, 50, 20));
    trial_run_to(&trial, 1);
    act(&trial, "gather", at(30, 50, 0));
    assert_near(trial_series(&trial, "order"), 1, 1e-9);
    assert_same_real(trial_series(&trial, "largest-flock"), 201);
    act(&trial, "startle", at(30, 50, 0));
    const Body body = trial_body(&trial, 7);
    assert_near(body.heading, atan2(body.y - 50, body.x - 30), 1e-9);
    act(&trial, "gather", PLACE_ANYWHERE);
    act(&trial, "scatter", PLACE_ANYWHERE);
    assert_true(trial_series(&trial, "order") < 0.2 && trial_series(&trial, "neighbours") < 5);
    act(&trial, "clear-obstacles", PLACE_ANYWHERE);
    assert_int_equal(BOIDS.body_count(trial.run->world), 201);
    assert_true(trial_body(&trial, 202).alive);
    trial_free(&trial);
}

TEST(a_keyframe_with_an_impossible_body_is_refused) {
    static const char *const COLUMNS[] = {"x", "y", "velocity-x", "velocity-y", "radius"};
    Trial trial = trial_new("boids", 1, "founders=3");
    trial_run_to(&trial, 1);
    for (size_t i = 0; i < COUNT_OF(COLUMNS); i++) {
        Snapshot snapshot = run_save(trial.run);
        for (size_t column = 0; column < snapshot.count; column++) {
            if (string_equal(snapshot.items[column].name, COLUMNS[i])) {
                snapshot.items[column].reals[1] = i < 4 ? 1e9 : 1;
            }
        }
        Diagnostics diagnostics = {0};
        assert_null(run_load(trial.experiment, &snapshot, (RunOptions){0}, &diagnostics));
        assert_diagnosed(&diagnostics, COLUMNS[i]);
        snapshot_free(&snapshot);
    }
    trial_free(&trial);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_boid_and_an_obstacle_at_one_place_are_refused_in_either_order),
        cmocka_unit_test(what_does_not_fit_the_field_is_refused),
        cmocka_unit_test(a_new_obstacle_moves_founders_elsewhere_and_flying_boids_to_its_rim),
        cmocka_unit_test(head_on_a_boid_picks_a_side_and_steering_alone_keeps_it_out),
        cmocka_unit_test(no_boid_enters_any_of_many_obstacles_that_overlap_and_cross_edges),
        cmocka_unit_test(actions_gather_startle_scatter_and_clear),
        cmocka_unit_test(a_keyframe_with_an_impossible_body_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
