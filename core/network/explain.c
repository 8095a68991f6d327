#include "core/network/explain.h"

#include "core/base/maths.h"
#include "core/network/table.h"

#include <math.h>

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

NetworkPath network_path(const Network *network, const NetworkState *after, size_t chosen) {
    const NetworkPath path = {NEW_ARRAY(bool, network->nodes.count),
                              NEW_ARRAY(bool, network->links.count)};
    const bool competes = network_count_role(network, NODE_CHOICE) > 0;
    const Contest contest = network_contest(network, after);
    double *least = competes ? NEW_ARRAY(double, network->nodes.count)
                             : largest_contributions(network, after->carried);
    for (size_t i = 0; i < network->nodes.count; i++) {
        const bool wins =
            chosen != NOT_FOUND ? i == chosen : contest_is_won_by(network, after, contest, i);
        path.nodes[i] = competes ? wins : node_is_output(&network->nodes.items[i]) && least[i] > 0;
    }
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (size_t i = 0; i < network->links.count; i++) {
            const Link *link = &network->links.items[i];
            if (!path.links[i] && path.nodes[link->to] && after->carried[i] != 0 &&
                fabs(after->carried[i]) >= least[link->to]) {
                path.links[i] = path.nodes[link->from] = has_grown = true;
            }
        }
    }
    free(least);
    return path;
}

void network_path_free(NetworkPath *path) {
    free(path->nodes);
    free(path->links);
    *path = (NetworkPath){0};
}

static size_t best_choice_but(const Network *network, const double *values, size_t excluded) {
    size_t best = NOT_FOUND;
    for (size_t i = 0; i < network->nodes.count; i++) {
        if (network->nodes.items[i].role == NODE_CHOICE && i != excluded &&
            (best == NOT_FOUND || values[i] > values[best])) {
            best = i;
        }
    }
    return best;
}

static size_t largest_output(const Network *network, const double *values) {
    size_t best = NOT_FOUND;
    double largest = 0;
    for (size_t i = 0; i < network->nodes.count; i++) {
        const Node *node = &network->nodes.items[i];
        if (node->role != NODE_OUTPUT) {
            continue;
        }
        const double size = fabs(values[i]) / (node->usual_high - node->usual_low);
        if (best == NOT_FOUND || size > largest) {
            best = i;
            largest = size;
        }
    }
    return best;
}

// Equals stay in the order of the links.
static void add_influence(Reasons *reasons, Influence influence) {
    size_t place = reasons->influences.count;
    while (place > 0 &&
           fabs(reasons->influences.items[place - 1].amount) < fabs(influence.amount)) {
        place--;
    }
    LIST_INSERT(&reasons->influences, place, influence);
}

static void rank_influences(const Network *network, Reasons *reasons) {
    for (size_t i = 0; i < network->links.count; i++) {
        const size_t to = network->links.items[i].to;
        const double carried = reasons->after.carried[i];
        if (carried != 0 && (to == reasons->focus || to == reasons->runner_up ||
                             network->nodes.items[to].role == NODE_OUTPUT)) {
            add_influence(reasons, (Influence){i, to == reasons->runner_up ? -carried : carried});
        }
    }
}

static void add_share(OutputShares *shares, InputShare share) {
    size_t place = shares->inputs.count;
    while (place > 0 && fabs(shares->inputs.items[place - 1].amount) < fabs(share.amount)) {
        place--;
    }
    LIST_INSERT(&shares->inputs, place, share);
}

static void finish_shares(OutputShares *shares, double value) {
    const double rounding = 1e-12;
    double total = 0;
    shares->rest = value;
    for (size_t i = 0; i < shares->inputs.count; i++) {
        shares->rest -= shares->inputs.items[i].amount;
        total += fabs(shares->inputs.items[i].amount);
    }
    shares->rest = fabs(shares->rest) > rounding * total ? shares->rest : 0;
    total += fabs(shares->rest);
    for (size_t i = 0; i < shares->inputs.count; i++) {
        shares->inputs.items[i].share = fabs(shares->inputs.items[i].amount) / total;
    }
    shares->rest_share = total > 0 ? fabs(shares->rest) / total : 0;
}

static void share_outputs(const Network *network, const NetworkState *before, Reasons *reasons) {
    for (size_t i = 0; i < network->nodes.count; i++) {
        if (network->nodes.items[i].role == NODE_OUTPUT) {
            LIST_PUSH(&reasons->outputs, (OutputShares){.output = i});
        }
    }
    NetworkState without = network_state_copy(before);
    for (size_t input = 0; reasons->outputs.count > 0 && input < network->nodes.count; input++) {
        if (!node_is_input(&network->nodes.items[input]) || before->values[input] == 0) {
            continue;
        }
        network_state_assign(&without, before);
        without.values[input] = 0;
        network_step(network, &without);
        for (size_t i = 0; i < reasons->outputs.count; i++) {
            OutputShares *shares = &reasons->outputs.items[i];
            const double amount =
                reasons->after.values[shares->output] - without.values[shares->output];
            if (amount != 0) {
                add_share(shares, (InputShare){.input = input, .amount = amount});
            }
        }
    }
    network_state_free(&without);
    for (size_t i = 0; i < reasons->outputs.count; i++) {
        OutputShares *shares = &reasons->outputs.items[i];
        finish_shares(shares, reasons->after.values[shares->output]);
    }
}

Reasons reasons_find(const Network *network, const NetworkState *before, size_t chosen) {
    Reasons reasons = {.after = network_state_copy(before), .chosen = chosen};
    network_step(network, &reasons.after);
    const double *values = reasons.after.values;
    reasons.contest = network_contest(network, &reasons.after);
    reasons.focus = chosen != NOT_FOUND ? chosen : best_choice_but(network, values, NOT_FOUND);
    reasons.runner_up = best_choice_but(network, values, reasons.focus);
    if (reasons.focus == NOT_FOUND) {
        reasons.focus = largest_output(network, values);
    }
    rank_influences(network, &reasons);
    share_outputs(network, before, &reasons);
    reasons.path = network_path(network, &reasons.after, chosen);
    return reasons;
}

void reasons_free(Reasons *reasons) {
    network_state_free(&reasons->after);
    LIST_FREE(&reasons->influences);
    for (size_t i = 0; i < reasons->outputs.count; i++) {
        LIST_FREE(&reasons->outputs.items[i].inputs);
    }
    LIST_FREE(&reasons->outputs);
    network_path_free(&reasons->path);
}
