// biotope-view DIR
#pragma once

#include "viewer/sweep/screen.h"

// clang-format off
#define SWEEP_VIEW_OPTIONS                                                                         \
    {.name = "across", .value = "NAME", .type = OPTION_TEXT,                                       \
     .help = "chart a sweep against this parameter, or tick (default: the first)"},                \
    {.name = "lines", .value = "NAME", .type = OPTION_TEXT,                                        \
     .help = "with a line for each value of this one (default: the next)"},                        \
    {.name = "where", .value = "NAME=VALUE", .type = OPTION_TEXT, .repeats = true,                 \
     .help = "and others held at these values (default: their first)"},                            \
    {.name = "mean-from", .value = "T", .type = OPTION_INTEGER,                                    \
     .help = "chart each run's mean from tick T on, and not its last value"},                      \
    {.name = "run", .value = "N", .type = OPTION_INTEGER, .low = 1,                                \
     .help = "recompute this run of a sweep; --export FILE.biotope keeps it"}
// clang-format on

extern const char *const SWEEP_VIEW_OPTION_NAMES[]; // ends with NULL

// An error for an option that would have no effect on a sweep.
bool sweep_options_agree(const Arguments *arguments, Diagnostics *diagnostics);
// Returns the screen to show; NULL after an error, and after doing what --export asks for.
SweepScreen *sweep_options_follow(const Arguments *arguments, Diagnostics *diagnostics);
