#include "inspector/window/hairlines.h"

#include "formats/figures/layout/network_layout.h"

#include <math.h>

enum { SEGMENTS_IN_CURVE = 16, FRACTION_BITS = 16 };

Hairlines hairlines_begin(Ui *ui, const Camera *camera) {
    cairo_surface_t *surface = cairo_get_target(ui_cairo(ui));
    cairo_surface_flush(surface);
    Vector offset = {0};
    cairo_surface_get_device_offset(surface, &offset.x, &offset.y);
    const Vector origin = camera_to_screen(camera, (Vector){0});
    return (Hairlines){.surface = surface,
                       .pixels = (void *)cairo_image_surface_get_data(surface),
                       .width = cairo_image_surface_get_width(surface),
                       .height = cairo_image_surface_get_height(surface),
                       .stride = cairo_image_surface_get_stride(surface) / (int)sizeof(uint32_t),
                       .origin = {origin.x * ui_scale(ui) + offset.x - 0.5,
                                  origin.y * ui_scale(ui) + offset.y - 0.5},
                       .scale = camera->zoom * ui_scale(ui)};
}

// `alpha` is out of 256. Red and blue are mixed in one multiplication.
static inline uint32_t blended(uint32_t under, uint32_t ink, uint32_t alpha) {
    const uint32_t outer = (under & 0xFF00FF) * (256 - alpha) + (ink & 0xFF00FF) * alpha + 0x800080;
    const uint32_t green = (under & 0xFF00) * (256 - alpha) + (ink & 0xFF00) * alpha + 0x8000;
    return (outer >> 8 & 0xFF00FF) | (green >> 8 & 0xFF00);
}

// Wu's method: each step along the longer axis shares the ink between two pixels.
static void add_segment(const Hairlines *lines, Vector a, Vector b, uint32_t ink, uint32_t alpha) {
    const bool steep = fabs(b.y - a.y) > fabs(b.x - a.x);
    if (steep) {
        a = (Vector){a.y, a.x};
        b = (Vector){b.y, b.x};
    }
    const int64_t length = steep ? lines->height : lines->width;
    const int64_t breadth = steep ? lines->width : lines->height;
    const int64_t first = (int64_t)ceil(maths_clamp(maths_min(a.x, b.x), 0, (double)length));
    const int64_t end = (int64_t)ceil(maths_clamp(maths_max(a.x, b.x), 0, (double)length));
    if (first == end || maths_max(a.y, b.y) < 0 || maths_min(a.y, b.y) > (double)breadth) {
        return;
    }
    const int64_t along = steep ? lines->stride : 1;
    const int64_t across = steep ? 1 : lines->stride;
    const double slope = (b.y - a.y) / (b.x - a.x);
    const int64_t rise = (int64_t)(slope * (1 << FRACTION_BITS));
    const uint64_t limit = (uint64_t)(breadth - 1) << FRACTION_BITS;
    uint32_t *const pixels = lines->pixels;
    int64_t y = (int64_t)((a.y + ((double)first - a.x) * slope) * (1 << FRACTION_BITS));
    for (int64_t x = first; x < end; x++, y += rise) {
        if ((uint64_t)y < limit) {
            uint32_t *pixel = &pixels[x * along + (y >> FRACTION_BITS) * across];
            const uint32_t second =
                (uint32_t)(y & ((1 << FRACTION_BITS) - 1)) * alpha >> FRACTION_BITS;
            pixel[0] = blended(pixel[0], ink, alpha - second);
            pixel[across] = blended(pixel[across], ink, second);
        }
    }
}

static Vector to_pixel(const Hairlines *lines, Vector point) {
    return (Vector){lines->origin.x + point.x * lines->scale,
                    lines->origin.y + point.y * lines->scale};
}

void hairlines_add(const Hairlines *lines, const Vector *points, size_t count, Color color) {
    const uint32_t ink = (uint32_t)color.red << 16 | (uint32_t)color.green << 8 | color.blue;
    Vector before = to_pixel(lines, points[0]);
    for (size_t curve = 0; curve + 3 < count; curve += 3) {
        for (int i = 1; i <= SEGMENTS_IN_CURVE; i++) {
            const Vector next =
                to_pixel(lines, layout_curve_point(&points[curve], (double)i / SEGMENTS_IN_CURVE));
            add_segment(lines, before, next, ink, color.alpha);
            before = next;
        }
    }
}

void hairlines_end(const Hairlines *lines) {
    cairo_surface_mark_dirty(lines->surface);
}
