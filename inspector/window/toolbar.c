#include "inspector/window/inspector.h"

static const double ZOOM_STEP = 1.25;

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
                                   .tip = "Export a diagram of the network",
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

static void view_buttons(Inspector *inspector, Rect *row) {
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
        canvas_zoom(inspector, ZOOM_STEP);
    }
    if (ui_button_right(
            ui, row,
            (UiControl){
                .name = "zoom-out", .tip = "Zoom out", .key = "-", .icon = UI_ICON_ZOOM_OUT})) {
        canvas_zoom(inspector, 1 / ZOOM_STEP);
    }
}

static void network_tabs(Inspector *inspector, Rect *row) {
    const Networks *networks = &inspector->document->networks;
    if (networks->count < 2) {
        return;
    }
    const char **names = NEW_ARRAY(const char *, networks->count);
    for (size_t i = 0; i < networks->count; i++) {
        names[i] = networks->items[i].name;
    }
    const UiChoices choices = {names, networks->count};
    size_t chosen = inspector->network;
    if (ui_tabs(inspector->ui, rect_cut_left(row, ui_tabs_width(inspector->ui, choices)),
                (UiControl){.name = "network", .tip = "The network to show"}, choices, &chosen)) {
        inspector_show_network(inspector, chosen);
    }
    free(names);
}

void toolbar_show(Inspector *inspector, Rect rect) {
    Ui *ui = inspector->ui;
    Rect row = ui_panel(ui, rect, UI_EDGE_BOTTOM);
    file_buttons(inspector, &row);
    rect_cut_left(&row, UI_GAP);
    history_buttons(inspector, &row);
    network_tabs(inspector, &row);
    ui_window_buttons(ui, &row);
    rect_cut_right(&row, UI_GAP);
    view_buttons(inspector, &row);

    const Document *document = inspector->document;
    const bool unsaved = document_has_unsaved_edits(document);
    char *title = string_printf("%s%s", document->subject.title, unsaved ? " (unsaved edits)" : "");
    ui_label(ui, rect_inset(row, UI_GAP, 0), title,
             (UiStyle){.font = UI_FONT_BOLD, .align = UI_ALIGN_CENTRE});
    ui_mark(ui, "creature", (Rect){0}, document->subject.title);
    ui_mark(ui, "edits", (Rect){0}, unsaved ? "unsaved" : "none");
    free(title);
}
