// The geometry of blocks, all in whole numbers.
#pragma once

#include "core/base/maths.h"

#include <math.h>

// It covers x..x+side and y..y+side, ends included.
typedef struct Square {
    int64_t x, y, side;
} Square;

typedef struct Offset {
    int64_t x, y;
} Offset;

enum { LEAST_SIDE = 10, STRIDE = 3 };

static inline int64_t whole_root(int64_t number) {
    return (int64_t)sqrt((double)number);
}

// 0 on an axis along which they overlap.
static inline Offset square_gaps(Square a, Square b) {
    return (Offset){most_of(most_of(b.x - a.x - a.side, a.x - b.x - b.side), 0),
                    most_of(most_of(b.y - a.y - a.side, a.y - b.y - b.side), 0)};
}

// 0 if they overlap, and 1 if they touch.
static inline int64_t square_distance(Square a, Square b) {
    const Offset gaps = square_gaps(a, b);
    return whole_root(gaps.x * gaps.x + gaps.y * gaps.y);
}

static inline Offset toward_point(Square from, int64_t x, int64_t y) {
    return (Offset){from.x > x ? -STRIDE : STRIDE, from.y > y ? -STRIDE : STRIDE};
}

static inline Offset away_from(Square from, Square other) {
    const Offset toward = toward_point(from, other.x, other.y);
    return (Offset){-toward.x, -toward.y};
}

static inline int64_t approach(int64_t mine, int64_t my_side, int64_t its, int64_t its_side) {
    const int64_t gap = mine < its ? its - (mine + my_side) : its + its_side - mine;
    return gap < 0 ? -least_of(STRIDE, -gap - 1) : least_of(STRIDE, gap - 1);
}

// Stops just short of the other.
static inline Offset toward_square(Square from, Square other) {
    return (Offset){approach(from.x, from.side, other.x, other.side),
                    approach(from.y, from.side, other.y, other.side)};
}
