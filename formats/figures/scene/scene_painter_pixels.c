#include "formats/figures/scene/scene_painter_blend.h"

static bool is_plain_image(cairo_surface_t *surface) {
    if (cairo_surface_get_type(surface) != CAIRO_SURFACE_TYPE_IMAGE ||
        cairo_image_surface_get_data(surface) == NULL) {
        return false;
    }
    const cairo_format_t format = cairo_image_surface_get_format(surface);
    return format == CAIRO_FORMAT_ARGB32 || format == CAIRO_FORMAT_RGB24;
}

static bool find_transform(cairo_t *cairo, cairo_surface_t *surface, SceneTransform *transform) {
    cairo_matrix_t matrix;
    cairo_get_matrix(cairo, &matrix);
    Vector scale;
    Vector offset;
    cairo_surface_get_device_scale(surface, &scale.x, &scale.y);
    cairo_surface_get_device_offset(surface, &offset.x, &offset.y);
    *transform = (SceneTransform){matrix.xx * scale.x,
                                  {matrix.x0 * scale.x + offset.x, matrix.y0 * scale.y + offset.y}};
    return matrix.xy == 0 && matrix.yx == 0 && transform->scale > 0 &&
           transform->scale == matrix.yy * scale.y;
}

static Box whole_pixels(SceneTransform from_user, Box box) {
    const Box at = scene_transform_box(from_user, box);
    return (Box){round(at.left), round(at.top), round(at.right), round(at.bottom)};
}

static void clip_to(cairo_t *cairo, Vector first, Vector last) {
    cairo_new_path(cairo);
    cairo_rectangle(cairo, first.x, first.y, last.x - first.x, last.y - first.y);
    cairo_clip(cairo);
}

static bool find_clip(cairo_t *cairo, Pixels *pixels) {
    cairo_rectangle_list_t *list = cairo_copy_clip_rectangle_list(cairo);
    const bool simple = list->status == CAIRO_STATUS_SUCCESS && list->num_rectangles == 1;
    if (simple) {
        const cairo_rectangle_t *only = list->rectangles;
        const Box clip =
            whole_pixels(pixels->from_user,
                         (Box){only->x, only->y, only->x + only->width, only->y + only->height});
        pixels->clip =
            (Box){maths_max(clip.left, 0), maths_max(clip.top, 0),
                  maths_min(clip.right, cairo_image_surface_get_width(pixels->surface)),
                  maths_min(clip.bottom, cairo_image_surface_get_height(pixels->surface))};
    }
    cairo_rectangle_list_destroy(list);
    return simple;
}

bool pixels_open(Pixels *pixels, cairo_t *cairo, Box area) {
    *pixels = (Pixels){.surface = cairo_get_group_target(cairo)};
    if (!is_plain_image(pixels->surface) ||
        !find_transform(cairo, pixels->surface, &pixels->from_user)) {
        clip_to(cairo, (Vector){area.left, area.top}, (Vector){area.right, area.bottom});
        return false;
    }
    const Box whole = whole_pixels(pixels->from_user, area);
    clip_to(cairo, scene_transform_invert(pixels->from_user, (Vector){whole.left, whole.top}),
            scene_transform_invert(pixels->from_user, (Vector){whole.right, whole.bottom}));
    pixels->data = (uint32_t *)(void *)cairo_image_surface_get_data(pixels->surface);
    pixels->stride = cairo_image_surface_get_stride(pixels->surface) / 4;
    return find_clip(cairo, pixels);
}

// The pixels whose centres are within `reach` of `centre`, and between the limits.
static inline Span span_around(double centre, double reach, double low, double high) {
    return span_within(centre - reach + 0.5, centre + reach + 0.5, low, high);
}

// The same along a row that passes `above` the centre of a circle.
static inline Span chord(double centre, double radius, double above, double low, double high) {
    const double reach = radius > fabs(above) ? sqrt(radius * radius - above * above) : 0;
    return span_around(centre, reach, low, high);
}

// A disc's coverage falls from `strength` to nothing over the last pixel before `reach`.
typedef struct Rim {
    double reach;
    float strength;
} Rim;

// Such a ramp adds pi / 12 to a disc's area. Taking that off keeps the ink of small discs true, and
// those under a pixel wide fade rather than shrink.
static Rim rim_of(double radius) {
    const double squared = radius * radius;
    return squared * 3 >= 1 ? (Rim){sqrt(squared - 1.0 / 12) + 0.5, 1}
                            : (Rim){1, (float)(squared * 3)};
}

typedef struct Ring {
    Vector centre;
    Rim inner, outer;
    uint32_t source;
    float weight;
} Ring;

static void shade_edge(uint32_t *row, Span span, const Ring *ring, double above) {
    for (int32_t x = span.first; x < span.end; x++) {
        const double across = x + 0.5 - ring->centre.x;
        const double distance = sqrt(across * across + above * above);
        const float covered =
            ring->outer.strength * unit_clamp((float)(ring->outer.reach - distance)) -
            ring->inner.strength * unit_clamp((float)(ring->inner.reach - distance));
        row[x] = blend(row[x], ring->source, weight_of(covered * ring->weight));
    }
}

static void fill_span(uint32_t *row, Span span, uint32_t source, uint32_t weight) {
    for (int32_t x = span.first; x < span.end; x++) {
        row[x] = weight == 256 ? source : blend(row[x], source, weight);
    }
}

void pixels_ring(const Pixels *pixels, Vector centre, double inner, double outer, Color color) {
    const Box clip = pixels->clip;
    const bool solid = inner <= 0;
    const Ring ring = {.centre = scene_transform_apply(pixels->from_user, centre),
                       .inner = rim_of(solid ? 0 : inner * pixels->from_user.scale),
                       .outer = rim_of(outer * pixels->from_user.scale),
                       .source = opaque_pixel(color),
                       .weight = (float)color.alpha * 256 / 255};
    // Within this radius, pixels are all alike: covered in a disc, and untouched in a ring.
    const double even = (solid ? ring.outer.reach : ring.inner.reach) - 1;
    const Span rows = span_around(ring.centre.y, ring.outer.reach, clip.top, clip.bottom);
    for (int32_t y = rows.first; y < rows.end; y++) {
        uint32_t *row = pixels->data + y * pixels->stride;
        const double above = y + 0.5 - ring.centre.y;
        const Span all = chord(ring.centre.x, ring.outer.reach, above, clip.left, clip.right);
        const Span middle = chord(ring.centre.x, even, above, all.first, all.end);
        shade_edge(row, (Span){all.first, middle.first}, &ring, above);
        if (solid) {
            fill_span(row, middle, ring.source, weight_of(ring.weight));
        }
        shade_edge(row, (Span){middle.end, all.end}, &ring, above);
    }
}

void pixels_glow(const Pixels *pixels, Vector centre, double radius, Color color) {
    const Box clip = pixels->clip;
    const Vector middle = scene_transform_apply(pixels->from_user, centre);
    const double reach = radius * pixels->from_user.scale;
    const uint32_t source = opaque_pixel(color);
    const float weight = (float)color.alpha * 256 / 255;
    // Lengths below are in radii, and in single precision so that the loop takes four at a time.
    const float pixel = (float)(1 / reach);
    const float left = (float)((0.5 - middle.x) / reach);
    const Span rows = span_around(middle.y, reach, clip.top, clip.bottom);
    for (int32_t y = rows.first; y < rows.end; y++) {
        uint32_t *row = pixels->data + y * pixels->stride;
        const Span span = chord(middle.x, reach, y + 0.5 - middle.y, clip.left, clip.right);
        const float above = (float)((y + 0.5 - middle.y) / reach);
        for (int32_t x = span.first; x < span.end; x++) {
            const float across = left + (float)x * pixel;
            const float share = unit_clamp(1 - sqrtf(across * across + above * above));
            row[x] = blend(row[x], source, weight_of(share * weight));
        }
    }
}

void pixels_box(const Pixels *pixels, Box box, Color color) {
    const Box at = scene_transform_box(pixels->from_user, box);
    const Span columns = span_between(at.left, at.right, pixels->clip.left, pixels->clip.right);
    const Span rows = span_between(at.top, at.bottom, pixels->clip.top, pixels->clip.bottom);
    const uint32_t source = opaque_pixel(color);
    const uint32_t weight = weight_of((float)color.alpha * 256 / 255);
    for (int32_t y = rows.first; y < rows.end; y++) {
        uint32_t *row = pixels->data + y * pixels->stride;
        for (int32_t x = columns.first; x < columns.end; x++) {
            row[x] = weight == 256 ? source : blend(row[x], source, weight);
        }
    }
}
