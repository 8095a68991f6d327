// The options that say what to run, which `biotope run` and the viewer share.
#pragma once

#include "formats/experiment_file.h"
#include "formats/terminal/options.h"

// Rows for a program's table of options.
// clang-format off
#define INDEX_OPTION                                                                               \
    {.name = "index", .type = OPTION_INTEGER, .value = "N",                                        \
     .help = "pick one creature of a file's several, from 0"}
#define RUN_OPTIONS                                                                                \
    {.name = "seed", .type = OPTION_SEED, .value = "S",                                            \
     .help = "the seed (default: the source's, or 1)"},                                            \
    {.name = "set", .type = OPTION_TEXT, .value = "NAME=VALUE", .repeats = true,                   \
     .help = "set a parameter"},                                                                   \
    {.name = "add", .type = OPTION_TEXT, .value = "CREATURE[:COUNT]", .repeats = true,             \
     .help = "add the creatures of a file"},                                                       \
    INDEX_OPTION
// clang-format on

size_t input_index(const Arguments *arguments); // --index, or NOT_FOUND
// Applies those that were given, and finishes the experiment.
bool run_options_apply(const Arguments *arguments, Experiment *experiment,
                       Diagnostics *diagnostics);
// Whether a run of `source` may be recorded to the `path` that -o names.
bool run_options_check_output(const char *path, const char *source, WriteMode mode,
                              Diagnostics *diagnostics);
