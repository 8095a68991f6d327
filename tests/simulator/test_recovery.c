// What people see after a kill, a failed save or damage.
#include "formats/recording/recorder.h"
#include "tests/simulator/kill_trials.h"

TEST(a_run_a_resumption_and_a_fork_survive_a_kill) {
    Kills kills = {0};
    kill_commands(world_type_find("critters"), 20000000, 1, &kills);
}

static void spoil(Scratch *scratch, const char *sql) {
    Text whole = bytes_of_file(scratch_path(scratch, "whole"));
    const char *path = scratch_path(scratch, "hurt");
    put_recording(path, whole.bytes, sql != NULL ? whole.length : whole.length - 5000);
    if (sql != NULL) {
        sql_run(path, sql);
    }
    text_free(&whole);
}

static void require_same_history(Scratch *scratch, const char *name, const char *sql) {
    char *history = sql_rows(scratch_path(scratch, "whole"), sql);
    assert_rows(scratch_path(scratch, name), sql, history);
    free(history);
}

static void require_repair(Scratch *scratch) {
    require_success(RUN_IN(scratch->folder, "biotope", "repair", "hurt", "-o", "new", "--force"));
    require_same_history(scratch, "new", HISTORY_SQL);
}

TEST(a_state_is_recomputed_past_a_bad_keyframe_or_genotype) {
    static const char *const CASES[] = {
        "UPDATE stored_keyframes SET state = substr(state, 1, 40) WHERE tick >= 406",
        "UPDATE stored_genotypes SET genome = '<a/>' WHERE tick > 203",
        ("UPDATE stored_genotypes SET genome = (SELECT genome FROM stored_genotypes WHERE id = 1),"
         " is_delta = 0 WHERE tick > 203"),
        "DELETE FROM stored_genotypes WHERE tick > 203",
    };
    Scratch scratch = scratch_with_run();
    const char *in = scratch.folder;
    Program right = RUN_IN(in, "biotope", "state", "whole", "--tick", "410");
    require_success(RUN_IN(in, "biotope", "extract", "whole", "--all", "-o", "right.xml"));
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        spoil(&scratch, CASES[i]);
        Program bodies = RUN_IN(in, "biotope", "state", "hurt", "--tick", "410");
        assert_string_equal(bodies.out.bytes, right.out.bytes);
        require_failure(bodies, "the state at tick 406 was recomputed instead");
        require_failure(RUN_IN(in, "biotope", "extract", "hurt", "--all", "-fo", "all.xml"),
                        "warning: the recording is damaged");
        assert_string_equal(scratch_read(&scratch, "all.xml"), scratch_read(&scratch, "right.xml"));
        Program info = RUN_IN(in, "biotope", "info", "hurt");
        assert_contains(info.out.bytes, "609");
        require_failure(info, "the state at tick 609 was recomputed instead");
        require_success(RUN_IN(in, "biotope", "state", "hurt", "--tick", "205"));
        require_success(RUN_IN(in, "biotope", "stats", "hurt"));
        require_failure(RUN_IN(in, "biotope", "verify", "hurt"), "the keyframe at tick 609");
        require_failure(RUN_IN(in, "biotope", "resume", "hurt", "--ticks", "1"), "biotope repair");
        require_failure(
            RUN_IN(in, "biotope", "fork", "hurt", "--tick", "609", "--ticks", "0", "-fo", "on"),
            "was recomputed");
        require_success(RUN_IN(in, "biotope", "verify", "on"));
        require_repair(&scratch);
    }
    program_free(&right);
    scratch_free(&scratch);
}

TEST(a_file_that_is_cut_short_shows_its_start_and_can_be_carried_on) {
    Scratch scratch = scratch_with_run();
    const char *in = scratch.folder;
    spoil(&scratch, NULL);
    Program right = RUN_IN(in, "biotope", "stats", "whole");
    Program stats = RUN_IN(in, "biotope", "stats", "hurt");
    REQUIRE(stats.out.length > 500);
    assert_memory_equal(stats.out.bytes, right.out.bytes, 500);
    require_failure(stats, "some of its pages are lost");
    program_free(&right);
    require_failure(RUN_IN(in, "biotope", "verify", "hurt"), "biotope fork RUN --tick ");
    Program resume = RUN_IN(in, "biotope", "resume", "hurt", "--ticks", "1");
    assert_contains(resume.err.bytes, "some of its pages are lost");
    require_failure(resume, "biotope repair");
    require_failure(
        RUN_IN(in, "biotope", "fork", "hurt", "--tick", "100", "--ticks", "509", "-o", "on"),
        "some of its pages are lost");
    require_same_history(&scratch, "on", "SELECT ticks, hash FROM run; SELECT * FROM series");
    require_repair(&scratch);
    Program look = RUN_IN(in, "biotope-view", "hurt", "--tick", "100", "--export", "a.svg");
    assert_contains(look.err.bytes, "some of its pages are lost");
    assert_contains(scratch_read(&scratch, "a.svg"), "</svg>");
    program_free(&look);
    scratch_free(&scratch);
}

TEST(lost_and_changed_rows_are_named) {
    Scratch scratch = scratch_with_run();
    const char *in = scratch.folder;
    spoil(&scratch, "DELETE FROM stored_samples WHERE tick BETWEEN 100 AND 150;"
                    "UPDATE stored_samples SET alive = -1 WHERE tick = 155;"
                    "UPDATE stored_census SET count = count + 1 WHERE tick = 500;"
                    "UPDATE stored_genotypes SET first_bearer = 999999 WHERE id = 2");
    Program stats = RUN_IN(in, "biotope", "stats", "hurt");
    assert_contains(stats.out.bytes, "\n609,");
    require_failure(stats, "the samples from tick 100 until 160 are lost");
    Program verify = RUN_IN(in, "biotope", "verify", "hurt");
    assert_contains(verify.err.bytes, "at 12 samples from tick 100 to 155 the series differ");
    assert_contains(verify.err.bytes, "at tick 500 the census differs");
    assert_contains(verify.err.bytes, "at tick 0 the new genotypes differ");
    require_failure(verify, "all else is as recorded, up to tick 609");
    // A branch keeps its origin.
    require_success(
        RUN_IN(in, "biotope", "fork", "whole", "--tick", "203", "--reseed", "9", "-o", "branch"));
    require_success(RUN_IN(in, "biotope", "repair", "branch", "-o", "again"));
    char *history = sql_rows(scratch_path(&scratch, "branch"), HISTORY_SQL);
    assert_rows(scratch_path(&scratch, "again"), HISTORY_SQL, history);
    free(history);
    scratch_free(&scratch);
}

// Nothing that its interventions do after tick 9, nor flock-distance, shows in a hash.
static Scratch scratch_with_flock(void) {
    Scratch scratch = scratch_new();
    const char *in = scratch.folder;
    scratch_write(&scratch, "e.xml",
                  "<experiment world='boids' ticks='9'><set name='founders' value='9'/>"
                  "<at tick='50'><reseed seed='77'/>"
                  "<add><creature world='boids' cohesion='3'/></add></at></experiment>");
    // XML cannot hold this creature's name, and that is no damage.
    scratch_write(&scratch, "a\1b.xml", "<creature world='boids'/>");
    require_success(RUN_IN(in, "biotope", "run", "e.xml", "-o", "start"));
    require_success(RUN_IN(in, "biotope", "fork", "start", "--tick", "5", "--set", "time-step=0.1",
                           "--add", "a\1b.xml", "-o", "whole"));
    require_success(RUN_IN(in, "biotope", "check", "whole"));
    return scratch;
}

#define REWORD(table, old, new) "UPDATE " table " SET xml = replace(xml, '" old "', '" new "')"
#define DESCRIPTION_SQL                                                                            \
    "SELECT * FROM run; SELECT * FROM parameters; SELECT tick, kind, value FROM interventions"

TEST(all_that_describes_the_run_must_agree) {
    static const char *const CHANGES[][2] = {
        {"about the seed", "UPDATE stored_run SET seed = '4'"},
        {"about the world", "UPDATE stored_run SET world = 'floys'"},
        {"impossible rules", "UPDATE stored_run SET rules = 0"},
        {"about width", "UPDATE stored_parameters SET number = number + 1 WHERE name = 'width'"},
        {"about width", "UPDATE stored_parameters SET value = '7' WHERE name = 'width'"},
        {"about width", "DELETE FROM stored_parameters WHERE name = 'width'"},
        {"about the rows", "INSERT INTO stored_parameters VALUES ('fog', '1', 1, NULL)"},
        {"about row 1", "UPDATE stored_interventions SET name = 'fog' WHERE kind = 'set'"},
        {"about row 2", "UPDATE stored_interventions SET radius = 2 WHERE kind = 'add'"},
        {"about row 3", "UPDATE stored_interventions SET tick = 8 WHERE kind = 'reseed'"},
        {"about row 4", "DELETE FROM stored_interventions WHERE rowid = 4"},
        {"about row 5", "INSERT INTO stored_interventions (tick, kind) VALUES (60, 'do')"},
        {"the spare copy", "DELETE FROM stored_spare_experiment"},
        {"the spare copy", REWORD("stored_spare_experiment", "\"77\"", "\"78\"")},
        {"about row 3", REWORD("stored_experiment", "\"77\"", "\"78\"")},
        {"about flock-distance",
         REWORD("stored_experiment", "distance\" value=\"9", "distance\" value=\"3")},
        {"the spare copy", REWORD("stored_experiment", "ticks=\"9", "ticks=\"19")},
    };
    Scratch scratch = scratch_with_flock();
    for (size_t i = 0; i < COUNT_OF(CHANGES); i++) {
        spoil(&scratch, CHANGES[i][1]);
        require_failure(RUN_IN(scratch.folder, "biotope", "check", "hurt"), CHANGES[i][0]);
        require_failure(RUN_IN(scratch.folder, "biotope", "verify", "hurt"), CHANGES[i][0]);
        require_repair(&scratch);
        require_same_history(&scratch, "new", DESCRIPTION_SQL);
    }
    scratch_free(&scratch);
}

TEST(neither_of_two_experiments_is_dropped_in_silence) {
    Scratch scratch = scratch_with_flock();
    const char *in = scratch.folder;
    spoil(&scratch, REWORD("stored_experiment", "cohesion=\"3", "cohesion=\"4"));
    require_failure(RUN_IN(in, "biotope", "resume", "hurt", "--ticks", "1"), "two copies");
    require_failure(RUN_IN(in, "biotope", "fork", "hurt", "--tick", "7", "-o", "on"), "two copies");
    assert_rows(scratch_path(&scratch, "hurt"),
                "SELECT instr(xml, 'cohesion=\"3') > 0 FROM stored_spare_experiment", "1\n");
    Program repair = RUN_IN(in, "biotope", "repair", "hurt", "-o", "new");
    assert_contains(repair.err.bytes, "warning: the two copies of the experiment differ");
    require_success(repair);

    spoil(&scratch, "UPDATE stored_spare_experiment SET xml = '<experiment'");
    require_success(RUN_IN(in, "biotope", "resume", "hurt", "--ticks", "1"));
    require_success(RUN_IN(in, "biotope", "verify", "hurt"));
    scratch_free(&scratch);
}

TEST(repair_takes_the_copy_of_the_experiment_that_gives_the_run) {
    Scratch scratch = scratch_with_run();
    spoil(&scratch, "UPDATE stored_experiment SET xml = replace(xml, 'seed=\"1\"', 'seed=\"3\"')");
    require_repair(&scratch);
    spoil(&scratch, "UPDATE stored_experiment SET xml = '<experiment'");
    require_repair(&scratch);
    spoil(&scratch, "UPDATE stored_experiment SET xml = replace(xml, 'seed=\"1\"', 'seed=\"3\"');"
                    "UPDATE stored_spare_experiment SET xml = (SELECT xml FROM stored_experiment)");
    require_failure(RUN_IN(scratch.folder, "biotope", "repair", "hurt", "-fo", "new"),
                    "at tick 0 the hash comes out as");
    require_same_history(&scratch, "new", HISTORY_SQL);
    assert_int_equal(scratch_count(&scratch), 3);
    scratch_free(&scratch);
}

TEST(a_repair_is_advised_once_and_only_where_it_can_work) {
    Scratch scratch = scratch_with_run();
    const char *in = scratch.folder;
    spoil(&scratch, "DELETE FROM stored_keyframes WHERE tick > 203;"
                    "DELETE FROM stored_samples WHERE tick > 200");
    Program info = RUN_IN(in, "biotope", "info", "hurt");
    const char *advice = strstr(info.err.bytes, "biotope repair");
    REQUIRE(advice != NULL);
    assert_null(strstr(advice + 1, "biotope repair"));
    assert_contains(info.err.bytes, "no sample at its last tick");
    require_failure(info, "and went on to 609");

    Text whole = bytes_of_file(scratch_path(&scratch, "whole"));
    put_recording(scratch_path(&scratch, "hurt"), whole.bytes, 200);
    require_failure(RUN_IN(in, "biotope", "info", "hurt"), "too little is left");
    require_failure(RUN_IN(in, "biotope", "resume", "hurt", "--ticks", "1"), "too little is left");
    require_failure(RUN_IN(in, "biotope", "repair", "hurt", "-o", "new"), "too little is left");
    put_recording(scratch_path(&scratch, "hurt"), whole.bytes, 0);
    require_failure(RUN_IN(in, "biotope", "info", "hurt"), "the file is empty");

    spoil(&scratch, "PRAGMA application_id = 0");
    require_failure(RUN_IN(in, "biotope", "info", "hurt"), "biotope repair");
    require_repair(&scratch);
    memset(whole.bytes, 0, 100);
    put_recording(scratch_path(&scratch, "hurt"), whole.bytes, whole.length);
    require_failure(RUN_IN(in, "biotope", "resume", "hurt", "--ticks", "1"), "biotope repair");
    require_repair(&scratch);
    text_free(&whole);
    scratch_free(&scratch);
}

TEST(repair_names_the_ticks_that_it_could_not_check) {
    Scratch scratch = scratch_with_run();
    Program sound = RUN_IN(scratch.folder, "biotope", "repair", "whole", "-o", "new");
    assert_int_equal(sound.err.length, 0);
    require_success(sound);
    spoil(&scratch, "UPDATE stored_keyframes SET state = substr(state, 1, 40) WHERE tick >= 406");
    Program hurt = RUN_IN(scratch.folder, "biotope", "repair", "hurt", "-fo", "new");
    assert_contains(hurt.err.bytes, "from tick 204 on, no keyframe is left");
    require_success(hurt);
    scratch_free(&scratch);
}

TEST(a_failed_replacement_keeps_what_a_killed_run_has_in_its_log) {
    Scratch scratch = scratch_with_run();
    Diagnostics diagnostics = {0};
    Recorder *recorder = recorder_resume(scratch_path(&scratch, "whole"), 1, &diagnostics);
    REQUIRE(recorder_step(recorder, &diagnostics) && recorder_commit(recorder, &diagnostics));
    static const char *const NAMES[][2] = {{"whole", "killed"}, {"whole-wal", "killed-wal"}};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        Text bytes = bytes_of_file(scratch_path(&scratch, NAMES[i][0]));
        scratch_write_bytes(&scratch, NAMES[i][1], bytes.bytes, bytes.length);
        text_free(&bytes);
    }
    recorder_close(recorder, &diagnostics);
    require_failure(
        run_with_size_limit(&scratch, WORDS("biotope", "run", "blocks", "-fo", "killed")),
        "cannot write");
    // Where not even the log's index has room.
    Program info = run_with_size_limit(&scratch, WORDS("biotope", "info", "killed"));
    assert_contains(info.out.bytes, "610 (cut short");
    require_success(info);
    assert_int_equal(verified_ticks(scratch_path(&scratch, "killed"), &diagnostics), 610);
    scratch_free(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_a_resumption_and_a_fork_survive_a_kill),
        cmocka_unit_test(a_state_is_recomputed_past_a_bad_keyframe_or_genotype),
        cmocka_unit_test(a_file_that_is_cut_short_shows_its_start_and_can_be_carried_on),
        cmocka_unit_test(lost_and_changed_rows_are_named),
        cmocka_unit_test(all_that_describes_the_run_must_agree),
        cmocka_unit_test(neither_of_two_experiments_is_dropped_in_silence),
        cmocka_unit_test(repair_takes_the_copy_of_the_experiment_that_gives_the_run),
        cmocka_unit_test(a_repair_is_advised_once_and_only_where_it_can_work),
        cmocka_unit_test(repair_names_the_ticks_that_it_could_not_check),
        cmocka_unit_test(a_failed_replacement_keeps_what_a_killed_run_has_in_its_log),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
