#include "simulator/sweep/sweep_worker.h"

#include "formats/sweep/run_file.h"
#include "formats/terminal/interrupt.h"

#include <unistd.h>

enum { WORK_BETWEEN_REPORTS = 50000000, LEAST_WORK_OF_A_TICK = 100 }; // rough nanoseconds

// A line each. Errors come last, and bare, as they become the cause of the failure.
static void tell(Diagnostics *diagnostics) {
    for (size_t i = 0; i < diagnostics->count; i++) {
        if (diagnostics->items[i].severity != SEVERITY_ERROR) {
            fprintf(stderr, "%s\n", diagnostics->items[i].message);
        }
    }
    for (size_t i = 0; i < diagnostics->count; i++) {
        if (diagnostics->items[i].severity == SEVERITY_ERROR) {
            fprintf(stderr, "%s\n", diagnostics->items[i].message);
            break;
        }
    }
    diagnostics_free(diagnostics);
}

static bool step_to_end(Run *run, RunFileWriter *writer, pid_t parent) {
    const int64_t ticks = run->experiment->ticks;
    Diagnostics warnings = {0};
    for (int64_t next_report = WORK_BETWEEN_REPORTS; writer->error == 0;) {
        const int64_t tick = run->world->tick;
        const bool is_last = tick == ticks || run_has_ended(run);
        if (is_last || run_is_at_sample(run)) {
            const Sample sample = sample_take(run->world);
            run_file_add(writer, &sample);
        }
        if (is_last) {
            break;
        }
        const int64_t work = run->work + tick * LEAST_WORK_OF_A_TICK;
        if (interrupt_is_asked() || (work >= next_report && getppid() != parent)) {
            return false;
        }
        if (work >= next_report) {
            fprintf(stderr, "%c%c", WORKER_PROGRESS_MARK, (int)(1 + 100 * tick / ticks));
            next_report = work + WORK_BETWEEN_REPORTS;
        }
        run_step(run, NULL, &warnings);
        if (warnings.count > 0) {
            tell(&warnings);
        }
    }
    return true;
}

WorkerStatus sweep_worker_run(const SweepFolder *folder, size_t index, uint32_t threads,
                              pid_t parent) {
    Diagnostics diagnostics = {0};
    Experiment *experiment = sweep_experiment(folder->sweep, index);
    Run *run = run_start(experiment, (RunOptions){.threads = threads}, &diagnostics);
    tell(&diagnostics);
    WorkerStatus status = WORKER_FAILED;
    if (run != NULL) {
        RunFileWriter writer = run_file_begin(folder, index);
        if (step_to_end(run, &writer, parent)) {
            status = run_file_end(&writer, run_hash(run), &diagnostics) ? WORKER_DONE
                                                                        : WORKER_CANNOT_WRITE;
        } else {
            run_file_abandon(&writer);
            status = WORKER_STOPPED;
        }
    }
    tell(&diagnostics);
    run_free(run);
    experiment_free(experiment);
    return status;
}
