// Asking about unsaved edits, and for the names of files.
#include "inspector/window/inspector.h"

enum { DIALOG_WIDTH = 480, LEAST_NOTE_HEIGHT = 36 };

static void forget_problem(Dialog *dialog) {
    free(dialog->problem);
    dialog->problem = NULL;
    dialog->may_replace = false;
}

void dialog_open(Inspector *inspector, DialogKind kind) {
    Dialog *dialog = &inspector->dialog;
    forget_problem(dialog);
    free(dialog->path);
    *dialog = (Dialog){.kind = kind};
    if (kind == DIALOG_SAVE_AS || kind == DIALOG_EXPORT) {
        dialog->path = subject_unused_path(&inspector->document->subject,
                                           kind == DIALOG_EXPORT ? ".pdf" : ".xml");
    }
}

static void cancel(Inspector *inspector) {
    inspector->departure = (Departure){0};
    dialog_open(inspector, DIALOG_NONE);
}

// Where a file is in the way, the Replace button takes the place of the hint about --force.
static void note_problem(Dialog *dialog, WriteMode mode, const Diagnostics *diagnostics) {
    forget_problem(dialog);
    dialog->may_replace = mode == WRITE_NEW && file_exists(dialog->path);
    for (size_t i = 0; i < diagnostics->count && dialog->problem == NULL; i++) {
        const Diagnostic *entry = &diagnostics->items[i];
        if (entry->severity == SEVERITY_ERROR) {
            const bool hints = entry->hint != NULL && !dialog->may_replace;
            dialog->problem = string_printf("%s: %s%s%s", path_name(dialog->path), entry->message,
                                            hints ? "; " : "", hints ? entry->hint : "");
        }
    }
}

// On failure the dialog stays open, and says why.
static void write_file(Inspector *inspector, WriteMode mode) {
    Dialog *dialog = &inspector->dialog;
    Diagnostics diagnostics = {0};
    const bool exports = dialog->kind == DIALOG_EXPORT;
    const bool written = exports
                             ? document_export(inspector->document, inspector->network,
                                               dialog->path, mode, &diagnostics)
                             : document_save(inspector->document, dialog->path, mode, &diagnostics);
    if (written) {
        const bool remarks = diagnostics.count > 0;
        ui_toast(inspector->ui, "%s %s%s%s", exports ? "Exported" : "Saved", dialog->path,
                 remarks ? "; " : "", remarks ? diagnostics.items[0].message : "");
        dialog_open(inspector, DIALOG_NONE);
        inspector_depart(inspector);
    } else {
        note_problem(dialog, mode, &diagnostics);
        dialog->focused = false;
    }
    diagnostics_free(&diagnostics);
}

static void set_path(Dialog *dialog, const char *path) {
    char *copy = string_copy(path);
    free(dialog->path);
    dialog->path = copy;
    forget_problem(dialog);
}

void inspector_save(Inspector *inspector) {
    dialog_open(inspector, DIALOG_SAVE_AS);
    if (inspector->document->save_path != NULL) {
        set_path(&inspector->dialog, inspector->document->save_path);
        write_file(inspector, WRITE_NEW);
    }
}

// Returns whether Enter was pressed.
static bool name_field(Ui *ui, Dialog *dialog, Rect rect) {
    if (!dialog->focused) {
        ui_focus(ui, "file-name");
        dialog->focused = true;
    }
    const UiTyped typed = ui_text_field(
        ui, rect, (UiControl){.name = "file-name", .label = "File name"}, dialog->path);
    if (typed.text != NULL && (typed.changed || typed.committed) &&
        !string_equal(typed.text, dialog->path)) {
        set_path(dialog, typed.text);
    }
    if (typed.cancelled) {
        dialog->kind = DIALOG_NONE;
    }
    return typed.entered;
}

static void ask_for_name(Inspector *inspector) {
    Ui *ui = inspector->ui;
    Dialog *dialog = &inspector->dialog;
    const bool exports = dialog->kind == DIALOG_EXPORT;
    const char *help = exports ? "The name's ending chooses the format: .pdf, .svg, .png or .dot."
                               : "The name's ending chooses the format: .xml or .cam.";
    const double note_height = maths_max(
        LEAST_NOTE_HEIGHT,
        ui_paragraph_height(ui, DIALOG_WIDTH, dialog->problem != NULL ? dialog->problem : help,
                            (UiStyle){0}));
    Rect area = ui_dialog_begin(ui, exports ? "Export a diagram" : "Save the creature as",
                                DIALOG_WIDTH, 2 * (UI_CONTROL_HEIGHT + UI_GAP) + note_height);
    const bool entered = name_field(ui, dialog, rect_cut_top(&area, UI_CONTROL_HEIGHT));
    Rect buttons = rect_cut_bottom(&area, UI_CONTROL_HEIGHT);
    rect_cut_top(&area, UI_GAP);
    const bool failed = dialog->problem != NULL;
    ui_paragraph(ui, &area, failed ? dialog->problem : help,
                 (UiStyle){.color = failed ? ui_theme(ui)->error : ui_theme(ui)->muted});

    const bool named = dialog->path[0] != '\0';
    const bool cancelled =
        ui_button_right(ui, &buttons, (UiControl){.name = "answer/Cancel", .label = "Cancel"});
    const bool confirmed =
        ui_button_right(ui, &buttons,
                        (UiControl){.name = exports ? "answer/Export" : "answer/Save",
                                    .label = exports ? "Export" : "Save",
                                    .primary = true,
                                    .disabled = !named});
    const bool replaces =
        dialog->may_replace &&
        ui_button_right(ui, &buttons, (UiControl){.name = "answer/Replace", .label = "Replace"});
    if (ui_dialog_end(ui) || cancelled || dialog->kind == DIALOG_NONE) {
        cancel(inspector);
    } else if (named && (entered || confirmed || replaces)) {
        write_file(inspector, replaces ? WRITE_REPLACE : WRITE_NEW);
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

void dialog_show(Inspector *inspector) {
    if (inspector->dialog.kind == DIALOG_UNSAVED) {
        ask_about_edits(inspector);
    } else if (inspector->dialog.kind != DIALOG_NONE) {
        ask_for_name(inspector);
    }
}
