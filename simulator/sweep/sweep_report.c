#include "simulator/sweep/sweep_report.h"

#include "core/base/field_text.h"
#include "core/base/numbers.h"
#include "core/base/version.h"
#include "formats/results/json.h"
#include "formats/results/plain_table.h"

#include <inttypes.h>

enum { MOST_NAMED_RUNS = 20, MOST_RANGES = 200, LEAST_DIGITS = 4, MOST_DIGITS = 12 };

static void append_row(const PlainTable *table, size_t row, const size_t *widths, Text *out) {
    for (size_t column = 0; column < table->columns.count; column++) {
        const char *text = row == 0 ? table->columns.items[column].heading
                                    : plain_table_cell(table, row - 1, column)->text;
        const int padding = (int)(widths[column] - string_character_count(text, strlen(text)));
        const bool is_number = table->columns.items[column].kind == COLUMN_OF_NUMBERS;
        const bool is_last = column + 1 == table->columns.count;
        text_printf(out, "  %*s", is_number ? padding : 0, "");
        text_append_printable(out, text);
        text_printf(out, "%*s", is_number || is_last ? 0 : padding, "");
    }
    text_append_char(out, '\n');
}

static void append_table(const PlainTable *table, Text *out) {
    const size_t rows = plain_table_row_count(table);
    size_t *widths = NEW_ARRAY(size_t, table->columns.count);
    for (size_t column = 0; column < table->columns.count; column++) {
        widths[column] = strlen(table->columns.items[column].heading);
        for (size_t row = 0; row < rows; row++) {
            const char *text = plain_table_cell(table, row, column)->text;
            const size_t width = string_character_count(text, strlen(text));
            widths[column] = width > widths[column] ? width : widths[column];
        }
    }
    for (size_t row = 0; row <= rows; row++) {
        append_row(table, row, widths, out);
    }
    free(widths);
}

// Enough for all whole digits, and to tell the ends of a narrow interval apart.
static int digits_for(Estimate estimate) {
    const double size = fabs(estimate.mean), width = estimate.high - estimate.low;
    const double whole = size >= 1 ? floor(log10(size)) + 1 : 0;
    const double telling = size > 0 && width > 0 ? ceil(log10(size / width)) + 1 : 0;
    return (int)fmin(fmax(fmax(whole, telling), LEAST_DIGITS), MOST_DIGITS);
}

static void add_estimate(PlainTable *table, Estimate estimate) {
    const int digits = digits_for(estimate);
    char *interval = string_printf("%s to %s", number_rounded(estimate.low, digits).text,
                                   number_rounded(estimate.high, digits).text);
    plain_table_add_cell(table, number_grouped((int64_t)estimate.count).text, false);
    plain_table_add_cell(
        table, estimate.count > 0 ? number_rounded(estimate.mean, digits).text : "-", false);
    plain_table_add_cell(table, estimate.count > 1 ? interval : "-", false);
    free(interval);
}

static void append_measure(const SweepFolder *folder, size_t measure, Text *out) {
    const Sweep *sweep = folder->sweep;
    const Field *field = sweep_measure_field(sweep->base->world, measure);
    text_printf(out, "\n%s", field->name);
    if (field->unit != NULL) {
        text_printf(out, " (%s)", field->unit);
    }
    text_append(out, " at the end of a run:\n");
    PlainTable table = {0};
    for (size_t axis = 0; axis < sweep->axes.count; axis++) {
        const Field *varied = sweep_axis_field(sweep, axis);
        plain_table_add_column(&table, varied->name,
                               varied->type <= FIELD_INTEGER ? COLUMN_OF_NUMBERS : COLUMN_OF_WORDS,
                               NULL);
    }
    plain_table_add_column(&table, "n", COLUMN_OF_NUMBERS, NULL);
    plain_table_add_column(&table, "mean", COLUMN_OF_NUMBERS, NULL);
    plain_table_add_column(&table, "95% confidence interval", COLUMN_OF_WORDS, NULL);
    for (size_t combination = 0; combination < sweep_combination_count(sweep); combination++) {
        for (size_t axis = 0; axis < sweep->axes.count; axis++) {
            Text value = {0};
            field_format(sweep_axis_field(sweep, axis), sweep_axis_value(sweep, combination, axis),
                         &value);
            plain_table_add_cell(&table, text_string(&value), false);
            text_free(&value);
        }
        add_estimate(&table, sweep_folder_estimate(folder, combination, measure));
    }
    append_table(&table, out);
    plain_table_free(&table);
}

static size_t count_early_ends(const SweepFolder *folder) {
    size_t count = 0;
    for (size_t run = 0; run < sweep_run_count(folder->sweep); run++) {
        count += folder->results[run].state == SWEEP_RUN_DONE &&
                 folder->results[run].last.tick < folder->sweep->base->ticks;
    }
    return count;
}

void sweep_report_text(const SweepFolder *folder, Text *out) {
    const Sweep *sweep = folder->sweep;
    const size_t runs = sweep_run_count(sweep), early = count_early_ends(folder);
    text_printf(out, "%s of %s for %s, with seed%s %" PRIu64,
                number_counted((int64_t)runs, "run").text, sweep->base->world->name,
                number_counted(sweep->base->ticks, "tick").text, sweep->seeds > 1 ? "s" : "",
                sweep->base->seed);
    if (sweep->seeds > 1) {
        text_printf(out, " to %" PRIu64, sweep_seed(sweep, sweep->seeds - 1));
    }
    text_append(out, ".\n");
    if (early > 0) {
        text_printf(out, "%s ended sooner by the world's rules; the means include %s.\n",
                    number_grouped((int64_t)early).text, early > 1 ? "them" : "it");
    }
    for (size_t i = 0; i < sweep->measures.count; i++) {
        append_measure(folder, sweep->measures.items[i], out);
    }
    if (sweep->measures.count == 0) {
        append_measure(folder, sweep_headline(sweep->base->world), out);
    }
}

static void add_combination(const SweepFolder *folder, size_t combination, Json *json) {
    const Sweep *sweep = folder->sweep;
    json_begin_object(json, NULL);
    json_begin_object(json, "parameters");
    for (size_t axis = 0; axis < sweep->axes.count; axis++) {
        const Field *field = sweep_axis_field(sweep, axis);
        json_value(json, field->name, field, sweep_axis_value(sweep, combination, axis));
    }
    json_end_object(json);
    json_begin_object(json, "series");
    for (size_t i = 0; i < sweep_measure_count(sweep->base->world); i++) {
        const Estimate estimate = sweep_folder_estimate(folder, combination, i);
        json_begin_object(json, sweep_measure_field(sweep->base->world, i)->name);
        json_unsigned(json, "n", estimate.count);
        json_real(json, "mean", estimate.mean);
        json_real(json, "sd", estimate.deviation);
        json_real(json, "ci_low", estimate.low);
        json_real(json, "ci_high", estimate.high);
        json_end_object(json);
    }
    json_end_object(json);
    json_end_object(json);
}

void sweep_report_json(const SweepFolder *folder, Text *out) {
    const Sweep *sweep = folder->sweep;
    Json json = {.out = out};
    json_begin_object(&json, NULL);
    json_string(&json, "world", sweep->base->world->name);
    json_integer(&json, "rules", sweep->base->world->rules);
    json_string(&json, "version", BIOTOPE_VERSION);
    json_unsigned(&json, "seed", sweep->base->seed);
    json_unsigned(&json, "seeds", sweep->seeds);
    json_integer(&json, "ticks", sweep->base->ticks);
    json_unsigned(&json, "runs", sweep_run_count(sweep));
    json_unsigned(&json, "failed", sweep_folder_count(folder, SWEEP_RUN_FAILED));
    json_begin_list(&json, "combinations");
    for (size_t i = 0; i < sweep_combination_count(sweep); i++) {
        add_combination(folder, i, &json);
    }
    json_end_list(&json);
    json_end_object(&json);
}

static bool is_among(const SweepFolder *folder, Shard shard, SweepRunState state, size_t run) {
    return run < sweep_run_count(folder->sweep) && shard_has(shard, run) &&
           folder->results[run].state == state;
}

// As "2, 5-9".
static void append_numbers(const SweepFolder *folder, Shard shard, SweepRunState state, Text *out) {
    size_t ranges = 0;
    for (size_t run = 0; run < sweep_run_count(folder->sweep); run++) {
        if (!is_among(folder, shard, state, run)) {
            continue;
        }
        if (ranges == MOST_RANGES) {
            text_append(out, " and more");
            return;
        }
        text_printf(out, "%s%zu", ranges++ > 0 ? ", " : "", run + 1);
        const size_t first = run;
        while (is_among(folder, shard, state, run + 1)) {
            run++;
        }
        if (run > first) {
            text_printf(out, "-%zu", run + 1);
        }
    }
}

size_t sweep_report_runs(const SweepFolder *folder, Shard shard, SweepRunState state,
                         Diagnostics *diagnostics) {
    const bool have_failed = state == SWEEP_RUN_FAILED;
    size_t count = 0, all = 0;
    Text text = {0};
    for (size_t run = 0; run < sweep_run_count(folder->sweep); run++) {
        all += shard_has(shard, run);
        if (is_among(folder, shard, state, run) && ++count <= MOST_NAMED_RUNS) {
            sweep_describe_run(folder->sweep, run, &text);
            diagnose_note(diagnostics, "%s %s%s", text_string(&text),
                          have_failed ? "failed: " : "is missing",
                          have_failed ? folder->results[run].cause : "");
            text_clear(&text);
        }
    }
    if (count > 0) {
        append_numbers(folder, shard, state, &text);
        diagnostic_hint(
            diagnose_file(diagnostics, folder->path, "%s of %s %s: %s",
                          number_grouped((int64_t)count).text,
                          number_counted((int64_t)all, "run").text,
                          have_failed ? "failed" : (count > 1 ? "are missing" : "is missing"),
                          text_string(&text)),
            "%s",
            have_failed ? "the means leave failed runs out; the sweep's command tries them again"
                        : "the sweep's command does what is missing, with or without --shard");
    }
    text_free(&text);
    return count;
}
