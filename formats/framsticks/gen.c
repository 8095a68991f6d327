#include "formats/framsticks/gen.h"

#include "core/base/field_text.h"
#include "core/base/numbers.h"
#include "core/worlds/sticks/genes.h"
#include "core/worlds/sticks/measures.h"
#include "core/worlds/sticks/sticks.h"
#include "formats/framsticks/container_write.h"

enum { MOST_RECORDS_TOLD = 50 };

typedef enum Shelf { SHELF_ORIGIN, SHELF_STATE, SHELF_BODY } Shelf;

// A key whose number a Creature has a place for.
typedef struct MeasureKey {
    const char *key;
    Shelf shelf;
    size_t field;
} MeasureKey;

static const MeasureKey MEASURE_KEYS[] = {
    {"num", SHELF_ORIGIN, ORIGIN_GENOTYPE},
    {"gnum", SHELF_ORIGIN, ORIGIN_GENERATION},
    {"instances", SHELF_STATE, STATE_INSTANCES},
    {"fitness", SHELF_STATE, STATE_FITNESS},
    {"lifespan", SHELF_BODY, MEASURE_LIFESPAN},
    {"velocity", SHELF_BODY, MEASURE_VELOCITY},
    {"distance", SHELF_BODY, MEASURE_DISTANCE},
    {"vertvel", SHELF_BODY, MEASURE_VERTICAL_VELOCITY},
    {"vertpos", SHELF_BODY, MEASURE_HEIGHT},
    {"numparts", SHELF_BODY, MEASURE_PARTS},
    {"numjoints", SHELF_BODY, MEASURE_JOINTS},
    {"numneurons", SHELF_BODY, MEASURE_NEURONS},
    {"numconnections", SHELF_BODY, MEASURE_CONNECTIONS},
};

static bool is_record(const ContainerObject *object) {
    return string_equal(object->class_name, "org");
}

static bool is_head_key(const char *key) {
    return string_equal(key, "name") || string_equal(key, "genotype");
}

static bool read_measure(Creature *creature, const ContainerEntry *entry) {
    const FieldTable *const tables[] = {&ORIGIN_FIELDS, &STATE_FIELDS, &STICKS.body_values};
    Value *const shelves[] = {creature->origin, creature->state, creature->body_values};
    const char *key = string_equal(entry->key, "popsiz") ? "instances" : entry->key;
    for (size_t i = 0; i < COUNT_OF(MEASURE_KEYS); i++) {
        const MeasureKey *measure = &MEASURE_KEYS[i];
        double number = 0;
        if (string_equal(key, measure->key) && container_number(entry->value, &number) &&
            field_allows(&tables[measure->shelf]->fields[measure->field], number)) {
            value_set_number(&shelves[measure->shelf][measure->field], number);
            return true;
        }
    }
    return false;
}

static void read_other_keys(Creature *creature, const ContainerObject *object) {
    for (size_t i = 0; i < object->entries.count; i++) {
        const ContainerEntry *entry = &object->entries.items[i];
        if (!is_head_key(entry->key) && entry == container_entry(object, entry->key) &&
            !read_measure(creature, entry)) {
            Value *genes = genome_append(creature->genome, STICKS_NOTE)->genes;
            value_set_text(&genes[NOTE_KEY], entry->key);
            value_set_text(&genes[NOTE_TEXT], entry->value);
        }
    }
}

// A measure such as "1,000" is kept as a note, which must not pass in silence.
static void doubt_measures(const Container *container, const ContainerObject *object,
                           Diagnostics *diagnostics) {
    for (size_t i = 0; i < COUNT_OF(MEASURE_KEYS); i++) {
        const ContainerEntry *entry = container_entry(object, MEASURE_KEYS[i].key);
        double number = 0;
        if (entry != NULL && strchr(entry->value, ',') != NULL &&
            number_scan(entry->value + typed_blanks(entry->value), &number) > 0 &&
            !field_parse_number(&(Field){.name = entry->key}, entry->value, &number, diagnostics)) {
            Diagnostic *doubt = &diagnostics->items[diagnostics->count - 1];
            doubt->severity = SEVERITY_WARNING;
            container_place(container, object, entry, doubt);
        }
    }
}

// After an error the creature has no genome.
static Creature read_record(const Container *container, const ContainerObject *object,
                            Diagnostics *diagnostics) {
    const size_t first = diagnostics->count;
    const ContainerEntry *genotype = container_entry(object, "genotype");
    const ContainerEntry *name = container_entry(object, "name");
    Creature creature = {0};
    size_t prefix_length = 0;
    Encoding encoding = ENCODING_F1;
    const char *genes = NULL;
    char *meant = genotype != NULL ? typed_in_form(genotype->value, TEXT_CODE) : NULL;
    if (genotype == NULL) {
        diagnose_error(diagnostics, "there is no line \"genotype:\"");
    } else if (encoding_split(meant, &encoding, &genes, diagnostics)) {
        prefix_length = (size_t)(genes - meant);
        char *trimmed = typed_trimmed(name != NULL ? name->value : "");
        creature = creature_from_genome(sticks_genome_new(&STICKS, trimmed, encoding, genes));
        free(trimmed);
        read_other_keys(&creature, object);
        if (!genome_check(creature.genome, diagnostics)) {
            creature_free(&creature);
        }
    }
    for (size_t i = first; i < diagnostics->count; i++) {
        diagnostics->items[i].value.offset += prefix_length;
        if (genotype != NULL) {
            place_as_typed(&diagnostics->items[i].value, genotype->value, TEXT_CODE);
        }
        container_place(container, object, genotype, &diagnostics->items[i]);
    }
    free(meant);
    doubt_measures(container, object, diagnostics);
    return creature;
}

// Moves a record's messages to `out`, and names the record in each.
static void tell(const ContainerObject *object, size_t record, Diagnostics *found,
                 Diagnostics *out) {
    const ContainerEntry *name = container_entry(object, "name");
    size_t errors = 0;
    for (size_t i = 0; i < found->count; i++) {
        Diagnostic told = found->items[i];
        Text message = {0};
        text_printf(&message, "record %zu", record);
        if (name != NULL && name->value[0] != '\0') {
            text_printf(&message, " (\"%s\")", name->value);
        }
        text_printf(&message, "%s: %s",
                    told.severity == SEVERITY_ERROR && errors++ == 0 ? " is not loaded" : "",
                    told.message);
        free(told.message);
        told.message = text_release(&message);
        LIST_PUSH(out, told);
    }
    LIST_FREE(found);
}

static void soften_errors(Diagnostics *diagnostics, size_t first) {
    for (size_t i = first; i < diagnostics->count; i++) {
        if (diagnostics->items[i].severity == SEVERITY_ERROR) {
            diagnostics->items[i].severity = SEVERITY_WARNING;
        }
    }
}

bool gen_read(const Container *container, size_t wanted, Creatures *out, GenIndex *index,
              Diagnostics *diagnostics) {
    const size_t first = diagnostics->count;
    size_t told[2] = {0}; // of the records that load, and of those that do not
    size_t untold = 0;
    for (size_t i = 0; i < container->objects.count; i++) {
        const ContainerObject *object = &container->objects.items[i];
        if (!is_record(object)) {
            continue;
        }
        const size_t record = index->record_count++;
        Diagnostics found = {0};
        const Creature creature = read_record(container, object, &found);
        if (creature.genome != NULL) {
            LIST_PUSH(out, creature);
            LIST_PUSH(&index->records, record);
        }
        if (found.count > 0 && (wanted == NOT_FOUND || wanted == record)) {
            if (told[creature.genome == NULL]++ < MOST_RECORDS_TOLD) {
                tell(object, record, &found, diagnostics);
            } else {
                untold++;
            }
        }
        diagnostics_free(&found);
    }
    if (untold > 0) {
        diagnose_note(diagnostics, "%zu more records have messages, which --index shows", untold);
    }
    if (index->record_count == 0) {
        diagnostic_hint(diagnose_error(diagnostics, "the file holds no genotype"),
                        "a record is a line \"org:\", and under it a line such as \"genotype:X\"");
    } else if (index->records.count == 0 && !diagnostics_failed(diagnostics, first)) {
        diagnose_error(diagnostics, "none of the file's records can be loaded");
    } else if (index->records.count > 0 && wanted == NOT_FOUND) {
        soften_errors(diagnostics, first);
    }
    diagnostics_name_file(diagnostics, first, container_path(container, 0));
    return !diagnostics_failed(diagnostics, first);
}

// The caller frees it.
static char *usual_prefix(const Genome *genome) {
    const Encoding encoding = sticks_encoding(genome);
    const char *code = encoding_name(encoding) + 1;
    if (encoding == ENCODING_F1 && sticks_text(genome)[0] != '/') {
        return string_copy("");
    }
    return encoding == ENCODING_F0 ? string_printf("//%s\n", code) : string_printf("/*%s*/", code);
}

static void add_head(const Genome *genome, const char *prefix, Pairs *pairs) {
    if (genome->name[0] != '\0') {
        pairs_add(pairs, "name", genome->name);
    }
    char *genotype = string_printf("%s%s", prefix, sticks_text(genome));
    pairs_add(pairs, "genotype", genotype);
    free(genotype);
}

static void add_measures(const Creature *creature, Pairs *pairs) {
    const Value *const shelves[] = {creature->origin, creature->state, creature->body_values};
    for (size_t i = 0; i < COUNT_OF(MEASURE_KEYS); i++) {
        const Value *value = &shelves[MEASURE_KEYS[i].shelf][MEASURE_KEYS[i].field];
        if (value->given && isfinite(value->number)) {
            pairs_add(pairs, MEASURE_KEYS[i].key, number_exact(value->number).text);
        }
    }
}

static bool add_notes(const Genome *genome, Pairs *pairs, Diagnostics *diagnostics) {
    for (size_t i = 0; i < genome->records.count; i++) {
        const Record *record = &genome->records.items[i];
        if (record->kind != STICKS_NOTE) {
            continue;
        }
        const char *key = value_text(&record->genes[NOTE_KEY]);
        if (!container_allows_key(key) || is_head_key(key)) {
            diagnose_error(diagnostics, "a .gen file cannot hold a note with the key \"%s\"", key);
            return false;
        }
        const size_t count = pairs->count;
        pairs_add(pairs, key, value_text(&record->genes[NOTE_TEXT]));
        if (pairs->count == count) {
            diagnose_warning(diagnostics,
                             "a record has each key once, so a note \"%s\" is left out", key);
        }
    }
    return true;
}

bool gen_holds(const Genome *genome) {
    return genome->world == &STICKS;
}

bool gen_write(const Creature *creature, Text *out, Diagnostics *diagnostics) {
    if (!gen_holds(creature->genome)) {
        diagnose_error(diagnostics, "a .gen file holds sticks creatures, and not those of %s",
                       creature->genome->world->name);
        return false;
    }
    // Readers drop it, which would join what it parts.
    if (strchr(sticks_text(creature->genome), '\r') != NULL) {
        diagnostic_hint(
            diagnose_error(diagnostics, "a .gen file cannot hold a genotype's carriage return"),
            "take \"&#13;\" out of the genotype, or write it as .xml");
        return false;
    }
    Pairs pairs = {0};
    char *prefix = usual_prefix(creature->genome);
    add_head(creature->genome, prefix, &pairs);
    add_measures(creature, &pairs);
    const bool fits = add_notes(creature->genome, &pairs, diagnostics);
    if (fits) {
        container_write_object("org", &pairs, out);
    }
    pairs_free(&pairs);
    free(prefix);
    return fits;
}

static const ContainerObject *find_record(const Container *container, size_t record) {
    const ContainerObject *object = container->objects.items;
    while (!is_record(object) || record-- > 0) {
        object++;
    }
    return object;
}

void gen_locate(const Container *container, size_t record, const Genome *genome,
                Diagnostic *diagnostic) {
    const ContainerObject *object = find_record(container, record);
    const ContainerEntry *genotype = container_entry(object, "genotype");
    char *meant = typed_in_form(genotype->value, TEXT_CODE);
    diagnostic->value.offset += strlen(meant) - strlen(sticks_text(genome));
    free(meant);
    place_as_typed(&diagnostic->value, genotype->value, TEXT_CODE);
    container_place(container, object, genotype, diagnostic);
}

// Keeps the blanks around a name, and a genotype's pasted characters.
static void spell_as_typed(const ContainerObject *object, Pairs *head) {
    for (size_t i = 0; i < head->count; i++) {
        Pair *pair = &head->items[i];
        const ContainerEntry *entry = container_entry(object, pair->key);
        if (entry != NULL) {
            const TextForm form = string_equal(pair->key, "name") ? TEXT_TRIMMED : TEXT_CODE;
            char *spelt = typed_respelt(entry->value, form, pair->value);
            free(pair->value);
            pair->value = spelt;
        }
    }
}

bool gen_splice(const Container *container, size_t record, const Genome *opened,
                const Genome *edited, Text *out, Diagnostics *diagnostics) {
    const ContainerObject *object = find_record(container, record);
    if (object->source != 0) {
        diagnostic_hint(diagnose_error(diagnostics, "this record is included from %s",
                                       container_path(container, object->source)),
                        "edit it in that file, or save it as .xml");
        return false;
    }
    char *written = typed_in_form(container_entry(object, "genotype")->value, TEXT_CODE);
    char *old_prefix = string_copy_bytes(written, strlen(written) - strlen(sticks_text(opened)));
    char *prefix = sticks_encoding(opened) == sticks_encoding(edited) ? string_copy(old_prefix)
                                                                      : usual_prefix(edited);
    Pairs before = {0};
    Pairs after = {0};
    add_head(opened, old_prefix, &before);
    add_head(edited, prefix, &after);
    spell_as_typed(object, &before);
    spell_as_typed(object, &after);
    bool fits = add_notes(opened, &before, diagnostics) && add_notes(edited, &after, diagnostics);
    if (fits && !container_splice(container, object, &before, &after, out)) {
        diagnostic_hint(
            diagnose_error(
                diagnostics,
                "the edit has a character that this file's encoding, Windows-1252, lacks"),
            "save it as .xml, or convert the file to UTF-8 in an editor");
        fits = false;
    }
    pairs_free(&before);
    pairs_free(&after);
    free(written);
    free(old_prefix);
    free(prefix);
    return fits;
}
