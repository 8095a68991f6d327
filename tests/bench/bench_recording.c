// Times each default run with and without a recording, and weighs 100,000 ticks of it:
// bench_recording [WORLD...]
#include "core/worlds/registry.h"
#include "formats/recording/recorder.h"
#include "formats/recording/recording.h"
#include "formats/terminal/report.h"
#include "tests/support/timing.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { WEIGHED_TICKS = 100000, LEAST_ROUNDS = 2, EMPTY_ROUNDS = 10 };
#define LEAST_SECONDS 1.5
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

static Timing time_bare(const Trial *trial, int64_t ticks) {
    const Timing start = timing_now();
    Run *run = bench_run(trial, NULL, (RunOptions){.threads = 1});
    Timing ignored = {0};
    timing_step_to(&ignored, run, ticks);
    run_hash(run);
    run_free(run);
    return timing_since(start);
}

static Timing time_recorded(const Trial *trial, int64_t ticks, const char *path) {
    unlink(path);
    Diagnostics diagnostics = {0};
    const Timing start = timing_now();
    Recorder *recorder = recorder_create(path, trial->experiment, 1, false, &diagnostics);
    require(recorder != NULL, &diagnostics);
    record_to(recorder, ticks);
    require(recorder_close(recorder, &diagnostics), &diagnostics);
    return timing_since(start);
}

typedef struct Costs {
    Timing bare, recorded;
} Costs;

static void keep_least(Timing *least, Timing timing) {
    least->cpu = maths_min(least->cpu, timing.cpu);
    least->wall = maths_min(least->wall, timing.wall);
}

// Whole runs take turns: within a run, the writing thread would work in the other's time.
static Costs time_both(const Trial *trial, int64_t ticks, const char *path, int least_rounds,
                       double least_seconds) {
    const Timing endless = {.cpu = HUGE_VAL, .wall = HUGE_VAL};
    Costs costs = {endless, endless};
    const Timing start = timing_now();
    for (int round = 0; round < least_rounds || timing_since(start).wall < least_seconds; round++) {
        keep_least(&costs.bare, time_bare(trial, ticks));
        keep_least(&costs.recorded, time_recorded(trial, ticks, path));
    }
    return costs;
}

// Returns the share of wall time.
static double print_shares(Costs costs) {
    const double share = costs.recorded.wall / costs.bare.wall - 1;
    printf(" %6.1f%% %6.1f%%", 100 * share, 100 * (costs.recorded.cpu / costs.bare.cpu - 1));
    return share;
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
    print_shares(time_both(trial, WEIGHED_TICKS, path, 1, LEAST_SECONDS));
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
    const Costs empty = time_both(&trial, 0, path, EMPTY_ROUNDS, 0);
    const Costs costs =
        time_both(&trial, trial.experiment->ticks, path, LEAST_ROUNDS, LEAST_SECONDS);
    printf("%8lld %8.0f %8.1f", (long long)trial.experiment->ticks, 1e3 * costs.bare.wall,
           1e3 * (empty.recorded.wall - empty.bare.wall));
    const double overhead = print_shares(costs);
    const bool is_small = getenv("BENCH_QUICK") != NULL || weigh(&trial, path);
    unlink(path);
    free(path);
    trial_free(&trial);
    return is_small && overhead <= MOST_OVERHEAD;
}

int main(int argc, char **argv) {
    const Bench bench = {
        world_type_count(), name, measure,
        "What recording adds to a default run (at most 10%), and to 100,000 ticks (at most 10 MB)\n"
        "                                                default run    100,000 ticks\n"
        "world                    ticks  bare ms fixed ms    wall     CPU    wall     CPU"
        "       MB  keyframes  seek ms"};
    return bench_main(&bench, argc, argv);
}
