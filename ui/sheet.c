// The sheet of keys. It lists what this frame's controls and shortcuts said of themselves.
#include "ui/internal.h"

enum { LINE_HEIGHT = 26, COMPACT_LINE_HEIGHT = 18, CAP_HEIGHT = 17, CAP_PADDING = 5 };
enum { COLUMN_GAP = 16, WIDEST_HELP = 330, MOST_COLUMNS = 4, LONGEST_SINGLE_COLUMN = 12 };
enum { MARGIN = 70, FRAME_HEIGHT = 90 }; // what the dialog takes of the window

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

typedef struct Column {
    size_t first, end;
    double keys_width, help_width;
} Column;

typedef struct Layout {
    Column columns[MOST_COLUMNS];
    size_t count;
    UiStyle style;
    double line_height, width, height;
} Layout;

// Draws one column, or with `visibly` false only measures it. Returns its height.
static double flow_column(Ui *ui, const Layout *layout, const Column *column, Vector corner,
                          bool visibly) {
    const double margin = (layout->line_height - ui_line_height(layout->style)) / 2;
    double y = corner.y;
    for (size_t i = column->first; i < column->end; i++) {
        const char *help = ui->sheet.items[2 * i + 1];
        const double height = ui_paragraph_height(ui, column->help_width, help, layout->style);
        if (visibly) {
            draw_caps(ui, (Rect){corner.x, y, column->keys_width, layout->line_height},
                      ui->sheet.items[2 * i]);
            Rect area = {corner.x + column->keys_width, y + margin, column->help_width, height};
            ui_paragraph(ui, &area, help, layout->style);
        }
        y += height + 2 * margin;
    }
    return y - corner.y;
}

// The columns' help gives up the same share of its width where there is not room for all.
static Layout lay_out_in(Ui *ui, size_t count, bool compact) {
    Layout layout = {.count = count,
                     .style.size = compact ? UI_TEXT_SMALL : UI_TEXT_NORMAL,
                     .line_height = compact ? COMPACT_LINE_HEIGHT : LINE_HEIGHT};
    const size_t lines = ui->sheet.count / 2;
    double fixed = (double)(count - 1) * COLUMN_GAP, wanted = 0;
    for (size_t c = 0; c < count; c++) {
        Column *column = &layout.columns[c];
        *column = (Column){.first = (lines * c + count - 1) / count,
                           .end = (lines * (c + 1) + count - 1) / count};
        for (size_t i = column->first; i < column->end; i++) {
            const double help = ceil(ui_text_width(ui, ui->sheet.items[2 * i + 1], layout.style));
            column->keys_width =
                maths_max(column->keys_width, draw_caps(ui, (Rect){0}, ui->sheet.items[2 * i]) + 4);
            column->help_width = maths_max(column->help_width, maths_min(help, WIDEST_HELP));
        }
        fixed += column->keys_width;
        wanted += column->help_width;
    }
    const double share = maths_clamp((ui->bounds.width - MARGIN - fixed) / wanted, 0.1, 1);
    layout.width = fixed + share * wanted + UI_PADDING;
    for (size_t c = 0; c < count; c++) {
        layout.columns[c].help_width *= share;
        layout.height = maths_max(layout.height,
                                  flow_column(ui, &layout, &layout.columns[c], (Vector){0}, false));
    }
    return layout;
}

// The roomiest that needs no scrolling, or else the shortest.
static Layout lay_out(Ui *ui) {
    Layout best = lay_out_in(ui, 1, false);
    double room = LONGEST_SINGLE_COLUMN * LINE_HEIGHT;
    for (size_t count = 2; count <= MOST_COLUMNS; count++) {
        for (int compact = 0; compact < 2 && best.height > room; compact++) {
            const Layout layout = lay_out_in(ui, count, compact != 0);
            best = layout.height < best.height ? layout : best;
            room = ui->bounds.height - FRAME_HEIGHT;
        }
    }
    return best;
}

void ui_show_keys(Ui *ui) {
    ui->sheet_open = true;
    ui_request_frame(ui);
}

void sheet_draw(Ui *ui) {
    if (!ui->sheet_open) {
        ui->sheet_open = ui_shortcut(ui, "?|F1", NULL);
        return;
    }
    window_list_keys(ui);
    ui_describe_gesture(ui, "?|F1", "List the keys");
    const Layout layout = lay_out(ui);
    const Rect inside = ui_dialog_begin(ui, "Keys", ceil(layout.width), ceil(layout.height));
    const Rect corner = {inside.x + inside.width - UI_CONTROL_HEIGHT,
                         inside.y - UI_CONTROL_HEIGHT - UI_GAP + 2, UI_CONTROL_HEIGHT,
                         UI_CONTROL_HEIGHT};
    Rect content = ui_scroll_begin(ui, inside, "keys/list");
    Vector place = {content.x, content.y};
    for (size_t c = 0; c < layout.count; c++) {
        const Column *column = &layout.columns[c];
        flow_column(ui, &layout, column, place, true);
        place.x += column->keys_width + column->help_width + COLUMN_GAP;
    }
    rect_cut_top(&content, layout.height);
    ui_scroll_end(ui, content);
    const bool closed = ui_button(
        ui, corner, (UiControl){.name = "keys/close", .tip = "Close\tEsc", .icon = UI_ICON_CLOSE});
    const bool pressed_outside = ui->event.kind == EVENT_PRESS && ui->pointer.hot == 0;
    if (closed || pressed_outside || ui_dialog_end(ui) || ui_shortcut(ui, "?|F1", NULL)) {
        ui->sheet_open = false;
    }
}
