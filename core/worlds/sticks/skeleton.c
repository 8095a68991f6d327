#include "core/worlds/sticks/batches.h"

// At a power of 1: the torque of a stalled muscle, and the radians a tick of an unloaded one.
#define MUSCLE_TORQUE (0.5 * SUBSTEP * SUBSTEP)
#define MUSCLE_SPEED (0.5 * SUBSTEP)
// A strong muscle would tear a softer joint apart.
#define LEAST_STIFFNESS 0.25
// Coulomb's coefficient for each unit of a part's friction.
#define GRIP 2
#define FOOD_FRICTION (GRIP * 0.4)

// A part has one unit of mass for each stick, so each stick can be solved as if it alone joined two
// unit masses. The stiffnesses are those that undo its whole error in a substep, and no more.
static Stick stick_of(const Model *model, const ModelJoint *joint) {
    const Vector3 span = vector3_subtract(model->parts.items[joint->second].position,
                                          model->parts.items[joint->first].position);
    const double length = vector3_length(span);
    const double mobility = 2 + length * length / (2 * PART_INERTIA);
    const double stiffness = maths_clamp(joint->stiffness, LEAST_STIFFNESS, 1);
    return (Stick){
        .first = joint->first,
        .second = joint->second,
        .half = vector3_scale(span, 0.5),
        .length = length,
        .stiffness = stiffness / mobility,
        .length_stiffness = stiffness * (0.5 - 1 / mobility),
        .turning_stiffness =
            maths_clamp(joint->turning_stiffness, LEAST_STIFFNESS, 1) * PART_INERTIA / 2,
        .hinges = {NOT_FOUND, NOT_FOUND},
    };
}

static Vector3 hinge_axis(const Model *model, const Stick *stick, HingeKind kind) {
    if (kind == HINGE_BEND) {
        return model->parts.items[stick->first].axes.z;
    }
    return stick->length > 1e-9 ? vector3_scale(stick->half, 2 / stick->length)
                                : model->parts.items[stick->second].axes.x;
}

static void add_muscle(Skeleton *skeleton, const Model *model, size_t index) {
    const ModelNeuron *neuron = &model->neurons.items[index];
    const HingeKind kind = neuron->class_id == CLASS_BEND ? HINGE_BEND : HINGE_TWIST;
    Stick *stick = &skeleton->sticks.items[neuron->joint];
    if (stick->hinges[kind] == NOT_FOUND) {
        stick->hinges[kind] = skeleton->hinges.count;
        LIST_PUSH(&skeleton->hinges, (Hinge){.axis = hinge_axis(model, stick, kind)});
    }
    Hinge *hinge = &skeleton->hinges.items[stick->hinges[kind]];
    hinge->power = maths_max(hinge->power, maths_clamp(neuron->properties[MUSCLE_POWER], 0.01, 1));
    hinge->strength = MUSCLE_TORQUE * hinge->power;
    hinge->slowness = 1 / (MUSCLE_SPEED * sqrt(hinge->power));
    hinge->viscosity = hinge->strength * hinge->slowness;
    const double range = kind == HINGE_BEND ? neuron->properties[MUSCLE_RANGE] : 1;
    LIST_PUSH(&skeleton->muscles, (Muscle){index, stick->hinges[kind], range * PI});
}

static void weigh(Skeleton *skeleton) {
    for (size_t i = 0; i < skeleton->knots.count; i++) {
        Knot *knot = &skeleton->knots.items[i];
        knot->mass = maths_max(knot->mass, 1);
        knot->inverse_mass = 1 / knot->mass;
        skeleton->mass += knot->mass;
    }
}

// What Framsticks calls density is 1 / weight, so it is the higher values that float.
Skeleton *skeleton_new(const Model *model) {
    Skeleton *skeleton = NEW(Skeleton);
    skeleton->radius = STICK_RADIUS;
    for (size_t i = 0; i < model->parts.count; i++) {
        const ModelPart *part = &model->parts.items[i];
        LIST_PUSH(&skeleton->knots, (Knot){.position = part->position,
                                           .friction = GRIP * part->friction,
                                           .buoyancy = part->density});
    }
    for (size_t i = 0; i < model->joints.count; i++) {
        const ModelJoint *joint = &model->joints.items[i];
        LIST_PUSH(&skeleton->sticks, stick_of(model, joint));
        skeleton->knots.items[joint->first].mass++;
        skeleton->knots.items[joint->second].mass++;
    }
    weigh(skeleton);
    for (size_t i = 0; i < model->neurons.count; i++) {
        const ModelNeuron *neuron = &model->neurons.items[i];
        skeleton->feelers += neuron->class_id == CLASS_TOUCH;
        skeleton->noses += neuron->class_id == CLASS_SMELL;
        const bool is_muscle = neuron->class_id == CLASS_BEND || neuron->class_id == CLASS_TWIST;
        if (is_muscle && neuron->joint < skeleton->sticks.count) {
            add_muscle(skeleton, model, i);
        }
    }
    skeleton_batch(skeleton);
    return skeleton;
}

Skeleton *skeleton_of_ball(void) {
    Skeleton *skeleton = NEW(Skeleton);
    skeleton->radius = FOOD_RADIUS;
    LIST_PUSH(&skeleton->knots, (Knot){.friction = FOOD_FRICTION, .buoyancy = 1});
    weigh(skeleton);
    skeleton_batch(skeleton);
    return skeleton;
}

void skeleton_free(Skeleton *skeleton) {
    if (skeleton == NULL) {
        return;
    }
    LIST_FREE(&skeleton->knots);
    LIST_FREE(&skeleton->sticks);
    LIST_FREE(&skeleton->hinges);
    LIST_FREE(&skeleton->muscles);
    skeleton_free_batches(skeleton);
    free(skeleton);
}

// With AVX2. It is the same on every path, as keyframes are spaced by it.
int64_t skeleton_work(const Skeleton *skeleton) {
    return (int64_t)(50 + 55 * skeleton->knots.count + 65 * skeleton->sticks.count +
                     35 * skeleton->hinges.count);
}

int64_t skeleton_sensing_work(const Skeleton *skeleton, size_t figures) {
    return (int64_t)(60 * skeleton->feelers + 2 * skeleton->noses * figures);
}

bool skeleton_has_feelers(const Skeleton *skeleton) {
    return skeleton->feelers > 0;
}
