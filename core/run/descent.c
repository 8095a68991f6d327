#include "core/run/descent.h"

#include "core/base/numbers.h"

#include <inttypes.h>

enum { SHOWN_DIGITS = 6 };

typedef enum StepKind { STEP_FOUNDER, STEP_MUTATION, STEP_CROSSING, STEP_EDIT } StepKind;

void descent_free(Descent *descent) {
    for (size_t i = 0; i < descent->steps.count; i++) {
        genotype_release(descent->steps.items[i]);
    }
    LIST_FREE(&descent->steps);
    LIST_FREE(&descent->edited);
}

Comparison descent_compare(const Descent *descent, size_t step) {
    return comparison_new(descent->steps.items[step - 1]->genome,
                          descent->steps.items[step]->genome);
}

static StepKind kind_of(const Descent *descent, size_t step) {
    for (size_t i = 0; i < descent->edited.count; i++) {
        if (descent->edited.items[i] == step) {
            return STEP_EDIT;
        }
    }
    const Id *parents = descent->steps.items[step]->ancestry.parents;
    return parents[0] == 0 ? STEP_FOUNDER : parents[1] == 0 ? STEP_MUTATION : STEP_CROSSING;
}

const char *descent_step_kind(const Descent *descent, size_t step) {
    static const char *const KINDS[] = {[STEP_FOUNDER] = "founder",
                                        [STEP_MUTATION] = "mutation",
                                        [STEP_CROSSING] = "crossing",
                                        [STEP_EDIT] = "edit"};
    return KINDS[kind_of(descent, step)];
}

static void append_cause(const Descent *descent, size_t step, Text *out) {
    const Id *parents = descent->steps.items[step]->ancestry.parents;
    const StepKind kind = kind_of(descent, step);
    if (kind == STEP_FOUNDER) {
        text_append(out, "a founder");
    } else if (kind == STEP_CROSSING) {
        text_printf(out, "a crossing of genotypes %" PRId64 " and %" PRId64, parents[0],
                    parents[1]);
    } else {
        text_printf(out, "%s of genotype %" PRId64, kind == STEP_EDIT ? "an edit" : "a mutation",
                    parents[0]);
    }
}

void descent_describe_step(const Descent *descent, size_t step, Text *out) {
    const Ancestry *ancestry = &descent->steps.items[step]->ancestry;
    text_printf(out, "genotype %" PRId64 ", tick %s", ancestry->id,
                number_grouped(ancestry->tick).text);
    if (ancestry->first_bearer != 0) {
        text_printf(out, ", first borne by creature %" PRId64, ancestry->first_bearer);
    }
    text_append(out, ": ");
    append_cause(descent, step, out);
}

void descent_summarise_step(const Descent *descent, size_t step, Text *out) {
    if (step == 0) {
        text_append(out, "the founder");
        return;
    }
    Comparison comparison = descent_compare(descent, step);
    const size_t count = comparison.genes.list.count;
    if (count > 0) {
        gene_change_describe(&comparison.genes.list.items[0], out);
    } else {
        const bool is_alike = descent->steps.items[step - 1]->phenotype->hash ==
                              descent->steps.items[step]->phenotype->hash;
        text_append(out, is_alike ? "no gene changed in effect" : "the genes were rearranged");
    }
    if (count > 1) {
        text_printf(out, ", and %zu more", count - 1);
    }
    comparison_free(&comparison);
}

// Moves `network` and `link` to their partners in `before`. False if there are none.
static bool follow_back(const Networks *before, const Networks *after, size_t *network,
                        size_t *link) {
    NetworkMatches matches = networks_match(before, after);
    const NetworkMatch *match = &matches.items[*network];
    const size_t partner = match->links.to_before[*link];
    if (partner != NOT_FOUND) {
        *network = (size_t)(match->before - before->items);
        *link = partner;
    }
    network_matches_free(&matches);
    return partner != NOT_FOUND;
}

WeightHistory descent_trace_link(const Descent *descent, size_t step, size_t network, size_t link) {
    WeightHistory history = {0};
    Networks after = genome_networks(descent->steps.items[step]->genome);
    for (bool existed = true; existed; step--) {
        WeightChange change = {step, .after = after.items[network].links.items[link].weight};
        Networks before =
            step > 0 ? genome_networks(descent->steps.items[step - 1]->genome) : (Networks){0};
        existed = before.count > 0 && follow_back(&before, &after, &network, &link);
        change.is_new = !existed;
        change.before = existed ? before.items[network].links.items[link].weight : 0;
        if (change.is_new || change.before != change.after) {
            LIST_INSERT(&history, 0, change);
        }
        networks_free(&after);
        after = before;
    }
    networks_free(&after);
    return history;
}

void descent_describe_origin(const Descent *descent, const WeightHistory *history, Text *out) {
    const WeightChange *last = &history->items[history->count - 1];
    const Ancestry *ancestry = &descent->steps.items[last->step]->ancestry;
    const NumberText weight = number_rounded(last->after, SHOWN_DIGITS);
    if (last->step == 0) {
        text_printf(out,
                    "The weight %s is the founder's (genotype %" PRId64
                    ", tick %s), and has never changed.",
                    weight.text, ancestry->id, number_grouped(ancestry->tick).text);
        return;
    }
    text_printf(out, "The weight %s arose at tick %s in genotype %" PRId64 ", by ", weight.text,
                number_grouped(ancestry->tick).text, ancestry->id);
    append_cause(descent, last->step, out);
    if (last->is_new) {
        text_append(out, "; the link was new.");
    } else {
        text_printf(out, "; before that it was %s.",
                    number_rounded(last->before, SHOWN_DIGITS).text);
    }
}
