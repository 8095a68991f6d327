// The state of a sticks world: creatures and food in the order of their ids, and the gene pool.
#pragma once

#include "core/worlds/sticks/genes.h"
#include "core/worlds/sticks/logbook.h"
#include "core/worlds/sticks/parameters.h"
#include "core/worlds/sticks/physics.h"
#include "core/worlds/world.h"

#define MOST_ENERGY 1e15

typedef enum SticksPurpose {
    STICKS_DRAW_PLACE,
    STICKS_DRAW_BRAIN,
    STICKS_DRAW_NOISE,
    STICKS_DRAW_BREEDING,
    STICKS_DRAW_DELETION,
} SticksPurpose;

typedef enum SticksDeath {
    STICKS_STARVED = DEATH_REMOVED + 1,
    STICKS_BLEW_UP,
    STICKS_NEVER_SETTLED,
} SticksDeath;

// A creature, or a ball of food.
typedef struct Dweller {
    Id id;
    Id parent, other_parent; // the first bearers of its parents' genotypes
    int64_t born, generation;
    Genotype *genotype; // NULL for food
    Figure *figure;
    double energy, starting_energy;
    double *brain_state;
    double *signals; // by the model's neurons; of the last tick
    Logbook logbook;
    int64_t is_void; // 0 or 1: its life began before a reset, and will not be rated
    Effort effort;   // within a tick
} Dweller;

// A genotype on its way through several lives, when `evaluations` is above 1.
typedef struct Candidate {
    Genotype *genotype; // holds a reference
    Id parent, other_parent;
    int64_t generation;
    int64_t lives; // those measured so far
    double sums[CRITERION_COUNT];
} Candidate;

typedef struct Progress {
    int64_t evaluations, failed_offspring, crossovers;
    int64_t since_best; // evaluations
    int64_t is_boosted; // 0 or 1
    int64_t has_best;   // 0 or 1
    double best_fitness;
    double eaten;
} Progress;

typedef struct Terrarium {
    World world;
    SticksRules rules;
    LIST(Dweller) dwellers;
    GenePool *gene_pool;
    LIST(Candidate) candidates;
    Progress progress;

    // The rest follows from the above.
    Habitat habitat;
    Skeleton *ball;
    size_t creature_count;
    LIST(Figure *) figures; // by dweller
    LIST(double) energies;  // by dweller, as the tick began
    Lineup lineup;          // within a tick
    Touches touches;
} Terrarium;

static inline bool dweller_is_food(const Dweller *dweller) {
    return dweller->genotype == NULL;
}

static inline const Blueprint *blueprint_of(const Genotype *genotype) {
    return (const Blueprint *)genotype->phenotype;
}

static inline const Skeleton *terrarium_skeleton(const Terrarium *terrarium,
                                                 const Genotype *genotype) {
    return genotype != NULL ? blueprint_of(genotype)->skeleton : terrarium->ball;
}

Terrarium *terrarium_new(void);
void terrarium_free(Terrarium *terrarium);
// Hands the rules and the boost on to the habitat and the gene pool.
void terrarium_apply_rules(Terrarium *terrarium);

// Takes the figure and retains the genotype. All else is zero. The pointer is valid until the next
// change of the list.
Dweller *terrarium_append(Terrarium *terrarium, Genotype *genotype, Figure *figure);
void terrarium_remove(Terrarium *terrarium, size_t index);
// Takes the figure, retains the genotype, and zeroes the brain's state.
void terrarium_refit(Terrarium *terrarium, size_t index, Genotype *genotype, Figure *figure);
void terrarium_drop_candidate(Terrarium *terrarium, size_t index);
