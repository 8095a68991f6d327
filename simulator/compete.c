#include "core/base/numbers.h"
#include "core/run/trials/contest.h"
#include "core/run/trials/knockout.h"
#include "formats/terminal/interrupt.h"
#include "simulator/shared/assay_options.h"
#include "simulator/shared/inputs.h"
#include "simulator/shared/replicate_progress.h"
#include "simulator/shared/table.h"

enum { USUAL_REPLICATES = 30, MOST_ENTRANTS = 32 };

static const Option OPTIONS[] = {
    {.name = "replicates",
     .type = OPTION_INTEGER,
     .value = "N",
     .low = 2,
     .high = MOST_ASSAY_REPLICATES,
     .help = "how many seeds to run, at least 2 (default 30)"},
    ASSAY_OPTIONS,
    INDEX_OPTION,
};

typedef struct Entrants {
    size_t count;
    Genome *genomes[MOST_ENTRANTS];
    char *labels[MOST_ENTRANTS]; // all different
    const char *const *paths;
} Entrants;

static char *label_of(const Entrants *entrants, size_t index) {
    const char *name = entrants->genomes[index]->name;
    const char *path = entrants->paths[index];
    bool shares_name = name[0] == '\0';
    bool shares_path = false;
    for (size_t i = 0; i < entrants->count; i++) {
        shares_name |= i != index && string_equal(entrants->genomes[i]->name, name);
        shares_path |= i != index && string_equal(entrants->paths[i], path);
    }
    return shares_path ? string_printf("%s (%zu)", path, index + 1)
                       : string_copy(shares_name ? path : name);
}

static bool read_entrants(const Arguments *arguments, Entrants *entrants,
                          Diagnostics *diagnostics) {
    entrants->paths = arguments->operands.items;
    for (size_t i = 0; i < arguments->operands.count; i++) {
        Genome *genome = assay_read_genome(entrants->paths[i], input_index(arguments), diagnostics);
        if (genome == NULL) {
            return false;
        }
        entrants->genomes[entrants->count++] = genome;
        if (genome->world != entrants->genomes[0]->world) {
            diagnose_file(diagnostics, entrants->paths[i],
                          "a %s creature cannot compete with %s, a %s creature",
                          genome->world->name, entrants->paths[0],
                          entrants->genomes[0]->world->name);
            return false;
        }
    }
    for (size_t i = 0; i < entrants->count; i++) {
        entrants->labels[i] = label_of(entrants, i);
    }
    return entrants->count > 0;
}

static void append_tables(const Tournament *result, const Entrants *entrants, const char *measure,
                          Text *out) {
    Table table = {0};
    Text figures = {0};
    for (size_t i = 0; i < entrants->count; i++, text_clear(&figures)) {
        estimate_append(result->standings[i].score, &figures);
        char *wins = string_printf("best in %zu of %zu", result->standings[i].wins, result->seeds);
        table_add(&table, entrants->labels[i], figures.bytes, wins);
        free(wins);
    }
    char *title =
        string_printf("Their %s%s", measure, result->futures_differ ? ", with 95% intervals" : "");
    table_flush(&table, title, out);
    free(title);
    for (size_t i = 0; i < result->pairings.count; i++, text_clear(&figures)) {
        const Pairing *pairing = &result->pairings.items[i];
        estimate_append(pairing->lead, &figures);
        char *names = string_printf("%s - %s", entrants->labels[pairing->first],
                                    entrants->labels[pairing->second]);
        char *p = string_printf("p %s%s", pairing->adjusted_p < 0.001 ? "< " : "= ",
                                number_rounded(fmax(pairing->adjusted_p, 0.001), 2).text);
        table_add(&table, names, figures.bytes, isnan(pairing->adjusted_p) ? "" : p);
        free(names);
        free(p);
    }
    table_flush(&table,
                !result->futures_differ ? "The same in every seed"
                : result->pairings.count > 1
                    ? "Differences, seed by seed; p is corrected for their number (Holm)"
                    : "The difference, seed by seed",
                out);
    text_free(&figures);
}

static void append_text(const Tournament *result, const Entrants *entrants, const Assay *assay,
                        const Arguments *arguments, Text *out) {
    if (result->winner != NOT_FOUND) {
        text_append_printable(out, entrants->labels[result->winner]);
        text_printf(out, " prevails, by %s.\n", assay->measure.name);
    } else if (!result->futures_differ) {
        text_append(out, "No winner is named.\n" ONE_ANECDOTE "\n");
    } else {
        text_printf(out, "No winner: none is clearly ahead of %s in %s.\n",
                    entrants->count > 2 ? "all the others" : "the other", assay->measure.name);
    }
    text_append(out, "Of each, ");
    assay_describe(assay, arguments, out);
    text_printf(out, "; %s, each in %zu orders of placement.\n",
                number_counted((int64_t)result->seeds, "seed").text,
                contest_order_count(entrants->count));
    append_tables(result, entrants, assay->measure.name, out);
}

static void append_json(const Tournament *result, const Entrants *entrants, const Assay *assay,
                        Text *out) {
    Json json = {.out = out};
    json_begin_object(&json, NULL);
    assay_write_json(assay, &json);
    assay_write_replicates(assay, result->seeds, result->futures_differ, &json);
    json_unsigned(&json, "orders", contest_order_count(entrants->count));
    json_real(&json, "winner", result->winner != NOT_FOUND ? (double)result->winner : (double)NAN);
    json_unsigned(&json, "ties", result->ties);
    json_begin_list(&json, "creatures");
    for (size_t i = 0; i < entrants->count; i++) {
        json_begin_object(&json, NULL);
        json_string(&json, "file", entrants->paths[i]);
        json_string(&json, "name", entrants->genomes[i]->name);
        assay_write_estimate(&json, "score", result->standings[i].score);
        json_unsigned(&json, "wins", result->standings[i].wins);
        json_end_object(&json);
    }
    json_end_list(&json);
    json_begin_list(&json, "differences");
    for (size_t i = 0; i < result->pairings.count; i++) {
        const Pairing *pairing = &result->pairings.items[i];
        json_begin_object(&json, NULL);
        json_unsigned(&json, "first", pairing->first);
        json_unsigned(&json, "second", pairing->second);
        assay_write_estimate(&json, "difference", pairing->lead);
        json_real(&json, "p", pairing->lead.p);
        json_real(&json, "p_holm", pairing->adjusted_p);
        json_unsigned(&json, "pairs", pairing->lead.count);
        json_end_object(&json);
    }
    json_end_list(&json);
    json_end_object(&json);
}

static void hold(const Entrants *entrants, const Assay *assay, const Arguments *arguments,
                 Diagnostics *diagnostics) {
    const Genome *const *genomes = (const Genome *const *)entrants->genomes;
    for (size_t i = 0; i < entrants->count; i++) {
        const size_t first = diagnostics->count;
        assay_check(assay, &genomes[i], 1, diagnostics);
        diagnostics_name_file(diagnostics, first, entrants->paths[i]);
    }
    if (diagnostics_failed(diagnostics, 0) ||
        !assay_check(assay, genomes, entrants->count, diagnostics)) {
        return;
    }
    interrupt_catch();
    ReplicateProgress progress = replicate_progress_start("runs");
    const ReplicateOptions options = {input_threads(arguments), &progress.watch};
    Tournament result;
    const bool held = contest_run(assay, genomes, entrants->count, options, &result, diagnostics);
    progress_hide(&progress.progress);
    if (!held) {
        return;
    }
    Text text = {0};
    if (arguments_has(arguments, "json")) {
        append_json(&result, entrants, assay, &text);
    } else {
        append_text(&result, entrants, assay, arguments, &text);
    }
    report_result(&text);
    if (result.seeds < assay->replicates) {
        diagnose_warning(diagnostics, "stopped after %zu of %zu replicates", result.seeds,
                         assay->replicates);
    }
    for (size_t i = 0; i < entrants->count; i++) {
        const size_t lacking = result.seeds - result.standings[i].score.count;
        if (lacking > 0) {
            diagnose_warning(diagnostics, "%s has no %s in %zu of the seeds, which are left out",
                             entrants->labels[i], assay->measure.name, lacking);
        }
    }
    tournament_free(&result);
}

static ExitStatus compete(const Arguments *arguments, Diagnostics *diagnostics) {
    Entrants entrants = {0};
    if (read_entrants(arguments, &entrants, diagnostics)) {
        const WorldType *world = entrants.genomes[0]->world;
        const char *measure = world->assay.contest_measure;
        Assay assay = {0};
        Experiment *arena =
            assay_read(arguments, world, measure != NULL ? measure : world->assay.measure, &assay,
                       diagnostics);
        if (arena != NULL) {
            assay.replicates = (size_t)arguments_integer(arguments, "replicates", USUAL_REPLICATES);
            hold(&entrants, &assay, arguments, diagnostics);
            experiment_free(arena);
        }
    }
    for (size_t i = 0; i < entrants.count; i++) {
        genome_free(entrants.genomes[i]);
        free(entrants.labels[i]);
    }
    return diagnostics_failed(diagnostics, 0) ? STATUS_FAILED : STATUS_DONE;
}

const Subcommand COMPETE_COMMAND = {
    {
        .name = "biotope compete",
        .usage = "A B... [OPTION]...",
        .summary = "Put creatures in one world over many seeds, and say who prevails",
        .details = MEASURES_HELP "The higher score wins. Ctrl-C gives the result so far.",
        .examples = "biotope compete adam.xml best.xml\n"
                    "biotope compete adam.xml best.xml --in experiment.xml --replicates 5 --json",
        COMMAND_OPTIONS(OPTIONS),
        .operand = "a second creature file",
        .least_operands = 2,
        .most_operands = MOST_ENTRANTS,
    },
    compete,
};
