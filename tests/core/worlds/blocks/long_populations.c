// DP1 and DP2 populations match the original program's, and DP4 lasts and evolves.
#include "tests/support/check.h"
#include "tests/support/trial.h"

#include <stdio.h>

enum { ALIVE, BIRTHS, DEATHS, NOT_DEFENDING, DIVIDING_LATER, MEASURE_COUNT };

// Means and standard deviations over 20 runs of the original, with its classic founders.
static const struct {
    const char *settings;
    int64_t tick;
    double means[MEASURE_COUNT], deviations[MEASURE_COUNT];
} ORIGINAL[] = {
    {"procedure=dp1", 500, {31.8, 93, 61, 0.25, 0.74}, {4.2, 28, 27, 0.15, 0.14}},
    {"procedure=dp1", 2000, {28.4, 150, 122, 0.17, 0.79}, {5.4, 60, 62, 0.16, 0.19}},
    {"procedure=dp2", 500, {27.6, 100, 73, 0.11, 0.88}, {4.3, 29, 29, 0.10, 0.10}},
};

static double alive(const Trial *trial) {
    return (double)trial->experiment->world->alive_count(trial->run->world);
}

TEST(means_of_40_seeds_lie_within_one_deviation_of_the_originals) {
    enum { SEEDS = 40 };
    for (size_t row = 0; row < COUNT_OF(ORIGINAL); row++) {
        double means[MEASURE_COUNT] = {0};
        for (uint64_t seed = 1; seed <= SEEDS; seed++) {
            Trial trial = trial_new("blocks", seed, ORIGINAL[row].settings);
            trial_run_to(&trial, ORIGINAL[row].tick);
            means[ALIVE] += alive(&trial) / SEEDS;
            means[BIRTHS] += (double)trial.run->world->counters.births / SEEDS;
            means[DEATHS] += (double)trial.run->world->counters.deaths / SEEDS;
            means[NOT_DEFENDING] += trial_series(&trial, "defends-false") / SEEDS;
            means[DIVIDING_LATER] += trial_series(&trial, "divides-later") / SEEDS;
            trial_free(&trial);
        }
        printf("measured: Blocks, %s, tick %d: %.1f alive, %.0f births, %.0f deaths, %.2f not "
               "defending, %.2f dividing later\n",
               ORIGINAL[row].settings, (int)ORIGINAL[row].tick, means[ALIVE], means[BIRTHS],
               means[DEATHS], means[NOT_DEFENDING], means[DIVIDING_LATER]);
        for (size_t i = 0; i < MEASURE_COUNT; i++) {
            assert_near(means[i], ORIGINAL[row].means[i], ORIGINAL[row].deviations[i]);
        }
    }
}

// Newcomers are counted as births too, so this counts those that have a parent.
typedef struct Nursery {
    Observer observer;
    int64_t children;
} Nursery;

static void count_child(Observer *observer, const Event *event) {
    ((Nursery *)observer)->children += event->kind == EVENT_BIRTH && event->other != 0;
}

TEST(dp4_keeps_breeding_and_learns_to_eat_corpses) {
    enum { SEEDS = 30 };
    int thriving = 0;
    double first_share = 0;
    double last_share = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Trial trial = trial_new("blocks", seed, "");
        trial_run_to(&trial, 0);
        first_share += trial_series(&trial, "corpse-eaters") / SEEDS;
        trial_run_to(&trial, 18000);
        Nursery nursery = {{.on_event = count_child}, 0};
        while (trial.run->world->tick < 20000) {
            run_step(trial.run, &nursery.observer, NULL);
        }
        thriving += alive(&trial) >= 10 && nursery.children >= 10;
        last_share += trial_series(&trial, "corpse-eaters") / SEEDS;
        trial_free(&trial);
    }
    printf("measured: Blocks, dp4, tick 20000: %d of %d seeds thrive; corpse-eaters rose from %.2f "
           "to %.2f\n",
           thriving, SEEDS, first_share, last_share);
    assert_true(10 * thriving >= 9 * SEEDS);
    assert_true(last_share >= 3 * first_share);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(means_of_40_seeds_lie_within_one_deviation_of_the_originals),
        cmocka_unit_test(dp4_keeps_breeding_and_learns_to_eat_corpses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
