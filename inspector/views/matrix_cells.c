#include "inspector/views/matrix_cells.h"

#include "formats/figures/chart/chart_colors.h"
#include "formats/figures/layout/link_style.h"

#include <math.h>

enum { LEAST_CELL_WIDTH = 64, LEAST_CELL_HEIGHT = 24, MOST_CELL_HEIGHT = 36, BAR_WIDTH = 12 };

typedef struct Cell {
    size_t links;
    double weight; // of them all
    bool edited;
} Cell;

static size_t place_of(const NodeList *nodes, size_t node) {
    for (size_t i = 0; i < nodes->count; i++) {
        if (nodes->items[i] == node) {
            return i;
        }
    }
    return NOT_FOUND;
}

static double held_corner(double corner, size_t shown, size_t count, size_t revealed) {
    if (revealed != NOT_FOUND) {
        corner = maths_clamp(corner, (double)revealed + 1 - (double)shown, (double)revealed);
    }
    return maths_clamp(corner, 0, (double)(count - shown));
}

MatrixSheet matrix_sheet(MatrixView *view, Rect rect) {
    MatrixSheet sheet = {.names_width = ceil(view->name_widths.y) + 2 * UI_GAP};
    rect_cut_left(&rect, sheet.names_width);
    rect_cut_top(&rect, UI_CONTROL_HEIGHT);
    rect_cut_right(&rect, BAR_WIDTH);
    rect_cut_bottom(&rect, BAR_WIDTH);
    view->reveals |= view->has_cell && (view->room.x != rect.width || view->room.y != rect.height);
    view->room = (Vector){rect.width, rect.height};
    const double columns = (double)view->targets.count;
    const double rows = (double)view->sources.count;
    const double least_width = maths_max(LEAST_CELL_WIDTH, ceil(view->name_widths.x) + UI_PADDING);
    const Vector size = {
        maths_max(least_width, maths_min(floor(rect.width / columns), 1.5 * LEAST_CELL_WIDTH)),
        maths_clamp(floor(rect.height / rows), LEAST_CELL_HEIGHT, MOST_CELL_HEIGHT)};
    sheet.cell_size = size;
    sheet.columns = (size_t)maths_clamp(rect.width / size.x, 1, columns);
    sheet.rows = (size_t)maths_clamp(rect.height / size.y, 1, rows);
    sheet.cells =
        (Rect){rect.x, rect.y, (double)sheet.columns * size.x, (double)sheet.rows * size.y};
    view->corner.x = held_corner(view->corner.x, sheet.columns, view->targets.count,
                                 view->reveals ? place_of(&view->targets, view->to) : NOT_FOUND);
    view->corner.y = held_corner(view->corner.y, sheet.rows, view->sources.count,
                                 view->reveals ? place_of(&view->sources, view->from) : NOT_FOUND);
    view->reveals = false;
    sheet.first_column = (size_t)round(view->corner.x);
    sheet.first_row = (size_t)round(view->corner.y);
    return sheet;
}

static Rect rect_of(MatrixSheet sheet, size_t column, size_t row) {
    return (Rect){sheet.cells.x + (double)column * sheet.cell_size.x,
                  sheet.cells.y + (double)row * sheet.cell_size.y, sheet.cell_size.x,
                  sheet.cell_size.y};
}

Rect matrix_cell_rect(const MatrixView *view, MatrixSheet sheet, size_t from, size_t to) {
    const size_t column = place_of(&view->targets, to) - sheet.first_column;
    const size_t row = place_of(&view->sources, from) - sheet.first_row;
    return column < sheet.columns && row < sheet.rows ? rect_of(sheet, column, row) : (Rect){0};
}

bool matrix_cell_at(const MatrixView *view, MatrixSheet sheet, Vector point, size_t *from,
                    size_t *to) {
    const double column = (point.x - sheet.cells.x) / sheet.cell_size.x;
    const double row = (point.y - sheet.cells.y) / sheet.cell_size.y;
    if (column < 0 || row < 0 || column >= (double)sheet.columns || row >= (double)sheet.rows) {
        return false;
    }
    *from = view->sources.items[sheet.first_row + (size_t)row];
    *to = view->targets.items[sheet.first_column + (size_t)column];
    return true;
}

// By node: 1 more than its place among those in sight, or 0.
static size_t *places_in_sight(const Network *network, const size_t *nodes, size_t count) {
    size_t *places = NEW_ARRAY(size_t, network->nodes.count);
    for (size_t i = 0; i < count; i++) {
        places[nodes[i]] = i + 1;
    }
    return places;
}

static Cell *gather_cells(const Inspector *inspector, const size_t *sources, const size_t *targets,
                          MatrixSheet sheet) {
    const Network *network = inspector_network(inspector);
    const size_t count = sheet.rows * sheet.columns;
    Cell *cells = NEW_ARRAY(Cell, count);
    size_t *rows = places_in_sight(network, sources, sheet.rows);
    size_t *columns = places_in_sight(network, targets, sheet.columns);
    for (size_t i = 0; i < network->links.count; i++) {
        const Link *link = &network->links.items[i];
        if (rows[link->from] > 0 && columns[link->to] > 0) {
            Cell *cell = &cells[(rows[link->from] - 1) * sheet.columns + columns[link->to] - 1];
            cell->links++;
            cell->weight += link->weight;
            cell->edited |= document_link_is_edited(inspector->document, inspector->network, i);
        }
    }
    free(rows);
    free(columns);
    return cells;
}

static void paint_cell(Ui *ui, Rect rect, Cell cell, double largest, const Node *from,
                       const Node *to) {
    const Theme *theme = ui_theme(ui);
    // Short of the full colours, so that the theme's text stays readable on them.
    const double share = largest > 0 ? 0.55 * maths_clamp(cell.weight / largest, -1, 1) : 0;
    ui_fill(ui, rect_inset(rect, 1, 1), 3,
            chart_signed_color(share, theme->negative, theme->panel, theme->positive));
    Text label = {0};
    if (cell.links > 0) {
        text_printf(&label, "%s%s", link_label(cell.weight).text, cell.links > 1 ? "*" : "");
        ui_label(ui, rect, label.bytes,
                 (UiStyle){.color = cell.weight != 0 ? theme->text : theme->muted,
                           .align = UI_ALIGN_CENTRE});
    }
    if (cell.edited) {
        const Vector corner = {rect.x + rect.width - 8, rect.y + 8};
        ui_disc(ui, corner, 4.5, theme->canvas);
        ui_disc(ui, corner, 3.5, view_edit_color(ui));
    }
    if (ui_probing(ui)) {
        char *name = string_printf("cell %s->%s", from->name, to->name);
        ui_mark(ui, name, rect, text_string(&label));
        free(name);
    }
    text_free(&label);
}

// A source that carries nothing now is pale, and a winner is bold.
static void paint_name(const Inspector *inspector, Rect rect, size_t node, UiAlign align) {
    const Network *network = inspector_network(inspector);
    const NetworkState *result = &inspector_trial(inspector)->result;
    const Theme *theme = ui_theme(inspector->ui);
    UiStyle style = {.align = align};
    if (align == UI_ALIGN_RIGHT) {
        style.color = result->values[node] != 0 ? theme->text : theme->muted;
        style.font = result->values[node] != 0 ? UI_FONT_BOLD : UI_FONT_REGULAR;
    } else if (contest_is_won_by(network, result, network_contest(network, result), node)) {
        style = (UiStyle){.font = UI_FONT_BOLD, .color = theme->accent, .align = align};
    }
    if (item_is(inspector->selected, ITEM_NODE, node)) {
        ui_fill(inspector->ui, rect_inset(rect, -2, 1), 3, theme->selection);
    }
    ui_label(inspector->ui, rect, network->nodes.items[node].title, style);
}

void matrix_paint(const Inspector *inspector, const MatrixView *view, MatrixSheet sheet) {
    const Network *network = inspector_network(inspector);
    const size_t *sources = &view->sources.items[sheet.first_row];
    const size_t *targets = &view->targets.items[sheet.first_column];
    const double largest = link_largest_weight(network);
    Cell *cells = gather_cells(inspector, sources, targets, sheet);
    for (size_t column = 0; column < sheet.columns; column++) {
        const Rect top = rect_of(sheet, column, 0);
        paint_name(inspector,
                   (Rect){top.x, top.y - UI_CONTROL_HEIGHT, top.width, UI_CONTROL_HEIGHT},
                   targets[column], UI_ALIGN_CENTRE);
    }
    for (size_t row = 0; row < sheet.rows; row++) {
        const Rect left = rect_of(sheet, 0, row);
        paint_name(
            inspector,
            (Rect){left.x - sheet.names_width, left.y, sheet.names_width - UI_GAP, left.height},
            sources[row], UI_ALIGN_RIGHT);
        for (size_t column = 0; column < sheet.columns; column++) {
            paint_cell(inspector->ui, rect_of(sheet, column, row),
                       cells[row * sheet.columns + column], largest,
                       &network->nodes.items[sources[row]], &network->nodes.items[targets[column]]);
        }
    }
    free(cells);
}

static void show_bar(Ui *ui, Rect bar, bool across, size_t shown, size_t count, double *corner) {
    if (shown == count) {
        return;
    }
    const UiInteraction pointer = ui_interact(
        ui, bar, (UiControl){.name = across ? "matrix across" : "matrix down", .no_focus = true});
    const double length = across ? bar.width : bar.height;
    const double thumb = maths_max(length * (double)shown / (double)count, UI_CONTROL_HEIGHT);
    const double travel = (double)(count - shown);
    if (pointer.held) {
        const double along = across ? pointer.pointer.x - bar.x : pointer.pointer.y - bar.y;
        *corner = travel * maths_clamp((along - thumb / 2) / (length - thumb), 0, 1);
    }
    const double start = (length - thumb) * maths_clamp(*corner / travel, 0, 1);
    ui_fill(ui,
            across ? (Rect){bar.x + start, bar.y + 4, thumb, 6}
                   : (Rect){bar.x + 4, bar.y + start, 6, thumb},
            3, color_with_alpha(ui_theme(ui)->muted, pointer.hovered ? 0.8 : 0.4));
}

void matrix_show_scroll_bars(Ui *ui, MatrixView *view, MatrixSheet sheet) {
    const Rect cells = sheet.cells;
    show_bar(ui, (Rect){cells.x, cells.y + cells.height, cells.width, BAR_WIDTH}, true,
             sheet.columns, view->targets.count, &view->corner.x);
    show_bar(ui, (Rect){cells.x + cells.width, cells.y, BAR_WIDTH, cells.height}, false, sheet.rows,
             view->sources.count, &view->corner.y);
}
