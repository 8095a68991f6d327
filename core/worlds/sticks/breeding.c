#include "core/worlds/sticks/breeding.h"

#include "core/worlds/sticks/births.h"
#include "core/worlds/sticks/rating.h"
#include "core/worlds/sticks/walker.h"

static Genome *initial_genome(const Terrarium *terrarium) {
    const char *text = terrarium->rules.initial_genotype;
    if (text[0] == '\0') {
        return sticks_walker();
    }
    Encoding encoding = ENCODING_F1;
    Diagnostics checked_before = {0};
    encoding_split(text, &encoding, &text, &checked_before);
    diagnostics_free(&checked_before);
    return sticks_genome_new(terrarium->world.type, "", encoding, text);
}

void breeding_found(Terrarium *terrarium) {
    World *world = &terrarium->world;
    if (terrarium->rules.founders == 0) {
        return;
    }
    Genotype *genotype =
        world_new_genotype(world, initial_genome(terrarium), world_next_id(world), NULL, NULL);
    gene_pool_add(terrarium->gene_pool, genotype, 0, 0, NULL);
    for (int64_t i = 0; i < terrarium->rules.founders; i++) {
        birth_give(terrarium, (Birth){.genotype = genotype}, PLACE_ANYWHERE);
    }
    genotype_release(genotype);
}

static Offspring draw_offspring(const SticksRules *rules, Random *random) {
    const double clones = rules->evaluations > 0 ? 0 : rules->offspring_odds[OFFSPRING_CLONE];
    const double mutants = rules->offspring_odds[OFFSPRING_MUTANT];
    const double crosses = rules->offspring_odds[OFFSPRING_CROSS];
    const double drawn = random_unit(random) * (mutants + crosses + clones);
    if (drawn < mutants) {
        return OFFSPRING_MUTANT;
    }
    return drawn < mutants + crosses ? OFFSPRING_CROSS : OFFSPRING_CLONE;
}

static bool vary(const Terrarium *terrarium, const Genome *parent, const PoolEntry *mate,
                 Random *random, Text *child) {
    const Variation *variation = &terrarium->rules.variation;
    const Encoding encoding = sticks_encoding(parent);
    if (mate == NULL) {
        return genotype_mutate(encoding, sticks_text(parent), variation, random, child);
    }
    const Genome *other = mate->genotype->genome;
    return sticks_encoding(other) == encoding &&
           genotype_cross(encoding, sticks_text(parent), sticks_text(other), variation, random,
                          child);
}

// Without a mate it is a mutant.
static bool bear_changed(Terrarium *terrarium, const PoolEntry *parent, const PoolEntry *mate,
                         Random *random) {
    World *world = &terrarium->world;
    const Genome *genome = parent->genotype->genome;
    Text text = {0};
    const bool is_valid = vary(terrarium, genome, mate, random, &text);
    if (is_valid) {
        Genome *child = sticks_genome_new(world->type, genome->name, sticks_encoding(genome),
                                          text_string(&text));
        const PoolEntry *elder =
            mate != NULL && mate->generation > parent->generation ? mate : parent;
        const Birth birth = {
            .genotype = world_new_genotype(world, child, world_next_id(world), parent->genotype,
                                           mate != NULL ? mate->genotype : NULL),
            .parent = parent->genotype->ancestry.first_bearer,
            .other_parent = mate != NULL ? mate->genotype->ancestry.first_bearer : 0,
            .generation = elder->generation + 1,
            .is_mutant = mate == NULL,
        };
        birth_give(terrarium, birth, PLACE_ANYWHERE);
        genotype_release(birth.genotype);
        terrarium->progress.crossovers += mate != NULL;
    }
    text_free(&text);
    return is_valid;
}

static bool bear_from_pool(Terrarium *terrarium) {
    GenePool *pool = terrarium->gene_pool;
    Random random = world_random(&terrarium->world, 0, STICKS_DRAW_BREEDING);
    const Offspring offspring = draw_offspring(&terrarium->rules, &random);
    const size_t first = gene_pool_select(pool, &random);
    const PoolEntry *parent = gene_pool_at(pool, first);
    // Where there are no clones, an unrated genotype has no other way to be rated.
    if (offspring == OFFSPRING_CLONE ||
        (terrarium->rules.evaluations > 0 && parent->instances == 0)) {
        const Birth clone = {.genotype = parent->genotype,
                             .parent = parent->genotype->ancestry.first_bearer,
                             .generation = parent->generation};
        birth_give(terrarium, clone, PLACE_ANYWHERE);
        return true;
    }
    if (offspring == OFFSPRING_MUTANT) {
        return bear_changed(terrarium, parent, NULL, &random);
    }
    const size_t second = gene_pool_select_mate(pool, first, &random);
    return second != NOT_FOUND &&
           bear_changed(terrarium, parent, gene_pool_at(pool, second), &random);
}

void breeding_attempt(Terrarium *terrarium) {
    const Candidate *waiting = rating_waiting_candidate(terrarium);
    if (waiting != NULL) {
        const Birth again = {.genotype = waiting->genotype,
                             .parent = waiting->parent,
                             .other_parent = waiting->other_parent,
                             .generation = waiting->generation};
        birth_give(terrarium, again, PLACE_ANYWHERE);
    } else if (gene_pool_count(terrarium->gene_pool) > 0 && !bear_from_pool(terrarium)) {
        terrarium->progress.failed_offspring++;
    }
}
