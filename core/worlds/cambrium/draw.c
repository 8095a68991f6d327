#include "core/worlds/cambrium/draw.h"

#include "core/worlds/cambrium/pond.h"

static const Color WHITE = {255, 255, 255, 255};
static const Color INK = {20, 22, 26, 255};

// Below this radius in pixels, parts would only be specks.
#define LEAST_DETAILED_RADIUS 3.0
#define LONGEST_TAIL 1.25 // radii

// An animal, ready to be drawn.
typedef struct Figure {
    const Anatomy *anatomy;
    size_t organs_shown;
    const double *signals; // NULL in a portrait
    Id id;                 // 0 in a portrait, whose shapes carry their records
    Vector centre, facing;
    double radius, beat;
    Color skin, rim;
} Figure;

static int64_t organ_id(const Figure *figure, const Organ *organ) {
    return figure->id != 0 ? figure->id : organ - figure->anatomy->organs.items + 1;
}

// A point given in radii: along a direction, and to the right of it.
static Vector offset_from(const Figure *figure, Vector start, Vector direction, double along,
                          double aside) {
    const Vector offset = turned((Vector){along, aside}, direction);
    return (Vector){start.x + figure->radius * offset.x, start.y + figure->radius * offset.y};
}

static Vector organ_point(const Figure *figure, const Organ *organ, double along, double aside) {
    return offset_from(figure, figure->centre, turned(organ->direction, figure->facing),
                       organ->distance + along, aside);
}

static void outline(Shape *shape, Color color, double width) {
    shape->stroke = color;
    shape->stroke_width = width;
}

// A tapering whip, longer and wilder the faster it beats.
static void draw_tail(const Figure *figure, const Organ *tail, Scene *scene) {
    enum { JOINTS = 12 };
    const double speed = figure->signals != NULL ? figure->signals[tail->signal] : 10;
    const double effort = speed / (speed + 12);
    const double length = LONGEST_TAIL * (0.55 + 0.45 * effort);
    const Vector root = organ_point(figure, tail, -0.1, 0);
    const Vector direction = turned(tail->slant, turned(tail->direction, figure->facing));
    Vector points[2 * JOINTS];
    for (size_t joint = 0; joint < JOINTS; joint++) {
        const double share = (double)joint / (JOINTS - 1);
        const double sway = 0.24 * effort * share * maths_sin(7 * share - figure->beat);
        const double half_width = 0.062 * (1 - share) + 0.008;
        points[joint] = offset_from(figure, root, direction, share * length, sway - half_width);
        points[2 * JOINTS - 1 - joint] =
            offset_from(figure, root, direction, share * length, sway + half_width);
    }
    scene_polygon(scene, organ_id(figure, tail), points, COUNT_OF(points), figure->rim);
}

// Two jaws, which chew while they bite.
static void draw_mouth(const Figure *figure, const Organ *mouth, const Viewport *viewport,
                       Scene *scene) {
    const bool bites = figure->signals != NULL && figure->signals[mouth->signal] > 0;
    const double gape = bites ? 0.07 + 0.05 * maths_sin(2 * figure->beat) : 0.12;
    const Vector jaws[] = {
        organ_point(figure, mouth, -0.14, 0),   organ_point(figure, mouth, -0.02, -0.14),
        organ_point(figure, mouth, 0.2, -gape), organ_point(figure, mouth, 0.03, 0),
        organ_point(figure, mouth, 0.2, gape),  organ_point(figure, mouth, -0.02, 0.14),
    };
    const Color color = color_from_hex(viewport->palette == PALETTE_ORIGINAL ? 0xD9453A : 0xD55E00);
    scene_polygon(scene, organ_id(figure, mouth), jaws, COUNT_OF(jaws),
                  color_mix(color, color_from_hex(0xFFD060), bites ? 0.45 : 0));
}

static void draw_eye(const Figure *figure, const Organ *eye, Scene *scene) {
    const int64_t id = organ_id(figure, eye);
    outline(scene_disc(scene, id, organ_point(figure, eye, -0.1, 0), 0.17 * figure->radius, WHITE),
            color_with_alpha(INK, 0.7), 0.025 * figure->radius);
    scene_disc(scene, id, organ_point(figure, eye, -0.04, 0), 0.085 * figure->radius, INK);
}

// Cells that claim the very centre are set around it, so that each can be seen.
static void draw_brain_cell(const Figure *figure, const Organ *cell, size_t rank, Scene *scene) {
    const double golden_angle = 2.399963;
    const double spread = cell->distance == 0 ? maths_min(0.26 * sqrt((double)rank), 0.7) : 0;
    const Vector aside = maths_direction(golden_angle * (double)rank);
    const double value = figure->signals != NULL ? fabs(figure->signals[cell->signal]) : 1;
    scene_disc(scene, organ_id(figure, cell),
               organ_point(figure, cell, spread * aside.x, spread * aside.y), 0.11 * figure->radius,
               color_mix(figure->skin, WHITE, 0.2 + 0.6 * value / (value + 1)));
}

static Figure figure_new(const Anatomy *anatomy, double radius, const Viewport *viewport) {
    const Color skin = color_from_hex(anatomy->color);
    const bool is_detailed = radius * viewport->pixels_per_unit >= LEAST_DETAILED_RADIUS;
    return (Figure){.anatomy = anatomy,
                    .organs_shown = is_detailed ? anatomy->organs.count : 0,
                    .facing = {1, 0},
                    .radius = radius,
                    .skin = skin,
                    .rim =
                        viewport->dark ? color_mix(skin, WHITE, 0.5) : color_mix(skin, INK, 0.35)};
}

static void draw_tails(const Figure *figure, Scene *scene) {
    for (size_t i = 0; i < figure->organs_shown; i++) {
        if (figure->anatomy->organs.items[i].kind == PART_TAIL) {
            draw_tail(figure, &figure->anatomy->organs.items[i], scene);
        }
    }
}

static void draw_body(const Figure *figure, const Viewport *viewport, Scene *scene) {
    outline(scene_disc(scene, figure->id, figure->centre, 0.97 * figure->radius, figure->skin),
            figure->rim, 0.06 * figure->radius);
    const Organ *organs = figure->anatomy->organs.items;
    const size_t first_organ = scene->shapes.count;
    size_t cells = 0;
    for (size_t i = 0; i < figure->organs_shown; i++) {
        if (organs[i].kind == PART_MOUTH) {
            draw_mouth(figure, &organs[i], viewport, scene);
        } else if (organs[i].kind == PART_EYE) {
            draw_eye(figure, &organs[i], scene);
        } else if (organs[i].kind == PART_BRAIN) {
            draw_brain_cell(figure, &organs[i], cells++, scene);
        }
    }
    for (size_t i = first_organ; i < scene->shapes.count; i++) {
        scene->shapes.items[i].is_trim = true;
    }
}

static void draw_water(const Pond *pond, const Viewport *viewport, Scene *scene) {
    scene->background = color_from_hex(viewport->dark ? 0x0A1620 : 0xDDE9EE);
    const Color light = color_from_hex(viewport->dark ? 0x2A4A48 : 0xFFFCE3);
    const double brightness = maths_min(pond->rules.sunlight / 0.09, 1);
    if (pond->rules.light_radius > 0) {
        scene_glow(scene, (Vector){0, 0}, 2 * pond->rules.light_radius,
                   color_with_alpha(light, brightness));
    } else {
        scene->background = color_mix(scene->background, light, brightness / 2);
    }
}

// Each plant has a shade of its own, so that a crowd of them does not run together.
static void draw_plants(const Pond *pond, const Viewport *viewport, Scene *scene) {
    const Color green =
        color_from_hex(viewport->palette == PALETTE_ORIGINAL ? PLANT_COLOR : 0x56B4E9);
    for (size_t i = 0; i < pond->plain.members.count; i++) {
        const size_t plant = pond->plain.members.items[i];
        const Id id = pond->lives[plant].id;
        const double radius = sqrt(pond->energy[plant]);
        if (viewport_shows(viewport, pond_position(pond, plant), radius)) {
            const double shade = (double)(hash_scramble((uint64_t)id) % 64) / 200 - 0.2;
            scene_disc(scene, id, pond_position(pond, plant), radius,
                       color_mix(green, shade > 0 ? WHITE : INK, 1.5 * fabs(shade)));
        }
    }
}

// Returns false if the body is out of view.
static bool pose(const Pond *pond, size_t body, const Viewport *viewport, Figure *figure) {
    const Life *life = &pond->lives[body];
    *figure = figure_new(anatomy_of(life->genotype), sqrt(pond->energy[body]), viewport);
    figure->signals = life->signals;
    figure->id = life->id;
    figure->centre = pond_position(pond, body);
    figure->facing = maths_direction(pond->heading[body]);
    figure->beat = 0.3 * (double)(pond->world.tick + 7 * (life->id % 21));
    return viewport_shows(viewport, figure->centre, (1 + LONGEST_TAIL) * figure->radius);
}

void cambrium_draw(const World *world, const Viewport *viewport, Scene *scene) {
    const Pond *pond = (const Pond *)world;
    draw_water(pond, viewport, scene);
    draw_plants(pond, viewport, scene);
    const Indices *others = &pond->others.members;
    Figure figure;
    for (size_t i = 0; i < others->count; i++) {
        if (pose(pond, others->items[i], viewport, &figure)) {
            draw_tails(&figure, scene);
        }
    }
    for (size_t i = 0; i < others->count; i++) {
        if (pose(pond, others->items[i], viewport, &figure)) {
            draw_body(&figure, viewport, scene);
        }
    }
}

void cambrium_portrait(const Genome *genome, const Viewport *viewport, Scene *scene) {
    Anatomy *anatomy = anatomy_unwired(genome);
    Figure figure = figure_new(anatomy, anatomy->radius, viewport);
    figure.organs_shown = anatomy->organs.count;
    draw_tails(&figure, scene);
    draw_body(&figure, viewport, scene);
    anatomy_free(&anatomy->phenotype);
}

// The plane is endless, so lone strays far from the rest are left out. Animals count by their
// energy, which keeps a herd in view.
Box cambrium_bounds(const World *world) {
    const Pond *pond = (const Pond *)world;
    double moment = 0;
    double mass = PLANT_ENERGY;
    for (size_t i = 0; i < pond->count; i++) {
        moment += pond->energy[i] * (pond->x[i] * pond->x[i] + pond->y[i] * pond->y[i]);
        mass += pond->energy[i];
    }
    const double limit = 3 * sqrt(moment / mass) + 100;
    Box bounds = {-100, -100, 100, 100};
    for (size_t i = 0; i < pond->count; i++) {
        const Vector at = pond_position(pond, i);
        const double reach = 2 * sqrt(pond->energy[i]);
        if (at.x * at.x + at.y * at.y <= limit * limit) {
            bounds =
                box_union(bounds, (Box){at.x - reach, at.y - reach, at.x + reach, at.y + reach});
        }
    }
    return bounds;
}
