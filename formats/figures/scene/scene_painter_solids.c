#include "formats/figures/scene/scene_painter_solids.h"

enum { SHADOW_LAYERS = 6 };
static const Vector3 LIGHT = {-0.42, -0.62, 0.66}; // toward it; z is out of the picture

static uint8_t lit_channel(uint8_t channel, double light, double gloss) {
    const double lit = maths_min(channel * light, 255);
    return (uint8_t)(lit + (255 - lit) * gloss + 0.5);
}

// `facing` is the cosine between the surface's normal and the light.
static Color lit(Color color, double facing, double gloss) {
    const double light = 0.42 + 0.66 * maths_max(facing + 0.15, 0) / 1.15;
    return (Color){lit_channel(color.red, light, gloss), lit_channel(color.green, light, gloss),
                   lit_channel(color.blue, light, gloss), color.alpha};
}

static double sharpened(double cosine) {
    double power = maths_max(cosine, 0);
    for (int i = 0; i < 4; i++) {
        power *= power;
    }
    return power;
}

static void shade_ball(Form *form, Color color) {
    for (int i = 0; i < TONE_COUNT; i++) {
        const double out = (double)i / (TONE_COUNT - 1);
        const double facing = 1 - 1.2 * out * out;
        form->tones[i] = lit(color, facing, 0.5 * sharpened(facing) * sharpened(facing));
    }
}

static void shade_rod(Form *form, Color color) {
    const double sideways = LIGHT.y * form->along.x - LIGHT.x * form->along.y;
    const double brightest = sqrt(sideways * sideways + LIGHT.z * LIGHT.z);
    for (int i = 0; i < TONE_COUNT; i++) {
        const double across = 2.0 * i / (TONE_COUNT - 1) - 1;
        const double facing = across * sideways + sqrt(1 - across * across) * LIGHT.z;
        form->tones[i] = lit(color, facing, 0.25 * sharpened(facing / brightest));
    }
}

Form form_of(const Scene *scene, const Shape *shape, SceneTransform transform) {
    Form form = {.along = {1, 0}, .radius = shape->radius * transform.scale, .bulge = 1};
    form.last_radius = form.radius;
    if (shape->kind == SHAPE_BALL) {
        form.from = scene_transform_apply(transform, shape->centre);
        shade_ball(&form, shape->fill);
        return form;
    }
    const Vector *ends = &scene->points.items[shape->first_point];
    const double squash = shape->kind == SHAPE_SHADOW ? shape->squash : 1;
    const Vector span = {ends[1].x - ends[0].x, (ends[1].y - ends[0].y) / squash};
    const double length = sqrt(span.x * span.x + span.y * span.y);
    form.from = scene_transform_apply(transform, ends[0]);
    form.length = length * transform.scale;
    if (length > 0) {
        form.along = (Vector){span.x / length, span.y / length};
    }
    if (shape->kind == SHAPE_ROD) {
        form.last_radius = shape->rod.last_radius * transform.scale;
        form.bulge = shape->rod.bulge;
        shade_rod(&form, shape->fill);
    }
    return form;
}

// Takes the gradient.
static void fill_with_tones(cairo_t *cairo, cairo_pattern_t *gradient, const Form *form) {
    for (int i = 0; i < TONE_COUNT; i++) {
        const Color tone = form->tones[i];
        cairo_pattern_add_color_stop_rgba(gradient, (double)i / (TONE_COUNT - 1), tone.red / 255.0,
                                          tone.green / 255.0, tone.blue / 255.0,
                                          tone.alpha / 255.0);
    }
    cairo_set_source(cairo, gradient);
    cairo_fill(cairo);
    cairo_pattern_destroy(gradient);
}

static void trace_end(cairo_t *cairo, double at, double radius, double bulge, double first_angle) {
    cairo_save(cairo);
    cairo_translate(cairo, at, 0);
    cairo_scale(cairo, maths_max(bulge, 0.01), 1);
    cairo_arc(cairo, 0, 0, radius, first_angle, first_angle + PI);
    cairo_restore(cairo);
}

// The form lies along x from the origin.
static void trace_form(cairo_t *cairo, const Form *form, double share) {
    trace_end(cairo, 0, share * form->radius, form->bulge, PI / 2);
    trace_end(cairo, form->length, share * form->last_radius, form->bulge, -PI / 2);
    cairo_close_path(cairo);
}

// Each layer makes up the darkness that the wider ones still lack.
static void fill_shadow(cairo_t *cairo, const Form *form, Color color) {
    double darkness = 0;
    for (int layer = SHADOW_LAYERS; layer > 0; layer--) {
        const float middle = ((float)layer - 0.5F) / SHADOW_LAYERS;
        const double wanted = (double)shadow_share(middle * middle) * color.alpha / 255;
        trace_form(cairo, form, (double)layer / SHADOW_LAYERS);
        scene_set_color(cairo, color_with_alpha(color, (wanted - darkness) / (1 - darkness)));
        cairo_fill(cairo);
        darkness = wanted;
    }
}

static void fill_facet(cairo_t *cairo, const Scene *scene, const Shape *shape,
                       SceneTransform transform) {
    for (size_t i = 0; i < shape->point_count; i++) {
        const Vector at =
            scene_transform_apply(transform, scene->points.items[shape->first_point + i]);
        cairo_line_to(cairo, at.x, at.y);
    }
    scene_set_color(cairo, shape->fill);
    cairo_fill(cairo);
}

void solid_paint_vectors(cairo_t *cairo, const Scene *scene, const Shape *shape,
                         SceneTransform transform) {
    if (shape->kind == SHAPE_FACET) {
        fill_facet(cairo, scene, shape, transform);
        return;
    }
    const Form form = form_of(scene, shape, transform);
    const double widest = maths_max(form.radius, form.last_radius);
    cairo_save(cairo);
    cairo_translate(cairo, form.from.x, form.from.y);
    cairo_scale(cairo, 1, shape->kind == SHAPE_SHADOW ? shape->squash : 1);
    cairo_rotate(cairo, atan2(form.along.y, form.along.x));
    if (shape->kind == SHAPE_SHADOW) {
        fill_shadow(cairo, &form, shape->fill);
    } else {
        const Vector spot = {BALL_HIGHLIGHT.x * widest, BALL_HIGHLIGHT.y * widest};
        trace_form(cairo, &form, 1);
        fill_with_tones(cairo,
                        shape->kind == SHAPE_ROD
                            ? cairo_pattern_create_linear(0, -widest, 0, widest)
                            : cairo_pattern_create_radial(spot.x, spot.y, 0, spot.x, spot.y,
                                                          BALL_TONE_REACH * widest),
                        &form);
    }
    cairo_restore(cairo);
}
