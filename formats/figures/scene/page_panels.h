// What figures of several panels share.
#pragma once

#include "core/base/numbers.h"
#include "formats/figures/page/page.h"

// The style's width, or one that suits a page of text.
double panels_width(const FigureStyle *style);
// Left free along the page's edges, so that no line or letter is cut.
double panels_edge(const FigureStyle *style);
// a, b, ... z, aa, ab
NumberText panel_letter(size_t index);
TextLook panel_letter_look(const FigureStyle *style);
// The error for a figure that has no room. `remedies` are the options that would help.
void panels_report_no_room(const FigureStyle *style, const char *what, const char *remedies,
                           Diagnostics *diagnostics);
