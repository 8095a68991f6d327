#include "tests/support/stick_bodies.h"

#include "core/worlds/sticks/quaternion.h"

size_t body_add_part(Model *model, Vector3 position) {
    LIST_PUSH(
        &model->parts,
        (ModelPart){.position = position, .axes = AXES_UNTURNED, .density = 1, .friction = 0.4});
    return model->parts.count - 1;
}

size_t body_add_joint(Model *model, size_t first, size_t second) {
    LIST_PUSH(
        &model->joints,
        (ModelJoint){.first = first, .second = second, .stiffness = 1, .turning_stiffness = 1});
    return model->joints.count - 1;
}

size_t body_add_neuron(Model *model, NeuronClass class_id, size_t host) {
    const NeuronClassInfo *info = neuron_class_info(class_id);
    ModelNeuron neuron = {.class_id = class_id,
                          .part = info->host == HOST_PART ? host : NOT_FOUND,
                          .joint = info->host == HOST_JOINT ? host : NOT_FOUND};
    for (size_t i = 0; i < info->property_count; i++) {
        neuron.properties[i] = info->properties[i].initial;
    }
    LIST_PUSH(&model->neurons, neuron);
    return model->neurons.count - 1;
}

Model body_chain(size_t sticks) {
    Model model = {0};
    body_add_part(&model, (Vector3){0, 0, 0});
    for (size_t i = 0; i < sticks; i++) {
        body_add_joint(&model, i, body_add_part(&model, (Vector3){(double)i + 1, 0, 0}));
    }
    return model;
}

static Vector3 random_direction(Random *random) {
    const double x = random_normal(random);
    const double y = random_normal(random);
    const Vector3 direction = {x, y, random_normal(random)};
    return vector3_scale(direction, 1 / vector3_length(direction));
}

static void vary_part(ModelPart *part, Random *random) {
    const Vector3 axis = random_direction(random);
    const Quaternion turn = quaternion_about(axis, random_unit(random));
    part->axes = (Axes){quaternion_apply(turn, part->axes.x), quaternion_apply(turn, part->axes.y),
                        quaternion_apply(turn, part->axes.z)};
    part->density = random_between(random, 0.2, 5);
    part->friction = random_between(random, 0.05, 4);
}

static void vary_joint(Model *model, size_t joint, Random *random) {
    if (random_chance(random, 0.1)) {
        model->joints.items[joint].stiffness = random_unit(random);
        model->joints.items[joint].turning_stiffness = random_unit(random);
    }
    const NeuronClass muscles[] = {CLASS_BEND, CLASS_TWIST};
    for (size_t i = 0; i < COUNT_OF(muscles); i++) {
        if (random_chance(random, 0.5)) {
            const size_t neuron = body_add_neuron(model, muscles[i], joint);
            model->neurons.items[neuron].properties[MUSCLE_POWER] =
                random_chance(random, 0.3) ? 1 : random_between(random, 0.01, 1);
        }
    }
}

Model body_random(Random *random) {
    Model model = {0};
    body_add_part(&model, (Vector3){0, 0, 0});
    const uint32_t parts = 1 + random_below(random, 16);
    for (uint32_t i = 1; i < parts; i++) {
        const size_t parent = random_chance(random, 0.5) ? i - 1 : random_below(random, i);
        const Vector3 direction = random_direction(random);
        const double length = random_chance(random, 0.05) ? 0 : random_between(random, 0.1, 2);
        const Vector3 at =
            vector3_add_scaled(model.parts.items[parent].position, direction, length);
        body_add_joint(&model, parent, body_add_part(&model, at));
        const size_t other = random_below(random, i);
        const double gap = vector3_length(vector3_subtract(model.parts.items[other].position, at));
        if (other != parent && gap <= 2 && random_chance(random, 0.4)) {
            body_add_joint(&model, i, other);
        }
    }
    for (size_t i = 0; i < model.parts.count; i++) {
        vary_part(&model.parts.items[i], random);
    }
    for (size_t i = 0; i < model.joints.count; i++) {
        vary_joint(&model, i, random);
    }
    return model;
}

void body_thrash(const Model *model, Random *random, double *signals) {
    for (size_t i = 0; i < model->neurons.count; i++) {
        if (random_chance(random, 0.05)) {
            signals[i] = random_sign(random);
        }
    }
}

Specimen specimen_new(Model model, Vector3 foot, double heading) {
    Skeleton *skeleton = skeleton_new(&model);
    return (Specimen){model, skeleton, figure_new(skeleton, foot, heading)};
}

void specimen_run(Specimen *specimen, const Habitat *habitat, const double *signals, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        figure_step(specimen->figure, habitat, signals);
    }
}

void specimen_free(Specimen *specimen) {
    figure_free(specimen->figure);
    skeleton_free(specimen->skeleton);
    model_free(&specimen->model);
}
