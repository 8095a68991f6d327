// Charts of a recording as a file, with no window.
#pragma once

#include "formats/figures/chart/chart_file.h"
#include "formats/recording/recording.h"

typedef struct ChartDetail {
    ChartAxis ticks;   // zeros for all
    size_t most_rows;  // of a heat map; SIZE_MAX for every row and every census, as in a table
    Recording *beside; // a second run, to chart with the first; or NULL
} ChartDetail;

// Each of `names` is as after --chart: "alive,food", "gene:NAME", "weights", "actions".
bool chart_gather(Recording *recording, const char *const *names, size_t count, ChartDetail detail,
                  ChartList *charts, Diagnostics *diagnostics);
bool chart_export(Recording *recording, Recording *beside, const char *const *names, size_t count,
                  const ChartFile *file, Diagnostics *diagnostics);
