// Charts of two runs together. Each array has the left run first.
#pragma once

#include "viewer/charts/topic.h"
#include "viewer/twin/pairing.h"

// Appends a chart for each series of the topic, with a line for each run.
void paired_chart_samples(const Topic *topic, const WorldType *world,
                          const Samples *const samples[SIDE_COUNT], const Pairing *pairing,
                          ChartList *charts);
// Areas and heat maps cannot lie over one another, so each run has a chart that names it.
void paired_name_chart(Chart *chart, const char *run);
