// A cell's middle has whole coordinates. Breeds differ in shape as well as in colour.
#include "core/worlds/critters/draw.h"

#include "core/worlds/critters/meadow.h"

// With more critters than this, each cell shows only its youngest.
enum { CROWD = 20000 };

typedef enum Ink { INK_GROUND = BREED_COUNT, INK_FOOD, INK_OUTLINE, INK_OUTSIDE, INK_COUNT } Ink;

// `which` is an Ink or a Breed.
static Color ink(const Viewport *viewport, size_t which) {
    static const uint32_t INKS[2][2][INK_COUNT] = {
        [PALETTE_ORIGINAL] = {{0x1C4FE0, 0xC92BC9, 0xE0241B, 0xFFFFFF, 0x9CD894, 0x20242A,
                               0xE9EBEF},
                              {0x5C9DFF, 0xF06CF0, 0xFF5A4D, 0x22262D, 0x2A6B38, 0xF2F4F8,
                               0x111317}},
        [PALETTE_COLOR_BLIND] = {{0x0072B2, 0xCC79A7, 0xD55E00, 0xFFFFFF, 0xA6DDCB, 0x20242A,
                                  0xE9EBEF},
                                 {0x56B4E9, 0xE8A5CB, 0xE69F00, 0x22262D, 0x1B6352, 0xF2F4F8,
                                  0x111317}},
    };
    return color_from_hex(INKS[viewport->palette][viewport->dark][which]);
}

static Box cells_box(Cell corner, int64_t columns, int64_t rows, double margin) {
    const double left = corner.x - 0.5;
    const double top = corner.y - 0.5;
    return (Box){left - margin, top - margin, left + (double)columns + margin,
                 top + (double)rows + margin};
}

Box critters_bounds(const World *world) {
    const CrittersRules *rules = &((const Meadow *)world)->rules;
    return cells_box((Cell){0, 0}, rules->width, rules->height, 1.5);
}

static void draw_food(const Meadow *meadow, const Viewport *viewport, Scene *scene) {
    const Box shown = viewport->visible;
    const double width = (double)meadow->rules.width;
    const double height = (double)meadow->rules.height;
    const Cell first = {(uint16_t)maths_clamp(shown.left, 0, width - 1),
                        (uint16_t)maths_clamp(shown.top, 0, height - 1)};
    const int32_t columns = (int32_t)maths_clamp(shown.right + 2, first.x + 1, width) - first.x;
    const int32_t rows = (int32_t)maths_clamp(shown.bottom + 2, first.y + 1, height) - first.y;
    const Color palette[] = {ink(viewport, INK_GROUND), ink(viewport, INK_FOOD)};
    uint8_t *cells = scene_raster(scene, cells_box(first, columns, rows, 0), columns, rows, palette,
                                  COUNT_OF(palette));
    const uint8_t *food = meadow->food + meadow_index(meadow, first);
    for (int64_t row = 0; row < rows; row++) {
        memcpy(cells + row * columns, food + row * meadow->rules.width, (size_t)columns);
    }
}

static void draw_critter(const Critter *critter, const Viewport *viewport, Scene *scene) {
    const Gait *gait = gait_of(critter->genotype);
    const Color color = ink(viewport, gait->breed);
    const Vector at = {critter->cell.x, critter->cell.y};
    if (gait->breed == BREED_TWIRLIE) {
        scene_disc(scene, critter->id, at, 0.5, color);
    } else if (gait->breed == BREED_CRUISER) {
        scene_dart(scene, critter->id, at, gait->drift, 1.7, color);
    } else {
        scene_box(scene, critter->id, cells_box(critter->cell, 1, 1, -0.05), color);
    }
}

static void draw_critters(const Meadow *meadow, const Viewport *viewport, Scene *scene) {
    const size_t count = meadow->herd.count;
    bool *is_taken = count > CROWD ? NEW_ARRAY(bool, meadow_area(meadow)) : NULL;
    for (size_t i = 0; i < count; i++) {
        const size_t index = is_taken != NULL ? count - 1 - i : i;
        const Cell at = meadow->herd.cells[index];
        const size_t cell = meadow_index(meadow, at);
        if (viewport_shows(viewport, (Vector){at.x, at.y}, 1) &&
            (is_taken == NULL || !is_taken[cell])) {
            const Critter critter = herd_critter(&meadow->herd, index);
            draw_critter(&critter, viewport, scene);
        }
        if (is_taken != NULL) {
            is_taken[cell] = true;
        }
    }
    free(is_taken);
}

static void outline(Scene *scene, Box box, double width, Color color) {
    Shape *shape = scene_box(scene, 0, box, (Color){0});
    shape->stroke = color;
    shape->stroke_width = width;
}

// Over the critters and on a bare rim, or the crowd around the garden would hide it.
static void draw_garden(const Meadow *meadow, const Viewport *viewport, double line_width,
                        Scene *scene) {
    const int64_t side = meadow->rules.garden_size;
    const Box box = cells_box(meadow_garden_corner(meadow), side, side, line_width);
    const Color line = ink(viewport, INK_OUTLINE);
    if (meadow->rules.garden) {
        outline(scene, box, 3 * line_width, ink(viewport, INK_GROUND));
        outline(scene, box, 1.3 * line_width, line);
    } else {
        outline(scene, box, line_width, color_with_alpha(line, 0.25));
    }
}

void critters_draw(const World *world, const Viewport *viewport, Scene *scene) {
    const Meadow *meadow = (const Meadow *)world;
    const CrittersRules *rules = &meadow->rules;
    const Color line = ink(viewport, INK_OUTLINE);
    const double line_width = maths_clamp(1.5 / viewport->pixels_per_unit, 0.08, 2);
    scene->background = ink(viewport, INK_OUTSIDE);
    scene->wraps = (Vector){(double)rules->width, (double)rules->height};
    draw_food(meadow, viewport, scene);
    outline(scene, cells_box((Cell){0, 0}, rules->width, rules->height, 0), line_width / 2,
            color_with_alpha(line, 0.4));
    draw_critters(meadow, viewport, scene);
    draw_garden(meadow, viewport, line_width, scene);

    scene_key(scene, ink(viewport, BREED_TWIRLIE), "twirlie");
    scene_key(scene, ink(viewport, BREED_NORMAL), "normal");
    scene_key(scene, ink(viewport, BREED_CRUISER), "cruiser");
    scene_key(scene, ink(viewport, INK_FOOD), "food");
    scene_key(scene, line, "garden");
}

// Beside its line, to the right, so that a step and its undoing both show.
static void draw_step(Scene *scene, Vector from, Vector step, Color color) {
    const Vector start = {from.x - 0.06 * step.y, from.y + 0.06 * step.x};
    const Vector shaft[] = {{start.x + 0.14 * step.x, start.y + 0.14 * step.y},
                            {start.x + 0.68 * step.x, start.y + 0.68 * step.y}};
    scene_line(scene, 0, shaft, COUNT_OF(shaft), 0.08, color);
    scene_dart(scene, 0, shaft[1], step, 0.48, color);
}

static void draw_cells_around(const Vector *path, size_t count, const Viewport *viewport,
                              Scene *scene) {
    Box box = {0};
    for (size_t i = 0; i < count; i++) {
        box = box_union(box, (Box){path[i].x, path[i].y, path[i].x, path[i].y});
    }
    const Color shade = color_with_alpha(ink(viewport, INK_OUTLINE), 0.08);
    for (int32_t y = (int32_t)box.top; y <= (int32_t)box.bottom; y++) {
        for (int32_t x = (int32_t)box.left; x <= (int32_t)box.right; x++) {
            scene_box(scene, 0, (Box){x - 0.47, y - 0.47, x + 0.47, y + 0.47}, shade);
        }
    }
}

// One round of the clock with every step taken, from the ringed cell.
void critters_portrait(const Genome *genome, const Viewport *viewport, Scene *scene) {
    const Gait gait = gait_read(genome);
    const Color color = ink(viewport, gait.breed);
    Vector path[MOST_GENES + 1] = {{0, 0}};
    for (uint32_t phase = 0; phase < gait.length; phase++) {
        path[phase + 1] = (Vector){path[phase].x + steps_at(gait.steps, AXIS_X, phase),
                                   path[phase].y + steps_at(gait.steps, AXIS_Y, phase)};
    }
    draw_cells_around(path, gait.length + 1, viewport, scene);
    for (uint32_t phase = 0; phase < gait.length; phase++) {
        const Vector from = path[phase];
        const Vector to = path[phase + 1];
        draw_step(scene, from, (Vector){to.x - from.x, to.y - from.y}, color);
        scene_disc(scene, 0, to, 0.09, color);
    }
    Shape *start = scene_disc(scene, 0, path[0], 0.2, (Color){0});
    start->stroke = ink(viewport, INK_OUTLINE);
    start->stroke_width = 0.07;
}
