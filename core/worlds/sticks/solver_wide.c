// The moving of parts in solver.c, for four at a time.
#include "core/worlds/sticks/batches.h"

#if TUNING_HAS_AVX2
#include "core/worlds/sticks/lanes.h"

IN_LANES Lanes meet_ground(Vectors *velocity, Lanes clearance, Lanes friction) {
    const Lanes lowest = -lanes_max(clearance, lanes_all(0));
    const Lanes push = lowest - velocity->z;
    const Lanes meets = lanes_above(push, lanes_all(0));
    if (!lanes_any(meets)) {
        return lanes_all(0);
    }
    const Lanes grip = friction * push;
    const Lanes square = velocity->x * velocity->x + velocity->y * velocity->y;
    const Lanes kept = lanes_where(lanes_above(square, grip * grip), 1 - grip / lanes_root(square));
    *velocity =
        vectors_choose(meets, (Vectors){velocity->x * kept, velocity->y * kept, lowest}, *velocity);
    return lanes_where(meets, push);
}

IN_LANES Lanes meet_fence(Lanes *velocity, Lanes position, double radius, double size) {
    const Lanes wanted = *velocity;
    *velocity = lanes_min(lanes_max(wanted, lanes_min(radius - position, lanes_all(0))),
                          lanes_max(size - radius - position, lanes_all(0)));
    return lanes_absolute(*velocity - wanted);
}

TARGET_AVX2 void parts_move_wide(Figure *figure, const Habitat *habitat) {
    const Skeleton *skeleton = figure->skeleton;
    const double radius = skeleton->radius;
    const double gravity = habitat->gravity * USUAL_GRAVITY;
    const Lanes kept = lanes_all(1 - AIR_DRAG * SUBSTEP);
    for (size_t i = 0; i < skeleton->knot_batch_count; i++) {
        const KnotBatch *knots = &skeleton->knot_batches[i];
        const Rows rows = rows_of(figure->parts, sizeof(PartMotion), knots->index);
        Vectors force;
        Vectors torque;
        loads_sum(figure, knots, &force, &torque);
        Motions parts = motions_read(rows);
        const Vectors at = parts.position;
        const Lanes inverse_mass = lanes_at(knots->inverse_mass);
        Vectors velocity =
            vectors_add_scaled(vectors_scale(parts.velocity, kept), force, inverse_mass);
        velocity.z -= gravity;
        if (habitat->water_level > 0) {
            velocity.z += gravity * lanes_at(knots->buoyancy) * water_shares(habitat, at.z, radius);
        }
        Lanes push = meet_ground(&velocity, at.z - radius, lanes_at(knots->friction));
        // Here, as it can go on while friction waits for its root.
        parts.spin = vectors_add_scaled(vectors_scale(parts.spin, kept), torque,
                                        inverse_mass * (1 / PART_INERTIA));
        parts.attitude = quaternions_advanced(parts.attitude, parts.spin);
        if (habitat->boundary == BOUNDARY_FENCE) {
            push += meet_fence(&velocity.x, at.x, radius, habitat->size);
            push += meet_fence(&velocity.y, at.y, radius, habitat->size);
        }
        parts.pressure += push * lanes_at(knots->mass) * SUBSTEP;
        parts.velocity = velocity;
        parts.position = vectors_add(at, velocity);
        motions_write(rows, parts);
    }
}
#endif
