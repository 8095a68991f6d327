// Samples of the series at even intervals, in a CSV file and a sliding window. They are recomputed
// behind the player, so none depends on its speed. It has no window.
#pragma once

#include "viewer/logs/resume_point.h"

#include <stdio.h>

enum { MOST_LOGGED_IN_MEMORY = 10000 };

typedef struct SeriesPlan {
    int64_t first_tick, every, count;
    bool stops; // after `count` samples; else the window slides on
} SeriesPlan;

// What one job samples. It belongs to the job while that runs.
typedef struct SeriesBatch {
    int64_t first_tick, last_tick, every;
    Samples samples;
    Text rows;
    size_t last_row_length;
    ResumePoint resume;
} SeriesBatch;

// Read these; only the functions below change them.
typedef struct SeriesLog {
    SeriesPlan plan;
    char *path;
    FILE *file;                       // NULL after a failure
    int64_t taken;                    // the rows in the file
    Samples window;                   // the last `count` of them
    int64_t reached;                  // the farthest tick that has been shown
    off_t length, length_before_last; // of the file
    BackgroundJob *job;
    SeriesBatch batch;
} SeriesLog;

// Replaces the file. NULL with an error.
SeriesLog *series_log_open(SeriesPlan plan, const FieldTable *series, const char *path,
                           Diagnostics *diagnostics);
// First takes the samples that are due, if `source` is not NULL. Accepts a NULL log.
void series_log_close(SeriesLog *log, const JobSource *source, Diagnostics *diagnostics);

// Samples up to the farthest tick that it has been given. Never waits. Returns whether the window
// has changed.
bool series_log_update(SeriesLog *log, JobSource source, int64_t tick, Diagnostics *diagnostics);
// After an intervention at the end of the run, which may have changed the last sample.
void series_log_retake_last(SeriesLog *log, Diagnostics *diagnostics);
int64_t series_plan_last_tick(SeriesPlan plan); // of its first `count` samples
// How many ticks it has still to go through, to take the samples that are due.
int64_t series_log_backlog(const SeriesLog *log);
bool series_log_is_complete(const SeriesLog *log);
