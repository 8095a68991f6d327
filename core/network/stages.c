#include "core/network/stages.h"

bool networks_are_stages(const Networks *networks) {
    return networks->count > 0 && networks->items[0].is_stage;
}

StageFate stage_fate_of_choice(const Network *network, const NetworkState *state, size_t node) {
    const Node *choice = &network->nodes.items[node];
    if (choice->leads_to != NOT_FOUND) {
        return choice->leads_to == network->otherwise ? STAGE_PASSES : STAGE_LEADS_ON;
    }
    const bool is_futile = choice->futile_switch != NOT_FOUND &&
                           (state->values[choice->futile_switch] != 0) == choice->futile_value;
    return is_futile ? STAGE_FUTILE : STAGE_ENDS;
}

// Returns the stage that can come next, or NOT_FOUND.
static size_t follow_stage(const Network *network, StageView *stage) {
    if (network->subject != NULL && !stage->has_subject) {
        stage->fate = STAGE_NO_SUBJECT;
        return network->otherwise;
    }
    const Contest contest = network_contest(network, stage->state);
    size_t next = network->otherwise;
    size_t endings = 0;
    stage->fate = STAGE_PASSES;
    for (size_t node = 0; node < network->nodes.count; node++) {
        if (contest_is_won_by(network, stage->state, contest, node)) {
            stage->fate = stage_fate_of_choice(network, stage->state, node);
            endings += stage->fate == STAGE_ENDS;
            next = stage->fate == STAGE_LEADS_ON ? network->nodes.items[node].leads_to : next;
        }
    }
    if (endings > 0) {
        stage->fate = endings == contest.winner_count ? STAGE_ENDS : STAGE_MAY_END;
    }
    return stage->fate == STAGE_ENDS ? NOT_FOUND : next;
}

void stages_follow(const Networks *networks, StageView *stages) {
    for (size_t i = 0; i < networks->count; i++) {
        stages[i].fate = STAGE_NOT_REACHED;
    }
    for (size_t i = 0; i < networks->count;) {
        i = follow_stage(&networks->items[i], &stages[i]);
    }
}

bool inputs_are_same(const Network *a, size_t a_node, const Network *b, size_t b_node) {
    const Node *first = &a->nodes.items[a_node];
    const Node *second = &b->nodes.items[b_node];
    return node_is_input(first) && string_equal(first->name, second->name) &&
           (a == b || first->topic != TOPIC_SUBJECT ||
            (a->subject != NULL && string_equal(a->subject, b->subject)));
}
