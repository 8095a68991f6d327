#include "core/run/watching/decision_text.h"

#include "core/base/numbers.h"
#include "core/network/table.h"

#include <inttypes.h>

typedef bool NodeFilter(const Node *node, double value);

// What is false or 0 goes unsaid.
static bool is_sensed(const Node *node, double value) {
    return node_is_sense(node) && value != 0;
}

static bool is_value(const Node *node, double value) {
    (void)value;
    return node->role == NODE_OUTPUT;
}

static bool is_score(const Node *node, double value) {
    (void)value;
    return node->role == NODE_CHOICE && node->activation != ACTIVATION_TABLE;
}

static bool is_inner(const Node *node, double value) {
    (void)value;
    return node->role == NODE_INNER;
}

typedef struct Listing {
    const Network *network;
    size_t most;
    Text *out;
} Listing;

// Appends a sentence that lists the nodes that pass, if any does.
static bool list_nodes(Listing listing, const char *opening, NodeFilter *passes,
                       const double *values) {
    size_t count = 0;
    for (size_t i = 0; i < listing.network->nodes.count; i++) {
        const Node *node = &listing.network->nodes.items[i];
        if (!passes(node, values[i]) || count++ >= listing.most) {
            continue;
        }
        text_printf(listing.out, "%s %s", count == 1 ? opening : ",", node->title);
        if (node->role != NODE_SWITCH) {
            text_printf(listing.out, " %s", number_rounded(values[i], 3).text);
        }
    }
    if (count > listing.most) {
        text_printf(listing.out, " and %zu more", count - listing.most);
    }
    text_append(listing.out, count > 0 ? "." : "");
    return count > 0;
}

// A lone choice rates each subject in turn.
static bool is_rating(const Network *network, const Decision *decision) {
    return decision->subject != 0 && network_count_role(network, NODE_CHOICE) == 1;
}

bool decision_passes_over(const Networks *networks, const Decision *decision) {
    return decision->chosen == NOT_FOUND &&
           is_rating(&networks->items[decision->network], decision);
}

static void describe_choice(const Network *network, const Decision *decision, Text *out) {
    const Node *chosen =
        decision->chosen != NOT_FOUND ? &network->nodes.items[decision->chosen] : NULL;
    if (is_rating(network, decision)) {
        text_printf(out, "%s %" PRId64, chosen != NULL ? "Picked" : "Passed over",
                    decision->subject);
    } else {
        text_printf(out, "Chose %s", chosen != NULL ? chosen->title : "nothing");
        if (decision->subject != 0) {
            text_printf(out, ", about %" PRId64, decision->subject);
        }
    }
    text_append(out, decision->tie ? ", by lot in a tie" : "");
    if (chosen != NULL && chosen->futile_switch != NOT_FOUND &&
        (decision->before[chosen->futile_switch] != 0) == chosen->futile_value) {
        text_append(out, ", to no effect");
    }
    text_append(out, ".");
}

void decision_describe(const Networks *networks, const Decision *decision, size_t most_values,
                       Text *out) {
    const Network *network = &networks->items[decision->network];
    const Listing listing = {network, most_values, out};
    if (networks->count > 1) {
        text_printf(out, "%s: ", network->name);
    }
    if (network_count_role(network, NODE_CHOICE) > 0) {
        describe_choice(network, decision, out);
        list_nodes(listing, " Set", is_value, decision->after);
    } else if (!list_nodes(listing, "Set", is_value, decision->after) &&
               !list_nodes(listing, "Has no outputs. Inner values:", is_inner, decision->after)) {
        text_append(out, "Has no outputs.");
    }
    if (!list_nodes(listing, " Sensed", is_sensed, decision->before) &&
        network_count_role(network, NODE_INPUT) + network_count_role(network, NODE_SWITCH) > 0) {
        text_append(out, " All senses were off.");
    }
    list_nodes(listing, " Scores:", is_score, decision->after);
}
