#include "inspector/genome/genes.h"

#include "core/base/field_text.h"
#include "core/base/numbers.h"

// The text that a record must have, such as a part's id; or NULL.
static const char *record_id(const Genome *genome, size_t record) {
    const FieldTable *table = &genome_kind(genome, record)->genes;
    for (size_t i = 0; record > 0 && i < table->count; i++) {
        if (table->fields[i].type == FIELD_TEXT && table->fields[i].required) {
            return value_text(&genome->records.items[record].genes[i]);
        }
    }
    return NULL;
}

// NULL for one that was added since.
static const Record *opened_record(const Document *document, size_t record) {
    const Genome *genome = document_genome(document);
    const Genome *opened = document->subject.creature.genome;
    const Record *now = &genome->records.items[record];
    const char *id = record_id(genome, record);
    for (size_t i = 0; i < opened->records.count; i++) {
        const Record *then = &opened->records.items[i];
        if (then->kind == now->kind && then->source == now->source &&
            (now->source != NOT_FOUND ||
             (id != NULL ? string_equal(id, record_id(opened, i)) : i == record))) {
            return then;
        }
    }
    return NULL;
}

static void add_group(Genes *genes, GeneGroup group) {
    group.end = genes->all.count;
    for (size_t i = group.first; i < group.end; i++) {
        group.edited = group.edited || genes->all.items[i].edited;
    }
    if (group.end > group.first || group.record != NOT_FOUND) {
        LIST_PUSH(&genes->groups, group);
    } else {
        free(group.name);
    }
}

static bool is_first_of_kind(const Genome *genome, size_t record) {
    size_t first = 0;
    while (genome->records.items[first].kind != genome->records.items[record].kind) {
        first++;
    }
    return first == record;
}

static void add_record(Genes *genes, const Document *document, size_t record) {
    const Genome *genome = document_genome(document);
    const RecordKind *kind = genome_kind(genome, record);
    const char *id = record > 0 ? record_id(genome, record) : kind->name;
    id = id == NULL && kind->content != NULL && is_first_of_kind(genome, record) ? kind->name : id;
    const GeneGroup group = {id != NULL ? string_copy(id)
                                        : string_printf("%s-%zu", kind->name, record),
                             record > 0 ? kind->name : genome->world->name, kind->help, record,
                             .first = genes->all.count};
    const Record *opened = opened_record(document, record);
    for (size_t field = 0; field < kind->genes.count; field++) {
        if (!genome_gene_applies(genome, record, field)) {
            continue;
        }
        const char *name = kind->genes.fields[field].name;
        const Value *value = &genome->records.items[record].genes[field];
        LIST_PUSH(&genes->all,
                  (Gene){GENE_OF_RECORD, record, field,
                         .name = record > 0 ? string_printf("%s.%s", group.name, name)
                                            : string_copy(name),
                         .label = string_copy(name),
                         .edited = opened == NULL || !value_equal(value, &opened->genes[field])});
    }
    add_group(genes, group);
}

static void add_link(Genes *genes, const Document *document, size_t index, size_t link) {
    const Network *network = &document->networks.items[index];
    Text name = {0};
    network_link_name(network, link, &name);
    char *whole = string_printf("%s.%s", network->name, text_string(&name));
    const size_t arrow = strlen(network->nodes.items[network->links.items[link].from].name);
    text_splice(&name, arrow, strlen("->"), " → ");
    LIST_PUSH(&genes->all,
              (Gene){GENE_OF_LINK, index, link, .name = whole, .label = text_release(&name),
                     .edited = document_link_is_edited(document, index, link)});
}

static void add_network(Genes *genes, const Document *document, size_t index, const bool *wiring) {
    const Network *network = &document->networks.items[index];
    const GeneGroup group = {string_copy(network->name), "network", network->purpose, NOT_FOUND,
                             .first = genes->all.count};
    for (size_t i = 0; i < network->nodes.count; i++) {
        const Node *node = &network->nodes.items[i];
        for (size_t kind = 0; kind < PROPERTY_COUNT; kind++) {
            const NodeProperty *property = &node->properties[kind];
            const size_t record = property->gene.record;
            if (property->name != NULL && property->gene.editable &&
                (record == NOT_FOUND ||
                 wiring[document_genome(document)->records.items[record].kind])) {
                LIST_PUSH(&genes->all, (Gene){GENE_OF_NODE, index, i, (NodePropertyKind)kind,
                                              string_printf("%s.%s.%s", network->name, node->name,
                                                            property->name),
                                              string_printf("%s of %s", property->name, node->name),
                                              document_node_is_edited(document, index, i)});
            }
        }
    }
    for (size_t link = 0; link < network->links.count; link++) {
        if (network->links.items[link].gene.editable) {
            add_link(genes, document, index, link);
        }
    }
    add_group(genes, group);
}

// By kind of record: whether it only spells out links, or holds those that do. The caller frees.
static bool *find_wiring_kinds(const Document *document) {
    const Genome *genome = document_genome(document);
    const GenomeType *type = &genome->world->genome;
    bool *wiring = NEW_ARRAY(bool, type->kind_count);
    for (size_t i = 0; i < document->networks.count; i++) {
        const Network *network = &document->networks.items[i];
        for (size_t link = 0; link < network->links.count; link++) {
            const GeneRef gene = network->links.items[link].gene;
            size_t kind = gene.editable && gene.record != NOT_FOUND
                              ? genome->records.items[gene.record].kind
                              : 0;
            for (; kind != 0 && !type->kinds[kind].is_part && type->kinds[kind].content == NULL;
                 kind = type->kinds[kind].parent) {
                wiring[kind] = true;
            }
        }
    }
    return wiring;
}

Genes genes_of(const Document *document) {
    Genes genes = {0};
    const Genome *genome = document_genome(document);
    bool *wiring = find_wiring_kinds(document);
    for (size_t record = 0; record < genome->records.count; record++) {
        if (!wiring[genome->records.items[record].kind]) {
            add_record(&genes, document, record);
        }
    }
    for (size_t network = 0; network < document->networks.count; network++) {
        add_network(&genes, document, network, wiring);
    }
    free(wiring);
    return genes;
}

void genes_free(Genes *genes) {
    for (size_t i = 0; i < genes->all.count; i++) {
        free(genes->all.items[i].name);
        free(genes->all.items[i].label);
    }
    for (size_t i = 0; i < genes->groups.count; i++) {
        free(genes->groups.items[i].name);
    }
    LIST_FREE(&genes->all);
    LIST_FREE(&genes->groups);
}

// An exact match comes first, as a part "Brain" may stand beside a network "brain".
static size_t require(const Genes *genes, bool of_groups, const char *name,
                      Diagnostics *diagnostics) {
    NearestName nearest = {.wanted = name};
    size_t loose = NOT_FOUND;
    for (size_t i = 0; i < (of_groups ? genes->groups.count : genes->all.count); i++) {
        const char *own = of_groups ? genes->groups.items[i].name : genes->all.items[i].name;
        if (string_equal(own, name)) {
            return i;
        }
        loose = loose == NOT_FOUND && string_equal_loosely(own, name) ? i : loose;
        nearest_name_offer(&nearest, own);
    }
    if (loose == NOT_FOUND) {
        diagnostic_suggest(diagnose_error(diagnostics, "no %s is named \"%s\"",
                                          of_groups ? "part or group" : "gene", name),
                           &nearest);
    }
    return loose;
}

const Gene *genes_require(const Genes *genes, const char *name, Diagnostics *diagnostics) {
    const size_t index = require(genes, false, name, diagnostics);
    return index != NOT_FOUND ? &genes->all.items[index] : NULL;
}

const GeneGroup *genes_require_group(const Genes *genes, const char *name,
                                     Diagnostics *diagnostics) {
    const size_t index = require(genes, true, name, diagnostics);
    return index != NOT_FOUND ? &genes->groups.items[index] : NULL;
}

bool gene_matches(const Gene *gene, const char *part) {
    return string_holds(gene->name, part);
}

const Field *gene_field(const Document *document, const Gene *gene) {
    return &genome_kind(document_genome(document), gene->owner)->genes.fields[gene->index];
}

const Value *gene_value(const Document *document, const Gene *gene) {
    return &document_genome(document)->records.items[gene->owner].genes[gene->index];
}

static NodeProperty number_of(const Document *document, const Gene *gene) {
    const Network *network = &document->networks.items[gene->owner];
    if (gene->kind == GENE_OF_NODE) {
        return network->nodes.items[gene->index].properties[gene->property];
    }
    const Link *link = &network->links.items[gene->index];
    return (NodeProperty){"weight", link->weight, link->gene, link->legal, 0};
}

double gene_number(const Document *document, const Gene *gene) {
    return number_of(document, gene).value;
}

Range gene_range(const Document *document, const Gene *gene) {
    return number_of(document, gene).legal;
}

void gene_append_value(const Document *document, const Gene *gene, Text *out) {
    if (gene->kind == GENE_OF_RECORD) {
        field_display(gene_field(document, gene), gene_value(document, gene), out);
    } else {
        text_append(out, number_exact(gene_number(document, gene)).text);
    }
}

void gene_append_help(const Document *document, const Gene *gene, Text *out) {
    if (gene->kind != GENE_OF_RECORD) {
        text_printf(out, "a %s is ", number_of(document, gene).name);
        range_describe(gene_range(document, gene), out);
        return;
    }
    const Field *field = gene_field(document, gene);
    text_append(out, field->help != NULL ? field->help : field->name);
    if (field->type == FIELD_ANGLE) {
        text_append(out, " (in degrees)");
    } else if (field->type == FIELD_REAL || field->type == FIELD_INTEGER) {
        text_append(out, " (");
        field_describe_legal(field, out);
        if (field->unit != NULL) {
            text_printf(out, ", in %s", field->unit);
        }
        text_append(out, ")");
    }
}

static bool set_field(Document *document, const Gene *gene, const char *text,
                      Diagnostics *diagnostics) {
    const Field *field = gene_field(document, gene);
    Diagnostics ignored = {0};
    double degrees = 0;
    const bool is_angle = field->type == FIELD_ANGLE;
    const bool is_bare =
        is_angle && field_parse_number(&(Field){.name = field->name}, text, &degrees, &ignored);
    const bool is_legal = !is_angle || is_bare ||
                          field_parse_number(&(Field){.name = field->name, .type = FIELD_ANGLE},
                                             text, &degrees, &ignored);
    if (!is_legal) {
        Diagnostic *error = diagnose_error(
            diagnostics, "%s must be an angle in degrees, not \"%s\"", field->name, text);
        if (ignored.items[0].hint != NULL) {
            diagnostic_hint(error, "%s", ignored.items[0].hint);
        }
    }
    diagnostics_free(&ignored);
    if (!is_legal) {
        return false;
    }
    char *typed = is_bare ? string_printf("%sdeg", number_exact(degrees).text) : string_copy(text);
    const bool done =
        document_set_gene(document, gene->owner, gene->index, typed, EDIT_ALONE, diagnostics);
    free(typed);
    return done;
}

bool gene_set(Document *document, const Gene *gene, const char *text, Diagnostics *diagnostics) {
    if (gene->kind == GENE_OF_RECORD) {
        return set_field(document, gene, text, diagnostics);
    }
    double number = 0;
    if (!field_parse_number(&(Field){.name = gene->name}, text, &number, diagnostics)) {
        return false;
    }
    return gene->kind == GENE_OF_LINK
               ? document_set_weight(document, gene->owner, gene->index, number, EDIT_ALONE,
                                     diagnostics)
               : document_set_property(document, gene->owner, gene->index, gene->property, number,
                                       EDIT_ALONE, diagnostics);
}
