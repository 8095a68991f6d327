// Probing networks with ranged inputs. docs/guide/comparing.md gives the method.
#include "core/base/maths.h"
#include "core/base/numbers.h"
#include "core/base/random.h"
#include "core/network/contrast_trial.h"

#include <math.h>

enum { VALUE_PROBES = 256, CHOICE_PROBES = 4096, LEAST_PROBES = 16, GRADES = 20 };

static const double MOST_WORK = 2e7;  // nodes and links visited by the probes
static const double TOLERANCE = 1e-9; // sums taken in another order differ in their last bits

static size_t step_work(const TwinTrial *trial) {
    const NetworkMatch *match = trial->match;
    return 1 + match->before->nodes.count + match->before->links.count + match->after->nodes.count +
           match->after->links.count;
}

static size_t affordable_probes(const TwinTrial *trial) {
    return (size_t)(MOST_WORK / (double)step_work(trial) / (double)trial->contrast->steps);
}

// Probe 0 is rest. Up to half have one input at an end of its span, and the others mix all.
static void fill_probe(const Contrast *contrast, size_t probe, double *inputs) {
    const size_t count = contrast->inputs.count;
    const bool is_single = probe <= 2 * count && probe <= contrast->tried / 2;
    for (size_t i = 0; i < count; i++) {
        const SharedInput *input = &contrast->inputs.items[i];
        const bool is_switch = input->node->role == NODE_SWITCH;
        const double low = is_switch ? 0 : input->low;
        const double high = is_switch ? 1 : input->high;
        const double rest = maths_clamp(0, low, high);
        if (is_single) {
            inputs[i] = probe == 1 + i ? high : probe == 1 + count + i ? low : rest;
            continue;
        }
        Random random = random_stream(hash_string(0, input->node->name), (int64_t)probe, 0, 0);
        // Outputs often saturate, so every other probe is faint.
        const double strength = probe % 2 == 0 ? 1 : 0.1;
        const double share = (double)random_below(&random, GRADES + 1) / GRADES;
        const double value = number_round(rest + (low + (high - low) * share - rest) * strength, 6);
        inputs[i] = is_switch                      ? random_chance(&random, 0.5)
                    : random_chance(&random, 0.25) ? rest
                                                   : value;
    }
}

static void describe_example(const Contrast *contrast, const double *inputs, int64_t step,
                             Text *out) {
    size_t named = 0;
    for (size_t i = 0; i < contrast->inputs.count; i++) {
        const Node *node = contrast->inputs.items[i].node;
        if (inputs[i] != 0) {
            text_printf(out, "%s%s", named++ > 0 ? ", " : "when ", node->name);
            if (node->role != NODE_SWITCH) {
                text_printf(out, " = %s", number_rounded(inputs[i], 6).text);
            }
        }
    }
    text_append(out, named == 0 ? "with no input" : "");
    if (step > 1) {
        text_printf(out, ", at step %d", (int)step);
    }
}

// An output of either network or of both, and its largest difference in one probe.
typedef struct Gap {
    size_t nodes[SIDES];
    double size, values[SIDES];
    int64_t step;
} Gap;

// An output that a side lacks is 0 there.
static void widen_gap(const TwinTrial *trial, int64_t step, Gap *gap) {
    double values[SIDES];
    for (size_t side = 0; side < SIDES; side++) {
        const size_t node = gap->nodes[side];
        values[side] = node != NOT_FOUND ? trial->sides[side].state.values[node] : 0;
    }
    const double size = fabs(values[SIDE_AFTER] - values[SIDE_BEFORE]);
    if (size > gap->size + TOLERANCE * (1 + fabs(values[SIDE_BEFORE]))) {
        *gap = (Gap){{gap->nodes[0], gap->nodes[1]}, size, {values[0], values[1]}, step};
    }
}

static void measure_gaps(TwinTrial *trial, const double *inputs, Gap *gaps, size_t count) {
    for (size_t i = 0; i < count; i++) {
        gaps[i].size = 0;
    }
    twin_trial_start(trial, inputs);
    for (int64_t step = 1; step <= trial->contrast->steps; step++) {
        twin_trial_step(trial);
        for (size_t i = 0; i < count; i++) {
            widen_gap(trial, step, &gaps[i]);
        }
    }
}

static bool can_be_zero(const SharedInput *input) {
    return input->node->role == NODE_SWITCH || (input->low <= 0 && input->high >= 0);
}

// Takes out each input without which at least half of the difference remains.
static void tell_value_shift(TwinTrial *trial, Gap gap, Shift *shift, size_t *spare_probes) {
    const Contrast *contrast = trial->contrast;
    for (size_t i = 0; i<contrast->inputs.count && * spare_probes> 0; i++) {
        const double value = shift->example[i];
        if (value != 0 && can_be_zero(&contrast->inputs.items[i])) {
            --*spare_probes;
            shift->example[i] = 0;
            measure_gaps(trial, shift->example, &gap, 1);
            shift->example[i] = gap.size >= shift->largest / 2 ? 0 : value;
        }
    }
    measure_gaps(trial, shift->example, &gap, 1);
    shift->step = gap.step;
    const bool is_gone = gap.nodes[SIDE_AFTER] == NOT_FOUND;
    const Node *node = is_gone ? &trial->match->before->nodes.items[gap.nodes[SIDE_BEFORE]]
                               : &trial->match->after->nodes.items[gap.nodes[SIDE_AFTER]];
    shift->output = node->name;
    int digits = SHIFT_DIGITS;
    while (digits < 15 &&
           number_round(gap.values[0], digits) == number_round(gap.values[1], digits)) {
        digits++;
    }
    Text text = {0};
    text_printf(&text, "%s%s differs by up to %s (%zu of %zu probes), for example ", node->title,
                is_gone                               ? " (removed)"
                : gap.nodes[SIDE_BEFORE] == NOT_FOUND ? " (added)"
                                                      : "",
                number_rounded(shift->largest, SHIFT_DIGITS).text, shift->count, shift->total);
    describe_example(contrast, shift->example, shift->step, &text);
    text_printf(&text, ": %s -> %s", number_rounded(gap.values[SIDE_BEFORE], digits).text,
                number_rounded(gap.values[SIDE_AFTER], digits).text);
    shift->sentence = text_release(&text);
}

typedef LIST(Gap) Gaps;

static Gaps list_outputs(const NetworkMatch *match) {
    Gaps gaps = {0};
    for (size_t i = 0; i < match->after->nodes.count; i++) {
        if (match->after->nodes.items[i].role == NODE_OUTPUT) {
            LIST_PUSH(&gaps, (Gap){.nodes = {match->nodes.to_before[i], i}});
        }
    }
    for (size_t i = 0; i < match->before->nodes.count; i++) {
        if (match->before->nodes.items[i].role == NODE_OUTPUT &&
            match->nodes.to_after[i] == NOT_FOUND) {
            LIST_PUSH(&gaps, (Gap){.nodes = {i, NOT_FOUND}});
        }
    }
    return gaps;
}

static void probe_values(TwinTrial *trial, double *inputs) {
    Contrast *contrast = trial->contrast;
    Gaps gaps = list_outputs(trial->match);
    Shift *shifts = NEW_ARRAY(Shift, gaps.count);
    for (size_t probe = 0; gaps.count > 0 && probe < contrast->tried; probe++) {
        fill_probe(contrast, probe, inputs);
        measure_gaps(trial, inputs, gaps.items, gaps.count);
        for (size_t i = 0; i < gaps.count; i++) {
            shifts[i].count += gaps.items[i].size > 0;
            if (gaps.items[i].size > shifts[i].largest * (1 + TOLERANCE)) {
                shifts[i].largest = gaps.items[i].size;
                free(shifts[i].example);
                shifts[i].example = memory_copied(inputs, contrast->inputs.count, sizeof *inputs);
            }
        }
    }
    size_t spare_probes = affordable_probes(trial);
    for (size_t i = 0; i < gaps.count; i++) {
        if (shifts[i].count > 0) {
            shifts[i].kind = SHIFT_VALUE;
            shifts[i].total = contrast->tried;
            tell_value_shift(trial, gaps.items[i], &shifts[i], &spare_probes);
            LIST_PUSH(&contrast->shifts, shifts[i]);
        }
    }
    free(shifts);
    LIST_FREE(&gaps);
}

// Returns whether the two differ.
static bool choose(TwinTrial *trial, const double *inputs, Text actions[SIDES]) {
    twin_trial_start(trial, inputs);
    for (int64_t step = 0; step < trial->contrast->steps; step++) {
        twin_trial_step(trial);
    }
    for (size_t side = 0; side < SIDES; side++) {
        text_clear(&actions[side]);
        twin_trial_action(trial, side, &actions[side]);
    }
    return !string_equal(actions[SIDE_BEFORE].bytes, actions[SIDE_AFTER].bytes);
}

// Takes out each input without which both still choose as they did.
static void tell_action_shift(TwinTrial *trial, Shift *shift, Text actions[SIDES]) {
    const Contrast *contrast = trial->contrast;
    for (size_t i = 0; i < contrast->inputs.count; i++) {
        const double value = shift->example[i];
        shift->example[i] = 0;
        choose(trial, shift->example, actions);
        if (!can_be_zero(&contrast->inputs.items[i]) ||
            !string_equal(actions[SIDE_BEFORE].bytes, shift->before) ||
            !string_equal(actions[SIDE_AFTER].bytes, shift->after)) {
            shift->example[i] = value;
        }
    }
    Text text = {0};
    text_printf(&text, "%s -> %s (%zu of %zu probes), for example ", shift->before, shift->after,
                shift->count, shift->total);
    describe_example(contrast, shift->example, shift->step, &text);
    shift->sentence = text_release(&text);
}

static void probe_choices(TwinTrial *trial, double *inputs) {
    Contrast *contrast = trial->contrast;
    Text actions[SIDES] = {0};
    for (size_t probe = 0; probe < contrast->tried; probe++) {
        fill_probe(contrast, probe, inputs);
        if (choose(trial, inputs, actions)) {
            twin_trial_shift(trial, actions[SIDE_BEFORE].bytes, actions[SIDE_AFTER].bytes, inputs)
                ->count++;
        }
    }
    for (size_t i = 0; i < contrast->shifts.count; i++) {
        tell_action_shift(trial, &contrast->shifts.items[i], actions);
    }
    text_free(&actions[SIDE_BEFORE]);
    text_free(&actions[SIDE_AFTER]);
}

void contrast_probe(TwinTrial *trial) {
    Contrast *contrast = trial->contrast;
    const bool chooses = network_chooses(trial->match->after);
    const double wanted = chooses ? CHOICE_PROBES : VALUE_PROBES;
    contrast->tried =
        contrast->inputs.count == 0
            ? 1
            : (size_t)maths_clamp((double)affordable_probes(trial), LEAST_PROBES, wanted);
    double *inputs = NEW_ARRAY(double, contrast->inputs.count);
    if (chooses) {
        probe_choices(trial, inputs);
    }
    probe_values(trial, inputs);
    free(inputs);
}
