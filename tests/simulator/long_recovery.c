#include "formats/recording/branch.h"
#include "tests/simulator/kill_trials.h"
#include "viewer/start/recent.h"

#include <stdio.h>

TEST(every_world_survives_kills_at_random_moments) {
    Kills kills = {0};
    for (size_t i = 0; i < world_type_count(); i++) {
        kill_commands(world_type_at(i), 160000000, 11, &kills);
    }
    const int with_a_file = kills.at_its_first_tick + kills.on_the_way + kills.at_its_last_tick;
    printf("measured: %d kills survived: %d before the file was made, %d at its first tick, %d on "
           "the way, %d at its last\n",
           with_a_file + kills.before_the_file, kills.before_the_file, kills.at_its_first_tick,
           kills.on_the_way, kills.at_its_last_tick);
    REQUIRE(with_a_file + kills.before_the_file >= 200 && kills.on_the_way >= 20);
}

// The disk is a tmpfs that only this script sees.
static Program with_small_disk(const Scratch *scratch, const char *size, const char *script) {
    char *unshare = path_of_program("unshare");
    char *whole = string_printf("mkdir -p disk && mount -t tmpfs -o size=%s none disk || exit 77\n"
                                "PATH=$0:$PATH; set -e\n%s",
                                size, script);
    const char *given = getenv("BIOTOPE_BIN");
    char *programs = realpath(given != NULL ? given : "build/bin", NULL);
    Program done = {.status = 77};
    if (unshare != NULL) {
        done = RUN_IN(scratch->folder, unshare, "-rm", "sh", "-c", whole, programs);
    }
    free(programs);
    free(whole);
    free(unshare);
    return done;
}

TEST(a_disk_that_fills_and_then_turns_read_only_loses_no_commit) {
    static const char SCRIPT[] =
        "! biotope run cambrium --set sample-every=2 --ticks 100000000 -o disk/run.biotope || "
        "exit 9\n"
        "cat /dev/zero > disk/rest || true\n"
        "biotope verify disk/run.biotope > full\n"
        "! biotope extract disk/run.biotope --all -o disk/all.xml || exit 9\n"
        "test ! -e disk/all.xml\n"
        "mount -o remount,ro,bind disk\n"
        "biotope verify disk/run.biotope > read-only\n"
        "cmp full read-only\n"
        "cp disk/run.biotope* .\n";
    static const char *const SIZES[] = {"200k", "500k", "900k"};
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        Scratch scratch = scratch_new();
        Program probe = with_small_disk(&scratch, SIZES[i], "true");
        const bool can_mount = probe.status == 0;
        program_free(&probe);
        if (!can_mount) {
            scratch_free(&scratch);
            skip_because("no file system can be mounted here");
        }
        Program done = with_small_disk(&scratch, SIZES[i], SCRIPT);
        assert_contains(done.err.bytes, "disk/run.biotope: error: cannot write the recording");
        assert_contains(done.err.bytes, "all.xml: error: cannot write: the disk is full");
        require_success(done);
        const char *path = scratch_path(&scratch, "run.biotope");
        resume_ticks(path, 50);
        char *ticks = sql_rows(path, "SELECT ticks FROM run");
        ticks[strlen(ticks) - 1] = '\0';
        require_success(RUN_IN(scratch.folder, "biotope", "run", "cambrium", "--set",
                               "sample-every=2", "--ticks", ticks, "-o", "unbroken"));
        char *history = sql_rows(scratch_path(&scratch, "unbroken"), HISTORY_SQL);
        assert_rows(path, HISTORY_SQL, history);
        free(history);
        free(ticks);
        scratch_free(&scratch);
    }
}

TEST(every_failed_save_leaves_the_old_file_and_no_other) {
    // The last word is the file.
    const char *const *const SAVES[] = {
        WORDS("biotope", "extract", "whole", "--best", "-fo", "old.xml"),
        WORDS("biotope", "convert", "best.xml", "-fo", "old.xml"),
        WORDS("biotope", "lineage", "whole", "--format", "csv", "-fo", "old.csv"),
        WORDS("biotope", "new", "critters", "-fo", "old.xml"),
        WORDS("biotope", "run", "critters", "-fo", "old.biotope"),
        WORDS("biotope", "fork", "whole", "--tick", "9", "-fo", "old.biotope"),
        WORDS("biotope", "repair", "whole", "-fo", "old.biotope"),
        WORDS("biotope-view", "whole", "--force", "--export", "old.svg"),
        WORDS("biotope-view", "whole", "--chart", "alive", "--force", "--export", "old.pdf"),
        WORDS("biotope-inspect", "best.xml", "--force", "--save", "old.xml"),
        WORDS("biotope-inspect", "best.xml", "--force", "--export", "old.png"),
        WORDS("biotope", "sweep", "--merge", "."),
    };
    Scratch scratch = scratch_with_run();
    require_success(RUN_IN(scratch.folder, "biotope", "sweep", "critters", "--seeds", "2",
                           "--ticks", "5", "-o", "."));
    require_success(
        RUN_IN(scratch.folder, "biotope", "extract", "whole", "--best", "-o", "best.xml"));
    for (size_t i = 0; i < COUNT_OF(SAVES); i++) {
        const char *name = NULL;
        for (const char *const *word = SAVES[i]; *word != NULL; word++) {
            name = string_equal(*word, ".") ? "results.csv" : *word;
        }
        scratch_write(&scratch, name, "the old one");
        const size_t count = scratch_count(&scratch);
        require_failure(run_with_size_limit(&scratch, SAVES[i]), "cannot write");
        assert_string_equal(scratch_read(&scratch, name), "the old one");
        assert_int_equal(scratch_count(&scratch), count);
    }
    scratch_free(&scratch);
}

TEST(a_failed_save_in_a_window_leaves_the_old_run_and_the_old_settings) {
    Scratch scratch = scratch_with_run();
    const char *whole = scratch_path(&scratch, "whole");
    const char *old = scratch_write(&scratch, "old.biotope", "the old one");
    REQUIRE(setenv("XDG_DATA_HOME", scratch.folder, 1) == 0);
    recent_add(whole);
    const char *recent = scratch_read(&scratch, "biotope/recent-files");
    const size_t count = scratch_count(&scratch);
    Diagnostics diagnostics = {0};
    struct rlimit usual;
    signal(SIGXFSZ, SIG_IGN);
    REQUIRE(getrlimit(RLIMIT_FSIZE, &usual) == 0);
    REQUIRE(setrlimit(RLIMIT_FSIZE, &(struct rlimit){10, usual.rlim_max}) == 0);
    recent_add(old);
    const bool saved = recording_save_copy(whole, old, true, &diagnostics);
    REQUIRE(setrlimit(RLIMIT_FSIZE, &usual) == 0);
    signal(SIGXFSZ, SIG_DFL);
    assert_false(saved);
    assert_diagnosed(&diagnostics, "old.biotope: error: cannot write");
    assert_string_equal(scratch_read(&scratch, "old.biotope"), "the old one");
    assert_contains(recent, "whole");
    assert_string_equal(scratch_read(&scratch, "biotope/recent-files"), recent);
    assert_int_equal(scratch_count(&scratch), count);
    scratch_free(&scratch);
}

TEST(a_result_that_cannot_be_written_is_a_failure) {
    if (!file_exists("/dev/full")) {
        skip_because("there is no /dev/full");
    }
    const char *const *const COMMANDS[] = {
        WORDS("biotope", "stats", "whole"),
        WORDS("biotope", "info", "whole", "--json"),
        WORDS("biotope-view", "--help"),
        WORDS("biotope-inspect", "whole", "--genotype", "1", "--eval"),
    };
    Scratch scratch = scratch_with_run();
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        require_failure(
            program_run((Launch){scratch.folder, COMMANDS[i], .output_file = "/dev/full"}),
            "cannot write to standard output");
    }
    scratch_free(&scratch);
}

int main(int argc, char **argv) {
    cmocka_set_test_filter(argc > 1 ? argv[1] : NULL);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_failed_save_leaves_the_old_file_and_no_other),
        cmocka_unit_test(a_failed_save_in_a_window_leaves_the_old_run_and_the_old_settings),
        cmocka_unit_test(a_result_that_cannot_be_written_is_a_failure),
        cmocka_unit_test(a_disk_that_fills_and_then_turns_read_only_loses_no_commit),
        cmocka_unit_test(every_world_survives_kills_at_random_moments),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
