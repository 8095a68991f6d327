// What nodes and labels say, and the room that it takes.
#include "formats/figures/diagram/graph/steps.h"
#include "formats/figures/layout/link_style.h"

double graph_name_size(const Graph *graph) {
    return graph->detail == DETAIL_FULL ? graph->style.text_size : graph->style.least_text_size;
}

char *graph_weight_words(const Link *link, LinkMark mark) {
    const NumberText weight = link_printed_label(link->weight);
    switch (mark.change) {
    case CHANGE_VALUE:
        return string_printf("%s → %s", link_printed_label(mark.old_weight).text, weight.text);
    case CHANGE_ADDED:
        return string_printf("new %s", weight.text);
    case CHANGE_REMOVED:
        return string_printf("was %s", weight.text);
    default:
        return string_copy(weight.text);
    }
}

void graph_word_links(Graph *graph, Page *page) {
    const TextLook look = {.size = graph->style.least_text_size};
    for (size_t i = 0; i < graph->network->links.count; i++) {
        const Link *link = &graph->network->links.items[i];
        LinkWords *words = &graph->link_words[i];
        words->weight = graph_weight_words(link, graph->panel->links[i]);
        words->weight_width = page_text_width(page, words->weight, look);
        words->source_width =
            page_text_width(page, graph->network->nodes.items[link->from].title, look);
    }
}

static void clear(NodeWords *words) {
    for (size_t i = 0; i < words->lines.count; i++) {
        free(words->lines.items[i]);
    }
    LIST_FREE(&words->lines);
}

static void word_node(const Node *node, NodeMark mark, NodeDetail detail, NodeWords *words) {
    const NumberText value = link_printed_label(mark.value);
    // Inputs are many, so height is dearer to them than width.
    const bool in_one_line = mark.has_value && node_is_input(node);
    LIST_PUSH(&words->lines, in_one_line ? string_printf("%s = %s", node->title, value.text)
                                         : string_copy(node->title));
    if (mark.has_value && !in_one_line) {
        LIST_PUSH(&words->lines, string_printf("= %s", value.text));
    }
    if (mark.change == CHANGE_ADDED || mark.change == CHANGE_REMOVED) {
        LIST_PUSH(&words->lines, string_copy(mark.change == CHANGE_ADDED ? "new" : "removed"));
    }
    for (size_t kind = 0; detail < DETAIL_NAMES && kind < PROPERTY_COUNT; kind++) {
        const NodeProperty *property = &node->properties[kind];
        if (node_shows_property(node, kind)) {
            LIST_PUSH(&words->lines, string_printf("%s %s", property->name,
                                                   link_printed_label(property->value).text));
        }
    }
}

static void size_node(const Graph *graph, Page *page, size_t node, PlacedNode *placed) {
    const NodeWords *words = &graph->node_words[node];
    const double size = graph_name_size(graph);
    const double small = graph->style.least_text_size;
    if (words->lines.count == 0) {
        placed->height = 0.55 * small;
        placed->width = placed->height * (placed->shape == NODE_SHAPE_HEXAGON ? 1.5 : 1);
        return;
    }
    double width = size;
    for (size_t i = 0; i < words->lines.count; i++) {
        const TextLook look = {.size = i == 0 ? size : small};
        width = maths_max(width, page_text_width(page, words->lines.items[i], look));
    }
    const bool is_box = placed->shape == NODE_SHAPE_BOX;
    const double least_height = graph->detail == DETAIL_FULL ? 1.55 : 1.35;
    placed->height =
        (least_height + (is_box ? 0 : 0.3)) * size + 1.2 * small * (double)(words->lines.count - 1);
    placed->width = width + (is_box ? 0.8 : 1.5) * size;
    if (placed->shape == NODE_SHAPE_HEXAGON &&
        words->lines.count > 1) { // its last line nears a slope
        placed->width += 0.6 * size;
    }
}

void graph_word_nodes(Graph *graph, Page *page, NodeDetail detail) {
    graph->detail = detail;
    for (size_t i = 0; i < graph->network->nodes.count; i++) {
        const Node *node = &graph->network->nodes.items[i];
        clear(&graph->node_words[i]);
        if (detail != DETAIL_NOTHING) {
            word_node(node, graph->panel->nodes[i], detail, &graph->node_words[i]);
        }
        graph->layout.nodes[i].shape = layout_node_shape(node);
        size_node(graph, page, i, &graph->layout.nodes[i]);
        graph->node_words[i].width = graph->layout.nodes[i].width;
    }
}

void graph_free_words(Graph *graph) {
    for (size_t i = 0; i < graph->layout.node_count; i++) {
        clear(&graph->node_words[i]);
    }
    for (size_t i = 0; i < graph->layout.link_count; i++) {
        free(graph->link_words[i].weight);
    }
    free(graph->node_words);
    free(graph->link_words);
}
