// What the censuses of a run say about one gene or about its networks, and the chart of that.
#pragma once

#include "viewer/charts/topic.h"

typedef struct Trend Trend;

// Borrows the topic.
Trend *trend_new(const Topic *topic);
void trend_free(Trend *trend);

// Replaces all that it held from this tick on.
void trend_take(Trend *trend, int64_t tick, const Census *census);
size_t trend_count(const Trend *trend);
// Forgets the censuses that come too soon after another, but for the last.
void trend_thin(Trend *trend, int64_t least_gap);
// Appends one chart. A heat map keeps the `most_rows` that had the most bearers.
void trend_chart(const Trend *trend, size_t most_rows, ChartList *charts);

enum { TREND_PICTURE_ROWS = 256, TREND_PICTURE_CENSUSES = 1000 };
