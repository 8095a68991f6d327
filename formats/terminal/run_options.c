#include "formats/terminal/run_options.h"

#include "formats/recording/recorder.h"

size_t input_index(const Arguments *arguments) {
    return arguments_has(arguments, "index") ? (size_t)arguments_integer(arguments, "index", 0)
                                             : NOT_FOUND;
}

bool run_options_apply(const Arguments *arguments, Experiment *experiment,
                       Diagnostics *diagnostics) {
    experiment->seed = arguments_seed(arguments, "seed", experiment->seed);
    const char *text = NULL;
    for (size_t at = 0; (text = arguments_next(arguments, "set", &at)) != NULL;) {
        experiment_apply_set(experiment, text, diagnostics);
    }
    for (size_t at = 0; (text = arguments_next(arguments, "add", &at)) != NULL;) {
        experiment_apply_add(experiment, text, input_index(arguments), 0, diagnostics);
    }
    return !diagnostics_failed(diagnostics, 0) && experiment_finish(experiment, diagnostics);
}

bool run_options_check_output(const char *path, const char *source, WriteMode mode,
                              Diagnostics *diagnostics) {
    if (file_is_same(path, source)) {
        diagnose_file(diagnostics, path, "the recording would replace its own experiment file");
        return false;
    }
    if (string_ends_with(path, ".xml") || string_ends_with(path, ".cam") ||
        string_ends_with(path, ".gen") || string_ends_with(path, ".sim")) {
        diagnostic_hint(
            diagnose_file(
                diagnostics, path,
                "this is a name for a creature or an experiment, and -o names a recording"),
            "end it in " RECORDING_EXTENSION);
        return false;
    }
    return file_check_writable(path, mode, diagnostics);
}
