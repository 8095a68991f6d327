#include "core/worlds/sticks/puppet.h"

#include "core/worlds/sticks/draw.h"
#include "core/worlds/sticks/genes.h"
#include "core/worlds/sticks/physics.h"
#include "core/worlds/sticks/wiring.h"

enum { PLACE_LAND, PLACE_WATER, PLACE_COUNT };
enum { SETTLING_TICKS = 300, MOST_SETTLING_WORK = 200000000 };

static const char *const PLACES[PLACE_COUNT] = {"Land", "Water"};
static const double WATER_DEPTH = 6;

struct Puppet {
    Habitat habitat;
    Model model;
    Networks networks;
    Skeleton *skeleton;
    Figure *figure;
    double *signals; // by neuron
    Vector3 origin;
};

static void build(Puppet *puppet, const Genome *genome) {
    puppet->model = sticks_model(genome);
    puppet->networks = (Networks){0};
    model_wire(&puppet->model, &puppet->networks);
    puppet->skeleton = skeleton_new(&puppet->model);
    puppet->signals = NEW_ARRAY(double, puppet->model.neurons.count);
    const Vector3 foot = {0, 0, puppet->habitat.water_level / 2};
    puppet->figure = figure_new(puppet->skeleton, foot, 0);
}

static void take_apart(Puppet *puppet) {
    figure_free(puppet->figure);
    skeleton_free(puppet->skeleton);
    networks_free(&puppet->networks);
    model_free(&puppet->model);
    free(puppet->signals);
}

static void settle(Puppet *puppet) {
    const int64_t work = skeleton_work(puppet->skeleton);
    for (int64_t tick = 0; tick < SETTLING_TICKS && tick * work < MOST_SETTLING_WORK; tick++) {
        figure_step(puppet->figure, &puppet->habitat, NULL);
    }
    puppet->origin = figure_centre(puppet->figure);
}

static Puppet *create(const Genome *genome, size_t place) {
    Puppet *puppet = NEW(Puppet);
    puppet->habitat =
        (Habitat){.gravity = 1, .water_level = place == PLACE_WATER ? WATER_DEPTH : 0};
    build(puppet, genome);
    settle(puppet);
    return puppet;
}

static void destroy(Puppet *puppet) {
    take_apart(puppet);
    free(puppet);
}

static bool has_same_body(const Puppet *a, const Puppet *b) {
    bool same = a->model.parts.count == b->model.parts.count &&
                a->model.joints.count == b->model.joints.count &&
                figure_state_size(a->skeleton) == figure_state_size(b->skeleton);
    for (size_t i = 0; same && i < a->model.parts.count; i++) {
        const Vector3 here = a->model.parts.items[i].position;
        const Vector3 there = b->model.parts.items[i].position;
        same = here.x == there.x && here.y == there.y && here.z == there.z;
    }
    for (size_t i = 0; same && i < a->model.joints.count; i++) {
        same = a->model.joints.items[i].first == b->model.joints.items[i].first &&
               a->model.joints.items[i].second == b->model.joints.items[i].second;
    }
    return same;
}

static bool copy_pose(Puppet *to, const Puppet *from) {
    double *state = NEW_ARRAY(double, figure_state_size(from->skeleton));
    figure_save(from->figure, state);
    const bool copied = figure_load(to->figure, state);
    free(state);
    return copied;
}

static void follow(Puppet *puppet, const Genome *genome) {
    Puppet former = *puppet;
    build(puppet, genome);
    if (!has_same_body(puppet, &former) || figure_has_blown_up(former.figure) ||
        !copy_pose(puppet, &former)) {
        settle(puppet);
    }
    take_apart(&former);
}

static void sense(Puppet *puppet, double *values) {
    const Surroundings surroundings = {.habitat = &puppet->habitat};
    figure_sense(puppet->figure, &puppet->model, &surroundings, 1, puppet->signals);
    const Network *network = &puppet->networks.items[0];
    for (size_t i = 0; i < network->nodes.count; i++) {
        const Node *node = &network->nodes.items[i];
        if (node->role == NODE_INPUT) {
            values[i] = maths_clamp(puppet->signals[node->number], node->low, node->high);
        }
    }
}

// A body that blows up is put back as it was made.
static void move(Puppet *puppet, const double *values) {
    const Network *network = &puppet->networks.items[0];
    for (size_t i = 0; i < network->nodes.count; i++) {
        puppet->signals[network->nodes.items[i].number] = values[i];
    }
    figure_step(puppet->figure, &puppet->habitat, puppet->signals);
    if (figure_has_blown_up(puppet->figure)) {
        figure_free(puppet->figure);
        puppet->figure = figure_new(puppet->skeleton, puppet->origin, 0);
    }
}

static double travel(const Puppet *puppet) {
    const Vector3 centre = figure_centre(puppet->figure);
    const double x = centre.x - puppet->origin.x;
    const double y = centre.y - puppet->origin.y;
    return sqrt(x * x + y * y);
}

static void draw(const Puppet *puppet, size_t marked, const Viewport *viewport, Scene *scene) {
    const size_t neuron =
        marked != NOT_FOUND ? puppet->networks.items[0].nodes.items[marked].number : NOT_FOUND;
    sticks_draw_alone(puppet->figure, &puppet->model, &puppet->habitat, PUPPET_ID, neuron, viewport,
                      scene);
}

const PuppetType STICKS_PUPPET = {.places = PLACES,
                                  .place_count = PLACE_COUNT,
                                  .birth_noise = 0.01,
                                  .create = create,
                                  .destroy = destroy,
                                  .follow = follow,
                                  .sense = sense,
                                  .move = move,
                                  .travel = travel,
                                  .draw = draw};
