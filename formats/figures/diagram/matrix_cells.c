#include "formats/figures/diagram/matrix_cells.h"

#include "formats/figures/layout/link_style.h"

static MatrixLine line_of(const DiagramPanel *panel, size_t index, bool with_value,
                          bool with_properties) {
    const Node *node = &panel->network.nodes.items[index];
    const NodeMark *mark = &panel->nodes[index];
    Text name = {0};
    text_append(&name, node->title);
    for (size_t kind = 0; with_properties && kind < PROPERTY_COUNT; kind++) {
        if (node_shows_property(node, kind)) {
            text_printf(&name, " (%s %s)", node->properties[kind].name,
                        link_printed_label(node->properties[kind].value).text);
        }
    }
    if (with_value && mark->has_value) {
        text_printf(&name, " = %s", link_printed_label(mark->value).text);
    }
    return (MatrixLine){.name = text_release(&name), .emphasis = mark->emphasis};
}

static size_t property_row(MatrixCells *cells, const char *name) {
    for (size_t i = 0; i < cells->rows.count; i++) {
        if (cells->rows.items[i].is_property && string_equal(cells->rows.items[i].name, name)) {
            return i;
        }
    }
    LIST_PUSH(&cells->rows, (MatrixLine){.name = string_copy(name), .is_property = true});
    return cells->rows.count - 1;
}

static void add_link(MatrixCell *cell, const Link *link, LinkMark mark) {
    Text text = {0};
    if (cell->text != NULL) {
        text_printf(&text, "%s, ", cell->text);
    }
    if (mark.change == CHANGE_VALUE || mark.change == CHANGE_ADDED) {
        text_printf(&text, "%s→",
                    link_printed_label(mark.change == CHANGE_VALUE ? mark.old_weight : 0).text);
    }
    text_append(&text, link_printed_label(link->weight).text);
    if (mark.change == CHANGE_REMOVED) {
        text_append(&text, "→0");
    } else {
        cell->weight += link->weight;
    }
    if (cell->text == NULL || cell->emphasis == EMPHASIS_FAINT ||
        mark.emphasis == EMPHASIS_MARKED) {
        cell->emphasis = mark.emphasis;
    }
    free(cell->text);
    cell->text = text_release(&text);
}

typedef struct Place {
    bool is_source, is_target;
    size_t row, column;
} Place;

static void add_row(MatrixCells *cells, const DiagramPanel *panel, Place *places, size_t node,
                    bool alone) {
    if (places[node].is_source) {
        places[node].row = cells->rows.count;
        LIST_PUSH(&cells->rows, line_of(panel, node, alone, alone && !places[node].is_target));
    }
}

static void add_lines(MatrixCells *cells, const DiagramPanel *panel, Place *places, bool alone) {
    const Network *network = &panel->network;
    for (size_t i = 0; i < network->nodes.count; i++) {
        const Node *node = &network->nodes.items[i];
        // A choice with no links still competes, with a score of 0.
        places[i].is_target |= node->role == NODE_CHOICE;
        cells->leaves_out_nodes |= !places[i].is_source && !places[i].is_target;
        if (places[i].is_target) {
            places[i].column = cells->columns.count;
            LIST_PUSH(&cells->columns, line_of(panel, i, alone, false));
        }
        if (node->role != NODE_TWIN || node->twin == NOT_FOUND) {
            add_row(cells, panel, places, i, alone);
        }
        if (node->role == NODE_SWITCH && node->twin != NOT_FOUND) {
            add_row(cells, panel, places, node->twin, alone);
        }
    }
}

// Makes their rows, and fills them too once there are cells.
static void add_properties(MatrixCells *cells, const DiagramPanel *panel, const Place *places) {
    for (size_t i = 0; i < panel->network.nodes.count; i++) {
        const Node *node = &panel->network.nodes.items[i];
        for (size_t kind = 0; places[i].is_target && kind < PROPERTY_COUNT; kind++) {
            if (!node_shows_property(node, kind)) {
                continue;
            }
            const size_t row = property_row(cells, node->properties[kind].name);
            if (cells->cells != NULL) {
                matrix_cell(cells, row, places[i].column)->text =
                    string_copy(link_printed_label(node->properties[kind].value).text);
            }
        }
    }
}

MatrixCells matrix_cells_new(const DiagramPanel *panel, bool alone) {
    const Network *network = &panel->network;
    MatrixCells cells = {0};
    Place *places = NEW_ARRAY(Place, network->nodes.count);
    for (size_t i = 0; i < network->links.count; i++) {
        places[network->links.items[i].from].is_source = true;
        places[network->links.items[i].to].is_target = true;
    }
    add_lines(&cells, panel, places, alone);
    if (alone) {
        add_properties(&cells, panel, places);
    }
    cells.cells = NEW_ARRAY(MatrixCell, cells.rows.count * cells.columns.count);
    if (alone) {
        add_properties(&cells, panel, places);
    }
    for (size_t i = 0; i < network->links.count; i++) {
        const Link *link = &network->links.items[i];
        add_link(matrix_cell(&cells, places[link->from].row, places[link->to].column), link,
                 panel->links[i]);
    }
    free(places);
    return cells;
}

void matrix_cells_free(MatrixCells *cells) {
    for (size_t i = 0; i < cells->rows.count * cells->columns.count; i++) {
        free(cells->cells[i].text);
    }
    for (size_t i = 0; i < cells->rows.count; i++) {
        free(cells->rows.items[i].name);
    }
    for (size_t i = 0; i < cells->columns.count; i++) {
        free(cells->columns.items[i].name);
    }
    free(cells->cells);
    LIST_FREE(&cells->rows);
    LIST_FREE(&cells->columns);
}
