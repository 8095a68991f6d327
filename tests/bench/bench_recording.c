// Times each default run with and without a recording, and weighs 100,000 ticks of it:
// bench_recording [WORLD...]
#include "core/worlds/registry.h"
#include "formats/recording/recorder.h"
#include "formats/recording/recording.h"
#include "formats/report.h"
#include "tests/support/timing.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { WEIGHED_TICKS = 100000, TURNS = 50, LEAST_ROUNDS = 2 };
#define LEAST_SECONDS 2.0
#define MOST_OVERHEAD 0.1
#define MOST_MEGABYTES 10.0

static void require(bool went_well, Diagnostics *diagnostics) {
    if (!went_well) {
        exit((int)report_diagnostics("bench_recording", diagnostics));
    }
}

static void record_to(Recorder *recorder, int64_t tick) {
    Diagnostics diagnostics = {0};
    while (recorder_run(recorder)->world->tick < tick) {
        require(recorder_step(recorder, &diagnostics), &diagnostics);
    }
}

typedef struct Costs {
    double bare, recorded; // seconds of CPU time
} Costs;

// The two take turns, so that both meet the same machine. Each ends with its hash.
static void add_costs(const Trial *trial, const char *path, Costs *costs) {
    Diagnostics diagnostics = {0};
    Timing start = timing_now();
    Recorder *recorder = recorder_create(path, trial->experiment, 1, true, &diagnostics);
    require(recorder != NULL, &diagnostics);
    costs->recorded += timing_since(start).cpu;
    start = timing_now();
    Run *run = bench_run(trial, NULL, (RunOptions){.threads = 1});
    costs->bare += timing_since(start).cpu;
    Timing bare = {0};
    for (int64_t turn = 1; turn <= TURNS; turn++) {
        const int64_t tick = trial->experiment->ticks * turn / TURNS;
        timing_step_to(&bare, run, tick);
        start = timing_now();
        record_to(recorder, tick);
        costs->recorded += timing_since(start).cpu;
    }
    start = timing_now();
    require(recorder_close(recorder, &diagnostics), &diagnostics);
    costs->recorded += timing_since(start).cpu;
    start = timing_now();
    run_hash(run);
    run_free(run);
    costs->bare += bare.cpu + timing_since(start).cpu;
}

// The dearest ticks to reach are those just before keyframes.
static double worst_seek(Recording *recording, Diagnostics *diagnostics) {
    const Keyframes *keyframes = recording_keyframes(recording);
    double worst = 0;
    for (size_t i = 1; i < keyframes->count; i += 1 + keyframes->count / 8) {
        const Timing start = timing_now();
        Run *run = NULL;
        recording_seek(recording, keyframes->items[i].tick - 1, &run, (SeekOptions){.threads = 1},
                       diagnostics);
        worst = maths_max(worst, timing_since(start).cpu);
        require(run != NULL, diagnostics);
        run_free(run);
    }
    return worst;
}

static bool weigh(const Trial *trial, const char *path) {
    Diagnostics diagnostics = {0};
    Recorder *recorder = recorder_create(path, trial->experiment, 1, true, &diagnostics);
    require(recorder != NULL, &diagnostics);
    record_to(recorder, WEIGHED_TICKS);
    require(recorder_close(recorder, &diagnostics), &diagnostics);
    struct stat status;
    const double megabytes = stat(path, &status) == 0 ? (double)status.st_size / 1e6 : (double)NAN;
    Recording *recording = recording_open(path, &diagnostics);
    require(recording != NULL, &diagnostics);
    printf(" %8.2f %10zu %8.0f", megabytes, recording_keyframes(recording)->count,
           1e3 * worst_seek(recording, &diagnostics));
    recording_close(recording);
    return megabytes <= MOST_MEGABYTES;
}

static const char *name(size_t index) {
    return world_type_at(index)->name;
}

static bool measure(size_t index) {
    char *path = bench_recording_path();
    Trial trial = bench_trial(name(index), "");
    Costs costs = {0};
    int rounds = 0;
    for (; rounds < LEAST_ROUNDS || costs.bare < LEAST_SECONDS; rounds++) {
        add_costs(&trial, path, &costs);
        unlink(path);
    }
    const double overhead = costs.recorded / costs.bare - 1;
    printf("%8lld %8.0f %7.1f%%", (long long)trial.experiment->ticks, 1e3 * costs.bare / rounds,
           100 * overhead);
    const bool is_small = getenv("BENCH_QUICK") != NULL || weigh(&trial, path);
    unlink(path);
    free(path);
    trial_free(&trial);
    return is_small && overhead <= MOST_OVERHEAD;
}

int main(int argc, char **argv) {
    const Bench bench = {
        world_type_count(), name, measure,
        "Recording: a default run (at most 10% more), and 100,000 ticks (at most 10 MB)\n"
        "world                    ticks  bare ms     more       MB  keyframes  seek ms"};
    return bench_main(&bench, argc, argv);
}
