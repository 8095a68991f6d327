// Running one experiment on the plain path and on the tuned ones, side by side.
#pragma once

#include "tests/support/check.h"
#include "tests/support/trial.h"

// Compares every tenth tick. `skipped_ids` are left unused after the founders'.
static inline void assert_paths_agree(const char *world, uint64_t seed, const char *settings,
                                      int64_t ticks, Id skipped_ids) {
    const Tuning tunings[] = {TUNING_PLAIN, TUNING_PORTABLE, TUNING_BEST};
    Run *runs[COUNT_OF(tunings)];
    Trial trial = trial_new(world, seed, settings);
    Diagnostics diagnostics = {0};
    REQUIRE(experiment_finish(trial.experiment, &diagnostics));
    for (size_t i = 0; i < COUNT_OF(tunings); i++) {
        const RunOptions options = {.threads = 3, .tuning = tunings[i]};
        runs[i] = run_start(trial.experiment, options, &diagnostics);
        REQUIRE(runs[i] != NULL);
        runs[i]->world->last_id += skipped_ids;
    }
    for (int64_t tick = 1; tick <= ticks; tick++) {
        for (size_t i = 0; i < COUNT_OF(tunings); i++) {
            run_step(runs[i], NULL, NULL);
            if (i > 0 && tick % 10 == 0 && run_hash(runs[i]) != run_hash(runs[0])) {
                fail_msg("\"%s\" differs at tick %d, tuning %d", settings, (int)tick, tunings[i]);
            }
            assert_int_equal(runs[i]->work, runs[0]->work);
            assert_memory_equal(&runs[i]->world->counters, &runs[0]->world->counters,
                                sizeof(Counters));
        }
    }
    for (size_t i = 0; i < COUNT_OF(tunings); i++) {
        run_free(runs[i]);
    }
    diagnostics_free(&diagnostics);
    trial_free(&trial);
}
