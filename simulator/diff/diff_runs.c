#include "simulator/diff/diff_runs.h"

#include "formats/disk/files.h"
#include "simulator/diff/diff_runs_report.h"

OutcomePair run_difference_outcome(const RunDifference *difference, size_t index) {
    const Sample *a = &difference->outcomes[0], *b = &difference->outcomes[1];
    const OutcomePair counts[] = {
        {"alive", (double)a->alive, (double)b->alive},
        {"births", (double)a->births, (double)b->births},
        {"deaths", (double)a->deaths, (double)b->deaths},
        {"mutations", (double)a->mutations, (double)b->mutations},
    };
    if (index < COUNT_OF(counts)) {
        return counts[index];
    }
    const FieldTable *series = &recording_experiment(difference->recordings[0])->world->series;
    const size_t i = index - COUNT_OF(counts);
    return i < series->count ? (OutcomePair){series->fields[i].name, a->series[i], b->series[i]}
                             : (OutcomePair){0};
}

static bool take_outcome(Recording *recording, size_t side, RunDifference *difference,
                         Diagnostics *diagnostics) {
    Run *run = recording_run_at(recording, difference->parting.last_shared_tick, diagnostics);
    if (run == NULL) {
        return false;
    }
    difference->outcomes[side] = sample_take(run->world);
    difference->hashes[side] = run_hash(run);
    run_free(run);
    return true;
}

static Recording *open_run(const char *path, const char *other, Diagnostics *diagnostics) {
    if (file_exists(path) && !recording_recognise(path)) {
        diagnostic_hint(
            diagnose_file(diagnostics, path, "this is not a recording, and %s is one", other),
            "compare two runs, or two creatures; \"biotope extract\" takes one out of a run");
        return NULL;
    }
    return recording_open(path, diagnostics);
}

ExitStatus diff_runs(const Arguments *arguments, Diagnostics *diagnostics) {
    if (arguments_has(arguments, "index") || arguments_has(arguments, "index-a") ||
        arguments_has(arguments, "index-b")) {
        return command_misused(arguments->command, "an index picks a creature, and these are runs");
    }
    const char *const *paths = arguments->operands.items;
    Recording *a = open_run(paths[0], paths[1], diagnostics);
    Recording *b = open_run(paths[1], paths[0], diagnostics);
    RunDifference difference = {.recordings = {a, b}};
    const bool compared =
        a != NULL && b != NULL &&
        recordings_part(a, b, (SeekOptions){0}, &difference.parting, diagnostics) &&
        take_outcome(a, 0, &difference, diagnostics) &&
        take_outcome(b, 1, &difference, diagnostics);
    if (compared) {
        Text text = {0};
        (arguments_has(arguments, "json") ? run_difference_to_json
                                          : run_difference_to_text)(&difference, &text);
        report_result(&text);
    }
    parting_free(&difference.parting);
    recording_close(a);
    recording_close(b);
    return compared ? STATUS_DONE : STATUS_FAILED;
}
