#include "core/worlds/comparison.h"

#include "core/worlds/world.h"

bool comparison_require(const Genome *before, const char *before_label, const Genome *after,
                        const char *after_label, Diagnostics *diagnostics) {
    if (before->world != after->world) {
        diagnose_error(
            diagnostics,
            "creatures of different worlds cannot be compared: %s is of %s, and %s of %s",
            before_label, before->world->name, after_label, after->world->name);
    }
    return before->world == after->world;
}

Comparison comparison_new(const Genome *before, const Genome *after) {
    Comparison comparison = {
        .world = after->world, .before = genome_networks(before), .after = genome_networks(after)};
    comparison.matches = networks_match(&comparison.before, &comparison.after);
    comparison.genes = gene_changes_find(before, after, &comparison.matches);
    return comparison;
}

void comparison_find_behaviour(Comparison *comparison) {
    if (comparison->contrasts != NULL) {
        return;
    }
    comparison->contrasts = NEW_ARRAY(Contrast, comparison->matches.count);
    for (size_t i = 0; i < comparison->matches.count; i++) {
        if (match_has_both(&comparison->matches.items[i])) {
            comparison->contrasts[i] = contrast_find(&comparison->matches.items[i],
                                                     comparison->world->genome.word_situation);
        }
    }
}

void comparison_free(Comparison *comparison) {
    for (size_t i = 0; comparison->contrasts != NULL && i < comparison->matches.count; i++) {
        contrast_free(&comparison->contrasts[i]);
    }
    free(comparison->contrasts);
    gene_changes_free(&comparison->genes);
    network_matches_free(&comparison->matches);
    networks_free(&comparison->before);
    networks_free(&comparison->after);
    *comparison = (Comparison){0};
}

static bool network_differs(const Comparison *comparison, size_t match) {
    return !match_has_both(&comparison->matches.items[match]) ||
           comparison->contrasts[match].shifts.count > 0;
}

bool comparison_behaviour_differs(const Comparison *comparison) {
    for (size_t i = 0; i < comparison->matches.count; i++) {
        if (network_differs(comparison, i)) {
            return true;
        }
    }
    return false;
}

void comparison_describe_sameness(const Comparison *comparison, Text *out) {
    if (comparison->genes.list.count == 0) {
        text_append(out, "Nothing differs: the genes are the same, and so is the behaviour.");
        return;
    }
    bool is_exact = true;
    for (size_t i = 0; i < comparison->matches.count; i++) {
        is_exact &= comparison->contrasts[i].is_exact;
    }
    if (comparison->matches.count == 0) {
        text_append(out, "Neither has a network, so only a run can show how they behave.");
        return;
    }
    text_printf(out, "The genes differ, but the behaviour does not: %s.",
                is_exact ? "both decide alike in every situation"
                         : "both answer alike to every probe");
    for (size_t i = 0; i < comparison->genes.list.count; i++) {
        if (!comparison->genes.list.items[i].is_wiring) {
            text_append(out, " Genes that are no weights may still matter in a run.");
            return;
        }
    }
}

void comparison_describe_network(const Comparison *comparison, size_t match, Text *out) {
    const Network *network = match_network(&comparison->matches.items[match]);
    text_printf(out, "%s (%s)", network->name, network->purpose);
    if (!match_has_both(&comparison->matches.items[match])) {
        text_append(out, match < comparison->after.count ? ": added" : ": removed");
    }
}

void comparison_describe(const Comparison *comparison, Text *out) {
    const size_t count = comparison->genes.list.count;
    text_append(out, count > 0 ? "Genes\n" : "");
    for (size_t i = 0; i < count; i++) {
        text_append(out, "  ");
        gene_change_describe(&comparison->genes.list.items[i], out);
        text_append(out, i + 1 < count ? "\n" : "\n\n");
    }
    if (!comparison_behaviour_differs(comparison)) {
        comparison_describe_sameness(comparison, out);
        text_append_char(out, '\n');
        return;
    }
    text_append(out, "Behaviour\n");
    for (size_t i = 0; i < comparison->matches.count; i++) {
        if (network_differs(comparison, i)) {
            text_append(out, "  ");
            comparison_describe_network(comparison, i, out);
            text_append_char(out, '\n');
        }
        for (size_t j = 0; j < comparison->contrasts[i].shifts.count; j++) {
            text_printf(out, "    %s\n", comparison->contrasts[i].shifts.items[j].sentence);
        }
    }
}
