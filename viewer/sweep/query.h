// What to chart of a sweep, as the command line and the window's controls say it.
#pragma once

#include "formats/terminal/options.h"
#include "viewer/sweep/study.h"

enum { MOST_QUERY_MEASURES = 6 };

typedef enum Reading {
    READING_LAST,   // a run's last value
    READING_MEAN,   // the mean of its samples from a tick on
    READING_COURSE, // its value at each tick
} Reading;

typedef struct SweepQuery {
    size_t measures[MOST_QUERY_MEASURES];
    size_t measure_count;
    Reading reading;
    int64_t mean_from;
    size_t across; // the axis along the foot; NOT_FOUND for a course, or if nothing is varied
    size_t lines;  // the axis with a line for each value; or NOT_FOUND
    size_t held;   // a combination, which gives the values of all other axes
} SweepQuery;

SweepQuery query_default(const Study *study);
// From --chart, --across, --lines, --where and --mean-from.
bool query_read(const Study *study, const Arguments *arguments, SweepQuery *query,
                Diagnostics *diagnostics);
// Appends those options, each after a blank.
void query_append_options(const Study *study, const SweepQuery *query, Text *out);
// Keeps `across` and `lines` apart, and in agreement with the reading.
void query_set_reading(const Study *study, SweepQuery *query, Reading reading);
bool query_holds(const SweepQuery *query, size_t axis);
// The combination that differs from another only on one axis; the same for NOT_FOUND.
size_t combination_with(const Study *study, size_t combination, size_t axis, size_t level);
uint64_t query_version(const SweepQuery *query);
