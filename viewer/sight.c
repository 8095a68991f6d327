#include "viewer/sight.h"

#include "viewer/creatures/coloring.h"

_Static_assert((size_t)COLOR_BY_SIZE == FACET_NAME_SIZE, "a sight holds a facet's name");

static bool find_living(const World *world, Id id, size_t *index) {
    *index = world_find_body(world, id);
    return *index != NOT_FOUND && world->type->body(world, *index).alive;
}

void sight_draw(const Sight *sight, const World *world, const Trails *trails,
                const Viewport *viewport, Scene *scene) {
    Viewport shown = *viewport;
    shown.palette = sight->palette;
    const Viewport whole = trails_viewport(trails, world, &shown);
    world->type->draw(world, &whole, scene);
    Facet facet;
    if (sight->color_by[0] != '\0' && facet_find(world->type, sight->color_by, &facet)) {
        coloring_apply(&facet, world, sight->color_range, shown.dark, scene);
    }
    if (!sight->has_lone_trail || sight->id != 0) {
        trails_add(trails, world, sight->has_lone_trail ? sight->id : 0, &shown, scene);
    }
    size_t index;
    if (sight->shows_senses && world->type->draw_senses != NULL &&
        find_living(world, sight->id, &index)) {
        const size_t known = scene->key.count;
        world->type->draw_senses(world, index, &shown, scene);
        if (known > 0 && scene->key.count > known) {
            LIST_INSERT(&scene->key, known, (KeyEntry){.label = "senses:"});
        }
    }
}

bool sight_check(const Sight *sight, const World *world, Diagnostics *diagnostics) {
    Facet facet;
    return sight->color_by[0] == '\0' || facet_require(world, sight->color_by, &facet, diagnostics);
}
