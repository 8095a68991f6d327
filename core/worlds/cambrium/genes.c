#include "core/worlds/cambrium/genes.h"

#include "core/worlds/cambrium/cambrium.h"
#include "core/worlds/cambrium/formula.h"

static const Field CREATURE_GENES[] = {
    [GENE_COLOR] = {"color", FIELD_COLOR, .initial = 0x505000, .help = "what eyes see of it"},
    [GENE_RADIUS] = {"radius", FIELD_REAL, .low = 1, .high = 10000, .initial = 40,
                     .help = "its radius when added to a world; its energy is the square"},
    [GENE_SPLIT_ENERGY] = {"split-energy", FIELD_REAL, .low = 1, .high = 1e9, .initial = 2000,
                           .help = "above this energy it splits in two"},
    [GENE_VEGETABLE] = {"vegetable", FIELD_BOOL,
                        .help = "a plant: it lives on light, has no parts and never mutates"},
};

#define ANGLE .type = FIELD_ANGLE, .low = -1000, .high = 1000
#define FACTOR .type = FIELD_REAL, .low = -LARGEST_FACTOR, .high = LARGEST_FACTOR
#define PLACE_GENES(distance)                                                                      \
    [GENE_ID] = {"id", FIELD_TEXT, .text_form = TEXT_TRIMMED, .required = true,                    \
                 .help = "the name by which formulas read it"},                                    \
    [GENE_AT] = {"at", ANGLE, .help = "its place on the body: 0 is ahead, positive to the right"}, \
    [GENE_DISTANCE] = {"r",                                                                        \
                       FIELD_REAL,                                                                 \
                       "radii",                                                                    \
                       0,                                                                          \
                       10,                                                                         \
                       (distance),                                                                 \
                       .help = "its distance from the centre; for drawing only"}

static const Field SENSOR_GENES[] = {PLACE_GENES(1)};

static const Field TAIL_GENES[] = {
    PLACE_GENES(1),
    [GENE_FORMULA] = {"formula", FIELD_TEXT,
                      .help = "its speed, such as LeftEye.green*8 + Brain*5"},
    [GENE_TAIL_ANGLE] = {"angle", ANGLE, .help = "its slant: positive turns the animal right"},
};

static const Field BRAIN_GENES[] = {
    PLACE_GENES(0),
    [GENE_FORMULA] = {"formula", FIELD_TEXT,
                      .help = "what it adds up, such as Mouth*2 + Brain*0.9"},
    [GENE_BRAIN_CONSTANT] = {"constant", FACTOR, .help = "added to its formula"},
    [GENE_BRAIN_RANDOM] = {"random", FACTOR,
                           .help = "a random share of this is added, anew at each tick"},
};

const RecordKind CAMBRIUM_KINDS[CAMBRIUM_KIND_COUNT] = {
    [CAMBRIUM_CREATURE] = {"creature", "a round animal, built from parts",
                           .genes = FIELD_TABLE(CREATURE_GENES)},
    [PART_BRAIN] = {"brain", "a brain cell: it adds up its formula, and remembers the result",
                    .genes = FIELD_TABLE(BRAIN_GENES), .is_part = true},
    [PART_EYE] = {"eye", "sees red, green and blue, about 30 degrees to either side",
                  .genes = FIELD_TABLE(SENSOR_GENES), .is_part = true},
    [PART_MOUTH] = {"mouth", "bites what lies just before it, and reports the bite",
                    .genes = FIELD_TABLE(SENSOR_GENES), .is_part = true},
    [PART_TAIL] = {"tail", "pushes the animal away from its side of the body",
                   .genes = FIELD_TABLE(TAIL_GENES), .is_part = true},
};

const char *part_channel_name(size_t kind, size_t channel) {
    static const char *const COLORS[EYE_CHANNELS] = {"red", "green", "blue"};
    return kind == PART_EYE ? COLORS[channel] : NULL;
}

const char *part_id(const Genome *genome, size_t record) {
    return value_text(&genome->records.items[record].genes[GENE_ID]);
}

static size_t count_loose_matches(const Genome *genome, const char *id, size_t *last) {
    size_t count = 0;
    for (size_t record = 1; record < genome->records.count; record++) {
        if (string_equal_loosely(part_id(genome, record), id)) {
            *last = record;
            count++;
        }
    }
    return count;
}

size_t part_find(const Genome *genome, const char *id) {
    for (size_t record = 1; record < genome->records.count; record++) {
        const char *own = genome->records.items[record].genes[GENE_ID].text;
        if (own != NULL && own[0] == id[0] && strcmp(own, id) == 0) {
            return record;
        }
    }
    size_t loose = NOT_FOUND;
    return count_loose_matches(genome, id, &loose) == 1 ? loose : NOT_FOUND;
}

// Letters of any script count, but not the blanks and signs of Latin-1 and of U+2000 to U+2FFF,
// which come from pasting.
static bool starts_with_letter(const char *text) {
    const unsigned char first = (unsigned char)text[0];
    if (first < 0x80) {
        return first == '_' || ((first | 0x20) >= 'a' && (first | 0x20) <= 'z');
    }
    return first != 0xC2 && first != 0xE2 && !string_starts_with(text, "\u00D7");
}

size_t part_id_length(const char *text) {
    size_t length = 0;
    while (starts_with_letter(text + length) || byte_is_digit(text[length])) {
        length++;
    }
    return length;
}

bool part_id_is_legal(const char *id) {
    return starts_with_letter(id) && id[part_id_length(id)] == '\0';
}

// The number that follows `prefix` in `id`, as printf would write it; or 0.
static size_t number_after(const char *id, const char *prefix) {
    const size_t length = strlen(prefix);
    if (strlen(id) <= length || id[length] == '0' ||
        id[length + strspn(id + length, "0123456789")] != '\0') {
        return 0;
    }
    char *start = string_copy_bytes(id, length);
    const bool is_same = string_equal_loosely(start, prefix);
    free(start);
    return is_same ? strtoul(id + length, NULL, 10) : 0;
}

char *part_unused_id(const Genome *genome, const char *stem) {
    size_t length = strlen(stem);
    while (length > 1 && byte_is_digit(stem[length - 1])) {
        length--;
    }
    size_t holder = 0;
    if (count_loose_matches(genome, stem, &holder) == 0) {
        return string_copy(stem);
    }
    char *prefix = string_copy_bytes(stem, length);
    const size_t bound = genome->records.count + 2; // some number below it is free
    bool *is_taken = NEW_ARRAY(bool, bound);
    for (size_t record = 1; record < genome->records.count; record++) {
        const size_t taken = number_after(part_id(genome, record), prefix);
        is_taken[taken < bound ? taken : 0] = true;
    }
    size_t number = 2;
    while (is_taken[number]) {
        number++;
    }
    char *id = string_printf("%s%zu", prefix, number);
    free(is_taken);
    free(prefix);
    return id;
}

Value *part_insert(Genome *genome, size_t index, PartKind kind, const char *stem) {
    char *id = part_unused_id(genome, stem);
    Value *genes = genome_insert(genome, index, kind)->genes;
    value_set_text(&genes[GENE_ID], id);
    free(id);
    return genes;
}

static void check_id(const Genome *genome, size_t record, Diagnostics *diagnostics) {
    const char *id = part_id(genome, record);
    if (!genome->records.items[record].genes[GENE_ID].given) {
        return;
    }
    if (!part_id_is_legal(id)) {
        Diagnostic *error = diagnose_error(diagnostics, "\"%s\" cannot be a part's id", id);
        diagnostic_hint(error, "use letters, digits and _, and begin with a letter");
        diagnostic_at_value(error, record, GENE_ID);
    } else if (part_find(genome, id) != record) {
        Diagnostic *error = diagnose_error(diagnostics, "two parts have the id \"%s\"", id);
        char *unused = part_unused_id(genome, id);
        diagnostic_at_value(diagnostic_hint(error, "call this one \"%s\"", unused), record,
                            GENE_ID);
        free(unused);
    }
}

void cambrium_check(const Genome *genome, Diagnostics *diagnostics) {
    enum { MOST_FAULTS = 60 };
    if (genome->records.count > MOST_PARTS + 1) {
        diagnostic_at_value(
            diagnose_error(diagnostics, "a creature can have at most %d parts", MOST_PARTS),
            MOST_PARTS + 1, NOT_FOUND);
        return;
    }
    if (genome->records.count > 1 && genome->records.items[0].genes[GENE_VEGETABLE].number != 0) {
        diagnostic_at_value(diagnose_error(diagnostics, "a vegetable can have no parts"), 0,
                            GENE_VEGETABLE);
    }
    Terms terms = {0};
    size_t term_count = 0;
    const size_t first = diagnostics->count;
    for (size_t record = 1; record < genome->records.count && term_count <= MOST_TERMS; record++) {
        // Each hint searches all the parts, and no reader shows this many.
        if (diagnostics->count - first > MOST_FAULTS && diagnostics_failed(diagnostics, first)) {
            break;
        }
        check_id(genome, record, diagnostics);
        formula_parse(genome, record, &terms, diagnostics);
        term_count += terms.count;
        if (term_count > MOST_TERMS) {
            diagnostic_at_value(diagnose_error(diagnostics,
                                               "a creature's formulas can have at most %d terms",
                                               MOST_TERMS),
                                record, GENE_FORMULA);
        }
    }
    LIST_FREE(&terms);
}

static Value *add_part(Genome *genome, PartKind kind, const char *id, double at) {
    Value *genes = part_insert(genome, genome->records.count, kind, id);
    value_set_number(&genes[GENE_AT], at);
    return genes;
}

static void add_tail(Genome *genome, const char *id, double angle, const char *formula) {
    Value *genes = add_part(genome, PART_TAIL, id, PI + angle);
    value_set_number(&genes[GENE_TAIL_ANGLE], angle);
    value_set_text(&genes[GENE_FORMULA], formula);
}

Genome *cambrium_adam(void) {
    Genome *adam = genome_new(&CAMBRIUM, "Adam");
    Value *genes = adam->records.items[0].genes;
    genes[GENE_COLOR].given = genes[GENE_RADIUS].given = genes[GENE_SPLIT_ENERGY].given = true;
    value_set_number(&part_insert(adam, 1, PART_BRAIN, "Brain")[GENE_BRAIN_CONSTANT], 1);
    add_part(adam, PART_EYE, "RightEye", maths_radians(30));
    add_part(adam, PART_EYE, "LeftEye", maths_radians(-30));
    add_part(adam, PART_MOUTH, "RightMouth", 0.18);
    add_part(adam, PART_MOUTH, "LeftMouth", -0.18);
    add_tail(adam, "MidEngine", 0, "RightEye.green*8 + LeftEye.green*8");
    add_tail(adam, "RightEngine", -0.13, "LeftEye.green*8 + Brain*5");
    add_tail(adam, "LeftEngine", 0.13, "RightEye.green*8");
    return adam;
}
