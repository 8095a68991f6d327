#include "simulator/lineage/lineage_report.h"

#include "core/base/field_text.h"
#include "core/base/numbers.h"
#include "core/run/lineage/descent_edits.h"
#include "core/worlds/world.h"
#include "formats/results/comparison_json.h"

#include <inttypes.h>

enum { SHOWN_DIGITS = 6 };

static const Genotype *last_of(const Descent *descent) {
    return descent->steps.items[descent->steps.count - 1];
}

static size_t require_network_with(const Networks *networks, const char *link,
                                   Diagnostics *diagnostics) {
    if (networks->count == 1) {
        return 0;
    }
    Text all = {0};
    Text holders = {0};
    size_t found = NOT_FOUND;
    size_t count = 0;
    for (size_t i = 0; i < networks->count; i++) {
        Diagnostics ignored = {0};
        text_printf(&all, "%s%s", i > 0 ? ", " : "", networks->items[i].name);
        if (network_require_link(&networks->items[i], link, &ignored) != NOT_FOUND) {
            text_printf(&holders, "%s%s", count++ > 0 ? ", " : "", networks->items[i].name);
            found = i;
        }
        diagnostics_free(&ignored);
    }
    if (networks->count == 0) {
        diagnose_error(diagnostics, "this genotype has no network, and so no link \"%s\"", link);
    } else if (count != 1) {
        diagnostic_hint(diagnose_error(diagnostics, "%s a link \"%s\"",
                                       count > 1 ? "several networks have" : "no network has",
                                       link),
                        "choose one with --net: %s", text_string(count > 1 ? &holders : &all));
    }
    text_free(&all);
    text_free(&holders);
    return count == 1 ? found : NOT_FOUND;
}

// Takes "NETWORK:" off the front of a link, which is how a knockout names it.
static size_t require_holder(const Networks *networks, const char *network, const char **link,
                             Diagnostics *diagnostics) {
    const char *colon = networks->count > 1 ? strchr(*link, ':') : NULL;
    if (colon == NULL) {
        return network != NULL ? networks_require(networks, network, diagnostics)
                               : require_network_with(networks, *link, diagnostics);
    }
    char *prefix = string_copy_bytes(*link, (size_t)(colon - *link));
    size_t holder = networks_require(networks, prefix, diagnostics);
    if (holder != NOT_FOUND && network != NULL &&
        networks_require(networks, network, diagnostics) != holder) {
        diagnose_error(diagnostics, "--net names \"%s\", but --link names \"%s\"", network, prefix);
        holder = NOT_FOUND;
    }
    free(prefix);
    *link = colon + 1;
    return holder;
}

bool descent_report_trace(DescentReport *report, const char *network, const char *link,
                          Diagnostics *diagnostics) {
    const Descent *descent = &report->descent;
    Networks networks = genome_networks(last_of(descent)->genome);
    const size_t holder = require_holder(&networks, network, &link, diagnostics);
    const size_t index = holder != NOT_FOUND
                             ? network_require_link(&networks.items[holder], link, diagnostics)
                             : NOT_FOUND;
    if (index != NOT_FOUND) {
        Text name = {0};
        network_link_name(&networks.items[holder], index, &name);
        report->link = text_release(&name);
        report->network = networks.items[holder].name;
        report->history = descent_trace_link(descent, descent->steps.count - 1, holder, index);
    }
    networks_free(&networks);
    return index != NOT_FOUND;
}

void descent_report_free(DescentReport *report) {
    descent_free(&report->descent);
    free(report->link);
    LIST_FREE(&report->history);
}

static void append_subject(const DescentReport *report, Text *out) {
    const Id genotype = last_of(&report->descent)->ancestry.id;
    if (report->creature != 0) {
        text_printf(out, "creature %" PRId64 " (genotype %" PRId64 ")", report->creature, genotype);
    } else {
        text_printf(out, "genotype %" PRId64, genotype);
    }
}

static void append_history(const DescentReport *report, Text *out) {
    text_printf(out, "Link %s in %s, of ", report->link, report->network);
    append_subject(report, out);
    text_append(out, ".\n");
    descent_describe_origin(&report->descent, &report->history, out);
    descent_describe_source(&report->descent, &report->history, &report->source, out);
    text_append(out, "\n\n");
    for (size_t i = 0; i < report->history.count; i++) {
        const WeightChange *change = &report->history.items[i];
        text_printf(out, "%12s  ", number_rounded(change->after, SHOWN_DIGITS).text);
        descent_describe_step(&report->descent, change->step, out);
        text_append_char(out, '\n');
    }
}

static void append_behaviour(const Comparison *comparison, Text *out) {
    if (!comparison_behaviour_differs(comparison)) {
        text_append(out, "    ");
        comparison_describe_sameness(comparison, out);
        text_append_char(out, '\n');
        return;
    }
    for (size_t i = 0; i < comparison->matches.count; i++) {
        const Contrast *contrast = &comparison->contrasts[i];
        if (contrast->shifts.count > 0 || !match_has_both(&comparison->matches.items[i])) {
            text_append(out, "    Behaviour of ");
            comparison_describe_network(comparison, i, out);
            text_append_char(out, '\n');
        }
        for (size_t j = 0; j < contrast->shifts.count; j++) {
            text_printf(out, "      %s\n", contrast->shifts.items[j].sentence);
        }
    }
}

static void append_changes(const Descent *descent, size_t step, Text *out) {
    Comparison comparison = descent_compare(descent, step);
    comparison_find_behaviour(&comparison);
    for (size_t i = 0; i < comparison.genes.list.count; i++) {
        text_append(out, "    ");
        gene_change_describe(&comparison.genes.list.items[i], out);
        text_append_char(out, '\n');
    }
    if (comparison.genes.list.count == 0) {
        text_append(out, "    ");
        descent_summarise_step(descent, step, out);
        text_append_char(out, '\n');
    }
    if (comparison.genes.list.count > 0 || comparison_behaviour_differs(&comparison)) {
        append_behaviour(&comparison, out);
    }
    comparison_free(&comparison);
}

void descent_report_text(const DescentReport *report, Text *out) {
    if (report->link != NULL) {
        append_history(report, out);
        return;
    }
    const Descent *descent = &report->descent;
    const size_t changes = descent->steps.count - 1;
    text_append(out, "The line of descent of ");
    append_subject(report, out);
    if (changes > 0) {
        text_printf(out, ": %s from its founder.\n", number_counted((int64_t)changes, "step").text);
    } else {
        text_append(out, ": it has a founder's genes.\n");
    }
    for (size_t step = 0; step <= changes; step++) {
        text_printf(out, "\n%zu. ", step);
        descent_describe_step(descent, step, out);
        text_append_char(out, '\n');
        if (step > 0) {
            append_changes(descent, step, out);
        }
    }
}

static void write_id(Json *json, const char *key, Id id) {
    json_integer_or_null(json, key, id != 0, id);
}

static void write_origin(Json *json, const Descent *descent, size_t step) {
    const Ancestry *ancestry = &descent->steps.items[step]->ancestry;
    json_unsigned(json, "step", step);
    json_string(json, "kind", descent_step_kind(descent, step));
    json_integer(json, "genotype", ancestry->id);
    json_begin_list(json, "parents");
    for (size_t i = 0; i < COUNT_OF(ancestry->parents) && ancestry->parents[i] != 0; i++) {
        json_integer(json, NULL, ancestry->parents[i]);
    }
    json_end_list(json);
    json_integer(json, "tick", ancestry->tick);
    write_id(json, "first_bearer", ancestry->first_bearer);
}

static void write_exact(Json *json, const char *key, const Field *field, const Value *value) {
    Text text = {0};
    field_format(field, value, &text);
    json_string(json, key, text_string(&text));
    text_free(&text);
}

static void write_edit(Json *json, const WorldType *world, const RecordEdit *edit) {
    static const char *const KINDS[] = {
        [CHANGE_VALUE] = "changed", [CHANGE_ADDED] = "added", [CHANGE_REMOVED] = "removed"};
    const Record *record = edit->kind == CHANGE_REMOVED ? edit->before : edit->after;
    const RecordKind *kind = &world->genome.kinds[record->kind];
    json_begin_object(json, NULL);
    json_string(json, "change", KINDS[edit->kind]);
    json_unsigned(json, "index", edit->index);
    json_string(json, "element", kind->name);
    if (edit->kind == CHANGE_VALUE) {
        const Field *field = &kind->genes.fields[edit->gene];
        json_string(json, "gene", field->name);
        write_exact(json, "before", field, &edit->before->genes[edit->gene]);
        write_exact(json, "after", field, &record->genes[edit->gene]);
    } else {
        json_begin_object(json, "genes");
        for (size_t i = 0; i < kind->genes.count; i++) {
            write_exact(json, kind->genes.fields[i].name, &kind->genes.fields[i],
                        &record->genes[i]);
        }
        json_end_object(json);
    }
    json_end_object(json);
}

static void write_step(Json *json, const Descent *descent, size_t step) {
    const Genome *genome = descent->steps.items[step]->genome;
    json_begin_object(json, NULL);
    write_origin(json, descent, step);
    if (step > 0) {
        Comparison comparison = descent_compare(descent, step);
        comparison_find_behaviour(&comparison);
        json_begin_object(json, "comparison");
        comparison_to_json(&comparison, json);
        json_end_object(json);
        comparison_free(&comparison);
    } else {
        json_string(json, "comparison", NULL);
    }
    RecordEdits edits =
        record_edits_find(step > 0 ? descent->steps.items[step - 1]->genome : NULL, genome);
    json_begin_list(json, "edits");
    for (size_t i = 0; i < edits.count; i++) {
        write_edit(json, genome->world, &edits.items[i]);
    }
    json_end_list(json);
    LIST_FREE(&edits);
    json_end_object(json);
}

static void write_history(Json *json, const DescentReport *report) {
    const WeightHistory *history = &report->history;
    Text sentence = {0};
    descent_describe_origin(&report->descent, history, &sentence);
    descent_describe_source(&report->descent, history, &report->source, &sentence);
    json_string(json, "network", report->network);
    json_string(json, "link", report->link);
    json_real(json, "weight", history->items[history->count - 1].after);
    json_string(json, "text", text_string(&sentence));
    text_free(&sentence);
    json_begin_object(json, "origin");
    json_integer(json, "genotype", report->source.id);
    json_integer(json, "tick", report->source.tick);
    write_id(json, "first_bearer", report->source.first_bearer);
    json_end_object(json);
    json_begin_list(json, "history");
    for (size_t i = 0; i < history->count; i++) {
        const WeightChange *change = &history->items[i];
        json_begin_object(json, NULL);
        write_origin(json, &report->descent, change->step);
        json_real(json, "before", change->is_new ? (double)NAN : change->before);
        json_real(json, "after", change->after);
        json_end_object(json);
    }
    json_end_list(json);
}

void descent_report_json(const DescentReport *report, Text *out) {
    const Descent *descent = &report->descent;
    const Genotype *last = last_of(descent);
    Json json = {.out = out};
    json_begin_object(&json, NULL);
    json_string(&json, "world", last->genome->world->name);
    write_id(&json, "id", report->creature);
    json_integer(&json, "genotype", last->ancestry.id);
    json_integer(&json, "founder", last->ancestry.founder);
    if (report->link != NULL) {
        write_history(&json, report);
    } else {
        json_begin_list(&json, "steps");
        for (size_t step = 0; step < descent->steps.count; step++) {
            write_step(&json, descent, step);
        }
        json_end_list(&json);
    }
    json_end_object(&json);
}
