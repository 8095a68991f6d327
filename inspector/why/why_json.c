// docs/guide/why.md describes the keys.
#include "core/worlds/world.h"
#include "formats/results/json.h"
#include "inspector/printing/evaluation_text.h"
#include "inspector/why/why.h"

static void write_id(Json *json, const char *key, Id id) {
    json_integer_or_null(json, key, id != 0, id);
}

static void write_node(Json *json, const char *key, const Network *network, size_t node) {
    json_string(json, key, node != NOT_FOUND ? network->nodes.items[node].name : NULL);
}

static void write_link(Json *json, const char *key, const Network *network, size_t link) {
    Text name = {0};
    network_link_name(network, link, &name);
    json_string(json, key, name.bytes);
    text_free(&name);
}

static void write_values(Json *json, const char *key, const Network *network, const double *values,
                         bool (*belongs)(const Node *node)) {
    json_begin_object(json, key);
    for (size_t i = 0; i < network->nodes.count; i++) {
        if (belongs(&network->nodes.items[i])) {
            json_real(json, network->nodes.items[i].name, values[i] + 0.0);
        }
    }
    json_end_object(json);
}

static void write_links(Json *json, const Network *network, const Reasons *reasons) {
    json_begin_list(json, "links");
    for (size_t i = 0; i < reasons->influences.count; i++) {
        const size_t link = reasons->influences.items[i].link;
        json_begin_object(json, NULL);
        write_link(json, "link", network, link);
        json_real(json, "weight", network->links.items[link].weight);
        json_real(json, "carried", reasons->after.carried[link]);
        json_end_object(json);
    }
    json_end_list(json);
    json_begin_list(json, "path");
    for (size_t i = 0; i < network->links.count; i++) {
        if (reasons->path.links[i]) {
            write_link(json, NULL, network, i);
        }
    }
    json_end_list(json);
}

static void write_shares(Json *json, const Network *network, const Reasons *reasons) {
    json_begin_object(json, "shares");
    for (size_t i = 0; i < reasons->outputs.count; i++) {
        const OutputShares *shares = &reasons->outputs.items[i];
        json_begin_object(json, network->nodes.items[shares->output].name);
        json_begin_list(json, "inputs");
        for (size_t j = 0; j < shares->inputs.count; j++) {
            json_begin_object(json, NULL);
            write_node(json, "input", network, shares->inputs.items[j].input);
            json_real(json, "amount", shares->inputs.items[j].amount);
            json_real(json, "share", shares->inputs.items[j].share);
            json_end_object(json);
        }
        json_end_list(json);
        json_begin_object(json, "rest");
        json_real(json, "amount", shares->rest);
        json_real(json, "share", shares->rest_share);
        json_end_object(json);
        json_end_object(json);
    }
    json_end_object(json);
}

static void write_flip(Json *json, const Network *network, const Account *account, bool of_weight) {
    const char *key = of_weight ? "weight_change" : "input_change";
    const Flip *flip = of_weight ? &account->by_weight : &account->by_input;
    if (!flip->exists) {
        json_string(json, key, NULL);
        return;
    }
    json_begin_object(json, key);
    (of_weight ? write_link : write_node)(json, of_weight ? "link" : "input", network, flip->index);
    json_real(json, "from", flip->from);
    json_real(json, "to", flip->to);
    write_node(json, "output", network, account->reasons.focus);
    json_real(json, "value", flip->value + 0.0);
    const bool picks_rival = flip->rival != NOT_FOUND;
    write_node(json, "chosen", network, picks_rival ? account->reasons.focus : flip->choice);
    write_id(json, "subject",
             picks_rival ? account->candidates.items[flip->rival + 1].id : account->subject);
    json_end_object(json);
}

static const char *fate_name(StageFate fate) {
    return fate == STAGE_FUTILE     ? "futile"
           : fate == STAGE_PASSES   ? "passes"
           : fate == STAGE_LEADS_ON ? "leads-on"
                                    : "ends";
}

static void write_account(Json *json, const Network *network, const Account *account) {
    const Reasons *reasons = &account->reasons;
    json_begin_object(json, NULL);
    json_string(json, "network", network->name);
    write_id(json, "subject", account->subject);
    write_values(json, "inputs", network, account->before.values, node_is_input);
    write_values(json, "outputs", network, reasons->after.values, node_is_output);
    write_node(json, "chosen", network, reasons->chosen);
    contest_to_json(json, network, &reasons->after);
    json_bool(json, "tie", account->tie);
    json_string(json, "stage", network->is_stage ? fate_name(account->fate) : NULL);
    json_begin_list(json, "candidates");
    for (size_t i = 0; i < account->candidates.count; i++) {
        json_begin_object(json, NULL);
        write_id(json, "id", account->candidates.items[i].id);
        json_real(json, "score", account->candidates.items[i].score);
        json_end_object(json);
    }
    json_end_list(json);
    write_links(json, network, reasons);
    write_shares(json, network, reasons);
    write_flip(json, network, account, false);
    write_flip(json, network, account, true);
    json_end_object(json);
}

static void write_sensed(Json *json, const Document *document) {
    const SensedBodies *sensed = &document->subject.sensed;
    const size_t count = document_is_as_in_run(document) ? sensed->count : 0;
    json_begin_list(json, "sensed");
    for (size_t i = 0; i < count; i++) {
        json_begin_object(json, NULL);
        json_integer(json, "id", sensed->items[i].id);
        json_string(json, "kind",
                    sensed->items[i].kind != NULL ? sensed->items[i].kind : "creature");
        json_string(json, "how", sensed->items[i].how);
        json_end_object(json);
    }
    json_end_list(json);
}

void why_to_json(const Document *document, const Explanation *explanation, size_t network,
                 Text *out) {
    const Subject *subject = &document->subject;
    Json json = {.out = out};
    json_begin_object(&json, NULL);
    json_string(&json, "world", document_genome(document)->world->name);
    json_string(&json, "name", document_genome(document)->name);
    write_id(&json, "id", subject->id);
    if (subject->id != 0) {
        json_integer(&json, "tick", subject->tick);
    } else {
        json_string(&json, "tick", NULL);
    }
    json_bool(&json, "recorded", document_is_as_in_run(document));
    WhyLines lines = why_lines(document, explanation, network);
    json_begin_list(&json, "sentences");
    for (size_t i = 0; i < lines.count; i++) {
        json_string(&json, NULL, lines.items[i].text);
    }
    json_end_list(&json);
    why_lines_free(&lines);
    write_sensed(&json, document);
    json_begin_list(&json, "decisions");
    for (size_t i = 0; i < explanation->accounts.count; i++) {
        const Account *account = &explanation->accounts.items[i];
        if (network == NOT_FOUND || account->network == network) {
            write_account(&json, &document->networks.items[account->network], account);
        }
    }
    json_end_list(&json);
    json_end_object(&json);
}
