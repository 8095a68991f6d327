// New files of creatures. creature_file.h saves an edit into the text that it came from.
#pragma once

#include "core/run/creature.h"
#include "formats/disk/files.h"

bool path_names_cam(const char *path);
bool path_names_gen(const char *path);
bool creature_extension_is_known(const char *path);
bool creature_extension_check(const char *path, Diagnostics *diagnostics);
// A file that could not be opened again is never written. Warnings were given on opening.
bool genome_is_fit_to_save(const Genome *genome, Diagnostics *diagnostics);

// Each writes a new file in the format that the extension names: .xml, .cam or .gen.
bool creature_write(const Creature *creature, const char *path, WriteMode mode,
                    Diagnostics *diagnostics);
bool population_write(const Creatures *creatures, const char *path, WriteMode mode,
                      Diagnostics *diagnostics);
