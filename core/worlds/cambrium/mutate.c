#include "core/worlds/cambrium/mutate.h"

#include "core/base/numbers.h"
#include "core/worlds/cambrium/formula.h"
#include "core/worlds/cambrium/surgery.h"

#include <math.h>

// Mutated numbers are rounded, so that evolved creatures stay readable.
enum { GENE_DIGITS = 6, FACTOR_DIGITS = 3 };

typedef struct Mutator {
    Genome *genome;
    Random *random;
    Terms terms; // of the formula last parsed
} Mutator;

static size_t draw_below(Mutator *mutator, size_t count) {
    return random_below(mutator->random, (uint32_t)count);
}

// 1 to `most`, with either sign.
static int32_t draw_step(Mutator *mutator, int32_t most) {
    const int32_t sign = random_sign(mutator->random);
    return sign * random_integer(mutator->random, 1, most);
}

static double gene_value(const Mutator *mutator, size_t record, size_t gene) {
    return mutator->genome->records.items[record].genes[gene].number;
}

static void set_gene(Mutator *mutator, size_t record, size_t gene, double value) {
    const Field *field = &genome_kind(mutator->genome, record)->genes.fields[gene];
    value_set_number(&mutator->genome->records.items[record].genes[gene],
                     maths_clamp(number_round(value, GENE_DIGITS), field->low, field->high));
}

static void shift_color(Mutator *mutator, uint32_t shift) {
    Value *gene = &mutator->genome->records.items[0].genes[GENE_COLOR];
    const int32_t channel = (int32_t)(((uint32_t)gene->number >> shift) & 255);
    const double step = maths_clamp(channel + random_sign(mutator->random), 0, 255) - channel;
    value_set_number(gene, gene->number + step * (1U << shift));
}

static void shift_angle(Mutator *mutator, size_t record, size_t gene) {
    int32_t thousandths = 0;
    for (int draw = 0; draw < 3; draw++) {
        thousandths += draw_step(mutator, 29);
    }
    if (thousandths != 0) {
        set_gene(mutator, record, gene, gene_value(mutator, record, gene) + thousandths / 1000.0);
    }
}

static void shift_share(Mutator *mutator, size_t record, size_t gene) {
    const double shifted = gene_value(mutator, record, gene) + draw_step(mutator, 149) / 1000.0;
    set_gene(mutator, record, gene, maths_clamp(shifted, 0, 1));
}

static void mutate_numbers(Mutator *mutator, double chance) {
    for (uint32_t shift = 0; shift < 24; shift += 8) {
        if (random_chance(mutator->random, chance)) {
            shift_color(mutator, shift);
        }
    }
    if (random_chance(mutator->random, chance)) {
        const double ratio = 1 + draw_step(mutator, 9) / 100.0;
        set_gene(mutator, 0, GENE_SPLIT_ENERGY, gene_value(mutator, 0, GENE_SPLIT_ENERGY) * ratio);
    }
    for (size_t record = 1; record < mutator->genome->records.count; record++) {
        const size_t kind = mutator->genome->records.items[record].kind;
        if (random_chance(mutator->random, chance)) {
            shift_angle(mutator, record, GENE_AT);
        }
        if (kind == PART_TAIL && random_chance(mutator->random, chance)) {
            shift_angle(mutator, record, GENE_TAIL_ANGLE);
        }
        for (size_t gene = GENE_BRAIN_CONSTANT; kind == PART_BRAIN && gene <= GENE_BRAIN_RANDOM;
             gene++) {
            if (random_chance(mutator->random, chance)) {
                shift_share(mutator, record, gene);
            }
        }
    }
}

// A record, and a channel or term of it.
typedef struct Pick {
    size_t record, item;
} Pick;

typedef enum Pickable { PICK_FORMULA, PICK_CHANNEL, PICK_TERM } Pickable;

static size_t count_items(Mutator *mutator, size_t record, Pickable what) {
    const size_t kind = mutator->genome->records.items[record].kind;
    if (what == PICK_TERM) {
        formula_parse(mutator->genome, record, &mutator->terms, NULL);
        return mutator->terms.count;
    }
    return what == PICK_CHANNEL ? part_channel_count(kind) : part_has_formula(kind);
}

static size_t count_all(Mutator *mutator, Pickable what) {
    size_t total = 0;
    for (size_t record = 1; record < mutator->genome->records.count; record++) {
        total += count_items(mutator, record, what);
    }
    return total;
}

// Each item is as likely as any other. The record is NOT_FOUND if there are none.
static Pick pick(Mutator *mutator, Pickable what) {
    size_t item = draw_below(mutator, count_all(mutator, what));
    for (size_t record = 1; record < mutator->genome->records.count; record++) {
        const size_t count = count_items(mutator, record, what);
        if (item < count) {
            return (Pick){record, item};
        }
        item -= count;
    }
    return (Pick){NOT_FOUND, 0};
}

static double tidy_factor(double factor) {
    return maths_clamp(number_round(factor, FACTOR_DIGITS), -LARGEST_FACTOR, LARGEST_FACTOR);
}

static void add_term(Mutator *mutator, size_t record) {
    const Pick source = pick(mutator, PICK_CHANNEL);
    if (record != NOT_FOUND && source.record != NOT_FOUND) {
        const bool is_tail = mutator->genome->records.items[record].kind == PART_TAIL;
        const double factor = (is_tail ? 4 : 0.5) * random_normal(mutator->random);
        formula_add_term(mutator->genome, record, source.record, source.item, tidy_factor(factor));
    }
}

// The new cell stands just before its reader and passes the signal on, so nothing changes yet.
static void splice_brain_cell(Mutator *mutator, Pick place, Term term) {
    part_insert(mutator->genome, place.record, PART_BRAIN, surgery_stem(PART_BRAIN));
    formula_add_term(mutator->genome, place.record, term.source + (term.source >= place.record),
                     term.channel, 1);
    formula_set_source(mutator->genome, place.record + 1, place.item, place.record, 0);
}

static void mutate_wiring(Mutator *mutator) {
    enum { DRIFT = 55, ADD = DRIFT + 20, REMOVE = ADD + 20, SPLICE = REMOVE + 5 };
    const size_t roll = draw_below(mutator, SPLICE);
    const Pick place = pick(mutator, PICK_TERM);
    if (place.record == NOT_FOUND || (roll >= DRIFT && roll < ADD)) {
        add_term(mutator, pick(mutator, PICK_FORMULA).record);
        return;
    }
    const Term term = mutator->terms.items[place.item];
    if (roll < DRIFT) {
        const double spread = 0.25 * fabs(term.factor) + 0.1;
        formula_set_factor(mutator->genome, place.record, place.item,
                           tidy_factor(term.factor + spread * random_normal(mutator->random)));
    } else if (roll < REMOVE) {
        formula_remove_term(mutator->genome, place.record, place.item);
    } else if (term.source != NOT_FOUND) {
        splice_brain_cell(mutator, place, term);
    }
}

static void duplicate_part(Mutator *mutator, size_t record) {
    Genome *genome = mutator->genome;
    const Record original = genome->records.items[record];
    Value *genes =
        part_insert(genome, record + 1, (PartKind)original.kind, part_id(genome, record));
    for (size_t gene = GENE_AT; gene < CAMBRIUM_KINDS[original.kind].genes.count; gene++) {
        value_free(&genes[gene]);
        genes[gene] = value_copy(&original.genes[gene]);
    }
    shift_angle(mutator, record + 1, GENE_AT);
}

static void add_part(Mutator *mutator) {
    const PartKind kind = (PartKind)(PART_BRAIN + draw_below(mutator, PART_TAIL - PART_BRAIN + 1));
    const size_t record = mutator->genome->records.count;
    part_insert(mutator->genome, record, kind, surgery_stem(kind));
    set_gene(mutator, record, GENE_AT, random_between(mutator->random, -PI, PI));
    if (part_has_formula(kind)) {
        add_term(mutator, record);
    }
}

// Parts go as often as they come, so that only selection makes animals grow.
static void mutate_parts(Mutator *mutator) {
    enum { DUPLICATE = 25, ADD = DUPLICATE + 25, REMOVE = ADD + 50 };
    const size_t roll = draw_below(mutator, REMOVE);
    const size_t part_count = mutator->genome->records.count - 1;
    const size_t record = 1 + draw_below(mutator, part_count);
    if (part_count == 0 || (roll >= DUPLICATE && roll < ADD)) {
        add_part(mutator);
    } else if (roll < DUPLICATE) {
        duplicate_part(mutator, record);
    } else {
        surgery_remove_part(mutator->genome, record);
    }
}

Genome *cambrium_mutate(const Genome *parent, const Rules *rules, Random *random) {
    Mutator mutator = {genome_copy(parent), random, {0}};
    mutate_numbers(&mutator, rules->mutation);
    if (random_chance(random, rules->wiring_mutation)) {
        mutate_wiring(&mutator);
    }
    if (random_chance(random, rules->part_mutation)) {
        mutate_parts(&mutator);
    }
    const bool is_kept = !genome_equal(mutator.genome, parent) &&
                         mutator.genome->records.count <= MOST_PARTS + 1 &&
                         count_all(&mutator, PICK_TERM) <= MOST_TERMS;
    LIST_FREE(&mutator.terms);
    if (!is_kept) {
        genome_free(mutator.genome);
        return NULL;
    }
    return mutator.genome;
}
