// For readers that have parsed a file before they know that it holds an experiment.
#pragma once

#include "formats/creature_reading.h"
#include "formats/xml/experiment_xml.h"

// Whether it is meant to be one, even if it has mistakes.
bool parsed_file_is_experiment(ParsedFile parsed);
// Returns NULL after an error. `load` is as for experiment_xml_read().
Experiment *experiment_from_parsed(ParsedFile parsed, CreatureLoader *load,
                                   Diagnostics *diagnostics);
bool experiment_source_is_file(const char *source); // and not a world's name
// The usual one.
CreatureLoader experiment_load_creatures;
// What a CreatureLoader does once it has opened the file, which may be NULL.
bool creature_file_take(const CreatureFile *file, size_t index, Creatures *out,
                        Diagnostics *diagnostics);
