#include "formats/csv.h"
#include "simulator/commands.h"
#include "simulator/inputs.h"

static void write_sample(Csv *csv, const Sample *sample, size_t series_count) {
    csv_integer(csv, sample->tick);
    csv_integer(csv, sample->alive);
    csv_integer(csv, sample->births);
    csv_integer(csv, sample->deaths);
    csv_integer(csv, sample->mutations);
    for (size_t i = 0; i < series_count; i++) {
        csv_real(csv, sample->series[i]);
    }
    csv_end_row(csv);
}

static bool print_stats(Recording *recording, const Arguments *arguments,
                        Diagnostics *diagnostics) {
    (void)arguments;
    Samples samples = {0};
    const bool was_read = recording_samples(recording, &samples, diagnostics);
    const FieldTable *series = &recording_experiment(recording)->world->series;
    Text text = {0};
    Csv csv = {.out = &text, .follows_cell = true};
    text_append(&text, "tick,alive,births,deaths,mutations");
    csv_field_names(&csv, series);
    csv_end_row(&csv);
    for (size_t i = 0; i < samples.count; i++) {
        write_sample(&csv, &samples.items[i], series->count);
        report_result(&text);
    }
    text_free(&text);
    LIST_FREE(&samples);
    return was_read;
}

static ExitStatus stats(const Arguments *arguments, Diagnostics *diagnostics) {
    return input_with_recording(arguments, print_stats, diagnostics);
}

const Subcommand STATS_COMMAND = {
    {
        .name = "biotope stats",
        .usage = "RUN",
        .summary = "Print a run's series, as CSV",
        .details =
            "There is a row for each `sample-every` ticks, and for the last tick. Births,\n"
            "deaths and mutations count from the start. A mean over nobody is an empty cell.",
        .examples = "biotope stats pond.biotope > series.csv",
        ONE_OPERAND("a recording"),
    },
    stats,
};
