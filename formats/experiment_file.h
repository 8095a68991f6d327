// Experiment files, ours and Framsticks', and the arguments that choose an experiment and add to
// it.
#pragma once

#include "core/run/experiment.h"
#include "formats/disk/files.h"
#include "formats/disk/path_list.h"

// Each returns NULL after an error. Apply any --set and --add, then call experiment_finish().

// A SOURCE is a world's name or an experiment file.
Experiment *experiment_from_source(const char *source, Diagnostics *diagnostics);
Experiment *experiment_file_open(const char *path, Diagnostics *diagnostics);
// For what experiment_to_xml() wrote, as in a recording: opens no file and adds no warnings.
Experiment *experiment_from_xml(const char *label, const char *bytes, size_t length,
                                Diagnostics *diagnostics);

// States every parameter and holds every creature, so that it needs no other file. The text
// depends on the values alone, and reads back bit for bit.
void experiment_to_xml(const Experiment *experiment, Text *out);

// --set NAME=VALUE, for a starting parameter.
bool experiment_apply_set(Experiment *experiment, const char *argument, Diagnostics *diagnostics);
// --add CREATURE[:COUNT], at `tick` (0 for the start). Adds COUNT of each creature in the file, or
// only of the one at `index` unless that is NOT_FOUND.
bool experiment_apply_add(Experiment *experiment, const char *argument, size_t index, int64_t tick,
                          Diagnostics *diagnostics);

// The CREATURE of such an argument, which the caller frees; NULL if its count is wrong.
char *experiment_added_file(const char *argument);
// The creature files that an experiment names, as far as its XML can be read, whether or not they
// exist. The caller frees the list and each path.
Paths experiment_file_creature_files(const char *path);

// Whether a file is meant to be an experiment, even if it has mistakes.
bool experiment_file_recognise(const char *path);
