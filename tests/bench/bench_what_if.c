// What replicates cost beside stepping the same ticks plainly, and how many cores they keep busy.
#include "core/run/trials/what_if.h"
#include "core/worlds/registry.h"
#include "tests/support/timing.h"

#include <stdio.h>
#include <time.h>

enum { FORK_TICK = 100, TICKS = 300, REPLICATES = 8 };

static double time_plain_steps(const Run *start, Diagnostics *diagnostics) {
    Snapshot state = run_save(start);
    const double began = seconds_on(CLOCK_PROCESS_CPUTIME_ID);
    for (size_t i = 0; i < (size_t)ARM_COUNT * REPLICATES; i++) {
        Run *run = run_load(start->experiment, &state, (RunOptions){.threads = 1}, diagnostics);
        run->world->seed = replicate_seed(1, i / ARM_COUNT);
        for (int tick = 0; tick < TICKS && !run_has_ended(run); tick++) {
            run_step(run, NULL, NULL);
        }
        run_free(run);
    }
    snapshot_free(&state);
    return seconds_on(CLOCK_PROCESS_CPUTIME_ID) - began;
}

static void measure(const Run *start, Diagnostics *diagnostics) {
    const World *world = start->world;
    const WhatIf question = {.start = start,
                             .ticks = TICKS,
                             .creature = world->type->body(world, world_best_body(world)).id,
                             .replicates = REPLICATES,
                             .seed = 1};
    const double plain = time_plain_steps(start, diagnostics);
    const double wall = seconds_on(CLOCK_MONOTONIC), cpu = seconds_on(CLOCK_PROCESS_CPUTIME_ID);
    WhatIfResult result;
    what_if_run(&question, (ReplicateOptions){0}, &result, diagnostics);
    const double used = seconds_on(CLOCK_PROCESS_CPUTIME_ID) - cpu;
    printf("%-10s %9.3f %14.3f %7.2f %11.1f\n", world->type->name, plain, used, used / plain,
           used / (seconds_on(CLOCK_MONOTONIC) - wall));
    what_if_result_free(&result);
}

int main(void) {
    Diagnostics diagnostics = {0};
    printf("%d pairs of %d ticks, in seconds of CPU\n", REPLICATES, TICKS);
    printf("%-10s %9s %14s %7s %11s\n", "world", "plain", "as replicates", "ratio", "cores busy");
    for (size_t i = 0; i < world_type_count(); i++) {
        Experiment *experiment = experiment_new(world_type_at(i));
        experiment_finish(experiment, &diagnostics);
        Run *run = run_start(experiment, (RunOptions){.threads = 1}, &diagnostics);
        while (run->world->tick < FORK_TICK) {
            run_step(run, NULL, NULL);
        }
        measure(run, &diagnostics);
        run_free(run);
        experiment_free(experiment);
    }
    const bool failed = diagnostics_failed(&diagnostics, 0);
    diagnostics_free(&diagnostics);
    return failed ? 1 : 0;
}
