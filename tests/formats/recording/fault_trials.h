// A failed write, a full disk or a kill at each of SQLite's writes in turn: in a run, a resumption
// and a fork, with a log and with a rollback journal.
#pragma once

#include "formats/disk/files.h"
#include "formats/recording/branch.h"
#include "formats/recording/recording.h"
#include "tests/support/faulty_disk.h"
#include "tests/support/mishaps.h"

#include <inttypes.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

typedef enum Chore { JOB_RUN, JOB_RESUME, JOB_FORK, JOB_COUNT } Chore;

enum { OLD_TICKS = 33, FORK_TICK = 21, COMMIT_EVERY = 24, LAST_TICK = 71 };

typedef struct Trials {
    Scratch scratch;
    Experiment *experiment;
    const char *source, *path;
    Text old; // a run of OLD_TICKS, which every job finds at `path`
    Chore job;
    char *history; // of the job done without a fault
    int64_t count;
} Trials;

static Recorder *begin_job(const Trials *trials, Diagnostics *diagnostics) {
    Intervention change = intervention_new(INTERVENTION_RESEED, FORK_TICK);
    change.seed = 9;
    const BranchPoint point = {trials->source, FORK_TICK, FORK_TICK, &change, 1};
    return trials->job == JOB_RUN
               ? recorder_create(trials->path, trials->experiment, 1, true, diagnostics)
           : trials->job == JOB_RESUME ? recorder_resume(trials->path, 1, diagnostics)
                                       : branch_create(&point, trials->path, 1, true, diagnostics);
}

// Writes each tick that it was told is committed to the pipe. Returns whether all went well.
static bool do_job(const Trials *trials, int pipe, Diagnostics *diagnostics) {
    Recorder *recorder = begin_job(trials, diagnostics);
    bool well = recorder != NULL;
    while (well && recorder_run(recorder)->world->tick < LAST_TICK) {
        const int64_t committed = recorder_committed_tick(recorder);
        REQUIRE(write(pipe, &committed, sizeof committed) == sizeof committed);
        well = recorder_step(recorder, diagnostics) &&
               (recorder_run(recorder)->world->tick % COMMIT_EVERY != 0 ||
                recorder_commit(recorder, diagnostics));
    }
    return recorder != NULL && recorder_close(recorder, diagnostics) && well;
}

// A failure must be told, and name a file that people know.
static int64_t do_job_on_faulty_disk(const Trials *trials, FaultPlan plan, int pipe) {
    Diagnostics diagnostics = {0};
    FaultyDisk *disk = faulty_disk_new(plan);
    const bool well = do_job(trials, pipe, &diagnostics);
    const int64_t calls = faulty_disk_free(disk);
    if (well) {
        assert_no_diagnostics(&diagnostics);
        const int64_t committed = LAST_TICK;
        REQUIRE(write(pipe, &committed, sizeof committed) == sizeof committed);
    } else {
        REQUIRE(diagnostics.count > 0 && plan.call > 0);
        assert_string_equal(diagnostics.items[0].file, trials->path);
        assert_diagnosed(&diagnostics, "cannot write the recording");
    }
    return calls;
}

// Returns the last tick that the job was told is committed, or -1.
static int64_t suffer(const Trials *trials, FaultPlan plan, int64_t *calls) {
    int ends[2];
    put_recording(trials->path, trials->old.bytes, trials->old.length);
    REQUIRE(pipe(ends) == 0);
    if (plan.fault != FAULT_KILL) {
        *calls = do_job_on_faulty_disk(trials, plan, ends[1]);
    } else {
        const pid_t child = fork();
        if (child == 0) {
            do_job_on_faulty_disk(trials, plan, ends[1]);
            _exit(0);
        }
        int status = 0;
        REQUIRE(waitpid(child, &status, 0) == child && WIFSIGNALED(status));
    }
    close(ends[1]);
    int64_t committed = -1;
    while (read(ends[0], &committed, sizeof committed) == sizeof committed) {
    }
    close(ends[0]);
    return committed;
}

static void try_fault(Trials *trials, FaultPlan plan) {
    int64_t calls = 0;
    const int64_t committed = suffer(trials, plan, &calls);
    FaultyDisk *disk =
        faulty_disk_new((FaultPlan){.lacks_shared_memory = plan.lacks_shared_memory});
    Diagnostics diagnostics = {0};
    // First as on a read-only disk, where nothing can be tidied up.
    make_read_only(&trials->scratch);
    const int64_t untouched = verified_ticks(trials->path, &diagnostics);
    make_writable(&trials->scratch);
    const int64_t ticks = verified_ticks(trials->path, &diagnostics);
    if (diagnostics.count > 0 || ticks < committed || untouched != ticks) {
        check_fail(__FILE__, __LINE__,
                   "job %d, fault %d at call %" PRId64 ", journal %d: %" PRId64 " and %" PRId64
                   " ticks of %" PRId64 "; %s",
                   trials->job, plan.fault, plan.call, plan.lacks_shared_memory, untouched, ticks,
                   committed, diagnostics.count > 0 ? diagnostics.items[0].message : "");
    }
    const bool is_the_old_file = ticks == OLD_TICKS && committed < 0;
    if (!is_the_old_file || trials->job == JOB_RESUME) {
        resume_ticks(trials->path, LAST_TICK - ticks);
        assert_rows(trials->path, HISTORY_SQL, trials->history);
    }
    faulty_disk_free(disk);
    trials->count++;
}

static void try_job(Trials *trials, bool lacks_shared_memory, int64_t stride) {
    FaultPlan plan = {.lacks_shared_memory = lacks_shared_memory};
    int64_t calls = 0;
    assert_int_equal(suffer(trials, plan, &calls), LAST_TICK);
    trials->history = sql_rows(trials->path, HISTORY_SQL);
    for (plan.fault = 0; plan.fault < FAULT_COUNT; plan.fault++) {
        for (plan.call = 1 + trials->count % stride; plan.call <= calls; plan.call += stride) {
            try_fault(trials, plan);
        }
    }
    free(trials->history);
}

static void try_faults_at_every(int64_t stride) {
    Trials trials = {scratch_new(), .experiment = lively_experiment()};
    trials.source = scratch_path(&trials.scratch, "source.biotope");
    trials.path = scratch_path(&trials.scratch, "run.biotope");
    record_ticks(trials.source, trials.experiment, OLD_TICKS);
    trials.old = bytes_of_file(trials.source);
    for (trials.job = 0; trials.job < JOB_COUNT; trials.job++) {
        try_job(&trials, false, stride);
        try_job(&trials, true, stride);
    }
    Text source = bytes_of_file(trials.source);
    REQUIRE(source.length == trials.old.length);
    assert_memory_equal(source.bytes, trials.old.bytes, source.length);
    if (stride == 1) {
        printf("measured: %" PRId64 " faults survived, a third of them kills\n", trials.count);
    }
    text_free(&source);
    text_free(&trials.old);
    experiment_free(trials.experiment);
    scratch_free(&trials.scratch);
}
