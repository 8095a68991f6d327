#include "core/base/numbers.h"
#include "core/run/intervention_text.h"
#include "formats/recording/branch.h"
#include "formats/terminal/interrupt.h"
#include "simulator/commands.h"
#include "simulator/fork/fork_changes.h"
#include "simulator/fork/fork_report.h"
#include "simulator/shared/drive.h"
#include "simulator/shared/inputs.h"
#include "simulator/shared/outcome.h"
#include "simulator/shared/replicate_progress.h"

#include <stdio.h>

enum { MOST_REPLICATES = 100000 };

#define CHANGE_OPTION(word, what, text)                                                            \
    { .name = (word), .type = OPTION_TEXT, .value = (what), .repeats = true, .help = (text) }

static const Option OPTIONS[] = {
    {.name = "tick",
     .type = OPTION_INTEGER,
     .value = "T",
     .required = true,
     .help = "the tick to branch at"},
    {.name = "ticks",
     .type = OPTION_INTEGER,
     .value = "N",
     .high = LAST_POSSIBLE_TICK,
     .help = "how many more ticks to run (default: to RUN's end)"},
    {.name = "output",
     .letter = 'o',
     .type = OPTION_TEXT,
     .value = "NEW",
     .required = true,
     .help = "the recording of the branch"},
    CHANGE_OPTION("replace", "ID=CREATURE", "give a living creature another genome"),
    CHANGE_OPTION("remove", "ID", "take a body out"),
    CHANGE_OPTION("add", "CREATURE[:COUNT]", "add the creatures of a file"),
    CHANGE_OPTION("set", "NAME=VALUE", "change a parameter"),
    CHANGE_OPTION("do", "ACTION[:X,Y]", "do one of the world's actions"),
    {.name = "reseed", .type = OPTION_SEED, .value = "S", .help = "go on with another seed"},
    INDEX_OPTION,
    {.name = "replicates",
     .type = OPTION_INTEGER,
     .value = "N",
     .low = 2,
     .high = MOST_REPLICATES,
     .help = "compare both arms in N random futures, at least 2"},
    {.name = "id",
     .type = OPTION_INTEGER,
     .value = "N",
     .low = 1,
     .help = "whom they follow (default: the changed creature)"},
    {.name = "seed",
     .type = OPTION_SEED,
     .value = "S",
     .help = "picks the futures (default: RUN's seed)"},
    THREADS_OPTION,
    FORCE_OPTION,
    JSON_OPTION,
};

typedef struct Fork {
    Sequel sequel;
    const Arguments *arguments;
    Origin origin;
    WhatIf question; // also without replicates
    WhatIfResult result;
} Fork;

static bool run_replicates(Sequel *sequel, Diagnostics *diagnostics) {
    Fork *fork = (Fork *)sequel;
    if (fork->question.replicates == 0) {
        return true;
    }
    ReplicateProgress progress = replicate_progress_start("replicates");
    const ReplicateOptions options = {input_threads(fork->arguments), &progress.watch};
    const bool ran = what_if_run(&fork->question, options, &fork->result, diagnostics);
    progress_hide(&progress.progress);
    if (ran && fork->result.replicates < fork->question.replicates) {
        fprintf(stderr, "Interrupted after %zu of %zu replicates.\n", fork->result.replicates,
                fork->question.replicates);
    }
    return fork->result.replicates == fork->question.replicates;
}

static char *describe_change(const WhatIf *question, size_t index) {
    Text text = {0};
    intervention_describe(question->start->world->type, &question->changes[index], &text);
    return text_release(&text);
}

static void write_json(const Sequel *sequel, Json *json) {
    const Fork *fork = (const Fork *)sequel;
    origin_to_json(&fork->origin, json);
    json_begin_list(json, "changes");
    for (size_t i = 0; i < fork->question.change_count; i++) {
        char *change = describe_change(&fork->question, i);
        json_string(json, NULL, change);
        free(change);
    }
    json_end_list(json);
    if (fork->question.replicates > 0) {
        what_if_to_json(&fork->question, &fork->result, json);
    }
}

static void write_text(const Sequel *sequel, Text *out) {
    enum { MOST_LISTED = 10 };
    const Fork *fork = (const Fork *)sequel;
    const size_t count = fork->question.change_count;
    Table table = {0};
    for (size_t i = 0; i < count && i < MOST_LISTED; i++) {
        char *change = describe_change(&fork->question, i);
        table_add(&table, change, NULL, NULL);
        free(change);
    }
    if (count > MOST_LISTED) {
        table_add_printf(&table, "...", "and %zu more", count - MOST_LISTED);
    } else if (count == 0) {
        table_add(&table, "none", NULL, NULL);
    }
    char *title = string_printf("Changes at tick %s", number_grouped(fork->origin.tick).text);
    table_flush(&table, title, out);
    free(title);
    what_if_to_text(&fork->question, &fork->result, out);
}

static Recorder *make_branch(const Fork *fork, Diagnostics *diagnostics) {
    const Arguments *arguments = fork->arguments;
    const char *path = arguments_text(arguments, "output");
    const BranchPoint point = {arguments->operands.items[0], fork->origin.tick, fork->origin.tick,
                               fork->question.changes, fork->question.change_count};
    const WriteMode mode = input_write_mode(arguments);
    // branch_create() has the better words for refusing the source itself.
    if (!file_is_same(path, point.source) &&
        !run_options_check_output(path, point.source, mode, diagnostics)) {
        return NULL;
    }
    return branch_create(&point, path, input_threads(arguments), mode == WRITE_REPLACE,
                         diagnostics);
}

static bool fork_from(const Run *start, const Changes *changes, int64_t ticks,
                      const Arguments *arguments, Diagnostics *diagnostics) {
    const int64_t tick = start->world->tick;
    char *name = string_copy(path_name(arguments->operands.items[0]));
    Fork fork = {
        .sequel = {run_replicates, write_json, write_text},
        .arguments = arguments,
        .origin = {name, tick, run_hash(start)},
        .question = {.start = start,
                     .changes = changes->items,
                     .change_count = changes->count,
                     .ticks = ticks < LAST_POSSIBLE_TICK - tick ? ticks : LAST_POSSIBLE_TICK - tick,
                     .creature = arguments_integer(
                         arguments, "id", what_if_subject(start, changes->items, changes->count)),
                     .replicates = (size_t)arguments_integer(arguments, "replicates", 0),
                     .seed = arguments_seed(arguments, "seed", start->experiment->seed)},
    };
    interrupt_catch();
    Drive drive = {.path = arguments_text(arguments, "output"),
                   .progress = progress_start(tick, tick + fork.question.ticks),
                   .json = arguments_has(arguments, "json"),
                   .source = arguments->operands.items[0],
                   .sequel = &fork.sequel};
    drive.recorder = make_branch(&fork, diagnostics);
    const bool done = drive.recorder != NULL && drive_to_end(drive, diagnostics) == STATUS_DONE;
    what_if_result_free(&fork.result);
    free(name);
    return done;
}

static bool fork_recording(Recording *source, const Arguments *arguments,
                           Diagnostics *diagnostics) {
    const int64_t tick = arguments_integer(arguments, "tick", 0);
    const RecordingSummary *summary = recording_summary(source);
    if (tick == summary->last_tick && !arguments_has(arguments, "ticks")) {
        diagnostic_hint(diagnose_file(diagnostics, summary->path, "the run ends at tick %s",
                                      number_grouped(tick).text),
                        "say with --ticks N how far the branch should go on");
        return false;
    }
    Changes changes = {0};
    Run *start = fork_changes_read(arguments, source, tick, &changes, diagnostics)
                     ? recording_run_at(source, tick, diagnostics)
                     : NULL;
    const int64_t ticks = arguments_integer(arguments, "ticks", summary->last_tick - tick);
    const bool done = start != NULL && fork_from(start, &changes, ticks, arguments, diagnostics);
    run_free(start);
    fork_changes_free(&changes);
    return done;
}

static ExitStatus fork_run(const Arguments *arguments, Diagnostics *diagnostics) {
    const Command *command = arguments->command;
    const bool replicates = arguments_has(arguments, "replicates");
    if (!replicates && arguments_has(arguments, "seed")) {
        return command_misused(command, "--seed picks the futures of --replicates; --reseed gives "
                                        "the branch another seed");
    }
    if (!replicates && arguments_has(arguments, "id")) {
        return command_misused(command, "--id names the creature that --replicates follows");
    }
    if (replicates && arguments_has(arguments, "reseed")) {
        return command_misused(command, "replicates have their own seeds, which --seed picks");
    }
    if (arguments_has(arguments, "index") && !arguments_has(arguments, "add") &&
        !arguments_has(arguments, "replace")) {
        return command_misused(command, "--index picks from the file of an --add or a --replace");
    }
    return input_with_recording(arguments, fork_recording, diagnostics);
}

const Subcommand FORK_COMMAND = {
    {
        .name = "biotope fork",
        .usage = "RUN --tick T [CHANGE]... [--ticks N] [--replicates N] -o NEW",
        .summary = "Branch a run at a tick, with something changed",
        .details =
            "Changes are made in the order typed. RUN stays as it is, and NEW stands alone.\n"
            "One branch is an anecdote: --replicates tells an effect from chance.",
        .examples =
            "biotope fork pond.biotope --tick 500 --replace 301=new.xml -o what-if.biotope\n"
            "biotope fork pond.biotope --tick 4500 --remove 301 --replicates 9 -o b.biotope\n"
            "biotope diff pond.biotope what-if.biotope",
        COMMAND_OPTIONS(OPTIONS),
        ONE_OPERAND("a recording"),
    },
    fork_run,
};
