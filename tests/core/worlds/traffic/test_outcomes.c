// What the rules of traffic bring about, each beside the same road with its rule off.
#include "tests/core/worlds/traffic/staging.h"

#define ONE_LANE "lanes=1 shoulder=false length=1000 aggressive-share=0 "

static double series_after(const char *settings, int64_t ticks, const char *name) {
    Trial trial = trial_new("traffic", 1, settings);
    trial_run_to(&trial, ticks);
    const double value = trial_series(&trial, name);
    trial_free(&trial);
    return value;
}

// The worst difference, in metres, between a car's gap and the model's for its speed.
static double gap_error(const char *settings, double desired_speed, double time_gap) {
    Trial trial = trial_new("traffic", 1, ONE_LANE "acceleration=2");
    trial_set(&trial, settings);
    trial_run_to(&trial, 5000);
    const Road *road = road_of(&trial);
    double worst = 0;
    for (size_t i = 0; i < road->cars.count; i++) {
        const Car *car = &road->cars.items[i];
        const Car *ahead = &road->cars.items[(i + 1) % road->cars.count];
        const double expected =
            (2 + car->speed * time_gap) / sqrt(1 - pow(car->speed / desired_speed, 4));
        worst = fmax(worst, fabs(in_metres(road_gap(road, car, ahead)) - expected));
    }
    trial_free(&trial);
    return worst;
}

TEST(identical_cars_settle_at_the_gap_of_the_model) {
    assert_near(gap_error("founders=10", 33, 1.5), 0, 0.01);
    assert_near(gap_error("founders=20", 33, 1.5), 0, 0.01);
    assert_near(gap_error("founders=40", 33, 1.5), 0, 0.01);
    assert_true(gap_error("founders=20 time-gap=0.3", 33, 1.5) > 10);
}

TEST(aggression_raises_the_desired_speed_and_shortens_the_time_gap) {
    assert_near(gap_error("founders=20 calm-aggression=0.5", 33 * 1.15, 1.5 * 0.7), 0, 0.01);
    assert_true(gap_error("founders=20 calm-aggression=0.5 tailgating=0", 33 * 1.15, 1.05) > 5);
    assert_near(series_after(ONE_LANE "founders=1", 1000, "mean-speed"), 33, 0.1);
    assert_near(series_after(ONE_LANE "founders=1 calm-aggression=1", 1500, "mean-speed"), 42.9,
                0.1);
    assert_near(
        series_after(ONE_LANE "founders=1 calm-aggression=1 speeding=0", 1000, "mean-speed"), 33,
        0.1);
}

TEST(a_dense_ring_grows_waves_and_a_sparse_or_brisk_one_does_not) {
    assert_true(series_after(ONE_LANE "founders=60", 500, "speed-spread") < 0.5);
    assert_true(series_after(ONE_LANE "founders=60", 15000, "speed-spread") > 3);
    assert_true(series_after(ONE_LANE "founders=60 acceleration=0.6", 5000, "stopped") > 0.1);
    assert_true(series_after(ONE_LANE "founders=15", 15000, "speed-spread") < 0.01);
    assert_true(series_after(ONE_LANE "founders=60 acceleration=2", 15000, "speed-spread") < 0.01);
}

TEST(a_wave_travels_against_the_traffic) {
    Trial trial = trial_new("traffic", 1, ONE_LANE "founders=60");
    act_at(&trial, 300, TRAFFIC_BRAKE, PLACE_ANYWHERE);
    int64_t slowest_at[2] = {0};
    for (int64_t look = 0; look < 2; look++) {
        trial_run_to(&trial, 600 + 250 * look);
        const Road *road = road_of(&trial);
        const Car *slowest = road->cars.items;
        for (size_t i = 0; i < road->cars.count; i++) {
            slowest = road->cars.items[i].speed < slowest->speed ? &road->cars.items[i] : slowest;
        }
        slowest_at[look] = slowest->position;
    }
    const double metres = in_metres(road_distance(road_of(&trial), slowest_at[1], slowest_at[0]));
    assert_near(metres / 50, 3.5, 1.5);
    trial_free(&trial);
}

TEST(flow_and_travel_time_follow_from_a_steady_speed) {
    Trial trial = trial_new("traffic", 1, ONE_LANE "founders=20 acceleration=2");
    trial_run_to(&trial, 10);
    assert_true(isnan(trial_series(&trial, "travel-time")));
    trial_run_to(&trial, 3000);
    const double speed = trial_series(&trial, "mean-speed");
    assert_near(trial_series(&trial, "flow"), 20 * speed * 3.6, 1e-6);
    assert_near(trial_series(&trial, "calm-travel-time"), 1000 / speed, TICK_SECONDS);
    assert_true(isnan(trial_series(&trial, "aggressive-travel-time")));
    trial_free(&trial);
}

// Twelve of these drivers among calm ones, on a road that jams. Takes the genome.
static double count_in_a_jam(Genome *genome, const char *settings, const char *name) {
    Trial trial = trial_new("traffic", 1, "founders=70 length=600 aggressive-share=0");
    trial_set(&trial, settings);
    add_cars(&trial, 0, genome, 12);
    act_at(&trial, 300, TRAFFIC_BREAK_DOWN, place_on(&trial, 1, 100));
    act_at(&trial, 900, TRAFFIC_BREAK_DOWN, place_on(&trial, 2, 300));
    trial_run_to(&trial, 2000);
    const double count = trial_series(&trial, name);
    trial_free(&trial);
    return count;
}

TEST(aggressive_drivers_swerve_in_and_calm_ones_do_not) {
    assert_true(count_in_a_jam(driver_genome("", 0.8), "", "cut-ins") >= 20);
    assert_same_real(count_in_a_jam(driver_genome("", 0), "", "cut-ins"), 0);
    assert_same_real(count_in_a_jam(driver_with(0.8, GENE_AGGRESSION_TO_SCRUPLE, 0),
                                    "shoulder=false", "cut-ins"),
                     0);
}

TEST(aggressive_drivers_take_the_shoulder_in_a_jam_and_calm_ones_do_not) {
    const char *entries = "shoulder-entries";
    assert_true(count_in_a_jam(driver_genome("", 0.8), "", entries) >= 5);
    assert_same_real(count_in_a_jam(driver_genome("", 0), "", entries), 0);
    assert_same_real(count_in_a_jam(driver_with(0.8, GENE_JAM_TO_URGE, 0), "", entries), 0);
    assert_same_real(count_in_a_jam(driver_genome("", 0.8), "shoulder=false", entries), 0);
}

// From the left of two lanes, both of which are blocked.
static double shoulder_entries_at_a_blockade(double urge_to_right) {
    Trial trial = trial_new("traffic", 1, "founders=0 lanes=2");
    Genome *genome = driver_with(0.8, GENE_URGE_TO_RIGHT, urge_to_right);
    value_set_number(&genome->records.items[0].genes[GENE_RIGHT_BIAS], 0);
    trial_add(&trial, genome, place_on(&trial, 2, 0));
    for (int lane = 1; lane <= 2; lane++) {
        trial_add(&trial, driver_genome("", 0), place_on(&trial, lane, 150));
        act_at(&trial, 0, TRAFFIC_BREAK_DOWN, place_on(&trial, lane, 150));
    }
    trial_run_to(&trial, 200);
    const double entries = trial_series(&trial, "shoulder-entries");
    trial_free(&trial);
    return entries;
}

TEST(the_urge_takes_a_driver_across_the_lanes_to_the_shoulder) {
    assert_same_real(shoulder_entries_at_a_blockade(8), 1);
    assert_same_real(shoulder_entries_at_a_blockade(0), 0);
}

// The lane of a driver some time after it has come upon a broken-down car in the only lane.
static int64_t lane_after_passing(Genome *genome) {
    Trial trial = trial_new("traffic", 1, "founders=0 lanes=1");
    trial_add(&trial, genome, place_on(&trial, 1, 0));
    trial_add(&trial, driver_genome("", 0), place_on(&trial, 1, 200));
    act_at(&trial, 0, TRAFFIC_BREAK_DOWN, place_on(&trial, 1, 200));
    trial_run_to(&trial, 250);
    const Car *cars = road_of(&trial)->cars.items;
    assert_true(cars[0].position > cars[1].position);
    assert_same_real(trial_series(&trial, "shoulder-entries"), 1);
    const int64_t lane = cars[0].lane;
    trial_free(&trial);
    return lane;
}

TEST(a_driver_leaves_the_shoulder_after_the_jam_unless_it_feels_no_guilt) {
    assert_int_equal(lane_after_passing(driver_genome("", 0.8)), 1);
    assert_int_equal(lane_after_passing(driver_with(0.8, GENE_GUILT_TO_LEFT, 0)), SHOULDER_LANE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(identical_cars_settle_at_the_gap_of_the_model),
        cmocka_unit_test(aggression_raises_the_desired_speed_and_shortens_the_time_gap),
        cmocka_unit_test(a_dense_ring_grows_waves_and_a_sparse_or_brisk_one_does_not),
        cmocka_unit_test(a_wave_travels_against_the_traffic),
        cmocka_unit_test(flow_and_travel_time_follow_from_a_steady_speed),
        cmocka_unit_test(aggressive_drivers_swerve_in_and_calm_ones_do_not),
        cmocka_unit_test(aggressive_drivers_take_the_shoulder_in_a_jam_and_calm_ones_do_not),
        cmocka_unit_test(the_urge_takes_a_driver_across_the_lanes_to_the_shoulder),
        cmocka_unit_test(a_driver_leaves_the_shoulder_after_the_jam_unless_it_feels_no_guilt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
