// With the classic settings, populations grow as they did in the original program.
#include "core/base/numbers.h"
#include "tests/core/worlds/cambrium/classic.h"
#include "tests/support/check.h"
#include "tests/support/trial.h"

#include <stdio.h>

enum { SEEDS = 10 };

// Means and standard deviations over five runs of the original's simulation code.
static const struct {
    int64_t tick;
    const char *series;
    double mean, deviation;
} ORIGINAL[] = {
    {5000, "plants", 1191, 3},   {5000, "animals", 9, 3},    {5000, "biomass", 197400, 3000},
    {20000, "plants", 1162, 15}, {20000, "animals", 38, 15}, {20000, "biomass", 210100, 12300},
};

TEST(means_lie_within_two_deviations_of_the_originals) {
    double means[COUNT_OF(ORIGINAL)] = {0};
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Trial trial = trial_new("cambrium", seed, CLASSIC);
        for (size_t i = 0; i < COUNT_OF(ORIGINAL); i++) {
            trial_run_to(&trial, ORIGINAL[i].tick);
            means[i] += trial_series(&trial, ORIGINAL[i].series) / SEEDS;
        }
        trial_free(&trial);
    }
    for (size_t i = 0; i < COUNT_OF(ORIGINAL); i++) {
        printf("measured: classic Cambrium, %s at tick %d: %s\n", ORIGINAL[i].series,
               (int)ORIGINAL[i].tick, number_rounded(means[i], 5).text);
    }
    for (size_t i = 0; i < COUNT_OF(ORIGINAL); i++) {
        assert_near(means[i], ORIGINAL[i].mean, 2 * ORIGINAL[i].deviation);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(means_lie_within_two_deviations_of_the_originals),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
