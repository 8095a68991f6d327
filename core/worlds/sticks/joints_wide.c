// joints.c for four sticks at a time. That file explains the steps, which have the same names here.
#include "core/worlds/sticks/batches.h"

#if TUNING_HAS_AVX2
#include "core/worlds/sticks/lanes.h"

typedef struct Strains {
    Vectors gap, twist;
    Vectors first_lever, second_lever;
} Strains;

// The hinges of one kind in a batch.
typedef struct Hinges {
    const HingeBatch *batch;
    Rows rows;
    Lanes exists; // a mask
    Lanes angle, aim;
    Vectors axis;
} Hinges;

typedef struct Balances {
    Vectors axis, sweep;
    Lanes pull, drive, resistance;
    Lanes tangent_per_radian, radians_per_tangent;
} Balances;

// Also turns the frame by them.
IN_LANES Hinges hinges_of(Figure *figure, const HingeBatch *batch, Quaternions *frame) {
    Hinges hinges = {.batch = batch,
                     .rows = rows_of(figure->hinges, sizeof(HingeMotion), batch->index),
                     .exists = lanes_above(lanes_at(batch->power), lanes_all(0)),
                     .axis = quaternions_apply(*frame, vectors_at(batch->axis))};
    rows_read(hinges.rows, offsetof(HingeMotion, angle), &hinges.angle, &hinges.aim);
    const Quaternions turned =
        quaternions_product(quaternions_about(hinges.axis, hinges.angle), *frame);
    *frame = (Quaternions){lanes_choose(hinges.exists, turned.w, frame->w),
                           vectors_choose(hinges.exists, turned.v, frame->v)};
    return hinges;
}

IN_LANES Balances balance_of(const StickBatch *sticks, const Hinges *hinges,
                             const Strains *strain) {
    const Lanes stiffness = lanes_at(sticks->stiffness);
    const Lanes turning_stiffness = lanes_at(sticks->turning_stiffness);
    const Vectors sweep = vectors_cross(hinges->axis, strain->first_lever);
    const Lanes load = stiffness * vectors_dot(sweep, strain->gap) +
                       turning_stiffness * vectors_dot(hinges->axis, strain->twist);
    const Lanes tangent_per_radian = (1 + hinges->angle * hinges->angle) / 4;
    const Lanes radians_per_tangent = 1 / tangent_per_radian;
    const Lanes pull = lanes_clamp(
        (hinges->aim - hinges->angle) * radians_per_tangent * (1 / FULL_PULL_ANGLE), -1, 1);
    return (Balances){
        .axis = hinges->axis,
        .sweep = sweep,
        .pull = pull,
        .drive = pull * lanes_at(hinges->batch->strength) + load,
        .resistance = lanes_at(hinges->batch->viscosity) + turning_stiffness +
                      stiffness * vectors_dot(sweep, sweep),
        .tangent_per_radian = tangent_per_radian,
        .radians_per_tangent = radians_per_tangent,
    };
}

IN_LANES void allow_for(const StickBatch *sticks, const Hinges *twists, const Strains *strain,
                        Balances *balance) {
    const Lanes cosine = vectors_dot(balance->axis, twists->axis);
    const Lanes is_skew =
        lanes_where(twists->exists, lanes_above(lanes_absolute(cosine), lanes_all(NEARLY_SQUARE)));
    if (!lanes_any(is_skew)) {
        return;
    }
    const Balances other = balance_of(sticks, twists, strain);
    const Lanes coupling = lanes_at(sticks->turning_stiffness) * cosine +
                           lanes_at(sticks->stiffness) * vectors_dot(balance->sweep, other.sweep);
    balance->drive -= lanes_where(is_skew, coupling * other.drive / other.resistance);
    balance->resistance -= lanes_where(is_skew, coupling * coupling / other.resistance);
}

IN_LANES void turn_hinge(const Hinges *hinges, const Balances *balance, Strains *strain) {
    const Lanes turn = lanes_min(lanes_max(balance->drive / balance->resistance,
                                           (-1 - hinges->angle) * balance->radians_per_tangent),
                                 (1 - hinges->angle) * balance->radians_per_tangent);
    const Lanes angle = lanes_clamp(hinges->angle + turn * balance->tangent_per_radian, -1, 1);
    rows_write(hinges->rows, offsetof(HingeMotion, angle), angle, hinges->aim);
    strain->gap = vectors_choose(
        hinges->exists, vectors_add_scaled(strain->gap, balance->sweep, -turn), strain->gap);
    strain->twist = vectors_choose(
        hinges->exists, vectors_add_scaled(strain->twist, balance->axis, -turn), strain->twist);

    const Lanes power = lanes_at(hinges->batch->power);
    const Lanes pace = lanes_clamp(turn * lanes_at(hinges->batch->slowness) * balance->pull, 0, 1);
    rows_write(hinges->rows, offsetof(HingeMotion, effort),
               power * lanes_absolute(balance->pull) * SUBSTEP, power * pace * SUBSTEP);
}

IN_LANES Strains strain_of(const StickBatch *sticks, const Motions *first, const Motions *second,
                           Quaternions frame) {
    const Vectors first_half = quaternions_apply(frame, vectors_at(sticks->half));
    const Vectors second_half = quaternions_apply(second->attitude, vectors_at(sticks->half));
    const Vectors gap = vectors_subtract(vectors_subtract(second->position, first->position),
                                         vectors_add(first_half, second_half));
    const Vectors first_lever = vectors_add_scaled(first_half, gap, lanes_all(0.5));
    const Vectors second_lever = vectors_add_scaled(second_half, gap, lanes_all(0.5));
    const Vectors widening =
        vectors_subtract(vectors_subtract(second->velocity, first->velocity),
                         vectors_add(vectors_cross(first->spin, first_lever),
                                     vectors_cross(second->spin, second_lever)));
    const Quaternions mismatch = quaternions_product(second->attitude, quaternions_inverse(frame));
    return (Strains){
        .gap = vectors_add(gap, widening),
        .twist = vectors_add_scaled(vectors_subtract(second->spin, first->spin), mismatch.v,
                                    lanes_with_sign(2, mismatch.w)),
        .first_lever = first_lever,
        .second_lever = second_lever,
    };
}

IN_LANES Vectors tension_of(const StickBatch *sticks, const Motions *first, const Motions *second) {
    const Vectors span = vectors_subtract(second->position, first->position);
    const Lanes inverse = 1 / lanes_root(vectors_dot(span, span) + 1e-30);
    const Lanes growth = vectors_dot(span, vectors_subtract(second->velocity, first->velocity));
    const Lanes excess_share = 1 + (growth * inverse - lanes_at(sticks->length)) * inverse;
    return vectors_scale(span, lanes_at(sticks->length_stiffness) * excess_share);
}

IN_LANES void correct_batch(Figure *figure, const StickBatch *sticks, bool bend, bool twist) {
    const Motions first = motions_read(rows_of(figure->parts, sizeof(PartMotion), sticks->first));
    const Motions second = motions_read(rows_of(figure->parts, sizeof(PartMotion), sticks->second));
    const Vectors tension = tension_of(sticks, &first, &second);
    Quaternions frame = first.attitude;
    const Hinges bends =
        bend ? hinges_of(figure, &sticks->hinges[HINGE_BEND], &frame) : (Hinges){0};
    const Hinges twists =
        twist ? hinges_of(figure, &sticks->hinges[HINGE_TWIST], &frame) : (Hinges){0};
    Strains strain = strain_of(sticks, &first, &second, frame);
    if (bend) {
        Balances balance = balance_of(sticks, &bends, &strain);
        if (twist) {
            allow_for(sticks, &twists, &strain, &balance);
        }
        turn_hinge(&bends, &balance, &strain);
    }
    if (twist) {
        const Balances balance = balance_of(sticks, &twists, &strain);
        turn_hinge(&twists, &balance, &strain);
    }

    const Vectors force = vectors_scale(strain.gap, lanes_at(sticks->stiffness));
    const Vectors torque = vectors_scale(strain.twist, lanes_at(sticks->turning_stiffness));
    const Vectors pull = vectors_add(force, tension);
    loads_write(figure, sticks, 0, pull,
                vectors_add(vectors_cross(strain.first_lever, force), torque));
    loads_write(figure, sticks, 1, vectors_negated(pull),
                vectors_subtract(vectors_cross(strain.second_lever, force), torque));
}

TARGET_AVX2 void sticks_correct_wide(Figure *figure, Effort *effort) {
    const Skeleton *skeleton = figure->skeleton;
    for (size_t i = 0; i < skeleton->stick_batch_count; i++) {
        const StickBatch *sticks = &skeleton->stick_batches[i];
        const bool bend = sticks->hinges[HINGE_BEND].is_used;
        // The commonest cases get their own copies, with no branches.
        if (sticks->hinges[HINGE_TWIST].is_used) {
            correct_batch(figure, sticks, bend, true);
        } else if (bend) {
            correct_batch(figure, sticks, true, false);
        } else {
            correct_batch(figure, sticks, false, false);
        }
    }
    // In the order of the sticks, as a sum depends on its order.
    Effort sum = *effort;
    for (size_t i = 0; i < skeleton->hinges.count; i++) {
        const Effort more = figure->hinges[skeleton->hinges_by_stick[i]].effort;
        sum = (Effort){sum.holding + more.holding, sum.working + more.working};
    }
    *effort = sum;
}
#endif
