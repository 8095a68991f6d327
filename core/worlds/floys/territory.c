#include "core/worlds/floys/territory.h"

void floy_set_genotype(Floy *floy, Genotype *genotype) {
    genotype_retain(genotype);
    genotype_release(floy->genotype);
    floy->genotype = genotype;
    floy->genes = (const FloyGenes *)genotype->phenotype;
    floy->side = floy_genes_side(floy->genes);
}

Floy *territory_append(Territory *territory, Genotype *genotype) {
    Floy floy = {0};
    for (size_t slot = 0; slot < FLOY_MOST_NEIGHBOURS; slot++) {
        floy.flight.neighbours[slot] = NO_FLOY;
    }
    floy_set_genotype(&floy, genotype);
    LIST_PUSH(&territory->floys, floy);
    return &territory->floys.items[territory->floys.count - 1];
}

void territory_sweep(Territory *territory) {
    Floy *floys = territory->floys.items;
    uint32_t *moved_to = NEW_ARRAY(uint32_t, territory->floys.count);
    uint32_t kept = 0;
    for (size_t i = 0; i < territory->floys.count; i++) {
        if (floys[i].is_gone) {
            genotype_release(floys[i].genotype);
            moved_to[i] = NO_FLOY;
        } else {
            floys[kept] = floys[i];
            moved_to[i] = kept++;
        }
    }
    territory->floys.count = kept;
    for (size_t i = 0; i < kept; i++) {
        uint32_t *neighbours = floys[i].flight.neighbours;
        for (int64_t slot = 0; slot < territory->rules.neighbours; slot++) {
            neighbours[slot] = neighbours[slot] != NO_FLOY ? moved_to[neighbours[slot]] : NO_FLOY;
        }
    }
    free(moved_to);
}

// Strangers arrive after the locals, so each side is sought from its own end.
bool territory_has(const Territory *territory, FloySide side) {
    const size_t count = territory->floys.count;
    for (size_t i = 0; i < count; i++) {
        if (territory->floys.items[side == SIDE_LOCAL ? i : count - 1 - i].side == side) {
            return true;
        }
    }
    return false;
}

void territory_free(Territory *territory) {
    for (size_t i = 0; i < territory->floys.count; i++) {
        genotype_release(territory->floys.items[i].genotype);
    }
    LIST_FREE(&territory->floys);
    LIST_FREE(&territory->victims);
    LIST_FREE(&territory->plans);
    LIST_FREE(&territory->sightings);
    LIST_FREE(&territory->tracked);
    LIST_FREE(&territory->flashes);
    free(territory);
}
