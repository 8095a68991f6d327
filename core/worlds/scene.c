#include "core/worlds/scene.h"

#include "core/base/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const double DART_REACH = 1.2; // from its centre to a wing's tip, in radii

static Shape *add_shape(Scene *scene, Shape shape) {
    LIST_PUSH(&scene->shapes, shape);
    return &scene->shapes.items[scene->shapes.count - 1];
}

static Shape *add_path(Scene *scene, Shape shape, const Vector *points, size_t count) {
    shape.first_point = scene->points.count;
    shape.point_count = count;
    for (size_t i = 0; i < count; i++) {
        LIST_PUSH(&scene->points, points[i]);
    }
    return add_shape(scene, shape);
}

Shape *scene_disc(Scene *scene, int64_t id, Vector centre, double radius, Color fill) {
    return add_shape(
        scene,
        (Shape){.kind = SHAPE_DISC, .id = id, .fill = fill, .centre = centre, .radius = radius});
}

Shape *scene_glow(Scene *scene, Vector centre, double radius, Color fill) {
    return add_shape(scene,
                     (Shape){.kind = SHAPE_GLOW, .fill = fill, .centre = centre, .radius = radius});
}

Shape *scene_polygon(Scene *scene, int64_t id, const Vector *points, size_t count, Color fill) {
    return add_path(scene, (Shape){.kind = SHAPE_POLYGON, .id = id, .fill = fill}, points, count);
}

Shape *scene_box(Scene *scene, int64_t id, Box box, Color fill) {
    const Vector corners[] = {
        {box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}};
    return scene_polygon(scene, id, corners, COUNT_OF(corners), fill);
}

Shape *scene_line(Scene *scene, int64_t id, const Vector *points, size_t count, double width,
                  Color stroke) {
    const Shape line = {.kind = SHAPE_LINE, .id = id, .stroke = stroke, .stroke_width = width};
    return add_path(scene, line, points, count);
}

Shape *scene_trail(Scene *scene, const Vector *points, size_t count, double width, Color stroke,
                   uint8_t first_alpha) {
    Shape *trail = scene_line(scene, 0, points, count, width, stroke);
    trail->kind = SHAPE_TRAIL;
    trail->first_alpha = first_alpha;
    return trail;
}

Shape *scene_dart(Scene *scene, int64_t id, Vector centre, Vector direction, double length,
                  Color fill) {
    const double size = sqrt(direction.x * direction.x + direction.y * direction.y);
    const Vector unit = size > 0 && isfinite(size)
                            ? (Vector){direction.x / size, direction.y / size}
                            : (Vector){1, 0};
    return add_shape(scene, (Shape){.kind = SHAPE_DART,
                                    .id = id,
                                    .fill = fill,
                                    .centre = centre,
                                    .radius = length / 2,
                                    .direction = unit});
}

uint8_t *scene_raster(Scene *scene, Box box, int32_t columns, int32_t rows, const Color *palette,
                      size_t color_count) {
    Raster raster = {.box = box, .columns = columns, .rows = rows};
    raster.cells = NEW_ARRAY(uint8_t, (size_t)columns * (size_t)rows);
    for (size_t i = 0; i < color_count && i < RASTER_COLORS; i++) {
        raster.palette[i] = palette[i];
    }
    add_shape(scene, (Shape){.kind = SHAPE_RASTER, .raster = scene->rasters.count});
    LIST_PUSH(&scene->rasters, raster);
    return raster.cells;
}

Solid *scene_rod(Scene *scene, int64_t id, Vector3 from, Vector3 to, double radius, Color color) {
    LIST_PUSH(&scene->solids, (Solid){id, from, to, radius, color, false});
    return &scene->solids.items[scene->solids.count - 1];
}

Solid *scene_ball(Scene *scene, int64_t id, Vector3 centre, double radius, Color color) {
    return scene_rod(scene, id, centre, centre, radius, color);
}

void scene_key(Scene *scene, Color color, const char *label) {
    KeyEntry entry = {.color = color};
    const size_t length = string_character_start(label, strnlen(label, KEY_LABEL_SIZE - 1));
    memcpy(entry.label, label, length);
    LIST_PUSH(&scene->key, entry);
}

void scene_clear(Scene *scene) {
    for (size_t i = 0; i < scene->rasters.count; i++) {
        free(scene->rasters.items[i].cells);
    }
    scene->background = (Color){0};
    scene->wraps = (Vector){0};
    scene->shapes.count = scene->points.count = scene->rasters.count = scene->key.count = 0;
    scene->solids.count = 0;
    scene->landscape = (Landscape){0};
}

void scene_free(Scene *scene) {
    scene_clear(scene);
    LIST_FREE(&scene->rasters);
    LIST_FREE(&scene->key);
    LIST_FREE(&scene->solids);
    LIST_FREE(&scene->shapes);
    LIST_FREE(&scene->points);
}

const Raster *scene_raster_of(const Scene *scene, const Shape *shape) {
    return &scene->rasters.items[shape->raster];
}

void dart_corners(Vector centre, Vector direction, double radius, Vector corners[DART_CORNERS]) {
    static const Vector OUTLINE[DART_CORNERS] = {{1, 0}, {-1, 0.65}, {-0.5, 0}, {-1, -0.65}};
    const Vector ahead = {direction.x * radius, direction.y * radius};
    for (size_t i = 0; i < DART_CORNERS; i++) {
        corners[i] = (Vector){centre.x + OUTLINE[i].x * ahead.x - OUTLINE[i].y * ahead.y,
                              centre.y + OUTLINE[i].x * ahead.y + OUTLINE[i].y * ahead.x};
    }
}

// Returns how many points the shape has. A dart's are put in `spare`.
static size_t outline_of(const Scene *scene, const Shape *shape, Vector spare[DART_CORNERS],
                         const Vector **points) {
    if (shape->kind == SHAPE_DART) {
        dart_corners(shape->centre, shape->direction, shape->radius, spare);
        *points = spare;
        return DART_CORNERS;
    }
    *points = shape->point_count > 0 ? scene->points.items + shape->first_point : spare;
    return shape->point_count;
}

static Box box_around(Vector centre, double reach) {
    return (Box){centre.x - reach, centre.y - reach, centre.x + reach, centre.y + reach};
}

// How far a shape reaches beyond its points, apart from its stroke.
static double girth_of(const Shape *shape) {
    return shape->kind == SHAPE_ROD      ? maths_max(shape->radius, shape->rod.last_radius)
           : shape->kind == SHAPE_SHADOW ? shape->radius
                                         : 0;
}

Box shape_bounds(const Scene *scene, const Shape *shape) {
    if (shape->kind == SHAPE_RASTER) {
        return scene_raster_of(scene, shape)->box;
    }
    const double rim = shape->stroke.alpha > 0 ? shape->stroke_width / 2 : girth_of(shape);
    if (shape->kind == SHAPE_DART) {
        // The same at any heading, so that a camera which follows the dart does not shake.
        return box_around(shape->centre, shape->radius * DART_REACH);
    }
    if (shape->point_count == 0) {
        return box_around(shape->centre, shape->radius + rim);
    }
    const Vector *points = scene->points.items + shape->first_point;
    Box bounds = box_around(points[0], rim);
    for (size_t i = 1; i < shape->point_count; i++) {
        bounds = box_union(bounds, box_around(points[i], rim));
    }
    return bounds;
}

bool scene_bounds_of(const Scene *scene, int64_t id, Box *bounds) {
    bool found = false;
    for (size_t i = 0; i < scene->shapes.count; i++) {
        if (scene->shapes.items[i].id == id) {
            const Box own = shape_bounds(scene, &scene->shapes.items[i]);
            *bounds = found ? box_union(*bounds, own) : own;
            found = true;
        }
    }
    for (size_t i = 0; i < scene->solids.count; i++) {
        const Solid *solid = &scene->solids.items[i];
        if (solid->id == id) {
            const Box own =
                box_union(box_around((Vector){solid->from.x, solid->from.y}, solid->radius),
                          box_around((Vector){solid->to.x, solid->to.y}, solid->radius));
            *bounds = found ? box_union(*bounds, own) : own;
            found = true;
        }
    }
    return found;
}

Box scene_bounds(const Scene *scene) {
    Box bounds = {0};
    for (size_t i = 0; i < scene->shapes.count; i++) {
        const Box own = shape_bounds(scene, &scene->shapes.items[i]);
        bounds = i > 0 ? box_union(bounds, own) : own;
    }
    return bounds;
}

static double distance_to_segment(Vector point, Vector a, Vector b) {
    const Vector along = {b.x - a.x, b.y - a.y};
    const Vector offset = {point.x - a.x, point.y - a.y};
    const double share = maths_clamp(
        (offset.x * along.x + offset.y * along.y) / (along.x * along.x + along.y * along.y), 0, 1);
    return hypot(offset.x - share * along.x, offset.y - share * along.y);
}

// 0 or less inside the shape.
static double distance_to_shape(const Scene *scene, const Shape *shape, Vector point) {
    Vector corners[DART_CORNERS];
    const Vector *points;
    const size_t count = outline_of(scene, shape, corners, &points);
    if (count == 0) {
        return hypot(point.x - shape->centre.x, point.y - shape->centre.y) - shape->radius;
    }
    const bool is_closed = shape->kind != SHAPE_LINE;
    double nearest = HUGE_VAL;
    bool is_inside = false;
    for (size_t i = 0; i < count; i++) {
        const Vector a = points[i];
        const Vector b = i + 1 < count ? points[i + 1] : points[is_closed ? 0 : i];
        nearest = maths_min(nearest, distance_to_segment(point, a, b));
        is_inside ^= (a.y > point.y) != (b.y > point.y) &&
                     point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y);
    }
    return is_closed && is_inside ? 0 : nearest - shape->stroke_width / 2 - girth_of(shape);
}

int64_t scene_pick(const Scene *scene, Vector point, double slack) {
    int64_t picked = 0;
    for (size_t i = scene->shapes.count; i-- > 0;) {
        const Shape *shape = &scene->shapes.items[i];
        const double distance = shape->id != 0 ? distance_to_shape(scene, shape, point) : HUGE_VAL;
        if (distance <= 0) {
            return shape->id;
        }
        if (distance < slack) {
            slack = distance;
            picked = shape->id;
        }
    }
    return picked;
}

bool viewport_shows(const Viewport *viewport, Vector centre, double radius) {
    const Box *visible = &viewport->visible;
    return centre.x + radius >= visible->left && centre.x - radius <= visible->right &&
           centre.y + radius >= visible->top && centre.y - radius <= visible->bottom;
}

Box box_union(Box a, Box b) {
    return (Box){maths_min(a.left, b.left), maths_min(a.top, b.top), maths_max(a.right, b.right),
                 maths_max(a.bottom, b.bottom)};
}

Color color_from_hex(uint32_t rgb) {
    return (Color){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, 255};
}

static uint8_t mix_channel(uint8_t from, uint8_t to, double share) {
    return (uint8_t)lround(from + (to - from) * maths_clamp(share, 0, 1));
}

Color color_mix(Color from, Color to, double share) {
    return (Color){mix_channel(from.red, to.red, share), mix_channel(from.green, to.green, share),
                   mix_channel(from.blue, to.blue, share),
                   mix_channel(from.alpha, to.alpha, share)};
}

Color color_with_alpha(Color color, double alpha) {
    color.alpha = mix_channel(0, 255, alpha);
    return color;
}
