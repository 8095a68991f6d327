#include "core/worlds/cambrium/surgery.h"

#include "core/worlds/cambrium/formula.h"

#include <math.h>

const char *surgery_stem(size_t kind) {
    static const char *const STEMS[] = {
        [PART_BRAIN] = "Cell", [PART_EYE] = "Eye", [PART_MOUTH] = "Mouth", [PART_TAIL] = "Tail"};
    return STEMS[kind];
}

// All but tails go before the first tail, so that tails read a new brain cell in the same tick.
size_t surgery_add_part(Genome *genome, size_t kind) {
    size_t record = 1;
    while (record < genome->records.count &&
           (kind == PART_TAIL || genome->records.items[record].kind != PART_TAIL)) {
        record++;
    }
    Value *genes = part_insert(genome, record, (PartKind)kind, surgery_stem(kind));
    if (kind != PART_BRAIN) {
        value_set_number(&genes[GENE_AT], kind == PART_TAIL ? PI : 0);
    }
    return record;
}

void surgery_remove_part(Genome *genome, size_t removed) {
    Terms terms = {0};
    for (size_t record = 1; record < genome->records.count; record++) {
        formula_parse(genome, record, &terms, NULL);
        for (size_t term = terms.count; term-- > 0;) {
            if (terms.items[term].source == removed) {
                formula_remove_term(genome, record, term);
            }
        }
    }
    LIST_FREE(&terms);
    genome_remove(genome, removed);
}

// To whole degrees. A brain cell can lie anywhere inside, and the others keep to their ring.
void surgery_move_part(Genome *genome, size_t record, Vector point) {
    Value *genes = genome->records.items[record].genes;
    const double degrees = round(maths_degrees(maths_atan2(point.y, point.x))) + 0.0;
    value_set_number(&genes[GENE_AT], maths_radians(degrees));
    if (genome->records.items[record].kind == PART_BRAIN) {
        const double radii =
            hypot(point.x, point.y) / genome->records.items[0].genes[GENE_RADIUS].number;
        value_set_number(&genes[GENE_DISTANCE], round(20 * maths_min(radii, 0.85)) / 20);
    }
}

static char *formula_with_id(const Genome *genome, size_t record, size_t renamed, const char *id) {
    Terms terms = {0};
    formula_parse(genome, record, &terms, NULL);
    Text text = {0};
    for (size_t term = terms.count; term-- > 0;) {
        if (terms.items[term].source != renamed) {
            continue;
        }
        if (text.bytes == NULL) {
            text_append(&text, value_text(&genome->records.items[record].genes[GENE_FORMULA]));
        }
        const size_t offset = terms.items[term].name.offset;
        text_splice(&text, offset, part_id_length(text_string(&text) + offset), id);
    }
    LIST_FREE(&terms);
    return text.bytes;
}

void surgery_follow_gene(Genome *genome, size_t record, size_t field, const Value *value) {
    if (record == 0 || field != GENE_ID) {
        return;
    }
    // A bad id is left for the check to report, once, and not in every formula.
    const char *id = value_text(value);
    const size_t holder = part_find(genome, id);
    const bool is_taken = holder != NOT_FOUND && string_equal(part_id(genome, holder), id);
    for (size_t reader = 1; reader < genome->records.count; reader++) {
        char *formula = formula_with_id(genome, reader, record, id);
        if (formula != NULL) {
            value_set_text(&genome->records.items[reader].genes[GENE_FORMULA],
                           part_id_is_legal(id) && !is_taken ? formula : "");
        }
        free(formula);
    }
}
