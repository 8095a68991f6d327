// What a chart shows, apart from how it is painted: rows of values over one list of places,
// which are ticks unless the chart names them.
#pragma once

#include "core/base/memory.h"
#include "formats/figures/chart/chart_axis.h"

typedef enum ChartKind {
    CHART_LINES,
    CHART_SHARES,      // stacked areas; values are from 0 to 1
    CHART_SIGNED_HEAT, // a band of colour for each row
    CHART_SHARE_HEAT,  // the same for values from 0 to 1
} ChartKind;

typedef struct ChartRow {
    char *name;
    char *unit;           // or NULL
    const char *help;     // what it measures; or NULL
    double *values;       // one for each of the chart's places; NaN where there is none
    double *lows, *highs; // the ends of an interval around each value; or NULL
    size_t color;         // for chart_series_color()
    bool on_right;        // a line that is read off the right axis
    bool is_sparse;       // its line goes on across the places where it has no value
    bool is_rest;         // the share of all that has no row of its own
} ChartRow;

typedef struct Chart {
    ChartKind kind;
    char *title;       // or NULL, where the legend says it all
    char *key;         // stands before the rows' names in a table; or NULL
    const char *scale; // what the values are; for lines, NULL has their names say it
    const char *note;  // shown in place of values where there are none; or NULL
    bool over_seconds; // of the wall clock, and not over ticks
    bool is_ordered;   // the shares are of ranges of a number, from low to high
    size_t count;
    double *places; // rising
    // For lines over the values of a parameter, which get a dot at each place; else NULL:
    char *across;       // the title of the axis of places
    char **place_names; // one for each place
    bool is_unjoined;   // the places are in no order, so no line joins the dots
    LIST(ChartRow) rows;
} Chart;

typedef LIST(Chart) ChartList;

// The caller fills in the places, and each row's values, which begin as NaN. A pointer is valid
// until the next chart, or row, is added.
Chart *charts_add(ChartList *charts, ChartKind kind, size_t count);
ChartRow *chart_add_row(Chart *chart, const char *name, const char *unit);
// Gives the row `lows` and `highs`, which begin as NaN.
void chart_add_intervals(const Chart *chart, ChartRow *row);
// Sets `across`, and makes room for `place_names`, which the chart then owns.
void chart_name_places(Chart *chart, const char *across);
void charts_free(ChartList *charts);
// Keeps the lines of the last chart readable: those of another unit or size go to the right axis,
// and those that suit neither axis to further charts.
void charts_part_scales(ChartList *charts);

static inline bool chart_is_heat(const Chart *chart) {
    return chart->kind == CHART_SIGNED_HEAT || chart->kind == CHART_SHARE_HEAT;
}

// From the first place to the last, and never empty. Dots get some room at each end.
ChartAxis chart_extent(const Chart *chart);
// The index of the first place that is not less; `count` if there is none.
size_t chart_index_from(const Chart *chart, double place);
size_t chart_index_near(const Chart *chart, double place); // NOT_FOUND in an empty chart
// The same, unless a line has a spike within `reach`: then its tip.
size_t chart_index_of_spike(const Chart *chart, double place, double reach);
// Where a row is highest, or lowest, within a range; NOT_FOUND if it has no value there.
size_t chart_index_of_extreme(const Chart *chart, size_t row, ChartAxis range, bool highest);
// For people, with its unit.
NumberText chart_value_text(const Chart *chart, size_t row, size_t index);
