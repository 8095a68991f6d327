// Solids become shapes, which are painted from the farthest to the nearest.
#include "core/worlds/landscape.h"

#include <stdlib.h>

static const double THINNEST = 0.8;        // the least radius, in pixels
static const double LONGEST_PIECE = 8;     // in radii; longer rods would be sorted wrongly
static const Vector SUNLIGHT = {0.2, 0.1}; // how far a shadow falls aside, for each unit of height
enum { MOST_PIECES = 8 };

typedef struct Piece {
    Solid solid; // as viewed
    double distance;
    bool is_beyond_surface; // of the water, from the eye
    size_t order;
} Piece;

typedef LIST(Piece) Pieces;

static bool is_ball(const Solid *solid) {
    return solid->from.x == solid->to.x && solid->from.y == solid->to.y &&
           solid->from.z == solid->to.z;
}

static void add_shadow(const Scenery *scenery, Scene *scene, const Solid *solid) {
    const Lens *lens = &scenery->lens;
    Vector3 ends[] = {solid->from, solid->to};
    const double height = maths_max((ends[0].z + ends[1].z) / 2 - solid->radius, 0);
    const double radius = 1.9 * solid->radius + 0.09 * height;
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        ends[i] = lens_view(lens, (Vector3){ends[i].x + SUNLIGHT.x * ends[i].z,
                                            ends[i].y + SUNLIGHT.y * ends[i].z, 0});
    }
    if (lens->eye.z <= 0 || !lens_cut_segment(lens, &ends[0], &ends[1], 2 * radius)) {
        return;
    }
    const Vector3 middle = vector3_between(ends[0], ends[1], 0.5);
    const Vector places[] = {lens_place(ends[0]), lens_place(ends[1])};
    Color color = scenery_shadow(scenery);
    color.alpha = (uint8_t)(color.alpha / (1 + 0.45 * height));
    Shape *shadow = scene_polygon(scene, 0, places, COUNT_OF(places), color);
    shadow->kind = SHAPE_SHADOW;
    shadow->radius = maths_max(LENS_FOCUS * radius / middle.z, 2 * scenery->pixel);
    shadow->squash = maths_clamp(lens->eye.z / vector3_length(middle),
                                 maths_min(1.5 * scenery->pixel / shadow->radius, 1), 1);
}

// A line breaks where it passes behind the eye.
static void lay_on_ground(const Scenery *scenery, Scene *scene, const Shape *line,
                          const Vector *points) {
    const Lens *lens = &scenery->lens;
    LIST(Vector) places = {0};
    for (size_t i = 0; i < line->point_count; i++) {
        const Vector3 viewed = lens_view(lens, (Vector3){points[i].x, points[i].y, 0});
        const bool shows = viewed.z >= lens->nearest;
        if (shows) {
            LIST_PUSH(&places, lens_place(viewed));
        }
        if (!shows || i + 1 == line->point_count) {
            if (places.count > 1) {
                Shape *laid = scene_trail(scene, places.items, places.count,
                                          line->stroke_width / scenery->orbit.reach, line->stroke,
                                          line->first_alpha);
                laid->kind = line->kind;
            }
            places.count = 0;
        }
    }
    LIST_FREE(&places);
}

static void add_piece(const Scenery *scenery, Pieces *pieces, Solid solid) {
    const Lens *lens = &scenery->lens;
    const double level = scenery->landscape.water_level;
    const Vector3 middle = vector3_between(solid.from, solid.to, 0.5);
    solid.from = lens_view(lens, solid.from);
    solid.to = lens_view(lens, solid.to);
    if (lens_cut_segment(lens, &solid.from, &solid.to, 3 * solid.radius)) {
        solid.color = scenery_tint(scenery, solid.color, middle);
        LIST_PUSH(pieces,
                  (Piece){solid, vector3_length(vector3_subtract(middle, lens->eye)),
                          level > 0 && (middle.z < level) != (lens->eye.z < level), pieces->count});
    }
}

static void add_pieces(const Scenery *scenery, Pieces *pieces, Solid solid) {
    const double length = vector3_length(vector3_subtract(solid.to, solid.from));
    const int count =
        (int)maths_clamp(ceil(length / (LONGEST_PIECE * solid.radius)), 1, MOST_PIECES);
    for (int i = 0; i < count; i++) {
        // They overlap a little, or a seam would show.
        Solid piece = solid;
        piece.from = vector3_between(solid.from, solid.to, maths_max(i - 0.06, 0) / count);
        piece.to = vector3_between(solid.from, solid.to, maths_min(i + 1.06, count) / count);
        add_piece(scenery, pieces, piece);
    }
}

static bool crosses_surface(const Scenery *scenery, const Solid *solid, Vector3 *crossing) {
    const double level = scenery->landscape.water_level;
    if (level <= 0 || (solid->from.z < level) == (solid->to.z < level)) {
        return false;
    }
    *crossing = vector3_between(solid->from, solid->to,
                                (level - solid->from.z) / (solid->to.z - solid->from.z));
    return true;
}

static int compare_pieces(const void *first, const void *second) {
    const Piece *a = first;
    const Piece *b = second;
    if (a->is_beyond_surface != b->is_beyond_surface) {
        return a->is_beyond_surface ? -1 : 1;
    }
    if (a->distance != b->distance) {
        return a->distance > b->distance ? -1 : 1;
    }
    return (a->order > b->order) - (a->order < b->order);
}

static Pieces sorted_pieces(const Scenery *scenery, const Scene *scene) {
    Pieces pieces = {0};
    for (size_t i = 0; i < scene->solids.count; i++) {
        Solid solid = scene->solids.items[i];
        if (solid.color.alpha == 0) {
            continue;
        }
        Vector3 crossing;
        if (crosses_surface(scenery, &solid, &crossing)) {
            Solid rest = solid;
            solid.to = rest.from = crossing;
            add_pieces(scenery, &pieces, rest);
        }
        add_pieces(scenery, &pieces, solid);
    }
    if (pieces.count > 0) {
        qsort(pieces.items, pieces.count, sizeof *pieces.items, compare_pieces);
    }
    return pieces;
}

static void add_solid(const Scenery *scenery, Scene *scene, const Solid *viewed) {
    const double least = THINNEST * scenery->pixel;
    const double radius = maths_max(LENS_FOCUS * viewed->radius / viewed->from.z, least);
    const Vector places[] = {lens_place(viewed->from), lens_place(viewed->to)};
    if (is_ball(viewed)) {
        scene_disc(scene, viewed->id, places[0], radius, viewed->color)->kind = SHAPE_BALL;
        return;
    }
    const Vector3 along = vector3_subtract(viewed->to, viewed->from);
    const Vector3 middle = vector3_between(viewed->from, viewed->to, 0.5);
    Shape *rod = scene_polygon(scene, viewed->id, places, COUNT_OF(places), viewed->color);
    rod->kind = SHAPE_ROD;
    rod->radius = radius;
    rod->rod.last_radius = maths_max(LENS_FOCUS * viewed->radius / viewed->to.z, least);
    rod->rod.bulge = maths_clamp(
        fabs(vector3_dot(along, middle)) / (vector3_length(along) * vector3_length(middle)), 0, 1);
}

static void add_ground(const Scenery *scenery, Scene *scene, const Scene *flat) {
    scenery_add_ground(scenery, scene);
    for (size_t i = 0; i < flat->shapes.count; i++) {
        const Shape *shape = &flat->shapes.items[i];
        if (shape->kind == SHAPE_TRAIL || shape->kind == SHAPE_LINE) {
            lay_on_ground(scenery, scene, shape, flat->points.items + shape->first_point);
        }
    }
    for (size_t i = 0; i < scene->solids.count; i++) {
        if (scene->solids.items[i].casts_shadow) {
            add_shadow(scenery, scene, &scene->solids.items[i]);
        }
    }
}

static void add_surface(const Scenery *scenery, Scene *scene) {
    scenery_add_surface(scenery, scene);
    for (size_t i = 0; i < scene->solids.count; i++) {
        Vector3 crossing;
        if (scene->solids.items[i].casts_shadow &&
            crosses_surface(scenery, &scene->solids.items[i], &crossing)) {
            scenery_add_ripple(scenery, scene, crossing, scene->solids.items[i].radius);
        }
    }
}

void scene_project(Scene *scene, const Orbit *orbit, const Viewport *viewport) {
    const Scenery scenery = {scene->landscape, lens_of(orbit, viewport->visible), *orbit,
                             1 / viewport->pixels_per_unit, viewport->dark};
    Scene flat = {.shapes = scene->shapes, .points = scene->points};
    const Scene empty = {0};
    scene->shapes = empty.shapes;
    scene->points = empty.points;
    if (scene->landscape.exists) {
        add_ground(&scenery, scene, &flat);
    }
    scene_free(&flat);
    Pieces pieces = sorted_pieces(&scenery, scene);
    size_t next = 0;
    for (; next < pieces.count && pieces.items[next].is_beyond_surface; next++) {
        add_solid(&scenery, scene, &pieces.items[next].solid);
    }
    add_surface(&scenery, scene);
    for (; next < pieces.count; next++) {
        add_solid(&scenery, scene, &pieces.items[next].solid);
    }
    LIST_FREE(&pieces);
    scene->solids.count = 0;
    scene->landscape = (Landscape){0};
}
