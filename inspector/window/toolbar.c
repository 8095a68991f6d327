#include "inspector/start/start.h"
#include "inspector/window/in_step.h"
#include "inspector/window/tryout.h"

static const double ZOOM_STEP = 1.25;

enum { SEARCH_WIDTH = 140 };

static void open_buttons(Inspector *inspector, Rect *row) {
    Ui *ui = inspector->ui;
    if (ui_button_left(ui, row,
                       (UiControl){.name = "open",
                                   .label = "Open",
                                   .tip = "Open a creature or a population",
                                   .key = "Ctrl+O",
                                   .icon = UI_ICON_OPEN})) {
        dialog_open(inspector, DIALOG_OPEN);
    }
    const Subject *subject = inspector->document != NULL ? &inspector->document->subject : NULL;
    if (subject == NULL || subject->file == NULL) {
        return;
    }
    if (subject->file->format == FORMAT_POPULATION) {
        if (ui_button_left(ui, row,
                           (UiControl){.name = "list",
                                       .label = "List",
                                       .tip = "Go back to the population's list"})) {
            inspector_open_file(inspector, subject->path, NOT_FOUND);
        }
    }
    if (ui_button_left(ui, row,
                       (UiControl){.name = "samples",
                                   .label = "Samples",
                                   .tip = "Choose one of the sample creatures"})) {
        inspector_ask_to_depart(inspector, (Departure){.kind = DEPART_TO_START});
    }
}

static void file_buttons(Inspector *inspector, Rect *row) {
    Ui *ui = inspector->ui;
    if (ui_button_left(ui, row,
                       (UiControl){.name = "save",
                                   .label = "Save",
                                   .tip = "Save the creature with its edits",
                                   .key = "Ctrl+S",
                                   .icon = UI_ICON_SAVE,
                                   .primary = document_has_unsaved_edits(inspector->document)})) {
        inspector_save(inspector);
    }
    if (ui_button_left(ui, row,
                       (UiControl){.name = "save-as",
                                   .label = "Save as",
                                   .tip = "Save the creature under another name",
                                   .key = "Ctrl+Shift+S"})) {
        dialog_open(inspector, DIALOG_SAVE_AS);
    }
    if (ui_button_left(ui, row,
                       (UiControl){.name = "export",
                                   .label = "Export",
                                   .tip = "Export a figure of the network, with a preview",
                                   .key = "Ctrl+E",
                                   .icon = UI_ICON_EXPORT,
                                   .disabled = inspector_network(inspector) == NULL})) {
        dialog_open(inspector, DIALOG_EXPORT);
    }
}

static void history_buttons(Inspector *inspector, Rect *row) {
    Document *document = inspector->document;
    if (ui_button_left(inspector->ui, row,
                       (UiControl){.name = "undo",
                                   .tip = "Undo",
                                   .key = "Ctrl+Z",
                                   .icon = UI_ICON_UNDO,
                                   .disabled = !document_can_undo(document)})) {
        document_undo(document);
    }
    if (ui_button_left(inspector->ui, row,
                       (UiControl){.name = "redo",
                                   .tip = "Redo",
                                   .key = "Ctrl+Shift+Z|Ctrl+Y",
                                   .icon = UI_ICON_REDO,
                                   .disabled = !document_can_redo(document)})) {
        document_redo(document);
    }
}

void canvas_buttons_show(Inspector *inspector, Rect *row) {
    Ui *ui = inspector->ui;
    if (ui_button_right(
            ui, row,
            (UiControl){
                .name = "fit", .tip = "Show the whole network", .key = "F", .icon = UI_ICON_FIT})) {
        inspector->canvas.steered = false;
    }
    if (ui_button_right(
            ui, row,
            (UiControl){
                .name = "zoom-in", .tip = "Zoom in", .key = "+|=", .icon = UI_ICON_ZOOM_IN})) {
        canvas_zoom(&inspector->canvas, ZOOM_STEP);
    }
    if (ui_button_right(
            ui, row,
            (UiControl){
                .name = "zoom-out", .tip = "Zoom out", .key = "-", .icon = UI_ICON_ZOOM_OUT})) {
        canvas_zoom(&inspector->canvas, 1 / ZOOM_STEP);
    }
    if (inspector->canvas.wishes.count > 0 &&
        ui_button_right(ui, row,
                        (UiControl){.name = "tidy",
                                    .tip = "Put nodes and weights back as they were laid out",
                                    .icon = UI_ICON_RESET})) {
        inspector_tidy(inspector);
    }
}

static void search_field(Inspector *inspector, Rect rect) {
    const UiTyped typed = ui_text_field(inspector->ui, rect,
                                        (UiControl){.name = "search",
                                                    .label = "Find a node",
                                                    .tip = "Find a node by a part of its name",
                                                    .key = "Ctrl+F|/"},
                                        "");
    text_clear(&inspector->search);
    text_append(&inspector->search, typed.text != NULL && !typed.cancelled ? typed.text : "");
    if (typed.entered && inspector->search.length > 0) {
        Diagnostics diagnostics = {0};
        if (!inspector_find(inspector, inspector->search.bytes, &diagnostics)) {
            ui_toast_diagnostics(inspector->ui, &diagnostics);
        }
    }
}

void toolbar_show(Inspector *inspector, Rect rect) {
    Ui *ui = inspector->ui;
    Rect row = ui_panel(ui, rect, UI_EDGE_BOTTOM);
    open_buttons(inspector, &row);
    ui_window_buttons(ui, &row);
    if (inspector->document == NULL) {
        return;
    }
    file_buttons(inspector, &row);
    rect_cut_left(&row, UI_GAP);
    history_buttons(inspector, &row);
    rect_cut_left(&row, UI_GAP);
    tryout_button_show(inspector, &row);
    inspector_follow_wiring(inspector);
    rect_cut_right(&row, UI_GAP);
    if (inspector_network(inspector) != NULL) {
        search_field(inspector, rect_cut_right(&row, SEARCH_WIDTH));
    }

    const Document *document = inspector->document;
    const bool unsaved = document_has_unsaved_edits(document);
    const char *excuse = in_step_excuse(inspector);
    char *title = excuse != NULL ? string_printf("%s (%s)", document->subject.title, excuse)
                                 : string_printf("%s%s", document->subject.title,
                                                 unsaved ? " (unsaved edits)" : "");
    ui_mark(ui, "out-of-step", (Rect){0}, excuse != NULL ? excuse : "no");
    ui_label(ui, rect_inset(row, UI_GAP, 0), title,
             (UiStyle){.font = UI_FONT_BOLD, .align = UI_ALIGN_CENTRE});
    ui_mark(ui, "creature", (Rect){0}, document->subject.title);
    ui_mark(ui, "edits", (Rect){0}, unsaved ? "unsaved" : "none");
    free(title);
}
