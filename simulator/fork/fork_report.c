#include "simulator/fork/fork_report.h"

#include "core/base/numbers.h"

#include <inttypes.h>

static NumberText rounded(double value, int digits) {
    return isnan(value)                                 ? (NumberText){"-"}
           : fabs(value) >= 999.5 && fabs(value) < 1e15 ? number_grouped(llround(value))
                                                        : number_rounded(value, digits);
}

static void append_effect(const Effect *effect, size_t replicates, int width, Text *out) {
    const Estimate difference = effect->difference;
    char *signed_mean =
        string_printf("%s%s", difference.mean > 0 ? "+" : "", rounded(difference.mean, 3).text);
    text_printf(out, "  %-*s  %10s  %10s  %10s  ", width, effect->name,
                rounded(effect->means[ARM_ORIGINAL], 4).text,
                rounded(effect->means[ARM_BRANCH], 4).text, signed_mean);
    free(signed_mean);
    if (difference.count < 2) {
        text_append(out, "unknown");
    } else if (difference.deviation == 0) {
        text_append(out, "the same in all");
    } else {
        text_printf(out, "%s to %s", rounded(difference.low, 3).text,
                    rounded(difference.high, 3).text);
    }
    text_append(out, effect_is_clear(effect) ? "  *" : "");
    if (difference.count < replicates) {
        text_printf(out, "  (%zu of the pairs)", difference.count);
    }
    text_append_char(out, '\n');
}

// It is the number alive, which is shown even if nothing happened to it.
static size_t first_of_world(const WhatIfResult *result) {
    size_t first = 0;
    while (result->effects.items[first].of_creature) {
        first++;
    }
    return first;
}

static void append_absent(const WhatIfResult *result, Text *out) {
    enum { COLUMNS = 78 };
    size_t line_start = NOT_FOUND;
    for (size_t i = first_of_world(result) + 1; i < result->effects.count; i++) {
        const Effect *effect = &result->effects.items[i];
        if (!effect_is_absent(effect)) {
            continue;
        }
        const bool is_first = line_start == NOT_FOUND;
        line_start = is_first ? out->length : line_start;
        text_append(out, is_first ? "  Never different:" : ",");
        if (out->length - line_start + strlen(effect->name) >= COLUMNS) {
            line_start = out->length;
            text_append(out, "\n   ");
        }
        text_printf(out, " %s", effect->name);
    }
    text_append(out, line_start != NOT_FOUND ? "\n" : "");
}

static void append_effects(const WhatIfResult *result, bool of_creature, const char *title,
                           Text *out) {
    size_t width = strlen("Creature 1234567890");
    for (size_t i = 0; i < result->effects.count; i++) {
        const size_t length = strlen(result->effects.items[i].name);
        width = length > width ? length : width;
    }
    text_printf(out, "\n%-*s  %10s  %10s  %10s  95%% interval\n", (int)width + 2, title, "original",
                "branch", "difference");
    for (size_t i = 0; i < result->effects.count; i++) {
        const Effect *effect = &result->effects.items[i];
        if (effect->of_creature == of_creature && effect->difference.count > 0 &&
            (of_creature || i == first_of_world(result) || !effect_is_absent(effect))) {
            append_effect(effect, result->replicates, (int)width, out);
        }
    }
}

static void append_verdict(const WhatIf *question, const WhatIfResult *result, Text *out) {
    size_t clear = 0, touched = 0;
    bool has_width = false;
    for (size_t i = 0; i < result->effects.count; i++) {
        const Effect *effect = &result->effects.items[i];
        has_width |= effect->difference.low < effect->difference.high;
        clear += effect_is_clear(effect) ? 1 : 0;
        touched += effect->difference.count > 0 && !effect_is_absent(effect) ? 1 : 0;
    }
    if (result->replicates < 2) {
        text_append(out, "\nOne future cannot tell an effect from chance.\n");
    } else if (touched == 0) {
        text_append(out, "\nThe branch ended like the original in every future.\n");
    } else if (!result->futures_differ) {
        text_append(
            out, "\nAll futures ended alike, so this is still one anecdote. Where a world leaves\n"
                 "nothing to chance, fork at other ticks, or from runs with other seeds.\n");
    } else if (clear == 0) {
        text_printf(out,
                    "\nNo difference stands out from chance, given that %zu measure%s differed "
                    "(Holm, p < 0.05).\n%s",
                    touched, touched == 1 ? "" : "s",
                    has_width ? "More replicates would narrow the intervals.\n" : "");
    } else {
        text_printf(out,
                    "\n* More than chance, given that %zu measure%s differed (Holm, p < 0.05).\n",
                    touched, touched == 1 ? "" : "s");
    }
    if (question->creature != 0 && world_gene_pool_size(question->start->world) > 0) {
        text_append(out, "In a gene pool only a genotype's first bearer has children, and a new "
                         "genome makes\nthe creature one. Judge it by its fitness.\n");
    }
}

void what_if_to_text(const WhatIf *question, const WhatIfResult *result, Text *out) {
    if (result->replicates == 0) {
        return;
    }
    text_printf(out,
                "\nMeans at tick %s over %zu random future%s, each run with and without the "
                "changes:\n",
                number_grouped(question->start->world->tick + question->ticks).text,
                result->replicates, result->replicates == 1 ? "" : "s");
    if (question->creature != 0) {
        char *title = string_printf("Creature %" PRId64, question->creature);
        append_effects(result, true, title, out);
        free(title);
    }
    append_effects(result, false, "The world", out);
    append_absent(result, out);
    append_verdict(question, result, out);
}

static void write_effect(const Effect *effect, size_t replicates, Json *json) {
    static const char *const ARMS[ARM_COUNT] = {"original", "branch"};
    json_begin_object(json, effect->name);
    for (size_t arm = 0; arm < ARM_COUNT; arm++) {
        json_real(json, ARMS[arm], effect->means[arm]);
    }
    json_real(json, "difference", effect->difference.mean);
    json_real(json, "low", effect->difference.low);
    json_real(json, "high", effect->difference.high);
    json_unsigned(json, "pairs", effect->difference.count);
    json_real(json, "p", effect->difference.p);
    json_real(json, "p_holm", effect->adjusted_p);
    json_begin_object(json, "values");
    for (size_t arm = 0; arm < ARM_COUNT; arm++) {
        json_begin_list(json, ARMS[arm]);
        for (size_t i = 0; i < replicates; i++) {
            json_real(json, NULL, effect->values[arm][i]);
        }
        json_end_list(json);
    }
    json_end_object(json);
    json_end_object(json);
}

static void write_effects(const WhatIfResult *result, bool of_creature, Json *json) {
    json_begin_object(json, of_creature ? "creature" : "world");
    for (size_t i = 0; i < result->effects.count; i++) {
        if (result->effects.items[i].of_creature == of_creature) {
            write_effect(&result->effects.items[i], result->replicates, json);
        }
    }
    json_end_object(json);
}

void what_if_to_json(const WhatIf *question, const WhatIfResult *result, Json *json) {
    json_unsigned(json, "replicates", result->replicates);
    json_real(json, "confidence", CONFIDENCE_LEVEL);
    json_bool(json, "futures_differ", result->futures_differ);
    json_begin_list(json, "seeds");
    for (size_t i = 0; i < result->replicates; i++) {
        json_unsigned(json, NULL, replicate_seed(question->seed, i));
    }
    json_end_list(json);
    if (question->creature != 0) {
        json_integer(json, "id", question->creature);
    } else {
        json_string(json, "id", NULL);
    }
    json_begin_object(json, "measures");
    write_effects(result, true, json);
    write_effects(result, false, json);
    json_end_object(json);
}
