// What the tests of two runs side by side share.
#pragma once

#include "core/worlds/registry.h"
#include "formats/recording/recording.h"
#include "tests/inspector/session.h"
#include "tests/support/recordings.h"

#include <inttypes.h>

// Records 100 ticks as a.biotope, with an addition at tick 70. Gives a creature of tick 20.
static inline char *record(Scratch *scratch, const WorldType *world) {
    Experiment *experiment = small_experiment(world, 1);
    record_ticks(scratch_path(scratch, "a.biotope"), experiment, 100);
    experiment_free(experiment);
    Diagnostics diagnostics = {0};
    Recording *recording = recording_open(scratch_path(scratch, "a.biotope"), &diagnostics);
    REQUIRE(recording != NULL);
    Run *run = recording_run_at(recording, 20, &diagnostics);
    REQUIRE(run != NULL);
    char *id = string_printf("%" PRId64, world->body(run->world, world_best_body(run->world)).id);
    run_free(run);
    recording_close(recording);
    diagnostics_free(&diagnostics);
    return id;
}
