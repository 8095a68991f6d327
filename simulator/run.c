#include "formats/experiment_file.h"
#include "formats/sweep/sweep_file.h"
#include "formats/terminal/interrupt.h"
#include "simulator/commands.h"
#include "simulator/shared/drive.h"
#include "simulator/shared/inputs.h"

static const Option OPTIONS[] = {
    {.name = "output",
     .letter = 'o',
     .type = OPTION_TEXT,
     .value = "RUN",
     .help = "the recording (default: an unused name)"},
    {.name = "no-record", .help = "only report how the run ends"},
    {.name = "ticks",
     .type = OPTION_INTEGER,
     .value = "N",
     .high = LAST_POSSIBLE_TICK,
     .help = "how long to run (default: as the source says)"},
    RUN_OPTIONS,
    THREADS_OPTION,
    FORCE_OPTION,
    JSON_OPTION,
};

static Experiment *compose(const Arguments *arguments, Diagnostics *diagnostics) {
    const char *source = arguments->operands.items[0];
    if (file_exists(source) && recording_recognise(source)) {
        diagnostic_hint(diagnose_file(diagnostics, source,
                                      "this is a recording, and not a world or an experiment"),
                        "\"biotope resume\" goes on with it");
        return NULL;
    }
    Sweep *sweep = sweep_from_source(source, diagnostics);
    if (sweep == NULL) {
        return NULL;
    }
    if (sweep->seeds > 0) {
        diagnose_note(diagnostics,
                      "this is one run, without the file's <sweep>; \"biotope sweep\" does that");
    }
    Experiment *experiment = experiment_copy(sweep->base);
    sweep_free(sweep);
    experiment->ticks = arguments_integer(arguments, "ticks", experiment->ticks);
    if (!run_options_apply(arguments, experiment, diagnostics)) {
        experiment_free(experiment);
        return NULL;
    }
    experiment_warn_of_unreached(experiment, diagnostics);
    return experiment;
}

// Other runs in the same folder may be picking names at the same moment.
static Recorder *record_under_unused_name(const Arguments *arguments, const Experiment *experiment,
                                          char **path, Diagnostics *diagnostics) {
    char *stem = path_stem(arguments->operands.items[0]);
    Recorder *recorder = NULL;
    for (size_t number = 1; recorder == NULL && !diagnostics_failed(diagnostics, 0); number++) {
        free(*path);
        *path = string_printf("%s-%zu" RECORDING_EXTENSION, stem, number);
        if (file_exists(*path)) {
            continue;
        }
        recorder = recorder_create(*path, experiment, input_threads(arguments), false, diagnostics);
        if (recorder == NULL && file_exists(*path)) {
            diagnostics_free(diagnostics);
        }
    }
    free(stem);
    return recorder;
}

static Recorder *record_as(const char *path, const Arguments *arguments,
                           const Experiment *experiment, Diagnostics *diagnostics) {
    const WriteMode mode = input_write_mode(arguments);
    return run_options_check_output(path, arguments->operands.items[0], mode, diagnostics)
               ? recorder_create(path, experiment, input_threads(arguments), mode == WRITE_REPLACE,
                                 diagnostics)
               : NULL;
}

static ExitStatus run(const Arguments *arguments, Diagnostics *diagnostics) {
    const bool records = !arguments_has(arguments, "no-record");
    if (!records && arguments_has(arguments, "output")) {
        return command_misused(arguments->command, "-o and --no-record do not go together");
    }
    if (arguments_has(arguments, "index") && !arguments_has(arguments, "add")) {
        return command_misused(arguments->command, "--index picks from the file of an --add");
    }
    Experiment *experiment = compose(arguments, diagnostics);
    if (experiment == NULL) {
        return STATUS_FAILED;
    }
    report_diagnostics(PROGRAM, diagnostics);
    interrupt_catch();
    Drive drive = {.progress = progress_start(0, experiment->ticks),
                   .json = arguments_has(arguments, "json")};
    char *path = string_copy(arguments_text(arguments, "output"));
    if (!records) {
        drive.unrecorded =
            run_start(experiment, (RunOptions){.threads = input_threads(arguments)}, diagnostics);
    } else if (path == NULL) {
        drive.recorder = record_under_unused_name(arguments, experiment, &path, diagnostics);
    } else {
        drive.recorder = record_as(path, arguments, experiment, diagnostics);
    }
    drive.path = path;
    const bool started = drive.recorder != NULL || drive.unrecorded != NULL;
    const ExitStatus status = started ? drive_to_end(drive, diagnostics) : STATUS_FAILED;
    free(path);
    experiment_free(experiment);
    return status;
}

const Subcommand RUN_COMMAND = {
    {
        .name = "biotope run",
        .usage = "SOURCE [-o RUN | --no-record] [OPTION]...",
        .summary = "Run a world, and record it",
        .details = "SOURCE is a name from \"biotope worlds\", or an experiment file (.xml, .sim).\n"
                   "Ctrl-C ends the run with a whole recording, which can be resumed.",
        .examples = "biotope run WORLD --ticks 20000 -o pond.biotope\n"
                    "biotope run WORLD --set founders=0 --add best.xml:5 --seed 7\n"
                    "biotope run experiment.xml --no-record --json",
        COMMAND_OPTIONS(OPTIONS),
        ONE_OPERAND("a world's name or an experiment file"),
    },
    run,
};
