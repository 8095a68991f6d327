// Charts of a recording as a file, with no window.
#pragma once

#include "formats/figures/chart/chart_file.h"
#include "formats/recording/recording.h"

// Each of `names` is as after --chart: "alive,food", "gene:NAME", "weights", "actions".
bool chart_export(Recording *recording, const char *const *names, size_t count,
                  const ChartFile *file, Diagnostics *diagnostics);
