// The input is the formula of a Cambrium creature's tail.
#include "core/worlds/cambrium/formula.h"
#include "core/base/field_text.h"
#include "core/worlds/registry.h"
#include "tests/fuzz/genome_properties.h"

static void make_seeds(const FuzzFixture *fixture, Seeds *seeds) {
    (void)fixture;
    seeds_add(seeds, "Eye.green*8 + Brain*5 - 0.2");
    seeds_add(seeds, "-2.5e-3*eye.RED+Mouth");
    seeds_add(seeds, " Brain_2 * -4 - Eye.blue + 1 ");
}

static void make_words(Seeds *words) {
    seeds_add_words(words, "Brain Brain_2 Eye Mouth Tail .red .green .blue .0 .2 * + - 1e6 e-");
}

static bool is_within(TextSpan span, size_t length) {
    return span.offset <= length && span.length <= length - span.offset;
}

static void check_spans(const Genome *genome, size_t record, size_t length) {
    Terms terms = {0};
    formula_parse(genome, record, &terms, NULL);
    for (size_t i = 0; i < terms.count; i++) {
        const Term *term = &terms.items[i];
        PROPERTY(is_within(term->sign, length) && is_within(term->whole, length));
        PROPERTY(is_within(term->name, length) && is_within(term->number, length));
        PROPERTY(fabs(term->factor) <= LARGEST_FACTOR);
    }
    LIST_FREE(&terms);
}

static bool run(FuzzFixture *fixture, FuzzInput input) {
    (void)fixture;
    Genome *genome = genome_new(world_type_find("cambrium"), "Fuzz");
    part_insert(genome, 1, PART_BRAIN, "Brain");
    part_insert(genome, 2, PART_BRAIN, "Brain_2");
    part_insert(genome, 3, PART_EYE, "Eye");
    part_insert(genome, 4, PART_MOUTH, "Mouth");
    const size_t tail = 5;
    Value *formula = &part_insert(genome, tail, PART_TAIL, "Tail")[GENE_FORMULA];
    char *typed = fuzz_string(input);
    Diagnostics diagnostics = {0};
    const Field *field = &genome_kind(genome, tail)->genes.fields[GENE_FORMULA];
    const bool is_accepted =
        field_parse(field, typed, formula, &diagnostics) && genome_check(genome, &diagnostics);
    check_verdict(is_accepted, &diagnostics);
    check_spans(genome, tail, strlen(value_text(formula)));
    if (is_accepted) {
        Random random = fuzz_random(input);
        check_genome(genome, &random);
    }
    free(typed);
    genome_free(genome);
    return is_accepted;
}

const FuzzTarget FUZZ_FORMULA = {
    .name = "formula", .make_seeds = make_seeds, .make_words = make_words, .run = run};
