#include "core/worlds/sticks/terrarium.h"

Terrarium *terrarium_new(void) {
    Terrarium *terrarium = NEW(Terrarium);
    terrarium->gene_pool = gene_pool_new();
    terrarium->ball = skeleton_of_ball();
    return terrarium;
}

void terrarium_free(Terrarium *terrarium) {
    while (terrarium->dwellers.count > 0) {
        terrarium_remove(terrarium, terrarium->dwellers.count - 1);
    }
    while (terrarium->candidates.count > 0) {
        terrarium_drop_candidate(terrarium, terrarium->candidates.count - 1);
    }
    gene_pool_free(terrarium->gene_pool);
    skeleton_free(terrarium->ball);
    LIST_FREE(&terrarium->dwellers);
    LIST_FREE(&terrarium->candidates);
    LIST_FREE(&terrarium->figures);
    LIST_FREE(&terrarium->energies);
    lineup_free(&terrarium->lineup);
    LIST_FREE(&terrarium->touches);
    free(terrarium);
}

void terrarium_apply_rules(Terrarium *terrarium) {
    const SticksRules *rules = &terrarium->rules;
    terrarium->habitat = (Habitat){.gravity = rules->gravity,
                                   .water_level = rules->water_level,
                                   .size = rules->size,
                                   .boundary = (Boundary)rules->boundary};
    const PoolRules pool_rules = {
        .capacity = rules->capacity,
        .selection =
            rules->selection < SELECT_TOURNAMENT ? (Selection)rules->selection : SELECT_TOURNAMENT,
        .tournament_size = rules->selection,
        .deletion = terrarium->progress.is_boosted ? DELETE_WORST : (Deletion)rules->deletion,
        .mate_dissimilarity = rules->mate_dissimilarity,
        .fitness = rules->fitness,
        .dissimilarity = rules->dissimilarity,
    };
    gene_pool_configure(terrarium->gene_pool, &pool_rules);
}

static void fit_out(Dweller *dweller, Genotype *genotype, Figure *figure) {
    dweller->genotype = genotype_retain(genotype);
    dweller->figure = figure;
    if (genotype != NULL) {
        const Blueprint *blueprint = blueprint_of(genotype);
        dweller->brain_state = NEW_ARRAY(double, brain_state_size(blueprint->brain));
        dweller->signals = NEW_ARRAY(double, blueprint->model.neurons.count);
    }
}

// The figure goes first, as it borrows from the genotype.
static void strip(const Dweller *dweller) {
    figure_free(dweller->figure);
    free(dweller->brain_state);
    free(dweller->signals);
    genotype_release(dweller->genotype);
}

Dweller *terrarium_append(Terrarium *terrarium, Genotype *genotype, Figure *figure) {
    LIST_PUSH(&terrarium->dwellers, (Dweller){0});
    LIST_PUSH(&terrarium->figures, figure);
    LIST_PUSH(&terrarium->energies, 0);
    terrarium->creature_count += genotype != NULL;
    Dweller *dweller = &terrarium->dwellers.items[terrarium->dwellers.count - 1];
    fit_out(dweller, genotype, figure);
    return dweller;
}

void terrarium_remove(Terrarium *terrarium, size_t index) {
    terrarium->creature_count -= !dweller_is_food(&terrarium->dwellers.items[index]);
    strip(&terrarium->dwellers.items[index]);
    LIST_REMOVE(&terrarium->dwellers, index);
    LIST_REMOVE(&terrarium->figures, index);
    LIST_REMOVE(&terrarium->energies, index);
}

void terrarium_refit(Terrarium *terrarium, size_t index, Genotype *genotype, Figure *figure) {
    const Dweller old = terrarium->dwellers.items[index];
    fit_out(&terrarium->dwellers.items[index], genotype, figure);
    terrarium->figures.items[index] = figure;
    strip(&old);
}

void terrarium_drop_candidate(Terrarium *terrarium, size_t index) {
    genotype_release(terrarium->candidates.items[index].genotype);
    LIST_REMOVE(&terrarium->candidates, index);
}
