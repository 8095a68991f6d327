#include "tests/core/worlds/floys/staging.h"

#include <stdio.h>

enum { FLOCK = 15, SEEDS = 20 };

typedef struct Patrol {
    double sweep, spread; // of the flock's middle along x; of the floys about that middle
} Patrol;

static Patrol measure_patrol(FloyGenes genes) {
    Patrol mean = {0};
    for (uint64_t seed = 1; seed <= 5; seed++) {
        Trial trial = trial_new("floys", seed, "founders=0 strangers=0");
        add_floys(&trial, genes, FLOCK);
        double left = HUGE_VAL;
        double right = 0;
        for (int64_t tick = 1000; tick < 3000; tick++) {
            trial_run_to(&trial, tick);
            double middle = 0;
            for (Id id = 1; id <= FLOCK; id++) {
                middle += trial_body(&trial, id).x / FLOCK;
            }
            left = maths_min(left, middle);
            right = maths_max(right, middle);
            mean.spread += trial_series(&trial, "spread") / 2000 / 5;
        }
        mean.sweep += (right - left) / 5;
        trial_free(&trial);
    }
    printf("measured: the flock sweeps %.0f, with a spread of %.0f\n", mean.sweep, mean.spread);
    return mean;
}

static bool is_a_patrol(Patrol patrol) {
    const double closeness = sqrt(FLOY_GENES[FLOY_CLOSENESS].initial);
    return patrol.sweep > 10 * closeness && patrol.spread < 3 * closeness;
}

TEST(the_flock_patrols_widely_but_not_without_free_will_or_attraction) {
    assert_true(is_a_patrol(measure_patrol(floy_genes_default(SIDE_LOCAL))));
    assert_false(is_a_patrol(measure_patrol(floy_with(SIDE_LOCAL, FLOY_FREE_WILL, 0))));
    assert_false(is_a_patrol(measure_patrol(floy_with(SIDE_LOCAL, FLOY_FELLOW_FAR, 0))));
}

// The share of the floys over 150 from a new intruder that have bitten it 100 ticks later.
static double share_that_joins(const char *settings) {
    double far = 0;
    double joined = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Trial trial = trial_new("floys", seed, "strangers=0 stranger-energy=10000");
        trial_set(&trial, settings);
        call_intruder(&trial, 300, 20, 20);
        trial_run_to(&trial, 300);
        bool was_far[FLOCK + 1] = {false};
        for (Id id = 1; id <= FLOCK; id++) {
            was_far[id] = hypot(trial_body(&trial, id).x - 20, trial_body(&trial, id).y - 20) > 150;
        }
        trial_run_to(&trial, 400);
        for (Id id = 1; id <= FLOCK; id++) {
            far += was_far[id];
            joined += was_far[id] && body_value(&trial, id, "bites") > 0;
        }
        trial_free(&trial);
    }
    printf("measured: with %s, %.0f of %.0f far floys join\n", settings, joined, far);
    return joined / far;
}

TEST(far_floys_join_the_chase_but_not_without_swaps) {
    assert_true(share_that_joins("swaps=true") > 0.8);
    assert_true(share_that_joins("swaps=false") < 0.4);
}

// The mean finish time of generations 36 to 40, over that of generations 1 to 5.
static double change_of_finish_time(const char *settings) {
    double times[41] = {0};
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Trial trial = trial_new("floys", seed, "founder-genes=random");
        trial_set(&trial, settings);
        for (int generation = 1; generation <= 40; generation++) {
            run_to_generation(&trial, generation);
            times[generation] += trial_series(&trial, "finish-time") / SEEDS;
        }
        trial_free(&trial);
    }
    printf("measured: with %s, from %.0f to %.0f ticks\n", settings, times[1], times[40]);
    double early = 0;
    double late = 0;
    for (int i = 0; i < 5; i++) {
        early += times[1 + i];
        late += times[36 + i];
    }
    return late / early;
}

TEST(a_run_of_so_many_generations_ends_with_the_hunters_of_the_last) {
    Trial trial = trial_new("floys", 1, "generations=3");
    trial_start(&trial, 1);
    while (!run_has_ended(trial.run)) {
        run_step(trial.run, NULL, NULL);
    }
    const World *world = trial.run->world;
    const Body best = world->type->body(world, world_best_body(world));
    assert_int_equal(best.generation, 2);
    assert_true(best.born < world->tick && best.fitness > 10);
    trial_free(&trial);
}

TEST(hunts_get_shorter_over_the_generations_but_not_without_selection) {
    assert_true(change_of_finish_time("selection=true") < 0.4);
    assert_true(change_of_finish_time("selection=false") > 0.8);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_flock_patrols_widely_but_not_without_free_will_or_attraction),
        cmocka_unit_test(far_floys_join_the_chase_but_not_without_swaps),
        cmocka_unit_test(a_run_of_so_many_generations_ends_with_the_hunters_of_the_last),
        cmocka_unit_test(hunts_get_shorter_over_the_generations_but_not_without_selection),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
