#include "core/run/experiment.h"

#include "core/base/field_text.h"
#include "core/base/numbers.h"

enum { MOST_ADDED_IN_ALL = 20 * MOST_ADDED_AT_ONCE, MOST_FAULTY = 50 };

Experiment *experiment_new(const WorldType *world) {
    Experiment *experiment = NEW(Experiment);
    experiment->world = world;
    experiment->seed = DEFAULT_SEED;
    experiment->ticks = world->usual_ticks;
    experiment->parameters = values_new(&world->parameters);
    experiment->parameter_places = NEW_ARRAY(FilePlace, world->parameters.count);
    return experiment;
}

Experiment *experiment_copy(const Experiment *experiment) {
    Experiment *copy = NEW(Experiment);
    copy->world = experiment->world;
    copy->seed = experiment->seed;
    copy->ticks = experiment->ticks;
    copy->parameters = values_copy(experiment->parameters, experiment->world->parameters.count);
    copy->parameter_places = NEW_ARRAY(FilePlace, experiment->world->parameters.count);
    for (size_t i = 0; i < experiment->world->parameters.count; i++) {
        copy->parameter_places[i] = file_place_copy(&experiment->parameter_places[i]);
    }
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
    for (size_t i = 0; i < experiment->world->parameters.count; i++) {
        file_place_free(&experiment->parameter_places[i]);
    }
    free(experiment->parameter_places);
    free(experiment);
}

bool experiment_set(Experiment *experiment, const char *name, const char *text,
                    Diagnostics *diagnostics) {
    const FieldTable *table = &experiment->world->parameters;
    const size_t index = fields_require(table, name, "parameter", diagnostics);
    if (index == NOT_FOUND ||
        !field_parse(&table->fields[index], text, &experiment->parameters[index], diagnostics)) {
        return false;
    }
    file_place_free(&experiment->parameter_places[index]);
    return true;
}

Intervention intervention_new(InterventionKind kind, int64_t tick) {
    return (Intervention){.kind = kind, .tick = tick, .count = 1, .placement = PLACE_ANYWHERE};
}

Intervention intervention_copy(const Intervention *intervention) {
    Intervention copy = *intervention;
    copy.value = value_copy(&intervention->value);
    copy.genome = intervention->genome != NULL ? genome_copy(intervention->genome) : NULL;
    copy.place = file_place_copy(&intervention->place);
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
    file_place_free(&intervention->place);
    intervention->genome = NULL;
}

void intervention_blame(const Intervention *intervention, Diagnostics *diagnostics, size_t first) {
    for (size_t i = first; i < diagnostics->count; i++) {
        file_place_blame(&intervention->place, &diagnostics->items[i]);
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

static bool mentions(const Diagnostic *diagnostic, const char *name) {
    return strstr(diagnostic->message, name) != NULL ||
           (diagnostic->hint != NULL && strstr(diagnostic->hint, name) != NULL);
}

// The parameter that the world blames may have its default, and conflict with one that was set.
static void blame_parameter(const Experiment *experiment, Diagnostic *diagnostic) {
    const FieldTable *table = &experiment->world->parameters;
    if (!diagnostic->value.known || diagnostic->value.field >= table->count) {
        return;
    }
    size_t blamed = diagnostic->value.field;
    for (size_t i = 0; i < table->count && !experiment->parameters[blamed].given; i++) {
        if (experiment->parameters[i].given && mentions(diagnostic, table->fields[i].name)) {
            blamed = i;
        }
    }
    file_place_blame(&experiment->parameter_places[blamed], diagnostic);
}

static bool check_alone(const WorldType *world, const Intervention *intervention,
                        Diagnostics *diagnostics) {
    const Genome *genome = intervention->genome;
    if (genome != NULL && genome->world != world) {
        diagnose_error(diagnostics,
                       "this creature lives in the world \"%s\", and the run is of \"%s\"",
                       genome->world->name, world->name);
        return false;
    }
    if (intervention->kind == INTERVENTION_SET &&
        world->parameters.fields[intervention->parameter].start_only) {
        diagnose_error(diagnostics, "%s cannot change during a run; set it at the start",
                       world->parameters.fields[intervention->parameter].name);
        return false;
    }
    return true;
}

// A conflict is told where it arises, and not again at each later change.
static void check_change(const WorldType *world, const Intervention *set, Value *parameters,
                         Diagnostics *diagnostics) {
    Diagnostics before = {0};
    Diagnostics after = {0};
    check_together(world, parameters, &before);
    value_free(&parameters[set->parameter]);
    parameters[set->parameter] = value_copy(&set->value);
    check_together(world, parameters, &after);
    for (size_t i = 0; i < after.count; i++) {
        bool is_new = true;
        for (size_t j = 0; j < before.count; j++) {
            is_new = is_new && !string_equal(before.items[j].message, after.items[i].message);
        }
        if (is_new) {
            LIST_PUSH(diagnostics, after.items[i]);
            after.items[i] = (Diagnostic){0};
        }
    }
    diagnostics_free(&before);
    diagnostics_free(&after);
}

// `parameters` follows the changes, so that each is checked beside those in force at its tick.
// It is NULL if they are not known.
static void check_interventions(const Experiment *experiment, Value *parameters,
                                Diagnostics *diagnostics) {
    const WorldType *world = experiment->world;
    size_t errors = 0;
    int64_t added = 0;
    for (size_t i = 0; i < experiment->interventions.count && errors < MOST_FAULTY; i++) {
        const Intervention *intervention = &experiment->interventions.items[i];
        const size_t first = diagnostics->count;
        added += intervention->kind == INTERVENTION_ADD ? intervention->count : 0;
        if (added > MOST_ADDED_IN_ALL) {
            diagnose_error(diagnostics, "an experiment may add at most %s bodies in all",
                           number_grouped(MOST_ADDED_IN_ALL).text);
            intervention_blame(intervention, diagnostics, first);
            return;
        }
        const bool goes_on = check_alone(world, intervention, diagnostics) && parameters != NULL;
        if (goes_on && intervention->genome != NULL && world->admit != NULL) {
            world->admit(parameters, intervention->genome, diagnostics);
        } else if (goes_on && intervention->kind == INTERVENTION_SET) {
            check_change(world, intervention, parameters, diagnostics);
        }
        intervention_blame(intervention, diagnostics, first);
        errors += diagnostics_failed(diagnostics, first);
    }
}

bool experiment_finish(Experiment *experiment, Diagnostics *diagnostics) {
    const WorldType *world = experiment->world;
    const size_t first = diagnostics->count;
    if (world->complete_parameters != NULL) {
        world->complete_parameters(experiment->parameters);
    }
    check_together(world, experiment->parameters, diagnostics);
    for (size_t i = first; i < diagnostics->count; i++) {
        blame_parameter(experiment, &diagnostics->items[i]);
    }
    Value *parameters = values_copy(experiment->parameters, world->parameters.count);
    check_interventions(experiment, parameters, diagnostics);
    values_free(parameters, world->parameters.count);
    diagnostics_sort(diagnostics, first);
    return !diagnostics_failed(diagnostics, first);
}

void experiment_check_interventions(const Experiment *experiment, Diagnostics *diagnostics) {
    check_interventions(experiment, NULL, diagnostics);
}

void experiment_warn_of_unreached(const Experiment *experiment, Diagnostics *diagnostics) {
    const size_t index = experiment_first_intervention(experiment, experiment->ticks + 1);
    if (index < experiment->interventions.count) {
        const Intervention *intervention = &experiment->interventions.items[index];
        diagnose_warning(diagnostics, "the run ends at tick %s, before this is due at tick %s",
                         number_grouped(experiment->ticks).text,
                         number_grouped(intervention->tick).text);
        intervention_blame(intervention, diagnostics, diagnostics->count - 1);
    }
}
