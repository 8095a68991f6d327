#include "ui/internal.h"

enum { LEAST_SHARED_WIDTH = 120, BAR_ROOM = 12, SHIFT_STEP = 80 };

#define TABLE_KEYS "Up|Down|PageUp|PageDown|Home|End|Left|Right|Enter"

// One frame of one table.
typedef struct Drawing {
    Ui *ui;
    const char *name;
    UiTable *table;
    const UiTableSource *source;
    double row_height, shared_width, width;
} Drawing;

typedef struct SortKey {
    UiCell cell;
    size_t row;
    int direction;
} SortKey;

static UiCell cell_at(const UiTableSource *source, size_t row, size_t column) {
    UiCell cell = {.number = (double)NAN};
    source->cell(source, row, column, &cell);
    return cell;
}

static int rank_of(const UiCell *cell) {
    return !isnan(cell->number) ? 0 : cell->text.length > 0 ? 1 : 2;
}

static int compare_keys(const void *first, const void *second) {
    const SortKey *a = first;
    const SortKey *b = second;
    if (rank_of(&a->cell) != rank_of(&b->cell)) {
        return rank_of(&a->cell) - rank_of(&b->cell);
    }
    const int order = isnan(a->cell.number)
                          ? SDL_strcasecmp(text_string(&a->cell.text), text_string(&b->cell.text))
                          : (a->cell.number > b->cell.number) - (a->cell.number < b->cell.number);
    return order != 0 ? order * a->direction : (a->row > b->row) - (a->row < b->row);
}

static void keep_order(UiTable *table, const UiTableSource *source) {
    table->sorted = table->sorted && table->sort_column < source->column_count;
    table->has_selection = table->has_selection && table->selected < source->row_count;
    if (!table->sorted ||
        (table->order.count == source->row_count && table->order_version == source->version)) {
        return;
    }
    table->order_version = source->version;
    if (source->sort != NULL) {
        LIST_RESERVE(&table->order, source->row_count);
        table->order.count = source->row_count;
        source->sort(source, table->sort_column, table->descending, table->order.items);
        return;
    }
    SortKey *keys = NEW_ARRAY(SortKey, source->row_count);
    for (size_t row = 0; row < source->row_count; row++) {
        keys[row] =
            (SortKey){cell_at(source, row, table->sort_column), row, table->descending ? -1 : 1};
    }
    qsort(keys, source->row_count, sizeof *keys, compare_keys);
    table->order.count = 0;
    for (size_t i = 0; i < source->row_count; i++) {
        LIST_PUSH(&table->order, keys[i].row);
        text_free(&keys[i].cell.text);
    }
    free(keys);
}

static size_t row_at(const UiTable *table, size_t place) {
    return table->sorted ? table->order.items[place] : place;
}

static size_t selected_place(const UiTable *table) {
    size_t place = table->sorted ? 0 : table->selected;
    while (row_at(table, place) != table->selected) {
        place++;
    }
    return place;
}

void ui_table_select(UiTable *table, size_t row) {
    table->has_selection = table->reveals = row != NOT_FOUND;
    table->selected = row;
}

void ui_table_sort(UiTable *table, size_t column, bool descending) {
    table->sorted = true;
    table->sort_column = column;
    table->descending = descending;
    table->order.count = 0;
}

void ui_table_free(UiTable *table) {
    LIST_FREE(&table->order);
    *table = (UiTable){0};
}

static void measure(Drawing *drawing, double room) {
    double fixed = 0, sharing = 0;
    for (size_t i = 0; i < drawing->source->column_count; i++) {
        fixed += drawing->source->columns[i].width;
        sharing += drawing->source->columns[i].width == 0 ? 1 : 0;
    }
    drawing->shared_width =
        maths_max(floor((room - fixed) / maths_max(sharing, 1)), LEAST_SHARED_WIDTH);
    drawing->width = fixed + sharing * drawing->shared_width;
}

static Rect shifted(const Drawing *drawing, Rect row) {
    return (Rect){row.x - round(drawing->table->shift), row.y, drawing->width, row.height};
}

static Rect cut_column(const Drawing *drawing, Rect *row, size_t column) {
    const double width = drawing->source->columns[column].width;
    return rect_cut_left(row, width > 0 ? width : drawing->shared_width);
}

// A cell whose text would be cut by the table's side is drawn in what shows of it.
static Rect text_place(const Drawing *drawing, Rect cell) {
    const Rect clip = draw_clip(drawing->ui);
    return rect_intersection(rect_inset(cell, UI_GAP, 0),
                             (Rect){clip.x, cell.y, clip.width, cell.height});
}

// A column that the table's side cuts shows nothing rather than stumps.
static void show_text(const Drawing *drawing, Rect cell, const char *text, UiStyle style) {
    const Rect place = text_place(drawing, cell);
    const bool is_cut =
        place.width < cell.width - 2 * UI_GAP - 1 && place.width < LEAST_SHARED_WIDTH;
    if (!rect_is_empty(place) &&
        !(is_cut && ui_text_width(drawing->ui, text, style) > place.width)) {
        ui_label(drawing->ui, place, text, style);
    }
}

static void show_heading(const Drawing *drawing, Rect rect, size_t index) {
    Ui *ui = drawing->ui;
    UiTable *table = drawing->table;
    const UiColumn *column = &drawing->source->columns[index];
    const bool sorts = table->sorted && table->sort_column == index;
    char *name = widget_part_name(drawing->name, column->title);
    const UiControl control = {.name = name, .tip = column->tip, .disabled = column->unsorted};
    if (ui_row(ui, rect, control)) {
        ui_table_sort(table, index, sorts && !table->descending);
    }
    free(name);
    const UiStyle style = {.font = UI_FONT_BOLD,
                           .size = UI_TEXT_SMALL,
                           .color = sorts ? ui->theme.accent : ui->theme.muted,
                           .align = column->align};
    const Rect place = text_place(drawing, rect);
    show_text(drawing, rect, column->title, style);
    if (sorts) { // over or under the title, where it takes no width
        const double half = maths_min(ui_text_width(ui, column->title, style), place.width) / 2;
        const double x = column->align == UI_ALIGN_LEFT    ? place.x + half
                         : column->align == UI_ALIGN_RIGHT ? place.x + place.width - half
                                                           : rect_centre(place).x;
        ui_icon(ui, table->descending ? UI_ICON_CHEVRON_DOWN : UI_ICON_CHEVRON_UP,
                (Vector){x, table->descending ? rect.y + rect.height - 4 : rect.y + 3},
                style.color);
    }
}

static void show_cells(const Drawing *drawing, Rect rect, size_t row) {
    const UiTableSource *source = drawing->source;
    for (size_t column = 0; column < source->column_count; column++) {
        const Rect whole = cut_column(drawing, &rect, column);
        const Rect place = text_place(drawing, whole);
        if (rect_is_empty(place)) {
            continue;
        }
        if (source->paint != NULL) {
            source->paint(source, drawing->ui, whole, row, column);
        }
        UiCell cell = cell_at(source, row, column);
        show_text(drawing, whole, text_string(&cell.text),
                  (UiStyle){.color = cell.color, .align = source->columns[column].align});
        text_free(&cell.text);
    }
}

static bool show_row(const Drawing *drawing, Rect rect, size_t place) {
    Ui *ui = drawing->ui;
    const size_t row = row_at(drawing->table, place);
    char *name = string_printf("%s/%zu", drawing->name, row);
    UiCell first = cell_at(drawing->source, row, 0);
    const UiInteraction pointer =
        input_interact(ui, rect, (UiControl){.name = name, .no_focus = true},
                       (Behaviour){.value = text_string(&first.text)});
    text_free(&first.text);
    free(name);
    if (pointer.pressed) {
        ui->focus.id = id_of(drawing->name);
    }
    if (drawing->table->has_selection && drawing->table->selected == row) {
        ui_fill(ui, rect, 0, ui->theme.selection);
    } else if (place % 2 == 1) {
        ui_fill(ui, rect, 0, color_with_alpha(ui->theme.muted, 0.06));
    }
    ui_fill(ui, rect, 0, pointer.hovered ? ui->theme.hover : (Color){0});
    show_cells(drawing, shifted(drawing, rect), row);
    return widget_triggered(&pointer);
}

// Returns the row that Enter chose.
static size_t steer(const Drawing *drawing, double page) {
    Ui *ui = drawing->ui;
    UiTable *table = drawing->table;
    const double count = (double)drawing->source->row_count;
    table->shift += input_take(ui, "Right") ? SHIFT_STEP : input_take(ui, "Left") ? -SHIFT_STEP : 0;
    const double step = scroll_keyed_distance(ui, 1, page);
    if (step != 0 && count > 0) {
        const double from = table->has_selection ? (double)selected_place(table) : -1;
        ui_table_select(table, row_at(table, (size_t)maths_clamp(from + step, 0, count - 1)));
    }
    return table->has_selection && input_take(ui, "Enter") ? table->selected : NOT_FOUND;
}

static void show_side_bar(const Drawing *drawing, Rect bar, double travel) {
    Ui *ui = drawing->ui;
    char *name = widget_part_name(drawing->name, "sideways");
    const UiInteraction pointer = ui_interact(ui, bar, (UiControl){.name = name, .no_focus = true});
    free(name);
    const double length = bar.width * bar.width / (bar.width + travel);
    double *shift = &drawing->table->shift;
    if (pointer.held) {
        *shift = (pointer.pointer.x - bar.x - length / 2) / (bar.width - length) * travel;
    }
    *shift = maths_clamp(*shift - pointer.wheel * SHIFT_STEP, 0, travel);
    ui_fill(ui, (Rect){bar.x + (bar.width - length) * *shift / travel, bar.y + 4, length, 6}, 3,
            color_with_alpha(ui->theme.muted, pointer.hovered || pointer.held ? 0.8 : 0.4));
}

static size_t show_rows(const Drawing *drawing, Rect rect) {
    Ui *ui = drawing->ui;
    UiTable *table = drawing->table;
    char *name = widget_part_name(drawing->name, "rows");
    Rect content = ui_scroll_begin(ui, rect, name);
    free(name);
    const UiRows rows = ui_rows(ui, &content, drawing->source->row_count, drawing->row_height);
    if (table->reveals && table->has_selection) {
        ui_scroll_reveal(ui, ui_row_rect(rows, selected_place(table)));
    }
    table->reveals = false;
    size_t chosen = NOT_FOUND;
    ui_clip_begin(ui, (Rect){rect.x, rect.y, content.width, rect.height});
    for (size_t place = rows.first; place < rows.end; place++) {
        if (show_row(drawing, ui_row_rect(rows, place), place)) {
            table->selected = chosen = row_at(table, place);
            table->has_selection = true;
        }
    }
    ui_clip_end(ui);
    ui_scroll_end(ui, content);
    return chosen;
}

size_t ui_table(Ui *ui, Rect rect, UiControl control, UiTable *table, const UiTableSource *source) {
    Drawing drawing = {ui, control.name, table, source,
                       .row_height = source->row_height > 0 ? source->row_height : UI_ROW_HEIGHT};
    measure(&drawing, rect.width - BAR_ROOM);
    keep_order(table, source);
    const UiInteraction whole = input_interact(
        ui, rect, control, (Behaviour){.keys = TABLE_KEYS, .visible_keys = TABLE_KEYS});
    size_t chosen = whole.activated && table->has_selection ? table->selected : NOT_FOUND;
    if (whole.focused && chosen == NOT_FOUND) {
        chosen = steer(&drawing, maths_max(floor(rect.height / drawing.row_height) - 2, 1));
    }
    ui_focus_ring(ui, rect_inset(rect, -3, -3), control.name);
    const double travel = maths_max(drawing.width - (rect.width - BAR_ROOM), 0);
    table->shift = maths_clamp(table->shift, 0, travel);
    if (travel > 0) {
        show_side_bar(&drawing, rect_cut_bottom(&rect, BAR_ROOM), travel);
    }
    Rect headings = rect_cut_top(&rect, UI_CONTROL_HEIGHT);
    ui_clip_begin(ui, headings);
    headings = shifted(&drawing, headings);
    for (size_t column = 0; column < source->column_count; column++) {
        show_heading(&drawing, cut_column(&drawing, &headings, column), column);
    }
    ui_clip_end(ui);
    ui_separator(ui, rect_cut_top(&rect, 1));
    keep_order(table, source);
    const size_t clicked = show_rows(&drawing, rect);
    return clicked != NOT_FOUND ? clicked : chosen;
}
