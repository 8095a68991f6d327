#include "formats/figures/diagram/filter.h"

#include "core/base/numbers.h"
#include "core/network/reach.h"

#include <math.h>

enum { SHOWN_DIGITS = 6, MOST_NODES_NAMED = 4 };

// What is gone, over all panels.
typedef struct Losses {
    size_t all_links;
    size_t elsewhere, weak, surplus; // links, by the filter that took them
    size_t marked;                   // among those
    bool cuts_a_tie;
    size_t node_count, network_count;
    Text nodes, networks; // their names
    char *target;         // the title of what is reached
} Losses;

static bool diagram_filter_is_set(DiagramFilter filter) {
    return filter.drops_faint || filter.reaching != NULL || filter.threshold > 0 ||
           filter.strongest > 0;
}

// A weight that has shrunk is still a large change.
static double strength(const DiagramPanel *panel, size_t link) {
    const double size = fabs(panel->network.links.items[link].weight);
    return panel->links[link].change == CHANGE_VALUE
               ? maths_max(size, fabs(panel->links[link].old_weight))
               : size;
}

static bool is_target(const Network *network, size_t node, const char *name) {
    const size_t named = network_find_node(network, name);
    return named != NOT_FOUND ? node == named
                              : string_equal_loosely(network->nodes.items[node].part, name);
}

static bool require_target(const Diagram *diagram, const char *name, Losses *losses,
                           Diagnostics *diagnostics) {
    NearestName nearest = {.wanted = name};
    Text outputs = {0};
    for (size_t i = 0; i < diagram->panels.count; i++) {
        const Network *network = &diagram->panels.items[i].network;
        for (size_t j = 0; j < network->nodes.count; j++) {
            const Node *node = &network->nodes.items[j];
            if (losses->target == NULL && is_target(network, j, name)) {
                losses->target =
                    string_copy(string_equal_loosely(node->name, name) ? node->title : node->part);
            }
            nearest_name_offer(&nearest, node->name);
            if (node_is_output(node)) {
                text_printf(&outputs, "%s%s", outputs.length > 0 ? ", " : "", node->name);
            }
        }
    }
    if (losses->target == NULL) {
        Diagnostic *error =
            diagnose_error(diagnostics, "--reaching: no node is named \"%s\"", name);
        if (nearest.best != NULL || outputs.length == 0) {
            diagnostic_suggest(error, &nearest);
        } else {
            diagnostic_hint(error, "the outputs are %s", outputs.bytes);
        }
    }
    text_free(&outputs);
    return losses->target != NULL;
}

static size_t drop_elsewhere(const Network *network, const char *name, bool *keeps_node,
                             bool *keeps_link) {
    for (size_t i = 0; i < network->nodes.count; i++) {
        keeps_node[i] = is_target(network, i, name);
    }
    bool *leads_there = memory_copied(keeps_node, network->nodes.count, sizeof *keeps_node);
    network_mark_sources(network, leads_there);
    size_t dropped = 0;
    for (size_t i = 0; i < network->links.count; i++) {
        keeps_link[i] = leads_there[network->links.items[i].to];
        dropped += !keeps_link[i];
    }
    free(leads_there);
    return dropped;
}

typedef struct RankedLink {
    double strength;
    size_t link;
} RankedLink;

static int compare_ranked(const void *first, const void *second) {
    const RankedLink *a = first;
    const RankedLink *b = second;
    if (a->strength != b->strength) {
        return a->strength > b->strength ? -1 : 1;
    }
    return (a->link > b->link) - (a->link < b->link);
}

static void drop_weak(const DiagramPanel *panel, DiagramFilter filter, bool *keeps_link,
                      Losses *losses) {
    RankedLink *ranked = NEW_ARRAY(RankedLink, panel->network.links.count);
    size_t count = 0;
    for (size_t i = 0; i < panel->network.links.count; i++) {
        if (keeps_link[i] && strength(panel, i) < filter.threshold) {
            keeps_link[i] = false;
            losses->weak++;
        } else if (keeps_link[i]) {
            ranked[count++] = (RankedLink){strength(panel, i), i};
        }
    }
    if (filter.strongest > 0 && count > filter.strongest) {
        qsort(ranked, count, sizeof *ranked, compare_ranked);
        for (size_t i = filter.strongest; i < count; i++) {
            keeps_link[ranked[i].link] = false;
        }
        losses->surplus += count - filter.strongest;
        losses->cuts_a_tie |=
            ranked[filter.strongest].strength == ranked[filter.strongest - 1].strength;
    }
    free(ranked);
}

static void choose(const DiagramPanel *panel, DiagramFilter filter, bool *keeps_node,
                   bool *keeps_link, Losses *losses) {
    const Network *network = &panel->network;
    for (size_t i = 0; i < network->links.count; i++) {
        keeps_link[i] = !filter.drops_faint || panel->links[i].emphasis != EMPHASIS_FAINT;
    }
    if (filter.reaching != NULL) {
        losses->elsewhere += drop_elsewhere(network, filter.reaching, keeps_node, keeps_link);
    }
    drop_weak(panel, filter, keeps_link, losses);
    for (size_t i = 0; i < network->links.count; i++) {
        keeps_node[network->links.items[i].from] |= keeps_link[i];
        keeps_node[network->links.items[i].to] |= keeps_link[i];
        losses->marked += !keeps_link[i] && (panel->links[i].emphasis == EMPHASIS_MARKED ||
                                             panel->links[i].change != CHANGE_NONE);
    }
    // The winner stays, unless another output was asked for.
    for (size_t i = 0; filter.reaching == NULL && i < network->nodes.count; i++) {
        keeps_node[i] |= network->nodes.items[i].role == NODE_CHOICE && panel->nodes[i].has_value &&
                         panel->nodes[i].emphasis == EMPHASIS_MARKED;
    }
}

static void drop_the_rest(DiagramPanel *panel, const bool *keeps_node, const bool *keeps_link,
                          Losses *losses) {
    Network *network = &panel->network;
    size_t kept = 0;
    for (size_t i = 0; i < network->links.count; i++) {
        if (keeps_link[i]) {
            panel->links[kept] = panel->links[i];
            network->links.items[kept++] = network->links.items[i];
        }
    }
    network->links.count = kept;
    size_t *moved = NEW_ARRAY(size_t, network->nodes.count);
    kept = 0;
    for (size_t i = 0; i < network->nodes.count; i++) {
        moved[i] = keeps_node[i] ? kept : NOT_FOUND;
        if (keeps_node[i]) {
            panel->nodes[kept] = panel->nodes[i];
            network->nodes.items[kept++] = network->nodes.items[i];
        } else {
            text_printf(&losses->nodes, "%s%s", losses->node_count++ > 0 ? ", " : "",
                        network->nodes.items[i].title);
            node_free(&network->nodes.items[i]);
        }
    }
    network->nodes.count = kept;
    for (size_t i = 0; i < network->nodes.count; i++) {
        diagram_renumber_node(&network->nodes.items[i], moved);
    }
    for (size_t i = 0; i < network->links.count; i++) {
        network->links.items[i].from = moved[network->links.items[i].from];
        network->links.items[i].to = moved[network->links.items[i].to];
    }
    free(moved);
}

// False if nothing is left of it.
static bool filter_panel(DiagramPanel *panel, DiagramFilter filter, Losses *losses) {
    const Network *network = &panel->network;
    bool *keeps_node = NEW_ARRAY(bool, network->nodes.count);
    bool *keeps_link = NEW_ARRAY(bool, network->links.count);
    choose(panel, filter, keeps_node, keeps_link, losses);
    bool remains = false;
    for (size_t i = 0; i < network->nodes.count; i++) {
        remains |= keeps_node[i];
    }
    if (remains) {
        drop_the_rest(panel, keeps_node, keeps_link, losses);
    } else {
        text_printf(&losses->networks, "%s%s", losses->network_count++ > 0 ? ", " : "",
                    network->name);
    }
    free(keeps_node);
    free(keeps_link);
    return remains;
}

static const char *plural(size_t count) {
    return count == 1 ? "" : "s";
}

static void begin_item(Text *list) {
    text_append(list, list->length > 0 ? "; " : "");
}

static void list_lost_links(const Losses *losses, DiagramFilter filter, bool has_several,
                            Text *list) {
    if (losses->elsewhere > 0) {
        text_printf(list, "%zu link%s not leading to %s", losses->elsewhere,
                    plural(losses->elsewhere), losses->target);
    }
    if (losses->weak > 0) {
        begin_item(list);
        text_printf(list, "%zu link%s weaker than %s", losses->weak, plural(losses->weak),
                    number_rounded(filter.threshold, SHOWN_DIGITS).text);
    }
    if (losses->surplus > 0) {
        begin_item(list);
        text_printf(list, "%zu link%s beyond the %zu strongest%s%s", losses->surplus,
                    plural(losses->surplus), filter.strongest,
                    has_several ? " of each network" : "",
                    losses->cuts_a_tie ? ", some as strong as the weakest shown" : "");
    }
}

static void add_note(Diagram *diagram, const Losses *losses, DiagramFilter filter, size_t shown) {
    Text list = {0};
    list_lost_links(losses, filter, diagram->panels.count > 1, &list);
    if (losses->node_count > MOST_NODES_NAMED) {
        begin_item(&list);
        text_printf(&list, "%zu nodes with no link shown", losses->node_count);
    } else if (losses->node_count > 0) {
        begin_item(&list);
        text_printf(&list, "the node%s %s", plural(losses->node_count), losses->nodes.bytes);
    }
    if (losses->network_count > 0) {
        begin_item(&list);
        text_printf(&list, "the network%s %s", plural(losses->network_count),
                    losses->networks.bytes);
    }
    if (list.length > 0) {
        Text note = {0};
        if (!filter.drops_faint) { // the diagram may hold only a rest of the links already
            text_printf(&note, "Shows %zu of %zu link%s. ", shown, losses->all_links,
                        plural(losses->all_links));
        }
        text_printf(&note, "Left out: %s.", list.bytes);
        if (losses->marked > 0) {
            text_printf(&note, " Of the links left out, %zu would be marked.", losses->marked);
        }
        LIST_PUSH(&diagram->notes, text_release(&note));
    }
    text_free(&list);
}

static void report_nothing_left(DiagramFilter filter, const Losses *losses, double strongest,
                                Diagnostics *diagnostics) {
    if (losses->weak == 0) {
        diagnose_error(diagnostics, "--reaching: no link leads to %s", losses->target);
        return;
    }
    diagnostic_hint(diagnose_error(diagnostics, "--threshold %s leaves no link",
                                   number_rounded(filter.threshold, SHOWN_DIGITS).text),
                    "the strongest of all has the size %s",
                    number_rounded(strongest, SHOWN_DIGITS).text);
}

bool diagram_filter(Diagram *diagram, DiagramFilter filter, Diagnostics *diagnostics) {
    if (!diagram_filter_is_set(filter)) {
        return true;
    }
    Losses losses = {0};
    double strongest = 0;
    for (size_t i = 0; i < diagram->panels.count; i++) {
        const DiagramPanel *panel = &diagram->panels.items[i];
        losses.all_links += panel->network.links.count;
        for (size_t link = 0; link < panel->network.links.count; link++) {
            strongest = maths_max(strongest, strength(panel, link));
        }
    }
    if (losses.all_links == 0) {
        diagnostic_hint(diagnose_error(diagnostics, "there are no links to choose among"),
                        "leave out --strongest, --threshold and --reaching");
        return false;
    }
    if (filter.reaching != NULL &&
        !require_target(diagram, filter.reaching, &losses, diagnostics)) {
        return false;
    }
    for (size_t i = 0; i < diagram->panels.count;) {
        DiagramPanel *panel = &diagram->panels.items[i];
        if (network_is_table(&panel->network) || filter_panel(panel, filter, &losses)) {
            i++;
        } else {
            diagram_panel_free(panel);
            LIST_REMOVE(&diagram->panels, i);
        }
    }
    const size_t shown = losses.all_links - losses.elsewhere - losses.weak - losses.surplus;
    if (shown > 0) {
        add_note(diagram, &losses, filter, shown);
    } else {
        report_nothing_left(filter, &losses, strongest, diagnostics);
    }
    text_free(&losses.nodes);
    text_free(&losses.networks);
    free(losses.target);
    return shown > 0;
}
