#include "core/run/watching/gene_shares.h"

#include "core/base/field_text.h"

static const Field COUNT = {.name = "count", .type = FIELD_INTEGER};

static GenomeFacts facts_of(const Genome *genome) {
    GenomeFacts facts = {0};
    if (genome->world->genome.facts != NULL) {
        genome->world->genome.facts(genome, &facts);
    }
    for (size_t i = 0; i < facts.count; i++) {
        free(facts.items[i].points);
        facts.items[i].points = NULL;
    }
    return facts;
}

SharedGenes shared_genes_of(const WorldType *world) {
    SharedGenes genes = {0};
    Genome *sample = world->genome.sample();
    GenomeFacts facts = facts_of(sample);
    for (size_t i = 0; i < facts.count; i++) {
        const char *name = facts.items[i].name;
        LIST_PUSH(&genes, (SharedGene){string_copy(name), .described = &COUNT, .fact = name});
    }
    LIST_FREE(&facts);
    genome_free(sample);
    for (size_t kind = 0; kind < world->genome.kind_count; kind++) {
        const RecordKind *record = &world->genome.kinds[kind];
        for (size_t field = 0; field < record->genes.count; field++) {
            const Field *gene = &record->genes.fields[field];
            char *name = kind == 0 ? string_copy(gene->name)
                                   : string_printf("%s.%s", record->name, gene->name);
            LIST_PUSH(&genes, (SharedGene){name, kind, field, gene, NULL});
        }
    }
    return genes;
}

void shared_genes_free(SharedGenes *genes) {
    for (size_t i = 0; i < genes->count; i++) {
        free(genes->items[i].name);
    }
    LIST_FREE(genes);
}

static void count_fact(const char *name, const Genome *genome, double bearers, GeneShares *shares) {
    GenomeFacts facts = facts_of(genome);
    for (size_t i = 0; i < facts.count; i++) {
        if (string_equal(facts.items[i].name, name)) {
            LIST_PUSH(shares, (GeneShare){(double)facts.items[i].count, NULL, bearers});
        }
    }
    LIST_FREE(&facts);
}

static GeneShare share_of(const Field *field, const Value *value, double bearers) {
    if (field->type == FIELD_REAL || field->type == FIELD_INTEGER) {
        return (GeneShare){value->number, NULL, bearers};
    }
    if (field->type == FIELD_ANGLE) {
        return (GeneShare){value->number * 180 / M_PI, NULL, bearers};
    }
    Text text = {0};
    field_display(field, value, &text);
    if (text.length == 0) {
        text_append(&text, "(empty)");
    }
    return (GeneShare){0, text_release(&text), bearers};
}

static int by_value(const void *first, const void *second) {
    const GeneShare *a = first;
    const GeneShare *b = second;
    return a->text != NULL ? strcmp(a->text, b->text)
                           : (a->number > b->number) - (a->number < b->number);
}

static int by_share(const void *first, const void *second) {
    const GeneShare *a = first;
    const GeneShare *b = second;
    return a->share != b->share ? (a->share < b->share) - (a->share > b->share) : by_value(a, b);
}

void gene_shares_merge(GeneShares *shares) {
    if (shares->count == 0) {
        return;
    }
    qsort(shares->items, shares->count, sizeof *shares->items, by_value);
    size_t last = 0;
    for (size_t i = 1; i < shares->count; i++) {
        if (by_value(&shares->items[last], &shares->items[i]) == 0) {
            shares->items[last].share += shares->items[i].share;
            free(shares->items[i].text);
        } else {
            shares->items[++last] = shares->items[i];
        }
    }
    shares->count = last + 1;
}

void gene_shares_keep_largest(GeneShares *shares, size_t count) {
    if (shares->count > 0) {
        qsort(shares->items, shares->count, sizeof *shares->items, by_share);
    }
    while (shares->count > count) {
        free(shares->items[--shares->count].text);
    }
}

static void pool_numbers(GeneShares *shares) {
    const double hundredth =
        (shares->items[shares->count - 1].number - shares->items[0].number) / 100;
    double width = 1e-12;
    while (10 * width <= hundredth) {
        width *= 10;
    }
    for (size_t i = 0; i < shares->count; i++) {
        shares->items[i].number = (floor(shares->items[i].number / width + 1e-9) + 0.5) * width;
    }
}

GeneShares gene_shares_take(const SharedGene *gene, const Census *census) {
    GeneShares shares = {0};
    for (size_t i = 0; i < census->count; i++) {
        const Genome *genome = census->items[i].genotype->genome;
        const double bearers = (double)census->items[i].count;
        if (gene->fact != NULL) {
            count_fact(gene->fact, genome, bearers, &shares);
            continue;
        }
        for (size_t r = 0; r < genome->records.count; r++) {
            const Record *record = &genome->records.items[r];
            if (record->kind == gene->kind && genome_gene_applies(genome, r, gene->field)) {
                LIST_PUSH(&shares, share_of(gene->described, &record->genes[gene->field], bearers));
            }
        }
    }
    gene_shares_merge(&shares);
    double total = 0;
    for (size_t i = 0; i < shares.count; i++) {
        total += shares.items[i].share;
    }
    for (size_t i = 0; i < shares.count; i++) {
        shares.items[i].share /= total;
    }
    if (shares.count > MOST_GENE_TEXTS && shares.items[0].text != NULL) {
        gene_shares_keep_largest(&shares, MOST_GENE_TEXTS);
    } else if (shares.count > MOST_GENE_NUMBERS) {
        pool_numbers(&shares);
    }
    gene_shares_merge(&shares);
    if (shares.count > 0) {
        RESIZE(shares.items, shares.count);
        shares.capacity = shares.count;
    }
    return shares;
}

void gene_shares_free(GeneShares *shares) {
    for (size_t i = 0; i < shares->count; i++) {
        free(shares->items[i].text);
    }
    LIST_FREE(shares);
}
