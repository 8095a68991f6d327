#include "core/worlds/genome.h"

#include "core/base/field_text.h"
#include "core/base/numbers.h"
#include "core/worlds/world.h"

const RecordKind *genome_kind(const Genome *genome, size_t index) {
    return &genome->world->genome.kinds[genome->records.items[index].kind];
}

Genome *genome_new(const WorldType *world, const char *name) {
    Genome *genome = NEW(Genome);
    genome->world = world;
    genome->name = string_copy(name != NULL ? name : "");
    genome_append(genome, 0);
    return genome;
}

Genome *genome_copy(const Genome *genome) {
    Genome *copy = NEW(Genome);
    copy->world = genome->world;
    copy->name = string_copy(genome->name);
    LIST_RESERVE(&copy->records, genome->records.count);
    for (size_t i = 0; i < genome->records.count; i++) {
        Record record = genome->records.items[i];
        record.genes = values_copy(record.genes, genome_kind(genome, i)->genes.count);
        LIST_PUSH(&copy->records, record);
    }
    return copy;
}

void genome_free(Genome *genome) {
    if (genome == NULL) {
        return;
    }
    for (size_t i = 0; i < genome->records.count; i++) {
        values_free(genome->records.items[i].genes, genome_kind(genome, i)->genes.count);
    }
    LIST_FREE(&genome->records);
    free(genome->name);
    free(genome);
}

bool genome_equal(const Genome *a, const Genome *b) {
    bool equal = a->world == b->world && string_equal(a->name, b->name) &&
                 a->records.count == b->records.count;
    for (size_t i = 0; equal && i < a->records.count; i++) {
        equal = a->records.items[i].kind == b->records.items[i].kind;
        for (size_t gene = 0; equal && gene < genome_kind(a, i)->genes.count; gene++) {
            equal = value_equal(&a->records.items[i].genes[gene], &b->records.items[i].genes[gene]);
        }
    }
    return equal;
}

Record *genome_insert(Genome *genome, size_t index, size_t kind) {
    const Record record = {kind, values_new(&genome->world->genome.kinds[kind].genes), NOT_FOUND};
    LIST_INSERT(&genome->records, index, record);
    return &genome->records.items[index];
}

Record *genome_append(Genome *genome, size_t kind) {
    return genome_insert(genome, genome->records.count, kind);
}

static bool kind_lies_within(const GenomeType *type, size_t kind, size_t outer) {
    while (kind != 0) {
        kind = type->kinds[kind].parent;
        if (kind == outer) {
            return true;
        }
    }
    return false;
}

size_t genome_record_end(const Genome *genome, size_t index) {
    const Record *records = genome->records.items;
    size_t end = index + 1;
    while (end < genome->records.count &&
           kind_lies_within(&genome->world->genome, records[end].kind, records[index].kind)) {
        end++;
    }
    return end;
}

void genome_remove(Genome *genome, size_t index) {
    for (size_t i = genome_record_end(genome, index); i-- > index;) {
        values_free(genome->records.items[i].genes, genome_kind(genome, i)->genes.count);
        LIST_REMOVE(&genome->records, i);
    }
}

static void check_gene(const Genome *genome, size_t record, size_t gene, Diagnostics *diagnostics) {
    const RecordKind *kind = genome_kind(genome, record);
    const Field *field = &kind->genes.fields[gene];
    const Value *value = &genome->records.items[record].genes[gene];
    // One that was written and could not be read has its text, and has had its error.
    if (field->required && !value->given && value->text == NULL) {
        Diagnostic *error = diagnose_error(diagnostics, "<%s> needs %s", kind->name, field->name);
        diagnostic_at_value(diagnostic_hint(error, "%s: %s", field->name, field->help), record,
                            NOT_FOUND);
    } else if (field->type != FIELD_TEXT && !field_allows(field, value->number)) {
        Text legal = {0};
        field_describe_legal(field, &legal);
        diagnostic_at_value(diagnose_error(diagnostics, "%s must be %s, not %s", field->name,
                                           text_string(&legal), number_exact(value->number).text),
                            record, gene);
        text_free(&legal);
    }
}

bool genome_check(const Genome *genome, Diagnostics *diagnostics) {
    const size_t first = diagnostics->count;
    for (size_t record = 0; record < genome->records.count; record++) {
        for (size_t gene = 0; gene < genome_kind(genome, record)->genes.count; gene++) {
            check_gene(genome, record, gene, diagnostics);
        }
    }
    if (genome->world->genome.check != NULL) {
        genome->world->genome.check(genome, diagnostics);
    }
    return !diagnostics_failed(diagnostics, first);
}

uint64_t genome_hash(const Genome *genome) {
    Phenotype *phenotype = genome->world->genome.express(genome);
    const uint64_t hash = phenotype->hash;
    genome->world->genome.free_phenotype(phenotype);
    return hash;
}

Networks genome_networks(const Genome *genome) {
    Networks networks = {0};
    genome->world->genome.networks(genome, &networks);
    return networks;
}

bool genome_gene_applies(const Genome *genome, size_t record, size_t field) {
    const GenomeType *type = &genome->world->genome;
    return type->gene_applies == NULL || type->gene_applies(genome, record, field);
}
