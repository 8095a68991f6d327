#include "core/base/numbers.h"
#include "formats/results/knockout_file.h"
#include "formats/terminal/interrupt.h"
#include "simulator/shared/assay_options.h"
#include "simulator/shared/inputs.h"
#include "simulator/shared/replicate_progress.h"
#include "simulator/shared/table.h"

enum { USUAL_REPLICATES = 30 };

static const Option OPTIONS[] = {
    {.name = "nodes", .help = "silence each node, and not each link"},
    {.name = "replicates",
     .type = OPTION_INTEGER,
     .value = "N",
     .low = 2,
     .high = MOST_ASSAY_REPLICATES,
     .help = "seeds to try each on, at least 2 (default 30)"},
    ASSAY_OPTIONS,
    INDEX_OPTION,
    {.name = "output",
     .letter = 'o',
     .type = OPTION_TEXT,
     .value = "RESULT.csv",
     .help = "also write the table, for biotope-inspect --knockout"},
    FORCE_OPTION,
};

static void add_row(Table *table, const Knockout *row, bool names_network, size_t replicates) {
    Text name = {0};
    Text effect = {0};
    Text remark = {0};
    text_printf(&name, "%s%s%s", names_network ? row->network : "",
                names_network && row->network[0] != '\0' ? ":" : "", row->name);
    estimate_append(row->effect, &effect);
    if (row->finding != FINDING_NONE && !isnan(row->adjusted_p)) {
        text_printf(&remark, "p %s%s", row->adjusted_p < 0.001 ? "< " : "= ",
                    number_rounded(fmax(row->adjusted_p, 0.001), 2).text);
    }
    if (row->effect.count < replicates) {
        text_printf(&remark, "%sonly %s", remark.length > 0 ? ", " : "",
                    number_counted((int64_t)row->effect.count, "pair").text);
    }
    if (row->also[0] != '\0') {
        text_append(&remark, remark.length > 0 ? ", with " : "with ");
        for (const char *at = row->also; *at != '\0'; at++) {
            text_append(&remark, *at != ' ' ? "" : strchr(at + 1, ' ') != NULL ? "," : " and");
            text_append_char(&remark, *at);
        }
    }
    table_add(table, name.bytes, effect.bytes, remark.bytes);
    text_free(&name);
    text_free(&effect);
    text_free(&remark);
}

static void append_text(const Knockouts *knockouts, const Genome *genome, const Assay *assay,
                        const Arguments *arguments, Text *out) {
    static const char *const TITLES[FINDING_COUNT] = {
        "These matter", "Unclear: more --replicates may tell", "No effect in any replicate"};
    const Knockout *best_known = &knockouts->rows.items[0];
    bool has_reversed = false;
    for (size_t i = 0; i < knockouts->rows.count; i++) {
        const Knockout *row = &knockouts->rows.items[i];
        has_reversed |= row->is_reversed;
        best_known = row->effect.count > best_known->effect.count ? row : best_known;
    }
    text_append_printable(out, genome->name[0] != '\0' ? genome->name : "(no name)");
    text_append(out, ": ");
    assay_describe(assay, arguments, out);
    text_printf(
        out, ", on %zu seeds.\nIntact, its %s is %s. Each row gives the change in that%s\n%s",
        knockouts->replicates, knockouts->measure, number_rounded(best_known->intact, 4).text,
        knockouts->futures_differ
            ? ", with a 95% interval;\np is corrected for the number of rows (Holm)."
            : ".\n" ONE_ANECDOTE,
        has_reversed ? "Weights that cannot be 0 were reversed.\n" : "");
    Networks networks = genome_networks(genome);
    for (size_t finding = 0; finding < FINDING_COUNT; finding++) {
        Table table = {0};
        for (size_t i = 0; i < knockouts->rows.count; i++) {
            const Knockout *row = &knockouts->rows.items[i];
            if (row->finding == finding && row->kind != KNOCKOUT_PRUNED) {
                add_row(&table, row, networks.count > 1, knockouts->replicates);
            }
        }
        const bool is_anecdote = finding == FINDING_UNCLEAR && !knockouts->futures_differ;
        table_flush(&table, is_anecdote ? "These changed that one outcome" : TITLES[finding], out);
    }
    networks_free(&networks);
    const Knockout *pruned = knockout_of_pruning(knockouts);
    if (pruned != NULL) {
        text_append(out, "\nPruned to what matters, and tried on fresh seeds, the change is ");
        estimate_append(pruned->effect, out);
        text_append(out, pruned->finding == FINDING_MATTERS ? ":\ntogether, the others do count.\n"
                                                            : ".\n");
    }
}

static void write_row(Json *json, const char *key, const Knockout *row) {
    json_begin_object(json, key);
    if (row->kind != KNOCKOUT_PRUNED) {
        json_string(json, "kind", KNOCKOUT_KIND_NAMES[row->kind]);
        json_string(json, "network", row->network[0] != '\0' ? row->network : NULL);
        json_string(json, "name", row->name);
        json_begin_list(json, "also");
        for (const char *at = row->also; *at != '\0'; at += *at == ' ') {
            char *name = string_copy_bytes(at, strcspn(at, " "));
            json_string(json, NULL, name);
            at += strlen(name);
            free(name);
        }
        json_end_list(json);
        json_real(json, "weight", row->weight);
        json_string(json, "change", knockout_change_name(row));
    }
    json_real(json, "original", row->intact);
    json_real(json, "branch", row->changed);
    assay_write_estimate(json, "difference", row->effect);
    json_real(json, "p", row->effect.p);
    json_real(json, "p_holm", row->adjusted_p);
    json_string(json, "finding", FINDING_NAMES[row->finding]);
    json_unsigned(json, "pairs", row->effect.count);
    json_end_object(json);
}

static void append_json(const Knockouts *knockouts, const Genome *genome, const Assay *assay,
                        Text *out) {
    Json json = {.out = out};
    json_begin_object(&json, NULL);
    json_string(&json, "name", genome->name);
    assay_write_json(assay, &json);
    assay_write_replicates(assay, knockouts->replicates, knockouts->futures_differ, &json);
    const Knockout *pruned = knockout_of_pruning(knockouts);
    json_begin_list(&json, "knockouts");
    for (size_t i = 0; i < knockouts->rows.count - (pruned != NULL); i++) {
        write_row(&json, NULL, &knockouts->rows.items[i]);
    }
    json_end_list(&json);
    if (pruned != NULL) {
        write_row(&json, "pruned", pruned);
    } else {
        json_string(&json, "pruned", NULL);
    }
    json_end_object(&json);
}

static void give(const Knockouts *knockouts, const Genome *genome, const Assay *assay,
                 const Arguments *arguments, Diagnostics *diagnostics) {
    Text text = {0};
    if (arguments_has(arguments, "output")) {
        knockouts_to_csv(knockouts, &text);
        file_write(arguments_text(arguments, "output"), text.bytes, text.length,
                   input_write_mode(arguments), diagnostics);
        text_clear(&text);
    }
    if (arguments_has(arguments, "json")) {
        append_json(knockouts, genome, assay, &text);
    } else {
        append_text(knockouts, genome, assay, arguments, &text);
    }
    report_result(&text);
    if (knockouts->replicates < assay->replicates) {
        diagnose_warning(diagnostics, "stopped after %zu of %zu replicates", knockouts->replicates,
                         assay->replicates);
    }
    for (size_t i = 0; i < knockouts->rows.count; i++) {
        if (knockouts->rows.items[i].effect.count < knockouts->replicates) {
            diagnostic_hint(diagnose_warning(diagnostics,
                                             "some runs gave no %s, and their pairs are left out",
                                             knockouts->measure),
                            "that may hide an effect; population always has a value");
            break;
        }
    }
}

static bool check_output(const Arguments *arguments, Diagnostics *diagnostics) {
    const char *path = arguments_text(arguments, "output");
    if (path != NULL && !string_ends_with(path, ".csv")) {
        diagnose_file(diagnostics, path, "the result is a table, and its name must end in .csv");
        return false;
    }
    return path == NULL || file_check_writable(path, input_write_mode(arguments), diagnostics);
}

static ExitStatus knockout(const Arguments *arguments, Diagnostics *diagnostics) {
    const char *path = arguments->operands.items[0];
    Genome *genome = assay_read_genome(path, input_index(arguments), diagnostics);
    if (genome == NULL) {
        return STATUS_FAILED;
    }
    Assay assay = {0};
    Experiment *arena =
        assay_read(arguments, genome->world, genome->world->assay.measure, &assay, diagnostics);
    assay.replicates = (size_t)arguments_integer(arguments, "replicates", USUAL_REPLICATES);
    const KnockoutKind kind = arguments_has(arguments, "nodes") ? KNOCKOUT_NODE : KNOCKOUT_LINK;
    Knockouts knockouts = {0};
    const size_t first = diagnostics->count;
    const bool is_ready = arena != NULL && check_output(arguments, diagnostics) &&
                          assay_check(&assay, (const Genome *const[]){genome}, 1, diagnostics) &&
                          knockouts_plan(genome, kind, &knockouts, diagnostics);
    diagnostics_name_file(diagnostics, first, path);
    if (is_ready) {
        interrupt_catch();
        ReplicateProgress progress = replicate_progress_start("runs");
        const ReplicateOptions options = {input_threads(arguments), &progress.watch};
        const bool has_result = knockouts_run(&assay, genome, options, &knockouts, diagnostics);
        progress_hide(&progress.progress);
        if (has_result) {
            give(&knockouts, genome, &assay, arguments, diagnostics);
        }
    }
    knockouts_free(&knockouts);
    if (arena != NULL) {
        experiment_free(arena);
    }
    genome_free(genome);
    return diagnostics_failed(diagnostics, 0) ? STATUS_FAILED : STATUS_DONE;
}

const Subcommand KNOCKOUT_COMMAND = {
    {
        .name = "biotope knockout",
        .usage = "CREATURE [OPTION]...",
        .summary = "Silence each link or node in turn, and rank them by the effect",
        .details =
            MEASURES_HELP "A series of the world will also do. Ctrl-C gives the result so far.",
        .examples = "biotope knockout adam.xml -o adam.csv\n"
                    "biotope-inspect adam.xml --knockout adam.csv\n"
                    "biotope knockout best.xml --nodes --measure offspring --replicates 10",
        COMMAND_OPTIONS(OPTIONS),
        ONE_OPERAND("a creature file"),
    },
    knockout,
};
