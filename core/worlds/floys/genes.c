#include "core/worlds/floys/genes.h"

#include "core/worlds/floys/floys.h"
#include "core/worlds/review.h"

static const char *const SIDES[] = {"local", "stranger", NULL};

const Field FLOY_GENES[FLOY_GENE_COUNT] = {
    [FLOY_TOP_SPEED] = {"top-speed", FIELD_REAL, NULL, 1, 11, 5,
                        .help = "the most that it moves along each axis in a tick"},
    [FLOY_BOUNCE_SPEED] = {"bounce-speed", FIELD_REAL, NULL, 0.2, 2.2, 0.8,
                           .help = "the speed at which it leaves a wall"},
    [FLOY_ACCELERATION] = {"acceleration", FIELD_REAL, NULL, 0.1, 2.1, 0.3,
                           .help = "the change of velocity for a factor of 1"},
    [FLOY_CENTRE_PULL] = {"centre-pull", FIELD_REAL, NULL, 0, 0.2, 0.1,
                          .help = "draws it to the middle of the field; an intruder feels none"},
    [FLOY_CLOSENESS] = {"closeness", FIELD_REAL, NULL, 0, 500, 200,
                        .help = "a neighbour is near below this squared distance"},
    [FLOY_FREE_WILL] = {"free-will", FIELD_REAL, NULL, 0, 1, 0.05,
                        .help = "chance in a tick that it draws its neighbours anew"},
    [FLOY_METABOLISM] = {"metabolism", FIELD_REAL, NULL, 0.25, 4, 1,
                         .help = "scales both its acceleration and the cost of flying"},
    [FLOY_FELLOW_FAR] = {"fellow-far", FIELD_REAL, NULL, -10, 10, 1,
                         .help = "factor toward a far neighbour of its own side"},
    [FLOY_FELLOW_NEAR] = {"fellow-near", FIELD_REAL, NULL, -10, 10, -1,
                          .help = "factor toward a near neighbour of its own side"},
    [FLOY_PREY_FAR] = {"prey-far", FIELD_REAL, NULL, -50, 50, 20,
                       .help = "factor toward a far stranger, while it hunts or fights"},
    [FLOY_PREY_NEAR] = {"prey-near", FIELD_REAL, NULL, -100, 100, 30,
                        .help = "factor toward a near stranger, while it hunts or fights"},
    [FLOY_THREAT_FAR] = {"threat-far", FIELD_REAL, NULL, -50, 50, 0,
                         .help = "factor toward a far stranger, while it intrudes or withdraws"},
    [FLOY_THREAT_NEAR] = {"threat-near", FIELD_REAL, NULL, -100, 100, -40,
                          .help = "factor toward a near stranger, while it intrudes or withdraws"},
    [FLOY_AGGRESSION_1] = {"aggression-1", FIELD_BOOL, .initial = 1,
                           .help = "the aggression gene from its first parent; it acts in war"},
    [FLOY_AGGRESSION_2] = {"aggression-2", FIELD_BOOL, .initial = 1,
                           .help = "the aggression gene from its other parent; it acts in war"},
    [FLOY_SIDE] = {"side", FIELD_CHOICE, .choices = SIDES,
                   .help = "locals breed; a stranger is an intruder, or one of the enemy band"},
};

const RecordKind FLOY_KINDS[1] = {{"creature", "a floy", .genes = FIELD_TABLE(FLOY_GENES)}};

FloyGenes floy_genes_default(FloySide side) {
    FloyGenes genes = {0};
    for (size_t i = 0; i < FLOY_GENE_COUNT; i++) {
        genes.of[i] = FLOY_GENES[i].initial;
    }
    genes.of[FLOY_SIDE] = side;
    return genes;
}

FloyGenes floy_genes_read(const Genome *genome) {
    FloyGenes genes = {0};
    for (size_t i = 0; i < FLOY_GENE_COUNT; i++) {
        genes.of[i] = genome->records.items[0].genes[i].number + 0.0; // -0 is 0
    }
    genes.phenotype.hash = floy_genes_hash(&genes);
    return genes;
}

Genome *floy_genes_write(const FloyGenes *genes, const char *name) {
    Genome *genome = genome_new(&FLOYS, name);
    for (size_t i = 0; i < FLOY_GENE_COUNT; i++) {
        value_set_number(&genome->records.items[0].genes[i], genes->of[i]);
    }
    return genome;
}

// In thousandths, so that an evolved creature's file is easy to read.
static double draw_gene(const Field *gene, Random *random) {
    return random_integer(random, (int32_t)floor(gene->low * 1000 + 0.5),
                          (int32_t)floor(gene->high * 1000 + 0.5)) /
           1000.0;
}

bool floy_genes_mutate(FloyGenes *genes, double chance, Random *random) {
    bool mutated = false;
    for (size_t i = 0; i < FLOY_FLIGHT_GENES; i++) {
        if (random_chance(random, chance)) {
            genes->of[i] = draw_gene(&FLOY_GENES[i], random);
            mutated = true;
        }
    }
    return mutated;
}

FloyGenes floy_genes_cross(const FloyGenes *mother, const FloyGenes *father, Random *random) {
    FloyGenes child = *mother;
    for (size_t i = 1 + random_below(random, FLOY_FLIGHT_GENES - 1); i < FLOY_FLIGHT_GENES; i++) {
        child.of[i] = father->of[i];
    }
    child.of[FLOY_AGGRESSION_1] = mother->of[FLOY_AGGRESSION_1 + random_below(random, 2)];
    child.of[FLOY_AGGRESSION_2] = father->of[FLOY_AGGRESSION_1 + random_below(random, 2)];
    return child;
}

uint64_t floy_genes_hash(const FloyGenes *genes) {
    uint64_t hash = 0;
    for (size_t i = 0; i < FLOY_GENE_COUNT; i++) {
        hash = hash_real(hash, genes->of[i]);
    }
    return hash;
}

void floys_review(const Genome *genome, const Networks *networks, Diagnostics *diagnostics) {
    (void)networks;
    review_idle_gene(genome, FLOY_FELLOW_NEAR, FLOY_CLOSENESS, diagnostics);
    review_idle_gene(genome, FLOY_PREY_NEAR, FLOY_CLOSENESS, diagnostics);
    review_idle_gene(genome, FLOY_THREAT_NEAR, FLOY_CLOSENESS, diagnostics);
}

Phenotype *floys_express(const Genome *genome) {
    FloyGenes *genes = NEW(FloyGenes);
    *genes = floy_genes_read(genome);
    return &genes->phenotype;
}

void floys_free_phenotype(Phenotype *phenotype) {
    free(phenotype);
}

Genome *floys_sample(void) {
    const FloyGenes genes = floy_genes_default(SIDE_LOCAL);
    return floy_genes_write(&genes, "Floy");
}
