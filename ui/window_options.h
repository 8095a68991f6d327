// The options that both windows take.
#pragma once

#include "formats/terminal/options.h"
#include "ui/window.h"

// Rows for a program's table of options.
// clang-format off
#define UI_OPTIONS                                                                                 \
    {.name = "theme", .type = OPTION_TEXT, .value = "NAME", .help = "light or dark"},              \
    {.name = "scale", .type = OPTION_TEXT, .value = "FACTOR",                                      \
     .help = "draw the whole window larger or smaller: 0.5 to 4"},                                 \
    {.name = "size", .type = OPTION_TEXT, .value = "WxH", .help = "width and height (1280x800)"}
// clang-format on

// Reads those that were given.
bool ui_options_read(const Arguments *arguments, UiOptions *options, Diagnostics *diagnostics);
