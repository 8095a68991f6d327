#include "formats/figures/diagram/model.h"

DiagramPanel *diagram_add_panel(Diagram *diagram, const Network *network) {
    DiagramPanel panel = {.network = *network};
    memset(&panel.network.nodes, 0, sizeof panel.network.nodes);
    memset(&panel.network.links, 0, sizeof panel.network.links);
    for (size_t i = 0; i < network->nodes.count; i++) {
        LIST_PUSH(&panel.network.nodes, node_copy(&network->nodes.items[i]));
    }
    for (size_t i = 0; i < network->links.count; i++) {
        if (!link_is_left_out(&network->links.items[i])) {
            LIST_PUSH(&panel.network.links, network->links.items[i]);
        }
    }
    panel.nodes = NEW_ARRAY(NodeMark, panel.network.nodes.count);
    panel.links = NEW_ARRAY(LinkMark, panel.network.links.count);
    LIST_PUSH(&diagram->panels, panel);
    return &diagram->panels.items[diagram->panels.count - 1];
}

void diagram_renumber_node(Node *node, const size_t *places) {
    node->twin = node->twin != NOT_FOUND ? places[node->twin] : NOT_FOUND;
    node->futile_switch =
        node->futile_switch != NOT_FOUND ? places[node->futile_switch] : NOT_FOUND;
}

void diagram_panel_free(DiagramPanel *panel) {
    network_free(&panel->network);
    free(panel->nodes);
    free(panel->links);
    free(panel->heading);
}

void diagram_free(Diagram *diagram) {
    for (size_t i = 0; i < diagram->panels.count; i++) {
        diagram_panel_free(&diagram->panels.items[i]);
    }
    for (size_t i = 0; i < diagram->genes.count; i++) {
        free(diagram->genes.items[i].name);
        free(diagram->genes.items[i].value);
        free(diagram->genes.items[i].old_value);
    }
    for (size_t i = 0; i < diagram->notes.count; i++) {
        free(diagram->notes.items[i]);
    }
    if (diagram->body != NULL) {
        scene_free(diagram->body);
    }
    free(diagram->body);
    free(diagram->title);
    free(diagram->marked_means);
    free(diagram->faint_means);
    LIST_FREE(&diagram->panels);
    LIST_FREE(&diagram->genes);
    LIST_FREE(&diagram->notes);
    *diagram = (Diagram){0};
}
