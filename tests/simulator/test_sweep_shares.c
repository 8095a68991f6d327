// However a sweep is shared out, stopped and resumed, its tables are the same.
#include "tests/simulator/sweeping.h"

#include <signal.h>
#include <time.h>

enum { MOST_WAITS = 60000 };

static void await_file(Scratch *scratch, const char *name) {
    const char *path = scratch_path(scratch, name);
    for (size_t waits = 0; !file_exists(path); waits++) {
        REQUIRE(waits < MOST_WAITS);
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    }
}

static Scratch scratch_with_whole(void) {
    Scratch scratch = scratch_new();
    expect(&scratch, "biotope sweep " STUDY " --threads 1 -o whole", 0, "Did 12 runs");
    return scratch;
}

static void merge_and_compare(Scratch *scratch) {
    assert_false(file_exists(scratch_path(scratch, "a/results.csv")));
    expect(scratch, "biotope sweep --merge a", 0, "12 runs of traffic");
    expect_same_tables(scratch, "whole", "a");
    scratch_free(scratch);
}

static void require_program(const char *name) {
    char *path = path_of_program(name);
    const bool is_there = path != NULL;
    free(path);
    if (!is_there) {
        skip_because("it needs GNU parallel and MPICH (scripts/setup parallel mpich)");
    }
}

TEST(on_many_threads_and_after_damage) {
    Scratch scratch = scratch_with_whole();
    expect(&scratch, "biotope sweep " STUDY " --threads 16 -o a", 0, "Did 12 runs");
    expect_same_tables(&scratch, "whole", "a");
    // Gone, empty, cut short and altered; line ends of another system do no harm.
    expect(&scratch,
           "cd a/runs; from=../../whole/runs; rm 1-2.csv ../*.csv; : > 3-1.csv; "
           "sed '$d' $from/3-2.csv > 3-2.csv; sed 's/^25,/26,/' $from/4-1.csv > 4-1.csv; "
           "awk '{ printf \"%s\\r\\n\", $0 }' $from/5-1.csv > 5-1.csv; biotope sweep --merge ..",
           1, "4 of 12 runs are missing: 2, 5-7\n");
    expect(&scratch, "biotope sweep " STUDY " -o a", 0, "8 were done before");
    expect_same_tables(&scratch, "whole", "a");
    scratch_free(&scratch);
}

TEST(killed_and_resumed) {
#define SLOWER "biotope sweep traffic --vary lanes=2,3 --seeds 6 --ticks 1500 --threads 2"
    Scratch scratch = scratch_new();
    Program program = shell_start(&scratch, "exec " SLOWER " -o a");
    await_file(&scratch, "a/runs/1-4.csv");
    program_signal(&program, SIGKILL);
    program_wait(&program);
    program_free(&program);
    expect(&scratch, SLOWER " -o a", 0, "done before");
    expect(&scratch, SLOWER " -o whole", 0, "Did 12 runs");
    expect_same_tables(&scratch, "whole", "a");
    scratch_free(&scratch);
}

// Workers hold the sweep's standard output, so the wait ends only when they have gone too.
TEST(no_worker_outlives_its_sweep) {
    static const int SIGNALS[] = {SIGTERM, SIGKILL};
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++) {
        Scratch scratch = scratch_new();
        Program program = shell_start(&scratch, "exec biotope sweep traffic --seeds 2 --ticks "
                                                "1000000000 --set sample-every=1000000 -o a");
        await_file(&scratch, "a/runs/1-1.csv");
        program_signal(&program, SIGNALS[i]);
        program_wait(&program);
        assert_status(&program, 128 + SIGNALS[i]);
        program_free(&program);
        expect(&scratch, "biotope sweep --merge a", 1, "2 of 2 runs are missing");
        scratch_free(&scratch);
    }
}

TEST(in_folders_of_their_own_with_a_share_missing) {
    Scratch scratch = scratch_with_whole();
    expect(&scratch,
           "biotope sweep " STUDY " --shard 1/3 -o a && biotope sweep " STUDY
           " --shard 3/3 --measure flow -o b && cp -R b/. a",
           0, "Share 3 of 3");
    expect(&scratch, "biotope sweep --merge a", 1, "are missing: 2, 5, 8, 11\n");
    expect(&scratch, "biotope sweep --merge a", 1,
           "run 8 (founders=30 shoulder=false seed=2) is missing");
    expect(&scratch, "biotope sweep " STUDY " --shard 20/20 -o a", 0, "Did 0 runs");
    expect(&scratch, "for i in 1 2; do biotope sweep " STUDY " --shard $i/2 -o a; done", 0,
           "4 were done before");
    merge_and_compare(&scratch);
}

TEST(a_pipe_in_the_folder_is_refused) {
    Scratch scratch = scratch_new();
    expect(&scratch, "biotope sweep traffic --seeds 1 --ticks 1 -o a", 0, "");
    expect(&scratch, "rm a/runs/1-1.csv; mkfifo a/runs/1-1.csv; biotope sweep --merge a", 1,
           "1-1.csv: error: cannot read: it is a pipe");
    expect(&scratch, "rm a/sweep.xml; mkfifo a/sweep.xml; biotope sweep --merge a", 1,
           "sweep.xml: error: cannot read: it is a pipe");
    scratch_free(&scratch);
}

TEST(by_gnu_parallel) {
    require_program("parallel");
    Scratch scratch = scratch_with_whole();
    expect(&scratch,
           "HOME=$PWD parallel --plain -j 3 biotope sweep " STUDY " --shard {}/3 -o a ::: 1 2 3", 0,
           "Share 2 of 3");
    merge_and_compare(&scratch);
}

TEST(on_three_ranks_of_mpiexec) {
    require_program("mpiexec.hydra");
    Scratch scratch = scratch_with_whole();
    expect(&scratch,
           "UCX_TLS=self,sm mpiexec.hydra -launcher fork -hosts 127.0.0.1 -localhost 127.0.0.1 "
           "-n 3 biotope sweep " STUDY " --shard auto -o a < /dev/null",
           0, "Share 3 of 3");
    merge_and_compare(&scratch);
}

TEST(by_the_slurm_script) {
    Scratch scratch = scratch_with_whole();
    char *script = realpath("samples/cluster/sweep.sbatch", NULL);
    REQUIRE(script != NULL);
    char *line =
        string_printf("export SLURM_ARRAY_TASK_MIN=1 SLURM_ARRAY_TASK_MAX=3 "
                      "SLURM_ARRAY_TASK_COUNT=3 SLURM_PROCID=0 SLURM_NTASKS=1; for i in 1 2 3; "
                      "do SLURM_ARRAY_TASK_ID=$i sh '%s' " STUDY " -o a & done; wait",
                      script);
    expect(&scratch, line, 0, "Share 3 of 3");
    free(line);
    free(script);
    merge_and_compare(&scratch);
}

TEST(auto_reads_each_launcher) {
#define ARRAY(id, least, most, count)                                                              \
    "SLURM_ARRAY_TASK_ID=" #id " SLURM_ARRAY_TASK_MIN=" #least " SLURM_ARRAY_TASK_MAX=" #most      \
    " SLURM_ARRAY_TASK_COUNT=" #count
    static const struct {
        const char *variables;
        int status;
        const char *text;
    } CASES[] = {
        {ARRAY(0, 0, 3, 4), 0, "Share 1 of 4"},
        {ARRAY(20, 10, 25, 4) " SLURM_ARRAY_TASK_STEP=5", 0, "Share 3 of 4"},
        {ARRAY(2, 1, 2, 2) " SLURM_PROCID=0 SLURM_NTASKS=4", 0, "Share 2 of 2"},
        {ARRAY(2, 1, 2, 2) " SLURM_PROCID=1 SLURM_STEP_NUM_TASKS=4", 0, "Share 6 of 8"},
        {ARRAY(3, 3, 7, 2), 1, "have gaps"},
        {"SLURM_PROCID=2 SLURM_NTASKS=5", 0, "Share 3 of 5"},
        {"SLURM_PROCID=0 SLURM_NTASKS=5", 0, "put srun before"},
        {"OMPI_COMM_WORLD_RANK=1 OMPI_COMM_WORLD_SIZE=3 SLURM_PROCID=0 SLURM_STEP_NUM_TASKS=2", 0,
         "Share 2 of 3"},
        {"PMI_RANK=3 PMI_SIZE=3", 1, "less than PMI_SIZE"},
        {"PMI_RANK=x PMI_SIZE=3", 1, "PMI_RANK must be"},
    };
    Scratch scratch = scratch_new();
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        char *line = string_printf("%s biotope sweep traffic --seeds 1 --ticks 0 --shard auto -o a",
                                   CASES[i].variables);
        expect(&scratch, line, CASES[i].status, CASES[i].text);
        free(line);
    }
    scratch_free(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_many_threads_and_after_damage),
        cmocka_unit_test(killed_and_resumed),
        cmocka_unit_test(no_worker_outlives_its_sweep),
        cmocka_unit_test(in_folders_of_their_own_with_a_share_missing),
        cmocka_unit_test(a_pipe_in_the_folder_is_refused),
        cmocka_unit_test(by_gnu_parallel),
        cmocka_unit_test(on_three_ranks_of_mpiexec),
        cmocka_unit_test(by_the_slurm_script),
        cmocka_unit_test(auto_reads_each_launcher),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
