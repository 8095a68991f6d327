#include "viewer/charts/paired.h"

#include "formats/figures/chart/chart_colors.h"

// The left run is dashed, and lies on top, so that both show where they agree.
static const size_t COLORS[SIDE_COUNT] = {CHART_SERIES_COLORS + 1, 0};

// The places of both, each once. With NULL it only counts them.
static size_t merge_places(const Chart *a, const Chart *b, double *places) {
    size_t count = 0;
    for (size_t i = 0, k = 0; i < a->count || k < b->count; count++) {
        const double next =
            fmin(i < a->count ? a->places[i] : HUGE_VAL, k < b->count ? b->places[k] : HUGE_VAL);
        i += i < a->count && a->places[i] == next;
        k += k < b->count && b->places[k] == next;
        if (places != NULL) {
            places[count] = next;
        }
    }
    return count;
}

static void add_line(Chart *chart, const Chart *own, const char *run, size_t color) {
    const ChartRow *source = &own->rows.items[0];
    char *name = string_printf("%s, %s", source->name, run);
    ChartRow *row = chart_add_row(chart, name, source->unit);
    free(name);
    row->help = chart->rows.count == SIDE_COUNT ? source->help : NULL;
    row->color = color;
    row->is_sparse = true;
    for (size_t i = 0, at = 0; i < own->count; i++) {
        while (chart->places[at] < own->places[i]) {
            at++;
        }
        row->values[at] = source->values[i];
    }
}

void paired_chart_samples(const Topic *topic, const WorldType *world,
                          const Samples *const samples[SIDE_COUNT], const Pairing *pairing,
                          ChartList *charts) {
    for (size_t i = 0; i < topic->series.count; i++) {
        const Topic one = {.series = {.items = &topic->series.items[i], .count = 1}};
        ChartList sides = {0};
        topic_chart_samples(&one, world, samples[SIDE_LEFT], &sides);
        topic_chart_samples(&one, world, samples[SIDE_RIGHT], &sides);
        const Chart *left = &sides.items[SIDE_LEFT];
        const Chart *right = &sides.items[SIDE_RIGHT];
        Chart *chart = charts_add(charts, CHART_LINES, merge_places(left, right, NULL));
        merge_places(left, right, chart->places);
        chart->scale = topic_series(world, topic->series.items[i])->name;
        chart->note = left->note != NULL ? right->note : NULL;
        add_line(chart, right, pairing->names[SIDE_RIGHT], COLORS[SIDE_RIGHT]);
        add_line(chart, left, pairing->names[SIDE_LEFT], COLORS[SIDE_LEFT]);
        charts_free(&sides);
    }
}

void paired_name_chart(Chart *chart, const char *run) {
    char *title = string_printf("%s (%s)", chart->title != NULL ? chart->title : "", run);
    char *key = string_printf("%s: %s", run, chart->key != NULL ? chart->key : "");
    free(chart->title);
    free(chart->key);
    chart->title = title;
    chart->key = key;
}
