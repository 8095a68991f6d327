#include "formats/figures/diagram/activity.h"

#include "core/network/table.h"

#include <math.h>

// By the panel's links. The caller frees it.
static double *carried_in_panel(const Network *network, const NetworkState *state) {
    double *carried = NEW_ARRAY(double, network->links.count);
    size_t count = 0;
    for (size_t i = 0; i < network->links.count; i++) {
        if (!link_is_left_out(&network->links.items[i])) {
            carried[count++] = state->carried[i];
        }
    }
    return carried;
}

// By node, the size of the most that one link from another node brings it. The caller frees it.
static double *largest_contributions(const Network *network, const double *carried) {
    double *largest = NEW_ARRAY(double, network->nodes.count);
    for (size_t i = 0; i < network->links.count; i++) {
        const Link *link = &network->links.items[i];
        if (link->from != link->to) {
            largest[link->to] = maths_max(largest[link->to], fabs(carried[i]));
        }
    }
    return largest;
}

// `least` is by node: what a link into it must carry to count.
static void follow_back(DiagramPanel *panel, const double *carried, const double *least) {
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (size_t i = 0; i < panel->network.links.count; i++) {
            const Link *link = &panel->network.links.items[i];
            if (panel->links[i].emphasis == EMPHASIS_PLAIN &&
                panel->nodes[link->to].emphasis == EMPHASIS_MARKED &&
                fabs(carried[i]) >= least[link->to]) {
                panel->links[i].emphasis = EMPHASIS_MARKED;
                panel->nodes[link->from].emphasis = EMPHASIS_MARKED;
                has_grown = true;
            }
        }
    }
}

void diagram_mark_activity(DiagramPanel *panel, const Network *network, const NetworkState *state,
                           size_t chosen) {
    const bool competes = network_count_role(network, NODE_CHOICE) > 0;
    const Contest contest = network_contest(network, state);
    double *carried = carried_in_panel(network, state);
    double *least = competes ? NEW_ARRAY(double, network->nodes.count)
                             : largest_contributions(&panel->network, carried);
    for (size_t i = 0; i < network->nodes.count; i++) {
        const Node *node = &network->nodes.items[i];
        const bool wins =
            chosen != NOT_FOUND ? i == chosen : contest_is_won_by(network, state, contest, i);
        NodeMark *mark = &panel->nodes[i];
        mark->has_value = true;
        mark->value = state->values[i];
        if (competes ? wins : node_is_output(node) && least[i] > 0) {
            mark->emphasis = EMPHASIS_MARKED;
        } else if (mark->value == 0 && !node_is_output(node)) {
            mark->emphasis = EMPHASIS_FAINT;
        }
    }
    for (size_t i = 0; i < panel->network.links.count; i++) {
        panel->links[i].emphasis = carried[i] != 0 ? EMPHASIS_PLAIN : EMPHASIS_FAINT;
    }
    follow_back(panel, carried, least);
    free(least);
    free(carried);
}

void diagram_mark_idle(DiagramPanel *panel) {
    for (size_t i = 0; i < panel->network.nodes.count; i++) {
        panel->nodes[i].emphasis = EMPHASIS_FAINT;
    }
    for (size_t i = 0; i < panel->network.links.count; i++) {
        panel->links[i].emphasis = EMPHASIS_FAINT;
    }
}
