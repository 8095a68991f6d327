// Running the three exercises in samples/critters.
#pragma once

#include "formats/experiment_file.h"
#include "tests/support/check.h"
#include "tests/support/trial.h"

#define CRUISERS_TO_TWIRLIES "samples/critters/cruisers-to-twirlies.xml"
#define LOWEST_GROWTH "samples/critters/lowest-growth.xml"
#define OUT_OF_EDEN "samples/critters/out-of-eden.xml"

enum { FILES_OWN_SEED = 0, GROWTH_RETURNS = 2200 };

static inline Trial exercise_open(const char *path, uint64_t seed) {
    Diagnostics diagnostics = {0};
    const Trial trial = {.experiment = experiment_file_open(path, &diagnostics)};
    assert_no_diagnostics(&diagnostics);
    REQUIRE(trial.experiment != NULL);
    if (seed != FILES_OWN_SEED) {
        trial.experiment->seed = seed;
    }
    return trial;
}

static inline double alive_at(Trial *trial, int64_t tick) {
    trial_run_to(trial, tick);
    return (double)trial->experiment->world->alive_count(trial->run->world);
}

static inline double percent_at(Trial *trial, int64_t tick, const char *breed) {
    const double alive = alive_at(trial, tick);
    return 100 * trial_series(trial, breed) / alive;
}

// Runs LOWEST_GROWTH until all are dead, and returns the last growth that they lived through.
static inline double lowest_growth_survived(Trial *trial) {
    const size_t growth = fields_find(&trial->experiment->world->parameters, "growth");
    double survived = (double)NAN;
    for (int64_t tick = 7999; tick < 44000 && alive_at(trial, tick) > 0; tick += 4000) {
        survived = trial->run->parameters[growth].number;
    }
    return survived;
}

// For OUT_OF_EDEN, by its samples. NaN if nobody gets there.
static inline double ticks_to_the_edge(Trial *trial) {
    for (int64_t tick = GROWTH_RETURNS; tick <= trial->experiment->ticks; tick += 10) {
        trial_run_to(trial, tick);
        if (trial_series(trial, "at-edge") > 0) {
            return (double)(tick - GROWTH_RETURNS);
        }
    }
    return (double)NAN;
}
