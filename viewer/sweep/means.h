// The answer to a query: means over seeds with their intervals, as charts and as a list.
#pragma once

#include "core/base/statistics.h"
#include "formats/figures/chart/chart.h"
#include "viewer/sweep/query.h"

typedef struct MeanPoint {
    size_t chart, row, place;
    size_t measure, combination;
    Estimate estimate;
} MeanPoint;

typedef struct SweepMeans {
    ChartList charts; // all over the same places
    LIST(MeanPoint) points;
    Words scales; // which the charts borrow
} SweepMeans;

// Fills an empty `means`, which is to be freed after an error too.
bool means_gather(Study *study, const SweepQuery *query, SweepMeans *means,
                  Diagnostics *diagnostics);
void means_free(SweepMeans *means);
// What one run adds to a mean; for a course, its last value. NaN if it has none. The query must
// have been gathered.
double means_value_of_run(const Study *study, const SweepQuery *query, size_t measure, size_t run);
// Appends CSV, with a row for each point.
void means_table(const Study *study, const SweepQuery *query, const SweepMeans *means, Text *out);
