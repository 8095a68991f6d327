// Exports that are asked for on the command line, and open no window.
#pragma once

#include "formats/figures/page/options.h"
#include "ui/window.h"
#include "viewer/export/export.h"
#include "viewer/export/figure.h"

// clang-format off
#define EXPORT_OPTIONS                                                                             \
    {.name = "export", .value = "FILE", .type = OPTION_TEXT,                                       \
     .help = "write .png, .svg, .pdf, .eps, .mp4, .gif or .csv, and open no window"},                    \
    {.name = "force", .type = OPTION_FLAG, .help = "replace FILE if it exists"},                   \
    {.name = "from", .value = "T", .type = OPTION_INTEGER,                                         \
     .help = "the first tick of a video, numbered frames or a chart (default: 0)"},                \
    {.name = "to", .value = "T", .type = OPTION_INTEGER,                                           \
     .help = "their last tick (default: the end of the run)"},                                     \
    {.name = "every", .value = "N", .type = OPTION_INTEGER, .low = 1,                              \
     .help = "ticks from one frame to the next (default: 1)"},                                     \
    {.name = "fps", .value = "N", .type = OPTION_INTEGER, .low = 1, .high = VIDEO_HIGHEST_RATE,    \
     .help = "frames a second in a video (default: 25)"},                                    \
    {.name = "view", .value = "BOX", .type = OPTION_TEXT,                                          \
     .help = "the part to export: LEFT,TOP,RIGHT,BOTTOM, or in 3D X,Y,Z,REACH"},                   \
    {.name = "still", .help = "with --id, do not follow that creature in an export"},              \
    {.name = "strip", .value = "TICKS", .type = OPTION_TEXT,                                       \
     .help = "a figure of the scene at several ticks: T1,T2,... or FROM:TO:STEP"},                 \
    {.name = "columns", .value = "N", .type = OPTION_INTEGER, .low = 1, .high = MOST_STRIP_FRAMES, \
     .help = "scenes in each row of a strip"},                                                     \
    FIGURE_OPTIONS
// clang-format on

// An error for an option that would have no effect. The command also has --tick and --chart.
bool export_options_agree(const Arguments *arguments, Diagnostics *diagnostics);
// Does what --export asks for. `beside` is a second run to show with it, or NULL.
bool export_as_asked(const Arguments *arguments, Recording *recording, Recording *beside,
                     UiOptions look, Sight sight, Diagnostics *diagnostics);
