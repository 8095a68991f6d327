// The strip under the scene that tells what its colours mean.
#include "viewer/panels/panels.h"

enum { SWATCH = 11, SWATCH_GAP = 6, ENTRY_GAP = 16, MARGIN = 3 };
static const UiStyle STYLE = {.size = UI_TEXT_SMALL};

static void show_entry(Ui *ui, const KeyEntry *entry, Rect rect) {
    char *name = string_printf("key:%s", entry->label);
    const Rect swatch = rect_centred(rect_cut_left(&rect, SWATCH), SWATCH, SWATCH);
    ui_fill(ui, swatch, 2, entry->color);
    ui_outline(ui, rect_inset(swatch, -1, -1), 3, 1, ui_theme(ui)->border);
    ui_mark(ui, name, swatch, NULL);
    rect_cut_left(&rect, SWATCH_GAP);
    ui_label(ui, rect, entry->label, STYLE);
    free(name);
}

// Returns the height that the entries take in rows as wide as `rect`.
static double lay_out(const Viewer *viewer, Rect rect, bool shows) {
    const Scene *scene = &viewer->stage.scene;
    Rect row = {0};
    double height = 0;
    for (size_t i = 0; i < scene->key.count; i++) {
        const KeyEntry *entry = &scene->key.items[i];
        const double width =
            SWATCH + SWATCH_GAP + ui_text_width(viewer->ui, entry->label, STYLE) + ENTRY_GAP;
        if (width > row.width) {
            row = (Rect){rect.x + UI_PADDING, rect.y + MARGIN + height, rect.width - UI_PADDING,
                         SIDE_ROW_HEIGHT};
            height += SIDE_ROW_HEIGHT;
        }
        const Rect place = rect_cut_left(&row, width);
        if (shows) {
            show_entry(viewer->ui, entry, place);
        }
    }
    return height > 0 ? height + 2 * MARGIN : 0;
}

double key_panel_height(const Viewer *viewer, double width) {
    return lay_out(viewer, (Rect){.width = width}, false);
}

void key_panel(Viewer *viewer, Rect rect) {
    if (key_panel_height(viewer, rect.width) != rect.height) {
        ui_request_frame(viewer->ui); // the room was cut before the scene was drawn
    } else if (rect.height > 0) {
        ui_panel(viewer->ui, rect, UI_EDGE_TOP);
        lay_out(viewer, rect, true);
    }
}
