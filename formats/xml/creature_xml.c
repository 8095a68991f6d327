#include "formats/xml/creature_xml.h"

#include "core/base/field_text.h"
#include "core/base/numbers.h"

enum { HEAD_VERSION, HEAD_WORLD, HEAD_NAME, HEAD_COUNT };

// The first two are checked before the others are read.
static const Field HEAD[HEAD_COUNT] = {
    [HEAD_VERSION] = {.name = "version", .type = FIELD_TEXT},
    [HEAD_WORLD] = {.name = "world", .type = FIELD_TEXT},
    [HEAD_NAME] = {.name = "name", .type = FIELD_TEXT},
};
static const FieldTable HEAD_FIELDS = FIELD_TABLE(HEAD);

typedef struct CreatureReader {
    XmlReader *xml;
    Creature creature;
    bool is_partial; // an element was passed over
} CreatureReader;

static size_t content_gene(const RecordKind *kind) {
    return kind->content != NULL ? fields_find(&kind->genes, kind->content) : NOT_FOUND;
}

static void read_content(XmlReader *xml, size_t element, const RecordKind *kind, Value *genes) {
    const size_t gene = content_gene(kind);
    const XmlElement *read = xml_element(xml->document, element);
    if (gene == NOT_FOUND || genes[gene].given) {
        xml_refuse_text(xml, element);
    } else if (read->inside.end != read->span.end) {
        field_parse(&kind->genes.fields[gene], text_string(&read->content), &genes[gene],
                    xml->diagnostics);
    }
}

static void read_note(CreatureReader *reader, size_t element, bool is_origin) {
    Creature *creature = &reader->creature;
    const Binding origin[] = {{&ORIGIN_FIELDS, creature->origin}};
    const Binding state[] = {{&STATE_FIELDS, creature->state},
                             {&creature->genome->world->body_values, creature->body_values}};
    xml_read_attributes(reader->xml, element, is_origin ? origin : state,
                        is_origin ? COUNT_OF(origin) : COUNT_OF(state));
    xml_refuse_text(reader->xml, element);
    xml_refuse_children(reader->xml, element);
}

static void read_children(CreatureReader *reader, size_t parent, size_t parent_kind);

static void read_record(CreatureReader *reader, size_t element, size_t kind) {
    const RecordKind *described = &reader->creature.genome->world->genome.kinds[kind];
    Record *record = genome_append(reader->creature.genome, kind);
    record->source = element;
    xml_read_attributes(reader->xml, element, &(Binding){&described->genes, record->genes}, 1);
    read_content(reader->xml, element, described, record->genes);
    read_children(reader, element, kind);
}

static void read_children(CreatureReader *reader, size_t parent, size_t parent_kind) {
    const XmlDocument *document = reader->xml->document;
    if (xml_element(document, parent)->end == parent + 1) {
        return;
    }
    const GenomeType *type = &reader->creature.genome->world->genome;
    const char **names = NEW_ARRAY(const char *, type->kind_count + 2);
    size_t *kinds = NEW_ARRAY(size_t, type->kind_count);
    size_t count = 0;
    for (size_t kind = 1; kind < type->kind_count; kind++) {
        if (type->kinds[kind].parent == parent_kind) {
            names[count] = type->kinds[kind].name;
            kinds[count++] = kind;
        }
    }
    if (parent_kind == 0) {
        names[count] = "origin";
        names[count + 1] = "state";
    }
    FOR_EACH_XML_CHILD(child, document, parent) {
        const size_t choice = xml_choose_element(reader->xml, child, names);
        if (choice == NOT_FOUND) {
            reader->is_partial = true;
        } else if (choice < count) {
            read_record(reader, child, kinds[choice]);
        } else {
            read_note(reader, child, choice == count);
        }
    }
    free(kinds);
    free(names);
}

static Genome *read_root(XmlReader *xml, size_t element, const WorldType *world, const char *name) {
    Value *head = values_new(&HEAD_FIELDS);
    Genome *genome = genome_new(world, name);
    Record *root = &genome->records.items[0];
    root->source = element;
    const Binding bindings[] = {{&HEAD_FIELDS, head}, {&world->genome.kinds[0].genes, root->genes}};
    xml_read_attributes(xml, element, bindings, COUNT_OF(bindings));
    read_content(xml, element, &world->genome.kinds[0], root->genes);
    if (head[HEAD_NAME].given) {
        free(genome->name);
        genome->name = string_copy(value_text(&head[HEAD_NAME]));
    }
    values_free(head, HEAD_COUNT);
    return genome;
}

void creature_xml_read(XmlReader *reader, size_t element, const WorldType *outer, const char *name,
                       Creatures *out) {
    Diagnostics *diagnostics = reader->diagnostics;
    const size_t first = diagnostics->count;
    const WorldType *world =
        xml_check_version(reader, element) ? xml_read_world(reader, element, outer) : NULL;
    if (world == NULL) {
        return;
    }
    CreatureReader read = {reader, creature_from_genome(read_root(reader, element, world, name)),
                           false};
    read_children(&read, element, 0);
    xml_check_genome(reader, read.creature.genome, read.is_partial, creature_xml_locate);
    if (read.is_partial || diagnostics_failed(diagnostics, first)) {
        creature_free(&read.creature);
    } else {
        LIST_PUSH(out, read.creature);
    }
}

static bool require_creature(XmlReader *reader, size_t element) {
    return xml_choose_element(reader, element, (const char *const[]){"creature", NULL}) == 0;
}

void inner_creature_xml_read(XmlReader *reader, size_t element, const WorldType *outer,
                             Creatures *out) {
    if (require_creature(reader, element)) {
        creature_xml_read(reader, element, outer, "", out);
    }
}

Genome *genome_xml_read(XmlReader *reader, size_t element, const WorldType *outer) {
    Creatures read = {0};
    inner_creature_xml_read(reader, element, outer, &read);
    Genome *genome = NULL;
    if (read.count > 0) {
        genome = read.items[0].genome;
        read.items[0].genome = NULL;
    }
    creatures_free(&read);
    return genome;
}

void population_xml_read(XmlReader *reader, size_t element, Creatures *out) {
    const XmlDocument *document = reader->document;
    if (!xml_check_version(reader, element)) {
        return;
    }
    values_free(xml_read_values(reader, element, &HEAD_FIELDS), HEAD_COUNT);
    const bool has_world = xml_attribute(xml_element(document, element), NULL, "world") != NULL;
    const WorldType *world = has_world ? xml_read_world(reader, element, NULL) : NULL;
    if (has_world && world == NULL) {
        return;
    }
    FOR_EACH_XML_CHILD(child, document, element) {
        inner_creature_xml_read(reader, child, world, out);
    }
}

void creature_xml_locate(const XmlDocument *document, const Genome *genome,
                         Diagnostic *diagnostic) {
    const ValuePlace place = diagnostic->value;
    const bool has_record = place.known && place.record < genome->records.count;
    const size_t element = genome->records.items[has_record ? place.record : 0].source;
    const RecordKind *kind = genome_kind(genome, has_record ? place.record : 0);
    if (!has_record || place.field >= kind->genes.count) {
        xml_place_element(document, diagnostic, element);
    } else if (place.field == content_gene(kind)) {
        const XmlValue content = xml_content_value(xml_element(document, element));
        place_as_typed(&diagnostic->value, content.text, kind->genes.fields[place.field].text_form);
        xml_place_value(document, diagnostic, content);
    } else {
        xml_place_attribute(document, diagnostic, element, &kind->genes,
                            kind->genes.fields[place.field].name);
    }
}

Tag *tags_add_root(Tags *tags, const char *name) {
    Tag *tag = tags_add(tags, name, 0);
    tag_add(tag, HEAD[HEAD_VERSION].name, number_exact(XML_FORMAT_VERSION).text);
    return tag;
}

static bool must_be_stated(const Field *field, const Value *value) {
    Value initial = value_default(field);
    const bool is_default = value_equal(value, &initial);
    value_free(&initial);
    return value->given || !is_default;
}

static void add_genes(Tag *tag, const RecordKind *kind, const Record *record) {
    tag->fields = &kind->genes;
    tag->source = record->source;
    const size_t content = content_gene(kind);
    for (size_t i = 0; i < kind->genes.count; i++) {
        if (!must_be_stated(&kind->genes.fields[i], &record->genes[i])) {
            continue;
        }
        if (i == content) {
            tag->content = string_copy(value_text(&record->genes[i]));
            tag->content_form = kind->genes.fields[i].text_form;
        } else {
            tag_add_value(tag, &kind->genes.fields[i], &record->genes[i]);
        }
    }
}

static void add_head(const Genome *genome, size_t depth, Tags *tags) {
    Tag *tag = depth == 0 ? tags_add_root(tags, "creature") : tags_add(tags, "creature", depth);
    tag_add(tag, HEAD[HEAD_WORLD].name, genome->world->name);
    if (genome->name[0] != '\0') {
        tag_add(tag, HEAD[HEAD_NAME].name, genome->name);
    }
    add_genes(tag, genome_kind(genome, 0), &genome->records.items[0]);
}

static void add_records(const Genome *genome, size_t depth, Tags *tags) {
    const RecordKind *kinds = genome->world->genome.kinds;
    for (size_t i = 1; i < genome->records.count; i++) {
        const Record *record = &genome->records.items[i];
        size_t level = 0;
        for (size_t kind = record->kind; kind != 0; kind = kinds[kind].parent) {
            level++;
        }
        add_genes(tags_add(tags, kinds[record->kind].name, depth + level), &kinds[record->kind],
                  record);
    }
}

void genome_xml_tags(const Genome *genome, size_t depth, Tags *tags) {
    add_head(genome, depth, tags);
    add_records(genome, depth, tags);
}

// A number that could not be read back, such as the NaN of "no fitness", is left out.
static void add_known(Tag *tag, const FieldTable *table, const Value *values) {
    for (size_t i = 0; i < table->count; i++) {
        const Field *field = &table->fields[i];
        if (values[i].given &&
            (field->type == FIELD_TEXT || field_allows(field, values[i].number))) {
            tag_add_value(tag, field, &values[i]);
        }
    }
}

static void drop_last_if_bare(Tags *tags) {
    tags->count -= tags->items[tags->count - 1].attributes.count == 0;
}

void creature_xml_tags(const Creature *creature, size_t depth, Tags *tags) {
    add_head(creature->genome, depth, tags);
    add_known(tags_add(tags, "origin", depth + 1), &ORIGIN_FIELDS, creature->origin);
    drop_last_if_bare(tags);
    Tag *state = tags_add(tags, "state", depth + 1);
    add_known(state, &STATE_FIELDS, creature->state);
    add_known(state, &creature->genome->world->body_values, creature->body_values);
    drop_last_if_bare(tags);
    add_records(creature->genome, depth, tags);
}

void genome_to_xml(const Genome *genome, Text *out) {
    Tags tags = {0};
    genome_xml_tags(genome, 0, &tags);
    tags_finish(&tags, out);
}

void creature_to_xml(const Creature *creature, Text *out) {
    Tags tags = {0};
    creature_xml_tags(creature, 0, &tags);
    tags_finish(&tags, out);
}

Genome *genome_from_xml(const char *label, const char *bytes, size_t length,
                        Diagnostics *diagnostics) {
    XmlDocument *document = xml_parse(label, bytes, length, diagnostics);
    if (document == NULL) {
        return NULL;
    }
    XmlReader reader = xml_reader(document, diagnostics);
    reader.is_quiet = true;
    Genome *genome = genome_xml_read(&reader, 0, NULL);
    if (!xml_finish_reading(&reader)) {
        genome_free(genome);
        genome = NULL;
    }
    xml_free(document);
    return genome;
}
