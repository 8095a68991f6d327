// Files of a later Biotope get a message that says so, and those of an earlier one go on.
#include "tests/frozen/frozen.h"
#include "tests/support/recordings.h"

#include "core/base/version.h"
#include "formats/later_version.h"

#define RECORDING "traffic/run.biotope"
#define REWORD(old, new)                                                                           \
    "UPDATE stored_experiment SET xml = replace(xml, '" old                                        \
    "', '" new "');"                                                                               \
               "UPDATE stored_spare_experiment SET xml = (SELECT xml FROM stored_experiment);"

TEST(versions_are_ordered_by_their_first_two_numbers) {
    assert_true(version_compare("1.10.0", "1.9.7") > 0);
    assert_true(version_compare("1.10.0", "2.0.0") < 0);
    assert_int_equal(version_compare("1.2.9", "1.2.0"), 0);
    assert_true(version_compare("", "0.1.0") < 0);
}

// Each also holds something unknown, of which nothing must be said.
TEST(a_later_xml_file_says_so_and_nothing_else) {
    static const char *const FILES[] = {
        "<creature version='99' world='boids' wings='2'/>",
        "<creature version='99' world='ants'/>",
        "<population version='99'><flock/></population>",
        "<population><creature version='99' world='boids' wings='2'/></population>",
        "<experiment version='99' world='ants'/>",
        "<experiment world='boids' rules='99'><set name='wind' value='1'/></experiment>",
        "<experiment world='boids' rules='99' weather='fine'/>",
        "<experiment world='boids'><add><creature version='99' wings='2'/></add></experiment>",
    };
    Scratch scratch = scratch_new();
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        scratch_write(&scratch, "a.xml", FILES[i]);
        Program check = RUN_IN(scratch.folder, "biotope", "check", "a.xml");
        assert_status(&check, 1);
        assert_contains(check.err.bytes, "a later Biotope");
        const char *error = strstr(check.err.bytes, "error:");
        if (error == NULL || strstr(error + 1, "error:") != NULL) {
            check_fail(__FILE__, __LINE__, "%s gave\n%s", FILES[i], check.err.bytes);
        }
        program_free(&check);
    }
    scratch_free(&scratch);
}

// Locking counts as a change in SQLite's header, so the first 100 bytes are not compared.
TEST(a_later_recording_says_so_and_is_left_alone) {
    static const char *const CHANGES[] = {
        "PRAGMA user_version = 99",
        "UPDATE stored_run SET rules = 99;" REWORD("rules=\"1\"", "rules=\"99\""),
        "UPDATE stored_run SET program_version = '99.0.0', world = 'ants';" REWORD("traffic",
                                                                                   "ants"),
        "UPDATE stored_run SET program_version = '99.0.0';" REWORD("tailgating", "fog"),
    };
    static const char *const COMMANDS[] = {"biotope info",
                                           "biotope verify",
                                           "biotope resume --ticks 1",
                                           "biotope repair -o b.biotope",
                                           "biotope-view --export a.png",
                                           "biotope-inspect --genotype 1 --eval"};
    for (size_t i = 0; i < COUNT_OF(CHANGES); i++) {
        Scratch scratch = frozen_copy();
        sql_run(scratch_path(&scratch, RECORDING), CHANGES[i]);
        frozen_expect(&scratch, 0, "", "cp " RECORDING " before");
        for (size_t j = 0; j < COUNT_OF(COMMANDS); j++) {
            frozen_expect(&scratch, 1, "a later ",
                          "%s " RECORDING " 2> said; status=$?; cat said; "
                          "! grep -q damaged said && cmp " RECORDING
                          " before 100 100 || exit 9; exit $status",
                          COMMANDS[j]);
        }
        scratch_free(&scratch);
    }
}

TEST(a_later_recording_that_only_adds_is_shown_but_not_resumed) {
    Scratch scratch = frozen_copy();
    sql_run(scratch_path(&scratch, RECORDING), "UPDATE stored_run SET program_version = '99.0.0';"
                                               "ALTER TABLE stored_samples ADD COLUMN fog REAL");
    frozen_expect(&scratch, 0, "warning: a later Biotope, 99.0.0", "biotope verify " RECORDING);
    frozen_expect(&scratch, 1, "cannot go on with it", "biotope resume " RECORDING " --ticks 1");
    scratch_free(&scratch);
}

// To the next version, a recording of today looks like this.
TEST(an_earlier_recording_without_a_series_and_a_parameter_goes_on) {
    Scratch scratch = frozen_copy();
    const char *path = scratch_path(&scratch, RECORDING);
    char *change =
        sql_rows(path, "SELECT 'ALTER TABLE stored_samples DROP COLUMN \"' || name || '\"'"
                       " FROM pragma_table_info('series') ORDER BY cid DESC LIMIT 1");
    sql_run(path, change);
    free(change);
    assert_rows(
        path,
        "UPDATE stored_run SET program_version = '0.9.0';" REWORD(
            "<set name=\"lanes\" value=\"3\"/>", "") "SELECT instr(experiment, 'lanes') FROM run",
        "0\n");
    sql_run(path, "DELETE FROM stored_parameters WHERE name = 'lanes'");
    frozen_expect(&scratch, 0, ": ok", "biotope verify " RECORDING);
    const FrozenRun *traffic = &FROZEN_RUNS[COUNT_OF(FROZEN_RUNS) - 1];
    frozen_expect(&scratch, 0, traffic->resumed_hash,
                  "biotope resume " RECORDING " --ticks " TICKS_RESUMED);
    frozen_expect(&scratch, 0, traffic->resumed_hash, "biotope verify " RECORDING);
    frozen_expect(&scratch, 0, ",\n", "biotope stats " RECORDING " | tail -n 1");
    assert_rows(path, "SELECT program_version FROM run", BIOTOPE_VERSION "\n");
    scratch_free(&scratch);
}

TEST(a_later_sweep_folder_says_so_and_is_left_alone) {
    static const char *const CHANGES[][2] = {{"sweep.xml", "s/version=\"1\"/version=\"99\"/"},
                                             {"sweep.xml", "s/rules=\"1\"/rules=\"99\"/"},
                                             {"runs/1-1.csv", "s/format 1/format 99/"}};
    for (size_t i = 0; i < COUNT_OF(CHANGES); i++) {
        Scratch scratch = frozen_copy();
        frozen_expect(&scratch, 0, "",
                      "cp study/sweep.xml . && sed '%s' study/%s > a && cp a study/%s",
                      CHANGES[i][1], CHANGES[i][0], CHANGES[i][0]);
        frozen_expect(&scratch, 1, "a later Biotope", "biotope sweep --merge study");
        frozen_expect(&scratch, 1, "a later Biotope", "biotope sweep sweep.xml -o study");
        frozen_expect(&scratch, 0, "", "cmp a study/%s", CHANGES[i][0]);
        scratch_free(&scratch);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(versions_are_ordered_by_their_first_two_numbers),
        cmocka_unit_test(a_later_xml_file_says_so_and_nothing_else),
        cmocka_unit_test(a_later_recording_says_so_and_is_left_alone),
        cmocka_unit_test(a_later_recording_that_only_adds_is_shown_but_not_resumed),
        cmocka_unit_test(an_earlier_recording_without_a_series_and_a_parameter_goes_on),
        cmocka_unit_test(a_later_sweep_folder_says_so_and_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
