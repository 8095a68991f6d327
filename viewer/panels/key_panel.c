// The strip under the scene that tells what its colours mean.
#include "viewer/panels/panels.h"

enum { SWATCH = 11, SWATCH_GAP = 6, ENTRY_GAP = 16, MARGIN = 3, BAR_WIDTH = 180 };
static const UiStyle STYLE = {.size = UI_TEXT_SMALL};

static double swatch_room(const KeyEntry *entry) {
    return entry->color.alpha > 0 ? SWATCH + SWATCH_GAP : 0;
}

static void show_entry(Ui *ui, const KeyEntry *entry, Rect rect) {
    char *name = string_printf("key:%s", entry->label);
    const Rect swatch = rect_centred((Rect){rect.x, rect.y, SWATCH, rect.height}, SWATCH, SWATCH);
    if (entry->color.alpha > 0) {
        ui_fill(ui, swatch, 2, entry->color);
        ui_outline(ui, rect_inset(swatch, -1, -1), 3, 1, ui_theme(ui)->border);
    }
    ui_mark(ui, name, swatch, NULL);
    rect_cut_left(&rect, swatch_room(entry));
    ui_label(ui, rect, entry->label, STYLE);
    free(name);
}

// A colour bar between the labels of its ends.
static void show_scale(Ui *ui, const KeyEntry *steps, size_t count, Rect rect) {
    const Rect low = ui_text(ui, (Vector){rect.x, rect_centre(rect).y}, steps[0].label, STYLE);
    const Rect bar = {round(low.x + low.width + SWATCH_GAP),
                      round(rect_centre(rect).y - SWATCH / 2.0), BAR_WIDTH, SWATCH};
    for (int x = 0; x < BAR_WIDTH; x += 2) {
        const double place = (double)x / BAR_WIDTH * (double)(count - 1);
        const size_t below = (size_t)place;
        ui_fill(ui, (Rect){bar.x + x, bar.y, 2, bar.height}, 0,
                color_mix(steps[below].color, steps[below + 1].color, place - (double)below));
    }
    ui_text(ui, (Vector){bar.x + bar.width + SWATCH_GAP, rect_centre(rect).y},
            steps[count - 1].label, STYLE);
    ui_mark(ui, "colour-bar", bar, steps[count - 1].label);
}

// Returns the height that the entries take in rows as wide as `rect`.
static double lay_out(const Viewer *viewer, Rect rect, bool shows) {
    const Scene *scene = &viewer->stage.scene;
    Rect row = {0};
    double height = 0;
    for (size_t i = 0, count; i < scene->key.count; i += count) {
        const KeyEntry *entry = &scene->key.items[i];
        for (count = 1;
             entry->is_on_scale && i + count < scene->key.count && entry[count].is_on_scale;) {
            count++;
        }
        const double sign = count > 1 ? BAR_WIDTH + 2 * SWATCH_GAP +
                                            ui_text_width(viewer->ui, entry[count - 1].label, STYLE)
                                      : swatch_room(entry);
        const double width = sign + ui_text_width(viewer->ui, entry->label, STYLE) + ENTRY_GAP;
        if (width > row.width) {
            row = (Rect){rect.x + UI_PADDING, rect.y + MARGIN + height, rect.width - UI_PADDING,
                         SIDE_ROW_HEIGHT};
            height += SIDE_ROW_HEIGHT;
        }
        const Rect place = rect_cut_left(&row, width);
        if (shows && count > 1) {
            show_scale(viewer->ui, entry, count, place);
        } else if (shows) {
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
