#include "formats/figures/scene/scene_painter_stamps.h"

#include "core/base/vectors.h"
#include "formats/figures/scene/scene_painter_blend.h"

enum {
    SIDE = 16,
    MIDDLE = 7, // the pixel that holds the dart's centre
    PLACES = 4, // within a pixel, each way
    SLOPES = 64,
    STAMP_COUNT = 2 * (SLOPES + 1) * PLACES * PLACES,
};
static const double LARGEST_RADIUS = 5.8;

struct Stamp {
    Span rows; // that have ink; empty until it is made
    uint8_t coverage[SIDE][SIDE];
};

static void make_stamp(Stamp *stamp, Vector centre, Vector direction, double radius) {
    uint32_t data[SIDE * SIDE] = {0};
    const Pixels pixels = {
        .data = data, .stride = SIDE, .clip = {0, 0, SIDE, SIDE}, .from_user = {.scale = 1}};
    Vector corners[DART_CORNERS];
    dart_corners(centre, direction, radius / hypot(direction.x, direction.y), corners);
    pixels_polygon(&pixels, (Path){corners, DART_CORNERS, {.scale = 1}}, color_from_hex(0));
    stamp->rows = (Span){MIDDLE, MIDDLE + 1};
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        const int32_t y = i / SIDE;
        stamp->coverage[y][i % SIDE] = (uint8_t)(data[i] >> 24);
        if (data[i] != 0) {
            stamp->rows.first = y < stamp->rows.first ? y : stamp->rows.first;
            stamp->rows.end = y < stamp->rows.end ? stamp->rows.end : y + 1;
        }
    }
}

// Directions are told apart by where they cross a diamond, which takes no arc tangent.
static const Stamp *find_stamp(Stamps *stamps, int32_t across, int32_t down, Vector direction) {
    const double rise = direction.y / (fabs(direction.x) + fabs(direction.y));
    const int32_t slope = (int32_t)maths_clamp((rise + 1) * SLOPES / 2 + 0.5, 0, SLOPES);
    const bool is_leftward = direction.x < 0;
    Stamp *stamp = &stamps->pictures[((2 * slope + is_leftward) * PLACES + down) * PLACES + across];
    if (stamp->rows.end == 0) {
        const double y = 2.0 * slope / SLOPES - 1;
        make_stamp(stamp,
                   (Vector){MIDDLE + (across + 0.5) / PLACES, MIDDLE + (down + 0.5) / PLACES},
                   (Vector){is_leftward ? fabs(y) - 1 : 1 - fabs(y), y}, stamps->radius);
    }
    return stamp;
}

WIDE_VECTORS static void press(uint32_t *restrict corner, ptrdiff_t stride,
                               const Stamp *restrict stamp, Color color) {
    const uint32_t source = opaque_pixel(color);
    const uint32_t strength = color.alpha * 259U; // so that full coverage of full alpha gives 256
    for (int32_t y = stamp->rows.first; y < stamp->rows.end; y++) {
        uint32_t *row = corner + y * stride;
#pragma GCC unroll 1 // unrolled first, the loop would not be vectorised
        for (int32_t x = 0; x < SIDE; x++) {
            row[x] = blend(row[x], source, stamp->coverage[y][x] * strength >> 16);
        }
    }
}

bool stamps_dart(Stamps *stamps, const Pixels *pixels, Vector centre, Vector direction,
                 double radius, Color color) {
    const double size = radius * pixels->from_user.scale;
    if (stamps->pictures == NULL && size <= LARGEST_RADIUS) {
        *stamps = (Stamps){size, NEW_ARRAY(Stamp, STAMP_COUNT)};
    }
    const Vector at = scene_transform_apply(pixels->from_user, centre);
    const Box clip = pixels->clip;
    if (stamps->pictures == NULL || size != stamps->radius ||
        !(at.x >= clip.left + MIDDLE && at.x < clip.right - (SIDE - MIDDLE) &&
          at.y >= clip.top + MIDDLE && at.y < clip.bottom - (SIDE - MIDDLE))) {
        return false;
    }
    const int32_t x = (int32_t)(at.x * PLACES);
    const int32_t y = (int32_t)(at.y * PLACES);
    press(pixels->data + (y / PLACES - MIDDLE) * pixels->stride + (x / PLACES - MIDDLE),
          pixels->stride, find_stamp(stamps, x % PLACES, y % PLACES, direction), color);
    return true;
}

void stamps_free(Stamps *stamps) {
    free(stamps->pictures);
}
