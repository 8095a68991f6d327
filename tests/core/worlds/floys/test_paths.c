// The tuned step against the plain one, in corners of the rules and at sizes that use threads.
#include "tests/core/worlds/floys/staging.h"

static void compare_paths(const char *settings, uint64_t seed, int64_t ticks) {
    Trial trial = trial_new("floys", seed, settings);
    trial_compare_paths(&trial, ticks, settings);
}

static void small_worlds_run_alike_on_both_paths(void **state) {
    (void)state;
    static const char *const SETTINGS[] = {
        "founder-genes=random generation-ticks=60",
        "founders=1 neighbours=8",
        "founders=2 strangers=0",
        "neighbours=0",
        "neighbours=1 swaps=false bite-reach=0",
        "founders=50 width=20 height=20 founder-genes=random strangers=9",
        "mode=war energy=8 stranger-energy=8",
        "mode=war founders=40 neighbours=8 mutation=0.3 generation-ticks=70 flight-cost=0.05",
    };
    for (size_t i = 0; i < COUNT_OF(SETTINGS); i++) {
        for (uint64_t seed = 1; seed <= 4; seed++) {
            compare_paths(SETTINGS[i], seed, 300);
        }
    }
}

static void a_large_world_runs_alike_on_three_threads(void **state) {
    (void)state;
    compare_paths("mode=war founders=4500 strangers=4500 width=400 energy=5 stranger-energy=5", 1,
                  40);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_worlds_run_alike_on_both_paths),
        cmocka_unit_test(a_large_world_runs_alike_on_three_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
