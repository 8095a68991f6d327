// Populations match those of the original program, and the exercises come out as the page says.
#include "tests/core/worlds/critters/exercises.h"

#include <stdio.h>

enum { SEEDS = 30, LAST_TICK = 20000 };

typedef struct Tally {
    double count, sum, squares, least, most;
} Tally;

// NaN is left out.
static void tally(Tally *each, double value) {
    if (!isnan(value)) {
        each->least = each->count > 0 ? maths_min(each->least, value) : value;
        each->most = maths_max(each->most, value);
        each->count++;
        each->sum += value;
        each->squares += value * value;
    }
}

// Prints the tally, and returns its mean.
static double report(const char *setting, const char *what, Tally each) {
    const double mean = each.sum / each.count;
    const double variance = (each.squares - mean * each.sum) / (each.count - 1);
    printf("measured: Critters, %s, %s: %.1f +- %.1f (%.0f to %.0f) in %.0f runs\n", setting, what,
           mean, sqrt(maths_max(variance, 0)), each.least, each.most, each.count);
    return mean;
}

typedef struct Reference {
    double mean, deviation;
} Reference;

TEST(the_first_boom_and_bust_are_the_originals) {
    static const struct {
        const char *name;
        int64_t tick;
        Reference alive;
    } ORIGINAL[] = {{"alive at 10", 10, {145, 6}},
                    {"alive at 50", 50, {1716, 64}},
                    {"alive at 200", 200, {59, 6}}};
    Tally alive[COUNT_OF(ORIGINAL)] = {0};
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Trial trial = trial_new("critters", seed, "");
        for (size_t i = 0; i < COUNT_OF(ORIGINAL); i++) {
            tally(&alive[i], alive_at(&trial, ORIGINAL[i].tick));
        }
        trial_free(&trial);
    }
    for (size_t i = 0; i < COUNT_OF(ORIGINAL); i++) {
        assert_near(report("defaults", ORIGINAL[i].name, alive[i]), ORIGINAL[i].alive.mean,
                    ORIGINAL[i].alive.deviation);
    }
}

TEST(settled_populations_are_the_originals) {
    static const struct {
        const char *settings;
        double extinct;
        Reference alive, twirlies, cruisers;
    } ORIGINAL[] = {
        {"garden=on growth=10", 0, {167, 24}, {33.7, 5.5}, {56.9, 9.0}},
        {"garden=off growth=10", 9, {96, 68}, {0.0, 0.2}, {79.9, 14.7}},
        {.settings = "garden=off growth=2", .extinct = 30},
    };
    for (size_t i = 0; i < COUNT_OF(ORIGINAL); i++) {
        const char *settings = ORIGINAL[i].settings;
        Tally alive = {0};
        Tally twirlies = {0};
        Tally cruisers = {0};
        for (uint64_t seed = 1; seed <= SEEDS; seed++) {
            Trial trial = trial_new("critters", seed, settings);
            tally(&alive, alive_at(&trial, LAST_TICK));
            tally(&twirlies, percent_at(&trial, LAST_TICK, "twirlies"));
            tally(&cruisers, percent_at(&trial, LAST_TICK, "cruisers"));
            trial_free(&trial);
        }
        printf("measured: Critters, %s: %.0f extinct\n", settings, SEEDS - twirlies.count);
        assert_near(SEEDS - twirlies.count, ORIGINAL[i].extinct, 7);
        assert_near(report(settings, "alive", alive), ORIGINAL[i].alive.mean,
                    ORIGINAL[i].alive.deviation);
        if (ORIGINAL[i].extinct < SEEDS) {
            assert_near(report(settings, "% twirlies", twirlies), ORIGINAL[i].twirlies.mean,
                        ORIGINAL[i].twirlies.deviation);
            assert_near(report(settings, "% cruisers", cruisers), ORIGINAL[i].cruisers.mean,
                        ORIGINAL[i].cruisers.deviation);
        }
    }
}

TEST(cruisers_give_way_to_twirlies_and_come_back) {
    Tally before = {0};
    Tally blighted = {0};
    Tally after = {0};
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Trial trial = exercise_open(CRUISERS_TO_TWIRLIES, seed);
        tally(&before, percent_at(&trial, 10000, "cruisers"));
        tally(&blighted, percent_at(&trial, 13000, "twirlies"));
        tally(&after, percent_at(&trial, LAST_TICK, "cruisers"));
        trial_free(&trial);
    }
    assert_true(report("cruisers to twirlies", "% cruisers at 10000", before) > 60);
    assert_true(report("cruisers to twirlies", "% twirlies at 13000", blighted) > 95);
    assert_true(report("cruisers to twirlies", "% cruisers at 20000", after) > 60);
    assert_near(before.count, 21, 7);
    assert_near(blighted.count, 20, 7);
}

TEST(the_lowest_growth_and_the_time_to_the_edge_are_as_documented) {
    Tally growth = {0};
    Tally ticks = {0};
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Trial trial = exercise_open(LOWEST_GROWTH, seed);
        tally(&growth, lowest_growth_survived(&trial));
        trial_free(&trial);
        trial = exercise_open(OUT_OF_EDEN, seed);
        tally(&ticks, ticks_to_the_edge(&trial));
        trial_free(&trial);
    }
    const double lowest = report("lowest growth", "last growth survived", growth);
    const double wait = report("out of Eden", "ticks to the edge", ticks);
    assert_near(lowest, 4.8, 0.8);
    assert_near(wait, 430, 67);
    assert_true(growth.count == SEEDS && ticks.count == SEEDS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_boom_and_bust_are_the_originals),
        cmocka_unit_test(settled_populations_are_the_originals),
        cmocka_unit_test(cruisers_give_way_to_twirlies_and_come_back),
        cmocka_unit_test(the_lowest_growth_and_the_time_to_the_edge_are_as_documented),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
