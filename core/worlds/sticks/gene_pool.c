#include "core/worlds/sticks/gene_pool.h"

#include "core/base/maths.h"
#include "core/worlds/sticks/genes.h"
#include "core/worlds/sticks/kinship.h"

enum { MOST_KEPT_ROWS = 2048 };

// Far beyond any measurement, and small enough that no sum or square overflows.
#define LARGEST_CRITERION 1e30

struct GenePool {
    PoolRules rules;
    LIST(PoolEntry) entries;
    LIST(uint64_t) hashes; // of the entries' genes, side by side for a quick search
    int64_t instances;
    Kinship *kinship;
    bool is_rated; // the summary and the entries' fitnesses are up to date
    PoolSummary summary;
};

GenePool *gene_pool_new(void) {
    GenePool *pool = NEW(GenePool);
    pool->kinship = kinship_new(MOST_KEPT_ROWS);
    return pool;
}

void gene_pool_free(GenePool *pool) {
    if (pool == NULL) {
        return;
    }
    gene_pool_clear(pool);
    LIST_FREE(&pool->entries);
    LIST_FREE(&pool->hashes);
    kinship_free(pool->kinship);
    free(pool);
}

void gene_pool_configure(GenePool *pool, const PoolRules *rules) {
    const DissimilarityWeights old = pool->rules.dissimilarity;
    const DissimilarityWeights now = rules->dissimilarity;
    if (old.part_count != now.part_count || old.degree != now.degree ||
        old.neurons != now.neurons || old.geometry != now.geometry ||
        (pool->rules.fitness.speciates && !rules->fitness.speciates)) {
        kinship_restart(pool->kinship, now);
    }
    pool->rules = *rules;
    pool->is_rated = false;
}

static void rate(GenePool *pool) {
    if (pool->is_rated) {
        return;
    }
    PoolEntry *entries = pool->entries.items;
    const bool speciates = pool->rules.fitness.speciates && pool->instances > 1;
    for (size_t i = 0; speciates && i < pool->entries.count; i++) {
        kinship_count_instances(pool->kinship, i, entries[i].instances);
    }
    for (size_t i = 0; i < pool->entries.count; i++) {
        entries[i].rarity =
            speciates ? 1 + kinship_sum(pool->kinship, i) / (double)(pool->instances - 1) : 1;
    }
    pool->summary = fitness_rate(entries, pool->entries.count, &pool->rules.fitness);
    pool->is_rated = true;
}

static void insert_entry(GenePool *pool, size_t index, Genotype *genotype, int64_t generation) {
    LIST_INSERT(&pool->entries, index,
                (PoolEntry){.genotype = genotype_retain(genotype), .generation = generation});
    LIST_INSERT(&pool->hashes, index, genotype->phenotype->hash);
    kinship_insert(pool->kinship, index, &((const Blueprint *)genotype->phenotype)->model);
}

static void remove_entry(GenePool *pool, size_t index) {
    kinship_remove(pool->kinship, index);
    pool->instances -= pool->entries.items[index].instances;
    genotype_release(pool->entries.items[index].genotype);
    LIST_REMOVE(&pool->entries, index);
    LIST_REMOVE(&pool->hashes, index);
}

static bool can_take(const GenePool *pool, int64_t instances, const double *criteria) {
    for (size_t i = 0; instances > 0 && i < CRITERION_COUNT; i++) {
        if (!isfinite(criteria[i])) {
            return false;
        }
    }
    return instances >= 0 && instances <= MOST_POOL_INSTANCES - pool->instances;
}

static double bounded(double criterion) {
    return maths_clamp(criterion, -LARGEST_CRITERION, LARGEST_CRITERION);
}

static void add_instances(GenePool *pool, size_t index, int64_t instances, const double *criteria) {
    PoolEntry *entry = &pool->entries.items[index];
    for (size_t i = 0; instances > 0 && i < CRITERION_COUNT; i++) {
        // In this form a first value stays exact, and so does the mean of equal ones.
        const double share = (double)instances / (double)(entry->instances + instances);
        const double mean = entry->criteria[i];
        entry->criteria[i] = bounded(mean + (bounded(criteria[i]) - mean) * share);
    }
    entry->instances += instances;
    pool->instances += instances;
    pool->is_rated = false;
}

// By genes; or NOT_FOUND.
static size_t gene_pool_find(const GenePool *pool, const Genotype *genotype) {
    for (size_t i = 0; i < pool->hashes.count; i++) {
        if (pool->hashes.items[i] == genotype->phenotype->hash) {
            return i;
        }
    }
    return NOT_FOUND;
}

bool gene_pool_add(GenePool *pool, Genotype *genotype, int64_t generation, int64_t instances,
                   const double *criteria) {
    if (!can_take(pool, instances, criteria)) {
        return false;
    }
    size_t index = gene_pool_find(pool, genotype);
    if (index == NOT_FOUND) {
        index = pool->entries.count;
        while (index > 0 &&
               pool->entries.items[index - 1].genotype->ancestry.id > genotype->ancestry.id) {
            index--;
        }
        insert_entry(pool, index, genotype, generation);
    }
    add_instances(pool, index, instances, criteria);
    return true;
}

static void delete_instance(GenePool *pool, Random *random) {
    if (pool->rules.deletion != DELETE_RANDOM) {
        rate(pool);
    }
    const size_t index =
        deletion_draw(pool->entries.items, pool->entries.count, pool->rules.deletion, random);
    if (pool->entries.items[index].instances > 1) {
        pool->entries.items[index].instances--;
        pool->instances--;
    } else {
        remove_entry(pool, index);
    }
    pool->is_rated = false;
}

bool gene_pool_record(GenePool *pool, Genotype *genotype, int64_t generation,
                      const double *criteria, Random *random) {
    const bool is_added = gene_pool_add(pool, genotype, generation, 1, criteria);
    while (pool->instances > pool->rules.capacity) {
        delete_instance(pool, random);
    }
    return is_added;
}

void gene_pool_clear(GenePool *pool) {
    kinship_restart(pool->kinship, pool->rules.dissimilarity);
    while (pool->entries.count > 0) {
        remove_entry(pool, pool->entries.count - 1);
    }
    pool->is_rated = false;
}

void gene_pool_reset_performance(GenePool *pool) {
    for (size_t i = 0; i < pool->entries.count; i++) {
        PoolEntry *entry = &pool->entries.items[i];
        *entry = (PoolEntry){.genotype = entry->genotype, .generation = entry->generation};
    }
    pool->instances = 0;
    pool->is_rated = false;
}

size_t gene_pool_count(const GenePool *pool) {
    return pool->entries.count;
}

const PoolEntry *gene_pool_at(GenePool *pool, size_t index) {
    rate(pool);
    return &pool->entries.items[index];
}

const PoolSummary *gene_pool_summary(GenePool *pool) {
    rate(pool);
    return &pool->summary;
}

double gene_pool_fitness_of(GenePool *pool, const double *criteria) {
    return fitness_of(criteria, &pool->rules.fitness, gene_pool_summary(pool));
}

size_t gene_pool_select(GenePool *pool, Random *random) {
    if (pool->entries.count == 0) {
        return NOT_FOUND;
    }
    rate(pool);
    return selection_draw(pool->entries.items, pool->entries.count, pool->rules.selection,
                          pool->rules.tournament_size, random);
}

size_t gene_pool_select_mate(GenePool *pool, size_t first, Random *random) {
    if (pool->rules.mate_dissimilarity <= 0) {
        return gene_pool_select(pool, random);
    }
    rate(pool);
    LIST(PoolEntry) close = {0};
    for (size_t i = 0; i < pool->entries.count; i++) {
        if (i != first &&
            kinship_between(pool->kinship, first, i) < pool->rules.mate_dissimilarity) {
            LIST_PUSH(&close, pool->entries.items[i]);
        }
    }
    if (close.count == 0) {
        return NOT_FOUND;
    }
    const Selection rule = pool->rules.selection == SELECT_RANDOM ? SELECT_RANDOM : SELECT_ROULETTE;
    const size_t drawn = selection_draw(close.items, close.count, rule, 0, random);
    const size_t mate = gene_pool_find(pool, close.items[drawn].genotype);
    LIST_FREE(&close);
    return mate;
}

int64_t gene_pool_dissimilarity_count(const GenePool *pool) {
    return kinship_computations(pool->kinship);
}

static const IntegerMember GENERATION = {"pool-generation", offsetof(PoolEntry, generation), false};
static const IntegerMember INSTANCES = {"pool-instances", offsetof(PoolEntry, instances), true};

void gene_pool_save(const GenePool *pool, Snapshot *snapshot) {
    const PoolEntry *entries = pool->entries.items;
    const size_t count = pool->entries.count;
    snapshot_add_member(snapshot, GENERATION, entries, sizeof *entries, count);
    snapshot_add_member(snapshot, INSTANCES, entries, sizeof *entries, count);
    Genotype **genotypes =
        snapshot_add(snapshot, "pool-genotype", COLUMN_GENOTYPE, count)->genotypes;
    double *criteria =
        snapshot_add(snapshot, "pool-criteria", COLUMN_REAL, count * CRITERION_COUNT)->reals;
    for (size_t i = 0; i < count; i++) {
        genotypes[i] = genotype_retain(entries[i].genotype);
        memcpy(&criteria[i * CRITERION_COUNT], entries[i].criteria, sizeof entries[i].criteria);
    }
}

void gene_pool_load(GenePool *pool, SnapshotReader *reader) {
    const size_t count = snapshot_count(reader, "pool-genotype");
    Genotype *const *genotypes = snapshot_required_genotypes(reader, "pool-genotype", count);
    const int64_t *generations =
        snapshot_integers(reader, GENERATION.name, count, 0, SNAPSHOT_LARGEST_INTEGER);
    const int64_t *instances =
        snapshot_integers(reader, INSTANCES.name, count, 0, MOST_POOL_INSTANCES);
    const double *criteria = snapshot_reals(reader, "pool-criteria", count * CRITERION_COUNT);
    for (size_t i = 0; !reader->failed && i < count; i++) {
        const double *means = &criteria[i * CRITERION_COUNT];
        if (!can_take(pool, instances[i], means)) {
            snapshot_refuse(reader, INSTANCES.name, "holds too many instances");
            return;
        }
        if (i > 0 && genotypes[i]->ancestry.id <= genotypes[i - 1]->ancestry.id) {
            snapshot_refuse(reader, "pool-genotype", "is not in the order of its ids");
            return;
        }
        insert_entry(pool, i, genotypes[i], generations[i]);
        add_instances(pool, i, instances[i], means);
    }
}
