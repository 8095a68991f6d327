#include "inspector/descent/walk.h"

#include "formats/recording/ancestry.h"
#include "inspector/compare/compare.h"
#include "inspector/window/network_painter.h"

#include <inttypes.h>

Walk *walk_new(void) {
    return NEW(Walk);
}

static void clear(Walk *walk) {
    errand_stop(&walk->errand);
    descent_free(&walk->descent);
    if (walk->home.path != NULL) {
        subject_free(&walk->home);
    }
    still_layout_free(&walk->still);
    LIST_FREE(&walk->history);
    text_free(&walk->origin);
    free(walk->label);
    memset(walk, 0, sizeof *walk);
}

void walk_free(Walk *walk) {
    clear(walk);
    free(walk);
}

static bool compares_with_parent(const Inspector *inspector) {
    return inspector->walk->label != NULL &&
           string_equal(inspector->walk->label, compare_label(inspector));
}

void walk_forget(Inspector *inspector) {
    if (compares_with_parent(inspector)) {
        inspector_stop_comparing(inspector);
    }
    clear(inspector->walk);
}

bool walk_is_possible(const Inspector *inspector) {
    return inspector->document != NULL && inspector->document->subject.file == NULL;
}

static void read_line(Errand *errand, Recording *recording, SeekOptions options) {
    Walk *walk = (Walk *)errand;
    if (walk->id != 0) {
        recording_creature_descent(recording, walk->id, errand->tick, options, &walk->descent,
                                   &errand->trouble);
    } else {
        recording_descent(recording, walk->genotype, &walk->descent, &errand->trouble);
    }
}

static void mark_changes(Inspector *inspector) {
    Walk *walk = inspector->walk;
    free(walk->label);
    walk->label = NULL;
    if (walk->step == 0) {
        inspector_stop_comparing(inspector);
        return;
    }
    const Genotype *parent = walk->descent.steps.items[walk->step - 1];
    walk->label = string_printf("its parent, genotype %" PRId64, parent->ancestry.id);
    inspector_compare_with(inspector, (Compared){parent->genome, NULL, NOT_FOUND}, walk->label);
}

bool walk_prepare(Inspector *inspector) {
    Walk *walk = inspector->walk;
    const Subject *subject = &inspector->document->subject;
    if (!walk_is_possible(inspector)) {
        return false;
    }
    if (!walk->is_asked) {
        walk->is_asked = true;
        walk->id = subject->id;
        walk->genotype = subject->genotype;
        errand_start(&walk->errand, inspector->ui, subject->path, subject->tick, read_line);
    }
    if (errand_is_busy(&walk->errand) || walk->descent.steps.count == 0) {
        return false;
    }
    if (!walk->has_begun) {
        walk->has_begun = walk->reveals = true;
        walk->step = walk->descent.steps.count - 1;
        inspector_lay_out(inspector);
    }
    if (walk->step > 0 && !compares_with_parent(inspector)) {
        mark_changes(inspector);
    }
    return true;
}

bool walk_lay_out(Inspector *inspector, NetworkLayout *layout) {
    Walk *walk = inspector->walk;
    const Network *network = inspector_network(inspector);
    if (!walk->has_begun || network == NULL || !walk_is_possible(inspector)) {
        return false;
    }
    Networks networks = genome_networks(walk->descent.steps.items[walk->step]->genome);
    const bool is_same = inspector->network < networks.count &&
                         wiring_is_same(network, &networks.items[inspector->network]);
    networks_free(&networks);
    if (is_same) {
        *layout = still_layout_at(&walk->still, &walk->descent, walk->step, inspector->network,
                                  PAINTER_METRICS);
    }
    return is_same;
}

// The selection as the creature was opened, before any edit.
static Item opened_selection(const Inspector *inspector) {
    Item item = inspector->selected;
    if (item.kind != ITEM_LINK && item.kind != ITEM_NODE) {
        return (Item){0};
    }
    const NetworkTrial *trial = inspector_trial(inspector);
    item.index = (item.kind == ITEM_LINK ? trial->opened_links : trial->opened_nodes)[item.index];
    return item.index != NOT_FOUND ? item : (Item){0};
}

// A weight that a crossing brought in arose in another line, which only the recording has.
static void describe_origin(Walk *walk) {
    const WeightHistory *history = &walk->history;
    text_clear(&walk->origin);
    descent_describe_origin(&walk->descent, history, &walk->origin);
    const size_t step = history->items[history->count - 1].step;
    if (walk->descent.steps.items[step]->ancestry.parents[1] == 0) {
        return;
    }
    Diagnostics trouble = {0};
    Ancestry source;
    Recording *recording = recording_open(walk->errand.path, &trouble);
    if (recording != NULL &&
        recording_weight_source(recording, &walk->descent, history, &source, &trouble)) {
        descent_describe_source(&walk->descent, history, &source, &walk->origin);
    } else if (trouble.count > 0) {
        text_printf(&walk->origin, " It cannot be followed into the other parent: %s.",
                    trouble.items[trouble.count - 1].message);
    }
    recording_close(recording);
    diagnostics_free(&trouble);
}

const WeightHistory *walk_trace_selected(Inspector *inspector) {
    Walk *walk = inspector->walk;
    const Item link = opened_selection(inspector);
    if (link.kind != ITEM_LINK) {
        return NULL;
    }
    if (walk->history.count == 0 || walk->traced_network != inspector->network ||
        walk->traced_link != link.index) {
        LIST_FREE(&walk->history);
        walk->traced_network = inspector->network;
        walk->traced_link = link.index;
        walk->history =
            descent_trace_link(&walk->descent, walk->step, inspector->network, link.index);
        describe_origin(walk);
    }
    return &walk->history;
}

// Through each step between, as names that are only numbers shift on the way.
static Item carry_item(const Descent *descent, size_t from, size_t to, size_t network, Item item) {
    const bool is_forward = to > from;
    while (from != to && item.kind != ITEM_NONE) {
        const size_t child = is_forward ? ++from : from--;
        Networks before = genome_networks(descent->steps.items[child - 1]->genome);
        Networks after = genome_networks(descent->steps.items[child]->genome);
        NetworkMatches matches = networks_match(&before, &after);
        if (network < before.count && network < after.count &&
            matches.items[network].before == &before.items[network]) {
            const NetworkMatch *match = &matches.items[network];
            const Pairing pairing = item.kind == ITEM_LINK ? match->links : match->nodes;
            item.index = (is_forward ? pairing.to_after : pairing.to_before)[item.index];
        } else {
            item.index = NOT_FOUND;
        }
        item = item.index != NOT_FOUND ? item : (Item){0};
        network_matches_free(&matches);
        networks_free(&before);
        networks_free(&after);
    }
    return item;
}

// So that every ancestor is seen in the same situation.
static void carry_situation(Document *document, const Document *old) {
    for (size_t i = 0; i < document->networks.count && i < old->networks.count; i++) {
        network_trial_adopt(&document->trials[i], &document->networks.items[i],
                            &old->networks.items[i], &old->trials[i].start);
        document->trials[i].has_subject = old->trials[i].has_subject;
    }
    document_set_steps(document, old->steps);
}

static Document *open_step(Walk *walk, Document *old, size_t step) {
    const size_t last = walk->descent.steps.count - 1;
    if (walk->step == last) {
        walk->home = old->subject;
        old->subject = (Subject){0};
    }
    Document *document = document_new(
        step == last ? walk->home
                     : subject_of_ancestor(&walk->home, walk->descent.steps.items[step]));
    if (step == last) {
        walk->home = (Subject){0};
    }
    if (document_puppet_type(document) != NULL) {
        document_place_puppet(document, old->place);
    } else if (document->subject.decisions.count == 0) {
        carry_situation(document, old);
    }
    return document;
}

void walk_go(Inspector *inspector, size_t step) {
    Walk *walk = inspector->walk;
    if (!walk->has_begun || !walk_is_possible(inspector) || step == walk->step ||
        step >= walk->descent.steps.count) {
        return;
    }
    const Item selected = carry_item(&walk->descent, walk->step, step, inspector->network,
                                     opened_selection(inspector));
    const bool steered = inspector->canvas.steered;
    inspector_swap_document(inspector, open_step(walk, inspector->document, step));
    walk->step = step;
    walk->reveals = true;
    LIST_FREE(&walk->history);
    mark_changes(inspector);
    inspector_show_network(inspector, inspector->network < inspector->document->networks.count
                                          ? inspector->network
                                          : 0);
    inspector->canvas.steered = steered;
    inspector->selected = selected;
    ui_request_frame(inspector->ui);
}

void walk_ask_to_go(Inspector *inspector, size_t step) {
    if (step != inspector->walk->step && step < inspector->walk->descent.steps.count) {
        inspector_ask_to_depart(inspector, (Departure){.kind = DEPART_TO_STEP, .index = step});
    }
}
