// Recordings that were made to do harm.
#include "core/worlds/registry.h"
#include "formats/disk/files.h"
#include "formats/limits.h"
#include "formats/recording/ancestry.h"
#include "formats/recording/audit.h"
#include "formats/recording/database.h"
#include "formats/recording/keyframe_codec.h"
#include "formats/recording/recorder.h"
#include "tests/support/recordings.h"
#include "tests/support/scratch.h"

#include <sys/stat.h>
#include <zstd.h>

#define ENDLESS                                                                                    \
    "WITH RECURSIVE c(x) AS (SELECT 1 UNION ALL SELECT x + 1 FROM c) SELECT count(*) FROM c"
#define SCHEMA(table, from, to)                                                                    \
    "PRAGMA writable_schema = ON; UPDATE sqlite_master SET sql = replace(sql, '" from "', '" to    \
    "') WHERE name = '" table "'"

enum { PAGE = 4096 };

static const char *record_small(Scratch *scratch) {
    const char *path = scratch_path(scratch, "run.biotope");
    Experiment *experiment = small_experiment(world_type_find("cambrium"), 1);
    record_ticks(path, experiment, 2);
    experiment_free(experiment);
    return path;
}

static Text bytes_of(const char *path) {
    Diagnostics diagnostics = {0};
    Text bytes = {0};
    REQUIRE(file_read(path, &bytes, &diagnostics));
    return bytes;
}

static Diagnostics read_all_of(const char *path) {
    Diagnostics diagnostics = {0};
    Recording *recording = recording_open(path, &diagnostics);
    if (recording != NULL) {
        Samples samples = {0};
        Lineage lineage = {0};
        recording_samples(recording, &samples, &diagnostics);
        recording_lineage(recording, &lineage, &diagnostics);
        audit_storage(recording, &diagnostics);
        LIST_FREE(&samples);
        lineage_free(&lineage);
    }
    recording_close(recording);
    return diagnostics;
}

static void expect(const char *path, const char *message) {
    Diagnostics diagnostics = read_all_of(path);
    assert_diagnosed(&diagnostics, message);
}

TEST(planted_tables_and_values_are_refused) {
    static const char *const CASES[][2] = {
        {"ALTER TABLE stored_samples ADD COLUMN bomb AS (zeroblob(900000000) || tick)",
         "table stored_samples is not as"},
        {"ALTER TABLE stored_samples ADD COLUMN bomb DEFAULT 'long'",
         "table stored_samples is not"},
        {"ALTER TABLE stored_genotypes RENAME TO old; CREATE TABLE stored_genotypes AS SELECT * "
         "FROM old",
         "table stored_genotypes is not"},
        {"CREATE INDEX i ON stored_census (hex(count))", "table stored_census is not"},
        {"CREATE INDEX i ON stored_census (count) WHERE count > 1", "table stored_census is not"},
        {"DROP TABLE stored_origins; CREATE VIEW stored_origins AS SELECT (" ENDLESS ") AS file,"
         " 0 AS tick, 0 AS hash",
         "damaged"},
        {"DROP TABLE stored_origins; PRAGMA writable_schema = ON; INSERT INTO sqlite_master VALUES"
         " ('table', 'stored_origins', 'stored_origins', 0,"
         " 'CREATE VIRTUAL TABLE stored_origins USING fts5(file, tick, hash)')",
         "no such module"},
        {"PRAGMA writable_schema = ON; WITH RECURSIVE c(x) AS (SELECT 1 UNION ALL SELECT x + 1 "
         "FROM c"
         " LIMIT 3000) INSERT INTO sqlite_master SELECT 'view', 'v' || x, 'v' || x, 0,"
         " 'CREATE VIEW v' || x || ' AS SELECT 1' FROM c",
         "more tables or rows"},
        {"INSERT INTO stored_origins VALUES (hex(zeroblob(5000)), 0, 0)", "longer than the limit"},
        {"INSERT INTO stored_origins VALUES ('a', -1, 0)", "branches at an impossible tick"},
        {"UPDATE stored_genotypes SET genome = hex(zeroblob(2200000)) WHERE id = 1",
         "longer than the limit"},
        {"UPDATE stored_genotypes SET tick = -1 WHERE id = 1", "ancestry of genotype 1 is wrong"},
        {"UPDATE stored_samples SET births = -1 WHERE tick = 0", "tick 0 has an impossible count"},
        {"INSERT INTO stored_genotypes SELECT 9999, 1, NULL, 1, 1, NULL, 1, '{0,1}' ||"
         " replace(hex(zeroblob(1000)), '0', '{0,100}')",
         "genotype 9999 cannot be rebuilt"},
    };
    Scratch scratch = scratch_new();
    Text whole = bytes_of(record_small(&scratch));
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const char *path = scratch_write_bytes(&scratch, "changed", whole.bytes, whole.length);
        sql_run(path, CASES[i][0]);
        expect(path, CASES[i][1]);
    }
    text_free(&whole);
    scratch_free(&scratch);
}

TEST(additions_are_allowed_and_never_run) {
    Scratch scratch = scratch_new();
    const char *path = record_small(&scratch);
    sql_run(path,
            "CREATE TABLE mine (a); CREATE INDEX i ON stored_census (genotype); ANALYZE;"
            "DROP VIEW series; CREATE VIEW series AS " ENDLESS ";"
            "CREATE TRIGGER t AFTER UPDATE ON stored_run BEGIN INSERT INTO mine VALUES (1); END");
    sql_run(path, SCHEMA("stored_run", "finished INTEGER", "finished INTEGER CHECK (finished)"));
    sql_run(path, "PRAGMA writable_schema = ON; WITH RECURSIVE c(x) AS (SELECT count(*) + 1 FROM"
                  " sqlite_master UNION ALL SELECT x + 1 FROM c WHERE x < 1000)"
                  " INSERT INTO sqlite_master SELECT 'view', 'v' || x, 'v' || x, 0,"
                  " 'CREATE VIEW v' || x || ' AS SELECT 1' FROM c");
    assert_rows(path, "SELECT count(*) FROM sqlite_master", "1000\n");
    resume_ticks(path, 1);
    assert_rows(path, "SELECT count(*) FROM mine", "0\n");
    Diagnostics diagnostics = read_all_of(path);
    assert_no_diagnostics(&diagnostics);
    scratch_free(&scratch);
}

static void put_big_endian(char *at, size_t value, size_t size) {
    for (size_t i = 0; i < size; i++) {
        at[i] = (char)(value >> 8 * (size - 1 - i));
    }
}

// An inner page of a table, with 501 children that are all one page.
static void fan_out(char *page, size_t child) {
    enum { CELLS = 500, CELL = 5, START = PAGE - CELLS * CELL };
    memset(page, 0, PAGE);
    page[0] = 5;
    put_big_endian(page + 3, CELLS, 2);
    put_big_endian(page + 5, START, 2);
    put_big_endian(page + 8, child, 4);
    for (size_t i = 0; i < CELLS; i++) {
        put_big_endian(page + 12 + 2 * i, START + i * CELL, 2);
        put_big_endian(page + START + i * CELL, child, 4);
        page[START + i * CELL + 4] = 100;
    }
}

// The table's rows then come 501 to the power of 6 times.
static void share_pages(const char *path, const char *table) {
    char *sql = string_printf("SELECT rootpage FROM sqlite_master WHERE name = '%s'", table);
    char *found = sql_rows(path, sql);
    const size_t root = strtoul(found, NULL, 10);
    Text bytes = bytes_of(path);
    char page[PAGE];
    memcpy(page, bytes.bytes + (root - 1) * PAGE, PAGE);
    for (int level = 0; level < 6; level++) {
        text_append_bytes(&bytes, page, PAGE);
        fan_out(page, bytes.length / PAGE);
    }
    memcpy(bytes.bytes + (root - 1) * PAGE, page, PAGE);
    put_big_endian(bytes.bytes + 28, bytes.length / PAGE, 4);
    Diagnostics diagnostics = {0};
    REQUIRE(file_write(path, bytes.bytes, bytes.length, WRITE_REPLACE, &diagnostics));
    text_free(&bytes);
    free(found);
    free(sql);
}

TEST(shared_pages_do_not_make_a_query_endless) {
    Scratch scratch = scratch_new();
    const char *path = record_small(&scratch);
    share_pages(path, "stored_genotypes");
    Diagnostics diagnostics = {0};
    Database database;
    REQUIRE(database_open(&database, path, false, &diagnostics));
    database_execute(&database, "SELECT sum(tick) FROM stored_genotypes");
    assert_diagnosed(&diagnostics, "more tables or rows than it can hold");

    database_begin_task(&database, &diagnostics);
    for (Query row = query_new(&database, "SELECT id FROM stored_genotypes"); query_next(&row);) {
        Query inner = query_new(&database, "SELECT 1");
        query_next(&inner);
    }
    assert_diagnosed(&diagnostics, "more tables or rows than it can hold");
    database_close(&database);
    expect(path, "damaged");
    scratch_free(&scratch);
}

TEST(a_planted_journal_deletes_no_other_file) {
    Scratch scratch = scratch_new();
    const char *path = record_small(&scratch);
    const char *victim = scratch_write(&scratch, "thesis", "years of work");
    static const char MARK[] = "\xD9\xD5\x05\xF9\x20\xA1\x63\xD7";
    char numbers[8];
    size_t sum = 0;
    for (const char *at = victim; *at != '\0'; at++) {
        sum += (size_t)*at;
    }
    put_big_endian(numbers, strlen(victim), 4);
    put_big_endian(numbers + 4, sum, 4);
    Text journal = {0};
    text_printf(&journal, "%-1024s%s", "x", victim);
    text_append_bytes(&journal, numbers, sizeof numbers);
    text_append(&journal, MARK);
    scratch_write_bytes(&scratch, "run.biotope-journal", journal.bytes, journal.length);
    Diagnostics diagnostics = read_all_of(path);
    assert_true(file_exists(victim));
    assert_diagnosed(&diagnostics, "run.biotope-journal beside it names another file");

    // SQLite by itself does delete it, so the journal above is a real trap.
    free(sql_rows(path, "SELECT count(*) FROM stored_run"));
    if (file_exists(victim)) {
        print_message("this SQLite does not follow the journal to another file\n");
    }
    text_free(&journal);
    scratch_free(&scratch);
}

TEST(a_pipe_beside_a_recording_is_not_waited_on) {
    Scratch scratch = scratch_new();
    const char *path = record_small(&scratch);
    REQUIRE(mkfifo(scratch_path(&scratch, "run.biotope-journal"), 0600) == 0);
    expect(path, "run.biotope-journal beside it is not a plain file");
    scratch_free(&scratch);
}

TEST(a_keyframe_is_padded_to_tell_it_from_a_bomb) {
    Snapshot snapshot = {0};
    snapshot_add(&snapshot, "zeros", COLUMN_REAL, SMALL_KEYFRAME / 8 + 1);
    Diagnostics diagnostics = {0};
    Text packed = {0};
    REQUIRE(keyframe_encode(&snapshot, &packed, &diagnostics));
    snapshot_free(&snapshot);
    assert_in_range(packed.length, 128000, 128100);
    assert_true(keyframe_decode(packed.bytes, packed.length, NULL, &snapshot, &diagnostics));
    assert_int_equal(snapshot_value_count(&snapshot), SMALL_KEYFRAME / 8 + 1);
    snapshot_free(&snapshot);

    const size_t bare = ZSTD_findFrameCompressedSize(packed.bytes, packed.length);
    assert_false(keyframe_decode(packed.bytes, bare, NULL, &snapshot, &diagnostics));
    assert_diagnosed(&diagnostics, "claims 32 MB, more than 250 times its stored size");
    text_free(&packed);
}

static Experiment *with_edit_of_a_long_name(size_t length) {
    Experiment *experiment = experiment_new(world_type_find("cambrium"));
    Diagnostics diagnostics = {0};
    experiment_set(experiment, "founders", "0", &diagnostics);
    experiment_set(experiment, "plants", "0", &diagnostics);
    for (int64_t tick = 0; tick <= 1; tick++) {
        Intervention change =
            intervention_new(tick == 0 ? INTERVENTION_ADD : INTERVENTION_REPLACE, tick);
        change.id = tick;
        change.genome = experiment->world->genome.sample();
        free(change.genome->name);
        change.genome->name = string_printf("%0*d", (int)length, (int)tick);
        experiment_add(experiment, change);
    }
    REQUIRE(experiment_finish(experiment, &diagnostics));
    return experiment;
}

TEST(what_is_recorded_is_within_the_limits_of_reading) {
    Scratch scratch = scratch_new();
    const char *path = scratch_path(&scratch, "run.biotope");
    Diagnostics diagnostics = {0};
    for (size_t is_small = 0; is_small <= 1; is_small++) {
        Experiment *experiment = with_edit_of_a_long_name(LARGEST_DELTA_TEXT >> is_small);
        record_ticks(path, experiment, 2);
        experiment_free(experiment);
        assert_rows(path, "SELECT is_delta FROM stored_genotypes WHERE id = 2",
                    is_small ? "1\n" : "0\n");
        diagnostics = read_all_of(path);
        assert_no_diagnostics(&diagnostics);
    }
    Experiment *experiment = with_edit_of_a_long_name(LARGEST_CREATURE);
    assert_null(recorder_create(path, experiment, 1, true, &diagnostics));
    assert_diagnosed(&diagnostics, "could not be read again: a creature may have at most");
    experiment_free(experiment);
    scratch_free(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(planted_tables_and_values_are_refused),
        cmocka_unit_test(additions_are_allowed_and_never_run),
        cmocka_unit_test(shared_pages_do_not_make_a_query_endless),
        cmocka_unit_test(a_planted_journal_deletes_no_other_file),
        cmocka_unit_test(a_pipe_beside_a_recording_is_not_waited_on),
        cmocka_unit_test(a_keyframe_is_padded_to_tell_it_from_a_bomb),
        cmocka_unit_test(what_is_recorded_is_within_the_limits_of_reading),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
