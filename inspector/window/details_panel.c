// The right panel: the body, the selected link or node, and the outputs.
#include "inspector/evaluation_text.h"
#include "inspector/window/inspector.h"
#include "inspector/window/network_painter.h"
#include "inspector/window/value_row.h"

#include <math.h>

enum { PORTRAIT_HEIGHT = 160, GAUGE_HEIGHT = 4, SELECTION_HEIGHT = 180, DIGITS = 5 };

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
}

static void show_property(Inspector *inspector, Rect *area, NodePropertyKind kind) {
    const size_t node = inspector->selected.index;
    const NodeProperty property = inspector_network(inspector)->nodes.items[node].properties[kind];
    if (property.name == NULL) {
        return;
    }
    const Node *opened = document_opened_node(inspector->document, inspector->network, node);
    const double former = opened != NULL ? opened->properties[kind].value : 0;
    const double reach = maths_max(1, 2 * fabs(former));
    const ValueRow row = {.name = property.name,
                          .label = property.name,
                          .tip = kind == PROPERTY_BIAS ? "Added to the sum of the node's links"
                                                       : "The most that chance adds to the node",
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

static void show_node(Inspector *inspector, Rect *area) {
    Ui *ui = inspector->ui;
    const size_t index = inspector->selected.index;
    const Node *node = &inspector_network(inspector)->nodes.items[index];
    section_begin(ui, area, "Node");
    char *title = string_printf(node->kind[0] != '\0' ? "%s (%s)" : "%s%s", node->name, node->kind);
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
    } else {
        section_begin(inspector->ui, area, "Nothing selected");
        section_note(inspector->ui, area,
                     "Click a link, and then type, drag or scroll its weight. Click a node to see "
                     "what it does.");
        section_note(inspector->ui, area,
                     "Blue links are positive; orange, dashed ones are negative. Wider links weigh "
                     "more. Pale ones carry nothing now.");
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
    Text contest = {0};
    contest_describe(network, result, &contest);
    if (contest.length > 0) {
        show_title(ui, area, text_string(&contest));
    }
    text_free(&contest);
}

void details_panel_show(Inspector *inspector, Rect rect) {
    Ui *ui = inspector->ui;
    Rect area = ui_scroll_begin(ui, ui_panel(ui, rect, UI_EDGE_LEFT), "details");
    if (document_genome(inspector->document)->world->genome.portrait != NULL) {
        portrait_show(inspector, rect_cut_top(&area, maths_min(PORTRAIT_HEIGHT, rect.height / 5)));
        rect_cut_top(&area, UI_GAP);
    }
    show_selection(inspector, &area);
    ui_separator(ui, rect_cut_top(&area, UI_PADDING));
    show_outputs(inspector, &area);
    ui_scroll_end(ui, area);
}
