#include "inspector/document/document.h"

#include "core/worlds/genome_edit.h"
#include "core/worlds/genome_merge.h"
#include "inspector/knockout/knockout.h"

static const Network *opened_network(const Document *document, size_t network) {
    return network < document->opened.count ? &document->opened.items[network] : NULL;
}

static void free_trials(Document *document) {
    for (size_t i = 0; i < document->networks.count; i++) {
        network_trial_free(&document->trials[i]);
    }
    free(document->trials);
}

static void keep_held(NetworkTrial *trial, const Network *network, const NetworkTrial *old,
                      const Network *old_network) {
    for (size_t i = 0; i < old_network->nodes.count; i++) {
        const size_t same =
            old->held[i] ? network_find_node(network, old_network->nodes.items[i].name) : NOT_FOUND;
        if (same != NOT_FOUND) {
            trial->held[same] = true;
        }
    }
}

static void renew_trials(Document *document, const Networks *networks) {
    NetworkTrial *trials = NEW_ARRAY(NetworkTrial, networks->count);
    for (size_t i = 0; i < networks->count; i++) {
        trials[i] = network_trial_new(&networks->items[i], opened_network(document, i));
        if (i < document->networks.count) {
            network_trial_adopt(&trials[i], &networks->items[i], &document->networks.items[i],
                                &document->trials[i].start);
            trials[i].has_subject = document->trials[i].has_subject;
            keep_held(&trials[i], &networks->items[i], &document->trials[i],
                      &document->networks.items[i]);
        }
    }
    free_trials(document);
    document->trials = trials;
    document->wiring++;
}

// Brings all that follows from the present genome up to date.
static void rebuild(Document *document) {
    const Networks networks = genome_networks(document_genome(document));
    bool same = networks.count == document->networks.count;
    for (size_t i = 0; same && i < networks.count; i++) {
        same = wiring_is_same(&networks.items[i], &document->networks.items[i]);
    }
    // What a node remembers at birth may be what was edited.
    for (size_t i = 0; same && i < networks.count; i++) {
        if (document->trials[i].time == 0 && document->trials[i].start.memory_count > 0 &&
            document_decision(document, i) == NULL) {
            network_trial_forget(
                &document->trials[i], &networks.items[i],
                document->puppet != NULL ? document_puppet_type(document)->birth_noise : 0);
        }
    }
    if (document->puppet != NULL) {
        document_puppet_type(document)->follow(document->puppet, document_genome(document));
    }
    if (!same) {
        renew_trials(document, &networks);
    }
    networks_free(&document->networks);
    document->networks = networks;
    document->edition++;
    document_set_steps(document, document->steps);
}

Document *document_new(Subject subject) {
    Document *document = NEW(Document);
    document->subject = subject;
    document->opened = genome_networks(subject.creature.genome);
    document->saved = genome_copy(subject.creature.genome);
    document->save_path = subject.file != NULL ? string_copy(subject.path) : NULL;
    document->steps = 1;
    LIST_PUSH(&document->history, genome_copy(subject.creature.genome));
    rebuild(document);
    for (size_t i = 0; i < document->networks.count; i++) {
        document_reset_inputs(document, i);
    }
    return document;
}

void document_move_in_time(Document *document, Subject subject) {
    subject_free(&document->subject);
    document->subject = subject;
    for (size_t i = 0; i < document->networks.count; i++) {
        document_reset_inputs(document, i);
    }
}

static void drop_history_from(Document *document, size_t first) {
    while (document->history.count > first) {
        genome_free(document->history.items[--document->history.count]);
    }
}

void document_free(Document *document) {
    if (document->puppet != NULL) {
        document_puppet_type(document)->destroy(document->puppet);
    }
    knockout_view_free(document->knockout);
    free_trials(document);
    drop_history_from(document, 0);
    LIST_FREE(&document->history);
    networks_free(&document->networks);
    networks_free(&document->opened);
    genome_free(document->saved);
    free(document->save_path);
    text_free(&document->saved_bytes);
    subject_free(&document->subject);
    free(document);
}

const Genome *document_genome(const Document *document) {
    return document->history.items[document->present];
}

bool document_require_network(const Document *document, Diagnostics *diagnostics) {
    if (document->networks.count == 0) {
        diagnose_file(diagnostics, document->subject.path, "this creature has no network");
    }
    return document->networks.count > 0;
}

// Takes `edited`, a changed copy of the present genome, and makes it the present one if `accepted`.
static bool finish_edit(Document *document, Genome *edited, bool accepted, EditKind kind) {
    if (!accepted || genome_equal(edited, document_genome(document))) {
        genome_free(edited);
        return accepted;
    }
    const bool continues = kind == EDIT_IN_GESTURE && document->in_gesture;
    document->present += continues ? 0 : 1;
    drop_history_from(document, document->present);
    LIST_PUSH(&document->history, edited);
    document->in_gesture = kind == EDIT_IN_GESTURE;
    rebuild(document);
    return true;
}

static void match_with_opened(Document *document) {
    for (size_t i = 0; i < document->networks.count; i++) {
        network_trial_match(&document->trials[i], &document->networks.items[i],
                            opened_network(document, i));
    }
}

void document_take_file(Document *document, Subject subject) {
    const Genome *genome = subject.creature.genome;
    subject_free(&document->subject);
    document->subject = subject;
    networks_free(&document->opened);
    document->opened = genome_networks(genome);
    genome_free(document->saved);
    document->saved = genome_copy(genome);
    free(document->save_path);
    document->save_path = string_copy(subject.path);
    text_free(&document->saved_bytes);
    for (size_t i = 0; i < document->history.count; i++) {
        genome_take_sources(document->history.items[i], genome);
    }
    match_with_opened(document);
    document->revision++;
}

void document_reload(Document *document, Subject subject) {
    document_take_file(document, subject);
    document_end_gesture(document);
    finish_edit(document, genome_copy(document->saved), true, EDIT_ALONE);
}

void document_adopt(Document *document, Genome *edited) {
    finish_edit(document, edited, true, EDIT_ALONE);
}

bool document_set_weight(Document *document, size_t network, size_t link, double weight,
                         EditKind kind, Diagnostics *diagnostics) {
    Genome *edited = genome_copy(document_genome(document));
    const bool accepted =
        genome_set_weight(edited, &document->networks.items[network], link, weight, diagnostics);
    return finish_edit(document, edited, accepted, kind);
}

bool document_set_property(Document *document, size_t network, size_t node,
                           NodePropertyKind property, double value, EditKind kind,
                           Diagnostics *diagnostics) {
    Genome *edited = genome_copy(document_genome(document));
    const bool accepted = genome_set_property(edited, &document->networks.items[network], node,
                                              property, value, diagnostics);
    return finish_edit(document, edited, accepted, kind);
}

bool document_add_link(Document *document, size_t network, size_t from, size_t to, double weight,
                       Diagnostics *diagnostics) {
    Genome *edited = genome_copy(document_genome(document));
    const bool accepted =
        genome_add_link(edited, &document->networks.items[network], from, to, weight, diagnostics);
    return finish_edit(document, edited, accepted, EDIT_ALONE);
}

bool document_remove_link(Document *document, size_t network, size_t link,
                          Diagnostics *diagnostics) {
    Genome *edited = genome_copy(document_genome(document));
    const bool accepted =
        genome_remove_link(edited, &document->networks.items[network], link, diagnostics);
    return finish_edit(document, edited, accepted, EDIT_ALONE);
}

bool document_set_gene(Document *document, size_t record, size_t field, const char *text,
                       EditKind kind, Diagnostics *diagnostics) {
    Genome *edited = genome_copy(document_genome(document));
    return finish_edit(document, edited, genome_set_gene(edited, record, field, text, diagnostics),
                       kind);
}

size_t document_add_part(Document *document, size_t record_kind, Diagnostics *diagnostics) {
    Genome *edited = genome_copy(document_genome(document));
    const size_t record = genome_add_part(edited, record_kind, diagnostics);
    finish_edit(document, edited, record != NOT_FOUND, EDIT_ALONE);
    return record;
}

bool document_remove_part(Document *document, size_t record, Diagnostics *diagnostics) {
    Genome *edited = genome_copy(document_genome(document));
    return finish_edit(document, edited, genome_remove_part(edited, record, diagnostics),
                       EDIT_ALONE);
}

bool document_move_part(Document *document, size_t record, Vector point, EditKind kind,
                        Diagnostics *diagnostics) {
    Genome *edited = genome_copy(document_genome(document));
    return finish_edit(document, edited, genome_move_part(edited, record, point, diagnostics),
                       kind);
}

void document_end_gesture(Document *document) {
    document->in_gesture = false;
}

bool document_can_undo(const Document *document) {
    return document->present > 0;
}

bool document_can_redo(const Document *document) {
    return document->present + 1 < document->history.count;
}

static void go_to_version(Document *document, size_t version) {
    document_end_gesture(document);
    document->present = version;
    rebuild(document);
}

void document_undo(Document *document) {
    if (document_can_undo(document)) {
        go_to_version(document, document->present - 1);
    }
}

void document_redo(Document *document) {
    if (document_can_redo(document)) {
        go_to_version(document, document->present + 1);
    }
}

const Link *document_opened_link(const Document *document, size_t network, size_t link) {
    const size_t opened = document->trials[network].opened_links[link];
    return opened != NOT_FOUND ? &document->opened.items[network].links.items[opened] : NULL;
}

const Node *document_opened_node(const Document *document, size_t network, size_t node) {
    const size_t opened = document->trials[network].opened_nodes[node];
    return opened != NOT_FOUND ? &document->opened.items[network].nodes.items[opened] : NULL;
}

bool document_link_is_edited(const Document *document, size_t network, size_t link) {
    const Link *opened = document_opened_link(document, network, link);
    return opened == NULL ||
           opened->weight != document->networks.items[network].links.items[link].weight;
}

bool document_node_is_edited(const Document *document, size_t network, size_t node) {
    const Node *opened = document_opened_node(document, network, node);
    const Node *present = &document->networks.items[network].nodes.items[node];
    bool edited = opened == NULL;
    for (size_t i = 0; !edited && i < PROPERTY_COUNT; i++) {
        edited = opened->properties[i].value != present->properties[i].value;
    }
    return edited;
}
