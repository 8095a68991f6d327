#include "core/base/numbers.h"
#include "formats/interrupt.h"
#include "formats/recording/audit.h"
#include "simulator/commands.h"
#include "simulator/inputs.h"
#include "simulator/progress.h"

static const Option OPTIONS[] = {THREADS_OPTION};

static bool replay(Recording *recording, Run *run, Diagnostics *diagnostics) {
    const RecordingSummary *summary = recording_summary(recording);
    Progress progress = progress_start(0, summary->last_tick);
    interrupt_catch();
    bool same = audit_tick(recording, run, diagnostics);
    while (same && run->world->tick < summary->last_tick && !interrupt_is_asked()) {
        run_step(run, NULL, NULL);
        same = audit_tick(recording, run, diagnostics);
        progress_update(&progress, run->world);
    }
    progress_hide(&progress);
    if (same && run->world->tick < summary->last_tick) {
        diagnose_file(diagnostics, summary->path, "interrupted; verified only up to tick %s",
                      number_grouped(run->world->tick).text);
        return false;
    }
    return same;
}

static bool recompute(Recording *recording, const Arguments *arguments, Diagnostics *diagnostics) {
    if (!audit_storage(recording, diagnostics)) {
        return false;
    }
    const RecordingSummary *summary = recording_summary(recording);
    Run *run = run_start(recording_experiment(recording),
                         (RunOptions){.threads = input_threads(arguments)}, diagnostics);
    const bool same = run != NULL && replay(recording, run, diagnostics);
    run_free(run);
    diagnostics_name_file(diagnostics, 0, summary->path);
    if (same) {
        Text text = {0};
        text_append_printable(&text, summary->path);
        text_printf(&text, ": ok, %s ticks recomputed, all as recorded; hash %s\n",
                    number_grouped(summary->last_tick).text, hash_text(summary->hash).text);
        report_result(&text);
    }
    return same;
}

static ExitStatus verify(const Arguments *arguments, Diagnostics *diagnostics) {
    return input_with_recording(arguments, recompute, diagnostics);
}

const Subcommand VERIFY_COMMAND = {
    {
        .name = "biotope verify",
        .usage = "RUN [--threads N]",
        .summary = "Recompute a recorded run, and compare",
        .details = "Every keyframe's hash, sample and census must come out the same, and every\n"
                   "stored state and genotype must be readable. If not, the exit status is 1.",
        .examples = "biotope verify pond.biotope",
        COMMAND_OPTIONS(OPTIONS),
        ONE_OPERAND("a recording"),
    },
    verify,
};
