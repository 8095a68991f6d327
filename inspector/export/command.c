// The command line that makes a window's figure again. Its edits and inputs are tried on a replica
// of the document, so that no command is given that would draw something else.
#include "inspector/export/request.h"

#include "core/base/numbers.h"
#include "core/worlds/comparison.h"
#include "formats/figures/page/options.h"
#include "inspector/document/assignments.h"
#include "inspector/knockout/knockout.h"
#include "inspector/printing/network_text.h"

#include <inttypes.h>

static const char SAVE_FIRST[] = "Save the creature first: options cannot say all of its edits.";

static void append_option(Text *out, const char *name, const char *value) {
    if (value != NULL) {
        text_printf(out, " --%s", name);
        shell_word_append(out, value);
    }
}

static void append_setting(Text *out, const char *option, const Document *document, size_t network,
                           const char *name, double value) {
    const bool has_several = document->networks.count > 1;
    char *setting =
        string_printf("%s%s%s=%s", has_several ? document->networks.items[network].name : "",
                      has_several ? ":" : "", name, number_exact(value).text);
    append_option(out, option, setting);
    free(setting);
}

// Saving in another format writes the creature alone.
static bool saves_into_population(const Document *document) {
    const Subject *subject = &document->subject;
    return subject->file != NULL && creature_file_record_count(subject->file) > 1 &&
           string_equal_loosely(path_extension(document->save_path), path_extension(subject->path));
}

static void append_source(const Document *document, bool is_from_file, Text *out) {
    const Subject *subject = &document->subject;
    shell_word_append(out, is_from_file ? document->save_path : subject->path);
    if (is_from_file) {
        if (saves_into_population(document)) {
            text_printf(out, " --index %zu", creature_file_index(subject->file, subject->index));
        }
    } else if (subject->id != 0) {
        text_printf(out, " --tick %" PRId64 " --id %" PRId64, subject->tick, subject->id);
    } else {
        text_printf(out, " --genotype %" PRId64, subject->genotype);
    }
}

// What the command starts from. It borrows the decisions.
static Document *replica_new(const Document *document, bool is_from_file) {
    Subject subject = {.creature = creature_copy(&document->subject.creature)};
    if (is_from_file) {
        genome_free(subject.creature.genome);
        subject.creature.genome = genome_copy(document->saved);
    } else {
        subject.decisions = document->subject.decisions;
    }
    return document_new(subject);
}

static void replica_free(Document *replica) {
    replica->subject.decisions = (KeptDecisions){0};
    document_free(replica);
}

static bool links_are_same(const Network *a, const Network *b) {
    bool same = wiring_is_same(a, b);
    for (size_t i = 0; same && i < a->links.count; i++) {
        same = a->links.items[i].weight == b->links.items[i].weight &&
               link_is_left_out(&a->links.items[i]) == link_is_left_out(&b->links.items[i]);
    }
    return same;
}

static bool repeat_weights(const Document *document, size_t network, Document *replica, Text *out) {
    const Network *wanted = &document->networks.items[network];
    Diagnostics ignored = {0};
    Text name = {0};
    for (size_t i = 0; i < wanted->links.count; i++) {
        const double weight = wanted->links.items[i].weight;
        text_clear(&name);
        network_link_name(wanted, i, &name);
        const Network *present = &replica->networks.items[network];
        const size_t same = network_require_link(present, name.bytes, &ignored);
        if ((same == NOT_FOUND || present->links.items[same].weight != weight) &&
            assign_weight(replica, network, name.bytes, number_exact(weight).text, &ignored)) {
            append_setting(out, "weight", document, network, name.bytes, weight);
        }
    }
    text_free(&name);
    diagnostics_free(&ignored);
    return links_are_same(wanted, &replica->networks.items[network]);
}

static bool repeat_edits(const Document *document, Document *replica, Text *out) {
    const Genome *genome = document_genome(document);
    if (genome_equal(genome, document_genome(replica))) {
        return true;
    }
    bool same = document->networks.count == replica->networks.count;
    for (size_t i = 0; same && i < document->networks.count; i++) {
        same = repeat_weights(document, i, replica, out);
    }
    if (!same) {
        return false;
    }
    Comparison rest = comparison_new(document_genome(replica), genome);
    same = rest.genes.list.count == 0;
    comparison_free(&rest);
    return same;
}

static bool values_are_same(const double *a, const double *b, size_t count) {
    bool same = true;
    for (size_t i = 0; same && i < count; i++) {
        same = a[i] == b[i];
    }
    return same;
}

static bool repeat_activity(const Document *document, NetworkSpan span, Document *replica,
                            Text *out) {
    for (size_t i = span.first; i < span.end; i++) {
        const Network *network = &document->networks.items[i];
        for (size_t j = 0; j < network->nodes.count; j++) {
            const Node *node = &network->nodes.items[j];
            const double value = document->trials[i].start.values[j];
            if (node_is_input(node) && node->role != NODE_TWIN &&
                value != replica->trials[i].start.values[j]) {
                document_set_input(replica, i, j, value);
                append_setting(out, "input", document, i, node->name, value);
            }
        }
    }
    const int64_t steps = document->trials[span.first].time + document->steps;
    if (steps > DOCUMENT_MOST_STEPS) {
        return false;
    }
    if (steps > 1) {
        document_set_steps(replica, steps);
        text_printf(out, " --steps %" PRId64, steps);
    }
    bool same = document_is_as_in_run(document) == document_is_as_in_run(replica) &&
                document->subject.decisions.count == replica->subject.decisions.count;
    for (size_t i = span.first; same && i < span.end; i++) {
        const NetworkState *a = &document->trials[i].result;
        const NetworkState *b = &replica->trials[i].result;
        same = values_are_same(a->values, b->values, a->node_count) &&
               values_are_same(a->carried, b->carried, a->link_count) &&
               (!span.several || document->networks.items[i].subject == NULL ||
                document->trials[i].has_subject == replica->trials[i].has_subject);
    }
    return same;
}

// Appends all that depends on the source; or nothing, and returns the reason.
static const char *append_creature(const Document *document, const FigureRequest *request,
                                   bool is_from_file, Text *out) {
    Text words = {0};
    append_source(document, is_from_file, &words);
    Document *replica = replica_new(document, is_from_file);
    const char *obstacle = repeat_edits(document, replica, &words) ? NULL : SAVE_FIRST;
    if (obstacle == NULL && request->activity && request->other == NULL &&
        document->networks.count > 0 &&
        !repeat_activity(document, network_span(document, request->network), replica, &words)) {
        obstacle = "Reset the inputs first: options cannot say how this activity came about.";
    }
    replica_free(replica);
    if (obstacle == NULL) {
        text_printf(out, "biotope-inspect%s", words.bytes);
        // A file saved under another name may give the creature another title.
        const bool moved =
            is_from_file && !string_equal(document->save_path, document->subject.path);
        char *title = moved ? figure_title(document) : NULL;
        append_option(out, "title", request->title != NULL ? request->title : title);
        free(title);
    }
    text_free(&words);
    return obstacle;
}

static void append_choices(const Document *document, const FigureRequest *request, Text *out) {
    if (request->network != NOT_FOUND && document->networks.count > 1) {
        append_option(out, "net", document->networks.items[request->network].name);
    }
    figure_style_options(&request->style, out);
    if (request->form != DIAGRAM_AUTO) {
        append_option(out, "show", figure_form_name(request->form));
    }
    append_option(out, "reaching", request->filter.reaching);
    if (request->filter.threshold > 0) {
        append_option(out, "threshold", number_exact(request->filter.threshold).text);
    }
    if (request->filter.strongest > 0) {
        text_printf(out, " --strongest %zu", request->filter.strongest);
    }
    if (request->other != NULL) {
        append_option(out, "compare", request->other_path);
        if (request->other_index != NOT_FOUND) {
            text_printf(out, " --compare-index %zu", request->other_index);
        }
    } else if (request->activity) {
        text_append(out, " --activity");
    }
    text_append(out, request->body ? " --body" : "");
    append_option(out, "names", request->names_path);
    if (request->positions != NULL && request->positions->count > 0) {
        append_option(out, "positions", request->positions_path);
    }
}

static const char *append_knockout(const Document *document, const FigureRequest *request,
                                   const char *path, Text *out) {
    const KnockoutView *view = document->knockout;
    const bool is_pruned = knockout_is_pruned(document);
    const Genome *start = is_pruned ? view->before_pruning : document_genome(document);
    if (genome_hash(start) != view->result.creature ||
        genome_hash(document->saved) != view->result.creature) {
        return "The creature has changed since its knockouts, so no command draws this.";
    }
    text_append(out, "biotope-inspect");
    append_source(document, document->subject.file != NULL, out);
    append_option(out, "knockout", view->path);
    text_append(out, is_pruned ? " --prune" : "");
    append_option(out, "title", request->title);
    append_choices(document, request, out);
    append_option(out, "export", path);
    return NULL;
}

const char *figure_command(const Document *document, const FigureRequest *request, const char *path,
                           Text *out) {
    if (request->other != NULL && request->other_path == NULL) {
        return "Compare with a file: a command cannot name this other creature.";
    }
    if (request->positions != NULL && request->positions->count > 0 &&
        request->positions_path == NULL) {
        return "Save the positions of the nodes first.";
    }
    const bool has_file = document->subject.file != NULL;
    if (document->knockout != NULL && request->other == NULL && !request->activity) {
        return append_knockout(document, request, path, out);
    }
    const char *obstacle = append_creature(document, request, has_file, out);
    if (obstacle == SAVE_FIRST && !has_file && document->save_path != NULL) {
        obstacle = append_creature(document, request, true, out);
    }
    if (obstacle == NULL) {
        append_choices(document, request, out);
        append_option(out, "export", path);
    }
    return obstacle;
}
