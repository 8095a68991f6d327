// Names as Graphviz must be given them, and the tables and the legend in a diagram's DOT text.
#pragma once

#include "core/base/numbers.h"
#include "core/base/text.h"
#include "formats/figures/diagram/model.h"
#include "formats/figures/page/style.h"

// For use between double quotes.
void dot_append_quoted(Text *out, const char *text);

NumberText dot_color(Color color);

// The title, the legend and the notes, as the graph's label.
void dot_append_legend(Text *out, const Diagram *diagram, FigurePalette palette);
// Each appends one HTML-like table, with a line for each row.
void dot_append_weights(Text *out, const DiagramPanel *panel);
void dot_append_choices(Text *out, const Network *network);
void dot_append_genes(Text *out, const Diagram *diagram);
