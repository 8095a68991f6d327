// Adam follows the paths that he took in the original program.
#include "core/base/numbers.h"
#include "core/worlds/cambrium/pond.h"
#include "tests/core/worlds/cambrium/classic.h"
#include "tests/support/check.h"
#include "tests/support/trial.h"

#include <stdio.h>

enum { TICK, X, Y, HEADING, ENERGY, RIGHT_GREEN, LEFT_GREEN, TAILS, ANIMALS = TAILS + 3, PLANTS };

// Returns the largest error in position and energy.
static double check_row(Trial *trial, const char *numbers) {
    double row[PLANTS + 1];
    for (size_t i = 0; i < COUNT_OF(row); i++) {
        const size_t length = number_scan(numbers + 1, &row[i]);
        REQUIRE(length > 0);
        numbers += 1 + length;
    }
    trial_run_to(trial, (int64_t)row[TICK]);
    const Body adam = trial_body(trial, 1);
    assert_near(adam.x, row[X], 0.01);
    assert_near(adam.y, row[Y], 0.01);
    assert_near(adam.energy, row[ENERGY], 0.01);
    assert_near(maths_wrap_angle(adam.heading - row[HEADING]), 0, 0.001);
    const double *signals = ((const Pond *)trial->run->world)->lives[0].signals;
    assert_near(signals[2], row[RIGHT_GREEN], 0.001);
    assert_near(signals[5], row[LEFT_GREEN], 0.001);
    for (size_t tail = 0; tail < 3; tail++) {
        assert_near(signals[9 + tail], row[TAILS + tail], 0.01);
    }
    assert_same_real(trial_series(trial, "animals"), row[ANIMALS]);
    assert_same_real(trial_series(trial, "plants"), row[PLANTS]);
    return maths_max(hypot(adam.x - row[X], adam.y - row[Y]), fabs(adam.energy - row[ENERGY]));
}

static void follow(const char *scene, const Vector *plants, size_t plant_count, int64_t ticks) {
    Trial trial = trial_new("cambrium", 1, CLASSIC EMPTY_POND);
    trial_add(&trial, cambrium_adam(), (Placement){.x = 0, .y = 0, .heading = 0, .energy = 1600});
    for (size_t i = 0; i < plant_count; i++) {
        trial_add_kind(
            &trial, 0,
            (Placement){.x = plants[i].x, .y = plants[i].y, .heading = 0, .energy = (double)NAN});
    }
    trial_start(&trial, 1);
    FILE *file = fopen("tests/core/worlds/cambrium/traces.txt", "r");
    REQUIRE(file != NULL);
    double worst = 0;
    char line[300];
    while (fgets(line, sizeof line, file) != NULL) {
        if (string_starts_with(line, scene)) {
            worst = maths_max(worst, check_row(&trial, line + strlen(scene)));
        }
    }
    fclose(file);
    assert_int_equal(trial.run->world->tick, ticks);
    printf("measured: Cambrium trace %s is followed to within %s\n", scene,
           number_rounded(worst, 2).text);
    trial_free(&trial);
}

TEST(alone) {
    follow("alone", NULL, 0, 200);
}

TEST(a_plant_to_the_right) {
    follow("plant-right", (const Vector[]){{300, 100}}, 1, 600);
}

TEST(three_plants) {
    follow("three-plants", (const Vector[]){{120, 10}, {200, -90}, {260, 140}}, 3, 600);
}

TEST(feeding) {
    follow("feeding", (const Vector[]){{54, -8}, {100, -30}, {150, 20}}, 3, 600);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(alone),
        cmocka_unit_test(a_plant_to_the_right),
        cmocka_unit_test(three_plants),
        cmocka_unit_test(feeding),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
