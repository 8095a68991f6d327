#include "simulator/shared/drive.h"

#include "core/base/numbers.h"
#include "formats/disk/files.h"
#include "formats/terminal/interrupt.h"
#include "simulator/commands.h"
#include "simulator/shared/outcome.h"

#include <inttypes.h>
#include <stdio.h>

typedef enum Ending { ENDING_REACHED, ENDING_BY_RULES, ENDING_INTERRUPTED, ENDING_FAILED } Ending;

typedef struct Result {
    Outcome outcome;
    Ending ending;
    int64_t updates;
    double seconds;
    Text lines;
    bool sequel_cut_short;
} Result;

static Ending step_all(Drive *drive, const Run *run, Diagnostics *diagnostics) {
    while (run->world->tick < drive->progress.last_tick) {
        if (diagnostics->count > 0) {
            progress_hide(&drive->progress);
            report_diagnostics(PROGRAM, diagnostics);
        }
        if (run_has_ended(run)) {
            return ENDING_BY_RULES;
        }
        if (interrupt_is_asked()) {
            return ENDING_INTERRUPTED;
        }
        if (drive->recorder == NULL) {
            run_step(drive->unrecorded, NULL, diagnostics);
        } else if (!recorder_step(drive->recorder, diagnostics)) {
            return ENDING_FAILED;
        }
        progress_update(&drive->progress, run->world);
    }
    return run_has_ended(run) ? ENDING_BY_RULES : ENDING_REACHED;
}

static void append_json(const Drive *drive, const Result *result, Text *out) {
    Json json = {.out = out};
    json_begin_object(&json, NULL);
    outcome_to_json(&result->outcome, &json);
    json_integer(&json, "updates", result->updates);
    json_real(&json, "seconds", number_round(result->seconds, 6));
    json_bool(&json, "interrupted",
              result->ending == ENDING_INTERRUPTED || result->sequel_cut_short);
    if (drive->sequel != NULL) {
        drive->sequel->to_json(drive->sequel, &json);
    }
    json_end_object(&json);
}

static void append_summary(const Drive *drive, const Result *result, Text *out) {
    const Outcome *outcome = &result->outcome;
    text_printf(out, "Ran %s with seed %" PRIu64 " from tick %s to %s in ",
                outcome->experiment->world->name, outcome->experiment->seed,
                number_grouped(drive->progress.first_tick).text,
                number_grouped(outcome->last.tick).text);
    progress_format_duration(result->seconds, out);
    text_append(out, ".\n\n");
    Table table = {0};
    outcome_to_table(outcome, &table);
    table_add(&table, "recording", drive->path != NULL ? drive->path : "none", NULL);
    table_flush(&table, NULL, out);
    text_append(out, text_string(&result->lines));
    if (drive->sequel != NULL) {
        drive->sequel->to_text(drive->sequel, out);
    }
}

static void suggest(Table *table, const char *command, const char *path, const char *rest,
                    const char *purpose) {
    Text line = {0};
    text_printf(&line, "%s %s", command, path[0] == '-' ? "./" : "");
    report_shell_word(&line, path);
    text_append(&line, rest);
    table_add(table, text_string(&line), purpose, NULL);
    text_free(&line);
}

static void suggest_comparing(const Drive *drive, Text *out) {
    Text branch = {0};
    text_append(&branch, drive->path[0] == '-' ? " ./" : " ");
    report_shell_word(&branch, drive->path);
    Table table = {0};
    suggest(&table, "biotope-view", drive->source, text_string(&branch), "# watch both");
    suggest(&table, "biotope diff", drive->source, text_string(&branch), "# see where they part");
    table_flush(&table, "Next", out);
    text_free(&branch);
}

static void append_next_steps(const Drive *drive, const Result *result, Text *out) {
    if (drive->source != NULL && result->ending != ENDING_INTERRUPTED) {
        suggest_comparing(drive, out);
        return;
    }
    const Sample *last = &result->outcome.last;
    const int64_t left = drive->progress.last_tick - last->tick;
    const int64_t more = left > 0 ? left : result->outcome.experiment->world->usual_ticks;
    Table table = {0};
    suggest(&table, "biotope-view", drive->path, "", "# watch it");
    if (last->alive > 0) {
        char *unused = path_unused("best", ".xml");
        char *options = string_printf(" --best -o %s", unused);
        suggest(&table, "biotope extract", drive->path, options, "# keep the best");
        free(options);
        free(unused);
    } else {
        suggest(&table, "biotope stats", drive->path, "", "# see when they died out");
    }
    if (result->ending == ENDING_INTERRUPTED ||
        (result->ending == ENDING_REACHED && last->alive > 0)) {
        char *ticks = string_printf(" --ticks %" PRId64, more);
        suggest(&table, "biotope resume", drive->path, ticks, left > 0 ? "# finish it" : "# go on");
        free(ticks);
    }
    table_flush(&table, "Next", out);
}

static void report(const Drive *drive, const Result *result) {
    const NumberText tick = number_grouped(result->outcome.last.tick);
    if (result->ending == ENDING_INTERRUPTED) {
        fprintf(stderr, "Interrupted at tick %s of %s%s.\n", tick.text,
                number_grouped(drive->progress.last_tick).text,
                drive->path != NULL ? "; the recording is whole and can be resumed" : "");
    } else if (result->ending == ENDING_BY_RULES) {
        fprintf(stderr, "%s at tick %s.\n",
                result->outcome.last.alive == 0
                    ? "No creature is left"
                    : "The run reached the end that its rules and parameters set,",
                tick.text);
    }
    Text text = {0};
    if (drive->json) {
        append_json(drive, result, &text);
    } else {
        append_summary(drive, result, &text);
    }
    report_result(&text);
    if (!drive->json && drive->path != NULL) {
        append_next_steps(drive, result, &text);
        report_message(&text);
    }
}

static void tell_what_is_left(const char *path, Diagnostics *diagnostics) {
    Diagnostic *note = diagnose_note(diagnostics, "the recording is whole up to its last keyframe, "
                                                  "and \"biotope resume\" goes on from there");
    char *log = string_printf("%s-wal", path);
    if (file_exists(log)) {
        diagnostic_hint(note, "%s holds a part of it: move the two together", log);
    }
    free(log);
}

ExitStatus drive_to_end(Drive drive, Diagnostics *diagnostics) {
    const Run *run = drive.recorder != NULL ? recorder_run(drive.recorder) : drive.unrecorded;
    Result result = {.ending = step_all(&drive, run, diagnostics)};
    progress_hide(&drive.progress);
    // A resumed run's experiment goes with its recorder.
    Experiment *experiment = experiment_copy(run->experiment);
    result.outcome = (Outcome){experiment, drive.path, run_hash(run), sample_take(run->world)};
    result.updates = run->updates;
    outcome_append_lines(run, &result.lines);
    run_free(drive.unrecorded);
    const bool whole = drive.recorder == NULL || recorder_close(drive.recorder, diagnostics);
    result.seconds = progress_seconds(&drive.progress);
    ExitStatus status = STATUS_FAILED;
    if (whole) {
        result.sequel_cut_short =
            drive.sequel != NULL && !drive.sequel->run(drive.sequel, diagnostics);
        status = report_diagnostics(PROGRAM, diagnostics);
        report(&drive, &result);
    } else {
        tell_what_is_left(drive.path, diagnostics);
    }
    text_free(&result.lines);
    experiment_free(experiment);
    return status;
}
