// Charts, one below the other, as a PNG, SVG or PDF file, or their numbers as CSV.
#pragma once

#include "formats/disk/files.h"
#include "formats/figures/chart/chart_painter.h"

typedef struct ChartFile {
    const char *path; // its extension names the format
    WriteMode mode;
    Vector size; // in pixels for PNG, and else in points; zeros for a size that suits the charts
    bool dark;
    ChartAxis ticks;         // zeros for all
    const ChartStyle *style; // NULL for one that suits the size
} ChartFile;

// Gives the errors about the path that chart_file_write() would, before the work is done.
bool chart_file_check(const ChartFile *file, Diagnostics *diagnostics);
// Writes all or nothing. There is at least one chart.
bool chart_file_write(const ChartFile *file, const Chart *charts, size_t count,
                      Diagnostics *diagnostics);
