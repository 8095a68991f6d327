#include "inspector/knockout/knockout.h"

#include "formats/results/knockout_file.h"

enum { MOST_EFFECTS_TOLD = 8 };

void knockout_view_free(KnockoutView *view) {
    if (view != NULL) {
        knockouts_free(&view->result);
        genome_free(view->before_pruning);
        free(view->path);
        free(view);
    }
}

bool knockout_open(Document *document, const char *path, Diagnostics *diagnostics) {
    Knockouts result;
    if (!knockouts_read(path, &result, diagnostics)) {
        return false;
    }
    if (result.creature != genome_hash(document_genome(document))) {
        diagnostic_hint(diagnose_file(diagnostics, path,
                                      "this is the result of another creature, or of this one "
                                      "before an edit"),
                        "run \"biotope knockout\" on it again");
        knockouts_free(&result);
        return false;
    }
    knockout_view_free(document->knockout);
    document->knockout = NEW(KnockoutView);
    *document->knockout = (KnockoutView){.result = result, .path = string_copy(path)};
    document->revision++;
    return true;
}

bool knockout_is_pruned(const Document *document) {
    const KnockoutView *view = document->knockout;
    return view != NULL && view->before_pruning != NULL &&
           view->pruned_hash == genome_hash(document_genome(document));
}

bool knockout_prune(Document *document, Diagnostics *diagnostics) {
    KnockoutView *view = document->knockout;
    if (view == NULL) {
        diagnose_error(diagnostics, "open the result of a knockout first");
        return false;
    }
    if (view->result.rows.items[0].kind == KNOCKOUT_GENE) {
        diagnose_file(diagnostics, view->path, "the creature has no links to prune");
        return false;
    }
    if (knockouts_count(&view->result, FINDING_MATTERS) == 0) {
        diagnostic_hint(diagnose_file(diagnostics, view->path,
                                      "nothing was shown to matter, so nothing would be left"),
                        view->result.futures_differ
                            ? "try more --replicates, or another --measure"
                            : "all seeds ended alike; try another --measure or arena");
        return false;
    }
    if (!knockout_is_pruned(document)) {
        genome_free(view->before_pruning);
        view->before_pruning = genome_copy(document_genome(document));
        document_adopt(document, knockouts_prune(&view->result, view->before_pruning));
        view->pruned_hash = genome_hash(document_genome(document));
    }
    return true;
}

static bool matters(const Knockout *row) {
    return row != NULL && row->finding == FINDING_MATTERS;
}

static void mark_panel(const Knockouts *result, DiagramPanel *panel) {
    const Network *network = &panel->network;
    for (size_t i = 0; i < network->links.count; i++) {
        if (matters(knockout_of_link(result, network, i))) {
            panel->links[i].emphasis = EMPHASIS_MARKED;
        } else if (network->links.items[i].weight == 0 ||
                   knockouts_spare_link(result, network, i)) {
            panel->links[i].emphasis = EMPHASIS_FAINT;
        }
    }
    for (size_t i = 0; i < network->nodes.count; i++) {
        const Knockout *row = knockout_of_node(result, network, i);
        if (row != NULL) {
            panel->nodes[i].emphasis = matters(row) ? EMPHASIS_MARKED : EMPHASIS_FAINT;
        }
    }
}

static char *tell_effects(const Knockouts *result, bool names_networks) {
    const size_t count = knockouts_count(result, FINDING_MATTERS);
    Text note = {0};
    if (!result->futures_differ) {
        text_printf(&note, "All %zu seeds gave the same %s, so this is one anecdote, and has no p.",
                    result->replicates, result->measure);
        return text_release(&note);
    }
    text_printf(&note, "Change in %s when %s, with 95%% intervals from %zu paired seeds: %s",
                result->measure, knockout_change_name(&result->rows.items[0]), result->replicates,
                count == 0 ? "none is significant" : "");
    for (size_t i = 0, told = 0; i < result->rows.count && told < MOST_EFFECTS_TOLD; i++) {
        const Knockout *row = &result->rows.items[i];
        if (matters(row) && row->kind != KNOCKOUT_PRUNED) {
            text_printf(&note, "%s%s%s%s ", told++ > 0 ? "; " : "",
                        names_networks ? row->network : "", names_networks ? ":" : "", row->name);
            estimate_append(row->effect, &note);
        }
    }
    if (count > MOST_EFFECTS_TOLD) {
        text_printf(&note, "; and %zu more", count - MOST_EFFECTS_TOLD);
    }
    text_append_char(&note, '.');
    for (const char *arrow; (arrow = strstr(note.bytes, "->")) != NULL;) {
        text_splice(&note, (size_t)(arrow - note.bytes), 2, "\u2192");
    }
    return text_release(&note);
}

void knockout_mark_diagram(const Document *document, Diagram *diagram) {
    const Knockouts *result = &document->knockout->result;
    for (size_t i = 0; i < diagram->panels.count; i++) {
        mark_panel(result, &diagram->panels.items[i]);
    }
    diagram->marked_means = string_copy("matters (Holm's p < 0.05)");
    diagram->faint_means = string_copy("no effect shown");
    LIST_PUSH(&diagram->notes, tell_effects(result, document->networks.count > 1));
    if (knockout_is_pruned(document)) {
        const Knockout *pruned = knockout_of_pruning(result);
        Text note = {0};
        text_append(&note, "Pruned to what matters");
        if (pruned != NULL && document->knockout->result.creature ==
                                  genome_hash(document->knockout->before_pruning)) {
            text_printf(&note, ", which on fresh seeds changes %s by ", result->measure);
            estimate_append(pruned->effect, &note);
        }
        text_append_char(&note, '.');
        LIST_PUSH(&diagram->notes, text_release(&note));
    }
}
