// Grows the body of an f1 genotype, in the dialect of Framsticks before 2023.
#include "core/base/maths.h"
#include "core/base/numbers.h"
#include "core/worlds/sticks/f1_tokens.h"
#include "core/worlds/sticks/f1_wiring.h"

// Framsticks' own constant, a little less than pi/4.
#define ROLL_STEP 0.7853

typedef enum Trait {
    LENGTH,
    CURVE,
    TWIST,
    WEIGHT,
    FRICTION,
    POWER, // these four add up to 1
    ASSIMILATION,
    STAMINA,
    INGESTION,
    ENERGY,
    RED,
    GREEN,
    BLUE,
    DRAWN_SIZE,
    TRAIT_COUNT,
} Trait;

// A modifier moves a trait by `share` of the way to `target`.
typedef struct Pull {
    double target, share;
} Pull;

static const struct {
    const char *letters;
    double start;
    Pull up, down;
    double kept; // of the difference from the start, after each stick
} TRAITS[TRAIT_COUNT] = {
    [LENGTH] = {"Ll", 1, {2, 0.3}, {0.33, 0.3}, 0.5},
    [CURVE] = {"Cc", 0, {2, 0.25}, {-2, 0.25}, 0.66},
    [TWIST] = {"Qq", 0, {PI / 2, 0.3}, {-PI / 2, 0.3}, 0.66},
    [WEIGHT] = {"Ww", 1, {2, 0.3}, {0.5, 0.3}, 0.5},
    [FRICTION] = {"Ff", 0.4, {4, 0.2}, {0, 0.2}, 0.8},
    [POWER] = {"Mm", 0.25, {1, 0.8}, {0, 0.4}, 0.8},
    [ASSIMILATION] = {"Aa", 0.25, {1, 0.8}, {0, 0.4}, 0.8},
    [STAMINA] = {"Ss", 0.25, {1, 0.8}, {0, 0.4}, 0.8},
    [INGESTION] = {"Ii", 0.25, {1, 0.8}, {0, 0.4}, 0.8},
    [ENERGY] = {"Ee", 1, {10, 0.1}, {0, 0.1}, 1},
    [RED] = {"Dd", 0.5, {1, 0.25}, {0, 0.25}, 1},
    [GREEN] = {"Gg", 0.5, {1, 0.25}, {0, 0.25}, 1},
    [BLUE] = {"Bb", 0.5, {1, 0.25}, {0, 0.25}, 1},
    [DRAWN_SIZE] = {"Hh", 0.2, {0.7, 0.25}, {0.05, 0.25}, 0.5},
};

// The growing end of a chain.
typedef struct Tip {
    size_t part;
    double traits[TRAIT_COUNT];
    double roll, yaw; // of the next stick
    size_t branches;  // of the latest group
    size_t sticks_in_branch;
} Tip;

typedef struct Fork {
    Tip tip; // as it was at the "("
    size_t branches_begun;
} Fork;

typedef struct Growth {
    Builder *builder;
    Tip tip;
    LIST(Fork) forks;
    LIST(size_t) sticks_at; // by part
    F1Sites sites;
    double latest_power, energy_sum;
} Growth;

// Framsticks builds through a text in f0, which keeps six digits.
static double rounded(double value) {
    return number_round(value, 6);
}

static void share_out(Tip *tip) {
    double *traits = tip->traits;
    const double sum = traits[POWER] + traits[ASSIMILATION] + traits[STAMINA] + traits[INGESTION];
    for (Trait trait = POWER; trait <= INGESTION; trait++) {
        traits[trait] /= sum;
    }
}

static void modify(Tip *tip, char letter) {
    if (letter == 'R' || letter == 'r') {
        tip->roll += letter == 'R' ? ROLL_STEP : -ROLL_STEP;
    }
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        const char *letters = TRAITS[trait].letters;
        if (letter == letters[0] || letter == letters[1]) {
            const Pull pull = letter == letters[0] ? TRAITS[trait].up : TRAITS[trait].down;
            tip->traits[trait] += pull.share * (pull.target - tip->traits[trait]);
            if (trait >= POWER && trait <= INGESTION) {
                share_out(tip);
            }
        }
    }
}

static void enter(Tip *tip) {
    tip->roll += tip->traits[TWIST];
    tip->yaw += tip->traits[CURVE];
}

static void pass_stick(Tip *tip, size_t end_part) {
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        const double start = TRAITS[trait].start;
        tip->traits[trait] = start + TRAITS[trait].kept * (tip->traits[trait] - start);
    }
    share_out(tip);
    tip->part = end_part;
    tip->sticks_in_branch++;
    tip->roll = tip->yaw = 0;
    enter(tip);
}

static void add_part(Growth *growth, GeneSpan at) {
    ModelPart *part = builder_add_part(growth->builder, at);
    if (part != NULL) {
        const double *traits = growth->tip.traits;
        part->density = 0; // a sum, until the body is whole
        part->friction = rounded(traits[FRICTION]);
        part->ingestion = rounded(traits[INGESTION]);
        part->assimilation = rounded(traits[ASSIMILATION]);
        part->drawn_size = traits[DRAWN_SIZE];
        part->color = (Vector3){traits[RED], traits[GREEN], traits[BLUE]};
        LIST_PUSH(&growth->sticks_at, 0);
    }
}

static void add_stick(Growth *growth, GeneSpan at) {
    Model *model = growth->builder->model;
    Tip *tip = &growth->tip;
    if (model->parts.count == 0) {
        add_part(growth, at);
    }
    const size_t ends[2] = {tip->part, model->parts.count};
    add_part(growth, at);
    ModelJoint *joint = builder_add_joint(growth->builder, at, ends[0], ends[1]);
    if (joint == NULL) {
        return;
    }
    ModelPart *parts = model->parts.items;
    joint->stamina = rounded(tip->traits[STAMINA]);
    joint->color = parts[ends[1]].color;
    part_place(&parts[ends[1]], &parts[ends[0]],
               (Vector3){rounded(tip->roll), 0, rounded(tip->yaw)},
               (Vector3){rounded(tip->traits[LENGTH]), 0, 0});
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        parts[ends[i]].density += 1 / tip->traits[WEIGHT];
        growth->sticks_at.items[ends[i]]++;
    }
    growth->latest_power = tip->traits[POWER];
    growth->energy_sum += 0.9 * tip->traits[ENERGY] + 0.1;
    pass_stick(tip, ends[1]);
}

static void begin_branch(Growth *growth) {
    Fork *fork = &growth->forks.items[growth->forks.count - 1];
    fork->branches_begun++;
    growth->tip = fork->tip;
    growth->tip.yaw +=
        -PI + 2 * PI * (double)fork->branches_begun / (double)(fork->tip.branches + 1);
    enter(&growth->tip);
}

static void open_group(Growth *growth, const F1Token *token) {
    if (builder_has_room(growth->builder, token->text, growth->forks.count, DEEPEST_BRANCHING,
                         "parentheses within each other")) {
        growth->tip.branches = token->branches;
        growth->tip.sticks_in_branch = 0;
        LIST_PUSH(&growth->forks, (Fork){.tip = growth->tip});
        begin_branch(growth);
    }
}

static void add_site(Growth *growth, GeneSpan text) {
    const size_t joint_count = growth->builder->model->joints.count;
    if (joint_count == 0) {
        diagnostic_hint(builder_fail(growth->builder, text, "this neuron has no stick to sit on"),
                        "put an X before it");
        return;
    }
    builder_has_room(growth->builder, text, growth->sites.count, MOST_NEURONS, "neurons");
    const double range = growth->tip.sticks_in_branch <= 1 ? 1 / (double)growth->tip.branches : 1;
    LIST_PUSH(&growth->sites,
              (F1Site){text, joint_count - 1, rounded(growth->latest_power), rounded(range)});
}

static void refuse_stray(Builder *builder, GeneSpan at) {
    Diagnostic *error = builder_fail(builder, at, "\"%s\" means nothing in an f1 genotype",
                                     gene_span_quote(builder->text, at).text);
    if (builder->text[at.start] == ']') {
        diagnostic_hint(error, "no \"[\" is open here");
    } else if (string_starts_with(builder->text + at.start, "//0")) {
        diagnostic_hint(error, "the prefix //0 of f0 must stand alone on the first line");
    } else if (string_starts_with(builder->text + at.start, "p:")) {
        diagnostic_hint(error,
                        "a genotype in f0 needs //0 as its first line, or encoding=\"f0\" in XML");
    } else {
        diagnostic_hint(error, "f1 has sticks X, branches ( , ), neurons [ ] and the modifiers %s",
                        F1_MODIFIERS);
    }
}

static void grow(Growth *growth, const F1Token *token) {
    Builder *builder = growth->builder;
    switch (token->symbol) {
    case F1_STICK:
        add_stick(growth, token->text);
        break;
    case F1_MODIFIER:
        modify(&growth->tip, builder->text[token->text.start]);
        break;
    case F1_OPEN:
        open_group(growth, token);
        break;
    case F1_COMMA:
        begin_branch(growth);
        break;
    case F1_CLOSE:
        growth->forks.count--;
        break;
    case F1_NEURON:
        add_site(growth, token->text);
        break;
    case F1_UNCLOSED:
        builder_fail(builder, (GeneSpan){token->text.start, 1}, "this \"[\" has no \"]\"");
        break;
    case F1_STRAY:
        refuse_stray(builder, token->text);
        break;
    }
}

// One warning for each run of ignored tokens.
static void warn_of_ignored(Builder *builder, const F1Tokens *tokens, size_t first) {
    size_t last = first;
    while (last + 1 < tokens->count && tokens->items[last + 1].ignored) {
        last++;
    }
    const F1Token *token = &tokens->items[first];
    const GeneSpan run = gene_span(token->text.start, gene_span_end(tokens->items[last].text));
    const char *reason = token->symbol == F1_COMMA   ? "the comma stands outside all parentheses"
                         : token->symbol == F1_CLOSE ? "no \"(\" is open here"
                                                     : "nothing grows after a \")\"";
    builder_warn(builder, run, "\"%s\" is ignored, as %s", gene_span_quote(builder->text, run).text,
                 reason);
}

static void finish(Growth *growth) {
    Model *model = growth->builder->model;
    if (growth->sticks_at.count == 0) {
        diagnostic_hint(builder_fail(growth->builder, (GeneSpan){0}, "the genotype has no stick"),
                        "the simplest genotype is X");
        return;
    }
    for (size_t i = 0; i < growth->sticks_at.count; i++) {
        ModelPart *part = &model->parts.items[i];
        part->density = rounded(part->density / (double)growth->sticks_at.items[i]);
    }
    model->energy_factor = growth->energy_sum / (double)model->joints.count;
    f1_wire(growth->builder, &growth->sites);
}

// Nothing grows after an error, but what is no f1 at all can still be told, once for each run.
static void refuse_later_strays(Builder *builder, const F1Tokens *tokens, size_t first) {
    enum { MOST_STRAYS = 10 };
    const char *failed_at = builder->text + tokens->items[first - 1].text.start;
    if (string_starts_with(failed_at, "//0") || string_starts_with(failed_at, "p:")) {
        return; // all of it is f0
    }
    for (size_t i = first, told = 1; i < tokens->count && told < MOST_STRAYS; i++) {
        const F1Token *token = &tokens->items[i];
        if (token->symbol == F1_STRAY && !token->ignored && token[-1].symbol != F1_STRAY) {
            refuse_stray(builder, token->text);
            told++;
        }
    }
}

void f1_build(Builder *builder) {
    Growth growth = {.builder = builder, .tip = {.branches = 1}};
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        growth.tip.traits[trait] = TRAITS[trait].start;
    }
    F1Tokens tokens = f1_tokens(builder->text);
    size_t i = 0;
    for (; i < tokens.count && !builder->failed; i++) {
        if (!tokens.items[i].ignored) {
            grow(&growth, &tokens.items[i]);
        } else if (i == 0 || !tokens.items[i - 1].ignored) {
            warn_of_ignored(builder, &tokens, i);
        }
    }
    if (!builder->failed) {
        finish(&growth);
    } else {
        refuse_later_strays(builder, &tokens, i);
    }
    LIST_FREE(&tokens);
    LIST_FREE(&growth.forks);
    LIST_FREE(&growth.sticks_at);
    LIST_FREE(&growth.sites);
}
