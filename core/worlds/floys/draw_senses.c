// The neighbours that a floy tracks, and how near is near.
#include "core/worlds/floys/draw.h"
#include "core/worlds/floys/territory.h"
#include "core/worlds/sense_marks.h"

void floys_draw_senses(const World *world, size_t index, const Viewport *viewport, Scene *scene) {
    const Territory *territory = (const Territory *)world;
    const Floy *floy = &territory->floys.items[index];
    const Vector place = floy->flight.place;
    sense_sector(sense_pen(scene, viewport, SENSE_GREEN, "counts as near"), place,
                 sqrt(floy->genes->of[FLOY_CLOSENESS]), 0, PI);
    const SensePen fellows = sense_pen(scene, viewport, SENSE_BLUE, "tracked fellow");
    const SensePen strangers = sense_pen(scene, viewport, SENSE_ORANGE, "tracked stranger");
    for (int64_t slot = 0; slot < territory->rules.neighbours; slot++) {
        if (floy->flight.neighbours[slot] != NO_FLOY) {
            const Floy *other = &territory->floys.items[floy->flight.neighbours[slot]];
            sense_tie(other->side == floy->side ? fellows : strangers, place, other->flight.place);
            sense_body(other->side == floy->side ? fellows : strangers, other->id);
        }
    }
}
