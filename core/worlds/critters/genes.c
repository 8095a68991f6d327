#include "core/worlds/critters/genes.h"

#include "core/worlds/critters/critters.h"

static const Field GENES[AXIS_COUNT] = {
    [AXIS_X] = {"x-genes", FIELD_TEXT, .text_form = TEXT_SYMBOLS, .required = true,
                .help = "a + (right) or a - (left) for each phase of the clock"},
    [AXIS_Y] = {"y-genes", FIELD_TEXT, .text_form = TEXT_SYMBOLS, .required = true,
                .help = "a + (down) or a - (up) for each phase of the clock"},
};

const RecordKind CRITTER_KINDS[1] = {
    {.name = "creature", .help = "a critter's round of steps", .genes = FIELD_TABLE(GENES)},
};

static Value *gene_string(const Genome *genome, Axis axis) {
    return &genome->records.items[0].genes[axis];
}

static void spell(char *text, uint32_t bits, uint32_t length) {
    for (uint32_t phase = 0; phase < length; phase++) {
        text[phase] = "-+"[bits >> phase & 1];
    }
}

Genome *critter_genome(Steps steps, uint32_t length) {
    Genome *genome = genome_new(&CRITTERS, "Critter");
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        char text[MOST_GENES + 1] = {0};
        spell(text, steps.bits[axis], length);
        value_set_text(gene_string(genome, axis), text);
    }
    return genome;
}

void critter_rewrite(Genome *genome, const char *name, Steps steps, uint32_t length) {
    if (!string_equal(genome->name, name)) {
        free(genome->name);
        genome->name = string_copy(name);
    }
    genome->records.items[0].source = NOT_FOUND;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        spell(gene_string(genome, axis)->text, steps.bits[axis], length);
    }
}

void critter_flip_gene(Genome *genome, Axis axis, size_t phase) {
    char *gene = &gene_string(genome, axis)->text[phase];
    *gene = *gene == '+' ? '-' : '+';
}

// In whole numbers, so that a speed of exactly 0.3 or 0.7 falls on the right side.
static Breed breed_of(int32_t squared_sum, int32_t length) {
    const int32_t squared_most = 2 * length * length;
    if (100 * squared_sum <= 9 * squared_most) {
        return BREED_TWIRLIE;
    }
    return 100 * squared_sum >= 49 * squared_most ? BREED_CRUISER : BREED_NORMAL;
}

Gait gait_read(const Genome *genome) {
    Gait gait = {.length = (uint32_t)strlen(gene_string(genome, AXIS_X)->text)};
    int32_t sums[AXIS_COUNT] = {0};
    gait.phenotype.hash = gait.length;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        const char *text = gene_string(genome, axis)->text;
        uint32_t bits = 0;
        int32_t pluses = 0;
        for (uint32_t phase = 0; phase < gait.length; phase++) {
            bits |= (uint32_t)(text[phase] == '+') << phase;
            pluses += text[phase] == '+';
        }
        gait.steps.bits[axis] = bits;
        sums[axis] = 2 * pluses - (int32_t)gait.length;
        gait.phenotype.hash = hash_integer(gait.phenotype.hash, gait.steps.bits[axis]);
    }
    const int32_t squared_sum = sums[AXIS_X] * sums[AXIS_X] + sums[AXIS_Y] * sums[AXIS_Y];
    const double most = sqrt(2.0 * gait.length * gait.length);
    gait.breed = breed_of(squared_sum, (int32_t)gait.length);
    gait.drift = (Vector){sums[AXIS_X] / most, sums[AXIS_Y] / most};
    gait.speed = sqrt(squared_sum) / most;
    return gait;
}

static void report_stranger(const char *text, size_t offset, Axis axis, Diagnostics *diagnostics) {
    size_t length = 1;
    while (byte_continues_character(text[offset + length])) {
        length++;
    }
    Diagnostic *error =
        diagnose_error(diagnostics, "%s may hold only + and -, but character %zu is \"%.*s\"",
                       GENES[axis].name, offset + 1, (int)length, text + offset);
    diagnostic_at_value(error, 0, axis);
    error->value.offset = offset;
    error->value.length = length;
}

// Returns the string's length, or 0 if it is missing or wrong.
static size_t check_string(const Genome *genome, Axis axis, Diagnostics *diagnostics) {
    const Value *value = gene_string(genome, axis);
    const char *text = value_text(value);
    const size_t length = strspn(text, "+-");
    if (text[length] != '\0') {
        report_stranger(text, length, axis, diagnostics);
        return 0;
    }
    if (value->given && (length == 0 || length > MOST_GENES)) {
        diagnostic_at_value(diagnose_error(diagnostics, "%s must have 1 to %d genes, not %zu",
                                           GENES[axis].name, MOST_GENES, length),
                            0, axis);
        return 0;
    }
    return length;
}

void critters_check(const Genome *genome, Diagnostics *diagnostics) {
    const size_t x_length = check_string(genome, AXIS_X, diagnostics);
    const size_t y_length = check_string(genome, AXIS_Y, diagnostics);
    if (x_length > 0 && y_length > 0 && x_length != y_length) {
        Diagnostic *error = diagnose_error(
            diagnostics, "x-genes and y-genes must be equally long, but have %zu and %zu genes",
            x_length, y_length);
        diagnostic_at_value(error, 0, AXIS_Y);
    }
}

Phenotype *critters_express(const Genome *genome) {
    Gait *gait = NEW(Gait);
    *gait = gait_read(genome);
    return &gait->phenotype;
}

void critters_free_phenotype(Phenotype *phenotype) {
    free(phenotype);
}

Genome *critters_sample(void) {
    Genome *genome = genome_new(&CRITTERS, "Critter");
    value_set_text(gene_string(genome, AXIS_X), "++++----");
    value_set_text(gene_string(genome, AXIS_Y), "++--++--");
    return genome;
}
