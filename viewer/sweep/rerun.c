#include "viewer/sweep/rerun.h"

#include "core/base/hash.h"
#include "formats/recording/recorder.h"
#include "viewer/playback/news.h"

#include <pthread.h>
#include <stdatomic.h>

struct Rerun {
    pthread_t thread;
    Experiment *experiment;
    char *path;
    bool replaces;
    size_t number; // as results.csv has it
    bool has_hash;
    uint64_t expected_hash;
    int64_t expected_ticks;
    RerunOutcome outcome;
    Diagnostics messages;
    atomic_bool cancelled, done;
    _Atomic int64_t tick;
};

static RerunOutcome judge(Rerun *rerun, uint64_t hash) {
    if (!rerun->has_hash) {
        return RERUN_UNKNOWN;
    }
    if (hash == rerun->expected_hash) {
        return RERUN_AGREES;
    }
    diagnostic_hint(
        diagnose_error(&rerun->messages, "run %zu now ends with the hash %s, but the sweep has %s",
                       rerun->number, hash_text(hash).text, hash_text(rerun->expected_hash).text),
        "another version of Biotope made the sweep, or its files were changed");
    return RERUN_DIFFERS;
}

static void *record(void *argument) {
    Rerun *rerun = argument;
    Recorder *recorder =
        recorder_create(rerun->path, rerun->experiment, 0, rerun->replaces, &rerun->messages);
    if (recorder != NULL) {
        bool good = true;
        const Run *run = recorder_run(recorder);
        while (good && run->world->tick < rerun->experiment->ticks && !run_has_ended(run) &&
               !atomic_load(&rerun->cancelled)) {
            good = recorder_step(recorder, &rerun->messages);
            atomic_store(&rerun->tick, run->world->tick);
        }
        const uint64_t hash = run_hash(run);
        if (recorder_close(recorder, &rerun->messages) && good) {
            rerun->outcome = judge(rerun, hash);
        }
    }
    atomic_store(&rerun->done, true);
    return NULL;
}

static void rerun_free(Rerun *rerun) {
    experiment_free(rerun->experiment);
    free(rerun->path);
    free(rerun);
}

Rerun *rerun_start(const Study *study, size_t run, const char *path, bool replace,
                   Diagnostics *diagnostics) {
    Experiment *experiment = sweep_experiment(study->sweep, run);
    const SweepResult *known = &study->folder->results[run];
    Rerun *rerun = NEW(Rerun);
    rerun->experiment = experiment;
    rerun->path = string_copy(path);
    rerun->replaces = replace;
    rerun->number = run + 1;
    rerun->has_hash = known->state == SWEEP_RUN_DONE;
    rerun->expected_hash = known->hash;
    rerun->expected_ticks = rerun->has_hash ? known->last.tick : experiment->ticks;
    rerun->outcome = RERUN_FAILED;
    const int error = pthread_create(&rerun->thread, NULL, record, rerun);
    if (error != 0) {
        diagnose_error(diagnostics, "cannot start a thread: %s", strerror(error));
        rerun_free(rerun);
        return NULL;
    }
    return rerun;
}

bool rerun_is_done(const Rerun *rerun) {
    return atomic_load(&rerun->done);
}

double rerun_progress(const Rerun *rerun) {
    const int64_t tick = atomic_load(&rerun->tick);
    return tick < rerun->expected_ticks ? (double)tick / (double)rerun->expected_ticks : 1;
}

RerunOutcome rerun_finish(Rerun *rerun, Diagnostics *diagnostics) {
    pthread_join(rerun->thread, NULL);
    const RerunOutcome outcome = rerun->outcome;
    messages_move(&rerun->messages, diagnostics);
    rerun_free(rerun);
    return outcome;
}

void rerun_cancel(Rerun *rerun) {
    Diagnostics unheard = {0};
    atomic_store(&rerun->cancelled, true);
    rerun_finish(rerun, &unheard);
    diagnostics_free(&unheard);
}
