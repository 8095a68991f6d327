#include "formats/results/comparison_json.h"

static void write_gene(Json *json, const GeneChange *change) {
    static const char *const KINDS[] = {
        [CHANGE_VALUE] = "changed", [CHANGE_ADDED] = "added", [CHANGE_REMOVED] = "removed"};
    json_begin_object(json, NULL);
    json_string(json, "change", KINDS[change->kind]);
    json_string(json, "place", change->place);
    json_string(json, "gene", change->gene);
    json_string(json, "before", change->before);
    json_string(json, "after", change->after);
    json_end_object(json);
}

static void write_terms(Json *json, const Network *network, const Contrast *contrast,
                        const Terms *terms) {
    json_begin_list(json, "when");
    for (size_t i = 0; i < terms->count; i++) {
        json_begin_object(json, NULL);
        for (size_t input = 0; input < contrast->inputs.count; input++) {
            bool is_true = false;
            if (contrast_term_names(contrast, network, terms->items[i], input, &is_true)) {
                json_bool(json, contrast->inputs.items[input].node->name, is_true);
            }
        }
        json_end_object(json);
    }
    json_end_list(json);
}

static void write_shift(Json *json, const Network *network, const Contrast *contrast,
                        const Shift *shift) {
    static const char *const KINDS[] = {
        [SHIFT_ACTION] = "action", [SHIFT_PREFERENCE] = "preference", [SHIFT_VALUE] = "value"};
    json_begin_object(json, NULL);
    json_string(json, "kind", KINDS[shift->kind]);
    json_string(json, "text", shift->sentence);
    if (shift->kind == SHIFT_ACTION) {
        json_string(json, "before", shift->before);
        json_string(json, "after", shift->after);
    } else if (shift->kind == SHIFT_VALUE) {
        json_string(json, "output", shift->output);
        json_real(json, "largest", shift->largest);
    }
    json_unsigned(json, "count", shift->count);
    json_unsigned(json, "total", shift->total);
    if (shift->terms.count > 0) {
        write_terms(json, network, contrast, &shift->terms);
    }
    json_begin_object(json, "example");
    for (size_t i = 0; i < contrast->inputs.count; i++) {
        json_real(json, contrast->inputs.items[i].node->name, shift->example[i]);
    }
    json_end_object(json);
    json_integer(json, "step", shift->step);
    json_end_object(json);
}

static void write_network(Json *json, const Comparison *comparison, size_t index) {
    const NetworkMatch *match = &comparison->matches.items[index];
    const Contrast *contrast = &comparison->contrasts[index];
    const bool shared = match_has_both(match);
    json_begin_object(json, NULL);
    json_string(json, "name", match_network(match)->name);
    json_string(json, "in", shared ? "both" : index < comparison->after.count ? "b" : "a");
    json_bool(json, "exact", contrast->is_exact);
    json_unsigned(json, "tried", contrast->tried);
    json_integer(json, "steps", contrast->steps);
    json_begin_list(json, "differences");
    for (size_t i = 0; i < contrast->shifts.count; i++) {
        write_shift(json, match->after, contrast, &contrast->shifts.items[i]);
    }
    json_end_list(json);
    json_end_object(json);
}

void comparison_to_json(const Comparison *comparison, Json *json) {
    json_bool(json, "genes_differ", comparison->genes.list.count > 0);
    json_bool(json, "behaviour_differs", comparison_behaviour_differs(comparison));
    json_begin_list(json, "genes");
    for (size_t i = 0; i < comparison->genes.list.count; i++) {
        write_gene(json, &comparison->genes.list.items[i]);
    }
    json_end_list(json);
    json_begin_list(json, "networks");
    for (size_t i = 0; i < comparison->matches.count; i++) {
        write_network(json, comparison, i);
    }
    json_end_list(json);
}
