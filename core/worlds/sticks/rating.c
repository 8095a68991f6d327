#include "core/worlds/sticks/rating.h"

static int64_t lives_needed(const Terrarium *terrarium) {
    return terrarium->rules.evaluations * (terrarium->progress.is_boosted ? 2 : 1);
}

static bool have_same_genes(const Genotype *a, const Genotype *b) {
    return a->phenotype->hash == b->phenotype->hash;
}

static size_t find_candidate(const Terrarium *terrarium, const Genotype *genotype) {
    for (size_t i = 0; i < terrarium->candidates.count; i++) {
        if (have_same_genes(terrarium->candidates.items[i].genotype, genotype)) {
            return i;
        }
    }
    return NOT_FOUND;
}

bool rating_has_stagnated(const Terrarium *terrarium) {
    const SticksRules *rules = &terrarium->rules;
    const Progress *progress = &terrarium->progress;
    return rules->stagnation > 0 && progress->since_best > rules->stagnation &&
           progress->has_best && progress->best_fitness > rules->min_fitness;
}

static void note_evaluation(Terrarium *terrarium) {
    Progress *progress = &terrarium->progress;
    const double best = gene_pool_summary(terrarium->gene_pool)->best_fitness;
    progress->evaluations++;
    progress->since_best++;
    if (!isnan(best) && (!progress->has_best || best > progress->best_fitness)) {
        progress->has_best = true;
        progress->best_fitness = best;
        progress->since_best = 0;
    }
    if (rating_has_stagnated(terrarium) && terrarium->rules.boosts && !progress->is_boosted &&
        terrarium->rules.deletion != DELETE_WORST) {
        progress->is_boosted = true;
        progress->since_best = 0;
        terrarium_apply_rules(terrarium);
    }
}

static void enter_pool(Terrarium *terrarium, const Candidate *candidate, Id last_bearer) {
    double means[CRITERION_COUNT];
    for (size_t i = 0; i < CRITERION_COUNT; i++) {
        means[i] = candidate->sums[i] / (double)candidate->lives;
    }
    Random random = world_random(&terrarium->world, last_bearer, STICKS_DRAW_DELETION);
    if (gene_pool_record(terrarium->gene_pool, candidate->genotype, candidate->generation, means,
                         &random)) {
        note_evaluation(terrarium);
    }
}

void rating_note_life(Terrarium *terrarium, const Dweller *creature) {
    if (creature->is_void) {
        return;
    }
    if (creature->logbook.lifespan == 0) {
        rating_give_up(terrarium, creature);
        return;
    }
    size_t index = find_candidate(terrarium, creature->genotype);
    if (index == NOT_FOUND) {
        index = terrarium->candidates.count;
        LIST_PUSH(&terrarium->candidates,
                  (Candidate){.genotype = genotype_retain(creature->genotype),
                              .parent = creature->parent,
                              .other_parent = creature->other_parent,
                              .generation = creature->generation});
    }
    Candidate *candidate = &terrarium->candidates.items[index];
    double criteria[CRITERION_COUNT];
    logbook_read(&creature->logbook, &blueprint_of(creature->genotype)->model,
                 figure_centre(creature->figure), criteria);
    for (size_t i = 0; i < CRITERION_COUNT; i++) {
        candidate->sums[i] += criteria[i];
    }
    if (++candidate->lives >= lives_needed(terrarium)) {
        enter_pool(terrarium, candidate, creature->id);
        terrarium_drop_candidate(terrarium, index);
    }
}

void rating_give_up(Terrarium *terrarium, const Dweller *creature) {
    const size_t index = find_candidate(terrarium, creature->genotype);
    if (index != NOT_FOUND) {
        terrarium_drop_candidate(terrarium, index);
    }
}

static int64_t lives_under_way(const Terrarium *terrarium, const Genotype *genotype) {
    int64_t count = 0;
    for (size_t i = 0; i < terrarium->dwellers.count; i++) {
        const Dweller *dweller = &terrarium->dwellers.items[i];
        count += !dweller_is_food(dweller) && !dweller->is_void &&
                 have_same_genes(dweller->genotype, genotype);
    }
    return count;
}

const Candidate *rating_waiting_candidate(const Terrarium *terrarium) {
    for (size_t i = 0; i < terrarium->candidates.count; i++) {
        const Candidate *candidate = &terrarium->candidates.items[i];
        const int64_t living = lives_under_way(terrarium, candidate->genotype);
        // If `evaluations` has been lowered, one more life brings it into the pool.
        if (living == 0 || candidate->lives + living < lives_needed(terrarium)) {
            return candidate;
        }
    }
    return NULL;
}

void rating_start_over(Terrarium *terrarium) {
    while (terrarium->candidates.count > 0) {
        terrarium_drop_candidate(terrarium, terrarium->candidates.count - 1);
    }
    for (size_t i = 0; i < terrarium->dwellers.count; i++) {
        terrarium->dwellers.items[i].is_void = !dweller_is_food(&terrarium->dwellers.items[i]);
    }
    Progress *progress = &terrarium->progress;
    progress->since_best = 0;
    progress->is_boosted = false;
    progress->has_best = false;
    progress->best_fitness = 0;
    terrarium_apply_rules(terrarium);
}
