// The table of the network that is shown, beside that of the network as opened.
#include "inspector/views/state.h"

#include <math.h>

enum { MOST_COUNTED_ROWS = 4096 }; // more would hold up each edit

void behaviour_free(Behaviour *behaviour) {
    diagnostics_free(&behaviour->refusal);
    tabulation_free(&behaviour->now);
    tabulation_free(&behaviour->opened);
    text_free(&behaviour->longest_action);
    rules_free(&behaviour->rules);
    rules_free(&behaviour->opened_rules);
    *behaviour = (Behaviour){0};
}

void behaviour_name_winners(const Tabulation *table, Text *out) {
    const size_t start = out->length;
    for (size_t i = 0; i < table->outputs.count; i++) {
        if (tabulation_takes(table, table->outputs.items[i])) {
            text_append(out, out->length > start ? "/" : "");
            text_append(out, table->network->nodes.items[table->outputs.items[i]].name);
        }
    }
    text_append(out, out->length > start ? "" : "none");
}

bool behaviour_visit(Behaviour *behaviour, size_t row, Text *old_action) {
    tabulation_visit(&behaviour->now, row);
    if (!behaviour->comparable) {
        return false;
    }
    tabulation_visit(&behaviour->opened, row);
    Text now = {0};
    Text before = {0};
    behaviour_name_winners(&behaviour->now, &now);
    behaviour_name_winners(&behaviour->opened, &before);
    const bool changed = !string_equal(now.bytes, before.bytes);
    text_append(old_action, changed ? text_string(&before) : "");
    text_free(&now);
    text_free(&before);
    return changed;
}

static void tabulate_opened(const Inspector *inspector, Behaviour *behaviour) {
    const Document *document = inspector->document;
    const Tabulation *now = &behaviour->now;
    if (inspector->network >= document->opened.count) {
        return;
    }
    const Network *opened = &document->opened.items[inspector->network];
    if (network_count_role(opened, NODE_SWITCH) != now->switches.count) {
        return;
    }
    NetworkTrial trial = network_trial_new(opened, NULL);
    network_trial_adopt(&trial, opened, now->network, &now->start);
    behaviour->opened = tabulation_new(opened, &trial.start, document->steps);
    network_trial_free(&trial);
    behaviour->comparable = string_equal(opened->name, now->network->name);
    for (size_t i = 0; i < now->switches.count; i++) {
        behaviour->comparable &=
            string_equal(opened->nodes.items[behaviour->opened.switches.items[i]].name,
                         now->network->nodes.items[now->switches.items[i]].name);
    }
}

static void keep_if_longest(Behaviour *behaviour, Text *action) {
    if (action->length > behaviour->longest_action.length) {
        text_clear(&behaviour->longest_action);
        text_append(&behaviour->longest_action, text_string(action));
    }
    text_clear(action);
}

static void note_scores(Behaviour *behaviour) {
    const Tabulation *now = &behaviour->now;
    for (size_t i = 0; i < now->outputs.count; i++) {
        const double size = fabs(now->state.values[now->outputs.items[i]]);
        const NumberText score = number_rounded(-size, VIEW_DIGITS);
        if (strlen(score.text) > strlen(behaviour->widest_score.text)) {
            behaviour->widest_score = score;
        }
    }
}

static void count_changes(Behaviour *behaviour) {
    behaviour->counted = behaviour->now.row_count <= MOST_COUNTED_ROWS;
    Text action = {0};
    for (size_t row = 0; row < behaviour->now.row_count && row < MOST_COUNTED_ROWS; row++) {
        behaviour->changed_rows += behaviour_visit(behaviour, row, &action);
        note_scores(behaviour);
        keep_if_longest(behaviour, &action);
        behaviour_name_winners(&behaviour->now, &action);
        keep_if_longest(behaviour, &action);
    }
    text_free(&action);
}

Behaviour *behaviour_of(Inspector *inspector) {
    Behaviour *behaviour = &views_of(inspector)->behaviour;
    if (behaviour->version == views_version(inspector)) {
        return behaviour;
    }
    behaviour_free(behaviour);
    behaviour->version = views_version(inspector);
    const Network *network = inspector_network(inspector);
    if (network_require_table(network, &behaviour->refusal)) {
        behaviour->now =
            tabulation_new(network, &inspector_trial(inspector)->start, inspector->document->steps);
        tabulate_opened(inspector, behaviour);
        count_changes(behaviour);
    }
    return behaviour;
}
