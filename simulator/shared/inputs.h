// Opening what the arguments name.
#pragma once

#include "formats/creature_file.h"
#include "formats/recording/recording.h"
#include "formats/terminal/run_options.h"

uint32_t input_threads(const Arguments *arguments);
WriteMode input_write_mode(const Arguments *arguments);
// A file of creatures, of which the one at `index` is wanted; or NULL with an error.
CreatureFile *input_creatures_at(const char *path, size_t index, Diagnostics *diagnostics);
// The first operand as a file of creatures, or NULL with an error.
CreatureFile *input_creature_file(const Arguments *arguments, Diagnostics *diagnostics);
// The Run at --tick or else at the last tick, or NULL with an error.
Run *input_run_at_tick(const Arguments *arguments, Recording *recording, Diagnostics *diagnostics);

typedef bool RecordingTask(Recording *recording, const Arguments *arguments,
                           Diagnostics *diagnostics);
// Opens the first operand, does the task and closes it. Damage that was read past is a failure too.
ExitStatus input_with_recording(const Arguments *arguments, RecordingTask *task,
                                Diagnostics *diagnostics);
