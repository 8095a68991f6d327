#include "viewer/charts/chart_export.h"

#include "viewer/charts/paired.h"
#include "viewer/charts/trend.h"

// A table gets every census and row, and a picture as many as it can show.
static bool chart_censuses(Recording *recording, const Topic *topic, const Samples *samples,
                           ChartDetail detail, ChartList *charts, Diagnostics *diagnostics) {
    const bool is_table = detail.most_rows == SIZE_MAX;
    size_t first = 0;
    size_t end = samples->count;
    if (detail.ticks.high > 0) {
        for (; first + 1 < end && (double)samples->items[first + 1].tick <= detail.ticks.low;
             first++) {
        }
        for (; end > first + 1 && (double)samples->items[end - 2].tick >= detail.ticks.high;
             end--) {
        }
    }
    const size_t stride = is_table ? 1 : (end - first) / TREND_PICTURE_CENSUSES + 1;
    Trend *trend = trend_new(topic);
    Census census = {0};
    bool good = true;
    for (size_t i = first; good && i < end; i++) {
        if ((i - first) % stride == 0 || i + 1 == end) {
            good = recording_census(recording, samples->items[i].tick, &census, diagnostics);
            trend_take(trend, samples->items[i].tick, &census);
        }
    }
    trend_chart(trend, detail.most_rows, charts);
    LIST_FREE(&census);
    trend_free(trend);
    const char *note = charts->items[charts->count - 1].note;
    if (good && note != NULL) {
        diagnose_file(diagnostics, recording_summary(recording)->path,
                      "the chart \"%s\" would be empty: %c%s", topic->name, note[0] - 'A' + 'a',
                      note + 1);
    }
    return good && note == NULL;
}

static bool parse_recorded(const WorldType *world, const char *name, Topic *topic,
                           Diagnostics *diagnostics) {
    if (!topic_parse(world, name, topic, diagnostics)) {
        return false;
    }
    if (topic->kind == TOPIC_SYSTEM) {
        diagnostic_hint(diagnose_error(diagnostics, "a recording holds no system chart"),
                        "it is measured in the window of a live run; export it from there");
    }
    return topic->kind != TOPIC_SYSTEM;
}

static bool chart_both(Recording *recording, const Topic *topic, const Samples *samples,
                       ChartDetail detail, ChartList *charts, Diagnostics *diagnostics) {
    const Pairing pairing = pairing_of(detail.beside, recording);
    Samples left = {0};
    bool good = recording_samples(detail.beside, &left, diagnostics);
    if (good && topic_needs_censuses(topic)) {
        good = chart_censuses(detail.beside, topic, &left, detail, charts, diagnostics) &&
               chart_censuses(recording, topic, samples, detail, charts, diagnostics);
        for (size_t side = 0; good && side < SIDE_COUNT; side++) {
            paired_name_chart(&charts->items[charts->count - SIDE_COUNT + side],
                              pairing.names[side]);
        }
    } else if (good) {
        const Samples *const both[] = {&left, samples};
        paired_chart_samples(topic, recording_experiment(recording)->world, both, &pairing, charts);
    }
    LIST_FREE(&left);
    return good;
}

bool chart_gather(Recording *recording, const char *const *names, size_t count, ChartDetail detail,
                  ChartList *charts, Diagnostics *diagnostics) {
    const WorldType *world = recording_experiment(recording)->world;
    Topic *topics = NEW_ARRAY(Topic, count);
    bool good = true;
    for (size_t i = 0; i < count; i++) {
        good = parse_recorded(world, names[i], &topics[i], diagnostics) && good;
    }
    Samples samples = {0};
    good = good && recording_samples(recording, &samples, diagnostics);
    for (size_t i = 0; good && i < count; i++) {
        if (detail.beside != NULL) {
            good = chart_both(recording, &topics[i], &samples, detail, charts, diagnostics);
        } else if (topic_needs_censuses(&topics[i])) {
            good = chart_censuses(recording, &topics[i], &samples, detail, charts, diagnostics);
        } else {
            topic_chart_samples(&topics[i], world, &samples, charts);
        }
    }
    LIST_FREE(&samples);
    for (size_t i = 0; i < count; i++) {
        topic_free(&topics[i]);
    }
    free(topics);
    return good;
}

bool chart_export(Recording *recording, Recording *beside, const char *const *names, size_t count,
                  const ChartFile *file, Diagnostics *diagnostics) {
    const ChartDetail detail = {
        file->ticks, string_ends_with(file->path, ".csv") ? SIZE_MAX : TREND_PICTURE_ROWS, beside};
    ChartList charts = {0};
    const bool good = chart_file_check(file, diagnostics) &&
                      chart_gather(recording, names, count, detail, &charts, diagnostics) &&
                      chart_file_write(file, charts.items, charts.count, diagnostics);
    charts_free(&charts);
    return good;
}
