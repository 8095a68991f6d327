// A critter is blind: it knows only the cell under it, and the step that its genes have next.
#include "core/worlds/critters/draw.h"
#include "core/worlds/critters/meadow.h"
#include "core/worlds/sense_marks.h"

static void draw_cell(SensePen pen, double x, double y) {
    const Vector corners[] = {
        {x - 0.5, y - 0.5}, {x + 0.5, y - 0.5}, {x + 0.5, y + 0.5}, {x - 0.5, y + 0.5}};
    sense_region(pen, corners, COUNT_OF(corners));
}

void critters_draw_senses(const World *world, size_t index, const Viewport *viewport,
                          Scene *scene) {
    const Meadow *meadow = (const Meadow *)world;
    const Critter critter = herd_critter(&meadow->herd, index);
    const Cell cell = critter.cell;
    const uint32_t phase = (meadow->phase + 1) % (uint32_t)meadow->rules.genes;
    const int32_t dx = steps_at(gait_of(critter.genotype)->steps, AXIS_X, phase);
    const int32_t dy = steps_at(gait_of(critter.genotype)->steps, AXIS_Y, phase);
    const SensePen next = sense_pen(scene, viewport, SENSE_BLUE, "may step here");
    draw_cell(next, cell.x + dx, cell.y);
    draw_cell(next, cell.x, cell.y + dy);
    draw_cell(next, cell.x + dx, cell.y + dy);
    draw_cell(sense_pen(scene, viewport, SENSE_ORANGE, "eats here"), cell.x, cell.y);
}
