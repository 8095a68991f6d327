#include "viewer/window/app.h"

static void show_menu(Viewer *viewer, Rect *row, MenuName name) {
    static const char *const NAMES[MENU_COUNT] = {"run-menu", "view-menu", "export-menu"};
    static const char *const LABELS[MENU_COUNT] = {"Run", "View", "Export"};
    MenuItems items = {0};
    LIST(UiAction) actions = {0};
    for (const Feature *const *feature = FEATURES; *feature != NULL; feature++) {
        const size_t first = items.count;
        if ((*feature)->menu != NULL) {
            (*feature)->menu(viewer, name, &items);
        }
        for (size_t i = first; i < items.count; i++) {
            const MenuItem *item = &items.items[i];
            LIST_PUSH(&actions, (UiAction){item->label, item->key, item->ticked, item->disabled,
                                           .begins_group = i == first && i > 0});
        }
    }
    const size_t chosen =
        ui_action_menu(viewer->ui, row, (UiControl){.name = NAMES[name], .label = LABELS[name]},
                       actions.items, actions.count);
    if (chosen < items.count) {
        viewer_do(viewer, items.items[chosen].line);
    }
    LIST_FREE(&actions);
    LIST_FREE(&items);
}

void menu_bar(Viewer *viewer, Rect *row) {
    if (ui_button_left(viewer->ui, row,
                       (UiControl){.name = "home",
                                   .icon = UI_ICON_HOME,
                                   .label = viewer->app->sweep != NULL ? "Sweep" : NULL,
                                   .tip = viewer->app->sweep != NULL
                                              ? "Go back to the sweep\tCtrl+N"
                                              : "Go to the start screen\tCtrl+N"})) {
        viewer_do(viewer, "home");
    }
    for (MenuName name = 0; name < MENU_COUNT; name++) {
        show_menu(viewer, row, name);
    }
    ui_separator(viewer->ui, rect_inset(rect_cut_left(row, UI_GAP), 0, 4));
    rect_cut_left(row, UI_PADDING);
}
