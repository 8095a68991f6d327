#include "core/base/hash.h"
#include "core/base/version.h"
#include "core/worlds/registry.h"
#include "tests/simulator/sweeping.h"

static SweepFolder *open_folder(Scratch *scratch, const char *name) {
    Diagnostics diagnostics = {0};
    SweepFolder *folder = sweep_folder_open(scratch_path(scratch, name), &diagnostics);
    assert_no_diagnostics(&diagnostics);
    REQUIRE(folder != NULL);
    return folder;
}

TEST(a_row_is_what_run_and_stats_give) {
    Scratch scratch = scratch_new();
    expect(&scratch, "biotope sweep " STUDY " -o deep/a", 0, "95% confidence interval");
    expect(&scratch,
           "biotope run traffic --set founders=30 --set shoulder=false --seed 2 --ticks 110 "
           "-o one.biotope > one.txt && biotope stats one.biotope > stats.csv && "
           "sed -n '1s/^run,founders,shoulder,seed,//p; s/^8,30,false,2,//p' deep/a/series.csv | "
           "cmp - stats.csv && grep -c . deep/a/results.csv",
           0, "13\n");
    SweepFolder *folder = open_folder(&scratch, "deep/a");
    const HashText hash = hash_text(folder->results[7].hash);
    assert_contains(scratch_read(&scratch, "one.txt"), hash.text);
    char *row =
        string_printf("\n8,30,false,2,%s,done,1," BIOTOPE_VERSION ",110,30,30,0,0,", hash.text);
    assert_contains(scratch_read(&scratch, "deep/a/results.csv"), row);
    free(row);
    assert_contains(scratch_read(&scratch, "deep/a/results.csv"),
                    "run,founders,shoulder,seed,hash,status,rules,program_version,tick,alive,"
                    "births,deaths,mutations,flow,");
    expect(&scratch,
           "biotope run deep/a/sweep.xml --set founders=30 --set shoulder=false --seed 2 "
           "--no-record",
           0, hash.text);

    // With two values, Student's t is 12.706 and the standard error is half their distance.
    const double a = folder->results[6].last.series[0], b = folder->results[7].last.series[0];
    const char *start = "\n30,false,flow,2,";
    const char *cells = strstr(scratch_read(&scratch, "deep/a/summary.csv"), start);
    REQUIRE(cells != NULL && a != b);
    const double half = 12.7062047 * fabs(a - b) / 2, mean = (a + b) / 2;
    const double wanted[] = {mean, fabs(a - b) / sqrt(2), mean - half, mean + half};
    cells += strlen(start);
    for (size_t i = 0; i < COUNT_OF(wanted); i++) {
        char *end = NULL;
        assert_near(strtod(cells, &end), wanted[i], 1e-4);
        cells = end + 1;
    }
    expect(&scratch, "biotope sweep --merge deep/a --measure flow", 0, "\nflow ");
    expect(&scratch, "biotope sweep --merge deep/a --json", 0, "\"ci_high\": ");
    sweep_folder_free(folder);
    scratch_free(&scratch);
}

TEST(every_world_is_swept_and_its_runs_can_be_recomputed) {
    Scratch scratch = scratch_new();
    for (size_t i = 0; i < world_type_count(); i++) {
        const char *name = world_type_at(i)->name;
        char *line = string_printf("biotope sweep %s --vary founders=4,8 --set sample-every=5 "
                                   "--seeds 1 --ticks 12 -o %s",
                                   name, name);
        expect(&scratch, line, 0, "Did 2 runs");
        free(line);
        SweepFolder *folder = open_folder(&scratch, name);
        Diagnostics diagnostics = {0};
        Samples samples = {0};
        Experiment *experiment = sweep_experiment(folder->sweep, 1);
        Run *run = run_start(experiment, (RunOptions){.threads = 1}, &diagnostics);
        REQUIRE(run != NULL && sweep_folder_samples(folder, 1, &samples, &diagnostics));
        REQUIRE(samples.count == 4);
        while (run->world->tick < 12) {
            run_step(run, NULL, NULL);
        }
        assert_true(run_hash(run) == folder->results[1].hash);
        const Sample last = sample_take(run->world);
        for (size_t j = 0; j < sweep_measure_count(experiment->world); j++) {
            const double real = sweep_measure_of(&last, j),
                         read = sweep_measure_of(&samples.items[3], j);
            assert_true(real == read || (isnan(real) && isnan(read)));
        }
        assert_no_diagnostics(&diagnostics);
        LIST_FREE(&samples);
        run_free(run);
        experiment_free(experiment);
        sweep_folder_free(folder);
    }
    scratch_free(&scratch);
}

TEST(a_file_and_options_say_the_same) {
    Scratch scratch = scratch_new();
    scratch_write(
        &scratch, "study.xml",
        "<experiment world='traffic' ticks='110'><set name='lanes' value='3'/>\n"
        "<sweep seeds='2'><vary name='founders' values='20, 30, 40'/>\n"
        "<vary name='shoulder' values='on;off'/><measure name='stopped'/></sweep></experiment>");
    expect(&scratch, "biotope check study.xml", 0, "a sweep of 12 runs");
    expect(&scratch, "biotope sweep study.xml -o a", 0, "\nstopped ");
    expect(&scratch, "biotope sweep " STUDY " -o a", 0, "12 were done before");
    expect(&scratch, "biotope sweep a/sweep.xml -o a", 0, "12 were done before");
    expect(&scratch,
           "biotope sweep study.xml --set shoulder=no --vary founders=5 --seeds 1 -o b && "
           "cat b/results.csv",
           0, "run,founders,seed,");
    expect(&scratch, "biotope run study.xml --no-record", 0, "without the file's <sweep>");
    scratch_write(
        &scratch, "bad.xml",
        "<experiment world='traffic'>\n<sweep seeds='2'>\n<vary name='lane' values='1'/>\n"
        "<vary name='lanes' values='0:2:1'/>\n<measure "
        "name='flwo'/></sweep>\n<sweep/></experiment>");
    static const char *const CAUSES[] = {"bad.xml:3:", "bad.xml:4:", "did you mean \"flow\"",
                                         "only one <sweep>"};
    for (size_t i = 0; i < COUNT_OF(CAUSES); i++) {
        expect(&scratch, "biotope sweep bad.xml -o c", 1, CAUSES[i]);
    }
    scratch_free(&scratch);
}

TEST(a_series_never_takes_a_parameters_column) {
    Scratch scratch = scratch_new();
    expect(&scratch,
           "biotope sweep floys --vary strangers=1,2 --seeds 1 --ticks 1 -o a && "
           "head -n 1 a/results.csv",
           0, ",measured-strangers");
    scratch_free(&scratch);
}

TEST(bad_input_is_refused_before_anything_is_written) {
    static const struct {
        const char *words;
        int status;
        const char *cause;
    } CASES[] = {
        {"traffic --seeds 2 --vary lane=1,2", 1, "did you mean \"lanes\""},
        {"traffic --seeds 2 --vary lanes=3:1:1", 1, "is empty"},
        {"traffic --seeds 2 --vary lanes=1,9", 1, "from 1 to 8"},
        {"traffic --seeds 2 --vary lanes", 1, "NAME=A,B,C"},
        {"traffic --seeds 2 --vary seed=1,2", 1, "--seeds N"},
        {"traffic --seeds 2 --vary lanes=1 --vary lanes=2", 1, "varied twice"},
        {"traffic --seeds 2 --vary lanes=1 --set lanes=2", 1, "both set"},
        {"traffic --seeds 2 --vary founders=10,100000", 1, "(with founders=100000)"},
        {"traffic --seeds 2 --measure flwo", 1, "did you mean \"flow\""},
        {"traffic --seeds 1000000 --vary lanes=1,2", 1, "2,000,000 runs"},
        {"traffic --seeds 2 --seed 18446744073709551615", 1, "largest seed"},
        {"traffic --seeds 2 --shard auto", 1, "no Slurm job array"},
        {"traffic", 2, "--seeds N is needed"},
        {"traffic --seeds 2 --shard 0/3", 2, "from 1 to N"},
        {"traffic --seeds 2 --shard 4/3", 2, "from 1 to N"},
        {"traffic --seeds 2 --shard 1/3 --force", 2, "do not go together"},
        {"--merge a", 2, "do not go together"},
    };
    Scratch scratch = scratch_new();
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        char *line = string_printf("biotope sweep %s -o a", CASES[i].words);
        expect(&scratch, line, CASES[i].status, CASES[i].cause);
        free(line);
    }
    expect(&scratch, "biotope sweep --merge .", 1, "holds no sweep");
    assert_int_equal(scratch_count(&scratch), 0);
    scratch_free(&scratch);
}

TEST(nothing_of_another_sweep_is_lost_or_mixed_in) {
    Scratch scratch = scratch_new();
    expect(&scratch, "biotope sweep " STUDY " -o a && cp -R a kept && echo mine > a/notes.txt", 0,
           "Did 12");
    expect(&scratch, "biotope sweep " STUDY " --set lanes=2 -o a", 1,
           "has <set name=\"lanes\" value=\"3\"/> where");
    expect(&scratch, "biotope sweep " STUDY " --seed 2 -o a", 1, "a different sweep");
    expect(&scratch, "biotope sweep " STUDY " -o a --force", 0, "12 were done before");
    expect_same_tables(&scratch, "a", "kept");
    expect(&scratch, "biotope sweep traffic --seeds 2 --ticks 5 -o a --force", 0, "Did 2 runs");
    assert_false(file_exists(scratch_path(&scratch, "a/runs/2-1.csv")));
    assert_string_equal(scratch_read(&scratch, "a/notes.txt"), "mine\n");
    expect(&scratch, "cp kept/runs/1-1.csv a/runs; biotope sweep --merge a", 1,
           "1-1.csv: error: this run is of a different sweep");
    expect(&scratch, "mkdir b; echo mine > b/results.csv; biotope sweep " STUDY " -o b", 1,
           "exists already");
    assert_string_equal(scratch_read(&scratch, "b/results.csv"), "mine\n");
    scratch_free(&scratch);
}

TEST(more_seeds_add_only_the_new_runs) {
    Scratch scratch = scratch_new();
#define SEEDS "biotope sweep traffic --vary founders=20:40:10 --ticks 30 --seed 7 --seeds "
    expect(&scratch, SEEDS "2 -o a", 0, "Did 6 runs");
    expect(&scratch, SEEDS "3 -o a --force", 0, "; 6 were done before");
    expect(&scratch, "for i in 1 2 3; do " SEEDS "5 -o a --shard $i/3 & done; wait", 0, "over");
    expect(&scratch, "biotope sweep --merge a", 0, "with seeds 7 to 11");
    expect(&scratch, SEEDS "5 -o whole && diff -r a whole", 0, "Did 15 runs");
    expect(&scratch, SEEDS "4 -o a", 1, "this sweep with 5 seeds, not 4");
    expect(&scratch, SEEDS "6 -o a --set lanes=2", 1, "a different sweep");
    expect(&scratch, "diff -r a whole", 0, "");
    expect(&scratch, SEEDS "1 -o a --force", 0, "Did 3 runs");
    assert_true(file_exists(scratch_path(&scratch, "a/runs/3-7.csv")));
    assert_false(file_exists(scratch_path(&scratch, "a/runs/3-8.csv")));
    scratch_free(&scratch);
}

TEST(a_crash_stops_no_other_run_and_is_tried_again) {
    Scratch scratch = scratch_new();
    // The system ends the first run, which would take minutes, at its limit of processor time.
    expect(&scratch,
           "ulimit -c 0; ulimit -t 1; biotope sweep traffic --vary founders=50000,1 --set "
           "length=1000000 --set sample-every=10000 --ticks 20000 --seeds 1 --threads 1 -o a",
           1, "run 1 (founders=50000 seed=1) failed: its process ended with signal");
    assert_contains(scratch_read(&scratch, "a/results.csv"),
                    "\n1,50000,1,,failed,1," BIOTOPE_VERSION ",,,");
    assert_contains(scratch_read(&scratch, "a/results.csv"),
                    ",done,1," BIOTOPE_VERSION ",20000,1,");
    assert_contains(scratch_read(&scratch, "a/summary.csv"), "\n50000,alive,0,,,,\n");
    expect(&scratch, "biotope sweep --merge a", 1, "1 of 2 runs failed: 1\n");

    scratch_write(&scratch, "one.xml",
                  "<experiment world='traffic' ticks='9'><at tick='0'><remove id='5'/></at>"
                  "<at tick='3'><remove id='99'/></at></experiment>");
    const char *line = "biotope sweep one.xml --vary founders=2,9 --seeds 2 --threads 1 -o b";
    expect(&scratch, line, 1, ", first in run 3 (founders=9 seed=1)");
    expect(&scratch, line, 1, "2 of 4 runs failed: 1-2\n");
    scratch_free(&scratch);
}

TEST(a_file_that_cannot_be_written_stops_the_sweep) {
    Scratch scratch = scratch_new();
#define LONG_SERIES "biotope sweep traffic --set sample-every=1 --ticks 200 --seeds 3 -o a"
    expect(&scratch, "ulimit -f 8; " LONG_SERIES, 1, ".csv: error: cannot write");
    assert_false(file_exists(scratch_path(&scratch, "a/results.csv")));
    expect(&scratch, LONG_SERIES, 0, "Did 3 runs");
    scratch_free(&scratch);
}

TEST(memory_limits_the_runs_at_once_or_refuses_the_sweep) {
    Scratch scratch = scratch_new();
    Program probe = shell_start(&scratch, "ulimit -v 200000 && biotope --version");
    program_wait(&probe);
    const bool can_limit = probe.status == 0;
    program_free(&probe);
    if (!can_limit) {
        scratch_free(&scratch);
        skip_because("this build does not start within a limit on its address space");
    }
    expect(&scratch,
           "ulimit -v 200000; biotope sweep boids --vary founders=10,1000000 --seeds 1 -o a", 1,
           "founders=1000000: error: this world needs about");
    assert_int_equal(scratch_count(&scratch), 0);
    expect(&scratch,
           "ulimit -v 200000; biotope sweep boids --set founders=50000 --seeds 200 --ticks 0 "
           "--threads 200 --shard 1/200 -o a",
           0, "memory is enough for only");
    scratch_free(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_row_is_what_run_and_stats_give),
        cmocka_unit_test(every_world_is_swept_and_its_runs_can_be_recomputed),
        cmocka_unit_test(a_file_and_options_say_the_same),
        cmocka_unit_test(a_series_never_takes_a_parameters_column),
        cmocka_unit_test(bad_input_is_refused_before_anything_is_written),
        cmocka_unit_test(nothing_of_another_sweep_is_lost_or_mixed_in),
        cmocka_unit_test(more_seeds_add_only_the_new_runs),
        cmocka_unit_test(a_crash_stops_no_other_run_and_is_tried_again),
        cmocka_unit_test(a_file_that_cannot_be_written_stops_the_sweep),
        cmocka_unit_test(memory_limits_the_runs_at_once_or_refuses_the_sweep),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
