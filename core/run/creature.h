// A creature as files hold it: a genome and, if it was taken from a run, where and how it was.
// Only the genome counts when it is added to another run, unless it joins a gene pool.
#pragma once

#include "core/worlds/world.h"

typedef enum OriginField {
    ORIGIN_SEED, // a text, since a seed needs all 64 bits
    ORIGIN_TICK,
    ORIGIN_ID,
    ORIGIN_PARENTS, // a text of creature ids with blanks between
    ORIGIN_GENERATION,
    ORIGIN_GENOTYPE,
    ORIGIN_FIELD_COUNT,
} OriginField;

typedef enum StateField {
    STATE_X,
    STATE_Y,
    STATE_HEADING,
    STATE_ENERGY,
    STATE_AGE,
    STATE_CHILDREN,
    STATE_FITNESS,
    STATE_INSTANCES, // in a gene pool
    STATE_FIELD_COUNT,
} StateField;

// The attributes of <origin> and of <state>. The latter also takes the world's body_values.
extern const FieldTable ORIGIN_FIELDS;
extern const FieldTable STATE_FIELDS;

// Only the values that are `given` are known.
typedef struct Creature {
    Genome *genome;
    Value origin[ORIGIN_FIELD_COUNT];
    Value state[STATE_FIELD_COUNT];
    Value body_values[MOST_BODY_VALUES];
} Creature;

// All zeros is an empty list.
typedef LIST(Creature) Creatures;

// Takes the genome.
Creature creature_from_genome(Genome *genome);
// The body must have a genotype. `seed` is the experiment's.
Creature creature_from_body(const World *world, const Body *body, uint64_t seed);
Creature creature_from_genotype(const Genotype *genotype, uint64_t seed);
// With the instances, generation, fitness and measures of a gene pool's entry. The second leaves
// the genome and the origin as they are.
Creature creature_from_pool_entry(const GenePoolEntry *entry, uint64_t seed);
void creature_note_pool_entry(Creature *creature, const GenePoolEntry *entry);
// The reverse, without a genotype. False if it states no instances, or its world has no gene pool.
bool creature_pool_entry(const Creature *creature, GenePoolEntry *entry);
Creature creature_copy(const Creature *creature);
void creature_free(Creature *creature);
void creatures_free(Creatures *creatures);
