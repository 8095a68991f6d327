#include "tests/core/worlds/sticks/staging.h"

static double energy_at(int64_t tick, const char *settings, const char *genes) {
    Trial trial = stage_one(settings, genes);
    trial_run_to(&trial, tick);
    const double energy = trial_body(&trial, 1).energy;
    trial_free(&trial);
    return energy;
}

TEST(starting_energy_goes_by_sticks_and_the_energy_genes) {
    assert_same_real(energy_at(0, "", "X(X,X)"), 3000);
    assert_same_real(energy_at(0, "Energy0=5000", "XX"), 10000);
    // E takes the gene from 1 to 1.9 and e to 0.9; a stick's factor is 0.9 of that, plus 0.1.
    assert_near(energy_at(0, "", "EX"), 1810, 1e-9);
    assert_near(energy_at(0, "", "eX"), 910, 1e-9);
    assert_near(energy_at(0, "", "XEX"), 1000 + 1810, 1e-9);
}

TEST(a_lone_part_counts_as_a_stick) {
    Trial trial = stage("");
    trial_add(&trial, sticks_genome_new(&STICKS, "", ENCODING_F0, "p:\n"), PLACE_ANYWHERE);
    trial_run_to(&trial, 10);
    assert_same_real(trial_body(&trial, 1).energy, 990);
    trial_free(&trial);
}

TEST(each_stick_pays_the_idle_cost) {
    assert_same_real(energy_at(10, "e_meta=0.25", "X(X,X)"), 3000 - 10 * 3 * 0.25);
    assert_same_real(energy_at(10, "uses-energy=false", "X(X,X)"), 3000);
}

TEST(an_unfed_life_is_as_long_at_any_size_and_settling_is_free) {
    const char *const genes[] = {"X", "XX(X,X)"};
    for (size_t i = 0; i < COUNT_OF(genes); i++) {
        Trial trial = stage_one("measuring-starts=when-settled Energy0=30 e_meta=0.5", genes[i]);
        trial_run_to(&trial, 100);
        assert_same_real(trial_body(&trial, 1).energy, i == 0 ? 30 : 120);
        trial_run_to(&trial, 600);
        assert_int_equal(trial.run->world->counters.deaths_by_cause[STICKS_STARVED], 1);
        assert_same_real(pool_entry(&trial, 0).values[MEASURE_LIFESPAN], 60);
        trial_free(&trial);
    }
}

TEST(without_starvation_a_creature_lives_on_with_nothing) {
    assert_same_real(energy_at(20, "starvation=false Energy0=5", "X"), 0);
    assert_same_real(energy_at(2000, "starvation=false ageing=1", "X"), 0);
}

TEST(ageing_doubles_the_idle_cost) {
    assert_near(energy_at(4, "aging=1", "XX"), 2000 - 2 * (1 + 2 + 4 + 8), 1e-9);
    assert_near(energy_at(3, "aging=2", "X"), 1000 - (1 + sqrt(2) + 2), 1e-9);
}

TEST(an_upright_stick_assimilates_twice_what_a_level_one_does) {
    const char *settings = "gravity=0 idle-cost=0 assimilation=2";
    assert_near(energy_at(10, settings, "X"), 1000 + 10 * 2 * 0.25 / 2, 1e-6);
    // A takes the share to 0.85, of 1.6 in all.
    assert_near(energy_at(10, settings, "AX"), 1000 + 10 * 2 * 0.53125 / 2, 1e-6);
    Trial trial = stage(settings);
    trial_add(&trial, sticks_genome_new(&STICKS, "", ENCODING_F0, "p:\np:0,0,1\nj:0,1\n"),
              PLACE_ANYWHERE);
    trial_run_to(&trial, 10);
    assert_near(trial_body(&trial, 1).energy, 1000 + 10 * 2 * 0.25, 1e-6);
    trial_free(&trial);
}

TEST(muscles_pay_for_their_effort) {
    Trial trial = stage_one("brain-starts=at-birth idle-cost=0 holding-cost=2 working-cost=3",
                            "X[Sin]X[|,-1:1]");
    Effort sum = {0};
    for (int64_t tick = 1; tick <= 100; tick++) {
        trial_run_to(&trial, tick);
        const Effort effort = ((Terrarium *)trial.run->world)->dwellers.items[0].effort;
        sum = (Effort){sum.holding + effort.holding, sum.working + effort.working};
    }
    assert_true(sum.holding > 0 && sum.working > 0);
    assert_near(trial_body(&trial, 1).energy, 2000 - 2 * sum.holding - 3 * sum.working, 1e-9);
    trial_free(&trial);
}

// The ball lies against the far end of the stick.
static Trial stage_meal(const char *settings, const char *genes, double food_energy) {
    Trial trial = stage_one("idle-cost=0 birth-height=0", genes);
    trial_set(&trial, settings);
    trial_add_kind(&trial, 0, placed_at(10.7, 10, food_energy));
    trial_run_to(&trial, 1);
    return trial;
}

TEST(a_part_that_touches_food_takes_its_ingestion_times_the_multiplier) {
    Trial trial = stage_meal("feedtrans=4 feede0=200", "X", (double)NAN);
    assert_same_real(trial_body(&trial, 1).energy, 1000 + 0.25 * 4);
    assert_same_real(trial_body(&trial, 2).energy, 200 - 0.25 * 4);
    assert_same_real(trial_series(&trial, "eaten"), 1);
    trial_free(&trial);

    trial = stage_meal("", "IX", (double)NAN);
    assert_near(trial_body(&trial, 1).energy, 1000 + 0.53125 * 2, 1e-9);
    trial_free(&trial);
}

TEST(the_last_bite_takes_what_is_left_and_the_ball_goes) {
    Trial trial = stage_meal("", "X", 0.125);
    assert_same_real(trial_body(&trial, 1).energy, 1000.125);
    assert_int_equal(STICKS.body_count(trial.run->world), 1);
    assert_int_equal(trial.run->world->counters.deaths, 0);
    trial_free(&trial);
}

TEST(food_comes_one_ball_in_a_tick_up_to_its_number) {
    Trial trial = stage("feed=3 feede0=70");
    for (int64_t tick = 0; tick < 6; tick++) {
        trial_run_to(&trial, tick);
        assert_int_equal(STICKS.body_count(trial.run->world), tick < 3 ? tick : 3);
    }
    assert_same_real(trial_body(&trial, 3).energy, 70);
    trial_free(&trial);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(starting_energy_goes_by_sticks_and_the_energy_genes),
        cmocka_unit_test(a_lone_part_counts_as_a_stick),
        cmocka_unit_test(each_stick_pays_the_idle_cost),
        cmocka_unit_test(an_unfed_life_is_as_long_at_any_size_and_settling_is_free),
        cmocka_unit_test(without_starvation_a_creature_lives_on_with_nothing),
        cmocka_unit_test(ageing_doubles_the_idle_cost),
        cmocka_unit_test(an_upright_stick_assimilates_twice_what_a_level_one_does),
        cmocka_unit_test(muscles_pay_for_their_effort),
        cmocka_unit_test(a_part_that_touches_food_takes_its_ingestion_times_the_multiplier),
        cmocka_unit_test(the_last_bite_takes_what_is_left_and_the_ball_goes),
        cmocka_unit_test(food_comes_one_ball_in_a_tick_up_to_its_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
