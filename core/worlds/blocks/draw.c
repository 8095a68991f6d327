#include "core/worlds/blocks/draw.h"

#include "core/worlds/blocks/arena.h"

static const Color BLACK = {0, 0, 0, 255};
static const Color WHITE = {255, 255, 255, 255};

static Color shown_color(uint32_t color, Palette palette) {
    static const uint32_t COLOR_BLIND[FOUNDER_COLORS] = {0x56B4E9, 0xF0E442, 0xD55E00, 0x0050A0};
    for (size_t i = 0; palette == PALETTE_COLOR_BLIND && i < FOUNDER_COLORS; i++) {
        if (color == founder_color(i)) {
            return color_from_hex(COLOR_BLIND[i]);
        }
    }
    return color_from_hex(color);
}

// A square covers its last row and column too, so touching blocks meet.
static void draw_square(Scene *scene, Id id, Square square, Color fill, const Viewport *viewport) {
    const Box box = {(double)square.x, (double)square.y, (double)(square.x + square.side + 1),
                     (double)(square.y + square.side + 1)};
    if (viewport->pixels_per_unit < 0.6) {
        scene_box(scene, id, box, fill);
        return;
    }
    scene_box(scene, id, box, color_mix(fill, viewport->dark ? WHITE : BLACK, 0.4))->is_trim = true;
    scene_box(scene, id, (Box){box.left + 1, box.top + 1, box.right - 1, box.bottom - 1}, fill);
}

static Box field_of(const Arena *arena, double margin) {
    return (Box){-margin, -margin, (double)arena->rules.width + 1 + margin,
                 (double)arena->rules.height + 1 + margin};
}

Box blocks_bounds(const World *world) {
    return field_of((const Arena *)world, 8);
}

void blocks_draw(const World *world, const Viewport *viewport, Scene *scene) {
    const Arena *arena = (const Arena *)world;
    scene->background = color_from_hex(viewport->dark ? 0x16181C : 0xE9EBEF);
    scene_box(scene, 0, field_of(arena, 2), color_from_hex(viewport->dark ? 0x70778A : 0x8A909C));
    scene_box(scene, 0, field_of(arena, 0), color_from_hex(viewport->dark ? 0x3A404A : 0xFFFFFF));
    scene_key(scene, BLACK, "corpse");
    for (size_t i = 0; i < arena->blocks.count; i++) {
        const Block *block = &arena->blocks.items[i];
        const Square square = block->square;
        if (viewport_shows(viewport, (Vector){(double)square.x, (double)square.y},
                           (double)square.side + 1)) {
            draw_square(scene, block->id, square,
                        block->is_dead ? BLACK
                                       : shown_color((uint32_t)block->color, viewport->palette),
                        viewport);
        }
    }
}

void blocks_portrait(const Genome *genome, const Viewport *viewport, Scene *scene) {
    const Color fill = shown_color((uint32_t)block_gene(genome, 0, BLOCK_COLOR), viewport->palette);
    draw_square(scene, 0, (Square){-12, -12, 23}, fill, viewport);
}
