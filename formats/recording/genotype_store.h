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

// Stores the genotype and those of its ancestors that are not stored yet. Accepts NULL.
void genotype_store(Database *database, GenomeTexts *texts, Genotype *genotype);

// Borrowed from the cache. NULL if the task failed, or if no such genotype is stored.
Genotype *genotype_fetch(Database *database, GenotypeCache *cache, Id id);
// Empties a cache that has grown large.
void genotype_cache_trim(GenotypeCache *cache);
void genotype_cache_free(GenotypeCache *cache);
