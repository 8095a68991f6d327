// Steps that the programs take apart, in one call for tests. Each gives false or NULL with an
// error.
#pragma once

#include "formats/recording/recording.h"

// Opens, picks and closes. The caller frees the genome.
Genome *creature_file_read_genome(const char *path, size_t index, Diagnostics *diagnostics);
// `path` is for messages, and for finding the creature files that the bytes name.
Experiment *experiment_file_parse(const char *path, const char *bytes, size_t length,
                                  Diagnostics *diagnostics);
// The caller frees the creature with creature_free().
bool recording_creature_at(Recording *recording, int64_t tick, Id id, Creature *creature,
                           Diagnostics *diagnostics);
// Whether a recomputed state agrees with all that its tick has stored.
bool audit_tick(Recording *recording, const Run *run, Diagnostics *diagnostics);
