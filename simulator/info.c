#include "core/base/field_text.h"
#include "core/base/numbers.h"
#include "core/run/intervention_text.h"
#include "formats/recording/writer_lock.h"
#include "simulator/commands.h"
#include "simulator/shared/inputs.h"
#include "simulator/shared/outcome.h"

#include <inttypes.h>

static const Option OPTIONS[] = {JSON_OPTION};

static void append_json(const Recording *recording, const Outcome *outcome, Text *out) {
    const RecordingSummary *summary = recording_summary(recording);
    const Experiment *experiment = outcome->experiment;
    Json json = {.out = out};
    json_begin_object(&json, NULL);
    outcome_to_json(outcome, &json);
    json_begin_object(&json, "parameters");
    for (size_t i = 0; i < experiment->world->parameters.count; i++) {
        const Field *field = &experiment->world->parameters.fields[i];
        json_value(&json, field->name, field, &experiment->parameters[i]);
    }
    json_end_object(&json);
    json_unsigned(&json, "interventions", experiment->interventions.count);
    json_unsigned(&json, "keyframes", recording_keyframes(recording)->count);
    json_bool(&json, "finished", summary->finished);
    json_string(&json, "version", summary->program_version);
    json_integer(&json, "format", summary->format_version);
    json_integer(&json, "rules", summary->rules);
    origin_to_json(recording_origin(recording), &json);
    json_end_object(&json);
}

static void append_changed_parameters(const Experiment *experiment, Text *out) {
    const FieldTable *parameters = &experiment->world->parameters;
    Value *defaults = values_new(parameters);
    Table table = {0};
    for (size_t i = 0; i < parameters->count; i++) {
        if (!value_equal(&experiment->parameters[i], &defaults[i])) {
            Text value = {0};
            field_display_with_unit(&parameters->fields[i], &experiment->parameters[i], &value);
            table_add(&table, parameters->fields[i].name, text_string(&value), NULL);
            text_free(&value);
        }
    }
    values_free(defaults, parameters->count);
    table_flush(&table, "Parameters that differ from the defaults", out);
}

static void append_interventions(const Experiment *experiment, Text *out) {
    enum { MOST_LISTED = 20 };
    const size_t count = experiment->interventions.count;
    Table table = {0};
    for (size_t i = 0; i < count && i < MOST_LISTED; i++) {
        const Intervention *intervention = &experiment->interventions.items[i];
        char *when = string_printf("tick %s", number_grouped(intervention->tick).text);
        Text what = {0};
        intervention_describe(experiment->world, intervention, &what);
        table_add(&table, when, text_string(&what), NULL);
        text_free(&what);
        free(when);
    }
    if (count > MOST_LISTED) {
        table_add_printf(&table, "...", "and %zu more", count - MOST_LISTED);
    }
    table_flush(&table, "Interventions", out);
}

// The rest of the summary stands even if the last keyframe is damaged.
static void append_lines(Recording *recording, Text *out, Diagnostics *diagnostics) {
    Diagnostics found = {0};
    Run *run = recording_run_at(recording, recording_summary(recording)->last_tick, &found);
    if (run != NULL) {
        outcome_append_lines(run, out);
    }
    run_free(run);
    // That a world is too large for this machine is no news of the recording.
    while (recording_is_damaged(recording) && found.count > 0) {
        LIST_PUSH(diagnostics, found.items[0]);
        LIST_REMOVE(&found, 0);
    }
    diagnostics_free(&found);
}

static const char *progress_of(const RecordingSummary *summary) {
    return summary->finished ? ""
           : writer_lock_is_free(summary->path)
               ? " (cut short; \"biotope resume RUN --until T\" goes on)"
               : " (still being written)";
}

static void append_text(Recording *recording, const Outcome *outcome, Text *out,
                        Diagnostics *diagnostics) {
    const RecordingSummary *summary = recording_summary(recording);
    const Experiment *experiment = outcome->experiment;
    Table table = {0};
    table_add(&table, "recording", summary->path, NULL);
    table_add_printf(&table, "made by", "Biotope %s, format %" PRId64, summary->program_version,
                     summary->format_version);
    table_add_printf(&table, "world", "%s, rules %" PRId64, experiment->world->name,
                     summary->rules);
    table_add_printf(&table, "seed", "%" PRIu64, experiment->seed);
    const Origin *origin = recording_origin(recording);
    if (origin->file != NULL) {
        table_add_printf(&table, "branch of", "%s at tick %s, hash %s", origin->file,
                         number_grouped(origin->tick).text, hash_text(origin->hash).text);
    }
    table_add_printf(&table, "ticks", "%s%s", number_grouped(summary->last_tick).text,
                     progress_of(summary));
    table_add_printf(&table, "keyframes", "%zu", recording_keyframes(recording)->count);
    table_flush(&table, NULL, out);
    outcome_to_table(outcome, &table);
    table_flush(&table, "At the last tick", out);
    append_lines(recording, out, diagnostics);
    append_changed_parameters(experiment, out);
    append_interventions(experiment, out);
}

static bool print_info(Recording *recording, const Arguments *arguments, Diagnostics *diagnostics) {
    const RecordingSummary *summary = recording_summary(recording);
    const Outcome outcome = {recording_experiment(recording), summary->path, summary->hash,
                             summary->last};
    Text text = {0};
    if (arguments_has(arguments, "json")) {
        append_json(recording, &outcome, &text);
    } else {
        append_text(recording, &outcome, &text, diagnostics);
    }
    report_result(&text);
    return true;
}

static ExitStatus info(const Arguments *arguments, Diagnostics *diagnostics) {
    return input_with_recording(arguments, print_info, diagnostics);
}

const Subcommand INFO_COMMAND = {
    {
        .name = "biotope info",
        .usage = "RUN [--json]",
        .summary = "Say what a recording holds",
        .examples = "biotope info pond.biotope",
        COMMAND_OPTIONS(OPTIONS),
        ONE_OPERAND("a recording"),
    },
    info,
};
