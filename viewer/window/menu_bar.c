#include "viewer/window/app.h"

static void show_menu(Viewer *viewer, Rect *row, MenuName name) {
    static const char *const NAMES[MENU_COUNT] = {"run-menu", "view-menu", "export-menu"};
    static const char *const LABELS[MENU_COUNT] = {"Run", "View", "Export"};
    MenuItems items = {0};
    for (const Feature *const *feature = FEATURES; *feature != NULL; feature++) {
        if ((*feature)->menu != NULL) {
            (*feature)->menu(viewer, name, &items);
        }
    }
    LIST(const char *) labels = {0};
    for (size_t i = 0; i < items.count; i++) {
        LIST_PUSH(&labels, items.items[i].label);
    }
    const UiControl control = {.name = NAMES[name], .label = LABELS[name]};
    const Rect rect = rect_cut_left(row, ui_button_width(viewer->ui, control));
    rect_cut_left(row, UI_GAP);
    size_t chosen = ui_menu(viewer->ui, rect, control, (UiChoices){labels.items, labels.count});
    for (size_t i = 0; i < items.count; i++) {
        const MenuItem *item = &items.items[i];
        if (item->key != NULL && ui_shortcut(viewer->ui, item->key, item->label)) {
            chosen = i;
        }
    }
    if (chosen < items.count && !items.items[chosen].disabled) {
        viewer_do(viewer, items.items[chosen].line);
    }
    LIST_FREE(&labels);
    LIST_FREE(&items);
}

void menu_bar(Viewer *viewer, Rect *row) {
    for (MenuName name = 0; name < MENU_COUNT; name++) {
        show_menu(viewer, row, name);
    }
}
