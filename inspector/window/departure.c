// Leaving the open creature: for another, for a list, or for good.
#include "core/network/stages.h"
#include "formats/recording/recording.h"
#include "inspector/compare/compare.h"
#include "inspector/descent/walk.h"
#include "inspector/genome/genome_panel.h"
#include "inspector/start/start.h"
#include "inspector/why_panel/why_panel.h"
#include "inspector/window/in_step.h"
#include "inspector/window/reload.h"

// The last stage that was asked in the run; NOT_FOUND without stages or a run.
static size_t ending_stage(const Document *document) {
    if (document == NULL || document->subject.decisions.count == 0 ||
        !networks_are_stages(&document->networks)) {
        return NOT_FOUND;
    }
    const KeptDecisions *decisions = &document->subject.decisions;
    return decisions->items[decisions->count - 1].network;
}

void inspector_swap_document(Inspector *inspector, Document *document) {
    if (inspector->document != NULL) {
        document_free(inspector->document);
    }
    inspector->document = document;
    reload_reset(inspector->reload);
    genome_panel_reset(inspector->genome_panel);
}

void inspector_take_document(Inspector *inspector, Document *document) {
    const Network *before = inspector_network(inspector);
    const char *name = before != NULL ? before->name : NULL;
    const bool showed_ending = inspector->network == ending_stage(inspector->document);
    walk_forget(inspector);
    life_panel_forget(inspector->life_panel);
    inspector_swap_document(inspector, document);
    inspector->cell =
        document != NULL ? cell_kind_of(document_genome(document)->world) : (CellKind){0};
    if (document != NULL && document_puppet_type(document) != NULL) {
        document_place_puppet(document, 0);
    }
    compare_forget_reload(inspector);
    canvas_forget_wishes(&inspector->canvas);
    ui_console_clear(inspector->console);
    ui_focus(inspector->ui, NULL);

    // Someone who compares creatures wants to stay at the same view.
    size_t same = NOT_FOUND;
    for (size_t i = 0; document != NULL && i < document->networks.count; i++) {
        same = string_equal(document->networks.items[i].name, name) ? i : same;
    }
    const size_t ending = ending_stage(document);
    if (ending != NOT_FOUND && (same == NOT_FOUND || showed_ending)) {
        inspector_show_network(inspector, ending);
    } else {
        inspector_show_network(inspector, same != NOT_FOUND ? same : 0);
    }
    if (same == NOT_FOUND) {
        inspector_choose_tabs(inspector);
    }
}

static void open_subject(Inspector *inspector, Subject subject) {
    inspector_take_document(inspector, document_new(subject));
}

static bool holds_population(const char *path) {
    Diagnostics ignored = {0};
    CreatureFile *file = creature_file_open(path, &ignored);
    const bool population = file != NULL && file->format == FORMAT_POPULATION;
    if (file != NULL) {
        creature_file_free(file);
    }
    diagnostics_free(&ignored);
    return population;
}

static void open_file(Inspector *inspector, const char *path, size_t index,
                      Diagnostics *diagnostics) {
    Subject subject;
    if (file_exists(path) && recording_recognise(path)) {
        diagnostic_hint(diagnose_file(diagnostics, path, "this is a recording"),
                        "open it with biotope-view, and choose a creature there");
    } else if (index == NOT_FOUND && holds_population(path)) {
        if (start_list_population(inspector->start, path, diagnostics)) {
            inspector_take_document(inspector, NULL);
        }
    } else if (subject_from_file(path, index, &subject, diagnostics)) {
        open_subject(inspector, subject);
    }
}

void inspector_depart(Inspector *inspector) {
    const Departure departure = inspector->departure;
    inspector->departure = (Departure){0};
    Diagnostics diagnostics = {0};
    Subject subject;
    if (departure.kind == DEPART_BY_CLOSING) {
        ui_quit(inspector->ui);
    } else if (departure.kind == DEPART_TO_FILE) {
        open_file(inspector, departure.path, departure.index, &diagnostics);
    } else if (departure.kind == DEPART_TO_STEP) {
        walk_go(inspector, departure.index);
    } else if (departure.kind == DEPART_TO_START) {
        start_list_population(inspector->start, NULL, &diagnostics);
        inspector_take_document(inspector, NULL);
    } else if (departure.kind == DEPART_TO_CREATURE && departure.is_led) {
        in_step_turn_to(inspector, departure.id);
    } else if (departure.kind == DEPART_TO_CREATURE &&
               subject_from_tick(inspector->recording, departure.tick, departure.id, &subject,
                                 &diagnostics)) {
        open_subject(inspector, subject);
    }
    if (diagnostics.count > 0) {
        ui_toast_diagnostics(inspector->ui, &diagnostics);
    }
    free(departure.path);
}

void inspector_stay(Inspector *inspector) {
    free(inspector->departure.path);
    inspector->departure = (Departure){0};
}

void inspector_ask_to_depart(Inspector *inspector, Departure departure) {
    inspector_stay(inspector);
    inspector->departure = departure;
    if (inspector->document != NULL && document_has_unsaved_edits(inspector->document)) {
        dialog_open(inspector, DIALOG_UNSAVED);
    } else {
        dialog_open(inspector, DIALOG_NONE);
        inspector_depart(inspector);
    }
}

void inspector_open_file(Inspector *inspector, const char *path, size_t index) {
    inspector_ask_to_depart(
        inspector, (Departure){.kind = DEPART_TO_FILE, .path = string_copy(path), .index = index});
}
