#include "formats/figures/scene/scene_painter.h"

#include "formats/figures/scene/scene_painter_raster.h"
#include "formats/figures/scene/scene_painter_solids.h"
#include "formats/figures/scene/scene_painter_stamps.h"

#include <math.h>

static const double HAIRLINE = 0.75;
static const double LEAST_DART = 2.5; // its radius
enum { CROWD = 3000 };                // shapes, from which stamps repay their making
enum { FADE_STEPS = 8 };              // of a trail that cairo draws

typedef struct Painter {
    cairo_t *cairo;
    const Scene *scene;
    SceneTransform transform;
    Box area;
    Pixels pixels;
    Stamps stamps;
    bool has_pixels;
    bool writing_pixels; // and so cairo must be told before it draws
} Painter;

SceneTransform scene_transform_fitting(Box world, Box area) {
    const double width = world.right - world.left;
    const double height = world.bottom - world.top;
    const double fit = fmin((area.right - area.left) / width, (area.bottom - area.top) / height);
    const double scale = isfinite(fit) && fit > 0 ? fit : 1;
    return (SceneTransform){scale,
                            {(area.left + area.right - scale * (world.left + world.right)) / 2,
                             (area.top + area.bottom - scale * (world.top + world.bottom)) / 2}};
}

Vector scene_transform_apply(SceneTransform transform, Vector point) {
    return (Vector){point.x * transform.scale + transform.offset.x,
                    point.y * transform.scale + transform.offset.y};
}

Vector scene_transform_invert(SceneTransform transform, Vector place) {
    return (Vector){(place.x - transform.offset.x) / transform.scale,
                    (place.y - transform.offset.y) / transform.scale};
}

Box scene_transform_box(SceneTransform transform, Box box) {
    const Vector first = scene_transform_apply(transform, (Vector){box.left, box.top});
    const Vector last = scene_transform_apply(transform, (Vector){box.right, box.bottom});
    return (Box){first.x, first.y, last.x, last.y};
}

Viewport scene_transform_viewport(SceneTransform transform, Box area, bool dark) {
    const Vector first = scene_transform_invert(transform, (Vector){area.left, area.top});
    const Vector last = scene_transform_invert(transform, (Vector){area.right, area.bottom});
    return (Viewport){.visible = {first.x, first.y, last.x, last.y},
                      .pixels_per_unit = transform.scale,
                      .dark = dark};
}

static const Pixels *use_pixels(Painter *painter) {
    if (!painter->writing_pixels) {
        cairo_surface_flush(painter->pixels.surface);
        painter->writing_pixels = true;
    }
    return &painter->pixels;
}

static cairo_t *use_cairo(Painter *painter) {
    if (painter->writing_pixels) {
        cairo_surface_mark_dirty(painter->pixels.surface);
        painter->writing_pixels = false;
    }
    return painter->cairo;
}

void scene_set_color(cairo_t *cairo, Color color) {
    cairo_set_source_rgba(cairo, color.red / 255.0, color.green / 255.0, color.blue / 255.0,
                          color.alpha / 255.0);
}

static double stroke_width(const Painter *painter, const Shape *shape) {
    return maths_max(shape->stroke_width * painter->transform.scale, HAIRLINE);
}

static void finish_path(const Painter *painter, const Shape *shape) {
    cairo_t *cairo = painter->cairo;
    if (shape->fill.alpha != 0 && shape->kind != SHAPE_LINE) {
        scene_set_color(cairo, shape->fill);
        cairo_fill_preserve(cairo);
    }
    if (shape->stroke.alpha != 0) {
        scene_set_color(cairo, shape->stroke);
        cairo_set_line_width(cairo, stroke_width(painter, shape));
        cairo_stroke_preserve(cairo);
    }
    cairo_new_path(cairo);
}

static void paint_disc(Painter *painter, const Shape *shape, Vector centre, double radius) {
    if (!painter->has_pixels) {
        cairo_arc(painter->cairo, centre.x, centre.y, radius, 0, 2 * PI);
        cairo_close_path(painter->cairo);
        finish_path(painter, shape);
        return;
    }
    if (shape->fill.alpha != 0) {
        pixels_ring(use_pixels(painter), centre, 0, radius, shape->fill);
    }
    if (shape->stroke.alpha != 0) {
        const double half = stroke_width(painter, shape) / 2;
        pixels_ring(use_pixels(painter), centre, radius - half, radius + half, shape->stroke);
    }
}

static void paint_glow(Painter *painter, Color color, Vector centre, double radius) {
    if (painter->has_pixels) {
        pixels_glow(use_pixels(painter), centre, radius, color);
        return;
    }
    cairo_pattern_t *fade =
        cairo_pattern_create_radial(centre.x, centre.y, 0, centre.x, centre.y, radius);
    for (int stop = 0; stop <= 1; stop++) {
        cairo_pattern_add_color_stop_rgba(fade, stop, color.red / 255.0, color.green / 255.0,
                                          color.blue / 255.0, (1 - stop) * color.alpha / 255.0);
    }
    cairo_set_source(painter->cairo, fade);
    cairo_arc(painter->cairo, centre.x, centre.y, radius, 0, 2 * PI);
    cairo_fill(painter->cairo);
    cairo_pattern_destroy(fade);
}

static bool is_plain_box(const Scene *scene, const Shape *shape) {
    if (shape->kind != SHAPE_POLYGON || shape->point_count != 4 || shape->stroke.alpha != 0) {
        return false;
    }
    const Vector *at = &scene->points.items[shape->first_point];
    return at[0].y == at[1].y && at[1].x == at[2].x && at[2].y == at[3].y && at[3].x == at[0].x;
}

static void trace_path(cairo_t *cairo, Path path) {
    for (size_t i = 0; i < path.count; i++) {
        const Vector place = scene_transform_apply(path.transform, path.points[i]);
        cairo_line_to(cairo, place.x, place.y);
    }
}

static Path path_of(const Painter *painter, const Shape *shape) {
    return (Path){&painter->scene->points.items[shape->first_point], shape->point_count,
                  painter->transform};
}

static void paint_polygon(Painter *painter, const Shape *shape, Path path) {
    Shape rest = *shape;
    if (painter->has_pixels && pixels_polygon(use_pixels(painter), path, shape->fill)) {
        rest.fill.alpha = 0;
    }
    if (rest.fill.alpha != 0 || rest.stroke.alpha != 0) {
        trace_path(use_cairo(painter), path);
        cairo_close_path(painter->cairo);
        finish_path(painter, &rest);
    }
}

static void paint_dart(Painter *painter, const Shape *shape, Vector centre, double radius) {
    const double seen = maths_max(radius, LEAST_DART);
    if (painter->has_pixels && painter->scene->shapes.count >= CROWD &&
        stamps_dart(&painter->stamps, use_pixels(painter), centre, shape->direction, seen,
                    shape->fill)) {
        return;
    }
    Vector corners[DART_CORNERS];
    dart_corners(centre, shape->direction, seen, corners);
    paint_polygon(painter, shape, (Path){corners, DART_CORNERS, {.scale = 1}});
}

// In pieces of one colour each, whose flat ends do not overlap.
static void stroke_fading(Painter *painter, const Shape *shape, Path path) {
    cairo_t *cairo = use_cairo(painter);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_BUTT);
    const size_t segments = path.count - 1;
    const size_t pieces = segments < FADE_STEPS ? segments : FADE_STEPS;
    Color faintest = shape->stroke;
    faintest.alpha = shape->first_alpha;
    for (size_t i = 0; i < pieces; i++) {
        const size_t first = segments * i / pieces;
        const size_t last = segments * (i + 1) / pieces;
        Shape piece = *shape;
        piece.stroke =
            color_mix(faintest, shape->stroke, (double)(first + last) / 2 / (double)segments);
        trace_path(cairo, (Path){path.points + first, last - first + 1, path.transform});
        finish_path(painter, &piece);
    }
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
}

static void paint_line(Painter *painter, const Shape *shape, Path path) {
    const bool fades = shape->kind == SHAPE_TRAIL;
    if (painter->has_pixels &&
        pixels_line(use_pixels(painter), path, stroke_width(painter, shape), shape->stroke,
                    fades ? shape->first_alpha : shape->stroke.alpha)) {
        return;
    }
    if (fades) {
        stroke_fading(painter, shape, path);
    } else {
        trace_path(use_cairo(painter), path);
        finish_path(painter, shape);
    }
}

static void paint_points(Painter *painter, const Shape *shape) {
    if (painter->has_pixels && is_plain_box(painter->scene, shape)) {
        const Box box = shape_bounds(painter->scene, shape);
        pixels_box(use_pixels(painter), scene_transform_box(painter->transform, box), shape->fill);
    } else if (shape->kind == SHAPE_POLYGON) {
        paint_polygon(painter, shape, path_of(painter, shape));
    } else {
        paint_line(painter, shape, path_of(painter, shape));
    }
}

static void paint_raster(Painter *painter, const Raster *raster) {
    const Box box = scene_transform_box(painter->transform, raster->box);
    if (painter->has_pixels) {
        raster_paint_pixels(use_pixels(painter), raster, box);
    } else {
        raster_paint_image(painter->cairo, raster, box, painter->area);
    }
}

static void paint_solid(Painter *painter, const Shape *shape) {
    if (painter->has_pixels) {
        solid_paint_pixels(use_pixels(painter), painter->scene, shape, painter->transform);
    } else {
        solid_paint_vectors(painter->cairo, painter->scene, shape, painter->transform);
    }
}

static void paint_shape(Painter *painter, const Shape *shape) {
    const Vector centre = scene_transform_apply(painter->transform, shape->centre);
    const double radius = shape->radius * painter->transform.scale;
    const bool has_size = radius > 0 && isfinite(radius);
    if (shape->kind == SHAPE_DISC && has_size) {
        paint_disc(painter, shape, centre, radius);
    } else if (shape->kind == SHAPE_GLOW && has_size) {
        paint_glow(painter, shape->fill, centre, radius);
    } else if (shape->kind == SHAPE_DART && has_size) {
        paint_dart(painter, shape, centre, radius);
    } else if (shape->kind == SHAPE_RASTER) {
        paint_raster(painter, scene_raster_of(painter->scene, shape));
    } else if (shape->kind >= SHAPE_BALL) {
        if (has_size || shape->kind == SHAPE_FACET) {
            paint_solid(painter, shape);
        }
    } else if (shape->point_count > 0) {
        paint_points(painter, shape);
    }
}

static bool is_within(Box visible, Box bounds, double margin) {
    return bounds.right + margin >= visible.left && bounds.left - margin <= visible.right &&
           bounds.bottom + margin >= visible.top && bounds.top - margin <= visible.bottom;
}

void scene_paint(cairo_t *cairo, const Scene *scene, SceneTransform transform, Box area) {
    Painter painter = {.cairo = cairo, .scene = scene, .transform = transform, .area = area};
    cairo_save(cairo);
    painter.has_pixels = pixels_open(&painter.pixels, cairo, area);
    cairo_set_operator(cairo, CAIRO_OPERATOR_OVER);
    cairo_set_dash(cairo, NULL, 0, 0);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    if (scene->background.alpha != 0) {
        scene_set_color(cairo, scene->background);
        cairo_paint(cairo);
    }
    const Box visible = scene_transform_viewport(transform, area, false).visible;
    for (size_t i = 0; i < scene->shapes.count; i++) {
        const Shape *shape = &scene->shapes.items[i];
        const double margin = shape->stroke_width + 2 * LEAST_DART / transform.scale;
        if (is_within(visible, shape_bounds(scene, shape), margin)) {
            paint_shape(&painter, shape);
        }
    }
    stamps_free(&painter.stamps);
    cairo_restore(use_cairo(&painter));
}
