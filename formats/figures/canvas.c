#include "formats/figures/canvas.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>

static cairo_status_t append_bytes(void *text, const unsigned char *bytes, unsigned int length) {
    text_append_bytes(text, (const char *)bytes, length);
    return CAIRO_STATUS_SUCCESS;
}

cairo_t *canvas_begin(const char *path, Vector size, cairo_format_t pixels, Text *out) {
    cairo_surface_t *surface =
        string_ends_with(path, ".svg")
            ? cairo_svg_surface_create_for_stream(append_bytes, out, size.x, size.y)
        : string_ends_with(path, ".pdf")
            ? cairo_pdf_surface_create_for_stream(append_bytes, out, size.x, size.y)
            : cairo_image_surface_create(pixels, (int)size.x, (int)size.y);
    cairo_t *cairo = cairo_create(surface);
    cairo_surface_destroy(surface);
    return cairo;
}

cairo_status_t canvas_finish(cairo_t *cairo, Text *out) {
    cairo_surface_t *surface = cairo_surface_reference(cairo_get_target(cairo));
    cairo_status_t status = cairo_status(cairo);
    cairo_destroy(cairo);
    if (status == CAIRO_STATUS_SUCCESS &&
        cairo_surface_get_type(surface) == CAIRO_SURFACE_TYPE_IMAGE) {
        status = cairo_surface_write_to_png_stream(surface, append_bytes, out);
    }
    cairo_surface_finish(surface);
    if (status == CAIRO_STATUS_SUCCESS) {
        status = cairo_surface_status(surface);
    }
    cairo_surface_destroy(surface);
    return status;
}
