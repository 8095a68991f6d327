// What the files that write pixels share.
#pragma once

#include "formats/figures/scene/scene_painter_pixels.h"

#include <math.h>

typedef struct Span {
    int32_t first, end;
} Span;

// Rounded down, and between limits that are not negative.
static inline Span span_within(double from, double to, double low, double high) {
    return (Span){(int32_t)maths_clamp(from, low, high), (int32_t)maths_clamp(to, low, high)};
}

// To the nearest pixels, and at least one.
static inline Span span_between(double from, double to, double low, double high) {
    const double first = round(from);
    return span_within(first, maths_max(round(to), first + 1), low, high);
}

static inline uint32_t opaque_pixel(Color color) {
    return 0xFF000000U | (uint32_t)color.red << 16 | (uint32_t)color.green << 8 | color.blue;
}

// `weight` is the source's share, in 256ths. Two channels are worked at once.
static inline uint32_t blend(uint32_t below, uint32_t source, uint32_t weight) {
    const uint32_t mask = 0x00FF00FF;
    const uint32_t half = 0x00800080;
    const uint32_t rest = 256 - weight;
    const uint32_t even = (source & mask) * weight + (below & mask) * rest + half;
    const uint32_t odd = (source >> 8 & mask) * weight + (below >> 8 & mask) * rest + half;
    return (even >> 8 & mask) | (odd & ~mask);
}

static inline uint32_t weight_of(float share) {
    return (uint32_t)(int32_t)(share + 0.5F);
}

static inline float unit_clamp(float value) {
    const float positive = value > 0 ? value : 0;
    return positive < 1 ? positive : 1;
}
