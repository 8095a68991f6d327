#include "formats/figures/diagram/activity.h"

#include "core/network/explain.h"

static Emphasis emphasis_of(bool is_on_path, bool is_idle) {
    return is_on_path ? EMPHASIS_MARKED : is_idle ? EMPHASIS_FAINT : EMPHASIS_PLAIN;
}

void diagram_mark_activity(DiagramPanel *panel, const Network *network, const NetworkState *state,
                           size_t chosen) {
    NetworkPath path = network_path(network, state, chosen);
    for (size_t i = 0; i < network->nodes.count; i++) {
        NodeMark *mark = &panel->nodes[i];
        mark->has_value = true;
        mark->value = state->values[i];
        mark->emphasis = emphasis_of(path.nodes[i],
                                     mark->value == 0 && !node_is_output(&network->nodes.items[i]));
    }
    // The panel lacks the links that are left out.
    size_t shown = 0;
    for (size_t i = 0; i < network->links.count; i++) {
        if (!link_is_left_out(&network->links.items[i])) {
            panel->links[shown++].emphasis = emphasis_of(path.links[i], state->carried[i] == 0);
        }
    }
    network_path_free(&path);
}

void diagram_mark_idle(DiagramPanel *panel) {
    for (size_t i = 0; i < panel->network.nodes.count; i++) {
        panel->nodes[i].emphasis = EMPHASIS_FAINT;
    }
    for (size_t i = 0; i < panel->network.links.count; i++) {
        panel->links[i].emphasis = EMPHASIS_FAINT;
    }
}
