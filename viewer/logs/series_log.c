#include "viewer/logs/series_log.h"

#include "formats/disk/files.h"
#include "formats/recording/sample_csv.h"

#include <errno.h>
#include <unistd.h>

enum { MOST_IN_BATCH = 2000 };

int64_t series_plan_last_tick(SeriesPlan plan) {
    return plan.first_tick + (plan.count - 1) * plan.every;
}

bool series_log_is_complete(const SeriesLog *log) {
    return log->plan.stops && log->taken == log->plan.count;
}

int64_t series_log_backlog(const SeriesLog *log) {
    const SeriesPlan plan = log->plan;
    const int64_t due = (log->reached - plan.first_tick) / plan.every + 1;
    return ((plan.stops && due > plan.count ? plan.count : due) - log->taken) * plan.every;
}

static void give_up(SeriesLog *log) {
    if (log->file != NULL) {
        fclose(log->file);
    }
    log->file = NULL;
}

static bool require_written(SeriesLog *log, bool written, Diagnostics *diagnostics) {
    if (!written) {
        diagnose_file(diagnostics, log->path, "cannot write the log: %s", strerror(errno));
        give_up(log);
    }
    return written;
}

static bool append(SeriesLog *log, const Text *rows, Diagnostics *diagnostics) {
    log->length += (off_t)rows->length;
    return require_written(log, fputs(text_string(rows), log->file) >= 0 && fflush(log->file) == 0,
                           diagnostics);
}

SeriesLog *series_log_open(SeriesPlan plan, const FieldTable *series, const char *path,
                           Diagnostics *diagnostics) {
    Text heading = {0};
    sample_csv_heading(series, &heading);
    SeriesLog *log = NEW(SeriesLog);
    *log = (SeriesLog){plan, string_copy(path), .reached = plan.first_tick,
                       .length = (off_t)heading.length};
    if (file_write(path, heading.bytes, heading.length, WRITE_REPLACE, diagnostics)) {
        log->file = fopen(path, "ae");
        require_written(log, log->file != NULL, diagnostics);
    }
    text_free(&heading);
    if (log->file == NULL) {
        series_log_close(log, NULL, diagnostics);
        return NULL;
    }
    return log;
}

static void sample_batch(BackgroundJob *job, Recording *recording, void *context,
                         Diagnostics *diagnostics) {
    SeriesBatch *batch = context;
    Run *run = resume_point_seek(&batch->resume, job, recording, batch->first_tick, diagnostics);
    for (int64_t tick = batch->first_tick; run != NULL && tick <= batch->last_tick;
         tick += batch->every) {
        if (recording_seek(recording, tick, &run, job_seek_options(job), diagnostics) !=
            SEEK_DONE) {
            break;
        }
        const Sample sample = sample_take(run->world);
        const size_t start = batch->rows.length;
        sample_csv_row(&sample, &run->world->type->series, &batch->rows);
        batch->last_row_length = batch->rows.length - start;
        LIST_PUSH(&batch->samples, sample);
    }
    if (run != NULL) {
        resume_point_keep(&batch->resume, run);
    }
    run_free(run);
}

static void empty_batch(SeriesBatch *batch) {
    LIST_FREE(&batch->samples);
    text_free(&batch->rows);
}

static void slide_window(SeriesLog *log, const Samples *more) {
    Samples *window = &log->window;
    const size_t most =
        log->plan.count < MOST_LOGGED_IN_MEMORY ? (size_t)log->plan.count : MOST_LOGGED_IN_MEMORY;
    for (size_t i = 0; i < more->count; i++) {
        LIST_PUSH(window, more->items[i]);
    }
    if (window->count > most) {
        memmove(window->items, &window->items[window->count - most], most * sizeof(Sample));
        window->count = most;
    }
}

// Waits for the job.
static void take_batch(SeriesLog *log, Diagnostics *diagnostics) {
    SeriesBatch *batch = &log->batch;
    if (!job_finish(log->job, diagnostics)) {
        give_up(log);
    } else if (append(log, &batch->rows, diagnostics)) {
        log->length_before_last = log->length - (off_t)batch->last_row_length;
        log->taken += (int64_t)batch->samples.count;
        slide_window(log, &batch->samples);
    }
    log->job = NULL;
    empty_batch(batch);
}

static void start_batch(SeriesLog *log, JobSource source) {
    const SeriesPlan plan = log->plan;
    const int64_t until = log->reached < source.last_tick ? log->reached : source.last_tick;
    int64_t due = until < plan.first_tick ? 0 : (until - plan.first_tick) / plan.every + 1;
    due = plan.stops && due > plan.count ? plan.count : due;
    due = due > log->taken + MOST_IN_BATCH ? log->taken + MOST_IN_BATCH : due;
    if (log->file != NULL && due > log->taken) {
        log->batch.first_tick = plan.first_tick + log->taken * plan.every;
        log->batch.last_tick = plan.first_tick + (due - 1) * plan.every;
        log->batch.every = plan.every;
        log->job = job_start(source, sample_batch, &log->batch);
    }
}

bool series_log_update(SeriesLog *log, JobSource source, int64_t tick, Diagnostics *diagnostics) {
    const int64_t taken = log->taken;
    log->reached = tick > log->reached ? tick : log->reached;
    if (log->job != NULL && job_is_done(log->job)) {
        take_batch(log, diagnostics);
    }
    if (log->job == NULL) {
        start_batch(log, source);
    }
    return log->taken != taken;
}

static void drop_job(SeriesLog *log) {
    job_free(log->job);
    log->job = NULL;
    empty_batch(&log->batch);
    resume_point_free(&log->batch.resume);
}

void series_log_retake_last(SeriesLog *log, Diagnostics *diagnostics) {
    drop_job(log);
    if (log->file != NULL && log->taken > 0 && log->length > log->length_before_last &&
        require_written(log, ftruncate(fileno(log->file), log->length_before_last) == 0,
                        diagnostics)) {
        log->length = log->length_before_last;
        log->taken--;
        log->window.count--;
    }
}

void series_log_close(SeriesLog *log, const JobSource *source, Diagnostics *diagnostics) {
    if (log == NULL) {
        return;
    }
    if (source != NULL && log->job == NULL) {
        start_batch(log, *source);
    }
    while (source != NULL && log->job != NULL) {
        take_batch(log, diagnostics);
        start_batch(log, *source);
    }
    drop_job(log);
    give_up(log);
    LIST_FREE(&log->window);
    free(log->path);
    free(log);
}
