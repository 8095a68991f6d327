// The left panel: a control for each input.
#include "inspector/window/inspector.h"
#include "inspector/window/value_row.h"

enum { MOST_STEPS_IN_WINDOW = 1000 }; // so that a slider stays smooth

static void show_input(Inspector *inspector, Rect *area, size_t index) {
    Ui *ui = inspector->ui;
    const Node *node = &inspector_network(inspector)->nodes.items[index];
    double value = inspector_trial(inspector)->start.values[index];
    char *name = string_printf("input %s", node->name);
    bool changed;
    if (node->role == NODE_SWITCH) {
        bool on = value != 0;
        changed = ui_toggle(ui, rect_cut_top(area, UI_CONTROL_HEIGHT),
                            (UiControl){.name = name, .label = node->name, .tip = node->help}, &on);
        value = on ? 1 : 0;
    } else {
        const ValueRow row = {.name = name,
                              .label = node->name,
                              .tip = node->help,
                              .legal = {node->low, node->high, 0},
                              .usual = {node->usual_low, node->usual_high, 0}};
        changed = value_row_show(ui, area, row, &value).changed;
    }
    if (changed) {
        document_set_input(inspector->document, inspector->network, index, value);
    }
    free(name);
}

static void show_steps(Inspector *inspector, Rect *area) {
    double steps = (double)inspector->document->steps;
    const ValueRow row = {.name = "steps",
                          .label = "Steps",
                          .tip = "This network remembers: how many steps to run with these inputs",
                          .legal = {1, MOST_STEPS_IN_WINDOW, 1},
                          .usual = {1, 20, 1}};
    if (value_row_show(inspector->ui, area, row, &steps).changed) {
        document_set_steps(inspector->document, (int64_t)steps);
    }
}

void inputs_panel_show(Inspector *inspector, Rect rect) {
    Ui *ui = inspector->ui;
    Rect inside = ui_panel(ui, rect, UI_EDGE_RIGHT);
    const bool sensed = inspector->document->subject.decisions.count > 0;
    Rect heading = section_begin(ui, &inside, "Inputs");
    if (ui_button_right(ui, &heading,
                        (UiControl){.name = "reset",
                                    .tip = sensed ? "Go back to what the creature sensed"
                                                  : "Set all inputs to rest",
                                    .key = "R",
                                    .icon = UI_ICON_RESET})) {
        document_reset_inputs(inspector->document, inspector->network);
    }
    section_note(ui, &inside, sensed ? "They start as sensed in the run." : "They start at rest.");

    const Network *network = inspector_network(inspector);
    if (network_has_memory(network)) {
        Rect foot = rect_cut_bottom(&inside, 2 * UI_ROW_HEIGHT + UI_GAP);
        ui_separator(ui, rect_cut_top(&foot, UI_PADDING));
        show_steps(inspector, &foot);
    }
    Rect area = ui_scroll_begin(ui, inside, "inputs");
    for (size_t i = 0; i < network->nodes.count; i++) {
        const Node *node = &network->nodes.items[i];
        if (node_is_input(node) && node->role != NODE_TWIN) {
            show_input(inspector, &area, i);
        }
    }
    ui_scroll_end(ui, area);
}
