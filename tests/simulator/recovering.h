// What the tests of recovery share.
#pragma once

#include "tests/support/mishaps.h"
#include "tests/support/program.h"

#include <sys/resource.h>

// "whole", with keyframes at ticks 0, 203, 406 and 609.
static inline Scratch scratch_with_run(void) {
    Scratch scratch = scratch_new();
    const char *path = scratch_path(&scratch, "whole");
    Experiment *experiment = lively_experiment();
    record_ticks(path, experiment, 203);
    resume_ticks(path, 203);
    resume_ticks(path, 203);
    experiment_free(experiment);
    return scratch;
}

static inline void require_success(Program program) {
    assert_status(&program, 0);
    program_free(&program);
}

static inline void require_failure(Program program, const char *message) {
    assert_status(&program, 1);
    assert_contains(program.err.bytes, message);
    program_free(&program);
}

static inline Program run_with_size_limit(const Scratch *scratch, const char *const *words) {
    struct rlimit usual;
    REQUIRE(getrlimit(RLIMIT_FSIZE, &usual) == 0);
    REQUIRE(setrlimit(RLIMIT_FSIZE, &(struct rlimit){40, usual.rlim_max}) == 0);
    Program program = program_start((Launch){.folder = scratch->folder, .words = words});
    REQUIRE(setrlimit(RLIMIT_FSIZE, &usual) == 0);
    program_wait(&program);
    return program;
}
