#include "core/worlds/boids/draw.h"

#include "core/worlds/boids/sky.h"

#include <inttypes.h>

enum { LINE_COLORS = 4, RADII_IN_A_DART = 5, ARC_STEPS = 96 };

// From Okabe and Ito's set, which suits both palettes.
static Color line_color(size_t line, const Viewport *viewport) {
    static const uint32_t COLORS[2][LINE_COLORS] = {{0x0072B2, 0x009E73, 0xCC79A7, 0x30343C},
                                                    {0x56B4E9, 0xF0E442, 0xCC79A7, 0xE9EBEF}};
    return color_from_hex(COLORS[viewport->dark][line % LINE_COLORS]);
}

static Color avoiding_color(const Viewport *viewport) {
    return color_from_hex(viewport->dark ? 0xF07A20 : 0xD55E00);
}

Box boids_bounds(const World *world) {
    const BoidsRules *rules = &((const Sky *)world)->rules;
    const double margin = 0.015 * maths_max(rules->width, rules->height);
    return (Box){-margin, -margin, rules->width + margin, rules->height + margin};
}

// A disc that crosses an edge shows on both sides, each part cut off at the edge.
static void draw_obstacle(const Sky *sky, size_t index, const Viewport *viewport, Scene *scene) {
    const SkyBody *obstacle = &sky->bodies.items[index];
    const Box field = {0, 0, sky->rules.width, sky->rules.height};
    const Viewport over_field = {.visible = field};
    const Color fill = color_from_hex(viewport->dark ? 0x70778A : 0x8A909C);
    for (int row = -1; row <= 1; row++) {
        for (int column = -1; column <= 1; column++) {
            const Vector centre = {sky->x.items[index] + column * field.right,
                                   sky->y.items[index] + row * field.bottom};
            if (!viewport_shows(&over_field, centre, obstacle->radius) ||
                !viewport_shows(viewport, centre, obstacle->radius)) {
                continue;
            }
            Vector rim[ARC_STEPS];
            for (int i = 0; i < ARC_STEPS; i++) {
                const Vector point =
                    sky_along(centre, maths_direction(2 * PI * i / ARC_STEPS), obstacle->radius);
                rim[i] = (Vector){maths_clamp(point.x, 0, field.right),
                                  maths_clamp(point.y, 0, field.bottom)};
            }
            scene_polygon(scene, row == 0 && column == 0 ? obstacle->id : 0, rim, ARC_STEPS, fill);
        }
    }
}

// Names the first few lines of descent, if there is more than one or an obstacle to avoid.
static void draw_key(const Sky *sky, const Viewport *viewport, Scene *scene) {
    const Genotype *lines[LINE_COLORS] = {NULL};
    size_t count = 0;
    for (size_t i = 0; i < sky->boids.count; i++) {
        const Genotype *genotype = sky->bodies.items[sky->boids.items[i]].genotype;
        const size_t line = (size_t)(genotype->ancestry.founder - 1) % LINE_COLORS;
        if (lines[line] == NULL) {
            lines[line] = genotype;
            count++;
        }
    }
    for (size_t line = 0; (count > 1 || sky->obstacles.count > 0) && line < LINE_COLORS; line++) {
        if (lines[line] != NULL) {
            const char *name = lines[line]->genome->name;
            // Lines may share a name, so the founder's genotype tells them apart.
            char *label = count > 1
                              ? string_printf("%s %" PRId64, name, lines[line]->ancestry.founder)
                              : string_copy(name[0] != '\0' ? name : "unnamed");
            scene_key(scene, line_color(line, viewport), label);
            free(label);
        }
    }
    if (sky->obstacles.count > 0) {
        scene_key(scene, avoiding_color(viewport), "avoiding an obstacle");
    }
}

void boids_draw(const World *world, const Viewport *viewport, Scene *scene) {
    const Sky *sky = (const Sky *)world;
    scene->background = color_from_hex(viewport->dark ? 0x16181C : 0xE9EBEF);
    scene->wraps = (Vector){sky->rules.width, sky->rules.height};
    scene_box(scene, 0, (Box){0, 0, sky->rules.width, sky->rules.height},
              color_from_hex(viewport->dark ? 0x232830 : 0xFFFFFF));
    for (size_t i = 0; i < sky->obstacles.count; i++) {
        draw_obstacle(sky, sky->obstacles.items[i], viewport, scene);
    }
    const double length = RADII_IN_A_DART * sky->rules.body_radius;
    for (size_t i = 0; i < sky->boids.count; i++) {
        const SkyBody *boid = &sky->bodies.items[sky->boids.items[i]];
        const Vector place = sky_place(sky, sky->boids.items[i]);
        if (viewport_shows(viewport, place, length)) {
            const size_t line = (size_t)(boid->genotype->ancestry.founder - 1);
            scene_dart(scene, boid->id, place, boid->velocity, length,
                       boid->flight == FLIGHT_FREE ? line_color(line, viewport)
                                                   : avoiding_color(viewport));
        }
    }
    draw_key(sky, viewport, scene);
}

static void draw_view(Scene *scene, double range, double cosine, Color color) {
    const double half_angle = maths_atan2(sqrt(1 - cosine * cosine), cosine);
    Vector points[ARC_STEPS + 2] = {{0, 0}};
    for (int i = 0; i <= ARC_STEPS; i++) {
        points[i] = sky_scaled(maths_direction(half_angle * (2.0 * i / ARC_STEPS - 1)), range);
    }
    Shape *view = scene_polygon(scene, 0, points, ARC_STEPS + (cosine > -1 ? 2 : 1),
                                color_with_alpha(color, 0.22));
    view->stroke = color;
    view->stroke_width = range / 100;
}

// The boid within the fields of view of its three terms.
void boids_portrait(const Genome *genome, const Viewport *viewport, Scene *scene) {
    static const char *const TERMS[TERM_OBSTACLE] = {"separation", "alignment", "cohesion"};
    static const uint32_t COLORS[TERM_OBSTACLE] = {0xD55E00, 0x009E73, 0x56B4E9};
    const Instincts instincts = instincts_read(genome);
    for (size_t term = TERM_OBSTACLE; term-- > 0;) {
        draw_view(scene, instincts.ranges[term], instincts.cosines[term],
                  color_from_hex(COLORS[term]));
        scene_key(scene, color_from_hex(COLORS[term]), TERMS[term]);
    }
    scene_dart(scene, 0, (Vector){0, 0}, (Vector){1, 0}, 2.5, line_color(0, viewport));
}
