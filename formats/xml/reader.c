#include "formats/xml/reader.h"

#include "core/base/field_text.h"
#include "core/worlds/registry.h"

enum { MOST_MESSAGES = 50 };

static size_t message_count(const XmlReader *reader) {
    return reader->diagnostics->count - reader->first;
}

// Beyond this many, more errors would not help.
static bool has_given_up(const XmlReader *reader) {
    return message_count(reader) >= MOST_MESSAGES &&
           diagnostics_failed(reader->diagnostics, reader->first);
}

void xml_place_last(XmlReader *reader, Span span) {
    xml_place(reader->document, &reader->diagnostics->items[reader->diagnostics->count - 1], span);
}

typedef struct Slot {
    const Field *field;
    Value *value; // NULL for none
} Slot;

static Slot find_slot(const Binding *bindings, size_t count, const char *name) {
    for (size_t i = 0; i < count && name != NULL; i++) {
        const size_t field = fields_find(bindings[i].table, name);
        if (field != NOT_FOUND) {
            return (Slot){&bindings[i].table->fields[field], &bindings[i].values[field]};
        }
    }
    return (Slot){0};
}

// Returns the name that was likely meant, or NULL.
static const char *report_attribute(XmlReader *reader, const XmlElement *element,
                                    const XmlAttribute *attribute, const Binding *bindings,
                                    size_t count) {
    NearestName nearest = {.wanted = attribute->name};
    Text all = {0};
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < bindings[i].table->count; j++) {
            const char *name = bindings[i].table->fields[j].name;
            if (xml_attribute(element, bindings[i].table, name) == NULL) {
                nearest_name_offer(&nearest, name);
            }
            text_printf(&all, "%s%s", all.length > 0 ? ", " : "", name);
        }
    }
    Diagnostic *error = diagnose_error(reader->diagnostics, "<%s> has no attribute \"%s\"",
                                       element->name, attribute->name);
    if (all.length > 0) {
        diagnostic_hint(error, "it takes: %s", all.bytes);
    }
    xml_place(reader->document, diagnostic_suggest(error, &nearest), attribute->name_span);
    text_free(&all);
    return nearest.best;
}

static bool parse_value(XmlReader *reader, const char *text, Slot slot) {
    if (!reader->commas_are_decimal || strchr(text, ',') == NULL ||
        slot.field->type == FIELD_INTEGER) {
        return field_parse(slot.field, text, slot.value, reader->diagnostics);
    }
    char *pointed = string_copy(text);
    for (char *comma = strchr(pointed, ','); comma != NULL; comma = strchr(comma, ',')) {
        *comma = '.';
    }
    const bool is_legal = field_parse(slot.field, pointed, slot.value, reader->diagnostics);
    free(pointed);
    return is_legal;
}

// A number that could not be read is not given, and keeps its text.
static bool is_unread(Slot slot) {
    return slot.field->type != FIELD_TEXT && slot.value->text != NULL;
}

static void guess_value(const char *typed, Slot slot) {
    NearestName nearest = {.wanted = typed};
    for (size_t i = 0; slot.field->type == FIELD_CHOICE && slot.field->choices[i] != NULL; i++) {
        nearest_name_offer(&nearest, slot.field->choices[i]);
    }
    // A guess that another choice fits as well could lead to false errors.
    size_t fitting = 0;
    for (size_t i = 0; nearest.best != NULL && slot.field->choices[i] != NULL; i++) {
        NearestName rival = {.wanted = typed};
        nearest_name_offer(&rival, slot.field->choices[i]);
        if (rival.best != NULL && rival.distance == nearest.distance && fitting++ == 0) {
            slot.value->number = (double)i;
        }
    }
    slot.value->given = fitting == 1;
    if (fitting != 1) {
        const bool has_legal_default = field_allows(slot.field, slot.field->initial);
        slot.value->number = has_legal_default ? slot.field->initial : slot.field->low;
        slot.value->text = string_copy(typed);
    }
}

static void read_attribute(XmlReader *reader, const XmlAttribute *attribute, Slot slot) {
    Diagnostics *diagnostics = reader->diagnostics;
    const size_t first = diagnostics->count;
    if (slot.value->given || is_unread(slot)) {
        diagnose_error(diagnostics, "this tag gives \"%s\" twice", slot.field->name);
        xml_place_last(reader, attribute->name_span);
        return;
    }
    const bool is_legal = parse_value(reader, attribute->value, slot);
    if (!is_legal) {
        guess_value(attribute->value, slot);
    }
    const bool has_said_enough = reader->is_quiet || message_count(reader) > MOST_MESSAGES;
    if (attribute->is_guessed || (is_legal && has_said_enough)) {
        diagnostics_truncate(diagnostics, first);
    } else if (diagnostics->count > first) {
        xml_place_last(reader, attribute->value_span);
    }
}

static bool is_missing(const Field *field, const Value *value) {
    return field->required && !value->given && value->text == NULL;
}

// What a tag lacks may have stood in the part of it that could not be parsed.
static void excuse_missing(Binding binding) {
    for (size_t i = 0; i < binding.table->count; i++) {
        if (is_missing(&binding.table->fields[i], &binding.values[i])) {
            binding.values[i].text = string_copy("");
        }
    }
}

void xml_read_attributes(XmlReader *reader, size_t element, const Binding *bindings, size_t count) {
    const XmlElement *read = xml_element(reader->document, element);
    for (size_t i = 0; i < read->attributes.count && !has_given_up(reader); i++) {
        const XmlAttribute *attribute = &read->attributes.items[i];
        Slot slot = find_slot(bindings, count, attribute->name);
        if (slot.value == NULL) {
            slot = find_slot(bindings, count,
                             report_attribute(reader, read, attribute, bindings, count));
        }
        if (slot.value != NULL) {
            read_attribute(reader, attribute, slot);
        }
    }
    for (size_t i = 0; read->is_cut_short && i < count; i++) {
        excuse_missing(bindings[i]);
    }
}

Diagnostic *xml_report_missing(XmlReader *reader, size_t element, const char *name) {
    Diagnostic *error = diagnose_error(reader->diagnostics, "<%s> needs the attribute \"%s\"",
                                       xml_element(reader->document, element)->name, name);
    return xml_place_element(reader->document, error, element);
}

static void require_attributes(XmlReader *reader, size_t element, Binding binding) {
    for (size_t i = 0; i < binding.table->count; i++) {
        if (is_missing(&binding.table->fields[i], &binding.values[i])) {
            xml_report_missing(reader, element, binding.table->fields[i].name);
        }
    }
}

Value *xml_read_values(XmlReader *reader, size_t element, const FieldTable *table) {
    const Binding binding = {table, values_new(table)};
    xml_read_attributes(reader, element, &binding, 1);
    require_attributes(reader, element, binding);
    xml_refuse_text(reader, element);
    return binding.values;
}

void xml_refuse_text(XmlReader *reader, size_t element) {
    const XmlElement *read = xml_element(reader->document, element);
    if (read->text_offset != NOT_FOUND) {
        const char *text = reader->document->text.bytes + read->text_offset;
        Diagnostic *error =
            diagnose_error(reader->diagnostics, "text cannot stand inside <%s>", read->name);
        diagnostic_hint(error, "a tag begins with \"<\", and a comment is <!-- like this -->");
        xml_place(reader->document, error,
                  (Span){read->text_offset, read->text_offset + strcspn(text, "<\r\n")});
    }
}

void xml_refuse_children(XmlReader *reader, size_t element) {
    if (xml_element(reader->document, element)->end > element + 1) {
        xml_choose_element(reader, element + 1, (const char *const[]){NULL});
    }
}

static size_t find_name(const char *const *names, const char *name) {
    for (size_t i = 0; names[i] != NULL; i++) {
        if (string_equal_loosely(names[i], name)) {
            return i;
        }
    }
    return NOT_FOUND;
}

size_t xml_choose_element(XmlReader *reader, size_t element, const char *const *names) {
    const XmlElement *read = xml_element(reader->document, element);
    const size_t found = find_name(names, read->name);
    if (has_given_up(reader)) {
        return NOT_FOUND;
    }
    if (found != NOT_FOUND) {
        return found;
    }
    NearestName nearest = {.wanted = read->name};
    Text all = {0};
    for (size_t i = 0; names[i] != NULL; i++) {
        nearest_name_offer(&nearest, names[i]);
        text_printf(&all, "%s<%s>", i == 0 ? "" : (names[i + 1] != NULL ? ", " : " or "), names[i]);
    }
    Diagnostic *error =
        read->parent == NOT_FOUND
            ? diagnose_error(reader->diagnostics, "the file holds <%s>, and not %s", read->name,
                             text_string(&all))
            : diagnose_error(reader->diagnostics, "<%s> cannot stand inside <%s>", read->name,
                             xml_element(reader->document, read->parent)->name);
    if (read->parent != NOT_FOUND && all.length > 0) {
        diagnostic_hint(error, "use %s", all.bytes);
    }
    xml_place_element(reader->document, diagnostic_suggest(error, &nearest), element);
    text_free(&all);
    return find_name(names, nearest.best);
}

bool xml_check_version(XmlReader *reader, size_t element) {
    static const Field VERSION = {.name = "version", .type = FIELD_INTEGER, .low = 1, .high = 1e6};
    const XmlAttribute *attribute =
        xml_attribute(xml_element(reader->document, element), NULL, VERSION.name);
    double version = XML_FORMAT_VERSION;
    if (attribute == NULL) {
        return true;
    }
    if (field_parse_number(&VERSION, attribute->value, &version, reader->diagnostics)) {
        if (version <= XML_FORMAT_VERSION) {
            return true;
        }
        diagnostic_hint(diagnose_error(reader->diagnostics,
                                       "this file is of version %d, and this Biotope reads only up "
                                       "to version %d",
                                       (int)version, XML_FORMAT_VERSION),
                        "a later Biotope wrote it: update yours");
    }
    xml_place_last(reader, attribute->value_span);
    return false;
}

static const WorldType *likely_world(const char *name) {
    NearestName nearest = {.wanted = name};
    for (size_t i = 0; i < world_type_count(); i++) {
        nearest_name_offer(&nearest, world_type_at(i)->name);
    }
    return nearest.best != NULL ? world_type_find(nearest.best) : NULL;
}

// Returns the world that a misspelt attribute names, or NULL.
static const WorldType *report_no_world(XmlReader *reader, size_t element) {
    const XmlElement *read = xml_element(reader->document, element);
    for (size_t i = 0; i < read->attributes.count; i++) {
        const XmlAttribute *attribute = &read->attributes.items[i];
        NearestName nearest = {.wanted = attribute->name};
        nearest_name_offer(&nearest, "world");
        if (nearest.best != NULL) {
            const FieldTable table = {.fields = &(Field){.name = "world"}, .count = 1};
            report_attribute(reader, read, attribute, &(Binding){&table, &(Value){0}}, 1);
            return likely_world(attribute->value);
        }
    }
    diagnostic_hint(xml_report_missing(reader, element, "world"),
                    "such as world=\"%s\"; `biotope worlds` lists them", world_type_at(0)->name);
    return NULL;
}

const WorldType *xml_read_world(XmlReader *reader, size_t element, const WorldType *outer) {
    const XmlAttribute *attribute =
        xml_attribute(xml_element(reader->document, element), NULL, "world");
    if (attribute == NULL) {
        return outer != NULL ? outer : report_no_world(reader, element);
    }
    char *name = xml_trimmed(attribute->value);
    const WorldType *world = world_type_require(name, reader->diagnostics);
    if (world == NULL) {
        xml_place_last(reader, attribute->value_span);
        world = outer != NULL ? outer : likely_world(name);
    } else if (outer != NULL && world != outer) {
        diagnose_error(reader->diagnostics, "a %s creature cannot live in the world %s",
                       world->name, outer->name);
        xml_place_last(reader, attribute->value_span);
    }
    free(name);
    return world;
}

char *xml_trimmed(const char *value) {
    return typed_trimmed(value);
}

// An optional choice, such as an encoding, says how the other genes are to be understood.
static bool can_be_judged(const Genome *genome) {
    for (size_t record = 0; record < genome->records.count; record++) {
        const FieldTable *genes = &genome_kind(genome, record)->genes;
        for (size_t i = 0; i < genes->count; i++) {
            const Slot slot = {&genes->fields[i], &genome->records.items[record].genes[i]};
            if (slot.field->type == FIELD_CHOICE && !slot.field->required && is_unread(slot)) {
                return false;
            }
        }
    }
    return true;
}

static bool is_record(const Genome *genome, size_t element) {
    for (size_t i = 0; i < genome->records.count; i++) {
        if (genome->records.items[i].source == element) {
            return true;
        }
    }
    return false;
}

// Whether the error may only say that something is missing which stands in a skipped element.
static bool follows_from_skipping(const XmlDocument *document, const Genome *genome,
                                  const Diagnostic *error) {
    const size_t root = genome->records.items[0].source;
    bool follows = error->value.record == 0 && error->value.field == NOT_FOUND;
    for (size_t i = root + 1; !follows && i < xml_element(document, root)->end; i++) {
        const XmlAttribute *id = xml_attribute(xml_element(document, i), NULL, "id");
        if (id != NULL) {
            char *quoted = string_printf("\"%s\"", id->value);
            follows = strstr(error->message, quoted) != NULL && !is_record(genome, i);
            free(quoted);
        }
    }
    return follows;
}

// Whether it is about a value that has had a syntax error.
static bool is_at_guess(const XmlDocument *document, const Genome *genome,
                        const Diagnostic *entry) {
    const ValuePlace place = entry->value;
    if (!place.known || place.field == NOT_FOUND) {
        return false;
    }
    const FieldTable *genes = &genome_kind(genome, place.record)->genes;
    const XmlAttribute *attribute =
        xml_attribute(xml_element(document, genome->records.items[place.record].source), genes,
                      genes->fields[place.field].name);
    return attribute != NULL && attribute->is_guessed;
}

void xml_check_genome(XmlReader *reader, const Genome *genome, bool is_partial,
                      GeneLocator *locate) {
    if (has_given_up(reader) || !can_be_judged(genome)) {
        return;
    }
    Diagnostics *all = reader->diagnostics;
    Diagnostics found = {0};
    Diagnostics dropped = {0};
    // Warnings about a creature that was only guessed at would mislead.
    const bool keeps_warnings = genome_check(genome, &found) && !reader->is_quiet &&
                                !diagnostics_failed(all, reader->first);
    for (size_t i = 0; i < found.count; i++) {
        Diagnostic *entry = &found.items[i];
        const bool is_kept =
            entry->severity == SEVERITY_ERROR
                ? !has_given_up(reader) &&
                      !(is_partial && follows_from_skipping(reader->document, genome, entry))
                : keeps_warnings && message_count(reader) < MOST_MESSAGES;
        if (is_kept && !is_at_guess(reader->document, genome, entry)) {
            locate(reader->document, genome, entry);
            LIST_PUSH(all, *entry);
        } else {
            LIST_PUSH(&dropped, *entry);
        }
    }
    LIST_FREE(&found);
    diagnostics_free(&dropped);
}

bool xml_finish_reading(XmlReader *reader) {
    Diagnostics *all = reader->diagnostics;
    diagnostics_sort(all, reader->first);
    if (message_count(reader) >= MOST_MESSAGES) {
        diagnose_note(all, "there may be more than these %zu messages", message_count(reader));
    }
    diagnostics_name_file(all, reader->first, reader->document->path);
    return !diagnostics_failed(all, reader->first);
}
