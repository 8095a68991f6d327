#include "core/network/rules.h"

enum { MOST_ROWS_TO_TRY_ORDERS = 1024, MOST_ACTIONS_TO_TRY_ORDERS = 16 };

// The actions that occur, as rules without terms, and which one each row has.
typedef struct Survey {
    Rules actions;
    uint32_t *action_of_row;
    size_t row_count, bit_count;
} Survey;

// An order of the actions, with the terms of each.
typedef struct Draft {
    LIST(size_t) order;
    LIST(Terms) covers;
    size_t length;
} Draft;

bool network_require_rules(const Network *network, Diagnostics *diagnostics) {
    if (!network_require_table(network, diagnostics)) {
        return false;
    }
    if (!network_chooses(network)) {
        diagnostic_hint(diagnose_error(diagnostics,
                                       "the outputs of \"%s\" are amounts, and not choices that "
                                       "rules could name",
                                       network->name),
                        "its table gives them");
    }
    return network_chooses(network);
}

static uint32_t note_action(const Tabulation *table, const char *action, Rules *actions) {
    for (size_t i = 0; i < actions->count; i++) {
        if (string_equal(actions->items[i].action, action)) {
            actions->items[i].row_count++;
            return (uint32_t)i;
        }
    }
    Rule rule = {.action = string_copy(action), .row_count = 1};
    for (size_t i = 0; i < table->outputs.count; i++) {
        if (tabulation_takes(table, table->outputs.items[i])) {
            LIST_PUSH(&rule.outputs, table->outputs.items[i]);
        }
    }
    LIST_PUSH(actions, rule);
    return (uint32_t)actions->count - 1;
}

static Survey survey_rows(Tabulation *table) {
    Survey survey = {.action_of_row = NEW_ARRAY(uint32_t, table->row_count),
                     .row_count = table->row_count,
                     .bit_count = table->switches.count};
    Text action = {0};
    for (size_t row = 0; row < table->row_count; row++) {
        tabulation_visit(table, row);
        text_clear(&action);
        tabulation_describe_action(table, &action);
        survey.action_of_row[row] = note_action(table, text_string(&action), &survey.actions);
    }
    text_free(&action);
    return survey;
}

// `settled` marks the actions whose rows earlier rules have taken; it may be NULL.
static Terms cover_action(const Survey *survey, size_t action, const bool *settled) {
    uint8_t *needs = NEW_ARRAY(uint8_t, survey->row_count);
    for (size_t row = 0; row < survey->row_count; row++) {
        const uint32_t own = survey->action_of_row[row];
        const bool is_free = settled != NULL && settled[own];
        needs[row] = (uint8_t)(own == action ? ROW_NEEDED : is_free ? ROW_FREE : ROW_BARRED);
    }
    const Terms terms = cover_find(needs, survey->bit_count);
    free(needs);
    return terms;
}

static void draft_add(Draft *draft, size_t action, Terms terms) {
    LIST_PUSH(&draft->order, action);
    LIST_PUSH(&draft->covers, terms);
    draft->length += cover_length(&terms);
}

static void draft_free(Draft *draft) {
    for (size_t i = 0; i < draft->covers.count; i++) {
        LIST_FREE(&draft->covers.items[i]);
    }
    LIST_FREE(&draft->covers);
    LIST_FREE(&draft->order);
}

static bool is_idle(const Rule *rule) {
    return string_equal(rule->action, "none");
}

// Each sentence is true by itself, and the longest becomes "otherwise". Doing nothing reads best
// there, so it counts a few words more.
static Draft draft_unordered(const Survey *survey) {
    enum { IDLE_BONUS = 4 };
    Draft draft = {0};
    size_t last = 0;
    size_t longest = 0;
    for (size_t i = 0; i < survey->actions.count; i++) {
        const Terms terms = cover_action(survey, i, NULL);
        const size_t length =
            cover_length(&terms) + (is_idle(&survey->actions.items[i]) ? IDLE_BONUS : 0);
        draft_add(&draft, i, terms);
        if (length > longest) {
            longest = length;
            last = i;
        }
    }
    if (longest > 0) {
        draft.length -= cover_length(&draft.covers.items[last]);
        LIST_FREE(&draft.covers.items[last]);
        LIST_REMOVE(&draft.covers, last);
        LIST_REMOVE(&draft.order, last);
        draft_add(&draft, last, (Terms){0});
    }
    return draft;
}

// Ends with `last`, and before it always takes the action that is shortest to say next.
static Draft draft_ordered(const Survey *survey, size_t last) {
    Draft draft = {0};
    bool settled[MOST_ACTIONS_TO_TRY_ORDERS] = {0};
    while (draft.order.count + 1 < survey->actions.count) {
        Terms best = {0};
        size_t next = 0;
        for (size_t i = 0; i < survey->actions.count; i++) {
            Terms terms = settled[i] || i == last ? (Terms){0} : cover_action(survey, i, settled);
            if (terms.count > 0 &&
                (best.count == 0 || cover_length(&terms) < cover_length(&best))) {
                LIST_FREE(&best);
                best = terms;
                next = i;
            } else {
                LIST_FREE(&terms);
            }
        }
        settled[next] = true;
        draft_add(&draft, next, best);
    }
    draft_add(&draft, last, (Terms){0});
    return draft;
}

static Draft best_draft(const Survey *survey) {
    Draft best = draft_unordered(survey);
    if (survey->row_count > MOST_ROWS_TO_TRY_ORDERS || survey->actions.count <= 2 ||
        survey->actions.count > MOST_ACTIONS_TO_TRY_ORDERS) {
        return best;
    }
    // An order burdens the reader, so it must save two words in five.
    const size_t worthwhile = best.length * 3 / 5;
    for (size_t last = 0; last < survey->actions.count; last++) {
        Draft draft = draft_ordered(survey, last);
        if (draft.length <= worthwhile && draft.length < best.length) {
            draft_free(&best);
            best = draft;
        } else {
            draft_free(&draft);
        }
    }
    return best;
}

static bool rule_applies(const Rule *rule, size_t row) {
    for (size_t i = 0; i < rule->terms.count; i++) {
        if (term_holds(rule->terms.items[i], row)) {
            return true;
        }
    }
    return rule->terms.count == 0;
}

static bool overreaches(const Survey *survey, const Rule *rule, size_t action) {
    if (survey->row_count > MOST_ROWS_TO_TRY_ORDERS) {
        return rule->terms.count == 0 && survey->actions.count > 1;
    }
    for (size_t row = 0; row < survey->row_count; row++) {
        if (survey->action_of_row[row] != action && rule_applies(rule, row)) {
            return true;
        }
    }
    return false;
}

Rules rules_find(Tabulation *table) {
    Survey survey = survey_rows(table);
    Draft draft = best_draft(&survey);
    Rules rules = {0};
    bool in_order = false;
    for (size_t i = 0; i < draft.order.count; i++) {
        Rule rule = survey.actions.items[draft.order.items[i]];
        rule.terms = draft.covers.items[i];
        draft.covers.items[i] = (Terms){0};
        in_order = in_order || overreaches(&survey, &rule, draft.order.items[i]);
        rule.is_fallback = in_order;
        LIST_PUSH(&rules, rule);
    }
    draft_free(&draft);
    LIST_FREE(&survey.actions);
    free(survey.action_of_row);
    return rules;
}

void rules_free(Rules *rules) {
    for (size_t i = 0; i < rules->count; i++) {
        free(rules->items[i].action);
        LIST_FREE(&rules->items[i].outputs);
        LIST_FREE(&rules->items[i].terms);
    }
    LIST_FREE(rules);
}

size_t rules_deciding(const Rules *rules, size_t row) {
    size_t index = 0;
    while (!rule_applies(&rules->items[index], row)) {
        index++;
    }
    return index;
}

void rule_describe(const Tabulation *table, const Rule *rule, Text *out) {
    const char *opening = rule->terms.count == 0 ? "always " : "";
    text_printf(out, "%s%s", rule->is_fallback ? "otherwise " : opening, rule->action);
    const char *first_if = strchr(rule->action, ',') != NULL ? ", if " : " if ";
    for (size_t i = 0; i < rule->terms.count; i++) {
        const Term term = rule->terms.items[i];
        text_append(out, i > 0 ? ", or if " : first_if);
        tabulation_describe_situation(table, term.mask, term.value, out);
    }
}

void rules_describe(const Tabulation *table, const Rules *rules, const char *indent, Text *out) {
    for (size_t i = 0; i < rules->count; i++) {
        text_append(out, indent);
        rule_describe(table, &rules->items[i], out);
        text_append_char(out, '\n');
    }
}
