#include "core/run/lineage/descent.h"

#include "core/base/field_text.h"
#include "core/base/numbers.h"
#include "core/run/lineage/descent_edits.h"

#include <inttypes.h>

enum { SHOWN_DIGITS = 6, CONTEXT_BYTES = 10 };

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

static bool is_within_character(char byte) {
    return ((unsigned char)byte & 0xC0U) == 0x80U;
}

// A text from `start`, up to a little past `end`, with "..." where it is cut.
static void append_excerpt(const Text *text, size_t start, size_t end, Text *out) {
    const char *bytes = text_string(text);
    size_t stop = end + CONTEXT_BYTES < text->length ? end + CONTEXT_BYTES : text->length;
    while (is_within_character(bytes[stop])) {
        stop++;
    }
    text_append(out, start > 0 ? "..." : "");
    char *excerpt = string_copy_bytes(bytes + start, stop - start);
    for (char *at = strchr(excerpt, '\n'); at != NULL; at = strchr(at, '\n')) {
        *at = ' ';
    }
    text_append_printable(out, excerpt);
    free(excerpt);
    text_append(out, stop < text->length ? "..." : "");
}

static void append_edit(const Genome *genome, const RecordEdit *edit, Text *out) {
    const Field *field = &genome_kind(genome, edit->index)->genes.fields[edit->gene];
    Text before = {0};
    Text after = {0};
    field_format(field, &edit->before->genes[edit->gene], &before);
    field_format(field, &edit->after->genes[edit->gene], &after);
    const size_t shorter = before.length < after.length ? before.length : after.length;
    size_t head = 0;
    size_t tail = 0;
    while (head < shorter && before.bytes[head] == after.bytes[head]) {
        head++;
    }
    while (head + tail < shorter &&
           before.bytes[before.length - 1 - tail] == after.bytes[after.length - 1 - tail]) {
        tail++;
    }
    size_t start = head > CONTEXT_BYTES ? head - CONTEXT_BYTES : 0;
    while (start > 0 && is_within_character(before.bytes[start])) {
        start--;
    }
    text_printf(out, "%s ", field->name);
    append_excerpt(&before, start, before.length - tail, out);
    text_append(out, " -> ");
    append_excerpt(&after, start, after.length - tail, out);
    text_free(&before);
    text_free(&after);
}

// For a step that shows in no part and no network, though later mutations may build on it.
static void append_silent(const Descent *descent, size_t step, Text *out) {
    const Genome *genome = descent->steps.items[step]->genome;
    RecordEdits edits = record_edits_find(descent->steps.items[step - 1]->genome, genome);
    text_append(out, edits.count > 0 ? "a silent change" : "no gene changed");
    if (edits.count > 0 && edits.items[0].kind == CHANGE_VALUE) {
        text_append(out, ": ");
        append_edit(genome, &edits.items[0], out);
    }
    LIST_FREE(&edits);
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
        append_silent(descent, step, out);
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
        WeightChange change = {step, .network = network, .link = link,
                               .after = after.items[network].links.items[link].weight};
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
    text_printf(out, "The weight %s %s at tick %s in genotype %" PRId64 ", by ", weight.text,
                ancestry->parents[1] != 0 ? "entered this line" : "arose",
                number_grouped(ancestry->tick).text, ancestry->id);
    append_cause(descent, last->step, out);
    if (last->is_new) {
        text_append(out, "; the link was new.");
    } else {
        text_printf(out, "; before that it was %s.",
                    number_rounded(last->before, SHOWN_DIGITS).text);
    }
}

bool descent_weight_is_inherited(const Genome *parent, const Genome *child, size_t *network,
                                 size_t *link) {
    Networks before = genome_networks(parent);
    Networks after = genome_networks(child);
    size_t old_network = *network;
    size_t old_link = *link;
    const bool is_inherited = before.count > 0 &&
                              follow_back(&before, &after, &old_network, &old_link) &&
                              before.items[old_network].links.items[old_link].weight ==
                                  after.items[*network].links.items[*link].weight;
    if (is_inherited) {
        *network = old_network;
        *link = old_link;
    }
    networks_free(&before);
    networks_free(&after);
    return is_inherited;
}

void descent_describe_source(const Descent *descent, const WeightHistory *history,
                             const Ancestry *source, Text *out) {
    const size_t entry = history->items[history->count - 1].step;
    if (source->id != descent->steps.items[entry]->ancestry.id) {
        text_printf(out,
                    " It came from the second parent, and first arose at tick %s in genotype "
                    "%" PRId64 "%s.",
                    number_grouped(source->tick).text, source->id,
                    source->parents[0] == 0 ? ", a founder" : "");
    }
}
