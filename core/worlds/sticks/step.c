#include "core/worlds/sticks/step.h"

#include "core/worlds/sticks/births.h"
#include "core/worlds/sticks/breeding.h"
#include "core/worlds/sticks/energy.h"
#include "core/worlds/sticks/rating.h"

// In rough nanoseconds.
enum { TICK_WORK = 100, BIRTH_WORK = 50000 };
// Among fewer bodies, feelers are quicker to try them all than to have them lined up.
enum { FEWEST_LINED_UP = 32 };
// About so many bodies stay in a core's own cache from tick to tick.
enum { MOST_CACHED = 100 };

typedef struct DwellerJob {
    Job job;
    Terrarium *terrarium;
    const Lineup *lineup; // for feelers, or NULL
} DwellerJob;

// Returns the work done.
static int64_t replenish(Terrarium *terrarium) {
    const SticksRules *rules = &terrarium->rules;
    const bool breeds = (int64_t)terrarium->creature_count < rules->creatures &&
                        terrarium->dwellers.count < MOST_STICKS_BODIES;
    if (breeds) {
        breeding_attempt(terrarium);
    }
    if ((int64_t)(terrarium->dwellers.count - terrarium->creature_count) < rules->food &&
        terrarium->dwellers.count < MOST_STICKS_BODIES) {
        birth_give(terrarium, (Birth){0}, PLACE_ANYWHERE);
    }
    return breeds && gene_pool_count(terrarium->gene_pool) > 0 ? BIRTH_WORK : 0;
}

static bool is_thinking(const Terrarium *terrarium, const Dweller *dweller) {
    return !dweller_is_food(dweller) &&
           logbook_has_begun(&dweller->logbook, (Onset)terrarium->rules.brain_onset);
}

static void think(const Terrarium *terrarium, const Lineup *lineup, const Dweller *creature) {
    const World *world = &terrarium->world;
    const Blueprint *blueprint = blueprint_of(creature->genotype);
    const Surroundings surroundings = {&terrarium->habitat, terrarium->figures.items,
                                       terrarium->energies.items, terrarium->dwellers.count,
                                       lineup};
    const double energy_share =
        creature->starting_energy > 0 ? creature->energy / creature->starting_energy : 0;
    figure_sense(creature->figure, &blueprint->model, &surroundings, energy_share,
                 creature->signals);
    Random random = world_random(world, creature->id, STICKS_DRAW_NOISE);
    const BrainStep step = {.noise = terrarium->rules.neuron_noise,
                            .random = &random,
                            .observer = world_is_watched(world) ? world->observer : NULL,
                            .creature = creature->id};
    for (int64_t i = 0; i < terrarium->rules.brain_steps; i++) {
        brain_step(blueprint->brain, creature->brain_state, creature->signals, step);
    }
}

static void think_all(const Job *job, size_t first, size_t end) {
    const Terrarium *terrarium = ((const DwellerJob *)job)->terrarium;
    for (size_t i = first; i < end; i++) {
        if (is_thinking(terrarium, &terrarium->dwellers.items[i])) {
            think(terrarium, ((const DwellerJob *)job)->lineup, &terrarium->dwellers.items[i]);
        }
    }
}

static void move_all(const Job *job, size_t first, size_t end) {
    const Terrarium *terrarium = ((const DwellerJob *)job)->terrarium;
    for (size_t i = first; i < end; i++) {
        Dweller *dweller = &terrarium->dwellers.items[i];
        if (i + 1 < end && terrarium->dwellers.count > MOST_CACHED) {
            figure_prefetch(terrarium->figures.items[i + 1]);
        }
        dweller->effort = figure_step_with(
            dweller->figure, &terrarium->habitat,
            is_thinking(terrarium, dweller) ? dweller->signals : NULL, terrarium->world.tuning);
    }
}

static const Lineup *line_up(Terrarium *terrarium) {
    lineup_build(&terrarium->lineup, terrarium->figures.items, terrarium->figures.count,
                 terrarium->world.tuning);
    return &terrarium->lineup;
}

// Returns the work done.
static int64_t think_and_move(Terrarium *terrarium) {
    const size_t count = terrarium->dwellers.count;
    int64_t thought = 0;
    int64_t motion = 0;
    bool has_feelers = false;
    for (size_t i = 0; i < count; i++) {
        const Dweller *dweller = &terrarium->dwellers.items[i];
        terrarium->energies.items[i] = dweller->energy;
        const Skeleton *skeleton = terrarium_skeleton(terrarium, dweller->genotype);
        motion += skeleton_work(skeleton);
        if (is_thinking(terrarium, dweller)) {
            has_feelers = has_feelers || skeleton_has_feelers(skeleton);
            thought +=
                skeleton_sensing_work(skeleton, count) +
                brain_work(blueprint_of(dweller->genotype)->brain) * terrarium->rules.brain_steps;
        }
    }
    if (count == 0) {
        return 0;
    }
    const bool lines_up =
        has_feelers && count >= FEWEST_LINED_UP && terrarium->world.tuning != TUNING_PLAIN;
    const DwellerJob thinking = {{think_all}, terrarium, lines_up ? line_up(terrarium) : NULL};
    const DwellerJob moving = {{move_all}, terrarium, NULL};
    if (world_is_watched(&terrarium->world)) {
        think_all(&thinking.job, 0, count);
    } else {
        pool_run(terrarium->world.pool, &thinking.job, count, (double)thought / (double)count);
    }
    pool_run(terrarium->world.pool, &moving.job, count, (double)motion / (double)count);
    return thought + motion;
}

static void die(Terrarium *terrarium, size_t index, SticksDeath cause) {
    const Dweller *dweller = &terrarium->dwellers.items[index];
    if (!dweller_is_food(dweller)) {
        if (cause == STICKS_STARVED) {
            rating_note_life(terrarium, dweller);
        } else {
            rating_give_up(terrarium, dweller);
        }
        world_note_death(&terrarium->world, dweller->id, cause, 0);
    }
    terrarium_remove(terrarium, index);
}

static void remove_blown_up(Terrarium *terrarium) {
    for (size_t i = 0; i < terrarium->dwellers.count;) {
        if (figure_has_blown_up(terrarium->figures.items[i])) {
            die(terrarium, i, STICKS_BLEW_UP);
        } else {
            i++;
        }
    }
}

// Returns the centre as it then is.
static Vector3 wrap_around(const Habitat *habitat, Dweller *dweller) {
    const Vector3 centre = figure_centre(dweller->figure);
    if (habitat->boundary != BOUNDARY_TELEPORT) {
        return centre;
    }
    const Vector3 offset = {-floor(centre.x / habitat->size) * habitat->size,
                            -floor(centre.y / habitat->size) * habitat->size, 0};
    if (offset.x == 0 && offset.y == 0) {
        return centre;
    }
    figure_shift(dweller->figure, offset);
    logbook_shift(&dweller->logbook, offset);
    return figure_centre(dweller->figure);
}

// Returns whether it lives on.
static bool live(Terrarium *terrarium, size_t index) {
    const SticksRules *rules = &terrarium->rules;
    Dweller *dweller = &terrarium->dwellers.items[index];
    const Vector3 centre = wrap_around(&terrarium->habitat, dweller);
    const bool is_food = dweller_is_food(dweller);
    if (!is_food) {
        energy_metabolise(rules, dweller);
        logbook_note(&dweller->logbook, rules, centre);
    }
    if (dweller->energy <= 0 && (is_food || (rules->starves && rules->uses_energy))) {
        die(terrarium, index, STICKS_STARVED);
        return false;
    }
    if (!is_food && logbook_is_overdue(&dweller->logbook, rules)) {
        die(terrarium, index, STICKS_NEVER_SETTLED);
        return false;
    }
    return true;
}

int64_t sticks_step(World *world) {
    Terrarium *terrarium = (Terrarium *)world;
    int64_t work = TICK_WORK + replenish(terrarium);
    work += think_and_move(terrarium);
    // Before they touch, so that no wreck takes another body with it.
    remove_blown_up(terrarium);
    if (terrarium->dwellers.count > 1) {
        figures_collide(terrarium->figures.items, line_up(terrarium), &terrarium->touches);
        energy_eat(terrarium);
        if (terrarium->touches.count > 0) {
            remove_blown_up(terrarium);
        }
    }
    for (size_t i = 0; i < terrarium->dwellers.count;) {
        i += live(terrarium, i);
    }
    return work;
}
