#include "core/run/trials/what_if.h"

#include "core/run/footprint.h"
#include "core/run/intervene.h"
#include "core/run/trials/fate.h"

#include <assert.h>

// In the order of measure_creature() and measure_world().
static const char *const CREATURE_MEASURES[] = {"children", "descendants", "living-descendants",
                                                "lifespan", "survival",    "fitness"};
static const char *const COUNT_MEASURES[] = {"alive", "births", "deaths", "mutations"};

// Where one arm sets out from.
typedef struct Outset {
    Experiment *experiment;
    Snapshot state;
} Outset;

typedef struct Futures {
    ReplicateTask task;
    const WhatIf *question;
    Outset outsets[ARM_COUNT];
    Effect *effects;
} Futures;

static Run *run_copy(const Run *run, const Experiment *experiment, Diagnostics *diagnostics) {
    Snapshot state = run_save(run);
    Run *copy = run_load(experiment, &state, (RunOptions){.threads = 1}, diagnostics);
    snapshot_free(&state);
    return copy;
}

// A later change of seed would make all futures draw the same numbers.
static Experiment *without_later_seeds(const Run *start) {
    Experiment *experiment = experiment_copy(start->experiment);
    const size_t first = experiment_first_intervention(experiment, start->world->tick + 1);
    for (size_t i = experiment->interventions.count; i-- > first;) {
        if (experiment->interventions.items[i].kind == INTERVENTION_RESEED) {
            intervention_free(&experiment->interventions.items[i]);
            LIST_REMOVE(&experiment->interventions, i);
        }
    }
    return experiment;
}

static bool set_out(const WhatIf *question, Arm arm, Outset *outset, Diagnostics *diagnostics) {
    const size_t first = diagnostics->count;
    outset->experiment = without_later_seeds(question->start);
    Run *run = run_copy(question->start, outset->experiment, diagnostics);
    if (run == NULL) {
        return false;
    }
    for (size_t i = 0; arm == ARM_BRANCH && i < question->change_count; i++) {
        Intervention change = intervention_copy(&question->changes[i]);
        change.tick = run->world->tick;
        intervene_once(run, &change, diagnostics);
        experiment_add(outset->experiment, change);
    }
    outset->state = run_save(run);
    run_free(run);
    return !diagnostics_failed(diagnostics, first);
}

// A creature that a change removes has lived until the fork.
static Fate begin_fate(const WhatIf *question, const World *world) {
    Fate fate = fate_begin(world, question->creature);
    if (!fate.alive) {
        fate.age = fate_begin(question->start->world, question->creature).age;
    }
    return fate;
}

static size_t measure_creature(const Fate *fate, const World *world, double *values) {
    const double measures[COUNT_OF(CREATURE_MEASURES)] = {
        (double)fate->children,
        (double)fate->descendants.count,
        (double)fate_living_descendants(fate, world),
        (double)fate->age,
        fate->alive ? 1 : 0,
        fate->fitness,
    };
    memcpy(values, measures, sizeof measures);
    return COUNT_OF(measures);
}

static size_t measure_world(const World *world, double *values) {
    const double counts[COUNT_OF(COUNT_MEASURES)] = {
        (double)world->type->alive_count(world),
        (double)world->counters.births,
        (double)world->counters.deaths,
        (double)world->counters.mutations,
    };
    memcpy(values, counts, sizeof counts);
    world->type->measure(world, &values[COUNT_OF(counts)]);
    return COUNT_OF(counts) + world->type->series.count;
}

static bool run_arm(const Futures *futures, Arm arm, size_t index, const atomic_bool *stop) {
    const WhatIf *question = futures->question;
    const Outset *outset = &futures->outsets[arm];
    Diagnostics unheard = {0};
    Run *run = run_load(outset->experiment, &outset->state, (RunOptions){.threads = 1}, &unheard);
    assert(run != NULL); // the state came from run_save()
    Intervention reseed = intervention_new(INTERVENTION_RESEED, run->world->tick);
    reseed.seed = replicate_seed(question->seed, index);
    intervene_once(run, &reseed, &unheard);
    diagnostics_free(&unheard);

    Fate fate = begin_fate(question, run->world);
    for (int64_t i = 0; i < question->ticks && !run_has_ended(run) && !atomic_load(stop); i++) {
        fate_step(&fate, run);
    }
    double values[COUNT_OF(CREATURE_MEASURES) + COUNT_OF(COUNT_MEASURES) + MOST_SERIES];
    size_t count = question->creature != 0 ? measure_creature(&fate, run->world, values) : 0;
    count += measure_world(run->world, &values[count]);
    for (size_t i = 0; i < count; i++) {
        futures->effects[i].values[arm][index] = values[i];
    }
    fate_free(&fate);
    run_free(run);
    return !atomic_load(stop);
}

static bool run_pair(const ReplicateTask *task, size_t index, const atomic_bool *stop) {
    const Futures *futures = (const Futures *)task;
    return run_arm(futures, ARM_ORIGINAL, index, stop) && run_arm(futures, ARM_BRANCH, index, stop);
}

static void add_effect(WhatIfResult *result, const char *name, bool of_creature, size_t count) {
    LIST_PUSH(&result->effects,
              (Effect){.name = name,
                       .of_creature = of_creature,
                       .values = {NEW_ARRAY(double, count), NEW_ARRAY(double, count)}});
}

static void list_effects(const WhatIf *question, WhatIfResult *result) {
    for (size_t i = 0; question->creature != 0 && i < COUNT_OF(CREATURE_MEASURES); i++) {
        add_effect(result, CREATURE_MEASURES[i], true, question->replicates);
    }
    for (size_t i = 0; i < COUNT_OF(COUNT_MEASURES); i++) {
        add_effect(result, COUNT_MEASURES[i], false, question->replicates);
    }
    const FieldTable *series = &question->start->world->type->series;
    for (size_t i = 0; i < series->count; i++) {
        add_effect(result, series->fields[i].name, false, question->replicates);
    }
}

// Returns whether the replicates differ in it.
static bool estimate_effect(Effect *effect, size_t count) {
    double *const *values = effect->values;
    effect->difference = estimate_paired(values[ARM_ORIGINAL], values[ARM_BRANCH], count);
    double *paired = NEW_ARRAY(double, count);
    bool varies = false;
    for (size_t arm = 0; arm < ARM_COUNT; arm++) {
        for (size_t i = 0; i < count; i++) {
            paired[i] = isfinite(values[ARM_COUNT - 1 - arm][i]) ? values[arm][i] : (double)NAN;
        }
        effect->means[arm] = estimate_mean(paired, count).mean;
        varies = varies || estimate_mean(values[arm], count).deviation > 0;
    }
    free(paired);
    return varies;
}

static void estimate_effects(WhatIfResult *result) {
    for (size_t i = 0; i < result->effects.count; i++) {
        result->futures_differ |= estimate_effect(&result->effects.items[i], result->replicates);
    }
    double *p = NEW_ARRAY(double, result->effects.count);
    for (size_t i = 0; i < result->effects.count; i++) {
        Effect *effect = &result->effects.items[i];
        // One future that repeats, because nothing is left to chance, is no sample at all.
        effect->difference.p = result->futures_differ ? effect->difference.p : (double)NAN;
        p[i] = effect_is_absent(effect) ? (double)NAN : effect->difference.p;
    }
    holm_adjust(p, result->effects.count);
    for (size_t i = 0; i < result->effects.count; i++) {
        Effect *effect = &result->effects.items[i];
        effect->adjusted_p = isnan(p[i]) ? effect->difference.p : p[i];
    }
    free(p);
}

bool what_if_run(const WhatIf *question, ReplicateOptions options, WhatIfResult *result,
                 Diagnostics *diagnostics) {
    *result = (WhatIfResult){0};
    Futures futures = {.task = {run_pair}, .question = question};
    const bool ready =
        set_out(question, ARM_ORIGINAL, &futures.outsets[ARM_ORIGINAL], diagnostics) &&
        set_out(question, ARM_BRANCH, &futures.outsets[ARM_BRANCH], diagnostics);
    if (ready) {
        list_effects(question, result);
        futures.effects = result->effects.items;
        options.threads =
            footprint_limit_threads(futures.outsets[ARM_BRANCH].experiment, options.threads);
        result->replicates = replicates_run(&futures.task, question->replicates, options);
        estimate_effects(result);
    }
    for (size_t arm = 0; arm < ARM_COUNT; arm++) {
        snapshot_free(&futures.outsets[arm].state);
        experiment_free(futures.outsets[arm].experiment);
    }
    return ready;
}

bool effect_is_absent(const Effect *effect) {
    return effect->difference.mean == 0 && !(effect->difference.deviation > 0);
}

bool effect_is_clear(const Effect *effect) {
    return effect->adjusted_p < 1 - CONFIDENCE_LEVEL;
}

void what_if_result_free(WhatIfResult *result) {
    for (size_t i = 0; i < result->effects.count; i++) {
        free(result->effects.items[i].values[ARM_ORIGINAL]);
        free(result->effects.items[i].values[ARM_BRANCH]);
    }
    LIST_FREE(&result->effects);
}

static Id first_added(const Run *start, const Intervention *changes, size_t count) {
    Diagnostics unheard = {0};
    Run *run = run_copy(start, start->experiment, &unheard);
    Id added = 0;
    for (size_t i = 0; run != NULL && added == 0 && i < count; i++) {
        const Id next = world_next_id(run->world);
        intervene_once(run, &changes[i], &unheard);
        added = changes[i].kind == INTERVENTION_ADD ? fate_begin(run->world, next).creature : 0;
    }
    run_free(run);
    diagnostics_free(&unheard);
    return added;
}

Id what_if_subject(const Run *start, const Intervention *changes, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const bool names_one =
            changes[i].kind == INTERVENTION_REPLACE || changes[i].kind == INTERVENTION_REMOVE;
        if (names_one && fate_begin(start->world, changes[i].id).alive) {
            return changes[i].id;
        }
    }
    return first_added(start, changes, count);
}
