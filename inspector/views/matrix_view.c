// The weights as a matrix, with a row for each source and a column for each target.
#include "inspector/views/matrix_cells.h"

#include "core/base/numbers.h"

#include <math.h>

#define WEIGHT_FIELD "matrix weight"

enum { FIELD_WIDTH = 96, CELLS_TO_A_NOTCH = 3 };

static double widest_name(Ui *ui, const Network *network, const NodeList *nodes) {
    double widest = 0;
    for (size_t i = 0; i < nodes->count; i++) {
        widest = maths_max(widest, ui_text_width(ui, network->nodes.items[nodes->items[i]].title,
                                                 (UiStyle){.font = UI_FONT_BOLD}));
    }
    return widest;
}

// Outputs get a row only if a link leaves one.
static NodeList list_sources(const Network *network) {
    bool outputs_are_read = false;
    for (size_t i = 0; i < network->links.count; i++) {
        outputs_are_read |= node_is_output(&network->nodes.items[network->links.items[i].from]);
    }
    NodeList sources = {0};
    for (size_t i = 0; i < network->nodes.count; i++) {
        if (outputs_are_read || !node_is_output(&network->nodes.items[i])) {
            LIST_PUSH(&sources, i);
        }
    }
    return sources;
}

static MatrixView *matrix_of(Inspector *inspector) {
    MatrixView *view = &views_of(inspector)->matrix;
    const Network *network = inspector_network(inspector);
    if (view->wiring != views_wiring(inspector)) {
        view->wiring = views_wiring(inspector);
        LIST_FREE(&view->sources);
        LIST_FREE(&view->targets);
        view->sources = list_sources(network);
        view->targets = view_nodes(network, node_is_computed);
        view->name_widths = (Vector){widest_name(inspector->ui, network, &view->targets),
                                     widest_name(inspector->ui, network, &view->sources)};
        view->has_cell = false;
    }
    return view;
}

// The chosen cell is that of the selected link, or an empty one while nothing is selected.
static void follow_selection(const Inspector *inspector, MatrixView *view) {
    const Network *network = inspector_network(inspector);
    if (inspector->selected.kind == ITEM_LINK && inspector->selected.index < network->links.count) {
        const Link *link = &network->links.items[inspector->selected.index];
        view->reveals |= !view->has_cell || view->from != link->from || view->to != link->to;
        view->has_cell = true;
        view->from = link->from;
        view->to = link->to;
    } else if (inspector->selected.kind != ITEM_NONE ||
               network_find_link(network, view->from, view->to, 1) != NOT_FOUND) {
        view->has_cell = false;
    }
}

// Choosing a cell of several links again goes on to the next of them.
static void choose_cell(Inspector *inspector, MatrixView *view, size_t from, size_t to) {
    const Network *network = inspector_network(inspector);
    size_t link = network_find_link(network, from, to, 1);
    for (size_t rank = 1, at = link; at != NOT_FOUND; rank++) {
        const size_t next = network_find_link(network, from, to, rank + 1);
        link = next != NOT_FOUND && item_is(inspector->selected, ITEM_LINK, at) ? next : link;
        at = next;
    }
    inspector->selected = link != NOT_FOUND ? (Item){ITEM_LINK, link} : (Item){0};
    view->has_cell = view->reveals = true;
    view->from = from;
    view->to = to;
}

static void add_link(Inspector *inspector, const MatrixView *view, double weight) {
    Diagnostics diagnostics = {0};
    if (document_add_link(inspector->document, inspector->network, view->from, view->to, weight,
                          &diagnostics)) {
        inspector_follow_wiring(inspector);
        const size_t link =
            network_find_link(inspector_network(inspector), view->from, view->to, 1);
        inspector->selected = link != NOT_FOUND ? (Item){ITEM_LINK, link} : (Item){0};
    } else {
        ui_toast_diagnostics(inspector->ui, &diagnostics);
    }
    diagnostics_free(&diagnostics);
}

static void show_editor(Inspector *inspector, const MatrixView *view, Rect bar) {
    Ui *ui = inspector->ui;
    if (!view->has_cell) {
        ui_label(ui, bar, "Links lead from a row to a column. Click a cell and type.",
                 (UiStyle){.color = ui_theme(ui)->muted});
        return;
    }
    const Network *network = inspector_network(inspector);
    const bool exists = inspector->selected.kind == ITEM_LINK;
    const Link link = exists ? network->links.items[inspector->selected.index] : (Link){0};
    Text name = {0};
    if (exists) {
        network_link_name(network, inspector->selected.index, &name);
    } else {
        text_printf(&name, "New link %s->%s", network->nodes.items[view->from].name,
                    network->nodes.items[view->to].name);
    }
    double weight = link.weight;
    const UiControl control = {.name = WEIGHT_FIELD,
                               .tip = "The weight of the chosen cell",
                               .disabled = exists && !link.gene.editable};
    const bool typed =
        ui_number_field(ui, rect_cut_left(&bar, FIELD_WIDTH), control,
                        (UiRange){link.legal.low, link.legal.high, link.legal.step}, &weight);
    rect_cut_left(&bar, UI_GAP);
    ui_label(ui, bar, text_string(&name), (UiStyle){.font = UI_FONT_BOLD});
    text_free(&name);
    if (typed && exists) {
        inspector_set_weight(inspector, weight, EDIT_ALONE);
    } else if (typed) {
        add_link(inspector, view, weight);
    }
}

static void turn_weight(Inspector *inspector, const UiInteraction *pointer) {
    const Link *link = &inspector_network(inspector)->links.items[inspector->selected.index];
    const double step =
        inspector_weight_range(inspector).step * (pointer->modifiers.shift ? 10 : 1);
    const double moved = link->weight + copysign(ceil(fabs(pointer->wheel)), pointer->wheel) * step;
    inspector_set_weight(inspector, range_nearest(link->legal, number_round(moved, 12)),
                         EDIT_ALONE);
}

static void follow_pointer(Inspector *inspector, MatrixView *view, MatrixSheet sheet) {
    Ui *ui = inspector->ui;
    const UiInteraction pointer =
        ui_interact(ui, sheet.cells, (UiControl){.name = "matrix", .no_focus = true});
    size_t from = 0;
    size_t to = 0;
    const bool on_cell = matrix_cell_at(view, sheet, pointer.pointer, &from, &to);
    if (on_cell && pointer.hovered) {
        ui_fill(ui, matrix_cell_rect(view, sheet, from, to), 3, ui_theme(ui)->hover);
    }
    if (pointer.wheel != 0 && on_cell && inspector->selected.kind == ITEM_LINK &&
        from == view->from && to == view->to) {
        turn_weight(inspector, &pointer);
    } else if (pointer.wheel != 0) {
        *(pointer.modifiers.shift ? &view->corner.x : &view->corner.y) -=
            pointer.wheel * CELLS_TO_A_NOTCH;
    } else if (pointer.dragging) {
        view->corner.x -= pointer.drag.x / sheet.cell_size.x;
        view->corner.y -= pointer.drag.y / sheet.cell_size.y;
    } else if (pointer.clicked && on_cell) {
        choose_cell(inspector, view, from, to);
        ui_focus(ui, WEIGHT_FIELD);
    }
}

void matrix_view_show(Inspector *inspector, Rect rect) {
    Ui *ui = inspector->ui;
    MatrixView *view = matrix_of(inspector);
    if (network_is_table(inspector_network(inspector)) || view->sources.count == 0 ||
        view->targets.count == 0) {
        view_explain(ui, rect, "This network has no weights.");
        return;
    }
    follow_selection(inspector, view);
    show_editor(inspector, view, view_bar(ui, &rect));
    view = matrix_of(inspector); // the editor may have added a link
    follow_selection(inspector, view);

    ui_clip_begin(ui, rect);
    const MatrixSheet sheet = matrix_sheet(view, rect_inset(rect, UI_GAP, UI_GAP));
    matrix_paint(inspector, view, sheet);
    const Rect chosen = matrix_cell_rect(view, sheet, view->from, view->to);
    if (view->has_cell && !rect_is_empty(chosen)) {
        ui_outline(ui, chosen, 4, 2, ui_theme(ui)->text);
    }
    follow_pointer(inspector, view, sheet);
    matrix_show_scroll_bars(ui, view, sheet);
    ui_clip_end(ui);
    ui_describe_gesture(ui, "Wheel, Shift+Wheel", "Scroll the matrix, or change the chosen cell");
}

bool view_command_matrix(CommandCall *call) {
    Inspector *inspector = inspector_of(call);
    const Network *network = view_require_network(call);
    if (network == NULL || !inspector_require_tab(inspector, TAB_MATRIX, call->diagnostics)) {
        return false;
    }
    if (call->count == 1) {
        diagnose_error(call->diagnostics, "a cell is named by two nodes: matrix FROM TO");
        return false;
    }
    if (call->count == 2) {
        const size_t from = network_require_node(network, call->arguments[0], call->diagnostics);
        const size_t to = view_require_node(call, 1, node_is_computed, "a target of links");
        if (from == NOT_FOUND || to == NOT_FOUND) {
            return false;
        }
        choose_cell(inspector, matrix_of(inspector), from, to);
    }
    inspector->tab = TAB_MATRIX;
    return true;
}
