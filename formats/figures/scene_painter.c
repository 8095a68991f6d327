#include "formats/figures/scene_painter.h"

#include "formats/figures/scene_painter_pixels.h"

#include <math.h>

static const double HAIRLINE = 0.75;

typedef struct Painter {
    cairo_t *cairo;
    const Scene *scene;
    SceneTransform transform;
    Pixels pixels;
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

static void set_color(cairo_t *cairo, Color color) {
    cairo_set_source_rgba(cairo, color.red / 255.0, color.green / 255.0, color.blue / 255.0,
                          color.alpha / 255.0);
}

static double stroke_width(const Painter *painter, const Shape *shape) {
    return maths_max(shape->stroke_width * painter->transform.scale, HAIRLINE);
}

static void finish_path(const Painter *painter, const Shape *shape) {
    cairo_t *cairo = painter->cairo;
    if (shape->fill.alpha != 0 && shape->kind != SHAPE_LINE) {
        set_color(cairo, shape->fill);
        cairo_fill_preserve(cairo);
    }
    if (shape->stroke.alpha != 0) {
        set_color(cairo, shape->stroke);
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

static void paint_points(Painter *painter, const Shape *shape) {
    if (painter->has_pixels && is_plain_box(painter->scene, shape)) {
        const Box box = shape_bounds(painter->scene, shape);
        pixels_box(use_pixels(painter),
                   scene_transform_apply(painter->transform, (Vector){box.left, box.top}),
                   scene_transform_apply(painter->transform, (Vector){box.right, box.bottom}),
                   shape->fill);
        return;
    }
    cairo_t *cairo = use_cairo(painter);
    for (size_t i = 0; i < shape->point_count; i++) {
        const Vector point = painter->scene->points.items[shape->first_point + i];
        const Vector place = scene_transform_apply(painter->transform, point);
        cairo_line_to(cairo, place.x, place.y);
    }
    if (shape->kind == SHAPE_POLYGON) {
        cairo_close_path(cairo);
    }
    finish_path(painter, shape);
}

static void paint_shape(Painter *painter, const Shape *shape) {
    const Vector centre = scene_transform_apply(painter->transform, shape->centre);
    const double radius = shape->radius * painter->transform.scale;
    const bool is_round = radius > 0 && isfinite(radius);
    if (shape->kind == SHAPE_DISC && is_round) {
        paint_disc(painter, shape, centre, radius);
    } else if (shape->kind == SHAPE_GLOW && is_round) {
        paint_glow(painter, shape->fill, centre, radius);
    } else if (shape->kind == SHAPE_POLYGON || shape->kind == SHAPE_LINE) {
        paint_points(painter, shape);
    }
}

static bool is_within(Box visible, Box bounds, double margin) {
    return bounds.right + margin >= visible.left && bounds.left - margin <= visible.right &&
           bounds.bottom + margin >= visible.top && bounds.top - margin <= visible.bottom;
}

void scene_paint(cairo_t *cairo, const Scene *scene, SceneTransform transform, Box area) {
    Painter painter = {.cairo = cairo, .scene = scene, .transform = transform};
    cairo_save(cairo);
    painter.has_pixels = pixels_open(&painter.pixels, cairo, area);
    cairo_set_operator(cairo, CAIRO_OPERATOR_OVER);
    cairo_set_dash(cairo, NULL, 0, 0);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    if (scene->background.alpha != 0) {
        set_color(cairo, scene->background);
        cairo_paint(cairo);
    }
    const Box visible = scene_transform_viewport(transform, area, false).visible;
    for (size_t i = 0; i < scene->shapes.count; i++) {
        const Shape *shape = &scene->shapes.items[i];
        const double margin = shape->stroke_width + 1 / transform.scale;
        if (is_within(visible, shape_bounds(scene, shape), margin)) {
            paint_shape(&painter, shape);
        }
    }
    cairo_restore(use_cairo(&painter));
}
