// The bar over the scene while one genotype plays alone: the way back, and saving it.
#include "core/base/numbers.h"
#include "formats/creature_writing.h"
#include "viewer/panels/panels.h"

#include <inttypes.h>

bool solo_require_pool(const Viewer *viewer, Diagnostics *diagnostics) {
    const WorldType *world = viewer->experiment->world;
    if (world->gene_pool_size == NULL) {
        diagnose_error(diagnostics, "%s has no gene pool", world->name);
    }
    return world->gene_pool_size != NULL;
}

bool solo_command(CommandCall *call) {
    Viewer *viewer = viewer_of(call);
    if (string_equal_loosely(call->arguments[0], "off")) {
        solo_end(viewer);
        return true;
    }
    if (!solo_require_pool(viewer, call->diagnostics)) {
        return false;
    }
    const World *world = solo_run_player(viewer)->frame->world;
    uint64_t id = 0;
    const bool is_number = number_parse_unsigned(call->arguments[0], &id);
    for (size_t i = 0; is_number && i < world_gene_pool_size(world); i++) {
        if ((uint64_t)world->type->gene_pool_entry(world, i).genotype->ancestry.id == id) {
            return solo_begin(viewer, i, call->diagnostics);
        }
    }
    diagnose_error(call->diagnostics, "the gene pool has no genotype \"%s\" at tick %s",
                   call->arguments[0], number_grouped(world->tick).text);
    return false;
}

static void ask_for_path(Viewer *viewer) {
    static const char *const EXTENSIONS[] = {".xml", ".gen", NULL};
    char *stem = string_printf("genotype-%" PRId64, viewer->solo.genotype);
    char *path = path_unused(stem, EXTENSIONS[0]);
    viewer_choose_file(viewer,
                       &(UiChooserSetup){.title = "Save this genotype",
                                         .verb = "Save",
                                         .saves = true,
                                         .path = path,
                                         .extensions = EXTENSIONS},
                       "save-genotype");
    player_pause(&viewer->player);
    free(path);
    free(stem);
}

bool solo_save_command(CommandCall *call) {
    Viewer *viewer = viewer_of(call);
    if (!solo_is_on(&viewer->solo)) {
        diagnostic_hint(diagnose_error(call->diagnostics, "no genotype is playing alone"),
                        "choose one in the gene pool first");
        return false;
    }
    if (call->count == 0) {
        ask_for_path(viewer);
        return true;
    }
    const char *path = call->arguments[0];
    if (!viewer_may_write(call, path)) {
        return true;
    }
    if (!creature_write(&viewer->solo.creature, path, WRITE_REPLACE, call->diagnostics)) {
        return false;
    }
    text_printf(&call->reply, "Saved %s", path_name(path));
    return true;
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
        viewer_do(viewer, "save-genotype");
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
