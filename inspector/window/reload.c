#include "inspector/window/reload.h"

#include "core/worlds/genome_merge.h"
#include "formats/file_check.h"
#include "inspector/compare/compare.h"
#include "ui/banner.h"
#include "ui/watcher.h"

typedef enum FileState {
    FILE_SHOWN,
    FILE_BROKEN,
    FILE_HELD_BACK, // it has changed, and there are unsaved edits
} FileState;

struct Reload {
    Watcher *watcher;
    char *path; // that is watched, or NULL
    bool is_due;
    FileState state;
    Diagnostics messages;
    Text dismissed; // the warnings that the user has put away
    uint64_t count; // of reloads
};

Reload *reload_new(Ui *ui) {
    Reload *reload = NEW(Reload);
    reload->watcher = watcher_new(ui);
    return reload;
}

void reload_reset(Reload *reload) {
    watcher_set(reload->watcher, NULL, 0);
    free(reload->path);
    diagnostics_free(&reload->messages);
    text_free(&reload->dismissed);
    *reload = (Reload){.watcher = reload->watcher};
}

void reload_free(Reload *reload) {
    if (reload != NULL) {
        reload_reset(reload);
        watcher_free(reload->watcher);
        free(reload);
    }
}

static size_t same_node(const Network *network, const Network *old, size_t node) {
    return network_find_node(network, old->nodes.items[node].name);
}

// Two nodes may have several links, which are told apart by their order.
static size_t same_link(const Network *network, const Network *old, size_t index) {
    const Link *link = &old->links.items[index];
    const size_t from = same_node(network, old, link->from);
    const size_t to = same_node(network, old, link->to);
    size_t earlier = 0;
    for (size_t i = 0; i < index; i++) {
        earlier += old->links.items[i].from == link->from && old->links.items[i].to == link->to;
    }
    for (size_t i = 0; i < network->links.count; i++) {
        if (network->links.items[i].from == from && network->links.items[i].to == to &&
            earlier-- == 0) {
            return i;
        }
    }
    return NOT_FOUND;
}

static size_t same_record(const Genome *genome, const Genome *old, size_t record) {
    Genome *matched = genome_copy(old);
    genome_take_sources(matched, genome);
    const size_t source = matched->records.items[record].source;
    genome_free(matched);
    for (size_t i = 0; source != NOT_FOUND && i < genome->records.count; i++) {
        if (genome->records.items[i].source == source) {
            return i;
        }
    }
    return NOT_FOUND;
}

static Item same_item(const Inspector *inspector, const Genome *before, size_t old_network,
                      Item item) {
    Networks old = genome_networks(before);
    const Network *network = inspector_network(inspector);
    size_t index = NOT_FOUND;
    if (item.kind == ITEM_RECORD) {
        index = same_record(document_genome(inspector->document), before, item.index);
    } else if (item.kind != ITEM_NONE && network != NULL) {
        index = (item.kind == ITEM_NODE ? same_node : same_link)(network, &old.items[old_network],
                                                                 item.index);
    }
    networks_free(&old);
    return index != NOT_FOUND ? (Item){item.kind, index} : (Item){0};
}

void inspector_reload(Inspector *inspector, Subject subject) {
    Document *document = inspector->document;
    if (subject.creature.genome->world != document_genome(document)->world) {
        inspector_take_document(inspector, document_new(subject));
        return;
    }
    inspector_follow_wiring(inspector);
    Genome *before = genome_copy(document_genome(document));
    const Item selected = inspector->selected;
    const size_t network = inspector->network;
    document_reload(document, subject);
    inspector_follow_wiring(inspector);
    inspector->selected = same_item(inspector, before, network, selected);
    if (!genome_equal(before, document_genome(document))) {
        compare_note_reload(inspector, before);
    }
    genome_free(before);
}

// The creature may have moved within a population. False after an error.
static bool read_again(const Document *document, Subject *subject, Diagnostics *diagnostics) {
    const char *path = document->save_path;
    const size_t first = diagnostics->count;
    CreatureFile *file = creature_file_open(path, diagnostics);
    if (file == NULL) {
        return false;
    }
    const size_t place = document_find_in_file(document, file);
    const size_t index = place != NOT_FOUND ? creature_file_index(file, place) : NOT_FOUND;
    creature_file_free(file);
    if (index == NOT_FOUND) {
        // A `.gen` file has only warned of a record that it could not load.
        diagnose_file(diagnostics, path, "the file no longer holds this creature in readable form");
        return false;
    }
    if (first == 0) { // they come again, without those of other records
        diagnostics_free(diagnostics);
    }
    return subject_from_file(path, index, subject, diagnostics);
}

static void take_subject(Inspector *inspector, Subject subject) {
    Reload *reload = inspector->reload;
    ui_toast(inspector->ui, "Reloaded %s", path_name(subject.path));
    reload->state = FILE_SHOWN;
    reload->count++;
    inspector_reload(inspector, subject); // which resets `reload` if the world is another
}

static void consider_file(Inspector *inspector) {
    Reload *reload = inspector->reload;
    Document *document = inspector->document;
    Subject subject;
    diagnostics_free(&reload->messages);
    const bool is_read = read_again(document, &subject, &reload->messages);
    const bool has_changed = document_changed_on_disk(document);
    reload->state = is_read || !has_changed ? FILE_SHOWN : FILE_BROKEN;
    if (!is_read) {
        return;
    }
    if (!has_changed) {
        subject_free(&subject);
    } else if (!document_has_unsaved_edits(document)) {
        take_subject(inspector, subject);
    } else if (genome_equal(subject.creature.genome, document->saved)) {
        // Only comments or other creatures have changed, so the edits go on top of the new text.
        document_take_file(document, subject);
    } else {
        reload->state = FILE_HELD_BACK;
        subject_free(&subject);
    }
}

// Evolution leaves much that `check` doubts, so that shows only once someone has edited the file.
static void review_file(Reload *reload, const Document *document) {
    if (reload->count > 0 && reload->state == FILE_SHOWN &&
        creature_file_record_count(document->subject.file) == 1) {
        Text summary = {0};
        diagnostics_free(&reload->messages);
        file_check(reload->path, &summary, &reload->messages);
        text_free(&summary);
    }
}

void reload_update(Inspector *inspector) {
    Reload *reload = inspector->reload;
    const Document *document = inspector->document;
    if (document == NULL || document->save_path == NULL) {
        return;
    }
    if (!string_equal(reload->path, document->save_path)) {
        reload_reset(reload);
        reload->path = string_copy(document->save_path);
        watcher_set(reload->watcher, &reload->path, 1);
    }
    reload->is_due |= watcher_take_change(reload->watcher) ||
                      (reload->state == FILE_HELD_BACK && !document_has_unsaved_edits(document));
    // A question, or a drag, is about the creature as it was when that began.
    if (reload->is_due && inspector->dialog.kind == DIALOG_NONE &&
        inspector->canvas.drag.kind == DRAG_VIEW) {
        reload->is_due = false;
        consider_file(inspector);
        review_file(reload, inspector->document);
    }
}

// The caller frees it. NULL if there is nothing to tell.
static char *headline_of(const Reload *reload) {
    if (reload->state == FILE_BROKEN) {
        return string_printf("%s cannot be read. This is the last good version.",
                             path_name(reload->path));
    }
    if (reload->state == FILE_HELD_BACK) {
        return string_printf("%s has changed, and you have unsaved edits here.",
                             path_name(reload->path));
    }
    size_t warnings = 0;
    for (size_t i = 0; i < reload->messages.count; i++) {
        warnings += reload->messages.items[i].severity == SEVERITY_WARNING;
    }
    return warnings > 0 ? string_printf("%s has %zu warning%s.", path_name(reload->path), warnings,
                                        warnings == 1 ? "" : "s")
                        : NULL;
}

void reload_show(Inspector *inspector, Rect *area) {
    Reload *reload = inspector->reload;
    char *count = string_printf("%zu", (size_t)reload->count);
    ui_mark(inspector->ui, "reloads", (Rect){0}, count);
    free(count);
    char *headline = headline_of(reload);
    Text causes = {0}; // without their lines, which shift as the file is edited
    for (size_t i = 0; i < reload->messages.count; i++) {
        text_printf(&causes, "%s\n", reload->messages.items[i].message);
    }
    const bool is_dismissed = reload->state == FILE_SHOWN &&
                              string_equal(text_string(&causes), text_string(&reload->dismissed));
    const UiBanner banner = {.name = "file",
                             .headline = headline,
                             .messages = &reload->messages,
                             .action =
                                 reload->state == FILE_HELD_BACK ? "Merge or keep both…" : NULL,
                             .can_close = reload->state == FILE_SHOWN};
    const UiBannerAnswer answer =
        headline != NULL && !is_dismissed ? ui_banner(inspector->ui, area, banner) : UI_BANNER_NONE;
    if (answer == UI_BANNER_ACTION) {
        dialog_open(inspector, DIALOG_CONFLICT);
    } else if (answer == UI_BANNER_CLOSED) {
        text_clear(&reload->dismissed);
        text_append(&reload->dismissed, text_string(&causes));
    }
    text_free(&causes);
    free(headline);
}

static bool reload_now(CommandCall *call) {
    Inspector *inspector = inspector_of(call);
    Subject subject;
    if (inspector->document->save_path == NULL) {
        diagnose_error(call->diagnostics, "this creature is from a recording, and has no file");
        return false;
    }
    if (!read_again(inspector->document, &subject, call->diagnostics)) {
        return false;
    }
    if (subject.creature.genome->world != document_genome(inspector->document)->world) {
        // No undo leads back from another world, so the window must ask about edits.
        inspector_open_file(inspector, subject.path,
                            creature_file_index(subject.file, subject.index));
        subject_free(&subject);
    } else {
        take_subject(inspector, subject);
        inspector->reload->is_due = true; // for its warnings
    }
    return true;
}

static const WindowCommand COMMANDS[] = {
    {"reload", NULL, "take the creature as its file has it; undo brings your edits back", 0, 0,
     reload_now},
};

const CommandTable RELOAD_COMMANDS = {COMMANDS, COUNT_OF(COMMANDS)};
