// The side panel's World tab: how the world stands, and the controls that change it.
#include "viewer/live/live.h"

enum { NOTE_HEIGHT = 26 };

static void show_actions(Viewer *viewer, Rect *content) {
    Ui *ui = viewer->ui;
    const Tool *tool = &viewer->live->tool;
    Rect row = {0};
    for (const Action *action = viewer->player.experiment->world->actions; action->name != NULL;
         action++) {
        char *name = string_printf("action:%s", action->name);
        const UiControl button = {.name = name,
                                  .label = action->name,
                                  .tip = action->help,
                                  .icon = action->is_placed ? UI_ICON_FOLLOW : UI_ICON_NONE,
                                  .selected = tool->is_armed && tool->action == action};
        if (row.width < ui_button_width(ui, button)) {
            row = rect_cut_top(content, UI_CONTROL_HEIGHT);
            rect_cut_top(content, UI_GAP / 2.0);
        }
        if (ui_button_left(ui, &row, button)) {
            if (button.selected) {
                viewer_do(viewer, "tool off");
            } else if (action->is_placed) {
                LIVE_DO(viewer, "tool", "do", action->name);
            } else {
                LIVE_DO(viewer, "do", action->name);
            }
        }
        free(name);
    }
}

// Returns whether the section is open.
static bool show_heading(Viewer *viewer, Rect *content, Section section) {
    static const char *const TITLES[SECTION_COUNT] = {"Status", "Actions", "Parameters", "Series"};
    Ui *ui = viewer->ui;
    bool *is_folded = &viewer->live->is_folded[section];
    Rect row = rect_cut_top(content, UI_CONTROL_HEIGHT);
    char *name = string_printf("section:%s", TITLES[section]);
    *is_folded ^= ui_row(ui, row, (UiControl){.name = name, .tip = "Fold or unfold"});
    free(name);
    ui_icon(ui, *is_folded ? UI_ICON_CHEVRON_RIGHT : UI_ICON_CHEVRON_DOWN,
            rect_centre(rect_cut_right(&row, UI_ICON_SIZE)), ui_theme(ui)->muted);
    ui_heading(ui, row, TITLES[section]);
    return !*is_folded;
}

// It has a place of its own, so that the controls do not shift when it changes.
static void show_note(Viewer *viewer, Rect rect) {
    Ui *ui = viewer->ui;
    const bool branches = player_would_branch(&viewer->player);
    ui_panel(ui, rect, UI_EDGE_TOP);
    ui_label(ui, rect_inset(rect, UI_PADDING, 0),
             branches ? "A change here starts a branch." : "Changes act now, and are recorded.",
             (UiStyle){.size = UI_TEXT_SMALL,
                       .color = branches ? ui_theme(ui)->warning : ui_theme(ui)->muted});
}

void world_tab(Viewer *viewer, Rect rect) {
    static void (*const SHOW[SECTION_COUNT])(Viewer *, Rect *) = {status_rows, show_actions,
                                                                  parameters_show, series_rows};
    Ui *ui = viewer->ui;
    if (solo_is_on(&viewer->solo)) {
        rect = rect_inset(rect, UI_PADDING, UI_GAP);
        ui_paragraph(ui, &rect, "A genotype is playing alone. Go back to the run for its world.",
                     (UiStyle){.color = ui_theme(ui)->muted});
        return;
    }
    show_note(viewer, rect_cut_bottom(&rect, NOTE_HEIGHT));
    const Action *actions = viewer->player.experiment->world->actions;
    Rect content = ui_scroll_begin(ui, rect_inset(rect, UI_PADDING, 0), "side-world");
    for (Section section = 0; section < SECTION_COUNT; section++) {
        if ((section != SECTION_ACTIONS || (actions != NULL && actions->name != NULL)) &&
            show_heading(viewer, &content, section)) {
            SHOW[section](viewer, &content);
            rect_cut_top(&content, UI_GAP / 2.0);
        }
    }
    ui_scroll_end(ui, content);
}
