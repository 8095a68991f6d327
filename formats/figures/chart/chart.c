#include "formats/figures/chart/chart.h"

#include "core/base/maths.h"
#include "core/base/text.h"

#include <math.h>
#include <stdio.h>

Chart *charts_add(ChartList *charts, ChartKind kind, size_t count) {
    LIST_PUSH(charts, (Chart){.kind = kind, .count = count, .places = NEW_ARRAY(double, count)});
    return &charts->items[charts->count - 1];
}

static double *no_values(const Chart *chart) {
    double *values = NEW_ARRAY(double, chart->count);
    for (size_t i = 0; i < chart->count; i++) {
        values[i] = (double)NAN;
    }
    return values;
}

ChartRow *chart_add_row(Chart *chart, const char *name, const char *unit) {
    LIST_PUSH(&chart->rows, (ChartRow){.name = string_copy(name),
                                       .unit = string_copy(unit),
                                       .values = no_values(chart),
                                       .color = chart->rows.count});
    return &chart->rows.items[chart->rows.count - 1];
}

void chart_add_intervals(const Chart *chart, ChartRow *row) {
    row->lows = no_values(chart);
    row->highs = no_values(chart);
}

void chart_name_places(Chart *chart, const char *across) {
    chart->across = string_copy(across);
    chart->place_names = NEW_ARRAY(char *, chart->count);
}

void charts_free(ChartList *charts) {
    for (size_t i = 0; i < charts->count; i++) {
        Chart *chart = &charts->items[i];
        for (size_t row = 0; row < chart->rows.count; row++) {
            free(chart->rows.items[row].name);
            free(chart->rows.items[row].unit);
            free(chart->rows.items[row].values);
            free(chart->rows.items[row].lows);
            free(chart->rows.items[row].highs);
        }
        for (size_t place = 0; chart->place_names != NULL && place < chart->count; place++) {
            free(chart->place_names[place]);
        }
        free(chart->place_names);
        free(chart->across);
        LIST_FREE(&chart->rows);
        free(chart->places);
        free(chart->title);
        free(chart->key);
    }
    LIST_FREE(charts);
}

// The lines that are read off one axis.
typedef struct Scale {
    const char *unit;
    double least, most; // of the lines' largest sizes; NaN while all are zero
} Scale;

static Scale scale_of(const Chart *chart, const ChartRow *row) {
    double size = 0;
    for (size_t i = 0; i < chart->count; i++) {
        size = isfinite(row->values[i]) ? maths_max(size, fabs(row->values[i])) : size;
    }
    size = size > 0 ? size : (double)NAN;
    return (Scale){row->unit, size, size};
}

static bool scale_admit(Scale *scale, Scale line) {
    enum { LARGEST_RATIO = 10 };
    const Scale joined = {scale->unit, fmin(scale->least, line.least),
                          fmax(scale->most, line.most)};
    if (!string_equal(scale->unit, line.unit) || joined.most > LARGEST_RATIO * joined.least) {
        return false;
    }
    *scale = joined;
    return true;
}

void charts_part_scales(ChartList *charts) {
    const size_t first = charts->count - 1;
    Chart whole = charts->items[first];
    memset(&charts->items[first].rows, 0, sizeof whole.rows);
    LIST(Scale) scales = {0};
    for (size_t i = 0; i < whole.rows.count; i++) {
        ChartRow row = whole.rows.items[i];
        const Scale own = scale_of(&whole, &row);
        size_t axis = 0;
        while (axis < scales.count && !scale_admit(&scales.items[axis], own)) {
            axis++;
        }
        if (axis == scales.count) {
            LIST_PUSH(&scales, own);
        }
        if (first + axis / 2 == charts->count) {
            Chart *further = charts_add(charts, CHART_LINES, whole.count);
            memcpy(further->places, whole.places, whole.count * sizeof *whole.places);
            further->over_seconds = whole.over_seconds;
        }
        row.on_right = axis % 2 == 1;
        LIST_PUSH(&charts->items[first + axis / 2].rows, row);
    }
    LIST_FREE(&scales);
    LIST_FREE(&whole.rows);
}

ChartAxis chart_extent(const Chart *chart) {
    if (chart->count == 0) {
        return (ChartAxis){0, 1};
    }
    const double first = chart->places[0];
    if (chart->across != NULL) {
        const double span = chart->places[chart->count - 1] - first;
        const double room = span > 0 ? span * maths_max(0.4 / (double)(chart->count - 1), 0.03) : 1;
        return (ChartAxis){first - room, first + span + room};
    }
    return (ChartAxis){first, maths_max(chart->places[chart->count - 1], first + 1)};
}

size_t chart_index_from(const Chart *chart, double place) {
    size_t low = 0;
    for (size_t high = chart->count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (chart->places[middle] < place) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

size_t chart_index_near(const Chart *chart, double place) {
    if (chart->count == 0) {
        return NOT_FOUND;
    }
    const size_t after = chart_index_from(chart, place);
    const bool before_is_nearer =
        after == chart->count ||
        (after > 0 && place - chart->places[after - 1] < chart->places[after] - place);
    return before_is_nearer ? after - 1 : after;
}

size_t chart_index_of_spike(const Chart *chart, double place, double reach) {
    size_t best = chart_index_near(chart, place);
    const size_t first = chart_index_from(chart, place - reach);
    const size_t end = chart_index_from(chart, place + reach);
    if (chart->kind != CHART_LINES || end - first < 2) {
        return best;
    }
    double tallest = 0.05; // of a line's whole height; anything less is noise
    for (size_t row = 0; row < chart->rows.count; row++) {
        const double *values = chart->rows.items[row].values;
        const ChartAxis axis = chart_axis_around(values, chart->count);
        const double before = values[first > 0 ? first - 1 : end < chart->count ? end : 0];
        const double after = end < chart->count ? values[end] : before;
        for (size_t i = first; i < end; i++) {
            const double height =
                fmax(values[i] - fmax(before, after), fmin(before, after) - values[i]) /
                (axis.high - axis.low);
            if (height > tallest) {
                tallest = height;
                best = i;
            }
        }
    }
    return best;
}

size_t chart_index_of_extreme(const Chart *chart, size_t row, ChartAxis range, bool highest) {
    const double *values = chart->rows.items[row].values;
    size_t best = NOT_FOUND;
    for (size_t i = chart_index_from(chart, range.low);
         i < chart->count && chart->places[i] <= range.high; i++) {
        if (isfinite(values[i]) && (best == NOT_FOUND || (highest ? values[i] > values[best]
                                                                  : values[i] < values[best]))) {
            best = i;
        }
    }
    return best;
}

NumberText chart_value_text(const Chart *chart, size_t row, size_t index) {
    const ChartRow *of = &chart->rows.items[row];
    const double value = of->values[index];
    if (!isfinite(value)) {
        return (NumberText){"none"};
    }
    const bool is_share = chart->kind == CHART_SHARES || chart->kind == CHART_SHARE_HEAT;
    const char *unit = is_share ? "%" : of->unit;
    NumberText text = is_share ? number_rounded(100 * value, 3) : number_brief(value);
    if (unit != NULL) {
        const size_t length = strlen(text.text);
        snprintf(text.text + length, sizeof text.text - length, " %.*s",
                 unit_length(unit, text.text), unit);
    }
    return text;
}
