// A sweep's charts as a figure for a paper.
#pragma once

#include "formats/figures/page/page.h"
#include "viewer/sweep/means.h"

// NULL with an error. Appends what is shown to `caption`.
Page *sweep_figure(const Study *study, const SweepQuery *query, const SweepMeans *means,
                   const FigureStyle *style, Text *caption, Diagnostics *diagnostics);
// Appends the command that writes the same file.
void sweep_figure_command(const Study *study, const SweepQuery *query, const FigureStyle *style,
                          const char *path, Text *out);
