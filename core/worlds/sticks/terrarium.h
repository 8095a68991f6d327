// The state of a sticks world: creatures and food in the order of their ids, and the gene pool.
#pragma once

#include "core/worlds/sticks/genes.h"
#include "core/worlds/sticks/logbook.h"
#include "core/worlds/sticks/parameters.h"
#include "core/worlds/sticks/physics.h"
#include "core/worlds/world.h"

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
} Dweller;

// A new genotype on its way through several lives, when `evaluations` is above 0.
typedef struct Candidate {
    Genotype *genotype; // holds a reference
    Id parent, other_parent;
    int64_t generation;
    int64_t lives; // those measured so far
    double sums[CRITERION_COUNT];
} Candidate;

typedef enum Phase { PHASE_USUAL, PHASE_BOOSTED, PHASE_STAGNATED } Phase;

typedef struct Progress {
    int64_t evaluations, failed_offspring, crossovers;
    int64_t since_best; // evaluations
    int64_t phase;      // a Phase
    bool has_best;
    double best_fitness; // so far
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
    Touches touches;
} Terrarium;

static inline bool dweller_is_food(const Dweller *dweller) {
    return dweller->genotype == NULL;
}

static inline const Blueprint *blueprint_of(const Genotype *genotype) {
    return (const Blueprint *)genotype->phenotype;
}

// Appends a dweller with a figure at `foot`, a brain state of zeros and no energy. The genotype is
// retained. The pointer is valid until the next change of the list.
Dweller *terrarium_append(Terrarium *terrarium, Genotype *genotype, Vector3 foot, double heading);
void terrarium_remove(Terrarium *terrarium, size_t index);
// Keeps the motion if the body is the same, and the brain's state if its neurons are.
void terrarium_set_genotype(Terrarium *terrarium, size_t index, Genotype *genotype);
// Hands the rules and the phase on to the habitat and the gene pool.
void terrarium_apply_rules(Terrarium *terrarium);
void terrarium_free(Terrarium *terrarium);
