// The bar over the scene while one genotype plays alone: the way back, and saving it.
#include "formats/creature_file.h"
#include "viewer/panels/panels.h"

#include <inttypes.h>

static void ask_for_path(Viewer *viewer) {
    static const char *const EXTENSIONS[] = {".xml", ".gen", NULL};
    char *stem = string_printf("genotype-%" PRId64, viewer->solo.genotype);
    char *path = path_unused(stem, EXTENSIONS[0]);
    viewer->chooser = ui_chooser_new(&(UiChooserSetup){.title = "Save this genotype",
                                                       .verb = "Save",
                                                       .saves = true,
                                                       .path = path,
                                                       .extensions = EXTENSIONS});
    player_pause(&viewer->player);
    free(path);
    free(stem);
}

void solo_dialog(Viewer *viewer) {
    UiChooser *chooser = viewer->chooser;
    const UiChoice choice = chooser != NULL ? ui_chooser(viewer->ui, chooser) : UI_CHOICE_PENDING;
    if (choice == UI_CHOICE_PENDING) {
        return;
    }
    Diagnostics diagnostics = {0};
    if (choice == UI_CHOICE_MADE) {
        const char *path = ui_chooser_path(chooser);
        if (!creature_write(&viewer->solo.creature, path,
                            ui_chooser_replaces(chooser) ? WRITE_REPLACE : WRITE_NEW,
                            &diagnostics)) {
            ui_chooser_refuse(chooser, &diagnostics);
            diagnostics_free(&diagnostics);
            return;
        }
        ui_toast(viewer->ui, "Saved %s", path_name(path));
    }
    diagnostics_free(&diagnostics);
    ui_chooser_free(chooser);
    viewer->chooser = NULL;
    ui_request_frame(viewer->ui);
}

void solo_panel(Viewer *viewer, Rect rect) {
    Ui *ui = viewer->ui;
    Rect row = ui_panel(ui, rect, UI_EDGE_BOTTOM);
    ui_fill(ui, rect, 0, color_with_alpha(ui_theme(ui)->accent, 0.14));
    const bool leaves = ui_button_left(ui, &row,
                                       (UiControl){.name = "back",
                                                   .label = "Back to the run",
                                                   .tip = "Go back to the run, where you left it",
                                                   .key = "Esc",
                                                   .icon = UI_ICON_CHEVRON_LEFT,
                                                   .primary = true});
    if (ui_button_right(ui, &row,
                        (UiControl){.name = "save",
                                    .label = "Save",
                                    .tip = "Save this genotype, with its measures",
                                    .key = "Ctrl+S",
                                    .icon = UI_ICON_SAVE}) &&
        !leaves) {
        ask_for_path(viewer);
    }
    char *title = string_printf("Genotype %" PRId64 ", alone", viewer->solo.genotype);
    rect_cut_left(&row, UI_GAP / 2.0);
    const UiStyle bold = {.font = UI_FONT_BOLD};
    ui_label(ui, rect_cut_left(&row, ui_text_width(ui, title, bold) + UI_PADDING), title, bold);
    ui_label(ui, row, viewer->solo.creature.genome->name, (UiStyle){.color = ui_theme(ui)->muted});
    ui_mark(ui, "solo", row, title);
    free(title);
    if (leaves) {
        solo_end(viewer);
    }
}
