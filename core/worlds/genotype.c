#include "core/worlds/genotype.h"

#include "core/worlds/world.h"

Genotype *genotype_new(Genome *genome, Ancestry ancestry) {
    Genotype *genotype = NEW(Genotype);
    genotype->ancestry = ancestry;
    genotype->genome = genome;
    genotype->phenotype = genome->world->genome.express(genome);
    atomic_init(&genotype->references, 1);
    return genotype;
}

Genotype *genotype_retain(Genotype *genotype) {
    if (genotype != NULL) {
        atomic_fetch_add_explicit(&genotype->references, 1, memory_order_relaxed);
    }
    return genotype;
}

void genotype_release(Genotype *genotype) {
    // A list and no recursion, as a line of unsaved ancestors can be longer than the stack allows.
    LIST(Genotype *) waiting = {0};
    while (genotype != NULL || waiting.count > 0) {
        Genotype *released = genotype != NULL ? genotype : waiting.items[--waiting.count];
        genotype = NULL;
        if (atomic_fetch_sub_explicit(&released->references, 1, memory_order_acq_rel) != 1) {
            continue;
        }
        genotype = released->unsaved_parents[0];
        if (released->unsaved_parents[1] != NULL) {
            LIST_PUSH(&waiting, released->unsaved_parents[1]);
        }
        released->genome->world->genome.free_phenotype(released->phenotype);
        genome_free(released->genome);
        free(released);
    }
    LIST_FREE(&waiting);
}

void genotype_mark_saved(Genotype *genotype, uint32_t depth) {
    genotype->saved_depth = depth;
    for (size_t i = 0; i < COUNT_OF(genotype->unsaved_parents); i++) {
        genotype_release(genotype->unsaved_parents[i]);
        genotype->unsaved_parents[i] = NULL;
    }
}
