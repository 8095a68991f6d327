// The sentences on what would have changed a decision.
#include "inspector/why/telling.h"
#include "inspector/why/words.h"

static bool is_about_value(const Telling *telling) {
    return telling->network->nodes.items[telling->account->reasons.focus].role == NODE_OUTPUT;
}

// What follows "would have": "stopped or reversed Tail".
static void tell_aim(const Telling *telling, Text *out) {
    const Reasons *reasons = &telling->account->reasons;
    const Node *focus = &telling->network->nodes.items[reasons->focus];
    if (!is_about_value(telling)) {
        text_append(out, "changed this choice");
    } else if (reasons->after.values[reasons->focus] == 0) {
        text_printf(out, "moved %s from 0", focus->name);
    } else {
        text_printf(out, "%s %s", focus->low < 0 ? "stopped or reversed" : "stopped", focus->name);
    }
}

static void tell_outcome(const Telling *telling, const Flip *flip, Text *out) {
    const Account *account = telling->account;
    const Node *nodes = telling->network->nodes.items;
    if (is_about_value(telling)) {
        const size_t focus = account->reasons.focus;
        const double old = account->reasons.after.values[focus];
        text_printf(out, "%s would have %s", nodes[focus].name,
                    flip->value == 0 ? "been 0"
                    : old == 0       ? "left 0"
                                     : "changed its sign");
    } else if (account->candidates.count > 0) {
        text_append(out, "it would have picked ");
        if (flip->rival != NOT_FOUND) {
            tell_subject(telling, account->candidates.items[flip->rival + 1].id, out);
        } else if (flip->choice != NOT_FOUND) {
            tell_subject(telling, account->subject, out);
        } else {
            text_append(out, "nobody");
        }
    } else if (flip->choice == NOT_FOUND) {
        text_append(out, "it would have chosen nothing");
    } else {
        text_printf(out, "it would have chosen \"%s\"%s", nodes[flip->choice].name,
                    flip->is_tie ? " or another that ties with it" : "");
    }
    text_append_char(out, '.');
}

// With as many digits as it takes to tell the two apart. The new value is exact, to be typed.
static void tell_numbers(const Flip *flip, Text *out) {
    enum { MOST_DIGITS = 17 };
    int digits = 3;
    while (digits < MOST_DIGITS &&
           number_round(flip->from, digits) == number_round(flip->to, digits)) {
        digits++;
    }
    text_printf(out, "%s instead of %s, ", number_exact(flip->to).text,
                digits > 3 ? number_rounded(flip->from, digits).text : why_number(flip->from).text);
}

static bool has_settable_input(const Network *network) {
    bool found = false;
    for (size_t i = 0; i < network->nodes.count; i++) {
        found |= node_is_input(&network->nodes.items[i]);
    }
    return found;
}

void tell_input_change(const Telling *telling, Text *out) {
    const Flip *flip = &telling->account->by_input;
    if (telling->account->reasons.focus == NOT_FOUND || !has_settable_input(telling->network)) {
        return;
    }
    if (!flip->exists) {
        text_append(out, "No legal change of one input would have ");
        tell_aim(telling, out);
        text_append(out, network_has_memory(telling->network) ? " within this step." : ".");
        return;
    }
    const Node *input = &telling->network->nodes.items[flip->index];
    text_append(out, "Smallest change of an input: had ");
    if (input->role == NODE_INPUT) {
        text_printf(out, "%s been ", input->name);
        tell_numbers(flip, out);
    } else if (telling->network->switches_exclude) {
        text_printf(out, "%s been on instead, ", input->name);
    } else {
        text_printf(out, "\"%s\" been %s, ", input->name, flip->to != 0 ? "true" : "false");
    }
    tell_outcome(telling, flip, out);
}

void tell_weight_change(const Telling *telling, Text *out) {
    const Flip *flip = &telling->account->by_weight;
    if (telling->account->reasons.focus == NOT_FOUND || telling->network->links.count == 0) {
        return;
    }
    if (!flip->exists) {
        text_append(out, "No legal change of one weight would have ");
        tell_aim(telling, out);
        text_append(out, network_has_memory(telling->network) ? " within this step." : ".");
        return;
    }
    text_append(out, "Smallest change of a weight: had ");
    network_link_name(telling->network, flip->index, out);
    text_append(out, " weighed ");
    tell_numbers(flip, out);
    tell_outcome(telling, flip, out);
}
