// water.c for four sticks at a time.
#include "core/worlds/sticks/batches.h"

#if TUNING_HAS_AVX2
#include "core/worlds/sticks/lanes.h"

IN_LANES Lanes share_lost(Lanes rate) {
    return rate / (1 + rate);
}

IN_LANES Vectors drag_on(const Motions *ends, Lanes wet, Vectors direction) {
    const Vectors along = vectors_scale(direction, vectors_dot(ends->velocity, direction));
    const Vectors across = vectors_subtract(ends->velocity, along);
    const Lanes rate_across =
        DRAG_ACROSS + DRAG_ACROSS_BY_SPEED * lanes_root(vectors_dot(across, across));
    return vectors_negated(vectors_add_scaled(vectors_scale(along, share_lost(wet * DRAG_ALONG)),
                                              across, share_lost(wet * rate_across)));
}

IN_LANES void drag_batch(Figure *figure, const Habitat *habitat, const StickBatch *sticks) {
    const Motions ends[ENDS] = {
        motions_read(rows_of(figure->parts, sizeof(PartMotion), sticks->first)),
        motions_read(rows_of(figure->parts, sizeof(PartMotion), sticks->second))};
    const Vectors span = vectors_subtract(ends[1].position, ends[0].position);
    const Lanes length = lanes_root(vectors_dot(span, span));
    const Vectors direction =
        vectors_scale(span, lanes_where(lanes_above(length, lanes_all(1e-9)), 1 / length));
    for (size_t end = 0; end < ENDS; end++) {
        const Lanes wet = lanes_at(sticks->length) *
                          water_shares(habitat, ends[end].position.z, figure->skeleton->radius);
        loads_write(figure, sticks, end, drag_on(&ends[end], wet, direction), vectors_zero());
    }
}

TARGET_AVX2 void water_drag_wide(Figure *figure, const Habitat *habitat) {
    const Skeleton *skeleton = figure->skeleton;
    for (size_t i = 0; i < skeleton->stick_batch_count; i++) {
        drag_batch(figure, habitat, &skeleton->stick_batches[i]);
    }
    for (size_t i = 0; i < skeleton->knot_batch_count; i++) {
        const KnotBatch *knots = &skeleton->knot_batches[i];
        const Rows rows = rows_of(figure->parts, sizeof(PartMotion), knots->index);
        Vectors force;
        Vectors torque;
        loads_sum(figure, knots, &force, &torque);
        Motions parts = motions_read(rows);
        parts.velocity = vectors_add_scaled(parts.velocity, force, lanes_at(knots->inverse_mass));
        motions_write(rows, parts);
    }
}
#endif
