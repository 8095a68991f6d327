#include "core/base/numbers.h"
#include "core/run/watching/traits.h"
#include "formats/recording/sample_csv.h"
#include "formats/results/csv.h"
#include "simulator/commands.h"
#include "simulator/shared/inputs.h"

static const Option OPTIONS[] = {
    {.name = "weights", .help = "give the mean of each weight instead"},
    {.name = "choices", .help = "give the share that takes each action in each situation instead"},
};

static bool print_stats(Recording *recording, const Arguments *arguments,
                        Diagnostics *diagnostics) {
    (void)arguments;
    Samples samples = {0};
    const bool was_read = recording_samples(recording, &samples, diagnostics);
    const FieldTable *series = &recording_experiment(recording)->world->series;
    Text text = {0};
    sample_csv_heading(series, &text);
    for (size_t i = 0; i < samples.count; i++) {
        sample_csv_row(&samples.items[i], series, &text);
        report_result(&text);
    }
    recording_report_gaps(recording, &samples, diagnostics);
    text_free(&text);
    LIST_FREE(&samples);
    return was_read;
}

static void write_traits(Csv *csv, int64_t tick, const TraitTally *tally) {
    for (size_t i = 0; i < trait_tally_count(tally); i++) {
        const Trait *trait = trait_tally_get(tally, i);
        if (trait->bearers > 0) {
            csv_integer(csv, tick);
            csv_string(csv, trait->network);
            csv_string(csv, trait->cause);
            csv_string(csv, trait->effect);
            csv_real(csv, trait->mean);
            csv_integer(csv, trait->bearers);
            csv_end_row(csv);
        }
    }
}

static bool print_traits(Recording *recording, const Arguments *arguments,
                         Diagnostics *diagnostics) {
    const bool of_weights = arguments_has(arguments, "weights");
    TraitTally *tally = trait_tally_new(of_weights ? TRAITS_OF_WEIGHTS : TRAITS_OF_CHOICES);
    Samples samples = {0};
    Census census = {0};
    Text text = {0};
    Csv csv = {.out = &text};
    text_printf(&text, "tick,network,%s,creatures\n",
                of_weights ? "from,to,mean" : "situation,action,share");
    bool good = recording_samples(recording, &samples, diagnostics);
    int64_t unread = 0;
    for (size_t i = 0; i < samples.count; i++) {
        const size_t first = diagnostics->count;
        if (!recording_census(recording, samples.items[i].tick, &census, diagnostics)) {
            diagnostics_truncate(diagnostics, unread++ > 0 ? first : diagnostics->count);
            good = false;
            continue;
        }
        trait_tally_take(tally, &census);
        if (trait_tally_count(tally) > 0) {
            write_traits(&csv, samples.items[i].tick, tally);
            report_result(&text);
        }
    }
    if (unread > 1) {
        diagnose_file(diagnostics, recording_summary(recording)->path,
                      "%s censuses cannot be read, and are left out", number_grouped(unread).text);
    }
    recording_report_gaps(recording, &samples, diagnostics);
    if (good && trait_tally_count(tally) == 0) {
        diagnose_file(diagnostics, recording_summary(recording)->path, "no creature of this run %s",
                      of_weights ? "has weights" : "chooses its actions by true/false inputs");
        good = false;
    }
    text_free(&text);
    LIST_FREE(&census);
    LIST_FREE(&samples);
    trait_tally_free(tally);
    return good;
}

static ExitStatus stats(const Arguments *arguments, Diagnostics *diagnostics) {
    const bool weights = arguments_has(arguments, "weights");
    const bool choices = arguments_has(arguments, "choices");
    if (weights && choices) {
        return command_misused(arguments->command, "--weights does not go with --choices");
    }
    return input_with_recording(arguments, weights || choices ? print_traits : print_stats,
                                diagnostics);
}

const Subcommand STATS_COMMAND = {
    {
        .name = "biotope stats",
        .usage = "RUN [--weights | --choices]",
        .summary = "Print a run's series, as CSV",
        .details =
            "There is a row for each `sample-every` ticks, and for the last tick. Births,\n"
            "deaths and mutations count from the start. A mean over nobody is an empty cell.",
        .examples = "biotope stats pond.biotope > series.csv\n"
                    "biotope stats field.biotope --choices > choices.csv",
        COMMAND_OPTIONS(OPTIONS),
        ONE_OPERAND("a recording"),
    },
    stats,
};
