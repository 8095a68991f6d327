// Trying every situation, and merging those that change alike into rules.
#include "core/base/numbers.h"
#include "core/network/contrast_trial.h"

static const uint32_t WHOLE_ROW = UINT32_MAX;

bool contrast_term_names(const Contrast *contrast, const Network *network, Term term, size_t input,
                         bool *is_true) {
    if (network->switches_exclude) {
        *is_true = term.value == input;
        return *is_true;
    }
    const uint32_t bit = UINT32_C(1) << (contrast->inputs.count - 1 - input);
    *is_true = (term.value & bit) != 0;
    return (term.mask & bit) != 0;
}

static void fill_inputs(const TwinTrial *trial, size_t row, double *inputs) {
    for (size_t i = 0; i < trial->contrast->inputs.count; i++) {
        bool is_true = false;
        contrast_term_names(trial->contrast, trial->match->after, (Term){WHOLE_ROW, (uint32_t)row},
                            i, &is_true);
        inputs[i] = is_true;
    }
}

static void visit(TwinTrial *trial, size_t row, double *inputs) {
    fill_inputs(trial, row, inputs);
    twin_trial_start(trial, inputs);
    twin_trial_step(trial);
}

static void describe_term(const TwinTrial *trial, Term term, Text *out) {
    const Contrast *contrast = trial->contrast;
    Condition *conditions = NEW_ARRAY(Condition, contrast->inputs.count);
    size_t count = 0;
    for (size_t i = 0; i < contrast->inputs.count; i++) {
        bool is_true = false;
        if (contrast_term_names(contrast, trial->match->after, term, i, &is_true)) {
            conditions[count++] = (Condition){contrast->inputs.items[i].node->name, is_true};
        }
    }
    if (trial->wording != NULL) {
        trial->wording(trial->match->after, conditions, count, out);
    }
    for (size_t i = 0; trial->wording == NULL && i < count; i++) {
        text_printf(out, "%s%s%s", i > 0 ? " and " : "", conditions[i].is_true ? "" : "not ",
                    conditions[i].input);
    }
    free(conditions);
}

static void write_sentence(const TwinTrial *trial, Shift *shift) {
    const bool exclusive = trial->match->after->switches_exclude;
    Text when = {0};
    for (size_t i = 0; i < shift->terms.count; i++) {
        text_append(&when, i == 0 ? "" : exclusive ? " or " : ", or when ");
        describe_term(trial, shift->terms.items[i], &when);
    }
    const char *lead = exclusive ? "at " : "when ";
    shift->sentence =
        string_printf("%s%s: %s -> %s (%zu of %zu situations)", when.length > 0 ? lead : "always",
                      text_string(&when), shift->before, shift->after, shift->count, shift->total);
    text_free(&when);
}

// For outputs that are amounts: "dx 1" and "dx -1", of those that differ.
static void describe_amounts(const TwinTrial *trial, Text actions[SIDES]) {
    const Tabulation *after = &trial->sides[SIDE_AFTER];
    for (size_t i = 0; i < after->outputs.count; i++) {
        const size_t node = after->outputs.items[i];
        const size_t old = trial->match->nodes.to_before[node];
        const double values[SIDES] = {old != NOT_FOUND ? trial->sides[SIDE_BEFORE].state.values[old]
                                                       : 0,
                                      after->state.values[node]};
        for (size_t side = 0; values[SIDE_BEFORE] != values[SIDE_AFTER] && side < SIDES; side++) {
            text_printf(&actions[side], "%s%s = %s", actions[side].length > 0 ? ", " : "",
                        after->network->nodes.items[node].name, number_exact(values[side]).text);
        }
    }
}

// The one choice of a network that scores its subjects, to pick the best; else NOT_FOUND.
static size_t score_node(const Tabulation *table) {
    return table->network->subject != NULL && table->outputs.count == 1 ? table->outputs.items[0]
                                                                        : NOT_FOUND;
}

static void describe_actions(const TwinTrial *trial, Text actions[SIDES]) {
    text_clear(&actions[SIDE_BEFORE]);
    text_clear(&actions[SIDE_AFTER]);
    if (!network_chooses(trial->match->after)) {
        describe_amounts(trial, actions);
        return;
    }
    for (size_t side = 0; side < SIDES; side++) {
        const Tabulation *table = &trial->sides[side];
        if (score_node(table) != NOT_FOUND) {
            text_append(&actions[side], table->contest.winner != NOT_FOUND ? "notice" : "ignore");
        } else {
            twin_trial_action(trial, side, &actions[side]);
        }
    }
}

// `owners` has the shift of each row.
static void merge_rows(const TwinTrial *trial, const size_t *owners, size_t index) {
    const Contrast *contrast = trial->contrast;
    Shift *shift = &contrast->shifts.items[index];
    uint8_t *needs = NEW_ARRAY(uint8_t, contrast->tried);
    for (uint32_t row = 0; row < contrast->tried; row++) {
        needs[row] = owners[row] == index ? ROW_NEEDED : ROW_BARRED;
        if (owners[row] == index && trial->match->after->switches_exclude) {
            LIST_PUSH(&shift->terms, (Term){WHOLE_ROW, row});
        }
    }
    if (!trial->match->after->switches_exclude) {
        shift->terms = cover_find(needs, contrast->inputs.count);
    }
    free(needs);
    write_sentence(trial, shift);
}

typedef struct Scores {
    bool noticed; // by both
    double of[SIDES];
} Scores;

// 0 for the first, 1 for the second and 2 for a tie.
static size_t pick(Scores first, Scores second, size_t side) {
    return first.of[side] == second.of[side] ? 2 : first.of[side] < second.of[side];
}

// The bits of a row that are the same for all subjects in one move.
static uint32_t own_bits(const Contrast *contrast) {
    uint32_t bits = 0;
    for (size_t i = 0; i < contrast->inputs.count; i++) {
        bits = bits << 1 | (contrast->inputs.items[i].node->topic != TOPIC_SUBJECT);
    }
    return bits;
}

static void add_preference(TwinTrial *trial, const Scores *scores, const uint32_t rows[2],
                           Shift shift) {
    static const char *const PICKS[] = {"the first", "the second", "either"};
    Text text = {0};
    text_printf(&text,
                "which of two it prefers changes (%zu of %zu pairs), for example between (1) ",
                shift.count, shift.total);
    describe_term(trial, (Term){WHOLE_ROW, rows[0]}, &text);
    text_append(&text, " and (2) ");
    describe_term(trial, (Term){WHOLE_ROW, rows[1]}, &text);
    text_printf(&text, ": %s -> %s", PICKS[pick(scores[rows[0]], scores[rows[1]], SIDE_BEFORE)],
                PICKS[pick(scores[rows[0]], scores[rows[1]], SIDE_AFTER)]);
    shift.sentence = text_release(&text);
    shift.example = NEW_ARRAY(double, trial->contrast->inputs.count);
    fill_inputs(trial, rows[1], shift.example);
    LIST_PUSH(&trial->contrast->shifts, shift);
}

static void compare_preferences(TwinTrial *trial, const Scores *scores) {
    const uint32_t own = own_bits(trial->contrast);
    Shift shift = {.kind = SHIFT_PREFERENCE, .step = 1};
    uint32_t example[2] = {0};
    for (uint32_t second = 0; second < trial->contrast->tried; second++) {
        for (uint32_t first = 0; first < second; first++) {
            const Scores a = scores[first];
            const Scores b = scores[second];
            if (((first ^ second) & own) != 0 || !a.noticed || !b.noticed) {
                continue;
            }
            shift.total++;
            if (pick(a, b, SIDE_BEFORE) != pick(a, b, SIDE_AFTER) && shift.count++ == 0) {
                example[0] = first;
                example[1] = second;
            }
        }
    }
    if (shift.count > 0) {
        add_preference(trial, scores, example, shift);
    }
}

static Scores scores_now(const TwinTrial *trial) {
    Scores scores = {.noticed = true};
    for (size_t side = 0; side < SIDES; side++) {
        const Tabulation *table = &trial->sides[side];
        scores.noticed &= score_node(table) != NOT_FOUND && table->contest.winner != NOT_FOUND;
        scores.of[side] = scores.noticed ? table->state.values[table->contest.winner] : 0;
    }
    return scores;
}

void contrast_tabulate(TwinTrial *trial) {
    Contrast *contrast = trial->contrast;
    const size_t count = contrast->inputs.count;
    contrast->tried = trial->match->after->switches_exclude ? count : (size_t)1 << count;
    double *inputs = NEW_ARRAY(double, count);
    size_t *owners = NEW_ARRAY(size_t, contrast->tried);
    Scores *scores = NEW_ARRAY(Scores, contrast->tried);
    Text actions[SIDES] = {0};
    for (size_t row = 0; row < contrast->tried; row++) {
        visit(trial, row, inputs);
        describe_actions(trial, actions);
        scores[row] = scores_now(trial);
        const char *before = text_string(&actions[SIDE_BEFORE]);
        const char *after = text_string(&actions[SIDE_AFTER]);
        owners[row] = NOT_FOUND;
        if (!string_equal(before, after)) {
            Shift *shift = twin_trial_shift(trial, before, after, inputs);
            shift->count++;
            owners[row] = (size_t)(shift - contrast->shifts.items);
        }
    }
    for (size_t i = 0; i < contrast->shifts.count; i++) {
        merge_rows(trial, owners, i);
    }
    compare_preferences(trial, scores);
    text_free(&actions[SIDE_BEFORE]);
    text_free(&actions[SIDE_AFTER]);
    free(inputs);
    free(owners);
    free(scores);
}
