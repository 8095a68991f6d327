#include "tests/support/timing.h"

#include "formats/terminal/report.h"

#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

double seconds_on(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

Timing timing_now(void) {
    return (Timing){.cpu = seconds_on(CLOCK_PROCESS_CPUTIME_ID),
                    .wall = seconds_on(CLOCK_MONOTONIC)};
}

Timing timing_since(Timing start) {
    const Timing now = timing_now();
    return (Timing){.cpu = now.cpu - start.cpu, .wall = now.wall - start.wall};
}

void timing_step_to(Timing *timing, Run *run, int64_t tick) {
    timing->updates -= run->updates;
    timing->work -= run->work;
    const Timing start = timing_now();
    while (run->world->tick < tick) {
        run_step(run, NULL, NULL);
    }
    const Timing taken = timing_since(start);
    timing->cpu += taken.cpu;
    timing->wall += taken.wall;
    timing->updates += run->updates;
    timing->work += run->work;
}

double timing_rate(Timing timing) {
    return (double)timing.updates / timing.cpu;
}

void timing_keep_faster(Timing *best, Timing timing) {
    if (best->cpu > 0) {
        timing.cpu = maths_min(timing.cpu, best->cpu);
        timing.wall = maths_min(timing.wall, best->wall);
    }
    *best = timing;
}

double peak_megabytes(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
    return (double)usage.ru_maxrss / 1e6;
#else
    return (double)usage.ru_maxrss * 1024 / 1e6;
#endif
}

Run *bench_run(const Trial *trial, const Snapshot *state, RunOptions options) {
    Diagnostics diagnostics = {0};
    Run *run = state != NULL ? run_load(trial->experiment, state, options, &diagnostics)
                             : run_start(trial->experiment, options, &diagnostics);
    if (run == NULL) {
        exit((int)report_diagnostics("bench", &diagnostics));
    }
    diagnostics_free(&diagnostics);
    return run;
}

Trial bench_trial(const char *world, const char *settings) {
    const Trial trial = trial_new(world, 1, settings);
    Diagnostics diagnostics = {0};
    if (!experiment_finish(trial.experiment, &diagnostics)) {
        exit((int)report_diagnostics("bench", &diagnostics));
    }
    diagnostics_free(&diagnostics);
    return trial;
}

char *bench_recording_path(void) {
    const char *folder = getenv("TMPDIR");
    return string_printf("%s/biotope-bench-%ld.biotope", folder != NULL ? folder : "/tmp",
                         (long)getpid());
}

static bool is_chosen(const char *name, int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        const size_t length = strlen(argv[i]);
        if (strncmp(name, argv[i], length) == 0 && (name[length] == '\0' || name[length] == '-')) {
            return true;
        }
    }
    return argc < 2;
}

static bool measure_apart(const Bench *bench, size_t index) {
    printf("%-22s", bench->name(index));
    fflush(stdout);
    const pid_t child = fork();
    if (child == 0) {
        puts(bench->measure(index) ? "" : "  MISSED");
        exit(EXIT_SUCCESS);
    }
    int status = 0;
    const bool went_well = child > 0 && waitpid(child, &status, 0) == child && status == 0;
    if (!went_well) {
        puts("  FAILED");
    }
    return went_well;
}

int bench_main(const Bench *bench, int argc, char **argv) {
    size_t chosen = 0;
    bool went_well = true;
    for (size_t i = 0; i < bench->count; i++) {
        if (is_chosen(bench->name(i), argc, argv)) {
            if (chosen++ == 0) {
                printf("\n%s\n", bench->heading);
            }
            went_well = measure_apart(bench, i) && went_well;
        }
    }
    if (chosen == 0) {
        fprintf(stderr, "%s has no such case. It has:\n", argv[0]);
        for (size_t i = 0; i < bench->count; i++) {
            fprintf(stderr, "  %s\n", bench->name(i));
        }
    }
    return went_well && chosen > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
