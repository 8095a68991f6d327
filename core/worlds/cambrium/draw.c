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

static void draw_figure(Figure figure, const Viewport *viewport, Scene *scene) {
    figure.skin = color_from_hex(figure.anatomy->color);
    figure.rim = color_mix(figure.skin, viewport->dark ? WHITE : INK, viewport->dark ? 0.5 : 0.35);
    const bool is_detailed = figure.radius * viewport->pixels_per_unit >= LEAST_DETAILED_RADIUS;
    const size_t count = is_detailed ? figure.anatomy->organs.count : 0;
    const Organ *organs = figure.anatomy->organs.items;
    for (size_t i = 0; i < count; i++) {
        if (organs[i].kind == PART_TAIL) {
            draw_tail(&figure, &organs[i], scene);
        }
    }
    outline(scene_disc(scene, figure.id, figure.centre, 0.97 * figure.radius, figure.skin),
            figure.rim, 0.06 * figure.radius);
    size_t cells = 0;
    for (size_t i = 0; i < count; i++) {
        if (organs[i].kind == PART_MOUTH) {
            draw_mouth(&figure, &organs[i], viewport, scene);
        } else if (organs[i].kind == PART_EYE) {
            draw_eye(&figure, &organs[i], scene);
        } else if (organs[i].kind == PART_BRAIN) {
            draw_brain_cell(&figure, &organs[i], cells++, scene);
        }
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

void cambrium_draw(const World *world, const Viewport *viewport, Scene *scene) {
    const Pond *pond = (const Pond *)world;
    draw_water(pond, viewport, scene);
    const Color green =
        color_from_hex(viewport->palette == PALETTE_ORIGINAL ? PLANT_COLOR : 0x56B4E9);
    for (size_t i = 0; i < pond->plain.members.count; i++) {
        const size_t plant = pond->plain.members.items[i];
        const double radius = sqrt(pond->energy[plant]);
        if (viewport_shows(viewport, pond_position(pond, plant), radius)) {
            scene_disc(scene, pond->lives[plant].id, pond_position(pond, plant), radius, green);
        }
    }
    for (size_t i = 0; i < pond->others.members.count; i++) {
        const size_t body = pond->others.members.items[i];
        const Life *life = &pond->lives[body];
        const Figure figure = {.anatomy = anatomy_of(life->genotype),
                               .signals = life->signals,
                               .id = life->id,
                               .centre = pond_position(pond, body),
                               .facing = maths_direction(pond->heading[body]),
                               .radius = sqrt(pond->energy[body]),
                               .beat = 0.3 * (double)(world->tick + 7 * (life->id % 21))};
        if (viewport_shows(viewport, figure.centre, (1 + LONGEST_TAIL) * figure.radius)) {
            draw_figure(figure, viewport, scene);
        }
    }
}

void cambrium_portrait(const Genome *genome, const Viewport *viewport, Scene *scene) {
    Phenotype *phenotype = anatomy_express(genome);
    const Anatomy *anatomy = (const Anatomy *)phenotype;
    Viewport close_up = *viewport;
    close_up.pixels_per_unit = HUGE_VAL;
    draw_figure((Figure){.anatomy = anatomy, .facing = {1, 0}, .radius = anatomy->radius},
                &close_up, scene);
    anatomy_free(phenotype);
}

// The plane is endless, so a few strays far from the rest are left out.
Box cambrium_bounds(const World *world) {
    const Pond *pond = (const Pond *)world;
    Box all = {-100, -100, 100, 100};
    double spread = 0;
    for (size_t i = 0; i < pond->count; i++) {
        const Vector at = pond_position(pond, i);
        const double reach = 2 * sqrt(pond->energy[i]);
        all = box_union(all, (Box){at.x - reach, at.y - reach, at.x + reach, at.y + reach});
        spread += (at.x * at.x + at.y * at.y + reach * reach) / (double)pond->count;
    }
    const double limit = 2 * sqrt(spread) + 100;
    return (Box){maths_max(all.left, -limit), maths_max(all.top, -limit),
                 maths_min(all.right, limit), maths_min(all.bottom, limit)};
}
