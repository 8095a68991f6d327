#include "core/worlds/review.h"

#include "core/base/numbers.h"
#include "core/worlds/cambrium/formula.h"

static void review_mouths(const Genome *genome, Diagnostics *diagnostics) {
    for (size_t record = 1; record < genome->records.count; record++) {
        if (genome->records.items[record].kind == PART_MOUTH) {
            return;
        }
    }
    Diagnostic *warning =
        diagnose_warning(diagnostics, "this animal has no mouth, and will starve");
    diagnostic_hint(warning, "%s",
                    genome->records.count > 1
                        ? "add one, such as <mouth id=\"Mouth\" at=\"0\"/>"
                        : "add a <mouth>, or make it a plant with vegetable=\"true\"");
    diagnostic_at_value(warning, 0, NOT_FOUND);
}

static void review_size(const Genome *genome, Diagnostics *diagnostics) {
    const Value *genes = genome->records.items[0].genes;
    const double energy = genes[GENE_RADIUS].number * genes[GENE_RADIUS].number;
    if (energy > genes[GENE_SPLIT_ENERGY].number) {
        Diagnostic *warning = diagnose_warning(
            diagnostics, "it splits as soon as it is added, as its energy of %s is above %s",
            number_rounded(energy, 6).text, number_exact(genes[GENE_SPLIT_ENERGY].number).text);
        diagnostic_hint(warning, "its energy is the square of its radius");
        diagnostic_at_value(warning, 0, genes[GENE_RADIUS].given ? GENE_RADIUS : GENE_SPLIT_ENERGY);
    }
}

static bool repeats_a_source(const Terms *terms, size_t index) {
    const Term *term = &terms->items[index];
    for (size_t i = 0; i < index && term->source != NOT_FOUND; i++) {
        if (terms->items[i].source == term->source && terms->items[i].channel == term->channel) {
            return true;
        }
    }
    return false;
}

static void review_formula(const Genome *genome, size_t record, Diagnostics *diagnostics) {
    Terms terms = {0};
    formula_parse(genome, record, &terms, NULL);
    for (size_t i = 0; i < terms.count; i++) {
        if (repeats_a_source(&terms, i)) {
            const TextSpan name = terms.items[i].name;
            const char *text = value_text(&genome->records.items[record].genes[GENE_FORMULA]);
            Diagnostic *warning = diagnose_warning(diagnostics, "this formula reads %.*s twice",
                                                   (int)name.length, text + name.offset);
            diagnostic_hint(warning, "the factors add up: join the terms, or name another part");
            warning->value = (ValuePlace){true, record, GENE_FORMULA, name.offset, name.length};
        }
    }
    LIST_FREE(&terms);
}

void cambrium_review(const Genome *genome, const Networks *networks, Diagnostics *diagnostics) {
    if (genome->records.items[0].genes[GENE_VEGETABLE].number != 0) {
        return;
    }
    review_mouths(genome, diagnostics);
    review_size(genome, diagnostics);
    for (size_t record = 1; record < genome->records.count; record++) {
        review_formula(genome, record, diagnostics);
    }
    if (networks->count > 0) {
        review_senses(genome, &networks->items[0], "eye", diagnostics);
    }
}
