// Room on the road: no overlaps, contested gaps, placing, and bad input.
#include "tests/core/worlds/traffic/staging.h"

// Compares every pair, so as not to rely on the world's own neighbours.
static void assert_sound(const Road *road) {
    const int64_t lap = traffic_lap(&road->rules);
    for (size_t i = 0; i < road->cars.count; i++) {
        const Car *car = &road->cars.items[i];
        REQUIRE(car->speed >= 0 && car->speed < 200 && car->position >= 0 && car->position < lap);
        REQUIRE(car->lane >= !road->rules.shoulder && car->lane <= road->rules.lanes);
        for (size_t j = 0; j < i; j++) {
            const int64_t apart = llabs(car->position - road->cars.items[j].position);
            REQUIRE(car->lane != road->cars.items[j].lane ||
                    (apart >= CAR_LENGTH && lap - apart >= CAR_LENGTH));
        }
    }
}

// Often at an end of its range.
static double draw_value(const Field *field, Random *random) {
    const double range = field->high - field->low;
    return maths_clamp(random_between(random, field->low - range / 2, field->high + range / 2),
                       field->low, field->high);
}

static Genome *random_driver(Random *random) {
    Genome *genome = driver_genome("", 0);
    for (size_t gene = 0; gene < DRIVER_GENE_COUNT; gene++) {
        value_set_number(&genome->records.items[0].genes[gene],
                         draw_value(&DRIVER_KIND.genes.fields[gene], random));
    }
    return genome;
}

static Trial random_trial(uint64_t seed) {
    Random random = random_stream(seed, 0, 0, 0);
    char *settings = string_printf(
        "founders=4 length=%d lanes=%d shoulder=%d", random_integer(&random, 100, 400),
        random_integer(&random, 1, MOST_LANES), random_integer(&random, 0, 1));
    Trial trial = trial_new("traffic", seed, settings);
    free(settings);
    for (size_t i = 0; i < TRAFFIC_PARAMETER_COUNT; i++) {
        if (TRAFFIC_PARAMETERS[i].type == FIELD_REAL) {
            trial.experiment->parameters[i].number = draw_value(&TRAFFIC_PARAMETERS[i], &random);
        }
    }
    for (int64_t tick = 10; tick < 400; tick += 20) {
        add_cars(&trial, tick, random_driver(&random), 2);
        Intervention add = intervention_new(INTERVENTION_ADD, tick);
        add.genome = random_driver(&random);
        add.placement =
            place_on(&trial, random_integer(&random, 0, 3), random_between(&random, 0, 100));
        experiment_add(trial.experiment, add);
        act_at(&trial, tick + 1, TRAFFIC_BRAKE, PLACE_ANYWHERE);
        Intervention removal = intervention_new(INTERVENTION_REMOVE, tick);
        removal.id = random_integer(&random, 1, 60);
        experiment_add(trial.experiment, removal);
    }
    return trial;
}

TEST(cars_never_overlap_whatever_the_genes_parameters_and_additions) {
    double lane_changes = 0;
    for (uint64_t seed = 1; seed <= 100; seed++) {
        Trial trial = random_trial(seed);
        trial_start(&trial, 1);
        while (trial.run->world->tick < 500) {
            assert_sound(road_of(&trial));
            run_step(trial.run, NULL, NULL);
        }
        lane_changes += trial_series(&trial, "lane-changes");
        trial_free(&trial);
    }
    assert_true(lane_changes > 5000);
}

TEST(of_two_cars_that_want_one_gap_the_lower_id_gets_it_and_glides_over) {
    for (int first_lane = 1; first_lane <= 3; first_lane += 2) {
        Trial trial = trial_new("traffic", 1, "founders=0");
        for (int car = 0, lane = first_lane; car < 2; car++, lane = 4 - lane) {
            trial_add(&trial, driver_with(0, lane == 1 ? GENE_LEFT_BIAS : GENE_RIGHT_BIAS, 5),
                      place_on(&trial, lane, 50));
        }
        trial_run_to(&trial, 1);
        assert_int_equal(road_of(&trial)->cars.items[0].lane, 2);
        assert_int_equal(road_of(&trial)->cars.items[1].lane, 4 - first_lane);
        double y = place_on(&trial, first_lane, 50).y;
        for (int64_t tick = 1; tick <= GLIDE_TICKS; tick++) {
            trial_run_to(&trial, tick);
            assert_near(trial_body(&trial, 1).y, y, 0.8);
            y = trial_body(&trial, 1).y;
        }
        assert_near(y, place_on(&trial, 2, 50).y, 1e-9);
        trial_free(&trial);
    }
}

TEST(a_car_is_added_where_it_is_placed) {
    Trial trial = trial_new("traffic", 1, "founders=0");
    for (int i = 0; i < 40; i++) {
        trial_add(&trial, driver_genome("", 0), place_on(&trial, i % 4, 30 * i + 1));
    }
    trial_start(&trial, 1);
    for (int i = 0; i < 40; i++) {
        assert_int_equal(road_of(&trial)->cars.items[i].lane, i % 4);
        assert_near(in_metres(road_of(&trial)->cars.items[i].position), 30 * i + 1, 1e-5);
    }
    trial_free(&trial);
}

TEST(more_cars_than_fit_are_refused_with_the_number_that_would) {
    Trial trial = trial_new("traffic", 1, "founders=513");
    trial_run_to(&trial, 10);
    assert_sound(road_of(&trial));
    trial_free(&trial);
    trial = trial_new("traffic", 1, "founders=514");
    trial_expect_no_start(
        &trial, "514 cars do not fit on the road: 3 lanes of 1200 m can hold at most 513");
    trial = trial_new("traffic", 1, "founders=0");
    add_cars(&trial, 0, driver_genome("", 0), 514);
    trial_expect_no_start(&trial, "it holds 513");
}

TEST(bad_places_are_refused) {
    Trial trial = trial_new("traffic", 1, "founders=0");
    trial_add(&trial, driver_genome("", 0), place_on(&trial, 1, 1));
    trial_add(&trial, driver_genome("", 0), place_on(&trial, 1, 1198));
    trial_expect_no_start(&trial, "would overlap car 1");
    trial = trial_new("traffic", 1, "founders=0");
    Placement half = PLACE_ANYWHERE;
    half.x = 3;
    trial_add(&trial, driver_genome("", 0), half);
    trial_expect_no_start(&trial, "needs both x and y");
    trial = trial_new("traffic", 1, "founders=0");
    act_at(&trial, 0, TRAFFIC_BRAKE, PLACE_ANYWHERE);
    trial_expect_no_start(&trial, "no car on the road");
}

TEST(a_keyframe_with_overlapping_cars_is_refused) {
    Trial trial = trial_new("traffic", 1, "lanes=1");
    trial_start(&trial, 1);
    Snapshot snapshot = run_save(trial.run);
    for (size_t i = 0; i < snapshot.count; i++) {
        if (string_equal(snapshot.items[i].name, "position")) {
            snapshot.items[i].integers[1] = snapshot.items[i].integers[0] + CAR_LENGTH - 1;
        }
    }
    Diagnostics diagnostics = {0};
    assert_null(run_load(trial.experiment, &snapshot, (RunOptions){0}, &diagnostics));
    assert_diagnosed(&diagnostics, "has cars that overlap");
    snapshot_free(&snapshot);
    trial_free(&trial);
}

TEST(the_colouring_changes_the_picture_and_not_the_run) {
    uint64_t hashes[2] = {0};
    Color fills[2] = {{0}};
    for (size_t i = 0; i < 2; i++) {
        Trial trial = trial_new("traffic", 1, i == 0 ? "color-by=speed" : "color-by=aggression");
        trial_run_to(&trial, 50);
        hashes[i] = run_hash(trial.run);
        const World *world = trial.run->world;
        Scene scene = {0};
        world->type->draw(world,
                          &(Viewport){.visible = world->type->bounds(world), .pixels_per_unit = 1},
                          &scene);
        fills[i] = scene.shapes.items[scene.shapes.count - 1].fill;
        scene_free(&scene);
        trial_free(&trial);
    }
    assert_int_equal(hashes[0], hashes[1]);
    assert_memory_not_equal(&fills[0], &fills[1], sizeof(Color));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cars_never_overlap_whatever_the_genes_parameters_and_additions),
        cmocka_unit_test(of_two_cars_that_want_one_gap_the_lower_id_gets_it_and_glides_over),
        cmocka_unit_test(a_car_is_added_where_it_is_placed),
        cmocka_unit_test(more_cars_than_fit_are_refused_with_the_number_that_would),
        cmocka_unit_test(bad_places_are_refused),
        cmocka_unit_test(a_keyframe_with_overlapping_cars_is_refused),
        cmocka_unit_test(the_colouring_changes_the_picture_and_not_the_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
