// A world that would not fit in memory is refused, wherever it comes from.
#include "core/run/footprint.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"
#include "tests/support/trial.h"

#define LIMITED "ulimit -v 150000 && biotope "

static Program shell(const Scratch *scratch, const char *line) {
    char *script =
        string_printf("PATH=\"$BIOTOPE_BIN:$PATH\"; cd '%s' && %s", scratch->folder, line);
    const Program program = RUN_IN(NULL, "/bin/sh", "-c", script);
    free(script);
    return program;
}

static void expect_success(const Scratch *scratch, const char *line) {
    Program program = shell(scratch, line);
    assert_status(&program, 0);
    program_free(&program);
}

static void expect_refusal(const Scratch *scratch, const char *line) {
    const size_t files = scratch_count(scratch);
    Program program = shell(scratch, line);
    assert_status(&program, 1);
    assert_contains(text_string(&program.err), "this world needs about");
    assert_null(strstr(text_string(&program.err), "damaged"));
    assert_int_equal(scratch_count(scratch), files);
    program_free(&program);
}

TEST(commands_refuse_it_and_leave_no_file) {
    Scratch scratch = scratch_new();
    Program probe = shell(&scratch, LIMITED "--version");
    const bool can_limit = probe.status == 0;
    program_free(&probe);
    if (!can_limit) {
        scratch_free(&scratch);
        skip_because("this build does not start within a limit on its address space");
    }
    expect_refusal(&scratch, LIMITED "run boids --set founders=1000000 -o a.biotope");
    expect_refusal(&scratch, LIMITED "run boids --set founders=1000000 --no-record");

    expect_success(&scratch, "biotope run boids --set founders=400000 --ticks 0 -o large.biotope");
    expect_refusal(&scratch, LIMITED "resume large.biotope --ticks 1");
    expect_refusal(&scratch, LIMITED "state large.biotope --tick 0");
    expect_refusal(&scratch, LIMITED "fork large.biotope --tick 0 --ticks 1 -o b.biotope");
    expect_success(&scratch, LIMITED "info large.biotope");

    expect_success(&scratch, LIMITED "run boids --ticks 1 --threads 1 -o small.biotope");
    expect_success(&scratch, "biotope new boids -o boid.xml");
    expect_refusal(&scratch, LIMITED
                   "fork small.biotope --tick 1 --ticks 1 --add boid.xml:900000 -o b.biotope");
    scratch_free(&scratch);
}

TEST(what_is_added_later_counts) {
    Trial trial = trial_new("boids", 1, "");
    Diagnostics diagnostics = {0};
    REQUIRE(experiment_finish(trial.experiment, &diagnostics));
    assert_int_equal(footprint_limit_threads(trial.experiment, 3), 3);
    assert_false(run_fits_memory(trial.experiment, (size_t)1 << 31, &diagnostics));
    assert_diagnosed(&diagnostics, "runs at once need about");

    Intervention add = intervention_new(INTERVENTION_ADD, 50);
    add.count = INT64_C(1) << 40;
    experiment_add(trial.experiment, add);
    assert_int_equal(footprint_limit_threads(trial.experiment, 3), 1);
    assert_null(run_start(trial.experiment, (RunOptions){0}, &diagnostics));
    assert_diagnosed(&diagnostics, "GB of memory, and only");
    trial_free(&trial);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(commands_refuse_it_and_leave_no_file),
        cmocka_unit_test(what_is_added_later_counts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
