#include "core/base/maths.h"
#include "core/network/contrast_trial.h"

enum { STEPS_WITH_MEMORY = 40, MOST_TABULATED_SWITCHES = 12 };

static void share_inputs(const NetworkMatch *match, Contrast *contrast) {
    for (size_t i = 0; i < match->after->nodes.count; i++) {
        const Node *node = &match->after->nodes.items[i];
        const size_t partner = match->nodes.to_before[i];
        const Node *old = partner != NOT_FOUND ? &match->before->nodes.items[partner] : node;
        if (node_is_sense(node)) {
            LIST_PUSH(&contrast->inputs,
                      (SharedInput){node, partner, i, maths_min(node->usual_low, old->usual_low),
                                    maths_max(node->usual_high, old->usual_high)});
        }
    }
    for (size_t i = 0; i < match->before->nodes.count; i++) {
        const Node *node = &match->before->nodes.items[i];
        if (node_is_sense(node) && match->nodes.to_after[i] == NOT_FOUND) {
            LIST_PUSH(&contrast->inputs,
                      (SharedInput){node, i, NOT_FOUND, node->usual_low, node->usual_high});
        }
    }
}

void twin_trial_start(TwinTrial *trial, const double *inputs) {
    for (size_t side = 0; side < SIDES; side++) {
        Tabulation *table = &trial->sides[side];
        network_state_assign(&table->state, &table->start);
        for (size_t i = 0; i < trial->contrast->inputs.count; i++) {
            const SharedInput *input = &trial->contrast->inputs.items[i];
            const size_t node = side == SIDE_BEFORE ? input->before : input->after;
            if (node != NOT_FOUND) {
                network_set_input(table->network, &table->state, node, inputs[i]);
            }
        }
    }
}

void twin_trial_step(TwinTrial *trial) {
    for (size_t side = 0; side < SIDES; side++) {
        Tabulation *table = &trial->sides[side];
        network_step(table->network, &table->state);
        table->contest = network_contest(table->network, &table->state);
    }
}

void twin_trial_action(const TwinTrial *trial, size_t side, Text *out) {
    const Tabulation *table = &trial->sides[side];
    size_t left = table->contest.winner_count;
    if (left < 2) {
        tabulation_describe_action(table, out);
        return;
    }
    text_append(out, "a tie of ");
    for (size_t i = 0; i < table->outputs.count; i++) {
        if (tabulation_takes(table, table->outputs.items[i])) {
            left--;
            text_printf(out, "%s%s", table->network->nodes.items[table->outputs.items[i]].name,
                        left > 1    ? ", "
                        : left == 1 ? " and "
                                    : "");
        }
    }
}

Shift *twin_trial_shift(TwinTrial *trial, const char *before, const char *after,
                        const double *inputs) {
    Contrast *contrast = trial->contrast;
    for (size_t i = 0; i < contrast->shifts.count; i++) {
        Shift *shift = &contrast->shifts.items[i];
        if (string_equal(shift->before, before) && string_equal(shift->after, after)) {
            return shift;
        }
    }
    LIST_PUSH(&contrast->shifts,
              (Shift){.kind = SHIFT_ACTION,
                      .before = string_copy(before),
                      .after = string_copy(after),
                      .total = contrast->tried,
                      .example = memory_copied(inputs, contrast->inputs.count, sizeof *inputs),
                      .step = contrast->steps});
    return &contrast->shifts.items[contrast->shifts.count - 1];
}

static bool can_tabulate(const NetworkMatch *match, const Contrast *contrast) {
    return network_count_role(match->before, NODE_INPUT) == 0 &&
           network_count_role(match->after, NODE_INPUT) == 0 && contrast->steps == 1 &&
           (match->after->switches_exclude ||
            (network_chooses(match->after) && contrast->inputs.count <= MOST_TABULATED_SWITCHES));
}

// The commonest first, and equals as they were found.
static void sort_shifts(Contrast *contrast) {
    Shift *shifts = contrast->shifts.items;
    for (size_t i = 1; i < contrast->shifts.count; i++) {
        for (size_t j = i;
             j > 0 && shifts[j].kind == shifts[j - 1].kind && shifts[j].count > shifts[j - 1].count;
             j--) {
            const Shift moved = shifts[j];
            shifts[j] = shifts[j - 1];
            shifts[j - 1] = moved;
        }
    }
}

Contrast contrast_find(const NetworkMatch *match, SituationWording *wording) {
    const bool remembers = network_has_memory(match->before) || network_has_memory(match->after);
    Contrast contrast = {.steps = remembers ? STEPS_WITH_MEMORY : 1};
    share_inputs(match, &contrast);
    contrast.is_exact = can_tabulate(match, &contrast);
    TwinTrial trial = {
        match,
        &contrast,
        wording,
        {tabulation_new(match->before, NULL, 1), tabulation_new(match->after, NULL, 1)}};
    (contrast.is_exact ? contrast_tabulate : contrast_probe)(&trial);
    sort_shifts(&contrast);
    tabulation_free(&trial.sides[SIDE_BEFORE]);
    tabulation_free(&trial.sides[SIDE_AFTER]);
    return contrast;
}

void contrast_free(Contrast *contrast) {
    for (size_t i = 0; i < contrast->shifts.count; i++) {
        Shift *shift = &contrast->shifts.items[i];
        free(shift->sentence);
        free(shift->before);
        free(shift->after);
        free(shift->example);
        LIST_FREE(&shift->terms);
    }
    LIST_FREE(&contrast->shifts);
    LIST_FREE(&contrast->inputs);
}
