#include "core/run/watching/explanation.h"

#include "core/network/table.h"

bool network_rates_subjects(const Network *network) {
    return network->subject != NULL && network_count_role(network, NODE_CHOICE) == 1;
}

static double score_of(const Network *network, const KeptDecision *decision) {
    NetworkState state = network_state_copy(&decision->before);
    network_step(network, &state);
    double score = 0;
    for (size_t i = 0; i < network->nodes.count; i++) {
        score = network->nodes.items[i].role == NODE_CHOICE ? state.values[i] : score;
    }
    network_state_free(&state);
    return score;
}

// The one that was picked, or else the first with the best score.
static size_t leading_decision(const Network *network, const KeptDecision *decisions,
                               size_t count) {
    size_t best = 0;
    for (size_t i = 0; count > 1 && i < count; i++) {
        if (decisions[i].chosen != NOT_FOUND) {
            return i;
        }
        best = score_of(network, &decisions[i]) > score_of(network, &decisions[best]) ? i : best;
    }
    return best;
}

static StageFate fate_of(const Network *network, const Account *account) {
    if (!network->is_stage) {
        return STAGE_ENDS;
    }
    return account->reasons.chosen == NOT_FOUND
               ? STAGE_PASSES
               : stage_fate_of_choice(network, &account->before, account->reasons.chosen);
}

// There are several decisions only where the network rates subjects.
static Account account_new(const Network *network, const KeptDecision *decisions, size_t count) {
    const KeptDecision *lead = &decisions[leading_decision(network, decisions, count)];
    Account account = {.network = lead->network,
                       .subject = lead->subject,
                       .before = network_state_copy(&lead->before),
                       .tie = lead->tie,
                       .reasons = reasons_find(network, &lead->before, lead->chosen)};
    account.fate = fate_of(network, &account);
    if (network_rates_subjects(network)) {
        LIST_PUSH(&account.candidates, (RatedSubject){lead->subject, score_of(network, lead)});
    }
    const NetworkState **rivals = NEW_ARRAY(const NetworkState *, count);
    FlipQuestion question = {network, &lead->before, &account.reasons, rivals, 0};
    for (size_t i = 0; i < count; i++) {
        if (&decisions[i] != lead) {
            rivals[question.rival_count++] = &decisions[i].before;
            LIST_PUSH(&account.candidates,
                      (RatedSubject){decisions[i].subject, score_of(network, &decisions[i])});
        }
    }
    account.by_input = flip_by_input(&question);
    account.by_weight = flip_by_weight(&question);
    free((void *)rivals);
    return account;
}

Explanation explanation_new(const Networks *networks, const KeptDecisions *decisions) {
    Explanation explanation = {.main = NOT_FOUND};
    for (size_t first = 0, end = 0; first < decisions->count; first = end) {
        const size_t index = decisions->items[first].network;
        const Network *network = &networks->items[index];
        end = first + 1;
        while (end < decisions->count && decisions->items[end].network == index &&
               network_rates_subjects(network)) {
            end++;
        }
        if (network->is_stage || explanation.main == NOT_FOUND) {
            explanation.main = explanation.accounts.count;
        }
        LIST_PUSH(&explanation.accounts,
                  account_new(network, &decisions->items[first], end - first));
    }
    return explanation;
}

void explanation_free(Explanation *explanation) {
    for (size_t i = 0; i < explanation->accounts.count; i++) {
        Account *account = &explanation->accounts.items[i];
        network_state_free(&account->before);
        reasons_free(&account->reasons);
        LIST_FREE(&account->candidates);
    }
    LIST_FREE(&explanation->accounts);
    explanation->main = NOT_FOUND;
}
