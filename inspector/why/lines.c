// Puts the sentences of an explanation in order.
#include "inspector/why/telling.h"
#include "inspector/why/words.h"

#include <inttypes.h>

enum { MOST_SHARED_OUTPUTS = 8, MOST_BODIES = 8 };

static Telling telling_of(const Document *document, const Account *account) {
    return (Telling){document, &document->networks.items[account->network], account,
                     document_is_as_in_run(document)};
}

static void tell_summary(const Document *document, const Explanation *explanation, Text *out) {
    const Subject *subject = &document->subject;
    const bool is_recorded = document_is_as_in_run(document);
    const bool was_idle = subject->id != 0 && subject->decisions.count == 0;
    if (is_recorded) {
        text_printf(out, "At tick %s, creature %" PRId64, number_grouped(subject->tick).text,
                    subject->id);
        text_printf(out, subject->creature.genome->name[0] != '\0' ? " (%s) " : "%s ",
                    subject->creature.genome->name);
    } else if (was_idle) {
        text_printf(out, "Creature %" PRId64 " decided nothing at tick %s. In a trial, it ",
                    subject->id, number_grouped(subject->tick).text);
    } else {
        text_printf(out, "With the inputs and weights as set, %s%s ", subject->title,
                    strchr(subject->title, ',') != NULL ? "," : "");
    }
    if (explanation->main == NOT_FOUND) {
        text_append(out, "has no network, and so decides nothing.");
        return;
    }
    const size_t count = networks_are_stages(&document->networks) ? 1 : explanation->accounts.count;
    for (size_t i = 0; i < count; i++) {
        const Telling telling =
            telling_of(document, &explanation->accounts.items[explanation->main + i]);
        text_append(out, i == 0 ? "" : i + 1 == count ? ", and " : ", ");
        tell_deed(&telling, out);
    }
    text_append_char(out, '.');
    if (subject->id != 0 && !was_idle && !is_recorded) {
        text_append(out, " This is a trial, and not the recorded step.");
    }
}

// Stages name their subjects themselves.
static void tell_company(const Document *document, Text *out) {
    const SensedBodies *sensed = &document->subject.sensed;
    if (!document_is_as_in_run(document) || networks_are_stages(&document->networks)) {
        return;
    }
    for (size_t first = 0, end = 0; first < sensed->count; first = end) {
        while (end < sensed->count &&
               string_equal(sensed->items[end].how, sensed->items[first].how)) {
            end++;
        }
        text_printf(out, "%s%s: ", first == 0 ? "Around it at that tick, " : "; ",
                    sensed->items[first].how);
        for (size_t i = first; i < end && i < first + MOST_BODIES; i++) {
            const SensedBody *body = &sensed->items[i];
            text_append(out, why_joint(i - first, end - first));
            if (i == first || !string_equal(body->kind, sensed->items[i - 1].kind)) {
                const bool is_plural = i + 1 < end && string_equal(body->kind, body[1].kind) &&
                                       !string_equal(body->kind, "food");
                text_printf(out, "%s%s ", body->kind != NULL ? body->kind : "creature",
                            is_plural ? "s" : "");
            }
            text_printf(out, "%" PRId64, body->id);
        }
        why_more(MOST_BODIES, end - first, out);
    }
    text_append(out, sensed->count > 0 ? "." : "");
}

static void add_account(WhyLines *lines, const Telling *telling, size_t index) {
    static void (*const DETAILS[])(const Telling *, Text *) = {
        tell_senses, tell_contest, tell_influences, tell_inner_causes, tell_fate};
    const size_t network = telling->account->network;
    const Reasons *reasons = &telling->account->reasons;
    Text text = {0};
    for (size_t i = 0; i < COUNT_OF(DETAILS); i++) {
        DETAILS[i](telling, &text);
        why_lines_add(lines, WHY_DETAIL, network, index, &text);
    }
    for (size_t i = 0; i < reasons->outputs.count; i++) {
        if (i < MOST_SHARED_OUTPUTS || reasons->outputs.items[i].output == reasons->focus) {
            tell_shares(telling, &reasons->outputs.items[i], &text);
            why_lines_add(lines, WHY_DETAIL, network, index, &text);
        }
    }
    if (reasons->outputs.count > MOST_SHARED_OUTPUTS) {
        text_printf(&text, "With --json, all %zu outputs are listed.", reasons->outputs.count);
        why_lines_add(lines, WHY_DETAIL, network, index, &text);
    }
    tell_input_change(telling, &text);
    why_lines_add(lines, WHY_INPUT_CHANGE, network, index, &text);
    tell_weight_change(telling, &text);
    why_lines_add(lines, WHY_WEIGHT_CHANGE, network, index, &text);
}

static void tell_why_unasked(const Document *document, const Explanation *explanation, size_t index,
                             Text *out) {
    const Network *network = &document->networks.items[index];
    const size_t last = explanation->accounts.items[explanation->accounts.count - 1].network;
    const Network *earlier = index > 0 ? &document->networks.items[index - 1] : NULL;
    if (!network->is_stage) {
        text_append(out, "It was not asked in this step.");
    } else if (index > last) {
        text_printf(out, "Not reached: the move ended at %s.", document->networks.items[last].name);
    } else if (earlier != NULL && string_equal(earlier->subject, network->subject)) {
        text_printf(out, "Not asked, as %s picked nobody.", earlier->name);
    } else {
        text_printf(out, "Not asked, for want of %s.",
                    network->subject != NULL ? network->subject : "an occasion");
    }
}

WhyLines why_lines(const Document *document, const Explanation *explanation, size_t network) {
    WhyLines lines = {0};
    Text text = {0};
    tell_summary(document, explanation, &text);
    why_lines_add(&lines, WHY_SUMMARY, NOT_FOUND, explanation->main, &text);
    tell_company(document, &text);
    why_lines_add(&lines, WHY_SUMMARY, NOT_FOUND, NOT_FOUND, &text);
    for (size_t i = 0; i < document->networks.count && explanation->accounts.count > 0; i++) {
        if (network != NOT_FOUND && i != network) {
            continue;
        }
        if (document->networks.count > 1) {
            text_printf(&text, "%s: %s", document->networks.items[i].name,
                        document->networks.items[i].purpose);
            why_lines_add(&lines, WHY_HEADING, i, NOT_FOUND, &text);
        }
        const size_t first = lines.count;
        for (size_t index = 0; index < explanation->accounts.count; index++) {
            const Telling telling = telling_of(document, &explanation->accounts.items[index]);
            if (telling.account->network == i) {
                add_account(&lines, &telling, index);
            }
        }
        if (lines.count == first) {
            tell_why_unasked(document, explanation, i, &text);
            why_lines_add(&lines, WHY_DETAIL, i, NOT_FOUND, &text);
        }
    }
    return lines;
}
