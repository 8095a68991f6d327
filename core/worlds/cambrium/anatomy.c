#include "core/worlds/cambrium/anatomy.h"

#include "core/base/hash.h"
#include "core/worlds/cambrium/formula.h"

// Adding 0 makes -0 hash as 0, which it acts like.
static void hash_in(Anatomy *anatomy, double value) {
    anatomy->phenotype.hash = hash_real(anatomy->phenotype.hash, value + 0.0);
}

static void add_organ(Anatomy *anatomy, const Record *record) {
    const Value *genes = record->genes;
    Organ organ = {.kind = (PartKind)record->kind,
                   .signal = anatomy->signal_count,
                   .direction = maths_direction(genes[GENE_AT].number),
                   .distance = genes[GENE_DISTANCE].number};
    hash_in(anatomy, (double)organ.kind);
    hash_in(anatomy, genes[GENE_AT].number);
    if (organ.kind == PART_TAIL) {
        organ.slant = maths_direction(genes[GENE_TAIL_ANGLE].number);
        hash_in(anatomy, genes[GENE_TAIL_ANGLE].number);
    } else if (organ.kind == PART_BRAIN) {
        organ.constant = genes[GENE_BRAIN_CONSTANT].number;
        organ.random = genes[GENE_BRAIN_RANDOM].number;
        hash_in(anatomy, organ.constant);
        hash_in(anatomy, organ.random);
    }
    anatomy->eye_count += organ.kind == PART_EYE;
    anatomy->signal_count += organ.kind == PART_EYE ? EYE_CHANNELS : 1;
    LIST_PUSH(&anatomy->organs, organ);
}

static void add_wires(Anatomy *anatomy, Organ *organ, const Terms *terms) {
    organ->first_wire = anatomy->wires.count;
    hash_in(anatomy, (double)terms->count);
    for (size_t i = 0; i < terms->count; i++) {
        const Term *term = &terms->items[i];
        if (term->source == NOT_FOUND && anatomy->one == NOT_FOUND) {
            anatomy->one = anatomy->signal_count++;
        }
        const size_t from = term->source == NOT_FOUND
                                ? anatomy->one
                                : anatomy->organs.items[term->source - 1].signal + term->channel;
        LIST_PUSH(&anatomy->wires, (Wire){from, term->factor});
        hash_in(anatomy, (double)from);
        hash_in(anatomy, term->factor);
    }
    organ->end_wire = anatomy->wires.count;
}

Anatomy *anatomy_unwired(const Genome *genome) {
    const Value *genes = genome->records.items[0].genes;
    Anatomy *anatomy = NEW(Anatomy);
    *anatomy = (Anatomy){.color = (uint32_t)genes[GENE_COLOR].number,
                         .radius = genes[GENE_RADIUS].number,
                         .split_energy = genes[GENE_SPLIT_ENERGY].number,
                         .is_vegetable = genes[GENE_VEGETABLE].number != 0,
                         .one = NOT_FOUND};
    for (size_t gene = GENE_COLOR; gene <= GENE_VEGETABLE; gene++) {
        hash_in(anatomy, genes[gene].number);
    }
    for (size_t record = 1; record < genome->records.count; record++) {
        add_organ(anatomy, &genome->records.items[record]);
    }
    return anatomy;
}

Phenotype *anatomy_express(const Genome *genome) {
    Anatomy *anatomy = anatomy_unwired(genome);
    Terms terms = {0};
    for (size_t i = 0; i < anatomy->organs.count; i++) {
        formula_parse(genome, i + 1, &terms, NULL);
        add_wires(anatomy, &anatomy->organs.items[i], &terms);
    }
    LIST_FREE(&terms);
    return &anatomy->phenotype;
}

void anatomy_free(Phenotype *phenotype) {
    Anatomy *anatomy = (Anatomy *)phenotype;
    LIST_FREE(&anatomy->organs);
    LIST_FREE(&anatomy->wires);
    free(anatomy);
}
