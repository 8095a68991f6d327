#include "core/network/network.h"

#include "core/base/maths.h"
#include "core/base/numbers.h"

#include <math.h>

Network *networks_add(Networks *networks, const char *name, const char *purpose) {
    LIST_PUSH(networks, (Network){.name = name, .purpose = purpose, .otherwise = NOT_FOUND});
    return &networks->items[networks->count - 1];
}

Node *network_add_node(Network *network, NodeRole role, const char *part, const char *channel) {
    const bool is_truth = role == NODE_SWITCH || role == NODE_TWIN;
    char *name = channel != NULL ? string_printf("%s.%s", part, channel) : string_copy(part);
    const Node node = {
        .name = name,
        .title = string_copy(name),
        .part = string_copy(part),
        .channel = channel,
        .kind = "",
        .help = "",
        .record = NOT_FOUND,
        .number = NOT_FOUND,
        .role = role,
        .twin = NOT_FOUND,
        .low = is_truth ? 0 : -HUGE_VAL,
        .high = is_truth ? 1 : HUGE_VAL,
        .usual_high = 1,
        .leads_to = NOT_FOUND,
        .futile_switch = NOT_FOUND,
    };
    LIST_PUSH(&network->nodes, node);
    return &network->nodes.items[network->nodes.count - 1];
}

Node node_copy(const Node *node) {
    Node copy = *node;
    copy.name = string_copy(node->name);
    copy.title = string_copy(node->title);
    copy.part = string_copy(node->part);
    return copy;
}

void node_free(Node *node) {
    free(node->name);
    free(node->title);
    free(node->part);
}

void network_free(Network *network) {
    for (size_t i = 0; i < network->nodes.count; i++) {
        node_free(&network->nodes.items[i]);
    }
    LIST_FREE(&network->nodes);
    LIST_FREE(&network->links);
}

void networks_free(Networks *networks) {
    for (size_t i = 0; i < networks->count; i++) {
        network_free(&networks->items[i]);
    }
    LIST_FREE(networks);
}

bool node_is_input(const Node *node) {
    return node->role == NODE_INPUT || node->role == NODE_SWITCH || node->role == NODE_TWIN;
}

bool node_is_sense(const Node *node) {
    return node->role == NODE_INPUT || node->role == NODE_SWITCH;
}

bool node_is_output(const Node *node) {
    return node->role == NODE_OUTPUT || node->role == NODE_CHOICE;
}

bool node_is_computed(const Node *node) {
    return node->role == NODE_INNER || node_is_output(node);
}

bool network_is_table(const Network *network) {
    const size_t count = network->nodes.count;
    return count > 0 && network->nodes.items[count - 1].activation == ACTIVATION_TABLE;
}

bool link_is_left_out(const Link *link) {
    return link->gene.editable && link->gene.record == NOT_FOUND && link->weight == 0;
}

bool link_is_removable(const Link *link) {
    return link->gene.editable && range_allows(link->legal, 0);
}

bool links_share_gene(const Link *a, const Link *b) {
    return a->gene.editable && b->gene.editable && a->gene.record == b->gene.record &&
           a->gene.field == b->gene.field && a->gene.item == b->gene.item;
}

bool range_allows(Range range, double value) {
    return isfinite(value) && range_nearest(range, value) == value;
}

double range_nearest(Range range, double value) {
    const double held = maths_clamp(value, range.low, range.high);
    if (range.step == 0) {
        return held;
    }
    return maths_min(range.low + floor((held - range.low) / range.step + 0.5) * range.step,
                     range.high);
}

void range_describe(Range range, Text *out) {
    const bool is_whole = range.step == 1 && range.low == floor(range.low);
    text_append(out, is_whole ? "a whole number" : "a number");
    if (isfinite(range.low)) {
        text_printf(out, " from %s", number_rounded(range.low, 16).text);
    }
    if (isfinite(range.high)) {
        text_printf(out, " %s %s", isfinite(range.low) ? "to" : "up to",
                    number_rounded(range.high, 16).text);
    } else if (isfinite(range.low)) {
        text_append(out, " up");
    }
    if (range.step != 0 && !is_whole) {
        text_printf(out, " in steps of %s", number_rounded(range.step, 16).text);
    }
}

bool range_require(Range range, const char *what, double value, Diagnostics *diagnostics) {
    if (range_allows(range, value)) {
        return true;
    }
    Text legal = {0};
    range_describe(range, &legal);
    diagnose_error(diagnostics, "%s must be %s, not %s", what, text_string(&legal),
                   number_exact(value).text);
    text_free(&legal);
    return false;
}

size_t networks_require(const Networks *networks, const char *name, Diagnostics *diagnostics) {
    for (size_t i = 0; i < networks->count; i++) {
        if (string_equal_loosely(networks->items[i].name, name)) {
            return i;
        }
    }
    NearestName nearest = {.wanted = name};
    Text all = {0};
    for (size_t i = 0; i < networks->count; i++) {
        nearest_name_offer(&nearest, networks->items[i].name);
        text_printf(&all, "%s%s", i > 0 ? ", " : "choose from: ", networks->items[i].name);
    }
    Diagnostic *error = diagnose_error(diagnostics, "no network is named \"%s\"", name);
    diagnostic_hint(error, "%s", all.length > 0 ? text_string(&all) : "this creature has none");
    diagnostic_suggest(error, &nearest);
    text_free(&all);
    return NOT_FOUND;
}

size_t network_find_node(const Network *network, const char *name) {
    size_t loose = NOT_FOUND;
    size_t loose_count = 0;
    for (size_t i = 0; i < network->nodes.count; i++) {
        if (string_equal(network->nodes.items[i].name, name)) {
            return i;
        }
        if (string_equal_loosely(network->nodes.items[i].name, name)) {
            loose = i;
            loose_count++;
        }
    }
    return loose_count == 1 ? loose : NOT_FOUND;
}

size_t network_require_node(const Network *network, const char *name, Diagnostics *diagnostics) {
    const size_t found = network_find_node(network, name);
    if (found != NOT_FOUND) {
        return found;
    }
    NearestName nearest = {.wanted = name};
    Text channels = {0};
    for (size_t i = 0; i < network->nodes.count; i++) {
        const Node *node = &network->nodes.items[i];
        nearest_name_offer(&nearest, node->name);
        if (node->channel != NULL && string_equal_loosely(node->part, name)) {
            text_printf(&channels, "%s%s", channels.length > 0 ? ", " : "", node->name);
        }
    }
    Diagnostic *error = diagnose_error(diagnostics, "no node is named \"%s\"", name);
    if (channels.length > 0) {
        diagnostic_hint(error, "name one of its channels: %s", text_string(&channels));
    } else {
        diagnostic_suggest(error, &nearest);
    }
    text_free(&channels);
    return NOT_FOUND;
}

size_t network_find_link(const Network *network, size_t from, size_t to, size_t rank) {
    for (size_t i = 0; i < network->links.count; i++) {
        if (network->links.items[i].from == from && network->links.items[i].to == to &&
            --rank == 0) {
            return i;
        }
    }
    return NOT_FOUND;
}

static size_t require_end(const Network *network, const char *start, const char *end,
                          Diagnostics *diagnostics) {
    while (start < end && *start == ' ') {
        start++;
    }
    while (end > start && end[-1] == ' ') {
        end--;
    }
    char *name = string_copy_bytes(start, (size_t)(end - start));
    const size_t node = network_require_node(network, name, diagnostics);
    free(name);
    return node;
}

size_t network_require_link(const Network *network, const char *name, Diagnostics *diagnostics) {
    const char *arrow = strstr(name, "->");
    if (arrow == NULL) {
        diagnose_error(diagnostics, "a link is named FROM->TO, not \"%s\"", name);
        return NOT_FOUND;
    }
    uint64_t rank = 1;
    const char *end = strrchr(arrow, '#');
    if (end == NULL || !number_parse_unsigned(end + 1, &rank) || rank == 0) {
        end = arrow + strlen(arrow);
        rank = 1;
    }
    const size_t from = require_end(network, name, arrow, diagnostics);
    const size_t to = require_end(network, arrow + 2, end, diagnostics);
    if (from == NOT_FOUND || to == NOT_FOUND) {
        return NOT_FOUND;
    }
    const size_t link = network_find_link(network, from, to, (size_t)rank);
    if (link == NOT_FOUND) {
        diagnose_error(diagnostics, "there is no link \"%s\"", name);
    }
    return link;
}

void network_link_name(const Network *network, size_t link, Text *out) {
    const Link *named = &network->links.items[link];
    size_t rank = 1;
    for (size_t i = 0; i < link; i++) {
        rank +=
            network->links.items[i].from == named->from && network->links.items[i].to == named->to;
    }
    text_printf(out, "%s->%s", network->nodes.items[named->from].name,
                network->nodes.items[named->to].name);
    if (rank > 1) {
        text_printf(out, "#%zu", rank);
    }
}
