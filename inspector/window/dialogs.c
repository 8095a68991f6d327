// Asking about unsaved edits, and for the names of files.
#include "formats/cam/cam.h"
#include "formats/framsticks/gen.h"
#include "inspector/start/start.h"
#include "inspector/views/views.h"
#include "inspector/window/exporter.h"
#include "inspector/window/reload.h"

// A sample is never replaced, and its copy goes to the working folder.
static char *proposed_path(const Inspector *inspector, const char *extension) {
    const Subject *subject = &inspector->document->subject;
    return start_is_sample(inspector->start, subject->path)
               ? path_unused(subject->stem, extension)
               : subject_unused_path(subject, extension);
}

static char *folder_to_open(const Inspector *inspector) {
    const char *path = inspector->document != NULL ? inspector->document->subject.path : "";
    const size_t length = (size_t)(path_name(path) - path);
    return length == 0 || start_is_sample(inspector->start, path) ? NULL
                                                                  : string_copy_bytes(path, length);
}

static bool fits_cam(const Genome *genome) {
    Text bytes = {0};
    Diagnostics obstacles = {0};
    const bool fits = cam_write(genome, &bytes, &obstacles);
    diagnostics_free(&obstacles);
    text_free(&bytes);
    return fits;
}

static UiChooserSetup setup_for_saving(const Genome *genome, const char *path) {
    static const char *const XML_ONLY[] = {".xml", NULL};
    static const char *const WITH_CAM[] = {".xml", ".cam", NULL};
    static const char *const WITH_GEN[] = {".xml", ".gen", NULL};
    const char *title = "Save the creature as";
    if (fits_cam(genome)) {
        return (UiChooserSetup){title,    "Save",
                                true,     path,
                                WITH_CAM, "The name's ending chooses the format: .xml or .cam."};
    }
    if (gen_holds(genome)) {
        return (UiChooserSetup){title,    "Save",
                                true,     path,
                                WITH_GEN, "The name's ending chooses the format: .xml or .gen."};
    }
    return (UiChooserSetup){title, "Save", true, path, XML_ONLY, "It is saved as .xml."};
}

static UiChooser *chooser_for(const Inspector *inspector, DialogKind kind, const char *path) {
    static const char *const CREATURES[] = {".xml", ".cam", ".gen", NULL};
    UiChooserSetup setup = {
        "Open a creature or a population", "Open", false, path, CREATURES, NULL};
    if (kind == DIALOG_SAVE_AS) {
        setup = setup_for_saving(document_genome(inspector->document), path);
    }
    return ui_chooser_new(&setup);
}

void dialog_open(Inspector *inspector, DialogKind kind) {
    Dialog *dialog = &inspector->dialog;
    if (dialog->chooser != NULL) {
        ui_chooser_free(dialog->chooser);
    }
    conflict_free(dialog->conflict);
    *dialog = (Dialog){.kind = kind};
    if (kind == DIALOG_CONFLICT) {
        dialog->conflict = conflict_new(inspector->document);
    } else if (kind == DIALOG_EXPORT) {
        views_pause(inspector->views);
        exporter_prepare(inspector);
    } else if (kind != DIALOG_NONE && kind != DIALOG_UNSAVED) {
        char *path =
            kind == DIALOG_OPEN ? folder_to_open(inspector) : proposed_path(inspector, ".xml");
        dialog->chooser = chooser_for(inspector, kind, path);
        free(path);
    }
}

static void cancel(Inspector *inspector) {
    inspector_stay(inspector);
    dialog_open(inspector, DIALOG_NONE);
}

bool inspector_save_as(Inspector *inspector, const char *path, WriteMode mode,
                       Diagnostics *diagnostics) {
    if (!document_save(inspector->document, path, mode, diagnostics)) {
        return false;
    }
    const bool remarks = diagnostics->count > 0;
    ui_toast(inspector->ui, "Saved %s%s%s", path_name(path), remarks ? "; " : "",
             remarks ? diagnostics->items[0].message : "");
    return true;
}

// On failure the dialog stays open, and says why.
static void write_file(Inspector *inspector, const char *path, WriteMode mode) {
    const Document *document = inspector->document;
    if (document_changed_on_disk(document) && file_is_same(path, document->save_path)) {
        dialog_open(inspector, DIALOG_CONFLICT);
        return;
    }
    Diagnostics diagnostics = {0};
    if (inspector_save_as(inspector, path, mode, &diagnostics)) {
        dialog_open(inspector, DIALOG_NONE);
        inspector_depart(inspector);
    } else {
        ui_chooser_refuse(inspector->dialog.chooser, &diagnostics);
    }
    diagnostics_free(&diagnostics);
}

void inspector_save(Inspector *inspector) {
    const char *known = inspector->document->save_path;
    if (known == NULL || start_is_sample(inspector->start, known)) {
        dialog_open(inspector, DIALOG_SAVE_AS);
        return;
    }
    char *path = string_copy(known);
    dialog_open(inspector, DIALOG_NONE);
    inspector->dialog =
        (Dialog){.kind = DIALOG_SAVE_AS, .chooser = chooser_for(inspector, DIALOG_SAVE_AS, path)};
    write_file(inspector, path, WRITE_NEW);
    free(path);
}

static void choose_file(Inspector *inspector) {
    UiChooser *chooser = inspector->dialog.chooser;
    const UiChoice choice = ui_chooser(inspector->ui, chooser);
    if (choice == UI_CHOICE_CANCELLED) {
        cancel(inspector);
    } else if (choice == UI_CHOICE_MADE && inspector->dialog.kind == DIALOG_OPEN) {
        inspector_open_file(inspector, ui_chooser_path(chooser), NOT_FOUND);
    } else if (choice == UI_CHOICE_MADE) {
        write_file(inspector, ui_chooser_path(chooser),
                   ui_chooser_replaces(chooser) ? WRITE_REPLACE : WRITE_NEW);
    }
}

static void ask_about_edits(Inspector *inspector) {
    enum { SAVE, DISCARD, CANCEL };
    const char *const answers[] = {[SAVE] = "Save", [DISCARD] = "Discard", [CANCEL] = "Cancel"};
    char *question = string_printf(
        "Save the edits to %s before %s?", inspector->document->subject.title,
        inspector->departure.kind == DEPART_BY_CLOSING ? "closing" : "showing another creature");
    const size_t answer =
        ui_ask(inspector->ui, "Unsaved edits", question, answers, COUNT_OF(answers));
    free(question);
    if (answer == SAVE) {
        inspector_save(inspector);
    } else if (answer == DISCARD) {
        dialog_open(inspector, DIALOG_NONE);
        inspector_depart(inspector);
    } else if (answer == CANCEL) {
        cancel(inspector);
    }
}

// The caller frees it.
static char *conflict_question(const Conflict *conflict, const char *name) {
    enum { MOST_SHOWN = 4 };
    Text text = {0};
    text_printf(&text, "Another program has changed %s, and you have edits here. ", name);
    if (conflict->merged != NULL) {
        text_append(&text, "They touch different genes, so a merge puts both into the file.\n");
    } else {
        text_append(&text, "They cannot be merged:\n\n");
    }
    size_t count = 0;
    for (size_t i = 0; i < conflict->clashes.count; i++) {
        const Diagnostic *clash = &conflict->clashes.items[i];
        if (clash->severity == SEVERITY_ERROR && count++ < MOST_SHOWN) {
            if (clash->line > 0) {
                text_printf(&text, "line %u: ", (unsigned)clash->line);
            }
            text_printf(&text, "%s\n", clash->message);
        }
    }
    if (count > MOST_SHOWN) {
        text_printf(&text, "and %zu more\n", count - MOST_SHOWN);
    }
    text_printf(&text, "\nKeeping both leaves the file as it is, and saves yours as %s.",
                path_name(conflict->spare_path));
    return text_release(&text);
}

static void settle_conflict(Inspector *inspector, bool by_merging) {
    const Conflict *conflict = inspector->dialog.conflict;
    Diagnostics diagnostics = {0};
    Subject merged;
    const bool is_settled =
        by_merging ? conflict_merge(conflict, &merged, &diagnostics)
                   : inspector_save_as(inspector, conflict->spare_path, WRITE_NEW, &diagnostics);
    if (is_settled && by_merging) {
        inspector_reload(inspector, merged);
        ui_toast(inspector->ui, "Merged and saved %s", path_name(conflict->file->path));
    }
    if (is_settled) {
        dialog_open(inspector, DIALOG_NONE);
        inspector_depart(inspector);
    } else if (by_merging && creature_file_changed_on_disk(conflict->file)) {
        ui_toast(inspector->ui, "The file has changed again");
        dialog_open(inspector, DIALOG_CONFLICT);
    } else {
        dialog_open(inspector, DIALOG_SAVE_AS);
        ui_chooser_refuse(inspector->dialog.chooser, &diagnostics);
    }
    diagnostics_free(&diagnostics);
}

static void ask_about_conflict(Inspector *inspector) {
    enum { MERGE, KEEP_BOTH, CANCEL };
    const char *const answers[] = {
        [MERGE] = "Merge and save", [KEEP_BOTH] = "Keep both", [CANCEL] = "Cancel"};
    const Conflict *conflict = inspector->dialog.conflict;
    const size_t first = conflict->merged != NULL ? MERGE : KEEP_BOTH;
    char *question = conflict_question(conflict, path_name(inspector->document->save_path));
    const size_t answer = ui_ask(inspector->ui, "The file has changed", question, answers + first,
                                 COUNT_OF(answers) - first);
    ui_mark(inspector->ui, "conflict", (Rect){0}, question);
    free(question);
    if (answer != NOT_FOUND && first + answer == CANCEL) {
        cancel(inspector);
    } else if (answer != NOT_FOUND) {
        settle_conflict(inspector, first + answer == MERGE);
    }
}

void dialog_show(Inspector *inspector) {
    if (inspector->dialog.kind == DIALOG_UNSAVED) {
        ask_about_edits(inspector);
    } else if (inspector->dialog.kind == DIALOG_CONFLICT) {
        ask_about_conflict(inspector);
    } else if (inspector->dialog.kind == DIALOG_EXPORT) {
        if (!exporter_show(inspector)) {
            dialog_open(inspector, DIALOG_NONE);
        }
    } else if (inspector->dialog.kind != DIALOG_NONE) {
        choose_file(inspector);
    }
}
