#include "core/run/watching/facets.h"

#include <stdio.h>

typedef enum BodyFacet {
    BY_ID,
    BY_AGE,
    BY_ENERGY,
    BY_FITNESS,
    BY_CHILDREN,
    BY_GENERATION,
    BY_FOUNDER,
    BY_GENOTYPE,
    BY_PARENT,
    BY_X,
    BY_Y,
    BY_HEADING,
    BODY_FACETS,
} BodyFacet;

static const Field OF_BODY[BODY_FACETS] = {
    [BY_ID] = {"id", FIELD_INTEGER, .help = "ids rise in the order of birth"},
    [BY_AGE] = {"age", FIELD_INTEGER, .help = "ticks since its birth"},
    [BY_ENERGY] = {"energy", FIELD_REAL, .help = "its energy now"},
    [BY_FITNESS] = {"fitness", FIELD_REAL, .help = "its fitness so far"},
    [BY_CHILDREN] = {"children", FIELD_INTEGER, .help = "how many it has had"},
    [BY_GENERATION] = {"generation", FIELD_INTEGER, .help = "births between it and a founder"},
    [BY_FOUNDER] = {"founder", FIELD_INTEGER, .help = "the genotype that its line began with"},
    [BY_GENOTYPE] = {"genotype", FIELD_INTEGER, .help = "shared until a mutation"},
    [BY_PARENT] = {"parent", FIELD_INTEGER, .help = "its parent's id"},
    [BY_X] = {"x", FIELD_REAL, .help = "its position"},
    [BY_Y] = {"y", FIELD_REAL, .help = "its position"},
    [BY_HEADING] = {"heading", FIELD_ANGLE, .help = "where it faces"},
};
static const Field PART_COUNT = {"count", FIELD_INTEGER, .help = "how many of these it has"};
static const Field WEIGHT = {"weight", FIELD_REAL, .help = "the weight of this link"};

static double of_body(BodyFacet facet, const World *world, const Body *body) {
    const Ancestry ancestry = body->genotype != NULL ? body->genotype->ancestry : (Ancestry){0};
    const double values[BODY_FACETS] = {
        [BY_ID] = (double)body->id,
        [BY_AGE] = (double)(world->tick - body->born),
        [BY_ENERGY] = body->energy,
        [BY_FITNESS] = body->fitness,
        [BY_CHILDREN] = (double)body->children,
        [BY_GENERATION] = (double)body->generation,
        [BY_FOUNDER] = (double)ancestry.founder,
        [BY_GENOTYPE] = (double)ancestry.id,
        [BY_PARENT] = (double)body->parent,
        [BY_X] = body->x,
        [BY_Y] = body->y,
        [BY_HEADING] = body->heading,
    };
    const bool is_id = facet >= BY_FOUNDER && facet <= BY_PARENT;
    return is_id && values[facet] == 0 ? (double)NAN : values[facet];
}

static void name_link(const Networks *networks, size_t network, size_t link, Text *name) {
    text_clear(name);
    if (networks->count > 1) {
        text_printf(name, "%s:", networks->items[network].name);
    }
    network_link_name(&networks->items[network], link, name);
}

static double weight_in(const Genome *genome, const char *wanted) {
    Networks networks = genome_networks(genome);
    Text name = {0};
    double weight = (double)NAN;
    for (size_t n = 0; n < networks.count; n++) {
        for (size_t i = 0; isnan(weight) && i < networks.items[n].links.count; i++) {
            name_link(&networks, n, i, &name);
            weight = string_equal(text_string(&name), wanted)
                         ? networks.items[n].links.items[i].weight
                         : weight;
        }
    }
    text_free(&name);
    networks_free(&networks);
    return weight;
}

static FacetValue of_genome(const Facet *facet, const Genome *genome) {
    if (facet->source == FACET_WEIGHT) {
        return (FacetValue){weight_in(genome, facet->name), NULL};
    }
    size_t count = 0;
    for (size_t i = 0; i < genome->records.count; i++) {
        const Record *record = &genome->records.items[i];
        if (record->kind == facet->kind && count++ == facet->ordinal &&
            facet->source == FACET_GENE && genome_gene_applies(genome, i, facet->index)) {
            const Value *gene = &record->genes[facet->index];
            return facet->field->type == FIELD_TEXT ? (FacetValue){(double)NAN, value_text(gene)}
                                                    : (FacetValue){gene->number, NULL};
        }
    }
    return (FacetValue){facet->source == FACET_PART_COUNT ? (double)count : (double)NAN, NULL};
}

FacetValue facet_value(const Facet *facet, const World *world, const Body *body) {
    if (facet->source == FACET_OF_BODY) {
        return (FacetValue){of_body((BodyFacet)facet->index, world, body), NULL};
    }
    if (facet->source == FACET_BODY_VALUE) {
        return (FacetValue){body->values[facet->index], NULL};
    }
    return body->genotype != NULL ? of_genome(facet, body->genotype->genome)
                                  : (FacetValue){(double)NAN, NULL};
}

FacetValue facet_read(FacetReader *reader, const World *world, const Body *body) {
    if (reader->facet->source < FACET_GENE || body->genotype == NULL) {
        return facet_value(reader->facet, world, body);
    }
    const size_t slot = (size_t)body->genotype->ancestry.id % FACET_MEMORY;
    if (reader->genotypes[slot] != body->genotype) {
        reader->genotypes[slot] = body->genotype;
        reader->values[slot] = facet_value(reader->facet, world, body);
    }
    return reader->values[slot];
}

PRINTF_LIKE(3, 4) static void add(Facets *facets, Facet facet, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(facet.name, sizeof facet.name, format, arguments);
    va_end(arguments);
    facet.is_category = facet.is_category || facet.field->type >= FIELD_BOOL;
    if (length < FACET_NAME_SIZE) {
        LIST_PUSH(facets, facet);
    }
}

static size_t index_of(const Facets *facets, const char *name) {
    for (size_t i = 0; i < facets->count; i++) {
        if (string_equal_loosely(facets->items[i].name, name)) {
            return i;
        }
    }
    return NOT_FOUND;
}

static void add_genes(Facets *facets, const WorldType *type, size_t kind, size_t ordinal) {
    const RecordKind *record = &type->genome.kinds[kind];
    for (size_t i = 0; i < record->genes.count; i++) {
        const Field *field = &record->genes.fields[i];
        const Facet facet = {
            .field = field, .source = FACET_GENE, .index = i, .kind = kind, .ordinal = ordinal};
        if (kind > 0) {
            add(facets, facet, "%s%zu.%s", record->name, ordinal + 1, field->name);
        } else {
            add(facets, facet, "%s%s", index_of(facets, field->name) != NOT_FOUND ? "gene." : "",
                field->name);
        }
    }
}

// Those that need no creature to be known.
static void add_common(Facets *facets, const WorldType *type) {
    for (size_t i = 0; i < BODY_FACETS; i++) {
        add(facets,
            (Facet){
                .field = &OF_BODY[i], .index = i, .is_category = i >= BY_FOUNDER && i <= BY_PARENT},
            "%s", OF_BODY[i].name);
    }
    for (size_t i = 0; i < type->body_values.count; i++) {
        const Field *field = &type->body_values.fields[i];
        add(facets, (Facet){.field = field, .source = FACET_BODY_VALUE, .index = i}, "%s",
            field->name);
    }
    add_genes(facets, type, 0, 0);
    for (size_t kind = 1; kind < type->genome.kind_count; kind++) {
        if (type->genome.kinds[kind].is_part) {
            add(facets, (Facet){.field = &PART_COUNT, .source = FACET_PART_COUNT, .kind = kind},
                "%s-count", type->genome.kinds[kind].name);
        }
    }
}

// A record that only spells out a link is left to that link's weight.
static void add_records(Facets *facets, const Genome *genome) {
    const GenomeType *type = &genome->world->genome;
    size_t *counts = NEW_ARRAY(size_t, type->kind_count);
    for (size_t i = 1; i < genome->records.count; i++) {
        const size_t kind = genome->records.items[i].kind;
        if (type->kinds[kind].parent == 0) {
            add_genes(facets, genome->world, kind, counts[kind]++);
        }
    }
    free(counts);
}

static void add_weights(Facets *facets, const Genome *genome) {
    Networks networks = genome_networks(genome);
    Text name = {0};
    for (size_t n = 0; n < networks.count; n++) {
        for (size_t i = 0; i < networks.items[n].links.count; i++) {
            if (networks.items[n].links.items[i].gene.editable) {
                name_link(&networks, n, i, &name);
                add(facets, (Facet){.field = &WEIGHT, .source = FACET_WEIGHT}, "%s",
                    text_string(&name));
            }
        }
    }
    text_free(&name);
    networks_free(&networks);
}

void facets_list(const World *world, const Body *body, Facets *facets) {
    Facets all = {0};
    add_common(&all, world->type);
    if (body->genotype != NULL) {
        add_records(&all, body->genotype->genome);
    }
    for (size_t i = 0; i < all.count; i++) {
        const Facet *facet = &all.items[i];
        if (facet->field == &OF_BODY[BY_PARENT] ||
            facet_value_exists(facet_value(facet, world, body))) {
            LIST_PUSH(facets, *facet);
        }
    }
    LIST_FREE(&all);
    if (body->genotype != NULL) {
        add_weights(facets, body->genotype->genome);
    }
}

bool facet_find(const WorldType *type, const char *name, Facet *facet) {
    Facets facets = {0};
    add_common(&facets, type);
    if (strstr(name, "->") != NULL) {
        add(&facets, (Facet){.field = &WEIGHT, .source = FACET_WEIGHT}, "%s", name);
    }
    const unsigned long ordinal = strtoul(name + strcspn(name, "0123456789"), NULL, 10);
    for (size_t kind = 1; ordinal > 0 && kind < type->genome.kind_count; kind++) {
        add_genes(&facets, type, kind, ordinal - 1);
    }
    const size_t index = index_of(&facets, name);
    if (index != NOT_FOUND) {
        *facet = facets.items[index];
    }
    LIST_FREE(&facets);
    return index != NOT_FOUND;
}

bool facet_require(const World *world, const char *name, Facet *facet, Diagnostics *diagnostics) {
    const bool is_known = facet_find(world->type, name, facet);
    const size_t best = world_best_body(world);
    if (is_known && (best == NOT_FOUND || facet->field == &OF_BODY[BY_PARENT])) {
        return true;
    }
    FacetReader reader = {.facet = facet};
    for (size_t i = 0; is_known && i < world->type->body_count(world); i++) {
        const Body body = world->type->body(world, i);
        if (body.alive && facet_value_exists(facet_read(&reader, world, &body))) {
            return true;
        }
    }
    Facets facets = {0};
    const Body example = best != NOT_FOUND ? world->type->body(world, best) : (Body){0};
    facets_list(world, &example, &facets);
    NearestName nearest = {.wanted = name};
    for (size_t i = 0; !is_known && i < facets.count; i++) {
        nearest_name_offer(&nearest, facets.items[i].name);
    }
    Diagnostic *error =
        diagnose_error(diagnostics, "no living creature has a field or gene \"%s\"", name);
    if (nearest.best != NULL) {
        diagnostic_suggest(error, &nearest);
    } else {
        Text names = {0};
        for (size_t i = 0; i < facets.count && names.length < 300; i++) {
            text_printf(&names, "%s%s", i > 0 ? ", " : "", facets.items[i].name);
        }
        diagnostic_hint(error, "among them are %s", text_string(&names));
        text_free(&names);
    }
    LIST_FREE(&facets);
    return false;
}
