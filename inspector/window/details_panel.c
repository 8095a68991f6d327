// The right panel: the body, and either the genome or the selection and the outputs.
#include "inspector/compare/compare.h"
#include "inspector/descent/walk.h"
#include "inspector/genome/genome_panel.h"
#include "inspector/knockout/knockout.h"
#include "inspector/views/views.h"
#include "inspector/why_panel/why_panel.h"
#include "inspector/window/inspector.h"
#include "inspector/window/network_painter.h"
#include "inspector/window/value_row.h"

#include <math.h>

enum {
    PORTRAIT_HEIGHT = 150,
    MOST_TARGETS_IN_MENU = 16,
    GAUGE_HEIGHT = 4,
    SELECTION_HEIGHT = 224,
    DIGITS = 5
};

static const double BODY_SHARE = 0.48;
static const double BODY_SHARE_OVER_TEXT = 0.33;

const char *const SIDE_NAMES[SIDE_COUNT] = {"Selection", "Genome",  "Compare", "Why",
                                            "Life",      "Descent", "Knockout"};

static UiRange field_range(Range legal) {
    return (UiRange){legal.low, legal.high, legal.step};
}

static void show_title(Ui *ui, Rect *area, const char *title) {
    ui_paragraph(ui, area, title, (UiStyle){.font = UI_FONT_BOLD});
    rect_cut_top(area, UI_GAP);
}

static void show_number(Ui *ui, Rect *area, const char *name, double value) {
    ui_property(ui, rect_cut_top(area, UI_ROW_HEIGHT), name, number_rounded(value, DIGITS).text);
}

static void show_edit_mark(Ui *ui, Rect *area, const char *text) {
    ui_label(ui, rect_cut_top(area, UI_ROW_HEIGHT), text,
             (UiStyle){.size = UI_TEXT_SMALL, .color = painter_edit_color(ui)});
}

static void show_former_value(Ui *ui, Rect *area, double former) {
    char *text = string_printf("Edited: it was %s", number_rounded(former, DIGITS).text);
    show_edit_mark(ui, area, text);
    free(text);
}

static void show_link(Inspector *inspector, Rect *area) {
    Ui *ui = inspector->ui;
    const size_t index = inspector->selected.index;
    const Network *network = inspector_network(inspector);
    const Link link = network->links.items[index];
    section_begin(ui, area, "Link");
    char *title = string_printf("%s \u2192 %s", network->nodes.items[link.from].name,
                                network->nodes.items[link.to].name);
    show_title(ui, area, title);
    free(title);

    const ValueRow row = {.name = "weight",
                          .label = "Weight",
                          .tip = link.gene.editable ? "What the source's value is multiplied by"
                                                    : "The world's rules fix this weight",
                          .legal = field_range(link.legal),
                          .usual = inspector_weight_range(inspector),
                          .fixed = !link.gene.editable};
    double weight = link.weight;
    const UiEdit edit = value_row_show(ui, area, row, &weight);
    if (edit.changed) {
        inspector_set_weight(inspector, weight, EDIT_IN_GESTURE);
    }
    if (edit.finished) {
        document_end_gesture(inspector->document);
    }
    show_number(ui, area, "Carries now", inspector_trial(inspector)->result.carried[index]);
    const Link *opened = document_opened_link(inspector->document, inspector->network, index);
    if (opened == NULL) {
        show_edit_mark(ui, area, "Added");
    } else if (opened->weight != weight) {
        show_former_value(ui, area, opened->weight);
    }
    if (walk_is_possible(inspector) &&
        ui_button(ui, rect_cut_top(area, UI_CONTROL_HEIGHT),
                  (UiControl){.name = "when", .label = "When did this weight arise?"})) {
        inspector->side = SIDE_DESCENT;
        ui_request_frame(ui);
    }
}

static void show_property(Inspector *inspector, Rect *area, NodePropertyKind kind) {
    const size_t node = inspector->selected.index;
    const NodeProperty property = inspector_network(inspector)->nodes.items[node].properties[kind];
    if (property.name == NULL) {
        return;
    }
    const Node *opened = document_opened_node(inspector->document, inspector->network, node);
    const double former = opened != NULL ? opened->properties[kind].value : 0;
    const double reach = maths_max(maths_max(1, 20 * property.legal.step), 2 * fabs(former));
    static const char *const TIPS[PROPERTY_COUNT] = {
        [PROPERTY_BIAS] = "Added to the sum of the node's links",
        [PROPERTY_NOISE] = "The most that chance adds to the node",
        [PROPERTY_THRESHOLD] = "It is chosen only with a score above this"};
    const ValueRow row = {.name = property.name,
                          .label = property.name,
                          .tip = TIPS[kind],
                          .legal = field_range(property.legal),
                          .usual = {maths_max(-reach, property.legal.low),
                                    maths_min(reach, property.legal.high),
                                    property.legal.step > 0 ? property.legal.step : 0.01},
                          .fixed = !property.gene.editable};
    double value = property.value;
    const UiEdit edit = value_row_show(inspector->ui, area, row, &value);
    Diagnostics diagnostics = {0};
    if (edit.changed && !document_set_property(inspector->document, inspector->network, node, kind,
                                               value, EDIT_IN_GESTURE, &diagnostics)) {
        ui_toast_diagnostics(inspector->ui, &diagnostics);
    }
    diagnostics_free(&diagnostics);
    if (edit.finished) {
        document_end_gesture(inspector->document);
    }
    if (opened != NULL && former != value) {
        show_former_value(inspector->ui, area, former);
    }
}

// A menu would be too long for a large network, where the target's name is typed.
static size_t choose_target(Inspector *inspector, Rect rect) {
    const Network *network = inspector_network(inspector);
    LIST(const char *) names = {0};
    for (size_t i = 0; i < network->nodes.count; i++) {
        if (node_is_computed(&network->nodes.items[i])) {
            LIST_PUSH(&names, network->nodes.items[i].name);
        }
    }
    const UiControl control = {
        .name = "link-to", .label = "Link to\u2026", .tip = "Add a link from this node"};
    const char *name = NULL;
    if (names.count <= MOST_TARGETS_IN_MENU) {
        const size_t chosen =
            ui_menu(inspector->ui, rect, control, (UiChoices){names.items, names.count});
        name = chosen < names.count ? names.items[chosen] : NULL;
    } else {
        const UiTyped typed = ui_text_field(inspector->ui, rect, control, "");
        name = typed.entered ? typed.text : NULL;
    }
    Diagnostics diagnostics = {0};
    const size_t target =
        name != NULL ? network_require_node(network, name, &diagnostics) : NOT_FOUND;
    if (diagnostics.count > 0) {
        ui_toast_diagnostics(inspector->ui, &diagnostics);
    }
    LIST_FREE(&names);
    return target;
}

static void show_actions(Inspector *inspector, Rect row) {
    Ui *ui = inspector->ui;
    const Item selected = inspector->selected;
    const Network *network = inspector_network(inspector);
    const bool removable =
        selected.kind == ITEM_LINK
            ? link_is_removable(&inspector_network(inspector)->links.items[selected.index])
            : inspector_part_of(inspector, selected) != NOT_FOUND;
    if (removable && ui_button_right(ui, &row,
                                     (UiControl){.name = "remove",
                                                 .label = "Remove",
                                                 .tip = "Remove the selected link or part"})) {
        inspector_remove_selected(inspector);
    } else if (selected.kind == ITEM_NODE &&
               !node_is_output(&network->nodes.items[selected.index]) &&
               !network_is_table(network)) {
        const size_t target = choose_target(inspector, rect_cut_left(&row, 130));
        if (target != NOT_FOUND) {
            inspector_draw_link(inspector, selected.index, target);
        }
    }
}

static void show_node(Inspector *inspector, Rect *area) {
    Ui *ui = inspector->ui;
    const size_t index = inspector->selected.index;
    const Node *node = &inspector_network(inspector)->nodes.items[index];
    section_begin(ui, area, "Node");
    char *title = string_starts_with(node->name, node->kind)
                      ? string_copy(node->name)
                      : string_printf("%s (%s)", node->name, node->kind);
    show_title(ui, area, title);
    free(title);
    if (node->help[0] != '\0') {
        char *sentence = string_printf("Its value: %s.", node->help);
        section_note(ui, area, sentence);
        free(sentence);
    }
    show_number(ui, area, "Value now", inspector_trial(inspector)->result.values[index]);
    rect_cut_top(area, UI_GAP / 2.0);
    for (size_t kind = 0; kind < PROPERTY_COUNT; kind++) {
        show_property(inspector, area, (NodePropertyKind)kind);
    }
}

// It has a least height, so that the outputs below stay in place as links are chosen and edited.
static void show_selection(Inspector *inspector, Rect *area) {
    const double top = area->y;
    if (inspector->selected.kind == ITEM_LINK) {
        show_link(inspector, area);
    } else if (inspector->selected.kind == ITEM_NODE) {
        show_node(inspector, area);
    } else if (inspector->selected.kind == ITEM_RECORD) {
        const RecordKind *kind =
            genome_kind(document_genome(inspector->document), inspector->selected.index);
        section_begin(inspector->ui, area, "Part");
        show_title(inspector->ui, area, kind->name);
        section_note(inspector->ui, area, kind->help);
    } else if (network_is_table(inspector_network(inspector))) {
        section_begin(inspector->ui, area, "Nothing selected");
        section_note(inspector->ui, area,
                     "This network has no weights. Its genes are under Genome.");
    } else {
        section_begin(inspector->ui, area, "Nothing selected");
        section_note(inspector->ui, area,
                     // Networks that cannot grow have all their links.
                     inspector->cell.name != NULL || inspector->document->puppet != NULL
                         ? "Click a link, and then type, drag or scroll its weight. Click a node "
                           "to see what it does, and drag from its + to add a link."
                         : "Click a link, and then type, drag or scroll its weight. Click an input "
                           "to switch it, or another node to see what it does.");
        section_note(inspector->ui, area,
                     "Blue links are positive; orange, dashed ones are negative. Wider links weigh "
                     "more. Pale ones carry nothing now.");
    }
    if (inspector->selected.kind != ITEM_NONE) {
        rect_cut_top(area, UI_GAP / 2.0);
        show_actions(inspector, rect_cut_top(area, UI_CONTROL_HEIGHT));
    }
    rect_cut_top(area, maths_max(0, SELECTION_HEIGHT - (area->y - top)));
}

static void show_outputs(Inspector *inspector, Rect *area) {
    Ui *ui = inspector->ui;
    const Network *network = inspector_network(inspector);
    const NetworkState *result = &inspector_trial(inspector)->result;
    section_begin(ui, area, "Outputs");
    for (size_t i = 0; i < network->nodes.count; i++) {
        const Node *node = &network->nodes.items[i];
        if (node_is_output(node)) {
            show_number(ui, area, node->name, result->values[i]);
            paint_gauge(ui, rect_cut_top(area, GAUGE_HEIGHT), node, result->values[i]);
            rect_cut_top(area, UI_GAP);
        }
    }
}

static void show_add_cell(Inspector *inspector, Rect row) {
    char *label = string_printf("Add a %s", inspector->cell.name);
    Diagnostics diagnostics = {0};
    if (ui_button(inspector->ui, row,
                  (UiControl){.name = "add-cell", .label = label, .icon = UI_ICON_PLUS}) &&
        !inspector_add_cell(inspector, &diagnostics)) {
        ui_toast_diagnostics(inspector->ui, &diagnostics);
    }
    diagnostics_free(&diagnostics);
    free(label);
}

static void show_tabs(Inspector *inspector, Rect *area, const char *name, size_t first,
                      size_t end) {
    const size_t side = inspector->side;
    size_t chosen = side >= first && side < end ? side - first : NOT_FOUND;
    if (ui_tabs(inspector->ui, rect_cut_top(area, UI_CONTROL_HEIGHT), (UiControl){.name = name},
                (UiChoices){SIDE_NAMES + first, end - first}, &chosen)) {
        inspector->side = (SideTab)(first + chosen);
        ui_request_frame(inspector->ui);
    }
}

void details_panel_show(Inspector *inspector, Rect rect) {
    Ui *ui = inspector->ui;
    ui_panel(ui, rect, UI_EDGE_LEFT);
    Rect inside = rect_inset(rect, UI_PADDING, UI_GAP);
    if (inspector->document->puppet != NULL) {
        const double share = inspector->side >= SIDE_WHY ? BODY_SHARE_OVER_TEXT : BODY_SHARE;
        body_view_show(inspector, rect_cut_top(&inside, round(rect.height * share)));
        rect_cut_top(&inside, UI_GAP);
    }
    show_tabs(inspector, &inside, "panel", SIDE_SELECTION, SIDE_WHY);
    rect_cut_top(&inside, 2);
    show_tabs(inspector, &inside, "question", SIDE_WHY, SIDE_COUNT);
    rect_cut_top(&inside, UI_GAP);
    static void (*const WHOLE_PANELS[SIDE_COUNT])(Inspector *,
                                                  Rect) = {[SIDE_COMPARE] = compare_panel_show,
                                                           [SIDE_WHY] = why_panel_show,
                                                           [SIDE_LIFE] = life_panel_show,
                                                           [SIDE_DESCENT] = walk_panel_show,
                                                           [SIDE_KNOCKOUT] = knockout_panel_show};
    if (WHOLE_PANELS[inspector->side] != NULL) {
        WHOLE_PANELS[inspector->side](inspector, inside);
        return;
    }
    if (inspector->document->puppet == NULL &&
        document_genome(inspector->document)->world->genome.portrait != NULL) {
        const double height =
            inspector->cell.name != NULL ? PORTRAIT_HEIGHT : PORTRAIT_HEIGHT / 2.0;
        portrait_show(inspector, rect_cut_top(&inside, maths_min(height, rect.height / 4)));
        rect_cut_top(&inside, UI_GAP);
        inspector_follow_wiring(inspector);
    }
    if (inspector->side == SIDE_GENOME || inspector_network(inspector) == NULL) {
        genome_panel_show(inspector, inside);
        return;
    }
    if (inspector->cell.name != NULL) {
        show_add_cell(inspector, rect_cut_bottom(&inside, UI_CONTROL_HEIGHT));
        rect_cut_bottom(&inside, UI_GAP);
    }
    Rect area = ui_scroll_begin(ui, inside, "details");
    show_selection(inspector, &area);
    if (inspector_network(inspector) != NULL) {
        ui_separator(ui, rect_cut_top(&area, UI_PADDING));
        show_outputs(inspector, &area);
    }
    ui_scroll_end(ui, area);
}
