// The records and genes of a Cambrium genome.
#pragma once

#include "core/worlds/genome.h"

// The kinds of record. Every record after the first is a part.
typedef enum PartKind {
    CAMBRIUM_CREATURE,
    PART_BRAIN,
    PART_EYE,
    PART_MOUTH,
    PART_TAIL,
    CAMBRIUM_KIND_COUNT,
} PartKind;

typedef enum CreatureGene {
    GENE_COLOR,
    GENE_RADIUS,
    GENE_SPLIT_ENERGY,
    GENE_VEGETABLE,
} CreatureGene;

// Eyes and mouths have the first three; tails and brain cells go on in their own ways.
typedef enum PartGene {
    GENE_ID,
    GENE_AT,
    GENE_DISTANCE, // "r": from the centre, in radii; for drawing only
    GENE_FORMULA,
    GENE_TAIL_ANGLE,
    GENE_BRAIN_CONSTANT = GENE_TAIL_ANGLE,
    GENE_BRAIN_RANDOM,
} PartGene;

enum { MOST_PARTS = 1000, MOST_TERMS = 10000, EYE_CHANNELS = 3 };

extern const RecordKind CAMBRIUM_KINDS[CAMBRIUM_KIND_COUNT];

static inline bool part_has_formula(size_t kind) {
    return kind == PART_BRAIN || kind == PART_TAIL;
}

// How many values a formula can read from a part of this kind.
static inline size_t part_channel_count(size_t kind) {
    return kind == PART_EYE ? EYE_CHANNELS : kind == PART_BRAIN || kind == PART_MOUTH;
}

// "red", "green" or "blue" for an eye; NULL for a part with one channel.
const char *part_channel_name(size_t kind, size_t channel);
const char *part_id(const Genome *genome, size_t record);
// The first record with this id, or NOT_FOUND. Letter case counts only where it must.
size_t part_find(const Genome *genome, const char *id);
// The bytes at the start of `text` that an id can be made of.
size_t part_id_length(const char *text);
// Whether formulas can name this id: letters, digits and '_', and no digit first.
bool part_id_is_legal(const char *id);
// An id that no part has: `stem` itself, or `stem` without its digits and with the lowest free
// number from 2 up. The caller frees it.
char *part_unused_id(const Genome *genome, const char *stem);

Genome *cambrium_adam(void);
// Inserts a part with an unused id made from `stem`, and returns its genes.
Value *part_insert(Genome *genome, size_t index, PartKind kind, const char *stem);
void cambrium_check(const Genome *genome, Diagnostics *diagnostics);
void cambrium_review(const Genome *genome, const Networks *networks, Diagnostics *diagnostics);
