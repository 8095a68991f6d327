// Weighs recorded runs: over ten times the ticks, and beside the estimate by which a world too
// large is refused. bench_memory [CASE...]
#include "core/run/footprint.h"
#include "formats/recording/recorder.h"
#include "formats/terminal/report.h"
#include "tests/support/timing.h"

#include <stdio.h>
#include <unistd.h>

typedef struct Case {
    const char *name, *world, *settings;
    int64_t ticks;         // and then ten times as many; 1 only tries the estimate
    double most_megabytes; // 0 for no target
} Case;

static const Case CASES[] = {
    {"blocks-default", "blocks", "", 20000, 0},
    {"boids-default", "boids", "", 10000, 0},
    {"cambrium-default", "cambrium", "", 10000, 0},
    {"critters-default", "critters", "", 20000, 0},
    {"floys-default", "floys", "", 100000, 0},
    {"sticks-default", "sticks", "", 30000, 0},
    {"traffic-default", "traffic", "", 10000, 0},
    {"blocks-large", "blocks", "founders=100000 width=35750 height=13950", 1, 0},
    {"boids-million", "boids", "founders=1000000", 1, 1000},
    {"cambrium-large", "cambrium",
     "plants=300000 founders=3000 start-width=16190 start-height=12140 max-bodies=1200000", 1, 0},
    {"critters-large", "critters", "width=4000 height=4000 founders=100000 max-critters=100000", 1,
     0},
    {"floys-large", "floys", "founders=100000 width=50000 height=20000", 1, 0},
    {"traffic-large", "traffic", "founders=500000 length=4000000", 1, 0},
};

// SQLite's cache of pages fills up to 2 MB, and populations drift.
#define MOST_GROWTH 1.25
#define SLACK_MEGABYTES 3.0
// The program itself, which the estimate leaves out.
#define PROGRAM_MEGABYTES 16.0

static bool record_to(Recorder *recorder, int64_t tick, Diagnostics *diagnostics) {
    bool is_well = true;
    while (is_well && recorder_run(recorder)->world->tick < tick) {
        is_well = recorder_step(recorder, diagnostics);
    }
    return is_well && recorder_commit(recorder, diagnostics);
}

static bool measure(size_t index) {
    const Case *each = &CASES[index];
    char *path = bench_recording_path();
    Trial trial = bench_trial(each->world, each->settings);
    Diagnostics diagnostics = {0};
    Recorder *recorder = recorder_create(path, trial.experiment, 1, true, &diagnostics);
    bool is_well = recorder != NULL && record_to(recorder, each->ticks, &diagnostics);
    const double early = peak_megabytes();
    is_well = is_well && record_to(recorder, 10 * each->ticks, &diagnostics) &&
              recorder_close(recorder, &diagnostics);
    const double late = peak_megabytes();
    unlink(path);
    free(path);
    if (!is_well) {
        exit((int)report_diagnostics("bench_memory", &diagnostics));
    }
    const double estimate = footprint_of_run(trial.experiment) / 1e6;
    trial_free(&trial);
    printf("%8lld %8.1f %13.1f %9.1f", (long long)each->ticks, early, late, estimate);
    const bool is_flat = each->ticks == 1 || late <= MOST_GROWTH * early + SLACK_MEGABYTES;
    return is_flat && late <= estimate + PROGRAM_MEGABYTES &&
           (each->most_megabytes == 0 || late <= each->most_megabytes);
}

static const char *name(size_t index) {
    return CASES[index].name;
}

int main(int argc, char **argv) {
    const Bench bench = {COUNT_OF(CASES), name, measure,
                         "Peak memory of a recorded run, in MB\n"
                         "case                     ticks     then  at ten times  estimate"};
    return bench_main(&bench, argc, argv);
}
