#include "viewer/sight.h"

void sight_draw(const Sight *sight, const World *world, const Trails *trails,
                const Viewport *viewport, Scene *scene) {
    Viewport shown = *viewport;
    shown.palette = sight->palette;
    trails_draw_world(trails, world, &shown, scene);
}
