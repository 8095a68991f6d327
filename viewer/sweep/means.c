#include "viewer/sweep/means.h"

#include "formats/results/csv.h"

#include <math.h>

// Values stand at even steps if two would be closer than this share of the axis, as 1, 10, 1000 do.
static const double LEAST_GAP = 0.02;
enum { MOST_COURSE_PLACES = 2000 };

typedef struct Place {
    double at;
    size_t level;
} Place;
typedef LIST(Place) Places;

typedef struct Gathering {
    const Study *study;
    const SweepQuery *query;
    Places places;
    double *values; // one for each seed
    SweepMeans *means;
} Gathering;

static int compare_places(const void *a, const void *b) {
    const double left = ((const Place *)a)->at;
    const double right = ((const Place *)b)->at;
    return (left > right) - (left < right);
}

static Places places_of_axis(const StudyAxis *axis) {
    Places places = {0};
    const size_t count = axis->values.count;
    LIST_RESERVE(&places, count);
    for (size_t i = 0; i < count; i++) {
        LIST_PUSH(&places, (Place){axis->numbers != NULL ? axis->numbers[i] : (double)i, i});
    }
    qsort(places.items, count, sizeof *places.items, compare_places);
    bool is_crowded = false;
    for (size_t i = 1; i < count; i++) {
        const double span = places.items[count - 1].at - places.items[0].at;
        is_crowded |= places.items[i].at - places.items[i - 1].at <=
                      span * fmin(LEAST_GAP, 0.25 / (double)count);
    }
    for (size_t i = 0; is_crowded && i < count; i++) {
        places.items[i].at = (double)i;
    }
    return places;
}

static size_t line_count(const Study *study, const SweepQuery *query) {
    return query->lines != NOT_FOUND ? study->axes.items[query->lines].values.count : 1;
}

// The ticks of the longest run that is shown, thinned evenly if they are very many.
static Places places_of_ticks(const Study *study, const SweepQuery *query) {
    const Course none = {0};
    const Course *longest = &none;
    int64_t last = -1;
    for (size_t line = 0; line < line_count(study, query); line++) {
        const size_t first =
            combination_with(study, query->held, query->lines, line) * study->sweep->seeds;
        for (size_t run = first; run < first + study->sweep->seeds; run++) {
            const Course *course = &study->courses[query->measures[0]][run];
            const int64_t end = course->count > 0 ? course->items[course->count - 1].tick : -1;
            if (end > last || (end == last && course->count > longest->count)) {
                longest = course;
                last = end;
            }
        }
    }
    Places places = {0};
    const size_t stride = longest->count / MOST_COURSE_PLACES + 1;
    for (size_t i = 0; i < longest->count; i++) {
        if (i % stride == 0 || i + 1 == longest->count) {
            LIST_PUSH(&places, (Place){.at = (double)longest->items[i].tick});
        }
    }
    return places;
}

// A run that has ended keeps its last value. Else the mean would be that of the survivors alone.
static double value_at(const Course *course, double tick) {
    size_t after = 0;
    for (size_t high = course->count; after < high;) {
        const size_t middle = after + (high - after) / 2;
        if ((double)course->items[middle].tick <= tick) {
            after = middle + 1;
        } else {
            high = middle;
        }
    }
    return after > 0 ? course->items[after - 1].value : (double)NAN;
}

// Likewise, a run that ended before the tick counts with its last value.
static double mean_from(const Course *course, int64_t tick) {
    double sum = 0;
    size_t count = 0;
    for (size_t i = 0; i < course->count; i++) {
        const CoursePoint point = course->items[i];
        if ((point.tick >= tick || i + 1 == course->count) && isfinite(point.value)) {
            sum += point.value;
            count++;
        }
    }
    return series_mean(sum, count);
}

double means_value_of_run(const Study *study, const SweepQuery *query, size_t measure, size_t run) {
    return query->reading == READING_MEAN && study->courses[measure] != NULL
               ? mean_from(&study->courses[measure][run], query->mean_from)
               : study_final_value(study, run, measure);
}

static char *with_unit(const char *name, const char *unit) {
    return unit != NULL ? string_printf("%s (%s)", name, unit) : string_copy(name);
}

static void add_chart(const Gathering *gathering, const Field *measure) {
    const Study *study = gathering->study;
    const SweepQuery *query = gathering->query;
    const Places *places = &gathering->places;
    Chart *chart = charts_add(&gathering->means->charts, CHART_LINES, places->count);
    for (size_t i = 0; i < places->count; i++) {
        chart->places[i] = places->items[i].at;
    }
    if (query->across != NOT_FOUND) {
        const StudyAxis *axis = &study->axes.items[query->across];
        char *title = with_unit(axis->field->name, axis->field->unit);
        chart_name_places(chart, title);
        free(title);
        chart->is_unjoined = axis->numbers == NULL;
        for (size_t i = 0; i < places->count; i++) {
            chart->place_names[i] = string_copy(axis->values.items[places->items[i].level]);
        }
    }
    if (query->lines != NOT_FOUND) {
        const Field *field = study->axes.items[query->lines].field;
        chart->title = with_unit(field->name, field->unit);
        // A series may have the name of a parameter that sets its first value.
        const bool is_namesake =
            query->across != NOT_FOUND &&
            string_equal(measure->name, study->axes.items[query->across].field->name);
        char *scale = string_printf("%s%s",
                                    !is_namesake                     ? ""
                                    : query->reading == READING_LAST ? "last "
                                                                     : "mean ",
                                    measure->name);
        LIST_PUSH(&gathering->means->scales, scale);
        chart->scale = scale;
    }
}

static void add_line(const Gathering *gathering, size_t measure, size_t line) {
    const Study *study = gathering->study;
    const SweepQuery *query = gathering->query;
    const Field *field = &study->measures.items[measure];
    SweepMeans *means = gathering->means;
    Chart *chart = &means->charts.items[means->charts.count - 1];
    ChartRow *row =
        chart_add_row(chart,
                      query->lines != NOT_FOUND ? study->axes.items[query->lines].values.items[line]
                                                : field->name,
                      field->unit);
    chart_add_intervals(chart, row);
    const size_t of_line = combination_with(study, query->held, query->lines, line);
    for (size_t i = 0; i < gathering->places.count; i++) {
        const Place place = gathering->places.items[i];
        const size_t combination = combination_with(study, of_line, query->across, place.level);
        for (size_t seed = 0; seed < study->sweep->seeds; seed++) {
            const size_t run = combination * study->sweep->seeds + seed;
            gathering->values[seed] = query->reading == READING_COURSE
                                          ? value_at(&study->courses[measure][run], place.at)
                                          : means_value_of_run(study, query, measure, run);
        }
        const Estimate estimate = estimate_mean(gathering->values, study->sweep->seeds);
        row->values[i] = estimate.mean;
        row->lows[i] = estimate.low;
        row->highs[i] = estimate.high;
        LIST_PUSH(&means->points, (MeanPoint){means->charts.count - 1, chart->rows.count - 1, i,
                                              measure, combination, estimate});
    }
}

static void note_empty_charts(SweepMeans *means) {
    for (size_t i = 0; i < means->charts.count; i++) {
        means->charts.items[i].note = "No finished run has a value of this series";
    }
    for (size_t i = 0; i < means->points.count; i++) {
        if (means->points.items[i].estimate.count > 0) {
            means->charts.items[means->points.items[i].chart].note = NULL;
        }
    }
}

bool means_gather(Study *study, const SweepQuery *query, SweepMeans *means,
                  Diagnostics *diagnostics) {
    if (query->reading != READING_LAST &&
        !study_read_courses(study, query->measures, query->measure_count, diagnostics)) {
        return false;
    }
    Gathering gathering = {study, query,
                           query->reading == READING_COURSE
                               ? places_of_ticks(study, query)
                               : places_of_axis(&study->axes.items[query->across]),
                           NEW_ARRAY(double, study->sweep->seeds), means};
    const Field *before = NULL;
    for (size_t i = 0; i < query->measure_count; i++) {
        const Field *measure = &study->measures.items[query->measures[i]];
        if (before == NULL || query->lines != NOT_FOUND || measure->type != before->type ||
            !string_equal(measure->unit, before->unit)) {
            add_chart(&gathering, measure);
        }
        for (size_t line = 0; line < line_count(study, query); line++) {
            add_line(&gathering, query->measures[i], line);
        }
        before = measure;
    }
    note_empty_charts(means);
    free(gathering.values);
    LIST_FREE(&gathering.places);
    return true;
}

void means_free(SweepMeans *means) {
    charts_free(&means->charts);
    LIST_FREE(&means->points);
    words_free(&means->scales);
}

void means_table(const Study *study, const SweepQuery *query, const SweepMeans *means, Text *out) {
    static const char *const COLUMNS[] = {"series", "n", "mean", "sd", "ci_low", "ci_high"};
    Csv csv = {.out = out};
    for (size_t i = 0; i < study->axes.count; i++) {
        csv_string(&csv, study->axes.items[i].field->name);
    }
    if (query->reading == READING_COURSE) {
        csv_string(&csv, "tick");
    }
    for (size_t i = 0; i < COUNT_OF(COLUMNS); i++) {
        csv_string(&csv, COLUMNS[i]);
    }
    csv_end_row(&csv);
    for (size_t i = 0; i < means->points.count; i++) {
        const MeanPoint *point = &means->points.items[i];
        for (size_t index = 0; index < study->axes.count; index++) {
            const StudyAxis *axis = &study->axes.items[index];
            const size_t level = sweep_level(study->sweep, point->combination, index);
            if (axis->numbers != NULL) {
                csv_real(&csv, axis->numbers[level]);
            } else {
                csv_string(&csv, axis->values.items[level]);
            }
        }
        if (query->reading == READING_COURSE) {
            csv_integer(&csv, llround(means->charts.items[0].places[point->place]));
        }
        csv_string(&csv, study->measures.items[point->measure].name);
        csv_integer(&csv, (int64_t)point->estimate.count);
        csv_real(&csv, point->estimate.mean);
        csv_real(&csv, point->estimate.deviation);
        csv_real(&csv, point->estimate.low);
        csv_real(&csv, point->estimate.high);
        csv_end_row(&csv);
    }
}
