// long_mishaps.c does the trials at every place, and this at a few.
#include "core/worlds/registry.h"
#include "formats/recording/reader.h"
#include "formats/recording/writer_lock.h"
#include "tests/formats/recording/damage_trials.h"
#include "tests/formats/recording/fault_trials.h"

#include <poll.h>

TEST(a_fault_at_a_write_loses_no_commit) {
    try_faults_at_every(37);
}

TEST(a_cut_or_a_lost_page_leaves_the_rest) {
    Victim *victim = victim_new();
    cut_at_every(victim, 13);
    wipe_every(victim, PAGE, 9);
    flip_bits(victim, 8);
    victim_free(victim);
}

static int append_cells(void *rows, int count, char **cells, char **names) {
    (void)names;
    for (int i = 0; i < count; i++) {
        text_printf(rows, "%s%c", cells[i] != NULL ? cells[i] : "", i + 1 < count ? '|' : '\n');
    }
    return 0;
}

TEST(salvaging_a_sound_file_gives_every_row_and_no_other) {
    static const char SQL[] =
        "SELECT * FROM stored_run; SELECT * FROM stored_origins; SELECT * FROM stored_experiment;"
        "SELECT * FROM stored_parameters; SELECT * FROM stored_interventions;"
        "SELECT tick, hash, hex(state) FROM stored_keyframes; SELECT * FROM stored_census;"
        "SELECT * FROM stored_genotypes; SELECT * FROM stored_samples";
    Scratch scratch = scratch_new();
    const BranchPoint point = {scratch_path(&scratch, "source"), 75, .forget_until = 75};
    const char *path = scratch_path(&scratch, "branch");
    for (size_t i = 0; i < world_type_count(); i++) {
        Diagnostics diagnostics = {0};
        Experiment *experiment = small_experiment(world_type_at(i), 1);
        record_ticks(point.source, experiment, 110);
        // Still open, so that some rows are only in the log.
        Recorder *recorder = branch_create(&point, path, 1, true, &diagnostics);
        REQUIRE(recorder_step(recorder, &diagnostics) && recorder_commit(recorder, &diagnostics));
        Recording *salvaged = recording_open_spare(path, &diagnostics);
        assert_no_diagnostics(&diagnostics);
        Text rows = {0};
        sqlite3_exec(salvaged->database.connection, SQL, append_cells, &rows, NULL);
        assert_rows(path, SQL, text_string(&rows));
        text_free(&rows);
        recording_close(salvaged);
        recorder_close(recorder, &diagnostics);
        experiment_free(experiment);
    }
    scratch_free(&scratch);
}

// A writer may be held up for any time between two transactions, as by a slow checkpoint.
TEST(a_second_writer_is_refused_even_between_two_commits) {
    Experiment *experiment = lively_experiment();
    for (int way = 0; way < 2; way++) {
        Scratch scratch = scratch_new();
        const char *path = scratch_path(&scratch, "run.biotope");
        const char *other = scratch_path(&scratch, "other.biotope");
        FaultyDisk *disk = faulty_disk_new((FaultPlan){.lacks_shared_memory = way == 1});
        record_ticks(path, experiment, 3);
        record_ticks(other, experiment, 3);
        Diagnostics diagnostics = {0};
        Database first;
        REQUIRE(database_open(&first, path, true, &diagnostics) && database_start_writing(&first));
        assert_true(file_exists(scratch_path(&scratch, "run.biotope-wal")) == (way == 0));
        database_execute(&first, "COMMIT");
        assert_null(recorder_resume(path, 1, &diagnostics));
        assert_diagnosed(&diagnostics, "another process is writing this recording");
        assert_null(recorder_create(path, experiment, 1, true, &diagnostics));
        assert_diagnosed(&diagnostics, "another process is writing this recording");
        assert_false(recording_save_copy(other, path, true, &diagnostics));
        assert_diagnosed(&diagnostics, "another process is writing this recording");
        // The loser of a race for a new name comes this far.
        REQUIRE(database_release_path(path, false, &diagnostics));
        assert_true(writer_lock_is_taken(path));
        assert_int_equal(verified_ticks(path, &diagnostics), 3);
        database_close(&first);
        assert_true(writer_lock_is_free(path));
        resume_ticks(path, 1);
        assert_int_equal(scratch_count(&scratch), 2);
        faulty_disk_free(disk);
        scratch_free(&scratch);
    }
    experiment_free(experiment);
}

TEST(a_slow_run_commits_by_the_clock) {
    Scratch scratch = scratch_new();
    Experiment *experiment = lively_experiment();
    const char *path = scratch_path(&scratch, "run.biotope");
    Diagnostics diagnostics = {0};
    Recorder *recorder = recorder_create(path, experiment, 1, false, &diagnostics);
    poll(NULL, 0, 4100);
    REQUIRE(recorder_step(recorder, &diagnostics));
    assert_int_equal(verified_ticks(path, &diagnostics), 1);
    REQUIRE(recorder_close(recorder, &diagnostics));
    experiment_free(experiment);
    scratch_free(&scratch);
}

TEST(a_log_that_is_copied_without_its_index_is_read_where_nothing_can_be_written) {
    Scratch scratch = scratch_new();
    Scratch backup = scratch_new();
    Experiment *experiment = lively_experiment();
    Diagnostics diagnostics = {0};
    Recorder *recorder =
        recorder_create(scratch_path(&scratch, "run"), experiment, 1, false, &diagnostics);
    REQUIRE(recorder_step(recorder, &diagnostics) && recorder_commit(recorder, &diagnostics));
    static const char *const NAMES[] = {"run", "run-wal"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        Text bytes = bytes_of_file(scratch_path(&scratch, NAMES[i]));
        scratch_write_bytes(&backup, NAMES[i], bytes.bytes, bytes.length);
        text_free(&bytes);
    }
    recorder_close(recorder, &diagnostics);
    make_read_only(&backup);
    const int64_t ticks = verified_ticks(scratch_path(&backup, "run"), &diagnostics);
    const Recorder *refused = recorder_resume(scratch_path(&backup, "run"), 1, &diagnostics);
    make_writable(&backup);
    assert_int_equal(ticks, 1);
    assert_null(refused);
    assert_diagnosed(&diagnostics, "it or its folder is read-only");
    assert_int_equal(scratch_count(&backup), 2);
    experiment_free(experiment);
    scratch_free(&backup);
    scratch_free(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fault_at_a_write_loses_no_commit),
        cmocka_unit_test(a_cut_or_a_lost_page_leaves_the_rest),
        cmocka_unit_test(salvaging_a_sound_file_gives_every_row_and_no_other),
        cmocka_unit_test(a_second_writer_is_refused_even_between_two_commits),
        cmocka_unit_test(a_slow_run_commits_by_the_clock),
        cmocka_unit_test(
            a_log_that_is_copied_without_its_index_is_read_where_nothing_can_be_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
