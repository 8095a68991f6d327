#include "core/base/numbers.h"
#include "formats/recording/audit.h"
#include "formats/terminal/interrupt.h"
#include "simulator/commands.h"
#include "simulator/shared/inputs.h"
#include "simulator/shared/progress.h"

#include <inttypes.h>

static const Option OPTIONS[] = {THREADS_OPTION};

// The ticks at which one part of the recording differs.
typedef struct Stretch {
    int64_t count, first, last;
} Stretch;

typedef struct Findings {
    Stretch stretches[AUDIT_PART_COUNT];
    int64_t agreed; // the last keyframe whose hash came out, or -1
} Findings;

// Returns false if the run has left the recorded course, after which nothing can be compared.
static bool compare(Recording *recording, const Run *run, Findings *findings,
                    Diagnostics *diagnostics) {
    const int64_t tick = run->world->tick;
    const Differences found = audit_compare(recording, run, diagnostics);
    if (found.in[AUDIT_HASH] && !audit_course(recording, run, diagnostics)) {
        return false;
    }
    for (AuditPart part = AUDIT_SERIES; part < AUDIT_PART_COUNT; part++) {
        Stretch *stretch = &findings->stretches[part];
        if (found.in[part]) {
            *stretch =
                (Stretch){stretch->count + 1, stretch->count > 0 ? stretch->first : tick, tick};
        }
    }
    const Keyframes *keyframes = recording_keyframes(recording);
    if (!found.in[AUDIT_HASH] &&
        keyframes->items[recording_keyframe_before(recording, tick)].tick == tick) {
        findings->agreed = tick;
    }
    return true;
}

static bool report_stretches(const char *path, const Findings *findings, Diagnostics *diagnostics) {
    bool same = true;
    for (AuditPart part = AUDIT_SERIES; part < AUDIT_PART_COUNT; part++) {
        const Stretch stretch = findings->stretches[part];
        if (stretch.count == 1) {
            diagnose_file(diagnostics, path, "at tick %s %s", number_grouped(stretch.first).text,
                          audit_part_message(part));
        } else if (stretch.count > 1) {
            diagnose_file(diagnostics, path, "at %s samples from tick %s to %s %s",
                          number_grouped(stretch.count).text, number_grouped(stretch.first).text,
                          number_grouped(stretch.last).text, audit_part_message(part));
        }
        same &= stretch.count == 0;
    }
    return same;
}

// One hint, at the end, for all the faults.
static void tell_how_to_go_on(const char *path, int64_t tick, Diagnostics *diagnostics) {
    for (size_t i = 0; i < diagnostics->count; i++) {
        free(diagnostics->items[i].hint);
        diagnostics->items[i].hint = NULL;
    }
    Diagnostic *note = diagnose_note(diagnostics, "all else is as recorded, up to tick %s",
                                     number_grouped(tick).text);
    note->file = string_copy(path);
    diagnostic_hint(note,
                    "\"biotope repair RUN -o NEW\" recomputes a whole copy; \"biotope fork RUN "
                    "--tick %" PRId64 " --ticks N -o NEW\" goes on from there",
                    tick);
}

static bool replay(Recording *recording, Run *run, bool is_stored_well, Diagnostics *diagnostics) {
    const RecordingSummary *summary = recording_summary(recording);
    Progress progress = progress_start(0, summary->last_tick);
    Findings findings = {.agreed = -1};
    interrupt_catch();
    bool is_on_course = compare(recording, run, &findings, diagnostics);
    while (is_on_course && run->world->tick < summary->last_tick && !interrupt_is_asked()) {
        run_step(run, NULL, NULL);
        is_on_course = compare(recording, run, &findings, diagnostics);
        progress_update(&progress, run->world);
    }
    progress_hide(&progress);
    const bool same =
        report_stretches(summary->path, &findings, diagnostics) && is_on_course && is_stored_well;
    if (is_on_course && run->world->tick < summary->last_tick) {
        diagnose_file(diagnostics, summary->path, "interrupted; verified only up to tick %s",
                      number_grouped(run->world->tick).text);
        return false;
    }
    if (!same && findings.agreed >= 0) {
        tell_how_to_go_on(summary->path, findings.agreed, diagnostics);
    }
    return same;
}

static bool recompute(Recording *recording, const Arguments *arguments, Diagnostics *diagnostics) {
    const bool is_stored_well = audit_storage(recording, diagnostics);
    const RecordingSummary *summary = recording_summary(recording);
    Run *run = run_start(recording_experiment(recording),
                         (RunOptions){.threads = input_threads(arguments), .keeps_ancestors = true},
                         diagnostics);
    const bool same = run != NULL && replay(recording, run, is_stored_well, diagnostics);
    run_free(run);
    diagnostics_name_file(diagnostics, 0, summary->path);
    if (same) {
        Text text = {0};
        text_append_printable(&text, summary->path);
        text_printf(&text, ": ok, %s recomputed, all as recorded; hash %s\n",
                    number_counted(summary->last_tick, "tick").text, hash_text(summary->hash).text);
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
        .details =
            "Every keyframe's hash, sample, census and genotype must come out the same, and\n"
            "every stored state must be readable. If not, it says which, and the status is 1.",
        .examples = "biotope verify pond.biotope",
        COMMAND_OPTIONS(OPTIONS),
        ONE_OPERAND("a recording"),
    },
    verify,
};
