// Four reals side by side in an AVX2 register, with vectors and quaternions made of them. Each
// function does what its namesake for one real does, in the same order, and so gives the same bits.
#pragma once

#include "core/worlds/sticks/batches.h"

#include <immintrin.h>

#define IN_LANES TARGET_AVX2 __attribute__((always_inline)) static inline

typedef __m256d Lanes;

typedef struct Vectors {
    Lanes x, y, z;
} Vectors;

typedef struct Quaternions {
    Lanes w;
    Vectors v;
} Quaternions;

IN_LANES Lanes lanes_all(double value) {
    return _mm256_set1_pd(value);
}

IN_LANES Lanes lanes_at(const double values[LANES]) {
    return _mm256_loadu_pd(values);
}

IN_LANES Lanes lanes_min(Lanes a, Lanes b) {
    return _mm256_min_pd(a, b);
}

IN_LANES Lanes lanes_max(Lanes a, Lanes b) {
    return _mm256_max_pd(a, b);
}

IN_LANES Lanes lanes_clamp(Lanes value, double low, double high) {
    return lanes_min(lanes_max(value, lanes_all(low)), lanes_all(high));
}

IN_LANES Lanes lanes_root(Lanes value) {
    return _mm256_sqrt_pd(value);
}

IN_LANES Lanes lanes_absolute(Lanes value) {
    return _mm256_andnot_pd(lanes_all(-0.0), value);
}

IN_LANES Lanes lanes_with_sign(double positive, Lanes sign) {
    return _mm256_or_pd(lanes_all(positive), _mm256_and_pd(lanes_all(-0.0), sign));
}

// A mask: all ones in the lanes where it holds.
IN_LANES Lanes lanes_above(Lanes a, Lanes b) {
    return _mm256_cmp_pd(a, b, _CMP_GT_OQ);
}

IN_LANES Lanes lanes_where(Lanes mask, Lanes value) {
    return _mm256_and_pd(mask, value);
}

IN_LANES bool lanes_any(Lanes mask) {
    return _mm256_movemask_pd(mask) != 0;
}

IN_LANES Lanes lanes_choose(Lanes mask, Lanes chosen, Lanes otherwise) {
    return _mm256_blendv_pd(otherwise, chosen, mask);
}

// One struct for each lane, whose reals move two at a time: that is far quicker than singly.
typedef struct Rows {
    char *starts[LANES];
} Rows;

IN_LANES Rows rows_of(void *items, size_t size, const size_t indices[LANES]) {
    char *const bytes = items;
    return (Rows){{bytes + size * indices[0], bytes + size * indices[1], bytes + size * indices[2],
                   bytes + size * indices[3]}};
}

IN_LANES double *rows_real(Rows rows, size_t lane, size_t offset) {
    return (double *)(void *)(rows.starts[lane] + offset);
}

// The real at `offset` bytes, and the one after it.
IN_LANES void rows_read(Rows rows, size_t offset, Lanes *first, Lanes *next) {
    const Lanes even = _mm256_loadu2_m128d(rows_real(rows, 2, offset), rows_real(rows, 0, offset));
    const Lanes odd = _mm256_loadu2_m128d(rows_real(rows, 3, offset), rows_real(rows, 1, offset));
    *first = _mm256_unpacklo_pd(even, odd);
    *next = _mm256_unpackhi_pd(even, odd);
}

IN_LANES void rows_write(Rows rows, size_t offset, Lanes first, Lanes next) {
    _mm256_storeu2_m128d(rows_real(rows, 2, offset), rows_real(rows, 0, offset),
                         _mm256_unpacklo_pd(first, next));
    _mm256_storeu2_m128d(rows_real(rows, 3, offset), rows_real(rows, 1, offset),
                         _mm256_unpackhi_pd(first, next));
}

IN_LANES Vectors vectors_at(const double values[3][LANES]) {
    return (Vectors){lanes_at(values[0]), lanes_at(values[1]), lanes_at(values[2])};
}

IN_LANES Vectors vectors_zero(void) {
    return (Vectors){lanes_all(0), lanes_all(0), lanes_all(0)};
}

IN_LANES Vectors vectors_negated(Vectors a) {
    return (Vectors){-a.x, -a.y, -a.z};
}

IN_LANES Vectors vectors_add(Vectors a, Vectors b) {
    return (Vectors){a.x + b.x, a.y + b.y, a.z + b.z};
}

IN_LANES Vectors vectors_subtract(Vectors a, Vectors b) {
    return (Vectors){a.x - b.x, a.y - b.y, a.z - b.z};
}

IN_LANES Vectors vectors_scale(Vectors a, Lanes factor) {
    return (Vectors){a.x * factor, a.y * factor, a.z * factor};
}

IN_LANES Vectors vectors_add_scaled(Vectors a, Vectors b, Lanes factor) {
    return vectors_add(a, vectors_scale(b, factor));
}

IN_LANES Lanes vectors_dot(Vectors a, Vectors b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

IN_LANES Vectors vectors_cross(Vectors a, Vectors b) {
    return (Vectors){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

IN_LANES Vectors vectors_choose(Lanes mask, Vectors chosen, Vectors otherwise) {
    return (Vectors){lanes_choose(mask, chosen.x, otherwise.x),
                     lanes_choose(mask, chosen.y, otherwise.y),
                     lanes_choose(mask, chosen.z, otherwise.z)};
}

IN_LANES Quaternions quaternions_product(Quaternions a, Quaternions b) {
    const Vectors mixed = vectors_add_scaled(vectors_scale(b.v, a.w), a.v, b.w);
    return (Quaternions){a.w * b.w - vectors_dot(a.v, b.v),
                         vectors_add(mixed, vectors_cross(a.v, b.v))};
}

IN_LANES Quaternions quaternions_inverse(Quaternions q) {
    return (Quaternions){q.w, vectors_negated(q.v)};
}

IN_LANES Vectors quaternions_apply(Quaternions q, Vectors point) {
    const Vectors swept = vectors_cross(vectors_add(q.v, q.v), point);
    return vectors_add(vectors_add_scaled(point, swept, q.w), vectors_cross(q.v, swept));
}

IN_LANES Quaternions quaternions_about(Vectors axis, Lanes quarter_tangent) {
    const Lanes scale = 2 / (1 + quarter_tangent * quarter_tangent);
    return (Quaternions){scale - 1, vectors_scale(axis, quarter_tangent * scale)};
}

IN_LANES Quaternions quaternions_advanced(Quaternions q, Vectors turn) {
    const Quaternions next =
        quaternions_product((Quaternions){lanes_all(1), vectors_scale(turn, lanes_all(0.5))}, q);
    const Lanes scale = 1.5 - 0.5 * (next.w * next.w + vectors_dot(next.v, next.v));
    return (Quaternions){next.w * scale, vectors_scale(next.v, scale)};
}

// The first members of PartMotion.
typedef struct Motions {
    Vectors position;
    Quaternions attitude;
    Vectors velocity, spin;
    Lanes pressure;
} Motions;

_Static_assert(offsetof(PartMotion, force) == 14 * sizeof(double), "read in seven pairs");

IN_LANES Motions motions_read(Rows parts) {
    Motions m;
    rows_read(parts, offsetof(PartMotion, position.x), &m.position.x, &m.position.y);
    rows_read(parts, offsetof(PartMotion, position.z), &m.position.z, &m.attitude.w);
    rows_read(parts, offsetof(PartMotion, attitude.v.x), &m.attitude.v.x, &m.attitude.v.y);
    rows_read(parts, offsetof(PartMotion, attitude.v.z), &m.attitude.v.z, &m.velocity.x);
    rows_read(parts, offsetof(PartMotion, velocity.y), &m.velocity.y, &m.velocity.z);
    rows_read(parts, offsetof(PartMotion, spin.x), &m.spin.x, &m.spin.y);
    rows_read(parts, offsetof(PartMotion, spin.z), &m.spin.z, &m.pressure);
    return m;
}

IN_LANES void motions_write(Rows parts, Motions m) {
    rows_write(parts, offsetof(PartMotion, position.x), m.position.x, m.position.y);
    rows_write(parts, offsetof(PartMotion, position.z), m.position.z, m.attitude.w);
    rows_write(parts, offsetof(PartMotion, attitude.v.x), m.attitude.v.x, m.attitude.v.y);
    rows_write(parts, offsetof(PartMotion, attitude.v.z), m.attitude.v.z, m.velocity.x);
    rows_write(parts, offsetof(PartMotion, velocity.y), m.velocity.y, m.velocity.z);
    rows_write(parts, offsetof(PartMotion, spin.x), m.spin.x, m.spin.y);
    rows_write(parts, offsetof(PartMotion, spin.z), m.spin.z, m.pressure);
}

IN_LANES void loads_write(Figure *figure, const StickBatch *sticks, size_t end, Vectors force,
                          Vectors torque) {
    const Rows loads = rows_of(figure->loads + end, ENDS * sizeof(Load), sticks->index);
    rows_write(loads, offsetof(Load, force.x), force.x, force.y);
    rows_write(loads, offsetof(Load, force.z), force.z, torque.x);
    rows_write(loads, offsetof(Load, torque.y), torque.y, torque.z);
}

IN_LANES void loads_sum(Figure *figure, const KnotBatch *knots, Vectors *force, Vectors *torque) {
    *force = *torque = vectors_zero();
    for (size_t i = 0; i < knots->rounds.count; i++) {
        const Rows loads = rows_of(figure->loads, sizeof(Load), knots->rounds.items[i].index);
        Vectors pull;
        Vectors turn;
        rows_read(loads, offsetof(Load, force.x), &pull.x, &pull.y);
        rows_read(loads, offsetof(Load, force.z), &pull.z, &turn.x);
        rows_read(loads, offsetof(Load, torque.y), &turn.y, &turn.z);
        *force = vectors_add(*force, pull);
        *torque = vectors_add(*torque, turn);
    }
}

IN_LANES Lanes water_shares(const Habitat *habitat, Lanes height, double radius) {
    return lanes_clamp((habitat->water_level - height + radius) / (2 * radius), 0, 1);
}
