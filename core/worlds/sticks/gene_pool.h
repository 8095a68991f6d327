// The gene pool of Framsticks' standard experiment. Entries are in the order of their genotypes'
// ids, and an index or pointer is valid until the next change. Fitness is worked out when it is
// first asked for, which is why the questions take no constant pool.
#pragma once

#include "core/worlds/snapshot.h"
#include "core/worlds/sticks/dissimilarity.h"
#include "core/worlds/sticks/selection.h"

enum { MOST_POOL_INSTANCES = 1000000 };

typedef struct PoolRules {
    int64_t capacity; // of the sum of instances; below MOST_POOL_INSTANCES
    Selection selection;
    int32_t tournament_size;
    Deletion deletion;
    double mate_dissimilarity; // xov_mins: if above 0, a mate is less unlike than this
    FitnessRules fitness;
    DissimilarityWeights dissimilarity;
} PoolRules;

typedef struct GenePool GenePool;

GenePool *gene_pool_new(void); // configure it before use
void gene_pool_free(GenePool *pool);
// May be called at any time. A lower capacity acts at the next gene_pool_record().
void gene_pool_configure(GenePool *pool, const PoolRules *rules);

// Merges with an entry of identical genes, or else retains the genotype. It deletes nothing, and
// with 0 instances `criteria` may be NULL. False, with no change, for a criterion that is not
// finite or for more than MOST_POOL_INSTANCES in all.
bool gene_pool_add(GenePool *pool, Genotype *genotype, int64_t generation, int64_t instances,
                   const double *criteria);
// At a death: adds one instance, and then deletes down to the capacity. False as above.
bool gene_pool_record(GenePool *pool, Genotype *genotype, int64_t generation,
                      const double *criteria, Random *random);
void gene_pool_clear(GenePool *pool);
void gene_pool_reset_performance(GenePool *pool); // all entries become unrated

size_t gene_pool_count(const GenePool *pool);
const PoolEntry *gene_pool_at(GenePool *pool, size_t index);
const PoolSummary *gene_pool_summary(GenePool *pool);
// For a living creature: see fitness_of().
double gene_pool_fitness_of(GenePool *pool, const double *criteria);

// NOT_FOUND in an empty pool.
size_t gene_pool_select(GenePool *pool, Random *random);
// Under a limit of dissimilarity it is another entry, or NOT_FOUND if none is close enough.
size_t gene_pool_select_mate(GenePool *pool, size_t first, Random *random);

// How many have been computed so far. This depends on history, so keep it out of the state.
int64_t gene_pool_dissimilarity_count(const GenePool *pool);

// The columns' names begin with "pool-". Loading is into an empty pool.
void gene_pool_save(const GenePool *pool, Snapshot *snapshot);
void gene_pool_load(GenePool *pool, SnapshotReader *reader);
