#include "core/worlds/sticks/energy.h"

#include "core/base/maths.h"

#define LOG_OF_TWO 0.6931471805599453
// Keeps the cost finite for a creature that cannot starve.
#define MOST_DOUBLINGS 500.0

static double stick_count(const Model *model) {
    return (double)(model->joints.count > 0 ? model->joints.count : model->parts.count);
}

double energy_at_birth(const SticksRules *rules, const Model *model) {
    return maths_clamp(model->energy_factor * rules->starting_energy * stick_count(model), 0,
                       MOST_ENERGY);
}

// The wait for measuring is free, so that a body that is slow to settle is measured no less.
static bool is_accounted(const SticksRules *rules, const Dweller *dweller) {
    return rules->uses_energy && !dweller_is_food(dweller) &&
           (rules->measuring_onset != ONSET_WHEN_SETTLED || dweller->logbook.settled);
}

void energy_eat(Terrarium *terrarium) {
    for (size_t i = 0; i < terrarium->touches.count; i++) {
        const Touch touch = terrarium->touches.items[i];
        Dweller *eater = &terrarium->dwellers.items[touch.figure];
        Dweller *food = &terrarium->dwellers.items[touch.other];
        if (!dweller_is_food(food) || !is_accounted(&terrarium->rules, eater)) {
            continue;
        }
        const ModelPart *mouth = &blueprint_of(eater->genotype)->model.parts.items[touch.part];
        const double bite = maths_min(food->energy, mouth->ingestion * terrarium->rules.ingestion);
        if (bite > 0) {
            food->energy -= bite;
            eater->energy += bite;
            terrarium->progress.eaten += bite;
            world_note_bite(&terrarium->world, eater->id, food->id, bite);
        }
    }
}

static double idle_cost(const SticksRules *rules, const Model *model, const Logbook *logbook) {
    const double cost = rules->idle_cost * stick_count(model);
    if (rules->ageing == 0) {
        return cost;
    }
    const int64_t age = rules->measuring_onset == ONSET_NEVER ? logbook->age : logbook->lifespan;
    return cost *
           maths_exp(LOG_OF_TWO * maths_min((double)age / (double)rules->ageing, MOST_DOUBLINGS));
}

// A level stick gains half of what an upright one does.
static double assimilating_sticks(const Model *model, const Figure *figure) {
    double sum = 0;
    for (size_t i = 0; i < model->joints.count; i++) {
        const ModelJoint *joint = &model->joints.items[i];
        const Vector3 along =
            vector3_subtract(figure_part(figure, joint->second), figure_part(figure, joint->first));
        const double length = vector3_length(along);
        const double uprightness = length > 0 ? fabs(along.z) / length : 0;
        sum += model->parts.items[joint->second].assimilation * (1 + uprightness) / 2;
    }
    return sum;
}

void energy_metabolise(const SticksRules *rules, Dweller *creature) {
    if (!is_accounted(rules, creature)) {
        return;
    }
    const Model *model = &blueprint_of(creature->genotype)->model;
    const double cost = idle_cost(rules, model, &creature->logbook) +
                        rules->holding_cost * creature->effort.holding +
                        rules->working_cost * creature->effort.working;
    const double gain = rules->assimilation > 0
                            ? rules->assimilation * assimilating_sticks(model, creature->figure)
                            : 0;
    creature->energy = maths_clamp(creature->energy + gain - cost, 0, MOST_ENERGY);
}
