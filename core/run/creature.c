#include "core/run/creature.h"

#include <inttypes.h>

#define COUNTING .type = FIELD_INTEGER, .low = 0, .high = 0x1p53

static const Field ORIGIN[ORIGIN_FIELD_COUNT] = {
    [ORIGIN_SEED] = {"seed", FIELD_TEXT, .help = "the seed of the run that it was taken from"},
    [ORIGIN_TICK] = {"tick", COUNTING, .help = "the tick at which it was taken"},
    [ORIGIN_ID] = {"id", COUNTING, .help = "its id in that run"},
    [ORIGIN_PARENTS] = {"parents", FIELD_TEXT, .help = "its parents' ids, with blanks between"},
    [ORIGIN_GENERATION] = {"generation", COUNTING, .help = "births between it and its founder"},
    [ORIGIN_GENOTYPE] = {"genotype", COUNTING, .help = "the id of its genotype in that run"},
};

static const Field STATE[STATE_FIELD_COUNT] = {
    [STATE_X] = {"x", FIELD_REAL, .help = "where it was, to the right"},
    [STATE_Y] = {"y", FIELD_REAL, .help = "where it was, down the screen"},
    [STATE_HEADING] = {"heading", FIELD_ANGLE, .help = "where it faced; 0 is to the right"},
    [STATE_ENERGY] = {"energy", FIELD_REAL, .help = "the energy that it had"},
    [STATE_AGE] = {"age", COUNTING, .unit = "ticks", .help = "how long it had lived"},
    [STATE_CHILDREN] = {"children", COUNTING, .help = "how many children it had had"},
    [STATE_FITNESS] = {"fitness", FIELD_REAL, .help = "its fitness, in a world that has one"},
    [STATE_INSTANCES] = {"instances", COUNTING, .help = "its copies in a gene pool"},
};

const FieldTable ORIGIN_FIELDS = FIELD_TABLE(ORIGIN);
const FieldTable STATE_FIELDS = FIELD_TABLE(STATE);

Creature creature_from_genome(Genome *genome) {
    return (Creature){.genome = genome};
}

static void set_if_known(Value *value, double number) {
    if (isfinite(number)) {
        value_set_number(value, number);
    }
}

Creature creature_from_genotype(const Genotype *genotype, uint64_t seed) {
    Creature creature = creature_from_genome(genome_copy(genotype->genome));
    // The records may point into the founder's file, which this creature is no part of.
    for (size_t i = 0; i < creature.genome->records.count; i++) {
        creature.genome->records.items[i].source = NOT_FOUND;
    }
    creature.origin[ORIGIN_SEED] = (Value){.text = string_printf("%" PRIu64, seed), .given = true};
    value_set_number(&creature.origin[ORIGIN_TICK], (double)genotype->ancestry.tick);
    if (genotype->ancestry.first_bearer != 0) {
        value_set_number(&creature.origin[ORIGIN_ID], (double)genotype->ancestry.first_bearer);
    }
    value_set_number(&creature.origin[ORIGIN_GENOTYPE], (double)genotype->ancestry.id);
    return creature;
}

Creature creature_from_body(const World *world, const Body *body, uint64_t seed) {
    Creature creature = creature_from_genotype(body->genotype, seed);
    value_set_number(&creature.origin[ORIGIN_TICK], (double)world->tick);
    value_set_number(&creature.origin[ORIGIN_ID], (double)body->id);
    value_set_number(&creature.origin[ORIGIN_GENERATION], (double)body->generation);
    if (body->parent != 0) {
        char *parents = body->other_parent != 0 ? string_printf("%" PRId64 " %" PRId64,
                                                                body->parent, body->other_parent)
                                                : string_printf("%" PRId64, body->parent);
        creature.origin[ORIGIN_PARENTS] = (Value){.text = parents, .given = true};
    }
    set_if_known(&creature.state[STATE_X], body->x);
    set_if_known(&creature.state[STATE_Y], body->y);
    set_if_known(&creature.state[STATE_HEADING], body->heading);
    set_if_known(&creature.state[STATE_ENERGY], body->energy);
    set_if_known(&creature.state[STATE_AGE], (double)(world->tick - body->born));
    set_if_known(&creature.state[STATE_CHILDREN], (double)body->children);
    set_if_known(&creature.state[STATE_FITNESS], body->fitness);
    for (size_t i = 0; i < world->type->body_values.count; i++) {
        set_if_known(&creature.body_values[i], body->values[i]);
    }
    return creature;
}

void creature_note_pool_entry(Creature *creature, const GenePoolEntry *entry) {
    value_set_number(&creature->origin[ORIGIN_GENERATION], (double)entry->generation);
    value_set_number(&creature->state[STATE_INSTANCES], (double)entry->instances);
    set_if_known(&creature->state[STATE_FITNESS], entry->fitness);
    for (size_t i = 0; i < creature->genome->world->body_values.count; i++) {
        set_if_known(&creature->body_values[i], entry->values[i]);
    }
}

Creature creature_from_pool_entry(const GenePoolEntry *entry, uint64_t seed) {
    Creature creature = creature_from_genotype(entry->genotype, seed);
    creature_note_pool_entry(&creature, entry);
    return creature;
}

bool creature_pool_entry(const Creature *creature, GenePoolEntry *entry) {
    if (creature->genome->world->add_to_gene_pool == NULL ||
        !creature->state[STATE_INSTANCES].given) {
        return false;
    }
    *entry = (GenePoolEntry){.instances = (int64_t)creature->state[STATE_INSTANCES].number,
                             .generation = (int64_t)creature->origin[ORIGIN_GENERATION].number,
                             .fitness = (double)NAN};
    for (size_t i = 0; i < MOST_BODY_VALUES; i++) {
        const Value *value = &creature->body_values[i];
        entry->values[i] = value->given ? value->number : (double)NAN;
    }
    return true;
}

Creature creature_copy(const Creature *creature) {
    Creature copy = *creature;
    copy.genome = genome_copy(creature->genome);
    for (size_t i = 0; i < ORIGIN_FIELD_COUNT; i++) {
        copy.origin[i] = value_copy(&creature->origin[i]);
    }
    return copy;
}

// The state holds texts only while a reader keeps those that were no numbers.
void creature_free(Creature *creature) {
    genome_free(creature->genome);
    for (size_t i = 0; i < ORIGIN_FIELD_COUNT; i++) {
        value_free(&creature->origin[i]);
    }
    for (size_t i = 0; i < STATE_FIELD_COUNT; i++) {
        value_free(&creature->state[i]);
    }
    for (size_t i = 0; i < MOST_BODY_VALUES; i++) {
        value_free(&creature->body_values[i]);
    }
    *creature = (Creature){0};
}

void creatures_free(Creatures *creatures) {
    for (size_t i = 0; i < creatures->count; i++) {
        creature_free(&creatures->items[i]);
    }
    LIST_FREE(creatures);
}
