#include "core/worlds/floys/draw.h"

#include "core/worlds/floys/territory.h"

enum { DART_LENGTH = 11, INTRUDER_LENGTH = 16, FLASH_RADIUS = 7, FLASH_CORNERS = 12 };

static Color side_color(FloySide side, const Viewport *viewport) {
    static const uint32_t COLORS[][2][SIDE_COUNT] = {
        [PALETTE_ORIGINAL] = {{0x0E7A33, 0xD01C1C}, {0x3DDC6E, 0xFF5A52}},
        [PALETTE_COLOR_BLIND] = {{0x005FA3, 0xC85000}, {0x56B4E9, 0xFF8A3D}},
    };
    return color_from_hex(COLORS[viewport->palette][viewport->dark][side]);
}

static Color ground_color(const Viewport *viewport) {
    return color_from_hex(viewport->dark ? 0x22262D : 0xFFFFFF);
}

// The hue tells the side, and its strength the class.
static Color class_color(FloySide side, FloyClass kind, const Viewport *viewport) {
    static const double FADING[CLASS_COUNT] = {0.66, 0.36, 0};
    return color_mix(side_color(side, viewport), ground_color(viewport), FADING[kind]);
}

static Color flash_color(const Viewport *viewport) {
    return color_from_hex(viewport->dark ? 0xFFF27A : 0xF5C400);
}

static void draw_flash(Scene *scene, Vector place, int64_t age, const Viewport *viewport) {
    const double strength = 1 - (double)age / FLASH_TICKS;
    Vector star[FLASH_CORNERS];
    for (size_t i = 0; i < FLASH_CORNERS; i++) {
        const Vector ray = maths_direction(2 * PI * (double)i / FLASH_CORNERS);
        const double radius = FLASH_RADIUS * strength * (i % 2 == 0 ? 1 : 0.25);
        star[i] = (Vector){place.x + ray.x * radius, place.y + ray.y * radius};
    }
    const Color color = flash_color(viewport);
    scene_glow(scene, place, 2 * FLASH_RADIUS, color_with_alpha(color, 0.1 * strength));
    scene_polygon(scene, 0, star, FLASH_CORNERS, color);
}

// Only this tick's flashes go over the darts, which a crowd of them would hide.
static void draw_flashes(Scene *scene, const Territory *territory, bool fresh,
                         const Viewport *viewport) {
    for (size_t i = 0; i < territory->flashes.count; i++) {
        const Flash *flash = &territory->flashes.items[i];
        const int64_t age = territory->world.tick - flash->tick;
        if ((age == 0) == fresh && viewport_shows(viewport, flash->place, 2 * FLASH_RADIUS)) {
            draw_flash(scene, flash->place, age, viewport);
        }
    }
}

static void add_key(Scene *scene, bool at_war, const Viewport *viewport) {
    static const char *const CLASSES[SIDE_COUNT][CLASS_COUNT] = {
        {"local pacifist", "local carrier", "local fighter"},
        {"enemy pacifist", "enemy carrier", "enemy fighter"}};
    for (FloySide side = SIDE_LOCAL; side < SIDE_COUNT; side++) {
        for (size_t i = CLASS_COUNT; at_war && i-- > 0;) {
            scene_key(scene, class_color(side, (FloyClass)i, viewport), CLASSES[side][i]);
        }
        if (!at_war) {
            scene_key(scene, side_color(side, viewport), side == SIDE_LOCAL ? "local" : "intruder");
        }
    }
    scene_key(scene, flash_color(viewport), "bite");
}

static Box field_of(const Territory *territory, double margin) {
    return (Box){-margin, -margin, territory->rules.width + margin,
                 territory->rules.height + margin};
}

Box floys_bounds(const World *world) {
    return field_of((const Territory *)world, INTRUDER_LENGTH);
}

void floys_draw(const World *world, const Viewport *viewport, Scene *scene) {
    const Territory *territory = (const Territory *)world;
    const bool at_war = territory->rules.mode == MODE_WAR;
    scene->background = color_from_hex(viewport->dark ? 0x16181C : 0xE9EBEF);
    // The walls stop a floy's centre, so they are drawn half a dart farther out.
    Shape *field =
        scene_box(scene, 0, field_of(territory, DART_LENGTH / 2.0), ground_color(viewport));
    field->stroke = color_from_hex(viewport->dark ? 0x70778A : 0x8A909C);
    field->stroke_width = 1;
    draw_flashes(scene, territory, false, viewport);
    for (size_t i = 0; i < territory->floys.count; i++) {
        const Floy *floy = &territory->floys.items[i];
        if (viewport_shows(viewport, floy->flight.place, INTRUDER_LENGTH)) {
            const FloyClass kind = at_war ? floy_genes_class(floy->genes) : CLASS_FIGHTER;
            scene_dart(scene, floy->id, floy->flight.place, floy->flight.velocity,
                       floy_is_intruder(territory, floy) ? INTRUDER_LENGTH : DART_LENGTH,
                       class_color(floy->side, kind, viewport));
        }
    }
    draw_flashes(scene, territory, true, viewport);
    add_key(scene, at_war, viewport);
}

// The disc is where a neighbour counts as near.
void floys_portrait(const Genome *genome, const Viewport *viewport, Scene *scene) {
    const FloyGenes genes = floy_genes_read(genome);
    const FloySide side = floy_genes_side(&genes);
    scene_disc(scene, 0, (Vector){0, 0}, sqrt(genes.of[FLOY_CLOSENESS]),
               color_with_alpha(side_color(side, viewport), 0.1));
    scene_dart(scene, 0, (Vector){0, 0}, (Vector){1, 0}, DART_LENGTH,
               class_color(side, floy_genes_class(&genes), viewport));
}
