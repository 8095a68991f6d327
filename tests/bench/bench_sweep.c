// A whole sweep, with its folder and tables, on one core and on two.
#include "formats/sweep/sweep_file.h"
#include "formats/sweep/sweep_tables.h"
#include "simulator/shared/progress.h"
#include "simulator/sweep/sweep_crew.h"
#include "tests/support/scratch.h"

#include <stdio.h>
#include <sys/resource.h>

enum { ROUNDS = 3, SEEDS = 8, TICKS = 3000 };

typedef struct Timing {
    double wall, own, workers; // seconds; the last two of processor time
} Timing;

static double processor_seconds(int who) {
    struct rusage usage;
    getrusage(who, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) * 1e-6;
}

static Timing time_sweep(uint32_t cores) {
    Scratch scratch = scratch_new();
    Diagnostics diagnostics = {0};
    const Progress clock = progress_start(0, 0);
    const double own = processor_seconds(RUSAGE_SELF), workers = processor_seconds(RUSAGE_CHILDREN);
    Sweep *sweep = sweep_from_source("traffic", &diagnostics);
    sweep->seeds = SEEDS;
    sweep->base->ticks = TICKS;
    SweepFolder *folder = sweep_apply_vary(sweep, "aggressive-share=0:1:0.25", &diagnostics) &&
                                  sweep_finish(sweep, &diagnostics)
                              ? sweep_folder_claim(scratch.folder, sweep, false, &diagnostics)
                              : NULL;
    SweepWork work = {.at_once = cores, .threads = 1};
    for (size_t run = 0; folder != NULL && run < sweep_run_count(folder->sweep); run++) {
        LIST_PUSH(&work.runs, run);
    }
    if (folder == NULL || !sweep_crew_work(folder, &work, &diagnostics) ||
        sweep_folder_count(folder, SWEEP_RUN_DONE) != work.runs.count ||
        !sweep_tables_write(folder, &diagnostics)) {
        fputs("the sweep failed\n", stderr);
        exit(EXIT_FAILURE);
    }
    const Timing timing = {progress_seconds(&clock), processor_seconds(RUSAGE_SELF) - own,
                           processor_seconds(RUSAGE_CHILDREN) - workers};
    LIST_FREE(&work.runs);
    sweep_folder_free(folder);
    diagnostics_free(&diagnostics);
    scratch_free(&scratch);
    return timing;
}

int main(void) {
    Timing best[2] = {{.wall = (double)INFINITY}, {.wall = (double)INFINITY}};
    for (size_t round = 0; round < ROUNDS; round++) {
        for (uint32_t i = 0; i < 2; i++) {
            const Timing timing = time_sweep(i + 1);
            best[i] = timing.wall < best[i].wall ? timing : best[i];
        }
    }
    printf("sweep of traffic, 5 values x %d seeds x %d ticks, best of %d\n", SEEDS, TICKS, ROUNDS);
    for (size_t i = 0; i < 2; i++) {
        printf("  %zu at once: %.2f s; processor time %.2f s in the runs and %.3f s outside\n",
               i + 1, best[i].wall, best[i].workers, best[i].own);
    }
    printf("  two cores are %.2f times as fast as one (target 1.8)\n", best[0].wall / best[1].wall);
    return 0;
}
