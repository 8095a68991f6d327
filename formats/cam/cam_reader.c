#include "formats/cam/cam.h"

#include "core/base/field_text.h"
#include "core/worlds/cambrium/cambrium.h"
#include "core/worlds/cambrium/formula.h"

enum { MOST_CAM_FIELDS = GENE_BRAIN_RANDOM + 2, MOST_RENAMINGS_SHOWN = 8 };

static const char *const PART_TYPES[] = {"brain", "eye", "mouth", "engine", NULL};
static const Field TYPE = {"type", FIELD_CHOICE, .choices = PART_TYPES};
// Signed or not, as the highest byte holds flags.
static const Field COLOR = {"color", FIELD_INTEGER, .low = INT32_MIN, .high = UINT32_MAX};

const char *cam_part_type(size_t kind) {
    return PART_TYPES[kind - PART_BRAIN];
}

const char *cam_gene_name(size_t kind, size_t gene) {
    if (kind == CAMBRIUM_CREATURE && gene == GENE_SPLIT_ENERGY) {
        return "maxenergy";
    }
    if (kind != CAMBRIUM_CREATURE && gene == GENE_AT) {
        return "phi";
    }
    return CAMBRIUM_KINDS[kind].genes.fields[gene].name;
}

static void read_genes(XmlReader *reader, size_t element, Record *record) {
    const FieldTable *genes = &CAMBRIUM_KINDS[record->kind].genes;
    Field fields[MOST_CAM_FIELDS];
    for (size_t i = 0; i < genes->count; i++) {
        fields[i] = genes->fields[i];
        fields[i].name = cam_gene_name(record->kind, i);
    }
    const bool is_root = record->kind == CAMBRIUM_CREATURE;
    if (is_root) {
        fields[GENE_COLOR] = COLOR;
    }
    Value type = {0};
    const Binding bindings[] = {
        {&(FieldTable){.fields = fields, .count = genes->count}, record->genes},
        {&(FieldTable){.fields = &TYPE, .count = 1}, &type}};
    record->source = element;
    xml_read_attributes(reader, element, bindings, is_root ? 1 : 2);
    xml_refuse_text(reader, element);
    if (is_root && record->genes[GENE_COLOR].given) {
        Value *color = &record->genes[GENE_COLOR];
        color->number = cam_swap_color((uint32_t)(int64_t)color->number);
    }
}

static bool read_part(XmlReader *reader, size_t element, Genome *genome) {
    const XmlDocument *document = reader->document;
    Diagnostics *diagnostics = reader->diagnostics;
    const XmlAttribute *attribute = xml_attribute(xml_element(document, element), NULL, TYPE.name);
    double type = 0;
    if (attribute == NULL) {
        diagnostic_hint(xml_report_missing(reader, element, TYPE.name),
                        "one of brain, eye, mouth, engine");
        return false;
    }
    if (!field_parse_number(&TYPE, attribute->value, &type, diagnostics)) {
        xml_place_last(reader, attribute->value_span);
        return false;
    }
    read_genes(reader, element, genome_append(genome, PART_BRAIN + (size_t)type));
    xml_refuse_children(reader, element);
    return true;
}

// Returns false if it passed over a part.
static bool read_parts(XmlReader *reader, Genome *genome) {
    const XmlDocument *document = reader->document;
    bool is_whole = true;
    size_t list_count = 0;
    FOR_EACH_XML_CHILD(list, document, 0) {
        if (xml_choose_element(reader, list, (const char *const[]){"parts", NULL}) != 0) {
            is_whole = false;
            continue;
        }
        if (list_count++ > 0) {
            xml_place_element(document, diagnose_error(reader->diagnostics, "<parts> is repeated"),
                              list);
        }
        free(xml_read_values(reader, list, &(FieldTable){0}));
        FOR_EACH_XML_CHILD(part, document, list) {
            is_whole = xml_choose_element(reader, part, (const char *const[]){"part", NULL}) == 0 &&
                       read_part(reader, part, genome) && is_whole;
        }
    }
    return is_whole;
}

static bool repeats_an_id(const Genome *genome, size_t record) {
    for (size_t i = 1; i < record; i++) {
        if (string_equal(part_id(genome, i), part_id(genome, record))) {
            return true;
        }
    }
    return false;
}

static bool is_mentioned(const Genome *genome, const char *id) {
    for (size_t i = 1; i < genome->records.count; i++) {
        const Record *part = &genome->records.items[i];
        if (part_has_formula(part->kind) &&
            strstr(value_text(&part->genes[GENE_FORMULA]), id) != NULL) {
            return true;
        }
    }
    return false;
}

// A new id must not give a meaning to a formula that names no part. The caller frees.
static char *new_id(const Genome *genome, const char *old) {
    char *id = part_unused_id(genome, old);
    if (is_mentioned(genome, id)) {
        char *stem = string_printf("%s_copy", id);
        free(id);
        id = part_unused_id(genome, stem);
        free(stem);
    }
    return id;
}

// The original copied parts with their ids, and a formula then meant the first.
static void rename_duplicates(XmlReader *reader, Genome *genome) {
    Text renamings = {0};
    size_t count = 0;
    size_t first = 0;
    for (size_t i = 1; i < genome->records.count && i <= MOST_PARTS; i++) {
        if (!repeats_an_id(genome, i) || !part_id_is_legal(part_id(genome, i))) {
            continue;
        }
        char *id = new_id(genome, part_id(genome, i));
        first = count == 0 ? i : first;
        if (++count <= MOST_RENAMINGS_SHOWN) {
            text_printf(&renamings, "%s%s to %s", count > 1 ? ", " : "", part_id(genome, i), id);
        }
        value_set_text(&genome->records.items[i].genes[GENE_ID], id);
        free(id);
    }
    if (count > 0 && !reader->is_quiet) {
        Diagnostic *note =
            diagnose_note(reader->diagnostics, "renamed %zu %s with the id of an earlier one: %s%s",
                          count, count == 1 ? "part" : "parts", renamings.bytes,
                          count > MOST_RENAMINGS_SHOWN ? ", ..." : "");
        diagnostic_hint(note, "formulas still mean the first part with each id");
        cam_locate(reader->document, genome, diagnostic_at_value(note, first, GENE_ID));
    }
    text_free(&renamings);
}

// Our files say "Eye.green" and "Brain" for the original's "Eye.1" and "Brain.0".
static void name_channels(Genome *genome, size_t record) {
    Terms terms = {0};
    formula_parse(genome, record, &terms, NULL);
    Value *formula = &genome->records.items[record].genes[GENE_FORMULA];
    Text named = {0};
    size_t done = 0;
    for (size_t i = 0; i < terms.count; i++) {
        const Term *term = &terms.items[i];
        if (term->source != NOT_FOUND) {
            const char *channel =
                part_channel_name(genome->records.items[term->source].kind, term->channel);
            text_append_bytes(&named, formula->text + done, term->name.offset - done);
            text_printf(&named, "%s%s%s", part_id(genome, term->source), channel != NULL ? "." : "",
                        channel != NULL ? channel : "");
            done = term->name.offset + term->name.length;
        }
    }
    text_append(&named, value_text(formula) + done);
    value_set_text(formula, named.bytes);
    text_free(&named);
    LIST_FREE(&terms);
}

void cam_read(XmlReader *reader, const char *name, Creatures *out) {
    reader->commas_are_decimal = true;
    Genome *genome = genome_new(&CAMBRIUM, name);
    read_genes(reader, 0, &genome->records.items[0]);
    const bool is_whole = read_parts(reader, genome);
    rename_duplicates(reader, genome);
    xml_check_genome(reader, genome, !is_whole, cam_locate);
    if (diagnostics_failed(reader->diagnostics, reader->first)) {
        genome_free(genome);
        return;
    }
    for (size_t i = 1; i < genome->records.count; i++) {
        if (part_has_formula(genome->records.items[i].kind)) {
            name_channels(genome, i);
        }
    }
    LIST_PUSH(out, creature_from_genome(genome));
}

void cam_locate(const XmlDocument *document, const Genome *genome, Diagnostic *diagnostic) {
    const ValuePlace place = diagnostic->value;
    if (!place.known || place.record >= genome->records.count) {
        xml_place_element(document, diagnostic, 0);
        return;
    }
    const Record *record = &genome->records.items[place.record];
    const bool has_gene = place.field < CAMBRIUM_KINDS[record->kind].genes.count;
    const char *name = has_gene ? cam_gene_name(record->kind, place.field) : NULL;
    const XmlAttribute *attribute =
        xml_attribute(xml_element(document, record->source), NULL, name);
    if (has_gene && attribute != NULL &&
        strlen(attribute->value) != strlen(value_text(&record->genes[place.field]))) {
        // The text was respelt on reading, so places within it no longer hold.
        diagnostic->value.offset = diagnostic->value.length = 0;
    }
    xml_place_attribute(document, diagnostic, record->source, NULL, name);
}
