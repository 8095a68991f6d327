#include "simulator/shared/inputs.h"

uint32_t input_threads(const Arguments *arguments) {
    return (uint32_t)arguments_integer(arguments, "threads", 0);
}

WriteMode input_write_mode(const Arguments *arguments) {
    return arguments_has(arguments, "force") ? WRITE_REPLACE : WRITE_NEW;
}

CreatureFile *input_creatures_at(const char *path, size_t index, Diagnostics *diagnostics) {
    if (file_exists(path) && recording_recognise(path)) {
        diagnostic_hint(diagnose_file(diagnostics, path, "this is a recording, and not a creature"),
                        "\"biotope extract\" takes creatures out of it");
        return NULL;
    }
    return creature_file_open_for(path, index, diagnostics);
}

CreatureFile *input_creature_file(const Arguments *arguments, Diagnostics *diagnostics) {
    return input_creatures_at(arguments->operands.items[0], input_index(arguments), diagnostics);
}

Run *input_run_at_tick(const Arguments *arguments, Recording *recording, Diagnostics *diagnostics) {
    const int64_t tick =
        arguments_integer(arguments, "tick", recording_summary(recording)->last_tick);
    return recording_run_at(recording, tick, diagnostics);
}

ExitStatus input_with_recording(const Arguments *arguments, RecordingTask *task,
                                Diagnostics *diagnostics) {
    Recording *recording = recording_open(arguments->operands.items[0], diagnostics);
    const bool done = recording != NULL && task(recording, arguments, diagnostics) &&
                      !recording_is_damaged(recording);
    recording_close(recording);
    return done ? STATUS_DONE : STATUS_FAILED;
}
