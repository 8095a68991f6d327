// --lineage on the command line.
#pragma once

#include "formats/recording/recording.h"
#include "formats/terminal/options.h"
#include "ui/command.h"

// clang-format off
#define LINEAGE_OPTIONS                                                                            \
    {.name = "lineage", .value = "PLOT", .type = OPTION_TEXT,                                      \
     .help = "show the lineage, or --export it, as a plot: tree or muller"},              \
    {.name = "genotype", .value = "G", .type = OPTION_INTEGER, .low = 1,                           \
     .help = "with --lineage, mark this genotype's line of descent"}
// clang-format on

// An error for an option that would have no effect. It takes the place of export_options_agree().
bool lineage_options_agree(const Arguments *arguments, Diagnostics *diagnostics);
// Appends the window's command for --lineage, if that is given.
void lineage_options_ask(const Arguments *arguments, Words *lines);
// Does what --lineage with --export asks for.
bool lineage_export(const Arguments *arguments, Recording *recording, Diagnostics *diagnostics);
