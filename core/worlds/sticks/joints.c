// The constraints of sticks, and the muscles that change their shape.
//
// Each end of a stick says where its middle is and how it is turned, and the correction undoes the
// disagreement that is foreseen for the end of the substep. All corrections are worked out from the
// same positions, and act on both ends at one point, so momentum and angular momentum are kept.
#include "core/worlds/sticks/mechanics.h"

// A stick's disagreement, as its second end less its first.
typedef struct Strain {
    Vector3 gap, twist;
    Vector3 first_lever, second_lever; // to the common point, and on from it
} Strain;

// A Pade approximant, good to 2e-8 up to an eighth of a turn.
static double small_tangent(double angle) {
    const double square = angle * angle;
    return angle * (945 + square * (square - 105)) / (945 + square * (15 * square - 420));
}

void hinges_aim(Figure *figure, const double *signals) {
    const Skeleton *skeleton = figure->skeleton;
    for (size_t i = 0; i < skeleton->hinges.count; i++) {
        figure->hinges[i].aim = 0;
    }
    if (signals == NULL) {
        return;
    }
    for (size_t i = 0; i < skeleton->muscles.count; i++) {
        const Muscle *muscle = &skeleton->muscles.items[i];
        figure->hinges[muscle->hinge].aim +=
            muscle->reach * maths_clamp(signals[muscle->neuron], -1, 1);
    }
    for (size_t i = 0; i < skeleton->hinges.count; i++) {
        figure->hinges[i].aim = small_tangent(maths_clamp(figure->hinges[i].aim, -PI, PI) / 4);
    }
}

// The hinge has no mass. It turns just so fast that its pull, less its viscosity, meets the load,
// so a muscle is slower under a load and gives way to one that is too great.
typedef struct Balance {
    Vector3 axis, sweep;
    double pull;              // as a share of its strength
    double drive, resistance; // the turn is their ratio
    double tangent_per_radian, radians_per_tangent;
} Balance;

static inline Balance balance_of(const Stick *stick, const Hinge *hinge, const HingeMotion *motion,
                                 Vector3 axis, const Strain *strain) {
    const Vector3 sweep = vector3_cross(axis, strain->first_lever);
    const double load = stick->stiffness * vector3_dot(sweep, strain->gap) +
                        stick->turning_stiffness * vector3_dot(axis, strain->twist);
    const double tangent_per_radian = (1 + motion->angle * motion->angle) / 4;
    const double radians_per_tangent = 1 / tangent_per_radian;
    const double pull = maths_clamp(
        (motion->aim - motion->angle) * radians_per_tangent * (1 / FULL_PULL_ANGLE), -1, 1);
    return (Balance){
        .axis = axis,
        .sweep = sweep,
        .pull = pull,
        .drive = pull * hinge->strength + load,
        .resistance = hinge->viscosity + stick->turning_stiffness +
                      stick->stiffness * vector3_dot(sweep, sweep),
        .tangent_per_radian = tangent_per_radian,
        .radians_per_tangent = radians_per_tangent,
    };
}

// Hinges whose axes are not square to each other share a load. If the first turned without regard
// to the second, the two would drive each other round in a cycle that makes energy.
static inline void allow_for(const Stick *stick, const Balance *other, Balance *balance) {
    const double coupling = stick->turning_stiffness * vector3_dot(balance->axis, other->axis) +
                            stick->stiffness * vector3_dot(balance->sweep, other->sweep);
    balance->drive -= coupling * other->drive / other->resistance;
    balance->resistance -= coupling * coupling / other->resistance;
}

static inline void turn_hinge(const Hinge *hinge, const Balance *balance, HingeMotion *motion,
                              Strain *strain, Effort *effort) {
    const double turn = maths_clamp(balance->drive / balance->resistance,
                                    (-1 - motion->angle) * balance->radians_per_tangent,
                                    (1 - motion->angle) * balance->radians_per_tangent);
    motion->angle = maths_clamp(motion->angle + turn * balance->tangent_per_radian, -1, 1);
    strain->gap = vector3_add_scaled(strain->gap, balance->sweep, -turn);
    strain->twist = vector3_add_scaled(strain->twist, balance->axis, -turn);

    const double pace = maths_clamp(turn * hinge->slowness * balance->pull, 0, 1);
    effort->holding += hinge->power * fabs(balance->pull) * SUBSTEP;
    effort->working += hinge->power * pace * SUBSTEP;
}

// `frame` is the stick's attitude as its first part has it.
static inline Strain strain_of(const Stick *stick, const PartMotion *first,
                               const PartMotion *second, Quaternion frame) {
    const Vector3 first_half = quaternion_apply(frame, stick->half);
    const Vector3 second_half = quaternion_apply(second->attitude, stick->half);
    const Vector3 gap = vector3_subtract(vector3_subtract(second->position, first->position),
                                         vector3_add(first_half, second_half));
    const Vector3 first_lever = vector3_add_scaled(first_half, gap, 0.5);
    const Vector3 second_lever = vector3_add_scaled(second_half, gap, 0.5);
    const Vector3 widening =
        vector3_subtract(vector3_subtract(second->velocity, first->velocity),
                         vector3_add(vector3_cross(first->spin, first_lever),
                                     vector3_cross(second->spin, second_lever)));
    const Quaternion mismatch = quaternion_product(second->attitude, quaternion_inverse(frame));
    return (Strain){
        .gap = vector3_add(gap, widening),
        .twist = vector3_add_scaled(vector3_subtract(second->spin, first->spin), mismatch.v,
                                    copysign(2, mismatch.w)),
        .first_lever = first_lever,
        .second_lever = second_lever,
    };
}

// The pull on the first part that keeps the stick's length.
static inline Vector3 tension_of(const Stick *stick, const PartMotion *first,
                                 const PartMotion *second) {
    const Vector3 span = vector3_subtract(second->position, first->position);
    const double inverse = 1 / sqrt(vector3_dot(span, span) + 1e-30);
    const double growth = vector3_dot(span, vector3_subtract(second->velocity, first->velocity));
    const double excess_share = 1 + (growth * inverse - stick->length) * inverse;
    return vector3_scale(span, stick->length_stiffness * excess_share);
}

static Effort correct_each(Figure *figure, Effort effort) {
    const Skeleton *skeleton = figure->skeleton;
    for (size_t i = 0; i < skeleton->sticks.count; i++) {
        const Stick *stick = &skeleton->sticks.items[i];
        PartMotion *first = &figure->parts[stick->first];
        PartMotion *second = &figure->parts[stick->second];

        const Vector3 tension = tension_of(stick, first, second);
        Quaternion frame = first->attitude;
        Vector3 axes[HINGE_KIND_COUNT] = {0};
        for (size_t kind = 0; kind < HINGE_KIND_COUNT; kind++) {
            const size_t hinge = stick->hinges[kind];
            if (hinge != NOT_FOUND) {
                axes[kind] = quaternion_apply(frame, skeleton->hinges.items[hinge].axis);
                frame = quaternion_product(
                    quaternion_about(axes[kind], figure->hinges[hinge].angle), frame);
            }
        }
        Strain strain = strain_of(stick, first, second, frame);
        for (size_t kind = 0; kind < HINGE_KIND_COUNT; kind++) {
            const size_t hinge = stick->hinges[kind];
            if (hinge != NOT_FOUND) {
                const Hinge *hinges = skeleton->hinges.items;
                Balance balance =
                    balance_of(stick, &hinges[hinge], &figure->hinges[hinge], axes[kind], &strain);
                const size_t twist = stick->hinges[HINGE_TWIST];
                if (kind == HINGE_BEND && twist != NOT_FOUND &&
                    fabs(vector3_dot(axes[HINGE_BEND], axes[HINGE_TWIST])) > NEARLY_SQUARE) {
                    const Balance other = balance_of(stick, &hinges[twist], &figure->hinges[twist],
                                                     axes[HINGE_TWIST], &strain);
                    allow_for(stick, &other, &balance);
                }
                turn_hinge(&hinges[hinge], &balance, &figure->hinges[hinge], &strain, &effort);
            }
        }

        const Vector3 force = vector3_scale(strain.gap, stick->stiffness);
        const Vector3 torque = vector3_scale(strain.twist, stick->turning_stiffness);
        const Vector3 pull = vector3_add(force, tension);
        first->force = vector3_add(first->force, pull);
        second->force = vector3_subtract(second->force, pull);
        first->torque = vector3_add(first->torque,
                                    vector3_add(vector3_cross(strain.first_lever, force), torque));
        second->torque = vector3_add(
            second->torque, vector3_subtract(vector3_cross(strain.second_lever, force), torque));
    }
    return effort;
}

void sticks_correct(Figure *figure, Effort *effort) {
    *effort = correct_each(figure, *effort);
}
