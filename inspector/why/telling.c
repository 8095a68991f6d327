#include "inspector/why/telling.h"

#include "core/network/table.h"
#include "inspector/why/words.h"

#include <inttypes.h>
#include <math.h>

enum { MOST_SENSES = 10, MOST_OUTPUTS = 4, MOST_LINKS = 4, MOST_SHARES = 4, MOST_RIVALS = 6 };

static const char *name_of(const Telling *telling, size_t node) {
    return telling->network->nodes.items[node].name;
}

static size_t at_most(size_t count, size_t most) {
    return count < most ? count : most;
}

void tell_subject(const Telling *telling, Id subject, Text *out) {
    if (subject != 0) {
        text_printf(out, "creature %" PRId64, subject);
    } else {
        text_append(out, telling->network->subject);
    }
}

// "eat", or "eat or fight" in a tie.
static void tell_winners(const Telling *telling, Text *out) {
    const Reasons *reasons = &telling->account->reasons;
    for (size_t i = 0; i < telling->network->nodes.count; i++) {
        if (contest_is_won_by(telling->network, &reasons->after, reasons->contest, i)) {
            text_printf(out, "%s%s", i == reasons->contest.winner ? "" : " or ",
                        name_of(telling, i));
        }
    }
}

void tell_deed(const Telling *telling, Text *out) {
    const Account *account = telling->account;
    const Reasons *reasons = &account->reasons;
    const bool happened = telling->is_recorded;
    if (account->candidates.count > 0) {
        text_append(out, happened ? "picked " : "would pick ");
        if (reasons->chosen == NOT_FOUND) {
            text_append(out, "nobody");
        } else {
            tell_subject(telling, account->subject, out);
        }
    } else if (network_count_role(telling->network, NODE_CHOICE) > 0) {
        text_append(out, happened ? "chose \"" : "would choose \"");
        if (reasons->chosen == NOT_FOUND) {
            text_append(out, "nothing");
        } else if (happened) {
            text_append(out, name_of(telling, reasons->chosen));
        } else {
            tell_winners(telling, out);
        }
        text_append_char(out, '"');
        if (account->subject != 0) {
            text_printf(out, " about creature %" PRId64, account->subject);
        }
        text_append(out, account->tie ? ", by chance in a tie" : "");
    } else if (reasons->outputs.count > 0) {
        text_append(out, happened ? "set " : "would set ");
        const size_t shown = at_most(reasons->outputs.count, MOST_OUTPUTS);
        for (size_t i = 0; i < shown; i++) {
            const size_t node = reasons->outputs.items[i].output;
            text_printf(out, "%s%s to %s", why_joint(i, reasons->outputs.count),
                        name_of(telling, node), why_number(reasons->after.values[node]).text);
        }
        why_more(shown, reasons->outputs.count, out);
    } else {
        text_append(out, "has no outputs, and so decides nothing");
    }
}

static void list_senses(const Telling *telling, const bool *is_on, size_t count, Text *out) {
    size_t told = 0;
    for (size_t i = 0; i < telling->network->nodes.count && told < MOST_SENSES; i++) {
        if (is_on[i]) {
            text_printf(out, "%s%s", why_joint(told++, count), name_of(telling, i));
            if (telling->network->nodes.items[i].role == NODE_INPUT) {
                text_printf(out, " = %s", why_number(telling->account->before.values[i]).text);
            }
        }
    }
    why_more(told, count, out);
}

void tell_senses(const Telling *telling, Text *out) {
    const Network *network = telling->network;
    bool *is_on = NEW_ARRAY(bool, network->nodes.count);
    size_t senses = 0;
    size_t on = 0;
    for (size_t i = 0; i < network->nodes.count; i++) {
        senses += node_is_sense(&network->nodes.items[i]);
        is_on[i] =
            node_is_sense(&network->nodes.items[i]) && telling->account->before.values[i] != 0;
        on += is_on[i];
    }
    Text situation = {0};
    if (why_situation(document_genome(telling->document), network, is_on, &situation)) {
        text_printf(out, "It was %s", situation.bytes);
        if (telling->account->subject != 0) {
            text_printf(out, " (the other was creature %" PRId64 ")", telling->account->subject);
        }
    } else if (senses == 0) {
        text_append(out, "It has no senses");
    } else if (on == 0) {
        text_append(out, "It sensed nothing: every input was 0");
    } else {
        text_append(out, network->switches_exclude ? "The active input was " : "It sensed ");
        list_senses(telling, is_on, on, out);
        text_append(out, on < senses && !network->switches_exclude ? "; all else was 0" : "");
    }
    text_append_char(out, '.');
    text_free(&situation);
    free(is_on);
}

static void tell_rating(const Telling *telling, Text *out) {
    const Account *account = telling->account;
    const size_t count = account->candidates.count;
    const size_t shown = at_most(count, MOST_RIVALS);
    text_append(out, "It gave a score of ");
    for (size_t i = 0; i < shown; i++) {
        text_append(out, why_joint(i, count));
        text_printf(out, "%s to ", why_number(account->candidates.items[i].score).text);
        tell_subject(telling, account->candidates.items[i].id, out);
    }
    why_more(shown, count, out);
    const NodeProperty *threshold =
        &telling->network->nodes.items[account->reasons.focus].properties[PROPERTY_THRESHOLD];
    text_printf(out, ". A score must be above %s, so it ", why_number(threshold->value).text);
    tell_deed(telling, out);
    text_append(out, account->tie ? ", by chance among the best." : ".");
}

void tell_contest(const Telling *telling, Text *out) {
    const Network *network = telling->network;
    const Account *account = telling->account;
    const Reasons *reasons = &account->reasons;
    const size_t choices = network_count_role(network, NODE_CHOICE);
    if (account->candidates.count > 0) {
        tell_rating(telling, out);
        return;
    }
    if (choices == 0 || reasons->chosen == NOT_FOUND) {
        return;
    }
    if (network_is_table(network)) {
        text_printf(out, "For that situation its rule says \"%s\"; no weights are involved.",
                    name_of(telling, reasons->chosen));
        return;
    }
    text_append(out, "The scores were ");
    for (size_t i = 0, told = 0; i < network->nodes.count; i++) {
        if (network->nodes.items[i].role == NODE_CHOICE) {
            text_printf(out, "%s%s %s", why_joint(told++, choices), name_of(telling, i),
                        why_number(reasons->after.values[i]).text);
        }
    }
    const char *chosen = name_of(telling, reasons->chosen);
    if (reasons->contest.winner_count == 1) {
        text_printf(out, ", so \"%s\" won by %s.", chosen,
                    why_number(reasons->contest.margin).text);
    } else if (!telling->is_recorded) {
        text_printf(out, ". That is a tie; what follows supposes that it goes to \"%s\".", chosen);
    } else {
        text_printf(out, ". That is a tie, and %s \"%s\".",
                    account->tie ? "chance settled it for" : "it goes to the first in order,",
                    chosen);
    }
}

void tell_fate(const Telling *telling, Text *out) {
    const Account *account = telling->account;
    if (!telling->network->is_stage || account->reasons.chosen == NOT_FOUND) {
        return;
    }
    const Node *choice = &telling->network->nodes.items[account->reasons.chosen];
    if (account->fate == STAGE_FUTILE) {
        text_printf(out, "But \"%s\" does nothing while \"%s\" is %s.", choice->name,
                    name_of(telling, choice->futile_switch),
                    choice->futile_value ? "true" : "false");
    } else if (account->fate == STAGE_PASSES) {
        text_append(out, "That leaves the move to the next stage.");
    } else if (account->fate == STAGE_ENDS && choice->help != NULL) {
        text_printf(out, "\"%s\" means: %s.", choice->name, choice->help);
    }
}

static void tell_carried(const Telling *telling, size_t link, Text *out) {
    const double carried = telling->account->reasons.after.carried[link];
    network_link_name(telling->network, link, out);
    text_printf(out, " (%s%s)", carried > 0 ? "+" : "", why_number(carried).text);
}

void tell_influences(const Telling *telling, Text *out) {
    const Reasons *reasons = &telling->account->reasons;
    if (network_is_table(telling->network) || reasons->focus == NOT_FOUND) {
        return;
    }
    const size_t count = reasons->influences.count;
    const size_t shown = at_most(count, MOST_LINKS);
    text_append(out, count == 0   ? "No link added anything to that"
                     : count == 1 ? "The one link that counted was "
                                  : "The links that counted most were ");
    for (size_t i = 0; i < shown; i++) {
        text_append(out, why_joint(i, shown));
        tell_carried(telling, reasons->influences.items[i].link, out);
    }
    text_append_char(out, '.');
    const size_t rivals[] = {reasons->focus, reasons->runner_up};
    for (size_t i = 0; i < COUNT_OF(rivals); i++) {
        const Node *node =
            rivals[i] != NOT_FOUND ? &telling->network->nodes.items[rivals[i]] : NULL;
        if (node != NULL && node->role == NODE_CHOICE &&
            node->properties[PROPERTY_BIAS].value != 0) {
            text_printf(out, " The score of \"%s\" starts from %s.", node->name,
                        why_number(node->properties[PROPERTY_BIAS].value).text);
        }
    }
}

static size_t strongest_link_into(const Telling *telling, size_t node) {
    const double *carried = telling->account->reasons.after.carried;
    size_t best = NOT_FOUND;
    for (size_t i = 0; i < telling->network->links.count; i++) {
        if (telling->network->links.items[i].to == node &&
            fabs(carried[i]) > (best != NOT_FOUND ? fabs(carried[best]) : 0)) {
            best = i;
        }
    }
    return best;
}

void tell_inner_causes(const Telling *telling, Text *out) {
    const Network *network = telling->network;
    const Reasons *reasons = &telling->account->reasons;
    bool *is_told = NEW_ARRAY(bool, network->nodes.count);
    for (size_t i = 0; i < at_most(reasons->influences.count, MOST_LINKS); i++) {
        const Link *link = &network->links.items[reasons->influences.items[i].link];
        if (network->nodes.items[link->from].role != NODE_INNER || is_told[link->from]) {
            continue;
        }
        is_told[link->from] = true;
        text_printf(out, "%sInside, %s ", out->length > 0 ? " " : "", name_of(telling, link->from));
        if (!link_is_fresh(network, link)) {
            text_printf(out, "was still %s from the step before.",
                        why_number(telling->account->before.values[link->from]).text);
            continue;
        }
        const size_t cause = strongest_link_into(telling, link->from);
        text_printf(out, "was %s, %s", why_number(reasons->after.values[link->from]).text,
                    cause != NOT_FOUND ? "and its strongest link was " : "by itself");
        if (cause != NOT_FOUND) {
            tell_carried(telling, cause, out);
        }
        text_append_char(out, '.');
    }
    free(is_told);
}

static void tell_share(const char *name, double amount, double share, Text *out) {
    text_printf(out, "%s %s%s (", name, amount > 0 ? "+" : "", why_number(amount).text);
    why_percent(share, out);
    text_append_char(out, ')');
}

void tell_shares(const Telling *telling, const OutputShares *shares, Text *out) {
    const double value = telling->account->reasons.after.values[shares->output];
    const Node *node = &telling->network->nodes.items[shares->output];
    text_printf(out, "%s = %s", node->name, why_number(value).text);
    if (value != 0 && !telling->network->switches_exclude &&
        (value == node->low || value == node->high)) {
        text_append(out, ", its limit");
    }
    if (shares->inputs.count == 0) {
        text_append(out, ": no single input made a difference in this step.");
        return;
    }
    const size_t shown = at_most(shares->inputs.count, MOST_SHARES);
    for (size_t i = 0; i < shown; i++) {
        const InputShare *share = &shares->inputs.items[i];
        text_append(out, i == 0 ? ": from " : why_joint(i, shares->inputs.count));
        tell_share(name_of(telling, share->input), share->amount, share->share, out);
    }
    why_more(shown, shares->inputs.count, out);
    if (shares->rest != 0) {
        tell_share("; the rest,", shares->rest, shares->rest_share, out);
        text_append(out, ", is from constants, memory or inputs together");
    }
    text_append_char(out, '.');
}
