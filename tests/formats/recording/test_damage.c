#include "core/worlds/registry.h"
#include "formats/disk/files.h"
#include "formats/recording/audit.h"
#include "formats/recording/recorder.h"
#include "formats/recording/row_scan.h"
#include "tests/support/mishaps.h"

static const char *record_small(Scratch *scratch, const char *name) {
    const char *path = scratch_path(scratch, name);
    Experiment *experiment = small_experiment(world_type_at(0), 1);
    record_ticks(path, experiment, 60);
    experiment_free(experiment);
    return path;
}

static bool is_sound(const char *path, Diagnostics *diagnostics) {
    return verified_ticks(path, diagnostics) == 60;
}

static void expect_error(const char *path, const char *message) {
    Diagnostics diagnostics = {0};
    assert_false(is_sound(path, &diagnostics));
    assert_string_equal(diagnostics.items[0].file, path);
    assert_contains(diagnostics.items[0].message, message);
    assert_diagnosed(&diagnostics, message);
}

TEST(what_is_no_recording_is_named_so_and_left_alone) {
    Scratch scratch = scratch_new();
    static const char STRANGER[] = "this is not a Biotope recording";
    expect_error(scratch_write(&scratch, "empty.biotope", ""), STRANGER);
    expect_error(scratch_write(&scratch, "a.xml", "<creature/>"), STRANGER);
    sql_run(scratch_path(&scratch, "other.db"), "CREATE TABLE t (a)");
    expect_error(scratch_path(&scratch, "other.db"), STRANGER);
    expect_error(scratch_path(&scratch, "missing"), "No such file");
    expect_error(scratch.folder, "it is a folder");

    Diagnostics diagnostics = {0};
    assert_null(recorder_resume(scratch_path(&scratch, "empty.biotope"), 1, &diagnostics));
    assert_diagnosed(&diagnostics, STRANGER);
    assert_string_equal(scratch_read(&scratch, "empty.biotope"), "");
    assert_int_equal(scratch_count(&scratch), 3);
    scratch_free(&scratch);
}

TEST(each_kind_of_damage_is_named) {
    static const char *const CASES[][2] = {
        {"PRAGMA user_version = 2", "has format version 2, and Biotope"},
        {"UPDATE stored_run SET world = 'mars'", "the unknown world \"mars\""},
        {"DELETE FROM stored_experiment", "damaged: it holds no experiment"},
        {"UPDATE stored_experiment SET xml = '<experiment'", "damaged: its experiment: "},
        {"DELETE FROM stored_keyframes WHERE tick = 0", "no keyframe at tick 0"},
        {"DELETE FROM stored_samples WHERE tick = 60", "no sample at its last tick"},
        {"DROP TABLE stored_census", "damaged: no such table"},
        {"DROP TABLE stored_keyframes; CREATE VIEW stored_keyframes AS SELECT 0 AS tick, 0 AS hash",
         "damaged"},
        {"UPDATE stored_keyframes SET state = substr(state, 1, 50)",
         "keyframe at tick 0: it cannot be unpacked"},
        {"UPDATE stored_keyframes SET state = (SELECT state FROM keyframes WHERE tick = 0)",
         "holds another tick"},
        {"UPDATE stored_keyframes SET hash = '1' WHERE tick = 60",
         "tick 60 does not have its hash"},
        {"DELETE FROM stored_genotypes WHERE id = 1", "genotype 1 is missing"},
        {"UPDATE stored_genotypes SET genome = '<a/>'", "damaged: genotype 1: "},
        {"UPDATE stored_genotypes SET parent = id, is_delta = 1", "genotype 1 cannot be rebuilt"},
        {"UPDATE stored_samples SET births = births + 1 WHERE tick = 50",
         "at tick 50 the series differ"},
        {"DELETE FROM stored_samples WHERE tick = 50", "at tick 50 the series differ"},
        {"UPDATE stored_census SET count = count + 1 WHERE tick = 60",
         "at tick 60 the census differs"},
        {"UPDATE stored_experiment SET xml = replace(xml, 'seed=\"1\"', 'seed=\"2\"')",
         "disagree about the seed"},
        {"UPDATE stored_experiment SET xml = replace(xml, 'seed=\"1\"', 'seed=\"2\"');"
         "UPDATE stored_spare_experiment SET xml = (SELECT xml FROM stored_experiment);"
         "UPDATE stored_run SET seed = '2'",
         "at tick 0 the hash comes out as"},
    };
    Scratch scratch = scratch_new();
    Diagnostics diagnostics = {0};
    Text whole = {0};
    REQUIRE(file_read(record_small(&scratch, "whole"), &whole, &diagnostics));
    assert_true(is_sound(scratch_path(&scratch, "whole"), &diagnostics));
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const char *path = scratch_write_bytes(&scratch, "changed", whole.bytes, whole.length);
        sql_run(path, CASES[i][0]);
        expect_error(path, CASES[i][1]);
    }
    expect_error(scratch_write_bytes(&scratch, "cut", whole.bytes, whole.length / 2),
                 "the recording is damaged");
    text_free(&whole);
    scratch_free(&scratch);
}

TEST(a_hash_that_differs_is_a_warning_and_the_stored_state_is_shown) {
    Scratch scratch = scratch_new();
    const char *path = record_small(&scratch, "run.biotope");
    Diagnostics diagnostics = {0};
    Recording *recording = recording_open(path, &diagnostics);
    Run *run = recording_run_at(recording, 59, &diagnostics);
    run->world->counters.deaths++;
    assert_int_equal(recording_seek(recording, 60, &run, (SeekOptions){0}, &diagnostics),
                     SEEK_DONE);
    assert_diagnosed(&diagnostics, "warning: at tick 60 the hash comes out as");
    assert_true(run_hash(run) == recording_summary(recording)->hash);
    run_free(run);
    recording_close(recording);
    scratch_free(&scratch);
}

TEST(a_recording_in_a_read_only_folder_opens) {
    Scratch scratch = scratch_new();
    const char *path = record_small(&scratch, "100% odd?#.biotope");
    assert_rows(path, "PRAGMA journal_mode = WAL", "wal\n");
    make_read_only(&scratch);
    Diagnostics diagnostics = {0};
    assert_true(is_sound(path, &diagnostics));
    assert_null(recorder_resume(path, 1, &diagnostics));
    assert_diagnosed(&diagnostics, "read-only");
    make_writable(&scratch);
    scratch_free(&scratch);
}

typedef struct LongRows {
    RowTaker taker;
    size_t count, value_count; // the latter of the last
} LongRows;

static bool note_long_row(RowTaker *taker, const RawRow *row) {
    LongRows *rows = (LongRows *)taker;
    if (row->values.items[row->values.count - 1].length > LARGEST_FILE) {
        rows->count++;
        rows->value_count = row->values.count;
    }
    return true;
}

TEST(only_a_keyframe_is_salvaged_at_any_length) {
    Scratch scratch = scratch_new();
    const char *path = record_small(&scratch, "long");
    sql_run(path, "UPDATE stored_experiment SET xml = zeroblob(68000000);"
                  "UPDATE stored_keyframes SET state = zeroblob(68000000) WHERE tick = 0");
    sqlite3 *connection = NULL;
    REQUIRE(sqlite3_open(path, &connection) == SQLITE_OK);
    Pages pages = pages_open(connection);
    LongRows rows = {.taker = {note_long_row}};
    row_scan(&pages, &rows.taker);
    assert_int_equal(rows.count, 1);
    assert_int_equal(rows.value_count, 3);
    pages_close(&pages);
    sqlite3_close(connection);
    scratch_free(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_no_recording_is_named_so_and_left_alone),
        cmocka_unit_test(each_kind_of_damage_is_named),
        cmocka_unit_test(a_hash_that_differs_is_a_warning_and_the_stored_state_is_shown),
        cmocka_unit_test(a_recording_in_a_read_only_folder_opens),
        cmocka_unit_test(only_a_keyframe_is_salvaged_at_any_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
