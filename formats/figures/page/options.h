// The options that set a figure's style, for both windows' programs.
#pragma once

#include "formats/figures/page/style.h"
#include "formats/terminal/options.h"

// clang-format off
#define FIGURE_OPTIONS                                                                             \
    {.name = "preset", .value = "NAME", .type = OPTION_TEXT,                                       \
     .help = "nature-1col, nature-2col, plos, alife-1col, alife-2col or slide"},                   \
    {.name = "width", .value = "LENGTH", .type = OPTION_TEXT,                                      \
     .help = "a figure's width, such as 120mm, 8.5cm, 3.3in or 240pt"},                            \
    {.name = "height", .value = "LENGTH", .type = OPTION_TEXT,                                     \
     .help = "the most that it may be high"},                                                      \
    {.name = "font", .value = "FAMILY", .type = OPTION_TEXT, .help = "its font"},                  \
    {.name = "text-size", .value = "PT", .type = OPTION_TEXT, .help = "the size of its text"},     \
    {.name = "dpi", .value = "N", .type = OPTION_INTEGER, .low = 50, .high = 2400,                 \
     .help = "pixels to the inch, in a PNG of it"},                                                \
    {.name = "greyscale", .help = "draw it without colour"},                                       \
    {.name = "grayscale", .help = "the same"},                                                     \
    {.name = "caption", .help = "print a draft of its caption"}
// clang-format on

// The name of one of these options that is given, or NULL.
const char *figure_option_given(const Arguments *arguments);
// The style borrows from the arguments.
bool figure_style_read(const Arguments *arguments, FigureStyle *style, Diagnostics *diagnostics);
// Appends the options that give this style, each after a blank, as a shell needs them.
void figure_style_options(const FigureStyle *style, Text *out);
// Appends a blank and the word, quoted if a shell needs that.
void shell_word_append(Text *out, const char *word);
// Prints what is shown, and then the program's version and the command that makes the figure again.
void caption_print(const char *what_is_shown, const Arguments *arguments);
// Appends the same for any command. `font` is the style's.
void caption_text(const char *what_is_shown, const char *font, const char *command, Text *out);
