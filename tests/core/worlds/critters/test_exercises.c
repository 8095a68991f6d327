// With their own seeds, the three exercises show what the world's page says.
#include "tests/core/worlds/critters/exercises.h"

TEST(cruisers_give_way_to_twirlies_and_come_back) {
    Trial trial = exercise_open(CRUISERS_TO_TWIRLIES, FILES_OWN_SEED);
    assert_true(percent_at(&trial, 10000, "cruisers") > 50);
    assert_same_real(trial_series(&trial, "twirlies"), 0);
    assert_true(percent_at(&trial, 13000, "twirlies") > 95);
    assert_true(percent_at(&trial, 20000, "cruisers") > 75);
    assert_same_real(trial_series(&trial, "twirlies"), 0);
    trial_free(&trial);
}

TEST(cruisers_all_go_one_way_and_last_down_to_a_growth_of_4) {
    Trial trial = exercise_open(LOWEST_GROWTH, FILES_OWN_SEED);
    assert_true(percent_at(&trial, 7000, "cruisers") > 90);
    assert_true(trial_series(&trial, "alignment") > 0.95);
    assert_same_real(lowest_growth_survived(&trial), 4);
    trial_free(&trial);
}

TEST(the_gardens_critters_reach_the_edge_in_520_ticks) {
    Trial trial = exercise_open(OUT_OF_EDEN, FILES_OWN_SEED);
    assert_true(percent_at(&trial, GROWTH_RETURNS, "twirlies") > 90);
    assert_same_real(ticks_to_the_edge(&trial), 520);
    trial_free(&trial);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cruisers_give_way_to_twirlies_and_come_back),
        cmocka_unit_test(cruisers_all_go_one_way_and_last_down_to_a_growth_of_4),
        cmocka_unit_test(the_gardens_critters_reach_the_edge_in_520_ticks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
