// Solids, written straight to the pixels.
#include "formats/figures/scene/scene_painter_blend.h"
#include "formats/figures/scene/scene_painter_solids.h"

enum { SUBROWS = 4 }; // in which a facet's edges are measured

// The rows and columns that a form may touch, if it is squashed about its first point.
typedef struct Sweep {
    const Form *form;
    Box clip;
    double reach, squash;
} Sweep;

static Span sweep_rows(const Sweep *sweep) {
    const Form *form = sweep->form;
    const double drop = form->along.y * form->length;
    return span_within(form->from.y + (maths_min(drop, 0) - sweep->reach) * sweep->squash,
                       form->from.y + (maths_max(drop, 0) + sweep->reach) * sweep->squash + 1,
                       sweep->clip.top, sweep->clip.bottom);
}

// `below` is the row's unsquashed distance from the first point.
static Span sweep_columns(const Sweep *sweep, double below) {
    const Form *form = sweep->form;
    const double per_row = 1 / (fabs(form->along.y) > 1e-6 ? form->along.y : 1e-6);
    const double enters =
        form->along.x * maths_clamp((below - sweep->reach) * per_row, 0, form->length);
    const double leaves =
        form->along.x * maths_clamp((below + sweep->reach) * per_row, 0, form->length);
    return span_within(form->from.x + maths_min(enters, leaves) - sweep->reach,
                       form->from.x + maths_max(enters, leaves) + sweep->reach + 1,
                       sweep->clip.left, sweep->clip.right);
}

// A form in single precision, with what each pixel would otherwise work out.
typedef struct Outline {
    float length, radius, taper, bulge;
} Outline;

// How far a point is within the outline; exact enough near its edge.
static inline float depth_within(Outline outline, float along, float across) {
    const float nearest = along < 0 ? 0 : along > outline.length ? outline.length : along;
    const float radius = outline.radius + outline.taper * nearest;
    if (along == nearest) {
        return radius - fabsf(across);
    }
    const float out = (along - nearest) / outline.bulge;
    const float distance = sqrtf(out * out + across * across);
    const float steep = out / outline.bulge;
    return (radius - distance) * distance / sqrtf(steep * steep + across * across + 1e-12F);
}

static inline uint32_t tone_at(const uint32_t tones[TONE_COUNT + 1], float share) {
    const uint32_t place = (uint32_t)(int32_t)(unit_clamp(share) * (TONE_COUNT - 1) * 256);
    return blend(tones[place >> 8], tones[(place >> 8) + 1], place & 255);
}

static void paint_form(const Pixels *pixels, const Form *form, bool is_ball) {
    const double widest = maths_max(form->radius, form->last_radius);
    const Sweep sweep = {form, pixels->clip, widest + 1, 1};
    const Outline outline = {
        (float)form->length, (float)form->radius,
        (float)((form->last_radius - form->radius) / maths_max(form->length, 1e-3)),
        (float)maths_max(form->bulge, 0.01)};
    uint32_t tones[TONE_COUNT + 1];
    for (size_t i = 0; i <= TONE_COUNT; i++) {
        tones[i] = opaque_pixel(form->tones[i < TONE_COUNT ? i : TONE_COUNT - 1]);
    }
    const float weight = (float)form->tones[0].alpha * 256 / 255;
    const float per_radius = (float)(1 / widest);
    const float along_x = (float)form->along.x;
    const float along_y = (float)form->along.y;
    const Span rows = sweep_rows(&sweep);
    for (int32_t y = rows.first; y < rows.end; y++) {
        uint32_t *row = pixels->data + y * pixels->stride;
        const float below = (float)(y + 0.5 - form->from.y);
        const Span columns = sweep_columns(&sweep, (double)below);
        for (int32_t x = columns.first; x < columns.end; x++) {
            const float right = (float)(x + 0.5 - form->from.x);
            const float across = below * along_x - right * along_y;
            const float covered =
                unit_clamp(depth_within(outline, right * along_x + below * along_y, across) + 0.5F);
            if (covered > 0) {
                const float aside = right * per_radius - (float)BALL_HIGHLIGHT.x;
                const float under = below * per_radius - (float)BALL_HIGHLIGHT.y;
                const float share =
                    is_ball ? sqrtf(aside * aside + under * under) * (float)(1 / BALL_TONE_REACH)
                            : (across * per_radius + 1) / 2;
                row[x] = blend(row[x], tone_at(tones, share), weight_of(covered * weight));
            }
        }
    }
}

static void paint_shadow(const Pixels *pixels, const Form *form, double squash, Color color) {
    const Sweep sweep = {form, pixels->clip, form->radius, squash};
    const uint32_t source = opaque_pixel(color);
    const float weight = (float)color.alpha * 256 / 255;
    const float along_x = (float)(form->along.x / form->radius);
    const float along_y = (float)(form->along.y / form->radius);
    const float length = (float)(form->length / form->radius);
    const float left = (float)(0.5 - form->from.x);
    const Span rows = sweep_rows(&sweep);
    for (int32_t y = rows.first; y < rows.end; y++) {
        uint32_t *row = pixels->data + y * pixels->stride;
        const float below = (float)((y + 0.5 - form->from.y) / squash);
        const Span columns = sweep_columns(&sweep, (double)below);
        for (int32_t x = columns.first; x < columns.end; x++) {
            const float right = (float)x + left;
            const float along = right * along_x + below * along_y;
            const float across = below * along_x - right * along_y;
            const float out = along < 0 ? along : along > length ? along - length : 0;
            row[x] = blend(row[x], source,
                           weight_of(shadow_share(out * out + across * across) * weight));
        }
    }
}

// Where a convex polygon begins and ends along each subrow of one row.
typedef struct Crossings {
    float left[SUBROWS], right[SUBROWS];
} Crossings;

static void cross_edge(Crossings *crossings, int32_t y, Vector from, Vector to) {
    const double top = maths_min(from.y, to.y);
    const double bottom = maths_max(from.y, to.y);
    if (bottom <= y || top >= y + 1 || top == bottom) {
        return;
    }
    const double run = (to.x - from.x) / (to.y - from.y);
    for (int i = 0; i < SUBROWS; i++) {
        const double level = y + (i + 0.5) / SUBROWS;
        if (level >= top && level <= bottom) {
            const float x = (float)(from.x + run * (level - from.y));
            crossings->left[i] = x < crossings->left[i] ? x : crossings->left[i];
            crossings->right[i] = x > crossings->right[i] ? x : crossings->right[i];
        }
    }
}

static void shade_fringe(uint32_t *row, Span span, const Crossings *crossings, uint32_t source,
                         float weight) {
    for (int32_t x = span.first; x < span.end; x++) {
        float covered = 0;
        for (int i = 0; i < SUBROWS; i++) {
            covered += unit_clamp(unit_clamp(crossings->right[i] - (float)x) -
                                  unit_clamp(crossings->left[i] - (float)x));
        }
        row[x] = blend(row[x], source, weight_of(covered * weight / SUBROWS));
    }
}

static void fill_row(uint32_t *row, Box clip, const Crossings *crossings, Color color) {
    Box outer = {.left = HUGE_VAL, .right = -HUGE_VAL};
    Box inner = {.left = -HUGE_VAL, .right = HUGE_VAL};
    for (int i = 0; i < SUBROWS; i++) {
        outer.left = maths_min(outer.left, (double)crossings->left[i]);
        outer.right = maths_max(outer.right, (double)crossings->right[i]);
        inner.left = maths_max(inner.left, (double)crossings->left[i]);
        inner.right = maths_min(inner.right, (double)crossings->right[i]);
    }
    const Span all = span_within(outer.left, outer.right + 1, clip.left, clip.right);
    if (all.first >= all.end) {
        return;
    }
    const Span full =
        span_within(inner.left + 1, maths_max(inner.right, inner.left + 1), all.first, all.end);
    const uint32_t source = opaque_pixel(color);
    const float weight = (float)color.alpha * 256 / 255;
    const uint32_t full_weight = weight_of(weight);
    shade_fringe(row, (Span){all.first, full.first}, crossings, source, weight);
    for (int32_t x = full.first; x < full.end; x++) {
        row[x] = blend(row[x], source, full_weight);
    }
    shade_fringe(row, (Span){full.end, all.end}, crossings, source, weight);
}

static void paint_facet(const Pixels *pixels, const Scene *scene, const Shape *shape,
                        SceneTransform transform) {
    const Box box = scene_transform_box(transform, shape_bounds(scene, shape));
    const Span rows = span_within(box.top, box.bottom + 1, pixels->clip.top, pixels->clip.bottom);
    const Vector *points = &scene->points.items[shape->first_point];
    for (int32_t y = rows.first; y < rows.end; y++) {
        Crossings crossings;
        for (int i = 0; i < SUBROWS; i++) {
            crossings.left[i] = HUGE_VALF;
            crossings.right[i] = -HUGE_VALF;
        }
        Vector from = scene_transform_apply(transform, points[shape->point_count - 1]);
        for (size_t i = 0; i < shape->point_count; i++) {
            const Vector to = scene_transform_apply(transform, points[i]);
            cross_edge(&crossings, y, from, to);
            from = to;
        }
        fill_row(pixels->data + y * pixels->stride, pixels->clip, &crossings, shape->fill);
    }
}

void solid_paint_pixels(const Pixels *pixels, const Scene *scene, const Shape *shape,
                        SceneTransform transform) {
    const SceneTransform to_pixels = {transform.scale * pixels->from_user.scale,
                                      scene_transform_apply(pixels->from_user, transform.offset)};
    if (shape->kind == SHAPE_FACET) {
        paint_facet(pixels, scene, shape, to_pixels);
        return;
    }
    const Form form = form_of(scene, shape, to_pixels);
    if (shape->kind == SHAPE_SHADOW) {
        paint_shadow(pixels, &form, shape->squash, shape->fill);
    } else {
        paint_form(pixels, &form, shape->kind == SHAPE_BALL);
    }
}
