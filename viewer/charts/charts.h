// The drawer's charts, as other features see them.
#pragma once

#include "formats/figures/chart/chart_file.h"
#include "viewer/viewer.h"

size_t charts_count(const Viewer *viewer);
// Appends their names, as after --chart. Returns whether they are zoomed, and then sets the ticks.
bool charts_describe(const Viewer *viewer, Words *names, ChartAxis *zoom);
// Writes what the drawer shows; `file.ticks`, if zeros, becomes the range in view.
bool charts_export(Viewer *viewer, ChartFile file, Diagnostics *diagnostics);
// The charts of series show a copy of these samples in place of the run's; NULL goes back.
void charts_show_log(Viewer *viewer, const Samples *samples);
// A second run has come, gone or changed its name.
void charts_pair_anew(Viewer *viewer);
// Its samples have changed.
void charts_note_change(Viewer *viewer);
