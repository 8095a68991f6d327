#include "core/base/numbers.h"
#include "formats/experiment_file.h"
#include "formats/recording/audit.h"
#include "simulator/commands.h"

static bool check_recording(const char *path, Text *summary, Diagnostics *diagnostics) {
    Recording *recording = recording_open(path, diagnostics);
    const bool sound = recording != NULL && audit_storage(recording, diagnostics);
    if (sound) {
        text_printf(summary, "a %s recording of %s ticks",
                    recording_experiment(recording)->world->name,
                    number_grouped(recording_summary(recording)->last_tick).text);
    }
    recording_close(recording);
    return sound;
}

static ExitStatus check(const Arguments *arguments, Diagnostics *diagnostics) {
    ExitStatus status = STATUS_DONE;
    for (size_t i = 0; i < arguments->operands.count; i++) {
        const char *path = arguments->operands.items[i];
        Text summary = {0};
        text_printf(&summary, "%s: ok, ", path);
        const bool sound =
            (recording_recognise(path) ? check_recording : file_check)(path, &summary, diagnostics);
        report_diagnostics(PROGRAM, diagnostics);
        if (sound) {
            Text line = {0};
            text_append_printable(&line, text_string(&summary));
            text_append_char(&line, '\n');
            report_result(&line);
        } else {
            status = STATUS_FAILED;
        }
        text_free(&summary);
    }
    return status;
}

const Subcommand CHECK_COMMAND = {
    {
        .name = "biotope check",
        .usage = "FILE...",
        .summary = "Find the mistakes in files",
        .details =
            "It takes creatures, populations, experiments and recordings. The exit status is\n"
            "1 if any has an error, or a record that does not load; warnings do not count.",
        .examples = "biotope check scout.xml experiment.xml",
        .operand = "a file",
        .least_operands = 1,
        .most_operands = SIZE_MAX,
    },
    check,
};
