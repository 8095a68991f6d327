// What receptors feel.
#include "core/worlds/sticks/rods.h"

// Touch gives a half under the weight of this many units of mass.
#define HALF_PRESSURE (10 * USUAL_GRAVITY)
// Smell gives a half at this sum of energy over squared distance.
#define HALF_SMELL 100.0

static double saturated(double amount, double half) {
    return amount / (amount + half);
}

// A part's x axis, turned by a receptor's angles as a joint's would turn it.
static Vector3 pointing(const Figure *figure, const Model *model, size_t part, double ry,
                        double rz) {
    const Axes *axes = &model->parts.items[part].axes;
    Vector3 direction = axes->x;
    if (ry != 0 || rz != 0) {
        const Vector pitch = maths_direction(ry);
        const Vector yaw = maths_direction(rz);
        direction = axes_apply(axes, (Vector3){pitch.x * yaw.x, pitch.x * yaw.y, pitch.y});
    }
    return quaternion_apply(figure->parts[part].attitude, direction);
}

// Positive when the first part is the higher.
static double stick_tilt(const Figure *figure, size_t joint) {
    const Vector3 span = rod_of(figure, joint).span;
    const double length = vector3_length(span);
    return length > 1e-9 ? -span.z / length : 0;
}

static double tilt(Vector3 direction) {
    const double level = sqrt(direction.x * direction.x + direction.y * direction.y);
    return maths_atan2(direction.z, level) / (PI / 2);
}

// The share of a feeler that is used before it meets a plane, given the room before the plane and
// how far the whole feeler goes towards it.
static double share_to_plane(double room, double advance) {
    return advance > 0 && room < advance ? maths_max(room, 0) / advance : 1;
}

static double share_to_fence(double start, double span, double size) {
    return maths_min(share_to_plane(start - STICK_RADIUS, -span),
                     share_to_plane(size - STICK_RADIUS - start, span));
}

static double share_to_figure(const Rod *feeler, const Figure *other) {
    const double reach = STICK_RADIUS + other->skeleton->radius;
    const double length = vector3_length(feeler->span);
    double nearest = 1;
    for (size_t i = 0; i < rod_count(other); i++) {
        const Rod rod = rod_of(other, i);
        const Approach approach = rods_approach(feeler, &rod);
        const double miss = vector3_dot(approach.gap, approach.gap);
        if (miss < reach * reach) {
            // Back to where the feeler enters a ball around the rod's nearest point.
            const double ahead = vector3_dot(approach.gap, feeler->span) / length;
            const double entry = ahead - sqrt(reach * reach - miss + ahead * ahead);
            nearest = maths_min(nearest, maths_max(approach.along_a + entry / length, 0));
        }
    }
    return nearest;
}

// Returns `share` if no other figure is nearer than that.
static double share_to_others(const Rod *feeler, const Figure *own,
                              const Surroundings *surroundings, double share) {
    const Extent extent = rod_extent(feeler, STICK_RADIUS);
    const Lineup *lineup = surroundings->lineup;
    if (lineup == NULL) {
        for (size_t i = 0; i < surroundings->count; i++) {
            const Figure *other = surroundings->figures[i];
            if (other != own && !other->has_blown_up && extents_overlap(&extent, &other->extent)) {
                share = maths_min(share, share_to_figure(feeler, other));
            }
        }
        return share;
    }
    const Placed *placed = lineup->placed.items;
    for (size_t i = lineup_first_reaching(lineup, extent.low.x);
         i < lineup->placed.count && placed[i].extent.low.x <= extent.high.x; i++) {
        if (extents_overlap(&extent, &placed[i].extent) &&
            surroundings->figures[placed[i].index] != own) {
            share =
                maths_min(share, share_to_figure(feeler, surroundings->figures[placed[i].index]));
        }
    }
    return share;
}

Vector3 figure_feeler(const Figure *figure, const Model *model, const ModelNeuron *neuron) {
    const double *properties = neuron->properties;
    return vector3_scale(
        pointing(figure, model, neuron->part, properties[TOUCH_RY], properties[TOUCH_RZ]),
        properties[TOUCH_RANGE]);
}

// By how far the part could move along the feeler before it touched something.
static double touch(const Figure *figure, const Model *model, const ModelNeuron *neuron,
                    const Surroundings *surroundings) {
    const PartMotion *part = &figure->parts[neuron->part];
    if (part->pressure > 0) {
        return saturated(part->pressure, HALF_PRESSURE);
    }
    const double *properties = neuron->properties;
    if (properties[TOUCH_RANGE] < 1e-9) {
        return -1;
    }
    const Rod feeler = {.start = part->position, .span = figure_feeler(figure, model, neuron)};
    double share = share_to_plane(feeler.start.z - STICK_RADIUS, -feeler.span.z);
    const Habitat *habitat = surroundings->habitat;
    if (habitat->boundary == BOUNDARY_FENCE) {
        share = maths_min(share, share_to_fence(feeler.start.x, feeler.span.x, habitat->size));
        share = maths_min(share, share_to_fence(feeler.start.y, feeler.span.y, habitat->size));
    }
    return -share_to_others(&feeler, figure, surroundings, share);
}

static double smell(const Figure *figure, Vector3 nose, const Surroundings *surroundings) {
    double sum = 0;
    for (size_t i = 0; i < surroundings->count; i++) {
        const Figure *other = surroundings->figures[i];
        if (other != figure && !other->has_blown_up) {
            const Vector3 offset = vector3_subtract(other->centre, nose);
            sum += maths_max(surroundings->energies[i], 0) /
                   maths_max(vector3_dot(offset, offset), FOOD_RADIUS * FOOD_RADIUS);
        }
    }
    return saturated(sum, HALF_SMELL);
}

static double depth(const Habitat *habitat, double height) {
    return habitat->water_level > 0 ? maths_clamp(habitat->water_level - height, 0, 1) : 0;
}

static double feel_at_part(const Figure *figure, const Model *model, const ModelNeuron *neuron,
                           const Surroundings *surroundings) {
    const Vector3 position = figure->parts[neuron->part].position;
    switch (neuron->class_id) {
    case CLASS_PART_TILT:
        return tilt(pointing(figure, model, neuron->part, neuron->properties[PART_TILT_RY],
                             neuron->properties[PART_TILT_RZ]));
    case CLASS_TOUCH:
        return touch(figure, model, neuron, surroundings);
    case CLASS_SMELL:
        return smell(figure, position, surroundings);
    default:
        return depth(surroundings->habitat, position.z);
    }
}

void figure_sense(const Figure *figure, const Model *model, const Surroundings *surroundings,
                  double energy_share, double *signals) {
    for (size_t i = 0; i < model->neurons.count; i++) {
        const ModelNeuron *neuron = &model->neurons.items[i];
        switch (neuron->class_id) {
        case CLASS_ENERGY:
            signals[i] = energy_share;
            break;
        case CLASS_TILT:
            signals[i] = neuron->joint == NOT_FOUND || figure->has_blown_up
                             ? 0
                             : stick_tilt(figure, neuron->joint);
            break;
        case CLASS_PART_TILT:
        case CLASS_TOUCH:
        case CLASS_SMELL:
        case CLASS_WATER:
            signals[i] = neuron->part == NOT_FOUND || figure->has_blown_up
                             ? 0
                             : feel_at_part(figure, model, neuron, surroundings);
            break;
        default:
            break;
        }
    }
}
