// Builds an f9 genotype: the path of a turtle on a cubic grid.
#include "core/worlds/sticks/builder.h"

enum { DIRECTION_COUNT = 6 };

// Opposites differ in their lowest bit.
static const char LETTERS[] = "LRBFDU";
static const Vector3 STEPS[DIRECTION_COUNT] = {{-1, 0, 0}, {1, 0, 0},  {0, -1, 0},
                                               {0, 1, 0},  {0, 0, -1}, {0, 0, 1}};

typedef struct Cell {
    bool is_joined[DIRECTION_COUNT];
    size_t neighbours[DIRECTION_COUNT];
} Cell;

static size_t part_at(Builder *builder, GeneSpan letter, Vector3 position) {
    const Model *model = builder->model;
    for (size_t i = 0; i < model->parts.count; i++) {
        const Vector3 apart = vector3_subtract(model->parts.items[i].position, position);
        if (vector3_dot(apart, apart) == 0) {
            return i;
        }
    }
    ModelPart *part = builder_add_part(builder, letter);
    if (part != NULL) {
        part->position = position;
    }
    return model->parts.count - 1;
}

static size_t step(Builder *builder, Cell *cells, size_t from, GeneSpan letter, size_t direction) {
    if (!cells[from].is_joined[direction]) {
        const Vector3 here = builder->model->parts.items[from].position;
        const size_t to = part_at(builder, letter, vector3_add(here, STEPS[direction]));
        builder_add_joint(builder, letter, from, to);
        cells[from].is_joined[direction] = cells[to].is_joined[direction ^ 1] = true;
        cells[from].neighbours[direction] = to;
        cells[to].neighbours[direction ^ 1] = from;
    }
    return cells[from].neighbours[direction];
}

static double nudge(size_t seed) {
    return ((double)(seed % 10) - 4.5) / 1000;
}

void f9_build(Builder *builder) {
    const char *text = builder->text;
    Model *model = builder->model;
    Cell *cells = NEW_ARRAY(Cell, MOST_PARTS);
    size_t part = part_at(builder, (GeneSpan){0}, (Vector3){0});
    for (size_t at = strspn(text, GENE_BLANKS); text[at] != '\0' && !builder->failed;
         at += strspn(text + at, GENE_BLANKS)) {
        const char *letter = strchr(LETTERS, text[at]);
        const GeneSpan read = {at, letter != NULL ? 1 : strcspn(text + at, "LRBFDU" GENE_BLANKS)};
        if (letter != NULL) {
            part = step(builder, cells, part, read, (size_t)(letter - LETTERS));
        } else {
            builder_warn(builder, read, "\"%s\" is ignored, as f9 has only the letters %s",
                         gene_span_quote(text, read).text, LETTERS);
        }
        at += read.length;
    }
    free(cells);
    if (model->joints.count == 0) {
        diagnostic_hint(builder_fail(builder, (GeneSpan){0}, "the genotype takes no step"),
                        "the steps of f9 are %s", LETTERS);
    }
    // So that no body balances on a perfect symmetry.
    for (size_t i = 0; i < model->parts.count; i++) {
        Vector3 *position = &model->parts.items[i].position;
        *position =
            vector3_add(*position, (Vector3){nudge(i + 1), nudge(3 * i + 5), nudge(7 * i + 2)});
    }
}
