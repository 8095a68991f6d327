#include "core/run/watching/divergence.h"

#include "core/base/field_text.h"
#include "core/run/intervention_text.h"

#include <inttypes.h>

static bool same_number(double a, double b) {
    return a == b || (isnan(a) && isnan(b));
}

static bool same_placement(Placement a, Placement b) {
    return same_number(a.x, b.x) && same_number(a.y, b.y) && same_number(a.heading, b.heading) &&
           same_number(a.energy, b.energy) && same_number(a.radius, b.radius);
}

static bool same_pool_entry(const GenePoolEntry *a, const GenePoolEntry *b) {
    bool same = a->instances == b->instances && a->generation == b->generation;
    for (size_t i = 0; i < MOST_BODY_VALUES; i++) {
        same = same && same_number(a->values[i], b->values[i]);
    }
    return same;
}

static bool same_intervention(const Intervention *a, const Intervention *b) {
    const bool same_genes = a->genome != NULL && b->genome != NULL
                                ? genome_equal(a->genome, b->genome)
                                : a->genome == b->genome;
    return a->kind == b->kind && a->tick == b->tick && same_genes && a->id == b->id &&
           a->parameter == b->parameter && value_equal(&a->value, &b->value) &&
           a->body_kind == b->body_kind && a->count == b->count && a->seed == b->seed &&
           a->action == b->action && same_placement(a->placement, b->placement) &&
           a->joins_pool == b->joins_pool &&
           (!a->joins_pool || same_pool_entry(&a->pool_entry, &b->pool_entry));
}

static char *describe_parameter(const Experiment *experiment, size_t index) {
    const Field *field = &experiment->world->parameters.fields[index];
    Text text = {0};
    text_printf(&text, "%s ", field->name);
    field_format(field, &experiment->parameters[index], &text);
    return text_release(&text);
}

static char *describe(const WorldType *world, const Intervention *intervention) {
    if (intervention == NULL) {
        return NULL;
    }
    Text text = {0};
    intervention_describe(world, intervention, &text);
    return text_release(&text);
}

static const Intervention *intervention_at(const Experiment *experiment, size_t index) {
    return index < experiment->interventions.count ? &experiment->interventions.items[index] : NULL;
}

static void compare_interventions(const Experiment *a, const Experiment *b,
                                  SetupDifferences *differences) {
    for (size_t i = 0, j = 0;;) {
        const Intervention *left = intervention_at(a, i), *right = intervention_at(b, j);
        const int64_t left_tick = left != NULL ? left->tick : INT64_MAX;
        const int64_t right_tick = right != NULL ? right->tick : INT64_MAX;
        const int64_t tick = left_tick < right_tick ? left_tick : right_tick;
        if (tick == INT64_MAX) {
            return;
        }
        left = left_tick == tick ? left : NULL;
        right = right_tick == tick ? right : NULL;
        if (left == NULL || right == NULL || !same_intervention(left, right)) {
            LIST_PUSH(differences,
                      (SetupDifference){tick, describe(a->world, left), describe(b->world, right)});
        }
        i += left != NULL ? 1 : 0;
        j += right != NULL ? 1 : 0;
    }
}

SetupDifferences setup_differences(const Experiment *a, const Experiment *b) {
    SetupDifferences differences = {0};
    if (a->seed != b->seed) {
        LIST_PUSH(&differences, (SetupDifference){0, string_printf("seed %" PRIu64, a->seed),
                                                  string_printf("seed %" PRIu64, b->seed)});
    }
    for (size_t i = 0; i < a->world->parameters.count; i++) {
        if (!value_equal(&a->parameters[i], &b->parameters[i])) {
            LIST_PUSH(&differences,
                      (SetupDifference){0, describe_parameter(a, i), describe_parameter(b, i)});
        }
    }
    compare_interventions(a, b, &differences);
    return differences;
}

void setup_differences_free(SetupDifferences *differences) {
    for (size_t i = 0; i < differences->count; i++) {
        free(differences->items[i].a);
        free(differences->items[i].b);
    }
    LIST_FREE(differences);
}
