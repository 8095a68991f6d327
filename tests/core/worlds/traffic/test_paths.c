// The tuned step against the plain one, in corners of the rules and at sizes that use threads.
#include "tests/core/worlds/traffic/staging.h"

// With many genes at an end of their range, where a closed way is most tempting.
static void add_wild_drivers(Trial *trial, uint64_t seed) {
    Random random = {seed};
    for (uint64_t i = 0; i < 3 * (seed - 1); i++) {
        Genome *genome = driver_genome("Wild", 0);
        for (size_t gene = 0; gene < DRIVER_GENE_COUNT; gene++) {
            const Field *field = &DRIVER_KIND.genes.fields[gene];
            const double share = maths_clamp(random_between(&random, -0.5, 1.5), 0, 1);
            value_set_number(&genome->records.items[0].genes[gene],
                             field->low + share * (field->high - field->low));
        }
        trial_add(trial, genome, PLACE_ANYWHERE);
    }
}

static void compare_paths(const char *settings, uint64_t seed, int64_t ticks) {
    Trial trial = trial_new("traffic", seed, settings);
    add_wild_drivers(&trial, seed);
    trial_compare_paths(&trial, ticks, settings);
}

static void small_worlds_run_alike_on_both_paths(void **state) {
    (void)state;
    static const char *const SETTINGS[] = {
        "aggressive-share=0.5",
        "founders=1 length=200",
        "founders=3 length=100 lanes=8",
        "founders=30 length=500 lanes=1",
        "founders=30 length=500 lanes=1 shoulder=false",
        "founders=200 length=600 lanes=8 shoulder=false aggressive-share=1",
        "founders=60 length=900 acceleration=5 desired-speed=70 shoulder-speed=1",
    };
    for (size_t i = 0; i < COUNT_OF(SETTINGS); i++) {
        for (uint64_t seed = 1; seed <= 4; seed++) {
            compare_paths(SETTINGS[i], seed, 300);
        }
    }
}

static void a_large_world_runs_alike_on_three_threads(void **state) {
    (void)state;
    compare_paths("founders=21000 length=160000 aggressive-share=0.5", 1, 40);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_worlds_run_alike_on_both_paths),
        cmocka_unit_test(a_large_world_runs_alike_on_three_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
