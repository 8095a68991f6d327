#include "core/worlds/sticks/dissimilarity.h"

#include "core/base/maths.h"
#include "core/worlds/sticks/assignment.h"

enum { JACOBI_SWEEPS = 12, MIRRORINGS = 8 };

// All zeros is the dummy that pads the smaller body.
typedef struct PartTraits {
    double degree, neurons;
    double position[3];
} PartTraits;

typedef struct Profile {
    PartTraits *parts;
    double joint_neurons, free_neurons;
} Profile;

static double covariance(const PartTraits *parts, size_t count, size_t a, size_t b) {
    double sum = 0;
    for (size_t i = 0; i < count; i++) {
        sum += parts[i].position[a] * parts[i].position[b];
    }
    return sum;
}

// One step of Jacobi's method, on the points themselves: afterwards axes a and b are uncorrelated,
// and a has the larger variance.
static void turn_in_plane(PartTraits *parts, size_t count, size_t a, size_t b) {
    const double shared = covariance(parts, count, a, b);
    const double excess = covariance(parts, count, a, a) - covariance(parts, count, b, b);
    if (shared == 0 && excess >= 0) {
        return;
    }
    const Vector turn = maths_direction(maths_atan2(2 * shared, excess) / 2);
    for (size_t i = 0; i < count; i++) {
        double *position = parts[i].position;
        const double along = position[a] * turn.x + position[b] * turn.y;
        position[b] = position[b] * turn.x - position[a] * turn.y;
        position[a] = along;
    }
}

static void place_on_principal_axes(const Model *model, PartTraits *parts) {
    const size_t count = model->parts.count;
    Vector3 sum = {0};
    for (size_t i = 0; i < count; i++) {
        sum = vector3_add(sum, model->parts.items[i].position);
    }
    const Vector3 centre = vector3_scale(sum, 1 / (double)count);
    for (size_t i = 0; i < count; i++) {
        const Vector3 position = vector3_subtract(model->parts.items[i].position, centre);
        parts[i].position[0] = position.x;
        parts[i].position[1] = position.y;
        parts[i].position[2] = position.z;
    }
    for (int sweep = 0; sweep < JACOBI_SWEEPS; sweep++) {
        turn_in_plane(parts, count, 0, 1);
        turn_in_plane(parts, count, 0, 2);
        turn_in_plane(parts, count, 1, 2);
    }
}

static Profile profile_of(const Model *model, size_t size, bool with_geometry) {
    Profile profile = {.parts = NEW_ARRAY(PartTraits, size)};
    for (size_t i = 0; i < model->joints.count; i++) {
        profile.parts[model->joints.items[i].first].degree++;
        profile.parts[model->joints.items[i].second].degree++;
    }
    for (size_t i = 0; i < model->neurons.count; i++) {
        const ModelNeuron *neuron = &model->neurons.items[i];
        if (neuron->part != NOT_FOUND) {
            profile.parts[neuron->part].neurons++;
        } else if (neuron->joint != NOT_FOUND) {
            profile.joint_neurons++;
        } else {
            profile.free_neurons++;
        }
    }
    if (with_geometry) {
        place_on_principal_axes(model, profile.parts);
    }
    return profile;
}

// Each bit of `mirroring` flips one axis.
static double pair_cost(const PartTraits *a, const PartTraits *b, unsigned mirroring,
                        DissimilarityWeights weights) {
    double squares = 0;
    for (unsigned axis = 0; axis < 3; axis++) {
        const double sign = (mirroring >> axis & 1U) != 0 ? -1 : 1;
        const double gap = a->position[axis] - sign * b->position[axis];
        squares += gap * gap;
    }
    return weights.degree * fabs(a->degree - b->degree) +
           weights.neurons * fabs(a->neurons - b->neurons) + weights.geometry * sqrt(squares);
}

static double least_pairing(const PartTraits *a, const PartTraits *b, size_t size,
                            DissimilarityWeights weights) {
    double *costs = NEW_ARRAY(double, size *size);
    double least = (double)INFINITY;
    for (unsigned mirroring = 0; mirroring < (weights.geometry > 0 ? MIRRORINGS : 1); mirroring++) {
        for (size_t row = 0; row < size; row++) {
            for (size_t column = 0; column < size; column++) {
                costs[row * size + column] = pair_cost(&a[row], &b[column], mirroring, weights);
            }
        }
        least = maths_min(least, assignment_least_cost(costs, size));
    }
    free(costs);
    return least;
}

// Any fixed order of two bodies will do, to make the rounding the same both ways.
static bool comes_first(const PartTraits *a, const PartTraits *b, size_t size) {
    for (size_t i = 0; i < size; i++) {
        const double gaps[] = {a[i].degree - b[i].degree, a[i].neurons - b[i].neurons,
                               a[i].position[0] - b[i].position[0],
                               a[i].position[1] - b[i].position[1],
                               a[i].position[2] - b[i].position[2]};
        for (size_t trait = 0; trait < COUNT_OF(gaps); trait++) {
            if (gaps[trait] != 0) {
                return gaps[trait] < 0;
            }
        }
    }
    return true;
}

double model_dissimilarity(const Model *a, const Model *b, DissimilarityWeights weights) {
    const size_t size = a->parts.count > b->parts.count ? a->parts.count : b->parts.count;
    const Profile first = profile_of(a, size, weights.geometry > 0);
    const Profile second = profile_of(b, size, weights.geometry > 0);
    const double pairing = comes_first(first.parts, second.parts, size)
                               ? least_pairing(first.parts, second.parts, size, weights)
                               : least_pairing(second.parts, first.parts, size, weights);
    free(first.parts);
    free(second.parts);
    return pairing + weights.part_count * fabs((double)a->parts.count - (double)b->parts.count) +
           weights.neurons * (fabs(first.joint_neurons - second.joint_neurons) +
                              fabs(first.free_neurons - second.free_neurons));
}
