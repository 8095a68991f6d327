// An experiment is all that decides a run: a world, a seed, parameters and interventions.
#pragma once

#include "core/base/file_place.h"
#include "core/run/creature.h"

typedef enum InterventionKind {
    INTERVENTION_SET,     // parameter, value
    INTERVENTION_ADD,     // genome or else body_kind; count, placement or else pool_entry
    INTERVENTION_REPLACE, // id, genome
    INTERVENTION_REMOVE,  // id
    INTERVENTION_RESEED,  // seed
    INTERVENTION_DO,      // action, placement
} InterventionKind;

// It acts after its tick's step, and is part of that tick's state. Tick 0 is the start, just after
// the built-in bodies are made. It owns its value, genome and place.
typedef struct Intervention {
    InterventionKind kind;
    int64_t tick;
    size_t parameter;
    Value value;
    Genome *genome;
    size_t body_kind;
    int64_t count;
    Placement placement;
    bool joins_pool;          // the genome goes into the world's gene pool, and gets no body
    GenePoolEntry pool_entry; // without a genotype
    Id id;
    uint64_t seed;
    size_t action;
    FilePlace place;
} Intervention;

enum { DEFAULT_SEED = 1, MOST_ADDED_AT_ONCE = 1000000 };
#define LAST_POSSIBLE_TICK INT64_C(1000000000000)

typedef struct Experiment {
    const WorldType *world;
    uint64_t seed;
    int64_t ticks;
    Value *parameters;                // at the start; one for each of world->parameters
    FilePlace *parameter_places;      // where each was set
    LIST(Intervention) interventions; // by tick, and within a tick as added
} Experiment;

// With the world's defaults.
Experiment *experiment_new(const WorldType *world);
Experiment *experiment_copy(const Experiment *experiment);
void experiment_free(Experiment *experiment);

// Sets a starting parameter from typed text.
bool experiment_set(Experiment *experiment, const char *name, const char *text,
                    Diagnostics *diagnostics);
// With a count of 1, placed anywhere.
Intervention intervention_new(InterventionKind kind, int64_t tick);
Intervention intervention_copy(const Intervention *intervention);
// Gives it a copy of the creature's genome. An addition of a creature that states its instances
// joins the gene pool, unless the count or the placement asks for bodies.
void intervention_set_creature(Intervention *intervention, const Creature *creature);
void intervention_free(Intervention *intervention);
// Gives the intervention's place to each entry from `first` on that names no file yet.
void intervention_blame(const Intervention *intervention, Diagnostics *diagnostics, size_t first);
// The index of the first intervention at this tick or later; their count if there is none.
size_t experiment_first_intervention(const Experiment *experiment, int64_t tick);
// Takes the intervention, and puts it after those of the same tick.
void experiment_add(Experiment *experiment, Intervention intervention);

// Fills in dependent defaults and checks what can be known before a run: parameters that do not go
// together, creatures of another world, changes to parameters that are fixed at the start.
// Call it once, when all has been set.
bool experiment_finish(Experiment *experiment, Diagnostics *diagnostics);
// Of those checks, the ones that hold whatever the parameters are.
void experiment_check_interventions(const Experiment *experiment, Diagnostics *diagnostics);
// Warns of the first intervention that is due after the run's end.
void experiment_warn_of_unreached(const Experiment *experiment, Diagnostics *diagnostics);
