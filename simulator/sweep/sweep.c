#include "core/base/numbers.h"
#include "core/run/footprint.h"
#include "formats/sweep/sweep_file.h"
#include "formats/sweep/sweep_tables.h"
#include "formats/terminal/interrupt.h"
#include "simulator/commands.h"
#include "simulator/shared/inputs.h"
#include "simulator/shared/progress.h"
#include "simulator/sweep/sweep_crew.h"
#include "simulator/sweep/sweep_report.h"

#include <stdio.h>

static const Option OPTIONS[] = {
    {.name = "output",
     .letter = 'o',
     .type = OPTION_TEXT,
     .value = "DIR",
     .help = "the folder for the results"},
    {.name = "vary",
     .type = OPTION_TEXT,
     .value = "NAME=VALUES",
     .repeats = true,
     .help = "try each of A,B,C or of FROM:TO:STEP"},
    {.name = "seeds",
     .type = OPTION_INTEGER,
     .value = "N",
     .low = 1,
     .high = MOST_SWEEP_RUNS,
     .help = "runs of each combination, from --seed up"},
    {.name = "ticks",
     .type = OPTION_INTEGER,
     .value = "N",
     .high = LAST_POSSIBLE_TICK,
     .help = "how long to run (default: as the source says)"},
    RUN_OPTIONS,
    {.name = "measure",
     .type = OPTION_TEXT,
     .value = "SERIES",
     .repeats = true,
     .help = "print the means of this series"},
    {.name = "shard",
     .type = OPTION_TEXT,
     .value = "I/N",
     .help = "do share I of N; \"auto\" asks Slurm or mpiexec"},
    {.name = "merge", .help = "join the shares in DIR, or name missing runs"},
    THREADS_OPTION,
    {.name = "force", .letter = 'f', .help = "discard a different sweep that is in DIR"},
    JSON_OPTION,
};

static void apply_measures(const Arguments *arguments, Sweep *sweep, Diagnostics *diagnostics) {
    const size_t first = diagnostics->count;
    if (arguments_has(arguments, "measure")) {
        sweep->measures.count = 0;
    }
    const char *name = NULL;
    for (size_t at = 0; (name = arguments_next(arguments, "measure", &at)) != NULL;) {
        sweep_add_measure(sweep, name, diagnostics);
    }
    diagnostics_name_file(diagnostics, first, "--measure");
}

static bool apply_options(const Arguments *arguments, Sweep *sweep, Diagnostics *diagnostics) {
    Experiment *base = sweep->base;
    base->ticks = arguments_integer(arguments, "ticks", base->ticks);
    base->seed = arguments_seed(arguments, "seed", base->seed);
    sweep->seeds = (size_t)arguments_integer(arguments, "seeds", (int64_t)sweep->seeds);
    const char *text = NULL;
    for (size_t at = 0; (text = arguments_next(arguments, "vary", &at)) != NULL;) {
        sweep_apply_vary(sweep, text, diagnostics);
    }
    for (size_t at = 0; (text = arguments_next(arguments, "set", &at)) != NULL;) {
        sweep_apply_set(sweep, text, diagnostics);
    }
    for (size_t at = 0; (text = arguments_next(arguments, "add", &at)) != NULL;) {
        experiment_apply_add(base, text, input_index(arguments), 0, diagnostics);
    }
    apply_measures(arguments, sweep, diagnostics);
    experiment_warn_of_unreached(base, diagnostics);
    return !diagnostics_failed(diagnostics, 0);
}

// How many of the largest run fit side by side, up to `wanted`; 0 with an error.
static uint32_t runs_that_fit(const Sweep *sweep, uint32_t wanted, Diagnostics *diagnostics) {
    double most_bytes = 0;
    size_t largest = 0;
    for (size_t combination = 0; combination < sweep_combination_count(sweep); combination++) {
        Experiment *experiment = sweep_experiment(sweep, combination * sweep->seeds);
        const double bytes = footprint_of_run(experiment);
        largest = bytes > most_bytes ? combination : largest;
        most_bytes = fmax(bytes, most_bytes);
        experiment_free(experiment);
    }
    const size_t first = diagnostics->count;
    uint32_t count = wanted;
    for (; count > 0; count--) {
        diagnostics_truncate(diagnostics, first);
        if (footprint_fits(most_bytes, count, diagnostics)) {
            return count;
        }
    }
    if (sweep->axes.count > 0) {
        Text combination = {0};
        sweep_describe_combination(sweep, largest, &combination);
        diagnostics_name_file(diagnostics, first, text_string(&combination));
        text_free(&combination);
    }
    return 0;
}

static uint32_t thread_count(const Arguments *arguments, Shard shard) {
    uint32_t count = input_threads(arguments);
    if (count == 0) {
        count = pool_processors();
        count = shard.most_threads > 0 && shard.most_threads < count ? shard.most_threads : count;
    }
    return count < POOL_MOST_THREADS ? count : POOL_MOST_THREADS;
}

static void append_command(Text *out, const char *command, const char *path) {
    text_printf(out, "%s %s", command, path[0] == '-' ? "./" : "");
    report_shell_word(out, path);
}

// Writes the tables and prints the means, unless runs are missing.
static void conclude(const SweepFolder *folder, bool json, Diagnostics *diagnostics) {
    if (sweep_report_runs(folder, WHOLE_SWEEP, SWEEP_RUN_MISSING, diagnostics) == 0 &&
        sweep_tables_write(folder, diagnostics)) {
        Text text = {0};
        (json ? sweep_report_json : sweep_report_text)(folder, &text);
        report_result(&text);
        fflush(stdout);
        if (!json) {
            text_printf(&text, "\nEvery series is in results.csv, series.csv and summary.csv.\n");
            append_command(&text, "To chart them: biotope-view", folder->path);
            text_append_char(&text, '\n');
            report_message(&text);
        }
    }
    sweep_report_runs(folder, WHOLE_SWEEP, SWEEP_RUN_FAILED, diagnostics);
}

static void conclude_share(const SweepFolder *folder, Shard shard, Diagnostics *diagnostics) {
    if (sweep_report_runs(folder, shard, SWEEP_RUN_MISSING, diagnostics) == 0) {
        Text text = {0};
        text_printf(&text, "Share %zu of %zu is over. When all are: ", shard.index + 1,
                    shard.count);
        append_command(&text, "biotope sweep --merge", folder->path);
        text_append_char(&text, '\n');
        report_message(&text);
    }
    sweep_report_runs(folder, shard, SWEEP_RUN_FAILED, diagnostics);
}

static bool find_work(SweepFolder *folder, Shard shard, SweepWork *work, Diagnostics *diagnostics) {
    for (size_t run = shard.index; run < sweep_run_count(folder->sweep); run += shard.count) {
        if (!sweep_folder_read(folder, run, diagnostics)) {
            return false;
        }
        if (folder->results[run].state == SWEEP_RUN_DONE) {
            work->done_before++;
        } else {
            LIST_PUSH(&work->runs, run);
        }
    }
    return true;
}

static void tell_of_work(const SweepFolder *folder, const SweepWork *work, double seconds) {
    size_t done = 0;
    for (size_t i = 0; i < work->runs.count; i++) {
        done += folder->results[work->runs.items[i]].state == SWEEP_RUN_DONE;
    }
    Text text = {0};
    text_printf(&text, "Did %s in ", number_counted((int64_t)done, "run").text);
    progress_format_duration(seconds, &text);
    if (work->done_before > 0) {
        text_printf(&text, "; %s %s done before", number_grouped((int64_t)work->done_before).text,
                    work->done_before > 1 ? "were" : "was");
    }
    text_append(&text, ".\n");
    report_message(&text);
}

// False if it was cut short.
static bool do_share(SweepFolder *folder, Shard shard, uint32_t threads, uint32_t most_at_once,
                     Diagnostics *diagnostics) {
    const Progress clock = progress_start(0, 0);
    SweepWork work = {0};
    bool is_over = find_work(folder, shard, &work, diagnostics);
    if (is_over) {
        // Threads for which there is no run of their own help within the others.
        const bool has_few = work.runs.count > 0 && work.runs.count < most_at_once;
        work.at_once = has_few ? (uint32_t)work.runs.count : most_at_once;
        work.threads = threads / work.at_once;
        is_over = sweep_crew_work(folder, &work, diagnostics) && !interrupt_is_asked();
        tell_of_work(folder, &work, progress_seconds(&clock));
        if (!is_over) {
            diagnose_note(diagnostics,
                          "%sthe runs that are done are kept, and the same command "
                          "does the rest",
                          interrupt_is_asked() ? "interrupted; " : "");
        }
    }
    LIST_FREE(&work.runs);
    return is_over;
}

static ExitStatus sweep_source(const Arguments *arguments, Shard shard, Diagnostics *diagnostics) {
    const char *source = arguments->operands.items[0];
    Sweep *sweep = sweep_from_source(source, diagnostics);
    if (sweep == NULL) {
        if (sweep_folder_recognise(source)) {
            diagnose_note(diagnostics,
                          "to go on with the sweep in that folder, name its " SWEEP_FILE);
        }
        return STATUS_FAILED;
    }
    const bool is_applied = apply_options(arguments, sweep, diagnostics);
    if (is_applied && sweep->seeds == 0) {
        sweep_free(sweep);
        return command_misused(arguments->command,
                               "--seeds N is needed, as the source has no <sweep>");
    }
    const uint32_t threads = thread_count(arguments, shard);
    const uint32_t at_once = is_applied && sweep_finish(sweep, diagnostics)
                                 ? runs_that_fit(sweep, threads, diagnostics)
                                 : 0;
    if (at_once == 0) {
        sweep_free(sweep);
        return STATUS_FAILED;
    }
    if (at_once < threads && at_once < sweep_run_count(sweep)) {
        diagnose_note(diagnostics, "memory is enough for only %u of the runs at a time", at_once);
    }
    SweepFolder *folder = sweep_folder_claim(arguments_text(arguments, "output"), sweep,
                                             arguments_has(arguments, "force"), diagnostics);
    if (folder == NULL) {
        return STATUS_FAILED;
    }
    report_diagnostics(PROGRAM, diagnostics);
    interrupt_catch();
    const bool is_over = do_share(folder, shard, threads, at_once, diagnostics);
    if (is_over && shard.count > 1) {
        conclude_share(folder, shard, diagnostics);
    } else if (is_over) {
        conclude(folder, arguments_has(arguments, "json"), diagnostics);
    }
    sweep_folder_free(folder);
    return is_over ? STATUS_DONE : STATUS_FAILED;
}

static ExitStatus merge(const Arguments *arguments, Diagnostics *diagnostics) {
    for (size_t i = 0; i < arguments->options.count; i++) {
        const char *name = arguments->options.items[i].option->name;
        if (!string_equal(name, "merge") && !string_equal(name, "measure") &&
            !string_equal(name, "json") && !string_equal(name, "force")) {
            return command_misused(arguments->command, "--merge and --%s do not go together", name);
        }
    }
    SweepFolder *folder = sweep_folder_open(arguments->operands.items[0], diagnostics);
    if (folder != NULL) {
        apply_measures(arguments, folder->sweep, diagnostics);
    }
    if (folder != NULL && !diagnostics_failed(diagnostics, 0)) {
        conclude(folder, arguments_has(arguments, "json"), diagnostics);
    }
    sweep_folder_free(folder);
    return STATUS_DONE;
}

static const char *find_misuse(const Arguments *arguments) {
    const char *output = arguments_text(arguments, "output");
    if (output == NULL || output[0] == '\0') {
        return "-o DIR is needed, to name the folder for the results";
    }
    if (arguments_has(arguments, "index") && !arguments_has(arguments, "add")) {
        return "--index picks from the file of an --add";
    }
    if (arguments_has(arguments, "shard") && arguments_has(arguments, "force")) {
        return "--shard and --force do not go together, as shares would discard each other's runs";
    }
    if (arguments_has(arguments, "shard") && arguments_has(arguments, "json")) {
        return "a share has no means to print: give --json to --merge";
    }
    return NULL;
}

static ExitStatus run(const Arguments *arguments, Diagnostics *diagnostics) {
    if (arguments_has(arguments, "merge")) {
        return merge(arguments, diagnostics);
    }
    const char *misuse = find_misuse(arguments);
    if (misuse != NULL) {
        return command_misused(arguments->command, "%s", misuse);
    }
    const char *share = arguments_text(arguments, "shard");
    Shard shard = WHOLE_SWEEP;
    if (string_equal(share, "auto")) {
        if (!shard_from_environment(&shard, diagnostics)) {
            return STATUS_FAILED;
        }
    } else if (share != NULL && !shard_parse(share, &shard)) {
        return command_misused(arguments->command,
                               "--shard must be I/N with I from 1 to N, or auto, not \"%s\"",
                               share);
    }
    return sweep_source(arguments, shard, diagnostics);
}

const Subcommand SWEEP_COMMAND = {
    {
        .name = "biotope sweep",
        .usage = "SOURCE [--vary NAME=VALUES]... --seeds N -o DIR\n--merge DIR",
        .summary = "Run every combination of some values over many seeds",
        .details = "SOURCE is a world's name or an experiment file, which may hold the <sweep>.\n"
                   "DIR gets results.csv (a row a run), series.csv (a row a sample) and\n"
                   "summary.csv (means and intervals). The same command again does only what is\n"
                   "missing, also with a larger --seeds.",
        .examples = "biotope sweep WORLD --vary founders=5:15:5 --seeds 5 --ticks 500 -o study\n"
                    "biotope sweep experiment.xml --shard 1/2 -o shared\n"
                    "biotope sweep experiment.xml --shard 2/2 -o shared\n"
                    "biotope sweep --merge shared",
        COMMAND_OPTIONS(OPTIONS),
        ONE_OPERAND("a world's name, an experiment file, or the folder to merge"),
    },
    run,
};
