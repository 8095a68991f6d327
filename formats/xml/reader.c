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

static void read_attribute(XmlReader *reader, const XmlAttribute *attribute, Slot slot) {
    const size_t first = reader->diagnostics->count;
    if (slot.value->given) {
        xml_place(
            reader->document,
            diagnose_error(reader->diagnostics, "this tag gives \"%s\" twice", slot.field->name),
            attribute->name_span);
    } else if (!parse_value(reader, attribute->value, slot)) {
        xml_place_last(reader, attribute->value_span);
        const bool has_legal_default = field_allows(slot.field, slot.field->initial);
        value_set_number(slot.value, has_legal_default ? slot.field->initial : slot.field->low);
    } else if (reader->is_quiet) {
        diagnostics_truncate(reader->diagnostics, first);
    } else if (reader->diagnostics->count > first) {
        xml_place_last(reader, attribute->value_span);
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
}

Diagnostic *xml_report_missing(XmlReader *reader, size_t element, const char *name) {
    Diagnostic *error = diagnose_error(reader->diagnostics, "<%s> needs the attribute \"%s\"",
                                       xml_element(reader->document, element)->name, name);
    return xml_place_element(reader->document, error, element);
}

static void require_attributes(XmlReader *reader, size_t element, Binding binding) {
    for (size_t i = 0; i < binding.table->count; i++) {
        if (binding.table->fields[i].required && !binding.values[i].given) {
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

static void report_no_world(XmlReader *reader, size_t element) {
    const XmlElement *read = xml_element(reader->document, element);
    for (size_t i = 0; i < read->attributes.count; i++) {
        const XmlAttribute *attribute = &read->attributes.items[i];
        NearestName nearest = {.wanted = attribute->name};
        nearest_name_offer(&nearest, "world");
        if (nearest.best != NULL) {
            const FieldTable table = {.fields = &(Field){.name = "world"}, .count = 1};
            report_attribute(reader, read, attribute, &(Binding){&table, &(Value){0}}, 1);
            return;
        }
    }
    diagnostic_hint(xml_report_missing(reader, element, "world"),
                    "such as world=\"%s\"; `biotope worlds` lists them", world_type_at(0)->name);
}

const WorldType *xml_read_world(XmlReader *reader, size_t element, const WorldType *outer) {
    const XmlAttribute *attribute =
        xml_attribute(xml_element(reader->document, element), NULL, "world");
    if (attribute == NULL) {
        if (outer == NULL) {
            report_no_world(reader, element);
        }
        return outer;
    }
    char *name = xml_trimmed(attribute->value);
    const WorldType *world = world_type_require(name, reader->diagnostics);
    free(name);
    if (world != NULL && outer != NULL && world != outer) {
        diagnose_error(reader->diagnostics, "a %s creature cannot live in the world %s",
                       world->name, outer->name);
        world = NULL;
    }
    if (world == NULL) {
        xml_place_last(reader, attribute->value_span);
    }
    return world;
}

char *xml_trimmed(const char *value) {
    return typed_trimmed(value);
}

// Drops the entries from `first` on that will not be shown, before the work of placing them.
static void limit_diagnostics(const XmlReader *reader, size_t first) {
    Diagnostics *all = reader->diagnostics;
    // Warnings about a creature that was only guessed at would mislead.
    const bool has_failed = diagnostics_failed(all, reader->first);
    Diagnostics dropped = {0};
    size_t kept = first;
    bool has_kept_error = false;
    for (size_t i = first; i < all->count; i++) {
        const bool is_error = all->items[i].severity == SEVERITY_ERROR;
        const bool has_room = kept - reader->first < MOST_MESSAGES;
        if (is_error ? has_room || !has_kept_error : has_room && !has_failed && !reader->is_quiet) {
            all->items[kept++] = all->items[i];
            has_kept_error = has_kept_error || is_error;
        } else {
            LIST_PUSH(&dropped, all->items[i]);
        }
    }
    all->count = kept;
    diagnostics_free(&dropped);
}

void xml_check_genome(XmlReader *reader, const Genome *genome, GeneLocator *locate) {
    Diagnostics *diagnostics = reader->diagnostics;
    const size_t first = diagnostics->count;
    genome_check(genome, diagnostics);
    limit_diagnostics(reader, first);
    for (size_t i = first; i < diagnostics->count; i++) {
        locate(reader->document, genome, &diagnostics->items[i]);
    }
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
