// Long runs: the progress bar, and being stopped in every way.
#include "core/base/numbers.h"
#include "core/worlds/registry.h"
#include "formats/recording/recording.h"
#include "simulator/shared/progress.h"
#include "tests/support/program.h"
#include "tests/support/recordings.h"
#include "tests/support/scratch.h"

#include <signal.h>
#include <sys/resource.h>

static Program start_endless_run(const Scratch *scratch) {
    return program_start((Launch){
        .folder = scratch->folder,
        .words = WORDS("biotope", "run", world_type_at(0)->name, "--ticks", "1000000000", "-o",
                       "my run.biotope"),
        .on_terminal = true,
    });
}

static RecordingSummary summary_of(const char *path) {
    Diagnostics diagnostics = {0};
    Recording *recording = recording_open(path, &diagnostics);
    assert_no_diagnostics(&diagnostics);
    const RecordingSummary summary = *recording_summary(recording);
    recording_close(recording);
    return (RecordingSummary){.last_tick = summary.last_tick, .finished = summary.finished};
}

static void expect_resuming_to_match_an_unbroken_run(Scratch *scratch) {
    const char *path = scratch_path(scratch, "my run.biotope");
    const NumberText ticks = number_exact((double)summary_of(path).last_tick + 33);
    Program programs[] = {
        RUN_IN(scratch->folder, "biotope", "run", world_type_at(0)->name, "--ticks", ticks.text,
               "-o", "b"),
        RUN_IN(scratch->folder, "biotope", "resume", path, "--ticks", "33"),
    };
    for (size_t i = 0; i < COUNT_OF(programs); i++) {
        assert_status(&programs[i], 0);
        assert_null(strchr(programs[i].err.bytes, '\r'));
        program_free(&programs[i]);
    }
    static const char SQL[] = "SELECT * FROM run; SELECT * FROM series; SELECT * FROM census";
    char *expected = sql_rows(scratch_path(scratch, "b"), SQL);
    assert_rows(path, SQL, expected);
    free(expected);
    assert_int_equal(scratch_count(scratch), 2);
}

TEST(a_signal_ends_a_run_with_a_whole_recording) {
    static const int SIGNALS[] = {SIGINT, SIGTERM};
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++) {
        Scratch scratch = scratch_new();
        Program program = start_endless_run(&scratch);
        program_await_text(&program, " left");
        assert_contains(program.err.bytes, " ticks/s ");
        assert_contains(program.err.bytes, " alive ");
        program_signal(&program, SIGNALS[i]);
        program_wait(&program);
        assert_status(&program, 128 + SIGNALS[i]);
        assert_contains(program.err.bytes, "\r\033[KInterrupted at tick");
        assert_contains(program.err.bytes, "biotope resume 'my run.biotope' --ticks 9999");
        program_free(&program);
        assert_int_equal(scratch_count(&scratch), 1);
        assert_true(summary_of(scratch_path(&scratch, "my run.biotope")).finished);
        expect_resuming_to_match_an_unbroken_run(&scratch);
        scratch_free(&scratch);
    }
}

TEST(a_killed_run_resumes_from_its_last_keyframe) {
    Scratch scratch = scratch_new();
    const char *path = scratch_path(&scratch, "my run.biotope");
    Program program = start_endless_run(&scratch);
    do {
        text_clear(&program.err);
        program_await_text(&program, " left");
    } while (summary_of(path).last_tick == 0);
    Program second = RUN_IN(NULL, "biotope", "resume", path, "--ticks", "1");
    assert_status(&second, 1);
    assert_contains(second.err.bytes, "another process is writing this recording");
    program_free(&second);
    program_free(&program);
    assert_false(summary_of(path).finished);
    expect_resuming_to_match_an_unbroken_run(&scratch);
    scratch_free(&scratch);
}

TEST(a_failed_write_is_reported_and_the_run_resumes) {
    Scratch scratch = scratch_new();
    struct rlimit usual;
    REQUIRE(getrlimit(RLIMIT_FSIZE, &usual) == 0);
    REQUIRE(setrlimit(RLIMIT_FSIZE, &(struct rlimit){150000, usual.rlim_max}) == 0);
    Program program = start_endless_run(&scratch);
    REQUIRE(setrlimit(RLIMIT_FSIZE, &usual) == 0);
    program_wait(&program);
    assert_status(&program, 1);
    assert_contains(program.err.bytes, "my run.biotope: error: cannot write the recording");
    assert_contains(program.err.bytes, "\"biotope resume\" goes on from there");
    program_free(&program);
    expect_resuming_to_match_an_unbroken_run(&scratch);
    scratch_free(&scratch);
}

TEST(the_progress_line_fits_any_terminal) {
    const Progress progress = {.first_tick = 10000, .last_tick = 1010000, .rate = 4003};
    Text line = {0};
    progress_format(&progress, 260000, 38, 80, &line);
    assert_string_equal(
        line.bytes, "[###----------]  25%  tick 260,000  38 alive  4,000 ticks/s  3 min 08 s left");
    for (size_t columns = 1; columns < 250; columns++) {
        text_clear(&line);
        progress_format(&progress, 260000, 38, columns, &line);
        assert_true(line.length < columns);
    }
    text_free(&line);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_signal_ends_a_run_with_a_whole_recording),
        cmocka_unit_test(a_killed_run_resumes_from_its_last_keyframe),
        cmocka_unit_test(a_failed_write_is_reported_and_the_run_resumes),
        cmocka_unit_test(the_progress_line_fits_any_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
