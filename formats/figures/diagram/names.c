#include "formats/figures/diagram/names.h"

bool names_read(const char *path, NodeLines *names, Diagnostics *diagnostics) {
    return node_file_read(path, "LeftEye.green = food on the left", names, diagnostics);
}

// Letter case counts only where the network, or a node or part of it, is spelt just as typed.
static bool means(const char *typed, const char *name, const Network *network) {
    if (string_equal(typed, name)) {
        return true;
    }
    bool is_meant = string_equal_loosely(typed, name) && !string_equal(typed, network->name);
    for (size_t i = 0; is_meant && i < network->nodes.count; i++) {
        is_meant = !string_equal(typed, network->nodes.items[i].name) &&
                   !string_equal(typed, network->nodes.items[i].part);
    }
    return is_meant;
}

const char *names_look_up(const NodeLines *names, const Network *network, const char *name) {
    const char *found = NULL;
    for (size_t i = 0; i < names->count; i++) {
        const NodeLine *line = &names->items[i];
        if (node_line_is_for(line->network, network) && means(line->name, name, network) &&
            (found == NULL || line->network != NULL)) {
            found = line->value;
        }
    }
    return found;
}

// NULL if the node keeps its title. The caller frees it.
static char *new_title(const NodeLines *names, const Network *network, const Node *node) {
    const char *own = names_look_up(names, network, node->name);
    if (own != NULL) {
        return string_copy(own);
    }
    if (node->role == NODE_TWIN && node->twin != NOT_FOUND) {
        const char *other = names_look_up(names, network, network->nodes.items[node->twin].name);
        return other != NULL ? string_printf("~%s", other) : NULL;
    }
    if (node->channel == NULL) {
        return NULL;
    }
    char *dotted = string_printf(".%s", node->channel);
    const char *channel = names_look_up(names, network, dotted);
    const char *part = names_look_up(names, network, node->part);
    free(dotted);
    if (part == NULL && channel == NULL) {
        return NULL;
    }
    return string_printf("%s%s%s", part != NULL ? part : node->part, part != NULL ? ", " : ".",
                         channel != NULL ? channel : node->channel);
}

void names_apply(const NodeLines *names, Network *network) {
    for (size_t i = 0; i < network->nodes.count; i++) {
        Node *node = &network->nodes.items[i];
        char *title = new_title(names, network, node);
        if (title != NULL) {
            free(node->title);
            node->title = title;
        }
    }
}

// "Brain" is a cell of that name, if there is one, and not the network "brain".
const char *names_of_network(const NodeLines *names, const Network *network) {
    for (size_t i = 0; i < names->count; i++) {
        const NodeLine *line = &names->items[i];
        if (line->network == NULL && means(line->name, network->name, network)) {
            return line->value;
        }
    }
    return NULL;
}

static bool names_something(NodeLine *line, const Network *network) {
    const NodeLines alone = {.items = line, .count = 1};
    bool found = names_of_network(&alone, network) != NULL;
    for (size_t i = 0; !found && i < network->nodes.count; i++) {
        char *title = new_title(&alone, network, &network->nodes.items[i]);
        found = title != NULL;
        free(title);
    }
    return found;
}

bool names_check(const NodeLines *names, const char *path, const Networks *networks,
                 Diagnostics *diagnostics) {
    bool all_known = true;
    for (size_t i = 0; i < names->count; i++) {
        NodeLine *line = &names->items[i];
        bool is_known = false;
        for (size_t j = 0; !is_known && j < networks->count; j++) {
            is_known = names_something(line, &networks->items[j]);
        }
        if (!is_known) {
            node_line_report_unknown(path, line->line, line->network, line->name, networks,
                                     diagnostics);
            all_known = false;
        }
    }
    return all_known;
}
