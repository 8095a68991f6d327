#include "core/worlds/sticks/genes.h"

#include "core/base/hash.h"
#include "core/worlds/review.h"

static const char *const ENCODING_NAMES[ENCODING_COUNT + 1] = {
    [ENCODING_F1] = "f1", [ENCODING_F0] = "f0", [ENCODING_F9] = "f9"};
static const Alias ENCODING_ALIASES[] = {{"1", "f1"}, {"0", "f0"}, {"9", "f9"}, {NULL, NULL}};

static const Field GENOTYPE_GENES[GENOTYPE_GENE_COUNT] = {
    [GENOTYPE_ENCODING] = {.name = "encoding",
                           .type = FIELD_CHOICE,
                           .choices = ENCODING_NAMES,
                           .choice_aliases = ENCODING_ALIASES,
                           .help = "the Framsticks encoding that the genotype is written in"},
    [GENOTYPE_TEXT] = {.name = "text",
                       .type = FIELD_TEXT,
                       .text_form = TEXT_CODE,
                       .help = "the genotype, such as X(X,X)"},
};

static const Field NOTE_GENES[NOTE_GENE_COUNT] = {
    [NOTE_KEY] = {.name = "key",
                  .type = FIELD_TEXT,
                  .initial_text = "info",
                  .help = "the note's key in a .gen file"},
    [NOTE_TEXT] = {.name = "text", .type = FIELD_TEXT, .help = "what the note says"},
};

const RecordKind STICKS_KINDS[STICKS_KIND_COUNT] = {
    [STICKS_CREATURE] = {.name = "creature", .help = "a body of sticks, with its brain"},
    [STICKS_GENOTYPE] = {.name = "genotype",
                         .help = "body and brain, as Framsticks writes them",
                         .genes = FIELD_TABLE(GENOTYPE_GENES),
                         .content = "text"},
    [STICKS_NOTE] = {.name = "note",
                     .help = "a remark or a measure, which has no effect",
                     .genes = FIELD_TABLE(NOTE_GENES),
                     .content = "text"},
};

Genome *sticks_genome_new(const WorldType *world, const char *name, Encoding encoding,
                          const char *text) {
    Genome *genome = genome_new(world, name);
    Value *genes = genome_append(genome, STICKS_GENOTYPE)->genes;
    value_set_number(&genes[GENOTYPE_ENCODING], encoding);
    value_set_text(&genes[GENOTYPE_TEXT], text);
    return genome;
}

static size_t find_genotype(const Genome *genome, size_t from) {
    for (size_t i = from; i < genome->records.count; i++) {
        if (genome->records.items[i].kind == STICKS_GENOTYPE) {
            return i;
        }
    }
    return NOT_FOUND;
}

size_t sticks_genotype_record(const Genome *genome) {
    return find_genotype(genome, 0);
}

typedef struct Writing {
    Encoding encoding;
    const char *text;
    size_t prefix_length;
} Writing;

static Writing read_genotype(const Genome *genome, Diagnostics *diagnostics) {
    const size_t record = sticks_genotype_record(genome);
    Writing genotype = {ENCODING_F1, "", 0};
    if (record == NOT_FOUND) {
        return genotype;
    }
    const Value *genes = genome->records.items[record].genes;
    const char *written = value_text(&genes[GENOTYPE_TEXT]);
    encoding_split(written, &genotype.encoding, &genotype.text, diagnostics);
    genotype.prefix_length = (size_t)(genotype.text - written);
    const Value *stated = &genes[GENOTYPE_ENCODING];
    if (!field_allows(&GENOTYPE_GENES[GENOTYPE_ENCODING], stated->number)) {
        return genotype;
    }
    const Encoding encoding = (Encoding)stated->number;
    if (genotype.prefix_length == 0) {
        genotype.encoding = encoding;
    } else if (stated->given && encoding != genotype.encoding) {
        Diagnostic *error =
            diagnose_error(diagnostics, "this prefix means %s, but the encoding is stated as %s",
                           encoding_name(genotype.encoding), encoding_name(encoding));
        diagnostic_hint(error, "write encoding=\"%s\"", encoding_name(genotype.encoding));
        error->value.offset = strcspn(written, "/");
        error->value.length = genotype.prefix_length - error->value.offset;
    }
    return genotype;
}

static Writing genotype_of(const Genome *genome) {
    Diagnostics unheard = {0};
    const Writing genotype = read_genotype(genome, &unheard);
    diagnostics_free(&unheard);
    return genotype;
}

Encoding sticks_encoding(const Genome *genome) {
    return genotype_of(genome).encoding;
}

const char *sticks_text(const Genome *genome) {
    return genotype_of(genome).text;
}

Model sticks_model(const Genome *genome) {
    const Writing genotype = genotype_of(genome);
    Diagnostics unheard = {0};
    Model model;
    model_build(genotype.encoding, genotype.text, &model, &unheard);
    diagnostics_free(&unheard);
    return model;
}

static void check_genotype(const Genome *genome, size_t record, Diagnostics *diagnostics) {
    const size_t first = diagnostics->count;
    const Writing genotype = read_genotype(genome, diagnostics);
    size_t shift = 0;
    if (!diagnostics_failed(diagnostics, first)) {
        Model model;
        model_build(genotype.encoding, genotype.text, &model, diagnostics);
        model_free(&model);
        shift = genotype.prefix_length;
    }
    for (size_t i = first; i < diagnostics->count; i++) {
        ValuePlace *place = &diagnostics->items[i].value;
        *place = (ValuePlace){true, record, GENOTYPE_TEXT,
                              place->length > 0 ? place->offset + shift : 0, place->length};
    }
}

void sticks_check(const Genome *genome, Diagnostics *diagnostics) {
    const size_t record = sticks_genotype_record(genome);
    if (record == NOT_FOUND) {
        Diagnostic *error = diagnose_error(diagnostics, "a creature of sticks needs a <genotype>");
        diagnostic_at_value(diagnostic_hint(error, "for example <genotype>X(X,X)</genotype>"), 0,
                            NOT_FOUND);
        return;
    }
    check_genotype(genome, record, diagnostics);
    const size_t second = find_genotype(genome, record + 1);
    if (second != NOT_FOUND) {
        diagnostic_at_value(diagnose_error(diagnostics, "a creature has only one <genotype>"),
                            second, NOT_FOUND);
    }
}

void sticks_review(const Genome *genome, const Networks *networks, Diagnostics *diagnostics) {
    if (networks->count > 0) {
        review_senses(genome, &networks->items[0], NULL, diagnostics);
    }
}

void sticks_place_node(const Genome *genome, const Node *node, Diagnostic *diagnostic) {
    Model model = sticks_model(genome);
    const GeneSpan text = model.neurons.items[node->number].text;
    diagnostic->value = (ValuePlace){true, sticks_genotype_record(genome), GENOTYPE_TEXT,
                                     genotype_of(genome).prefix_length + text.start, text.length};
    model_free(&model);
}

bool sticks_gene_applies(const Genome *genome, size_t record, size_t field) {
    const Record *asked = &genome->records.items[record];
    return asked->kind != STICKS_GENOTYPE || field != GENOTYPE_ENCODING ||
           asked->genes[field].given || genotype_of(genome).prefix_length == 0;
}

Phenotype *sticks_express(const Genome *genome) {
    const Writing genotype = genotype_of(genome);
    Blueprint *blueprint = NEW(Blueprint);
    blueprint->phenotype.hash = hash_string(hash_integer(0, genotype.encoding), genotype.text);
    blueprint->model = sticks_model(genome);
    blueprint->skeleton = skeleton_new(&blueprint->model);
    blueprint->brain = brain_new(&blueprint->model);
    return &blueprint->phenotype;
}

void sticks_free_phenotype(Phenotype *phenotype) {
    Blueprint *blueprint = (Blueprint *)phenotype;
    if (blueprint != NULL) {
        brain_free(blueprint->brain);
        skeleton_free(blueprint->skeleton);
        model_free(&blueprint->model);
        free(blueprint);
    }
}
