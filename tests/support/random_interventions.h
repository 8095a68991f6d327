// Interventions of every kind for any world, of which some will be refused.
#pragma once

#include "core/base/random.h"
#include "core/run/run.h"

static inline Id some_body(const World *world, Random *random) {
    const size_t count = world->type->body_count(world);
    return count == 0 ? 1 : world->type->body(world, random_below(random, (uint32_t)count)).id;
}

// A number near the one in force, so that the run stays small.
static inline void choose_setting(const Run *run, Random *random, Intervention *set) {
    const FieldTable *table = &run->world->type->parameters;
    set->parameter = random_below(random, (uint32_t)table->count);
    set->value = value_copy(&run->parameters[set->parameter]);
    const FieldType type = table->fields[set->parameter].type;
    if (type == FIELD_REAL) {
        set->value.number *= random_between(random, 0.5, 1.5);
    } else if (type == FIELD_INTEGER) {
        set->value.number += random_sign(random);
    }
}

static inline Intervention random_intervention(const Run *run, Random *random) {
    const WorldType *type = run->world->type;
    uint32_t actions = 0;
    while (type->actions != NULL && type->actions[actions].name != NULL) {
        actions++;
    }
    const uint32_t kind = random_below(random, INTERVENTION_DO + (actions > 0));
    Intervention made = intervention_new((InterventionKind)kind, 0);
    if (kind == INTERVENTION_SET) {
        choose_setting(run, random, &made);
    } else if (kind == INTERVENTION_ADD) {
        made.count = random_integer(random, 1, 3);
        if (type->body_kinds[0] == NULL || random_chance(random, 0.5)) {
            made.genome = type->genome.sample();
        }
        if (random_chance(random, 0.5)) {
            made.placement.x = random_between(random, 0, 50);
            made.placement.y = random_between(random, 0, 50);
        }
    } else if (kind == INTERVENTION_RESEED) {
        made.seed = random_bits(random);
    } else if (kind == INTERVENTION_DO) {
        made.action = random_below(random, actions);
    } else {
        made.id = some_body(run->world, random);
        made.genome = kind == INTERVENTION_REPLACE ? type->genome.sample() : NULL;
    }
    return made;
}
