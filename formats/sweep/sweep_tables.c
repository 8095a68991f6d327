#include "formats/sweep/sweep_tables.h"

#include "core/base/field_text.h"
#include "core/base/hash.h"
#include "formats/disk/files.h"
#include "formats/recording/sample_csv.h"
#include "formats/results/csv.h"
#include "formats/sweep/run_file.h"

#include <errno.h>
#include <inttypes.h>

const char *const SWEEP_TABLE_NAMES[SWEEP_TABLE_COUNT] = {[SWEEP_RESULTS] = "results.csv",
                                                          [SWEEP_SERIES] = "series.csv",
                                                          [SWEEP_SUMMARY] = "summary.csv"};

static void add_axis_names(const Sweep *sweep, Csv *csv) {
    for (size_t i = 0; i < sweep->axes.count; i++) {
        csv_string(csv, sweep_axis_field(sweep, i)->name);
    }
}

static void add_combination(const Sweep *sweep, size_t combination, Csv *csv) {
    for (size_t i = 0; i < sweep->axes.count; i++) {
        const Field *field = sweep_axis_field(sweep, i);
        const Value *value = sweep_axis_value(sweep, combination, i);
        if (field->type == FIELD_TEXT || field->type == FIELD_BOOL) {
            Text text = {0};
            field_format(field, value, &text);
            csv_string(csv, text_string(&text));
            text_free(&text);
        } else {
            csv_field_number(csv, field, value->number);
        }
    }
}

static void add_run(const Sweep *sweep, size_t run, Csv *csv) {
    csv_integer(csv, (int64_t)run + 1);
    add_combination(sweep, run / sweep->seeds, csv);
    text_printf(csv->out, ",%" PRIu64, sweep_seed(sweep, run));
}

// A series may have the name of a parameter, and two columns may not.
static void add_measure_names(const Sweep *sweep, Csv *csv) {
    const WorldType *world = sweep->base->world;
    for (size_t i = 0; i < sweep_measure_count(world); i++) {
        const char *name = sweep_measure_field(world, i)->name;
        bool is_taken = false;
        for (size_t axis = 0; axis < sweep->axes.count; axis++) {
            is_taken |= string_equal(name, sweep_axis_field(sweep, axis)->name);
        }
        text_printf(csv->out, ",%s%s", is_taken ? "measured-" : "", name);
    }
}

static void append_heading(const Sweep *sweep, size_t table, Text *out) {
    Csv csv = {.out = out};
    if (table == SWEEP_SUMMARY) {
        add_axis_names(sweep, &csv);
        csv_string(&csv, "series");
        text_append(out, ",n,mean,sd,ci_low,ci_high");
    } else {
        csv_string(&csv, "run");
        add_axis_names(sweep, &csv);
        text_append(out,
                    table == SWEEP_RESULTS ? ",seed,hash,status,rules,program_version" : ",seed");
        add_measure_names(sweep, &csv);
    }
    csv_end_row(&csv);
}

static void append_result(const SweepFolder *folder, size_t run, Text *out) {
    const WorldType *world = folder->sweep->base->world;
    const SweepResult *result = &folder->results[run];
    Csv csv = {.out = out};
    add_run(folder->sweep, run, &csv);
    const bool is_done = result->state == SWEEP_RUN_DONE;
    const HashText hash = hash_text(result->hash);
    csv_string(&csv, is_done ? hash.text : NULL);
    csv_string(&csv, is_done ? "done" : "failed");
    csv_integer(&csv, world->rules);
    csv_string(&csv, result->program_version);
    if (is_done) {
        text_append_char(out, ',');
        sample_csv_row(&result->last, &world->series, out);
        return;
    }
    for (size_t i = 0; i < sweep_measure_count(world); i++) {
        csv_string(&csv, NULL);
    }
    csv_end_row(&csv);
}

static bool append_series(const SweepFolder *folder, size_t run, Text *out,
                          Diagnostics *diagnostics) {
    if (folder->results[run].state != SWEEP_RUN_DONE) {
        return true;
    }
    Text start = {0};
    add_run(folder->sweep, run, &(Csv){.out = &start});
    text_append_char(&start, ',');
    RunFile file;
    const bool is_read = run_file_read_done(folder, run, &file, diagnostics);
    for (const char *row = file.rows; is_read && row < file.rows_end;) {
        const char *next = run_file_next_row(row);
        text_append(out, text_string(&start));
        if (file.has_todays_columns) {
            text_append_bytes(out, row, (size_t)(next - row));
        } else {
            const Sample sample = run_file_sample(&file, row);
            sample_csv_row(&sample, &folder->sweep->base->world->series, out);
        }
        row = next;
    }
    run_file_free(&file);
    text_free(&start);
    return is_read;
}

static void append_summary(const SweepFolder *folder, size_t combination, Text *out) {
    const WorldType *world = folder->sweep->base->world;
    Csv csv = {.out = out};
    for (size_t i = 0; i < sweep_measure_count(world); i++) {
        const Estimate estimate = sweep_folder_estimate(folder, combination, i);
        add_combination(folder->sweep, combination, &csv);
        csv_string(&csv, sweep_measure_field(world, i)->name);
        csv_integer(&csv, (int64_t)estimate.count);
        csv_real(&csv, estimate.mean);
        csv_real(&csv, estimate.deviation);
        csv_real(&csv, estimate.low);
        csv_real(&csv, estimate.high);
        csv_end_row(&csv);
    }
}

// A run or a combination at a time, since the series may be larger than memory.
static bool write_draft(const SweepFolder *folder, size_t table, const char *draft,
                        const char *path, Diagnostics *diagnostics) {
    const Sweep *sweep = folder->sweep;
    const size_t parts =
        table == SWEEP_SUMMARY ? sweep_combination_count(sweep) : sweep_run_count(sweep);
    FILE *stream = fopen(draft, "w");
    int error = stream == NULL ? errno : 0;
    bool is_read = true;
    Text text = {0};
    append_heading(sweep, table, &text);
    for (size_t i = 0; i < parts && is_read && stream != NULL && error == 0; i++) {
        if (table == SWEEP_RESULTS) {
            append_result(folder, i, &text);
        } else if (table == SWEEP_SERIES) {
            is_read = append_series(folder, i, &text, diagnostics);
        } else {
            append_summary(folder, i, &text);
        }
        error = fputs(text_string(&text), stream) == EOF ? errno : 0;
        text_clear(&text);
    }
    text_free(&text);
    if (stream != NULL && fclose(stream) != 0 && error == 0) {
        error = errno;
    }
    if (error != 0) {
        diagnose_file(diagnostics, path, "cannot write: %s", strerror(error));
    }
    return is_read && error == 0;
}

bool sweep_tables_write(const SweepFolder *folder, Diagnostics *diagnostics) {
    bool is_written = true;
    // The results come last, so that whoever waits for them finds the others too.
    for (size_t table = SWEEP_TABLE_COUNT; is_written && table-- > 0;) {
        char *path = path_join(folder->path, SWEEP_TABLE_NAMES[table]);
        char *draft = file_check_writable(path, WRITE_REPLACE, diagnostics)
                          ? file_draft_new(path, diagnostics)
                          : NULL;
        is_written = draft != NULL && write_draft(folder, table, draft, path, diagnostics) &&
                     file_draft_keep(draft, path, WRITE_REPLACE, diagnostics);
        if (!is_written && draft != NULL) {
            remove(draft);
        }
        free(draft);
        free(path);
    }
    return is_written;
}
