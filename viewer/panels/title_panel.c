// The bar that says which run this is.
#include "formats/files.h"
#include "viewer/panels/panels.h"
#include "viewer/window/app.h"

#include <inttypes.h>

static void show_divergence(Ui *ui, Rect *row) {
    const char *label = "Replay differs";
    const UiStyle style = {.color = ui_theme(ui)->warning};
    Rect rect = rect_cut_right(row, ui_text_width(ui, label, style) + UI_ICON_SIZE + 3 * UI_GAP);
    ui_interact(ui, rect,
                (UiControl){.name = "diverged",
                            .tip = "Keyframes are as stored; the ticks between them may not be",
                            .no_focus = true});
    ui_icon(ui, UI_ICON_WARNING, rect_centre(rect_cut_left(&rect, UI_ICON_SIZE + UI_GAP)),
            style.color);
    ui_label(ui, rect, label, style);
}

static void show_sight_buttons(Viewer *viewer, Rect *row) {
    Sight *sight = &viewer->sight;
    const bool color_blind = sight->palette == PALETTE_COLOR_BLIND;
    if (ui_button_right(viewer->ui, row,
                        (UiControl){.name = "palette",
                                    .label = "Colour-blind",
                                    .key = "P",
                                    .tip = "Use the colour-blind palette",
                                    .selected = color_blind})) {
        sight->palette = color_blind ? PALETTE_ORIGINAL : PALETTE_COLOR_BLIND;
        ui_request_frame(viewer->ui);
    }
    const bool has_trails = !sight->has_lone_trail;
    if (ui_button_right(viewer->ui, row,
                        (UiControl){.name = "trails",
                                    .label = "Trails",
                                    .key = "T",
                                    .tip = "Show where each creature has been",
                                    .selected = has_trails})) {
        sight->has_lone_trail = has_trails;
    }
}

void title_panel(Viewer *viewer, Rect rect) {
    Ui *ui = viewer->ui;
    Rect row = ui_panel(ui, rect, UI_EDGE_BOTTOM);
    ui_window_buttons(ui, &row);
    show_sight_buttons(viewer, &row);
    menu_bar(viewer, &row);
    for (const Feature *const *feature = FEATURES; *feature != NULL; feature++) {
        if ((*feature)->title != NULL) {
            (*feature)->title(viewer, &row);
        }
    }
    if (viewer->diverged) {
        show_divergence(ui, &row);
    }
    const char *name = path_name(recording_summary(solo_run_player(viewer)->recording)->path);
    const UiStyle bold = {.font = UI_FONT_BOLD, .size = UI_TEXT_LARGE};
    const double width = maths_min(ui_text_width(ui, name, bold) + 2 * UI_GAP, row.width / 2);
    ui_label(ui, rect_cut_left(&row, width), name, bold);
    char *facts =
        string_printf("%s  ·  seed %" PRIu64 "%s", viewer->experiment->world->name,
                      viewer->experiment->seed, viewer->summary->finished ? "" : "  ·  unfinished");
    ui_label(ui, row, facts, (UiStyle){.color = ui_theme(ui)->muted});
    free(facts);
}
