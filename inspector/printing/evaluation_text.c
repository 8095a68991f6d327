#include "inspector/printing/evaluation_text.h"

#include "core/base/numbers.h"
#include "core/network/table.h"

enum { SHOWN_DIGITS = 6 };

static bool node_is_inner(const Node *node) {
    return node->role == NODE_INNER;
}

static const struct {
    const char *name;
    bool (*holds)(const Node *node);
} GROUPS[] = {{"inputs", node_is_input}, {"inner", node_is_inner}, {"outputs", node_is_output}};

void contest_describe(const Network *network, const NetworkState *state, Text *out) {
    const Contest contest = network_contest(network, state);
    if (network_count_role(network, NODE_CHOICE) == 0) {
        return;
    }
    if (contest.winner == NOT_FOUND) {
        text_printf(out, "no winner: %s%s the threshold",
                    contest.margin > 0 ? number_rounded(contest.margin, SHOWN_DIGITS).text : "",
                    contest.margin > 0 ? " below" : "not above");
        return;
    }
    if (contest.winner_count == 1 && network_is_table(network)) {
        text_printf(out, "%s is chosen", network->nodes.items[contest.winner].name);
        return;
    }
    if (contest.winner_count == 1) {
        text_printf(out, "%s wins by %s", network->nodes.items[contest.winner].name,
                    number_rounded(contest.margin, SHOWN_DIGITS).text);
        return;
    }
    for (size_t i = contest.winner; i < network->nodes.count; i++) {
        if (contest_is_won_by(network, state, contest, i)) {
            text_printf(out, "%s%s", i == contest.winner ? "tie: " : ", ",
                        network->nodes.items[i].name);
        }
    }
}

static size_t name_length(const Node *node) {
    return string_character_count(node->name, strlen(node->name));
}

static void append_values(const Document *document, size_t network, Text *out) {
    const Network *shown = &document->networks.items[network];
    const NetworkState *result = &document->trials[network].result;
    size_t longest = 0;
    for (size_t i = 0; i < shown->nodes.count; i++) {
        const size_t length = name_length(&shown->nodes.items[i]);
        longest = length > longest ? length : longest;
    }
    for (size_t group = 0; group < COUNT_OF(GROUPS); group++) {
        bool headed = false;
        for (size_t i = 0; i < shown->nodes.count; i++) {
            const Node *node = &shown->nodes.items[i];
            if (!GROUPS[group].holds(node)) {
                continue;
            }
            if (!headed) {
                text_printf(out, "%s\n", GROUPS[group].name);
                headed = true;
            }
            text_append(out, "  ");
            text_append_printable(out, node->name);
            text_printf(out, "%*s  %s\n", (int)(longest - name_length(node)), "",
                        number_rounded(result->values[i], SHOWN_DIGITS).text);
        }
    }
    const size_t length = out->length;
    contest_describe(shown, result, out);
    text_append(out, out->length > length ? "\n" : "");
}

void contest_to_json(Json *json, const Network *network, const NetworkState *state) {
    const Contest contest = network_contest(network, state);
    if (network_count_role(network, NODE_CHOICE) == 0) {
        return;
    }
    json_begin_list(json, "winners");
    for (size_t i = 0; i < network->nodes.count; i++) {
        if (contest_is_won_by(network, state, contest, i)) {
            json_string(json, NULL, network->nodes.items[i].name);
        }
    }
    json_end_list(json);
    json_real(json, "margin", contest.margin);
}

static void write_values(Json *json, const Document *document, size_t network) {
    const Network *shown = &document->networks.items[network];
    const NetworkState *result = &document->trials[network].result;
    json_integer(json, "steps", document->steps);
    for (size_t group = 0; group < COUNT_OF(GROUPS); group++) {
        json_begin_object(json, GROUPS[group].name);
        for (size_t i = 0; i < shown->nodes.count; i++) {
            if (GROUPS[group].holds(&shown->nodes.items[i])) {
                json_real(json, shown->nodes.items[i].name, result->values[i]);
            }
        }
        json_end_object(json);
    }
    contest_to_json(json, shown, result);
}

void evaluation_print(const Document *document, size_t network, bool as_json) {
    if (as_json) {
        networks_print_json(document, network, write_values);
    } else {
        networks_print_text(document, network, append_values);
    }
}
