#include "core/run/experiment.h"

#include "core/base/field_text.h"

Experiment *experiment_new(const WorldType *world) {
    Experiment *experiment = NEW(Experiment);
    experiment->world = world;
    experiment->seed = DEFAULT_SEED;
    experiment->ticks = world->usual_ticks;
    experiment->parameters = values_new(&world->parameters);
    return experiment;
}

Experiment *experiment_copy(const Experiment *experiment) {
    Experiment *copy = NEW(Experiment);
    copy->world = experiment->world;
    copy->seed = experiment->seed;
    copy->ticks = experiment->ticks;
    copy->parameters = values_copy(experiment->parameters, experiment->world->parameters.count);
    for (size_t i = 0; i < experiment->interventions.count; i++) {
        LIST_PUSH(&copy->interventions, intervention_copy(&experiment->interventions.items[i]));
    }
    return copy;
}

void experiment_free(Experiment *experiment) {
    if (experiment == NULL) {
        return;
    }
    for (size_t i = 0; i < experiment->interventions.count; i++) {
        intervention_free(&experiment->interventions.items[i]);
    }
    LIST_FREE(&experiment->interventions);
    values_free(experiment->parameters, experiment->world->parameters.count);
    free(experiment);
}

bool experiment_set(Experiment *experiment, const char *name, const char *text,
                    Diagnostics *diagnostics) {
    const FieldTable *table = &experiment->world->parameters;
    const size_t index = fields_require(table, name, "parameter", diagnostics);
    return index != NOT_FOUND &&
           field_parse(&table->fields[index], text, &experiment->parameters[index], diagnostics);
}

Intervention intervention_new(InterventionKind kind, int64_t tick) {
    return (Intervention){.kind = kind, .tick = tick, .count = 1, .placement = PLACE_ANYWHERE};
}

Intervention intervention_copy(const Intervention *intervention) {
    Intervention copy = *intervention;
    copy.value = value_copy(&intervention->value);
    copy.genome = intervention->genome != NULL ? genome_copy(intervention->genome) : NULL;
    copy.file = string_copy(intervention->file);
    return copy;
}

void intervention_set_creature(Intervention *intervention, const Creature *creature) {
    const Placement placed = intervention->placement;
    intervention->genome = genome_copy(creature->genome);
    intervention->joins_pool = intervention->kind == INTERVENTION_ADD && intervention->count == 1 &&
                               isnan(placed.x) && isnan(placed.y) && isnan(placed.heading) &&
                               isnan(placed.energy) &&
                               creature_pool_entry(creature, &intervention->pool_entry);
}

void intervention_free(Intervention *intervention) {
    value_free(&intervention->value);
    genome_free(intervention->genome);
    free(intervention->file);
    intervention->genome = NULL;
    intervention->file = NULL;
}

void intervention_blame(const Intervention *intervention, Diagnostics *diagnostics, size_t first) {
    for (size_t i = first; i < diagnostics->count; i++) {
        Diagnostic *diagnostic = &diagnostics->items[i];
        if (diagnostic->file == NULL) {
            diagnostic->file = string_copy(intervention->file);
            diagnostic->line = intervention->line;
        }
    }
}

size_t experiment_first_intervention(const Experiment *experiment, int64_t tick) {
    size_t low = 0;
    size_t high = experiment->interventions.count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (experiment->interventions.items[middle].tick < tick) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

void experiment_add(Experiment *experiment, Intervention intervention) {
    LIST_INSERT(&experiment->interventions,
                experiment_first_intervention(experiment, intervention.tick + 1), intervention);
}

static void check_together(const WorldType *world, const Value *parameters,
                           Diagnostics *diagnostics) {
    if (world->check_parameters != NULL) {
        world->check_parameters(parameters, diagnostics);
    }
}

// `parameters` follows the changes, so that each is checked beside those in force at its tick.
static void check_intervention(const WorldType *world, const Intervention *intervention,
                               Value *parameters, Diagnostics *diagnostics) {
    const Genome *genome = intervention->genome;
    if (genome != NULL && genome->world != world) {
        diagnose_error(diagnostics,
                       "this creature lives in the world \"%s\", and the run is of \"%s\"",
                       genome->world->name, world->name);
    } else if (genome != NULL && world->admit != NULL) {
        world->admit(parameters, genome, diagnostics);
    }
    if (intervention->kind != INTERVENTION_SET) {
        return;
    }
    const Field *field = &world->parameters.fields[intervention->parameter];
    if (field->start_only) {
        diagnose_error(diagnostics, "%s cannot change during a run; set it at the start",
                       field->name);
        return;
    }
    value_free(&parameters[intervention->parameter]);
    parameters[intervention->parameter] = value_copy(&intervention->value);
    if (!diagnostics_failed(diagnostics, 0)) {
        check_together(world, parameters, diagnostics);
    }
}

bool experiment_finish(Experiment *experiment, Diagnostics *diagnostics) {
    const WorldType *world = experiment->world;
    const size_t first = diagnostics->count;
    if (world->complete_parameters != NULL) {
        world->complete_parameters(experiment->parameters);
    }
    check_together(world, experiment->parameters, diagnostics);

    Value *parameters = values_copy(experiment->parameters, world->parameters.count);
    for (size_t i = 0; i < experiment->interventions.count; i++) {
        const size_t own_first = diagnostics->count;
        check_intervention(world, &experiment->interventions.items[i], parameters, diagnostics);
        intervention_blame(&experiment->interventions.items[i], diagnostics, own_first);
    }
    values_free(parameters, world->parameters.count);
    return !diagnostics_failed(diagnostics, first);
}
