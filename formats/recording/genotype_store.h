// The recording's genotypes: each is creature XML, whole or as a delta against its first parent's.
#pragma once

#include "core/worlds/world.h"
#include "formats/recording/database.h"

// A genome is rebuilt from at most this many rows.
enum { DEEPEST_DELTA = 32 };

// The genotypes that have been read, by id. All zeros but for `world` is an empty cache.
typedef struct GenotypeCache {
    const WorldType *world;
    Genotype **slots;
    size_t count, capacity;
} GenotypeCache;

typedef struct GenomeText {
    Id id;
    Text xml;
} GenomeText;

// The texts of one run's latest genotypes, which their children are compared with. All zeros is
// empty.
typedef struct GenomeTexts {
    GenomeText slots[128];
} GenomeTexts;

void genome_texts_free(GenomeTexts *texts);

// A genotype that counts as stored and is yet to be written. It holds a reference to both.
typedef struct NewGenotype {
    Genotype *genotype;
    Genotype *base; // the parent that a delta may be made against, or NULL
    Text text;      // empty until encoded
    bool is_delta;
} NewGenotype;

typedef LIST(NewGenotype) NewGenotypes;

// Appends the genotype and those of its ancestors that are not stored yet, parents first, and marks
// them as stored. Accepts NULL.
void new_genotypes_add(NewGenotypes *list, Genotype *genotype);
void new_genotypes_clear(NewGenotypes *list);
// These read only what is constant in a genotype, so any thread may call them. Writing encodes the
// entry if that is still to do.
void new_genotype_encode(GenomeTexts *texts, NewGenotype *entry);
void new_genotype_write(Database *database, GenomeTexts *texts, NewGenotype *entry);

// Borrowed from the cache. NULL if the task failed, or if no such genotype is stored.
Genotype *genotype_fetch(Database *database, GenotypeCache *cache, Id id);
// Empties a cache that has grown large.
void genotype_cache_trim(GenotypeCache *cache);
void genotype_cache_free(GenotypeCache *cache);
