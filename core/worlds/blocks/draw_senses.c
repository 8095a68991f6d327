// What a block sees and touches.
#include "core/worlds/blocks/draw.h"
#include "core/worlds/blocks/search.h"
#include "core/worlds/sense_marks.h"

enum { CORNER_POINTS = 12 };

static Vector middle_of(Square square) {
    const double half = (double)(square.side + 1) / 2;
    return (Vector){(double)square.x + half, (double)square.y + half};
}

// All within `reach` of a square's edge.
static void draw_reach(SensePen pen, Square square, double reach) {
    const Vector middle = middle_of(square);
    const double half = (double)(square.side + 1) / 2;
    Vector points[4 * CORNER_POINTS];
    for (int corner = 0; corner < 4; corner++) {
        const Vector at = {middle.x + (corner % 3 == 0 ? half : -half),
                           middle.y + (corner < 2 ? half : -half)};
        for (int i = 0; i < CORNER_POINTS; i++) {
            const Vector out = maths_direction(PI / 2 * (corner + (double)i / (CORNER_POINTS - 1)));
            points[corner * CORNER_POINTS + i] =
                (Vector){at.x + reach * out.x, at.y + reach * out.y};
        }
    }
    sense_region(pen, points, COUNT_OF(points));
}

double blocks_distance(const World *world, size_t from, size_t to) {
    const Block *blocks = ((const Arena *)world)->blocks.items;
    return (double)square_distance(blocks[from].square, blocks[to].square);
}

void blocks_draw_senses(const World *world, size_t index, const Viewport *viewport, Scene *scene) {
    const Arena *arena = (const Arena *)world;
    const Block *self = &arena->blocks.items[index];
    // DP1 knows the nearest block at any distance, and no other that it does not touch.
    const bool has_vision = traits_procedure(block_traits(self)) != DP1;
    const SensePen seen =
        has_vision ? sense_pen(scene, viewport, SENSE_BLUE, "in sight") : (SensePen){0};
    const SensePen touched = sense_pen(scene, viewport, SENSE_ORANGE, "touching");
    if (has_vision) {
        draw_reach(seen, self->square, (double)arena->rules.vision);
    }
    Neighbour nearest = {0};
    for (size_t i = 0; i < arena->blocks.count; i++) {
        Block *block = &arena->blocks.items[i];
        const Neighbour other = {block, square_distance(self->square, block->square)};
        if (i == index) {
            continue;
        }
        nearest = is_nearer(other, nearest) ? other : nearest;
        if (other.distance <= 1) {
            draw_reach(touched, block->square, 2 * touched.pixel);
            sense_body(touched, block->id);
        } else if (has_vision && other.distance <= arena->rules.vision) {
            sense_tie(seen, middle_of(self->square), middle_of(block->square));
            sense_body(seen, block->id);
        }
    }
    const SensePen closest = sense_pen(scene, viewport, SENSE_PINK, "nearest");
    if (nearest.block != NULL && (!has_vision || nearest.distance <= arena->rules.vision)) {
        sense_tie(closest, middle_of(self->square), middle_of(nearest.block->square));
    }
}
