#include "formats/figures/diagram/difference.h"

// What is gone is drawn dotted, and must not look like what is new.
static Emphasis emphasis_of(ChangeKind change, Emphasis unchanged) {
    if (change == CHANGE_NONE) {
        return unchanged;
    }
    return change == CHANGE_REMOVED ? EMPHASIS_PLAIN : EMPHASIS_MARKED;
}

static void add_node(DiagramPanel *panel, Node node, ChangeKind change) {
    panel->nodes[panel->network.nodes.count] =
        (NodeMark){.emphasis = emphasis_of(change, EMPHASIS_PLAIN), .change = change};
    LIST_PUSH(&panel->network.nodes, node);
}

static void add_link(DiagramPanel *panel, Link link, const size_t *places, ChangeKind change,
                     double old_weight) {
    link.from = places[link.from];
    link.to = places[link.to];
    panel->links[panel->network.links.count] =
        (LinkMark){.emphasis = emphasis_of(change, EMPHASIS_FAINT),
                   .change = change,
                   .old_weight = old_weight};
    LIST_PUSH(&panel->network.links, link);
}

static void append_old(char **text) {
    char *marked = string_printf("%s (old)", *text);
    free(*text);
    *text = marked;
}

// Where names are only numbers, a lost node's name may have passed to another.
static Node lost_node(const NetworkMatch *match, size_t old) {
    Node node = node_copy(&match->before->nodes.items[old]);
    for (size_t i = 0; i < match->after->nodes.count; i++) {
        if (string_equal(match->after->nodes.items[i].name, node.name)) {
            append_old(&node.name);
            append_old(&node.title);
            append_old(&node.part);
        }
    }
    return node;
}

// Where each side's nodes are in the panel.
typedef struct Places {
    size_t *of_before, *of_after;
} Places;

// Adds the run of lost nodes that begins at `old`. A table's switches number its rows, so it can
// take no others.
static void add_lost_nodes(DiagramPanel *panel, const NetworkMatch *match, size_t old,
                           Places places) {
    if (match->after->nodes.count > 0 && network_is_table(match->after)) {
        return;
    }
    for (; old < match->before->nodes.count && match->nodes.to_after[old] == NOT_FOUND; old++) {
        places.of_before[old] = panel->network.nodes.count;
        add_node(panel, lost_node(match, old), CHANGE_REMOVED);
    }
}

static void add_nodes(DiagramPanel *panel, const NetworkMatch *match, Places places) {
    add_lost_nodes(panel, match, 0, places);
    for (size_t i = 0; i < match->after->nodes.count; i++) {
        const Node *node = &match->after->nodes.items[i];
        const size_t old = match->nodes.to_before[i];
        const bool chooses_otherwise =
            old != NOT_FOUND && match->before->nodes.items[old].truth_table != node->truth_table;
        places.of_after[i] = panel->network.nodes.count;
        add_node(panel, node_copy(node),
                 chooses_otherwise ? CHANGE_VALUE : match_node_change(match, i));
        if (old != NOT_FOUND) {
            places.of_before[old] = places.of_after[i];
            add_lost_nodes(panel, match, old + 1, places);
        }
    }
    for (size_t i = 0; i < panel->network.nodes.count; i++) {
        diagram_renumber_node(&panel->network.nodes.items[i],
                              panel->nodes[i].change == CHANGE_REMOVED ? places.of_before
                                                                       : places.of_after);
    }
}

static void add_links(DiagramPanel *panel, const NetworkMatch *match, Places places) {
    const Link *old_links = match->before->links.items;
    for (size_t i = 0; i < match->after->links.count; i++) {
        const Link *link = &match->after->links.items[i];
        const size_t old = match->links.to_before[i];
        const ChangeKind change = match_link_change(match, i);
        if (change == CHANGE_REMOVED) {
            add_link(panel, old_links[old], places.of_before, change, old_links[old].weight);
        } else if (!link_is_left_out(link)) {
            add_link(panel, *link, places.of_after, change,
                     old != NOT_FOUND ? old_links[old].weight : 0);
        }
    }
    for (size_t i = 0; i < match->before->links.count; i++) {
        if (match_link_is_gone(match, i)) {
            add_link(panel, old_links[i], places.of_before, CHANGE_REMOVED, old_links[i].weight);
        }
    }
}

DiagramPanel *diagram_add_difference(Diagram *diagram, const NetworkMatch *match) {
    const Network *before = match->before;
    const Network *after = match->after;
    DiagramPanel panel = {.network = *match_network(match),
                          .nodes = NEW_ARRAY(NodeMark, before->nodes.count + after->nodes.count),
                          .links = NEW_ARRAY(LinkMark, before->links.count + after->links.count)};
    memset(&panel.network.nodes, 0, sizeof panel.network.nodes);
    memset(&panel.network.links, 0, sizeof panel.network.links);
    const Places places = {NEW_ARRAY(size_t, before->nodes.count),
                           NEW_ARRAY(size_t, after->nodes.count)};
    add_nodes(&panel, match, places);
    add_links(&panel, match, places);
    free(places.of_before);
    free(places.of_after);
    LIST_PUSH(&diagram->panels, panel);
    return &diagram->panels.items[diagram->panels.count - 1];
}
