// What pdflatex needs in order to set letters beyond ASCII.
#pragma once

#include "core/base/diagnostics.h"

// Appends the lines after which pdflatex takes every letter of `body`, up to the end of the group.
// Greek comes from the maths fonts. Any other letter that the document has not set up prints as its
// code, with a warning from us, where it would have stopped the run.
void latex_provide_letters(const char *body, Text *out, Diagnostics *diagnostics);
