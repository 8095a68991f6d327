#include "formats/figures/scene_painter_file.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>

static cairo_status_t append_bytes(void *text, const unsigned char *bytes, unsigned int length) {
    text_append_bytes(text, (const char *)bytes, length);
    return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *new_surface(const char *path, Vector size, Text *out) {
    if (string_ends_with(path, ".svg")) {
        return cairo_svg_surface_create_for_stream(append_bytes, out, size.x, size.y);
    }
    if (string_ends_with(path, ".pdf")) {
        return cairo_pdf_surface_create_for_stream(append_bytes, out, size.x, size.y);
    }
    return cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)size.x, (int)size.y);
}

bool scene_file_check(const char *path, WriteMode mode, Diagnostics *diagnostics) {
    if (!string_ends_with(path, ".png") && !string_ends_with(path, ".svg") &&
        !string_ends_with(path, ".pdf")) {
        diagnostic_hint(diagnose_file(diagnostics, path, "the name gives no format for a scene"),
                        "end it with .png, .svg or .pdf");
        return false;
    }
    return file_check_writable(path, mode, diagnostics);
}

static cairo_status_t encode(const Scene *scene, SceneTransform transform, Vector size,
                             const char *path, Text *out) {
    cairo_surface_t *surface = new_surface(path, size, out);
    cairo_t *cairo = cairo_create(surface);
    scene_paint(cairo, scene, transform, (Box){0, 0, size.x, size.y});
    cairo_status_t status = cairo_status(cairo);
    cairo_destroy(cairo);
    if (status == CAIRO_STATUS_SUCCESS && string_ends_with(path, ".png")) {
        status = cairo_surface_write_to_png_stream(surface, append_bytes, out);
    }
    cairo_surface_finish(surface);
    if (status == CAIRO_STATUS_SUCCESS) {
        status = cairo_surface_status(surface);
    }
    cairo_surface_destroy(surface);
    return status;
}

bool scene_file_write(const Scene *scene, SceneTransform transform, Vector size, const char *path,
                      WriteMode mode, Diagnostics *diagnostics) {
    if (!scene_file_check(path, mode, diagnostics)) {
        return false;
    }
    Text bytes = {0};
    const cairo_status_t status = encode(scene, transform, size, path, &bytes);
    if (status != CAIRO_STATUS_SUCCESS) {
        diagnose_file(diagnostics, path, "cannot draw the scene: %s",
                      cairo_status_to_string(status));
    }
    const bool written = status == CAIRO_STATUS_SUCCESS &&
                         file_write(path, bytes.bytes, bytes.length, mode, diagnostics);
    text_free(&bytes);
    return written;
}
