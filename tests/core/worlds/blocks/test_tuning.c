#include "core/worlds/blocks/arena.h"
#include "tests/core/worlds/tuned_against_plain.h"

#include <stdio.h>

static const char *const PROCEDURES[] = {"dp1", "dp2", "dp3", "dp4"};

TEST(tuned_paths_agree_with_all_pairs_and_uncompiled_networks) {
    const char *const fields[] = {
        "founders=20 max-age=60",
        "founders=200 width=1500 height=600 max-age=50",
        "founders=100 sated=20000 vision=1",
        "founders=3 width=160 height=40 sated=5000",
        "founders=60 width=6000 height=5000 vision=2000",
        "founders=60 width=6000 height=5000 vision=2001 retry=false",
        "founders=60 width=1000000 height=1000000 vision=400000",
        "founders=70 width=200000 height=40 vision=1500",
    };
    for (size_t i = 0; i < COUNT_OF(fields) * COUNT_OF(PROCEDURES); i++) {
        char settings[200];
        snprintf(settings, sizeof settings, "procedure=%s founder-genes=random %s",
                 PROCEDURES[i % COUNT_OF(PROCEDURES)], fields[i / COUNT_OF(PROCEDURES)]);
        assert_paths_agree("blocks", i + 1, settings, 120, 0);
    }
}

// The children's ids then have the same low halves as the founders'.
TEST(ids_beyond_32_bits_make_no_false_relatives) {
    assert_paths_agree("blocks", 1, "founders=60", 300, (INT64_C(1) << 32) - 60);
}

// Each is large enough to be cut into strips.
TEST(strips_agree_with_one_thread) {
    const char *const settings[] = {
        "founders=2400 width=5000 height=1500 max-age=20 mutation=0.5",
        "procedure=dp3 founders=3200 width=3600 height=2000 vision=1",
        "procedure=dp2 founders=3200 width=5000 height=1500 max-age=30 founder-genes=random",
        "founders=2100 width=200000 height=60 sated=3000 vision=400",
    };
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        Trial trial = trial_new("blocks", i + 1, settings[i]);
        Diagnostics diagnostics = {0};
        REQUIRE(experiment_finish(trial.experiment, &diagnostics));
        Run *alone = run_start(trial.experiment, (RunOptions){.threads = 1}, &diagnostics);
        Run *shared = run_start(trial.experiment, (RunOptions){.threads = 3}, &diagnostics);
        REQUIRE(alone != NULL && shared != NULL);
        ((Arena *)shared->world)->most_strips =
            3 + (int64_t)i; // on any machine, and beyond the threads
        for (int tick = 0; tick < 50; tick++) {
            run_step(alone, NULL, NULL);
            run_step(shared, NULL, NULL);
        }
        assert_true(((const Arena *)shared->world)->strips[1].turns_done > 0);
        assert_int_equal(run_hash(shared), run_hash(alone));
        assert_int_equal(shared->work, alone->work);
        assert_int_equal(shared->world->last_genotype_id, alone->world->last_genotype_id);
        assert_memory_equal(&shared->world->counters, &alone->world->counters, sizeof(Counters));
        run_free(alone);
        run_free(shared);
        diagnostics_free(&diagnostics);
        trial_free(&trial);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tuned_paths_agree_with_all_pairs_and_uncompiled_networks),
        cmocka_unit_test(ids_beyond_32_bits_make_no_false_relatives),
        cmocka_unit_test(strips_agree_with_one_thread),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
