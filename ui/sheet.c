// The sheet of keys. It lists what this frame's controls and shortcuts said of themselves.
#include "ui/internal.h"

enum { LINE_HEIGHT = 26, CAP_HEIGHT = 20, CAP_PADDING = 6, COLUMN_GAP = 28, WIDEST_HELP = 330 };
enum { MARGIN = 60, LONGEST_SINGLE_COLUMN = 12 };

static const UiStyle CAP_STYLE = {.size = UI_TEXT_SMALL, .align = UI_ALIGN_CENTRE};

// Each of the keys as a cap. Returns their width, and draws nothing into an empty `rect`.
static double draw_caps(Ui *ui, Rect rect, const char *keys) {
    double width = 0;
    while (*keys != '\0') {
        const size_t length = strcspn(keys, "|");
        char *key = string_copy_bytes(keys, length);
        Text name = {0};
        keys_describe(key, &name);
        const double cap_width = maths_max(
            ceil(ui_text_width(ui, text_string(&name), CAP_STYLE)) + 2 * CAP_PADDING, CAP_HEIGHT);
        if (!rect_is_empty(rect)) {
            const Rect cap = {rect.x + width, rect_centre(rect).y - CAP_HEIGHT / 2.0, cap_width,
                              CAP_HEIGHT};
            ui_fill(ui, cap, 4, ui->theme.control);
            ui_outline(ui, cap, 4, 1, ui->theme.border);
            ui_label(ui, cap, text_string(&name), CAP_STYLE);
        }
        width += cap_width + 4;
        keys += length + (keys[length] == '|');
        text_free(&name);
        free(key);
    }
    return width;
}

typedef struct Layout {
    size_t count, columns, per_column;
    double keys_width, help_width;
} Layout;

// Draws one column, or with `visibly` false only measures it. Returns its height.
static double flow_column(Ui *ui, const Layout *layout, size_t column, Vector corner,
                          bool visibly) {
    const double margin = (LINE_HEIGHT - ui_line_height((UiStyle){0})) / 2;
    double y = corner.y;
    const size_t end = SDL_min((column + 1) * layout->per_column, layout->count);
    for (size_t i = column * layout->per_column; i < end; i++) {
        const char *help = ui->sheet.items[2 * i + 1];
        const double height = ui_paragraph_height(ui, layout->help_width, help, (UiStyle){0});
        if (visibly) {
            draw_caps(ui, (Rect){corner.x, y, layout->keys_width, LINE_HEIGHT},
                      ui->sheet.items[2 * i]);
            Rect area = {corner.x + layout->keys_width, y + margin, layout->help_width, height};
            ui_paragraph(ui, &area, help, (UiStyle){0});
        }
        y += height + 2 * margin;
    }
    return y - corner.y;
}

static Layout lay_out(Ui *ui) {
    Layout layout = {.count = ui->sheet.count / 2};
    for (size_t i = 0; i < layout.count; i++) {
        layout.keys_width =
            maths_max(layout.keys_width, draw_caps(ui, (Rect){0}, ui->sheet.items[2 * i]) + UI_GAP);
        layout.help_width = maths_max(layout.help_width,
                                      ui_text_width(ui, ui->sheet.items[2 * i + 1], (UiStyle){0}));
    }
    const double room = ui->bounds.width - MARGIN;
    const bool two_fit = room / 2 - COLUMN_GAP - layout.keys_width >= 0.6 * WIDEST_HELP;
    layout.columns = layout.count > LONGEST_SINGLE_COLUMN && two_fit ? 2 : 1;
    layout.per_column = (layout.count + layout.columns - 1) / layout.columns;
    layout.help_width = maths_min(maths_min(layout.help_width, WIDEST_HELP),
                                  room / (double)layout.columns - COLUMN_GAP - layout.keys_width);
    return layout;
}

void sheet_draw(Ui *ui) {
    if (!ui->sheet_open) {
        ui->sheet_open = ui_shortcut(ui, "?|F1", NULL);
        return;
    }
    window_list_keys(ui);
    ui_describe_gesture(ui, "?|F1", "List the keys");
    const Layout layout = lay_out(ui);
    const double pitch = layout.keys_width + layout.help_width + COLUMN_GAP;
    double height = 0;
    for (size_t column = 0; column < layout.columns; column++) {
        height = maths_max(height, flow_column(ui, &layout, column, (Vector){0}, false));
    }
    const Rect inside =
        ui_dialog_begin(ui, "Keys", (double)layout.columns * pitch - UI_PADDING, ceil(height));
    const Rect corner = {inside.x + inside.width - UI_CONTROL_HEIGHT,
                         inside.y - UI_CONTROL_HEIGHT - UI_GAP + 2, UI_CONTROL_HEIGHT,
                         UI_CONTROL_HEIGHT};
    Rect content = ui_scroll_begin(ui, inside, "keys/list");
    for (size_t column = 0; column < layout.columns; column++) {
        flow_column(ui, &layout, column, (Vector){content.x + (double)column * pitch, content.y},
                    true);
    }
    rect_cut_top(&content, height);
    ui_scroll_end(ui, content);
    const bool closed = ui_button(
        ui, corner, (UiControl){.name = "keys/close", .tip = "Close\tEsc", .icon = UI_ICON_CLOSE});
    const bool pressed_outside = ui->event.kind == EVENT_PRESS && ui->pointer.hot == 0;
    if (closed || pressed_outside || ui_dialog_end(ui) || ui_shortcut(ui, "?|F1", NULL)) {
        ui->sheet_open = false;
    }
}
