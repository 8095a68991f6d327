#include "core/worlds/genotype_salvage.h"

#include "core/worlds/world.h"

Genome *genotype_salvage(Genotype *genotype) {
    if (atomic_load_explicit(&genotype->references, memory_order_acquire) != 1) {
        genotype_release(genotype);
        return NULL;
    }
    Genome *genome = genotype->genome;
    for (size_t i = 0; i < COUNT_OF(genotype->unsaved_parents); i++) {
        genotype_release(genotype->unsaved_parents[i]);
    }
    genome->world->genome.free_phenotype(genotype->phenotype);
    free(genotype);
    return genome;
}
