// An animal's cones of sight, what lies in them, and where its mouths bite.
#include "core/worlds/cambrium/draw.h"
#include "core/worlds/cambrium/senses.h"
#include "core/worlds/sense_marks.h"

// Without a limit to sight, a cone is drawn as far as the farthest body in it.
static void draw_cone(SensePen pen, const Pond *pond, size_t index, Vector direction) {
    const Vector centre = pond_position(pond, index);
    const double sight = pond->rules.sight;
    double farthest = 4 * sqrt(pond->energy[index]);
    for (size_t i = 0; i < pond->count; i++) {
        const Vector offset = {pond->x[i] - centre.x, pond->y[i] - centre.y};
        const double distance = sqrt(offset.x * offset.x + offset.y * offset.y);
        if ((sight <= 0 || distance <= sight) &&
            offset.x * direction.x + offset.y * direction.y > (double)CONE_COSINE * distance) {
            sense_dot(pen, pond_position(pond, i));
            sense_body(pen, pond->lives[i].id);
            farthest = maths_max(farthest, distance);
        }
    }
    sense_sector(pen, centre, sight > 0 ? sight : farthest, maths_atan2(direction.y, direction.x),
                 PI / 6);
}

void cambrium_draw_senses(const World *world, size_t index, const Viewport *viewport,
                          Scene *scene) {
    const Pond *pond = (const Pond *)world;
    const Anatomy *anatomy = anatomy_of(pond->lives[index].genotype);
    const Vector facing = maths_direction(pond->heading[index]);
    const SensePen eyes = sense_pen(scene, viewport, SENSE_PINK, "seen by an eye");
    const SensePen mouths = sense_pen(scene, viewport, SENSE_ORANGE, "where a mouth bites");
    const double reach = MOUTH_REACH * sqrt(pond->energy[index]);
    for (size_t i = 0; i < anatomy->organs.count; i++) {
        const Organ *organ = &anatomy->organs.items[i];
        const Vector direction = turned(organ->direction, facing);
        if (organ->kind == PART_EYE) {
            draw_cone(eyes, pond, index, direction);
        } else if (organ->kind == PART_MOUTH) {
            sense_dot(mouths, (Vector){pond->x[index] + reach * direction.x,
                                       pond->y[index] + reach * direction.y});
        }
    }
}
