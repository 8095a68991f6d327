// The left panel: the networks, and a control for each input.
#include "core/network/table.h"
#include "inspector/printing/verdict.h"
#include "inspector/window/inspector.h"
#include "inspector/window/value_row.h"

static void show_network_row(Inspector *inspector, Rect *area, size_t index) {
    Ui *ui = inspector->ui;
    const Network *network = &inspector->document->networks.items[index];
    const UiStyle bold = {.font = UI_FONT_BOLD};
    const UiStyle small = {.size = UI_TEXT_SMALL, .color = ui_theme(ui)->muted};
    const double indent = maths_max(ui_text_width(ui, network->name, bold), 26) + UI_GAP;
    const double height =
        ui_paragraph_height(ui, area->width - 2 * UI_GAP - indent, network->purpose, small);
    const Rect row = rect_cut_top(area, height + UI_PADDING);
    char *name = string_printf("network/%s", network->name);
    const char key[] = {(char)('1' + index), '\0'};
    if (ui_row(ui, row,
               (UiControl){.name = name,
                           .key = index < 9 ? key : NULL,
                           .selected = index == inspector->network})) {
        inspector_show_network(inspector, index);
    }
    free(name);
    Rect inside = rect_inset(row, UI_GAP, UI_PADDING / 2.0);
    ui_label(ui, rect_cut_left(&inside, indent), network->name, bold);
    ui_paragraph(ui, &inside, network->purpose, small);
}

static void show_networks(Inspector *inspector, Rect *area) {
    section_begin(inspector->ui, area, "Networks");
    for (size_t i = 0; i < inspector->document->networks.count; i++) {
        show_network_row(inspector, area, i);
    }
    ui_mark(inspector->ui, "network", (Rect){0}, inspector_network(inspector)->name);
    ui_separator(inspector->ui, rect_cut_top(area, UI_PADDING));
}

static bool inputs_are_at_rest(const Inspector *inspector) {
    const Network *network = inspector_network(inspector);
    NetworkState rest = network_state_new(network);
    bool same = true;
    for (size_t i = 0; i < network->nodes.count; i++) {
        const Node *node = &network->nodes.items[i];
        // Company follows the switches under Stages, which are on at rest.
        const bool follows = network->is_stage && node->topic == TOPIC_COMPANY;
        if (node_is_input(node) && node->role != NODE_TWIN) {
            same &= inspector_trial(inspector)->start.values[i] == (follows ? 1 : rest.values[i]);
        }
    }
    network_state_free(&rest);
    return same;
}

static void describe_sensing(const Inspector *inspector, Text *out) {
    const Network *network = inspector_network(inspector);
    for (size_t i = 0; i < network->nodes.count; i++) {
        if (inspector_trial(inspector)->held[i]) {
            text_printf(out, "%s%s", out->length > 0 ? ", " : "Held as you set them: ",
                        network->nodes.items[i].name);
        }
    }
    if (out->length > 0) {
        text_append(out, ". R lets go.");
    } else if (network_count_role(network, NODE_INPUT) > 0) {
        text_append(out, "They follow the body. One that you set is held.");
    } else {
        text_append(out, "This body has no receptors.");
    }
}

static void show_origin(const Inspector *inspector, Rect *area) {
    const Document *document = inspector->document;
    Text note = {0};
    if (document->puppet != NULL && !document_is_as_in_run(document)) {
        describe_sensing(inspector, &note);
    } else if (document->subject.decisions.count == 0) {
        text_append(&note, inputs_are_at_rest(inspector) ? "They are at rest."
                                                         : "Changed; R puts them back to rest.");
    } else {
        text_append(&note, document_is_as_in_run(document) ? "All is as in the run."
                                                           : "Changed since the run.");
        Text history = {0};
        verdict_of_run(document, inspector->network, &history);
        if (history.length > 0) {
            text_printf(&note, " %s.", history.bytes);
        }
        text_free(&history);
    }
    ui_mark(inspector->ui, "origin", (Rect){0}, note.bytes);
    section_note(inspector->ui, area, note.bytes);
    text_free(&note);
}

static void show_input(Inspector *inspector, Rect *area, size_t index) {
    Ui *ui = inspector->ui;
    const Node *node = &inspector_network(inspector)->nodes.items[index];
    double value = inspector_trial(inspector)->start.values[index];
    char *name = string_printf("input %s", node->name);
    bool changed;
    if (node->role == NODE_SWITCH) {
        bool on = value != 0;
        changed =
            ui_toggle(ui, rect_cut_top(area, UI_CONTROL_HEIGHT),
                      (UiControl){.name = name, .label = node->title, .tip = node->help}, &on);
        value = on ? 1 : 0;
    } else {
        const ValueRow row = {.name = name,
                              .label = node->title,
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
    show_networks(inspector, &inside);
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
    rect_cut_top(&area, UI_GAP);
    show_origin(inspector, &area);
    ui_scroll_end(ui, area);
}
