#include "core/base/numbers.h"
#include "formats/file_check.h"
#include "formats/recording/audit.h"
#include "formats/results/json.h"
#include "simulator/commands.h"

static const Option OPTIONS[] = {
    {.name = "strict", .help = "fail on warnings too"},
    JSON_OPTION,
};

static bool check_recording(const char *path, Text *summary, Diagnostics *diagnostics) {
    Recording *recording = recording_open(path, diagnostics);
    const bool sound = recording != NULL && audit_storage(recording, diagnostics);
    if (sound) {
        text_printf(summary, "a %s recording of %s", recording_experiment(recording)->world->name,
                    number_counted(recording_summary(recording)->last_tick, "tick").text);
    }
    recording_close(recording);
    return sound;
}

static void add_position(Json *json, const char *key, uint32_t position) {
    json_real(json, key, position > 0 ? (double)position : (double)NAN);
}

static void add_message(Json *json, const char *path, const Diagnostic *diagnostic) {
    json_begin_object(json, NULL);
    json_string(json, "file", diagnostic->file != NULL ? diagnostic->file : path);
    add_position(json, "line", diagnostic->line);
    add_position(json, "column", diagnostic->column);
    add_position(json, "end", diagnostic->column > 0 ? diagnostic->column + diagnostic->width : 0);
    json_string(json, "severity", severity_name(diagnostic->severity));
    json_string(json, "message", diagnostic->message);
    json_string(json, "hint", diagnostic->hint);
    json_end_object(json);
}

static void print_verdict(const char *path, const char *holds) {
    Text line = {0};
    text_append_printable(&line, path);
    text_printf(&line, ": ok, %s\n", holds);
    report_result(&line);
}

static ExitStatus check(const Arguments *arguments, Diagnostics *diagnostics) {
    const bool as_json = arguments_has(arguments, "json");
    const bool is_strict = arguments_has(arguments, "strict");
    bool is_ok = true;
    Text out = {0};
    Json json = {.out = &out};
    json_begin_object(&json, NULL);
    json_begin_list(&json, "messages");
    for (size_t i = 0; i < arguments->operands.count; i++) {
        const char *path = arguments->operands.items[i];
        Text holds = {0};
        bool sound =
            (recording_recognise(path) ? check_recording : file_check)(path, &holds, diagnostics);
        for (size_t j = 0; j < diagnostics->count; j++) {
            sound = sound && !(is_strict && diagnostics->items[j].severity == SEVERITY_WARNING);
            add_message(&json, path, &diagnostics->items[j]);
        }
        if (as_json) {
            diagnostics_free(diagnostics);
        } else {
            report_diagnostics(PROGRAM, diagnostics);
        }
        if (sound && !as_json) {
            print_verdict(path, text_string(&holds));
        }
        is_ok = is_ok && sound;
        text_free(&holds);
    }
    json_end_list(&json);
    json_bool(&json, "ok", is_ok);
    json_end_object(&json);
    if (as_json) {
        report_result(&out);
    }
    text_free(&out);
    return is_ok ? STATUS_DONE : STATUS_FAILED;
}

const Subcommand CHECK_COMMAND = {
    {
        .name = "biotope check",
        .usage = "FILE... [--strict] [--json]",
        .summary = "Find the mistakes in files",
        .details =
            "It takes creatures, populations, experiments and recordings, and also warns of\n"
            "what is legal but probably unmeant. The exit status is 1 if any file has an\n"
            "error, or a record that does not load.",
        .examples = "biotope check scout.xml experiment.xml\n"
                    "biotope check scout.xml --json",
        COMMAND_OPTIONS(OPTIONS),
        .operand = "a file",
        .least_operands = 1,
        .most_operands = SIZE_MAX,
    },
    check,
};
