// The interface between a world and everything else. A world is a folder that fills in one
// WorldType, and one line in registry.c.
#pragma once

#include "core/base/pool.h"
#include "core/base/random.h"
#include "core/base/tuning.h"
#include "core/worlds/observer.h"
#include "core/worlds/snapshot.h"

#include <math.h>

enum { MOST_DEATH_CAUSES = 6, MOST_BODY_VALUES = 12, MOST_SERIES = 48 };

// Every world's death_causes begin with this one: "removed", by an intervention.
enum { DEATH_REMOVED };

// These count living creatures, and not plants or food. Births include the founders.
typedef struct Counters {
    int64_t births, deaths, mutations;
    int64_t deaths_by_cause[MOST_DEATH_CAUSES];
} Counters;

// What all worlds have. A world's own struct begins with this.
typedef struct World {
    const WorldType *type;
    uint64_t seed;
    int64_t tick; // the state is that after this many steps; during a step, the tick being made
    Id last_id, last_genotype_id;
    Counters counters;
    bool keeps_ancestors; // for a recording, which must store them
    Tuning tuning;        // set before `configure`, and never changed
    Pool *pool;
    Observer *observer; // during a step, or NULL
} World;

// One body as outsiders see it.
typedef struct Body {
    Id id;
    const char *kind; // "plant", "food", "corpse" or "obstacle", unless it is a living creature
    bool alive;       // a living creature
    double x, y, heading;
    double energy; // NaN where the world has none
    Id parent;
    Id other_parent;    // where creatures mate; else 0
    Genotype *genotype; // borrowed; NULL for a body without genes
    int64_t born, generation, children;
    double fitness;                  // NaN where the world has none
    double values[MOST_BODY_VALUES]; // as WorldType.body_values describes them
} Body;

// A body to add. NaN leaves a number to the world.
typedef struct Placement {
    double x, y, heading, energy;
    double radius; // of a kind of body that has a size to choose; 0 leaves it to the world
} Placement;

#define PLACE_ANYWHERE                                                                             \
    ((Placement){.x = (double)NAN, .y = (double)NAN, .heading = (double)NAN, .energy = (double)NAN})

// One genotype in a gene pool.
typedef struct GenePoolEntry {
    Genotype *genotype; // borrowed
    int64_t instances;  // 0 while it is unrated
    int64_t generation;
    double fitness;                  // NaN while it is unrated
    double values[MOST_BODY_VALUES]; // means over its instances, as body_values; else NaN
} GenePoolEntry;

typedef struct Action {
    const char *name;
    const char *help;
    bool is_placed; // it takes an x and a y
} Action;

// A well-known way to set a world up.
typedef struct Preset {
    const char *name;
    const char *setting; // NAME=VALUE
    const char *summary; // one line
} Preset;

// How knockouts and contests try a creature, unless told otherwise. core/run/trials/assay.h has the
// measures.
typedef struct AssayDefaults {
    const char *settings; // NAME=VALUE with blanks between: a small arena without mutation; or NULL
    const char *measure;
    const char *contest_measure; // where `measure` is of the whole world; else NULL
    int64_t count, ticks;        // copies of the creature, and the length of a run
} AssayDefaults;

struct WorldType {
    const char *name;
    const char *summary; // one line
    const char *credit;  // the original's author and year
    uint32_t rules;      // raised by any change of behaviour after a release
    int64_t usual_ticks; // the length of a run that states none

    FieldTable parameters; // with "founders" and "sample-every"
    FieldTable series;
    const char *headline; // the series that sums a run up; NULL for the number alive
    FieldTable body_values;
    GenomeType genome;
    const char *const *death_causes; // each of these lists ends with NULL
    const char *const *body_kinds;   // what <add kind="..."> can add
    const Action *actions;           // ends with a NULL name; may itself be NULL
    const Preset *presets;           // the same
    // "NAME=VALUE" settings for watching one added creature by itself. Ends with NULL, or is NULL.
    const char *const *solo_settings;
    AssayDefaults assay;

    // Optional: fills in the defaults that depend on other parameters, where none was given.
    void (*complete_parameters)(Value *parameters);
    // Optional: reports parameters that do not go together, each with its field as the ValuePlace.
    void (*check_parameters)(const Value *parameters, Diagnostics *diagnostics);

    // Optional: reports why a genome of this world cannot live in a run with these parameters.
    void (*admit)(const Value *parameters, const Genome *genome, Diagnostics *diagnostics);

    // Roughly the most bytes that stepping takes, with the bodies that these parameters start or
    // keep up. A population that merely may grow to a limit is not counted at that limit.
    double (*estimate_memory)(const Value *parameters);

    // An empty world, zeroed. `configure` follows, and then `start` or `load`.
    World *(*create)(void);
    void (*destroy)(World *world);
    // Called again whenever a parameter changes. The values outlive the world.
    void (*configure)(World *world, const Value *parameters);
    // Creates the built-in bodies.
    bool (*start)(World *world, Diagnostics *diagnostics);
    // Returns the work done, in rough nanoseconds, counted from the state and never timed.
    int64_t (*step)(World *world);
    // Optional: whether the run is over by the world's rules.
    bool (*has_ended)(const World *world);

    // All that is not in World itself. `load` trusts nothing, and reports through the reader.
    void (*save)(const World *world, Snapshot *snapshot);
    void (*load)(World *world, SnapshotReader *reader);

    // Interventions. A creature's id is world_next_id(), and a genotype is retained, not taken.
    bool (*add_creature)(World *world, Genotype *genotype, Placement placement,
                         Diagnostics *diagnostics);
    bool (*add_body)(World *world, size_t kind, Placement placement, Diagnostics *diagnostics);
    void (*replace)(World *world, size_t index, Genotype *genotype); // of a living creature
    void (*remove)(World *world, size_t index);
    bool (*act)(World *world, size_t action, Placement placement, Diagnostics *diagnostics);

    // Bodies are indexed in the order of their ids.
    size_t (*body_count)(const World *world);
    size_t (*alive_count)(const World *world);
    Body (*body)(const World *world, size_t index);
    // Optional, where `body` is dear: a body's genotype if it is alive, else NULL.
    Genotype *(*living_genotype)(const World *world, size_t index);
    // One number for each series; NaN for a mean over nobody.
    void (*measure)(const World *world, double *series);

    // For a world that breeds from a gene pool; else NULL. Entries are in the order of their
    // genotypes' ids. Adding retains the genotype, and works the fitness out anew.
    size_t (*gene_pool_size)(const World *world);
    GenePoolEntry (*gene_pool_entry)(const World *world, size_t index);
    bool (*add_to_gene_pool)(World *world, GenePoolEntry entry, Diagnostics *diagnostics);

    // What a camera should show to take in the action.
    Box (*bounds)(const World *world);
    void (*draw)(const World *world, const Viewport *viewport, Scene *scene);
    // Optional: adds what a living creature senses, over what `draw` gave. See sense_marks.h.
    void (*draw_senses)(const World *world, size_t index, const Viewport *viewport, Scene *scene);
    // Optional: the distance between two bodies, where it is not that between their positions.
    double (*distance)(const World *world, size_t from, size_t to);
};

// For everyone.

size_t world_find_body(const World *world, Id id); // its index, or NOT_FOUND
// The fittest; else the living creature with the most children, then energy, then the lowest id.
size_t world_best_body(const World *world);
// The other living creature nearest to a body, and the oldest of equals; or NOT_FOUND. `wraps` is
// the Scene's.
size_t world_nearest(const World *world, size_t index, Vector wraps, double *distance);
size_t world_gene_pool_size(const World *world); // 0 in a world without one
// The pool's fittest entry, and the oldest of equals; NOT_FOUND if none is rated.
size_t world_best_pool_entry(const World *world);

// For worlds.

static inline Random world_random(const World *world, Id creature, uint32_t purpose) {
    return random_stream(world->seed, world->tick, creature, purpose);
}

static inline double placed_or(double placed, double otherwise) {
    return isnan(placed) ? otherwise : placed;
}

// Checks one number of a Placement, if it was given.
static inline bool placement_require(double placed, Range legal, const char *name,
                                     Diagnostics *diagnostics) {
    return isnan(placed) || range_require(legal, name, placed, diagnostics);
}

static inline double series_mean(double sum, size_t count) {
    return count > 0 ? sum / (double)count : (double)NAN;
}

// The id that the next body will get.
static inline Id world_next_id(const World *world) {
    return world->last_id + 1;
}

static inline Id world_take_id(World *world) {
    return ++world->last_id;
}

// Takes the genome. Without parents the genotype is a root. The result has one reference.
Genotype *world_new_genotype(World *world, Genome *genome, Id first_bearer, Genotype *parent,
                             Genotype *other_parent);
// Each counts the event and tells the observer.
void world_note_birth(World *world, Id child, Id parent, bool mutant);
void world_note_death(World *world, Id creature, size_t cause, Id killer);
void world_note_bite(World *world, Id biter, Id bitten, double amount);

static inline bool world_is_watched(const World *world) {
    return world->observer != NULL && world->observer->on_decision != NULL;
}
