// A short recording with several keyframes, for the viewer's tests.
#pragma once

#include "tests/support/check.h"
#include "tests/support/scratch.h"

#include "core/worlds/registry.h"
#include "formats/recording/recorder.h"

#include <sqlite3.h>

enum { KEYFRAME_TICKS = 200, LAST_TICK = 3 * KEYFRAME_TICKS };

// A recorder stores a keyframe when it closes, so resuming puts them where the tests expect them.
static inline const char *record_pond(Scratch *scratch) {
    const char *path = scratch_path(scratch, "pond.biotope");
    Diagnostics diagnostics = {0};
    Experiment *experiment = experiment_new(world_type_find("cambrium"));
    REQUIRE(experiment_set(experiment, "plants", "60", &diagnostics));
    REQUIRE(experiment_finish(experiment, &diagnostics));
    for (int64_t tick = 0; tick < LAST_TICK; tick += KEYFRAME_TICKS) {
        Recorder *recorder = tick == 0 ? recorder_create(path, experiment, 1, false, &diagnostics)
                                       : recorder_resume(path, 1, &diagnostics);
        REQUIRE(recorder != NULL);
        for (int i = 0; i < KEYFRAME_TICKS; i++) {
            REQUIRE(recorder_step(recorder, &diagnostics));
        }
        REQUIRE(recorder_close(recorder, &diagnostics));
    }
    experiment_free(experiment);
    assert_no_diagnostics(&diagnostics);
    return path;
}

static inline void tamper(const char *path, const char *sql) {
    sqlite3 *database = NULL;
    REQUIRE(sqlite3_open(path, &database) == SQLITE_OK);
    REQUIRE(sqlite3_exec(database, sql, NULL, NULL, NULL) == SQLITE_OK);
    REQUIRE(sqlite3_changes(database) == 1);
    sqlite3_close(database);
}

#define WRONG_HASH_AT_200                                                                          \
    "UPDATE stored_keyframes SET hash = (SELECT hash FROM stored_keyframes WHERE tick = 0) "       \
    "WHERE tick = 200"
// Without its hash, it cannot be recomputed either.
#define DAMAGE_AT_400                                                                              \
    "UPDATE stored_keyframes SET state = x'00', hash = '0123456789abcdef' WHERE tick = 400"
