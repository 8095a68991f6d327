#include "core/worlds/sticks/body_changes.h"

#include "core/base/maths.h"
#include "core/base/numbers.h"
#include "core/worlds/sticks/genes.h"

#include <math.h>

enum { MEASURES = 10, SHOWN_DIGITS = 4 };

static const double TOLERANCE = 1e-6; // measures come from rotations, which round

typedef struct Measures {
    double of[MEASURES];
} Measures;

static const char *const PART_WORDS[MEASURES] = {
    "density", "friction",      "ingestion",     "assimilation",  "size",
    "color",   "turn (\u00B0)", "rise (\u00B0)", "twist (\u00B0)"};
static const char *const STICK_WORDS[MEASURES] = {
    "length",         "turn (\u00B0)",       "rise (\u00B0)",
    "twist (\u00B0)", "end's turn (\u00B0)", "end's rise (\u00B0)",
    "stiffness",      "turning stiffness",   "stamina",
    "color"};

static Vector3 seen_from(Axes axes, Vector3 vector) {
    return (Vector3){vector3_dot(axes.x, vector), vector3_dot(axes.y, vector),
                     vector3_dot(axes.z, vector)};
}

// In degrees, with no sign from rounding at 0 or at half a turn.
static double angle_of(double y, double x) {
    return maths_degrees(maths_atan2(fabs(y) < 1e-9 ? 0 : y, fabs(x) < 1e-9 ? 0 : x));
}

static double turn_of(Vector3 v) {
    return angle_of(v.y, v.x);
}

static double rise_of(Vector3 v) {
    return angle_of(v.z, sqrt(v.x * v.x + v.y * v.y));
}

static double level_of(double share) {
    return round(255 * maths_clamp(share, 0, 1));
}

// As 0xRRGGBB, so that a colour is one change.
static double packed(Vector3 color) {
    return (level_of(color.x) * 256 + level_of(color.y)) * 256 + level_of(color.z);
}

static void add_colors(GeneChanges *changes, const char *place, double before, double after) {
    char *old = string_printf("#%06x", (unsigned)before);
    char *now = string_printf("#%06x", (unsigned)after);
    gene_changes_add(changes, place, "color", old, now);
    free(old);
    free(now);
}

// Only the first part has a bearing of its own. The others have theirs from their sticks.
static Measures measure_part(const Model *model, size_t index) {
    const ModelPart *part = &model->parts.items[index];
    const Axes axes = model->parts.items[0].axes;
    const double own = index == 0;
    return (Measures){{part->density, part->friction, part->ingestion, part->assimilation,
                       part->drawn_size, packed(part->color), own * turn_of(axes.x),
                       own * rise_of(axes.x), own * angle_of(axes.y.z, axes.z.z)}};
}

// As seen from its first part, so that a bend changes one stick and not all beyond it.
static Measures measure_stick(const Model *model, size_t index) {
    const ModelJoint *joint = &model->joints.items[index];
    const ModelPart *first = &model->parts.items[joint->first];
    const ModelPart *second = &model->parts.items[joint->second];
    const Vector3 along =
        seen_from(first->axes, vector3_subtract(second->position, first->position));
    const Vector3 ahead = seen_from(first->axes, second->axes.x);
    const double twist = angle_of(vector3_dot(first->axes.z, second->axes.y),
                                  vector3_dot(first->axes.z, second->axes.z));
    return (Measures){{sqrt(vector3_dot(along, along)), turn_of(along), rise_of(along), twist,
                       turn_of(ahead) - turn_of(along), rise_of(ahead) - rise_of(along),
                       joint->stiffness, joint->turning_stiffness, joint->stamina,
                       packed(joint->color)}};
}

static uint8_t count_equal(const Measures *a, const Measures *b) {
    uint8_t count = 0;
    for (size_t i = 0; i < MEASURES; i++) {
        if (fabs(a->of[i] - b->of[i]) <= TOLERANCE) {
            count++;
        }
    }
    return count;
}

// For each part its own measures, and then those of a stick that ends in it.
static Measures *measure_parts(const Model *model) {
    Measures *measures = NEW_ARRAY(Measures, 2 * model->parts.count);
    for (size_t i = 0; i < model->parts.count; i++) {
        measures[2 * i] = measure_part(model, i);
    }
    for (size_t i = 0; i < model->joints.count; i++) {
        measures[2 * model->joints.items[i].second + 1] = measure_stick(model, i);
    }
    return measures;
}

static Pairing pair_parts(const Model *before, const Model *after) {
    Measures *old = measure_parts(before);
    Measures *now = measure_parts(after);
    const size_t count = after->parts.count;
    uint8_t *likeness = NEW_ARRAY(uint8_t, before->parts.count * count);
    for (size_t i = 0; i < before->parts.count; i++) {
        for (size_t j = 0; j < count; j++) {
            likeness[i * count + j] = (uint8_t)(1 + count_equal(&old[2 * i], &now[2 * j]) +
                                                count_equal(&old[2 * i + 1], &now[2 * j + 1]));
        }
    }
    const Pairing pairing = pairing_align(likeness, before->parts.count, count);
    free(likeness);
    free(old);
    free(now);
    return pairing;
}

static Pairing pair_sticks(const Model *before, const Model *after, Pairing parts) {
    const Pairing pairing = pairing_new(before->joints.count, after->joints.count);
    for (size_t j = 0; j < after->joints.count; j++) {
        for (size_t i = 0; i < before->joints.count && pairing.to_before[j] == NOT_FOUND; i++) {
            if (pairing.to_after[i] == NOT_FOUND &&
                parts.to_after[before->joints.items[i].first] == after->joints.items[j].first &&
                parts.to_after[before->joints.items[i].second] == after->joints.items[j].second) {
                pairing_join(pairing, i, j);
            }
        }
    }
    return pairing;
}

// The caller frees these.
static char *name_part(size_t part) {
    return string_printf("part %zu", part);
}

static char *name_stick(const Model *model, size_t stick) {
    const ModelJoint *joint = &model->joints.items[stick];
    return string_printf("stick %zu-%zu", joint->first, joint->second);
}

static char *name_host(const Model *model, const ModelNeuron *neuron) {
    if (neuron->joint != NOT_FOUND) {
        return name_stick(model, neuron->joint);
    }
    return neuron->part != NOT_FOUND ? name_part(neuron->part) : string_copy("nothing");
}

// By its later number, if it has one.
static char *name_old_host(const Model *before, const Model *after, const ModelNeuron *neuron,
                           Pairing parts, Pairing sticks) {
    const ModelNeuron later = {
        .part = neuron->part != NOT_FOUND ? parts.to_after[neuron->part] : NOT_FOUND,
        .joint = neuron->joint != NOT_FOUND ? sticks.to_after[neuron->joint] : NOT_FOUND};
    if (later.part != NOT_FOUND || later.joint != NOT_FOUND ||
        (neuron->part == NOT_FOUND && neuron->joint == NOT_FOUND)) {
        return name_host(after, &later);
    }
    char *name = name_host(before, neuron);
    char *removed = string_printf("the removed %s", name);
    free(name);
    return removed;
}

// Frees `place`. The measures of a side that lacks it are NULL.
static void tell(GeneChanges *changes, char *place, const char *const *words, const Measures *old,
                 const Measures *now) {
    if (old == NULL || now == NULL) {
        const NumberText first = number_rounded((old != NULL ? old : now)->of[0], SHOWN_DIGITS);
        const char *value = words == STICK_WORDS ? first.text : "";
        gene_changes_add(changes, place, words == STICK_WORDS ? words[0] : "",
                         old != NULL ? value : NULL, now != NULL ? value : NULL);
    }
    for (size_t i = 0; old != NULL && now != NULL && i < MEASURES; i++) {
        if (string_equal(words[i], "color") && old->of[i] != now->of[i]) {
            add_colors(changes, place, old->of[i], now->of[i]);
        } else if (fabs(old->of[i] - now->of[i]) > TOLERANCE) {
            gene_changes_add_numbers(changes, place, words[i],
                                     fabs(old->of[i]) > TOLERANCE ? old->of[i] : 0,
                                     fabs(now->of[i]) > TOLERANCE ? now->of[i] : 0);
        }
    }
    free(place);
}

static void compare_pieces(const Model *before, const Model *after, Pairing pairing, bool of_sticks,
                           GeneChanges *changes) {
    Measures (*const measure)(const Model *, size_t) = of_sticks ? measure_stick : measure_part;
    const char *const *words = of_sticks ? STICK_WORDS : PART_WORDS;
    for (size_t i = 0; i < (of_sticks ? after->joints.count : after->parts.count); i++) {
        const size_t partner = pairing.to_before[i];
        const Measures now = measure(after, i);
        const Measures old = partner != NOT_FOUND ? measure(before, partner) : now;
        tell(changes, of_sticks ? name_stick(after, i) : name_part(i), words,
             partner != NOT_FOUND ? &old : NULL, &now);
    }
    for (size_t i = 0; i < (of_sticks ? before->joints.count : before->parts.count); i++) {
        if (pairing.to_after[i] == NOT_FOUND) {
            const Measures old = measure(before, i);
            tell(changes, of_sticks ? name_stick(before, i) : name_part(i), words, &old, NULL);
        }
    }
}

static bool stays(Pairing pairing, size_t old, size_t now) {
    return old == NOT_FOUND ? now == NOT_FOUND : now != NOT_FOUND && pairing.to_after[old] == now;
}

void sticks_compare_bodies(const Genome *before, const Genome *after, const NetworkMatch *brains,
                           GeneChanges *changes) {
    Model old = sticks_model(before);
    Model now = sticks_model(after);
    Pairing parts = pair_parts(&old, &now);
    Pairing sticks = pair_sticks(&old, &now, parts);
    if (fabs(old.energy_factor - now.energy_factor) > TOLERANCE) {
        gene_changes_add_numbers(changes, "", "energy factor", old.energy_factor,
                                 now.energy_factor);
    }
    compare_pieces(&old, &now, parts, false, changes);
    compare_pieces(&old, &now, sticks, true, changes);
    for (size_t i = 0; brains != NULL && i < brains->after->nodes.count; i++) {
        const Node *node = &brains->after->nodes.items[i];
        const size_t partner = brains->nodes.to_before[i];
        if (partner == NOT_FOUND || node->role == NODE_INNER || node->role == NODE_CONSTANT) {
            continue;
        }
        const ModelNeuron *a = &old.neurons.items[brains->before->nodes.items[partner].number];
        const ModelNeuron *b = &now.neurons.items[node->number];
        if (!stays(parts, a->part, b->part) || !stays(sticks, a->joint, b->joint)) {
            char *texts[] = {string_printf("%s %s", node->kind, node->name),
                             name_old_host(&old, &now, a, parts, sticks), name_host(&now, b)};
            gene_changes_add(changes, texts[0], "on", texts[1], texts[2]);
            for (size_t j = 0; j < COUNT_OF(texts); j++) {
                free(texts[j]);
            }
        }
    }
    pairing_free(&parts);
    pairing_free(&sticks);
    model_free(&old);
    model_free(&now);
}
