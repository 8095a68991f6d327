#include "inspector/printing/verdict.h"

#include "core/base/numbers.h"
#include "inspector/printing/evaluation_text.h"

#include <inttypes.h>

enum { SHOWN_DIGITS = 5 };

StageView *verdict_stages(const Document *document) {
    StageView *stages = NEW_ARRAY(StageView, document->networks.count);
    for (size_t i = 0; i < document->networks.count; i++) {
        stages[i] = (StageView){.state = &document->trials[i].result,
                                .has_subject = document->trials[i].has_subject};
    }
    stages_follow(&document->networks, stages);
    return stages;
}

static size_t first_choice(const Network *network) {
    for (size_t i = 0; i < network->nodes.count; i++) {
        if (network->nodes.items[i].role == NODE_CHOICE) {
            return i;
        }
    }
    return NOT_FOUND;
}

static void append_winners(const Network *network, const NetworkState *state, Text *out) {
    const Contest contest = network_contest(network, state);
    for (size_t i = 0; i < network->nodes.count; i++) {
        if (contest_is_won_by(network, state, contest, i)) {
            text_printf(out, "%s%s", i == contest.winner ? "" : " or ",
                        network->nodes.items[i].name);
        }
    }
}

void verdict_of_contest(const Document *document, size_t network, Text *out) {
    const Network *judged = &document->networks.items[network];
    const NetworkState *state = &document->trials[network].result;
    const size_t choice = first_choice(judged);
    if (choice == NOT_FOUND) {
        return;
    }
    const Node *node = &judged->nodes.items[choice];
    const NodeProperty *threshold = &node->properties[PROPERTY_THRESHOLD];
    if (threshold->name != NULL && choice + 1 == judged->nodes.count) {
        text_printf(out, "%s scores %s, %sabove its threshold of %s", node->name,
                    number_rounded(state->values[choice], SHOWN_DIGITS).text,
                    state->values[choice] > threshold->value ? "" : "not ",
                    number_rounded(threshold->value, SHOWN_DIGITS).text);
    } else if (network_is_table(judged)) {
        text_append(out, "chooses ");
        append_winners(judged, state, out);
    } else {
        contest_describe(judged, state, out);
    }
}

static void describe_futility(const Network *network, const NetworkState *state, Text *out) {
    const Contest contest = network_contest(network, state);
    for (size_t i = 0; i < network->nodes.count; i++) {
        const Node *choice = &network->nodes.items[i];
        if (contest_is_won_by(network, state, contest, i) && choice->futile_switch != NOT_FOUND) {
            text_printf(out, "passes on, as %s does nothing while %s is %s", choice->name,
                        network->nodes.items[choice->futile_switch].name,
                        choice->futile_value ? "true" : "false");
            return;
        }
    }
}

void verdict_of_stage(const Document *document, const StageView *stages, size_t network,
                      Text *out) {
    const Network *stage = &document->networks.items[network];
    switch (stages[network].fate) {
    case STAGE_NOT_REACHED:
        text_append(out, "not reached");
        break;
    case STAGE_NO_SUBJECT:
        text_printf(out, "skipped without %s", stage->subject);
        break;
    case STAGE_PASSES:
        text_append(out, "passes on");
        break;
    case STAGE_FUTILE:
        describe_futility(stage, stages[network].state, out);
        break;
    case STAGE_LEADS_ON:
        text_append(out, "picks it for the next stage");
        break;
    case STAGE_MAY_END:
        text_append(out, "may end the move, by chance");
        break;
    case STAGE_ENDS:
        text_append(out, "ends the move");
        break;
    }
}

void verdict_of_move(const Document *document, const StageView *stages, Text *out) {
    const size_t start = out->length;
    for (size_t i = 0; i < document->networks.count; i++) {
        if (stages[i].fate == STAGE_ENDS || stages[i].fate == STAGE_MAY_END) {
            text_printf(out, "%s%s %s the move: ", out->length > start ? "; if not, " : "",
                        document->networks.items[i].name,
                        stages[i].fate == STAGE_ENDS ? "ends" : "may end");
            append_winners(&document->networks.items[i], stages[i].state, out);
        }
    }
    if (out->length == start) {
        text_append(out, "no stage acts");
    }
}

// For a network that scores each candidate, and picks the best if it passes the threshold.
static void describe_pick(const KeptDecision *decision, size_t candidates, Text *out) {
    const bool picked = decision->chosen != NOT_FOUND;
    if (!picked && candidates > 1) {
        text_printf(out, "picked none of %zu; creature %" PRId64 " scored highest", candidates,
                    decision->subject);
        return;
    }
    text_printf(out, "%s creature %" PRId64, picked ? "picked" : "did not pick", decision->subject);
    if (candidates > 1) {
        text_printf(out, ", the best of %zu", candidates);
    }
}

void verdict_of_run(const Document *document, size_t network, Text *out) {
    const KeptDecisions *decisions = &document->subject.decisions;
    if (decisions->count == 0 || network >= document->opened.count ||
        first_choice(&document->opened.items[network]) == NOT_FOUND) {
        return;
    }
    const KeptDecision *decision = document_decision(document, network);
    if (decision == NULL) {
        text_append(out, "In the run it was not asked");
        return;
    }
    size_t candidates = 0;
    for (size_t i = 0; i < decisions->count; i++) {
        candidates += decisions->items[i].network == network;
    }
    const Network *asked = &document->opened.items[network];
    text_append(out, "In the run it ");
    if (asked->nodes.items[first_choice(asked)].properties[PROPERTY_THRESHOLD].name != NULL) {
        describe_pick(decision, candidates, out);
    } else {
        if (decision->subject != 0) {
            text_printf(out, "was asked about creature %" PRId64 " and ", decision->subject);
        }
        text_printf(out, "chose %s",
                    decision->chosen != NOT_FOUND ? asked->nodes.items[decision->chosen].name
                                                  : "nothing");
    }
    text_append(out, decision->tie ? ", by chance in a tie" : "");
}
