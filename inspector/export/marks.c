#include "inspector/export/marks.h"

#include "core/base/field_text.h"
#include "core/network/table.h"
#include "core/run/watching/explanation.h"
#include "core/worlds/comparison.h"
#include "formats/figures/diagram/activity.h"
#include "formats/figures/diagram/difference.h"
#include "formats/figures/diagram/names.h"
#include "inspector/printing/network_text.h"
#include "inspector/printing/verdict.h"

#include <ctype.h>
#include <inttypes.h>

enum { MOST_CHANGES_TOLD = 8 };

static void name_panel(DiagramPanel *panel, const NodeLines *names, bool is_one_of_several) {
    const char *heading = names_of_network(names, &panel->network);
    names_apply(names, &panel->network);
    if (heading != NULL) {
        panel->heading = string_copy(heading);
    } else if (is_one_of_several) {
        panel->heading = string_printf("%s: %s", panel->network.name, panel->network.purpose);
    }
}

static void add_to_heading(DiagramPanel *panel, const char *remark) {
    char *heading = string_printf("%s (%s)", panel->heading, remark);
    free(panel->heading);
    panel->heading = heading;
}

// NULL if the genome has no such gene, or it has no effect or no text.
static char *gene_text(const Genome *genome, const RecordKind *kind, size_t record, size_t gene) {
    if (record >= genome->records.count || genome_kind(genome, record) != kind ||
        !genome_gene_applies(genome, record, gene)) {
        return NULL;
    }
    const Field *field = &kind->genes.fields[gene];
    const Value *value = &genome->records.items[record].genes[gene];
    if (field->type == FIELD_TEXT && value_text(value)[0] == '\0') {
        return NULL;
    }
    Text text = {0};
    field_display_with_unit(field, value, &text);
    return text_release(&text);
}

// A genotype of some pages would leave no figure that fits. Takes the text, which may be NULL.
static char *shortened(char *text) {
    enum { MOST_BYTES = 240 };
    if (text == NULL || strlen(text) <= MOST_BYTES) {
        return text;
    }
    const int length = (int)string_character_start(text, MOST_BYTES);
    char *start = string_printf("%.*s\u2026 (the rest is left out)", length, text);
    free(text);
    return start;
}

// `other` may be NULL.
static void add_genes(Diagram *diagram, const Genome *genome, const Genome *other) {
    for (size_t record = 0; record < genome->records.count; record++) {
        const RecordKind *kind = genome_kind(genome, record);
        for (size_t i = 0; i < kind->genes.count; i++) {
            char *value = gene_text(genome, kind, record, i);
            if (value == NULL) {
                continue;
            }
            char *old_value = other != NULL ? gene_text(other, kind, record, i) : NULL;
            if (string_equal(value, old_value)) {
                free(old_value);
                old_value = NULL;
            }
            LIST_PUSH(&diagram->genes, (DiagramGene){string_copy(kind->genes.fields[i].name),
                                                     shortened(value), shortened(old_value)});
        }
    }
}

void figure_add_plain(Diagram *diagram, const Document *document, const FigureRequest *request,
                      const NodeLines *names) {
    const NetworkSpan span = network_span(document, request->network);
    for (size_t i = span.first; i < span.end; i++) {
        name_panel(diagram_add_panel(diagram, &document->networks.items[i]), names,
                   document->networks.count > 1);
    }
    if (document->networks.count == 0) {
        add_genes(diagram, document_genome(document), NULL);
    }
}

// The verdicts speak of nodes by name, so here each has for its name what the figure calls it.
static Networks networks_as_called(const Genome *genome, const NodeLines *names) {
    Networks networks = genome_networks(genome);
    for (size_t i = 0; i < networks.count; i++) {
        Network *network = &networks.items[i];
        const char *called = names_of_network(names, network);
        names_apply(names, network);
        network->name = called != NULL ? called : network->name;
        for (size_t j = 0; j < network->nodes.count; j++) {
            free(network->nodes.items[j].name);
            network->nodes.items[j].name = string_copy(network->nodes.items[j].title);
        }
    }
    return networks;
}

static void describe_moment(const Document *document, size_t network, Text *out) {
    const Subject *subject = &document->subject;
    const int64_t steps = document->trials[network].time + document->steps;
    if (document_is_as_in_run(document)) {
        text_printf(out, "Activity as recorded, in the step from tick %" PRId64 " to %" PRId64,
                    subject->tick, subject->tick + 1);
        return;
    }
    text_append(out, "Activity for the inputs shown");
    if (steps > 1 || network_has_memory(&document->networks.items[network])) {
        text_printf(out, ", %" PRId64 " step%s from ", steps, steps > 1 ? "s" : "");
        if (subject->decisions.count > 0) {
            text_printf(out, "tick %" PRId64, subject->tick);
        } else {
            text_append(out, "rest");
        }
    }
}

// In a run, chance has settled what a tie leaves open.
static bool was_asked(const Document *document, const StageView *stages, size_t network) {
    if (document_is_as_in_run(document)) {
        return document_decision(document, network) != NULL;
    }
    return stages == NULL ||
           (stages[network].fate != STAGE_NOT_REACHED && stages[network].fate != STAGE_NO_SUBJECT);
}

// `called` is the document with the figure's names. `stages` is NULL unless a chain is shown whole.
static void mark_panel(DiagramPanel *panel, const Document *called, const StageView *stages,
                       size_t network, Text *note) {
    const bool asked = was_asked(called, stages, network);
    const KeptDecision *decision =
        document_is_as_in_run(called) ? document_decision(called, network) : NULL;
    const size_t chosen = decision != NULL && decision->tie ? decision->chosen : NOT_FOUND;
    Text verdict = {0};
    if (asked) {
        diagram_mark_activity(panel, &called->networks.items[network],
                              &called->trials[network].result, chosen);
        verdict_of_contest(called, network, &verdict);
        if (verdict.length > 0 && decision != NULL && decision->subject != 0) {
            text_printf(&verdict, ", for creature %" PRId64, decision->subject);
        }
        if (chosen != NOT_FOUND && network_rates_subjects(&called->networks.items[network])) {
            text_append(&verdict, ", picked by chance among the best");
        } else if (chosen != NOT_FOUND) {
            text_printf(&verdict, "; chance chose %s", panel->network.nodes.items[chosen].title);
        }
    } else {
        diagram_mark_idle(panel);
        if (stages != NULL && stages[network].fate == STAGE_NO_SUBJECT) {
            verdict_of_stage(called, stages, network, &verdict);
        } else {
            text_append(&verdict, panel->network.is_stage ? "not reached" : "not asked");
        }
    }
    if (verdict.length > 0 && panel->heading != NULL) {
        add_to_heading(panel, verdict.bytes);
    } else if (verdict.length > 0) {
        text_printf(note, ": %s", verdict.bytes);
    }
    text_free(&verdict);
}

static bool chance_settled_a_tie(const Document *document) {
    bool settled = false;
    for (size_t i = 0; i < document->subject.decisions.count; i++) {
        settled |= document->subject.decisions.items[i].tie;
    }
    return settled && document_is_as_in_run(document);
}

void figure_add_activity(Diagram *diagram, const Document *document, const FigureRequest *request,
                         const NodeLines *names) {
    figure_add_plain(diagram, document, request, names);
    const NetworkSpan span = network_span(document, request->network);
    Document called = *document;
    called.networks = networks_as_called(document_genome(document), names);
    StageView *stages = networks_are_stages(&document->networks) && span.end - span.first > 1
                            ? verdict_stages(document)
                            : NULL;
    Text note = {0};
    describe_moment(document, span.first, &note);
    bool competes = false;
    for (size_t i = span.first; i < span.end; i++) {
        mark_panel(&diagram->panels.items[i - span.first], &called, stages, i, &note);
        competes |= network_count_role(&document->networks.items[i], NODE_CHOICE) > 0;
    }
    if (stages != NULL && !chance_settled_a_tie(document)) {
        text_append(&note, "; ");
        verdict_of_move(&called, stages, &note);
    }
    text_append_char(&note, '.');
    LIST_PUSH(&diagram->notes, text_release(&note));
    const bool is_table = network_is_table(&document->networks.items[span.first]);
    diagram->marked_means = string_copy(is_table   ? "the rule that applies"
                                        : competes ? "winning path"
                                                   : "strongest path to an output");
    diagram->faint_means = string_copy("inactive");
    free(stages);
    networks_free(&called.networks);
}

// The node that a change's place, such as "tail Left", ends with; or NOT_FOUND.
static size_t node_in_place(const Network *network, const char *place) {
    const char *blank = strrchr(place, ' ');
    for (size_t i = 0; blank != NULL && i < network->nodes.count; i++) {
        if (string_equal(network->nodes.items[i].part, blank + 1)) {
            return i;
        }
    }
    return NOT_FOUND;
}

// Whether a mark on a link, or a new or lost node, tells it already.
static bool is_drawn(const Diagram *diagram, const GeneChange *change) {
    const DiagramPanel *panel = &diagram->panels.items[0];
    const size_t node = node_in_place(&panel->network, change->place);
    if (change->gene[0] == '\0') {
        return change->is_wiring ||
               (node != NOT_FOUND && panel->nodes[node].change == change->kind);
    }
    return change->is_wiring && string_equal(change->gene, "weight");
}

static void append_change(const Network *network, const NodeLines *names, GeneChange change,
                          Text *out) {
    const size_t node = node_in_place(network, change.place);
    char *called = string_copy(
        node != NOT_FOUND ? names_look_up(names, network, network->nodes.items[node].part) : NULL);
    change.place = called != NULL ? called : change.place;
    const size_t start = out->length;
    gene_change_describe(&change, out);
    free(called);
    const char *arrow = strstr(out->bytes + start, " -> ");
    if (arrow != NULL) {
        text_splice(out, (size_t)(arrow - out->bytes), strlen(" -> "), " \u2192 ");
    }
    for (size_t i = start + 1; i < out->length; i++) {
        if (out->bytes[i - 1] == ' ' && out->bytes[i] == '-' &&
            isdigit((unsigned char)out->bytes[i + 1])) {
            text_splice(out, i, 1, "\u2212");
        }
    }
}

static void note_other_changes(Diagram *diagram, const NodeLines *names,
                               const GeneChanges *changes) {
    Text note = {0};
    size_t count = 0;
    for (size_t i = 0; i < changes->list.count; i++) {
        if (!is_drawn(diagram, &changes->list.items[i]) && count++ < MOST_CHANGES_TOLD) {
            text_append(&note, count == 1 ? "Other changes: " : "; ");
            append_change(&diagram->panels.items[0].network, names, changes->list.items[i], &note);
        }
    }
    if (count > MOST_CHANGES_TOLD) {
        text_printf(&note, "; and %zu more", count - MOST_CHANGES_TOLD);
    }
    if (count > 0) {
        text_append_char(&note, '.');
        LIST_PUSH(&diagram->notes, text_release(&note));
    }
}

// ": 2 links changed, 1 removed", without the kinds of which there are none.
static void append_counts(const size_t counts[CHANGE_REMOVED + 1], Text *out) {
    static const char *const WORDS[] = {
        [CHANGE_VALUE] = "changed", [CHANGE_ADDED] = "added", [CHANGE_REMOVED] = "removed"};
    const size_t start = out->length;
    for (ChangeKind kind = CHANGE_VALUE; kind <= CHANGE_REMOVED; kind++) {
        if (counts[kind] > 0 && out->length == start) {
            text_printf(out, ": %zu link%s %s", counts[kind], counts[kind] > 1 ? "s" : "",
                        WORDS[kind]);
        } else if (counts[kind] > 0) {
            text_printf(out, ", %zu %s", counts[kind], WORDS[kind]);
        }
    }
    text_append(out, out->length == start ? ": no link differs" : "");
}

static void note_link_changes(Diagram *diagram, const FigureRequest *request, bool is_same) {
    size_t counts[CHANGE_REMOVED + 1] = {0};
    size_t all = 0;
    for (size_t i = 0; i < diagram->panels.count; i++) {
        const DiagramPanel *panel = &diagram->panels.items[i];
        for (size_t link = 0; link < panel->network.links.count; link++, all++) {
            counts[panel->links[link].change]++;
        }
    }
    Text note = {0};
    const char *name = request->other->name;
    text_printf(&note, "Compared with %s", name[0] != '\0' ? name : "an unnamed creature");
    if (request->other_path != NULL && request->other_index != NOT_FOUND) {
        text_printf(&note, " (creature %zu of %s)", request->other_index,
                    path_name(request->other_path));
    } else if (request->other_path != NULL) {
        text_printf(&note, " (%s)", path_name(request->other_path));
    }
    if (is_same) {
        text_append(&note, ": no gene differs");
    } else if (all > 0) {
        append_counts(counts, &note);
    }
    text_append_char(&note, '.');
    LIST_PUSH(&diagram->notes, text_release(&note));
}

void figure_add_difference(Diagram *diagram, const Document *document, const FigureRequest *request,
                           const NodeLines *names) {
    Comparison comparison = comparison_new(request->other, document_genome(document));
    const bool shows_all = request->network == NOT_FOUND || document->networks.count == 1;
    for (size_t i = 0; i < comparison.matches.count; i++) {
        const NetworkMatch *match = &comparison.matches.items[i];
        if (shows_all || i == request->network) {
            DiagramPanel *panel = diagram_add_difference(diagram, match);
            name_panel(panel, names, comparison.matches.count > 1);
            if (!match_has_both(match) && panel->heading != NULL) {
                add_to_heading(panel, i < comparison.after.count ? "added" : "removed");
            }
        }
    }
    note_link_changes(diagram, request, comparison.genes.list.count == 0);
    if (diagram->panels.count == 0) {
        add_genes(diagram, document_genome(document), request->other);
    } else {
        note_other_changes(diagram, names, &comparison.genes);
        diagram->faint_means = string_copy("unchanged");
    }
    diagram->marked_means = string_copy("changed");
    comparison_free(&comparison);
}
