#include "formats/figures/canvas.h"

#include <cairo-pdf.h>
#include <cairo-ps.h>
#include <cairo-svg.h>

static cairo_status_t append_bytes(void *text, const unsigned char *bytes, unsigned int length) {
    text_append_bytes(text, (const char *)bytes, length);
    return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *new_surface(const char *path, Vector size, cairo_format_t pixels,
                                    Text *out) {
    if (string_ends_with(path, ".svg")) {
        return cairo_svg_surface_create_for_stream(append_bytes, out, size.x, size.y);
    }
    if (string_ends_with(path, ".pdf")) {
        cairo_surface_t *pdf =
            cairo_pdf_surface_create_for_stream(append_bytes, out, size.x, size.y);
        // No date, so that the same picture gives the same bytes.
        cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_CREATE_DATE, "");
        return pdf;
    }
    if (string_ends_with(path, ".eps")) {
        cairo_surface_t *eps =
            cairo_ps_surface_create_for_stream(append_bytes, out, size.x, size.y);
        cairo_ps_surface_set_eps(eps, true);
        return eps;
    }
    return cairo_image_surface_create(pixels, (int)size.x, (int)size.y);
}

// The length of what stands before the number, if an id from cairo's counter of surfaces starts
// here.
static size_t counted_id_prefix(const char *at) {
    static const char *const prefixes[] = {"\"surface", "#surface",  "\"image",
                                           "#image",    "\"source-", "#source-"};
    for (size_t i = 0; i < COUNT_OF(prefixes); i++) {
        const size_t length = strlen(prefixes[i]);
        if (string_starts_with(at, prefixes[i]) && at[length] >= '0' && at[length] <= '9') {
            return length;
        }
    }
    return 0;
}

// cairo counts surfaces through the whole process, so its ids depend on what was drawn before.
static void renumber_svg_ids(Text *svg) {
    LIST(unsigned long) ids = {0};
    Text out = {0};
    const char *at = text_string(svg);
    while (*at != '\0') {
        const size_t prefix = counted_id_prefix(at);
        const size_t length = prefix > 0 ? prefix : 1 + strcspn(at + 1, "\"#");
        text_append_bytes(&out, at, length);
        at += length;
        if (prefix > 0) {
            char *end = NULL;
            const unsigned long id = strtoul(at, &end, 10);
            size_t place = 0;
            while (place < ids.count && ids.items[place] != id) {
                place++;
            }
            if (place == ids.count) {
                LIST_PUSH(&ids, id);
            }
            text_printf(&out, "%zu", place + 1);
            at = end;
        }
    }
    LIST_FREE(&ids);
    text_free(svg);
    *svg = out;
}

static void remove_eps_date(Text *eps) {
    const char *line = strstr(text_string(eps), "%%CreationDate:");
    if (line != NULL) {
        text_splice(eps, (size_t)(line - eps->bytes), strcspn(line, "\n") + 1, "");
    }
}

cairo_t *canvas_begin(const char *path, Vector size, cairo_format_t pixels, Text *out) {
    cairo_surface_t *surface = new_surface(path, size, pixels, out);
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
    if (string_starts_with(text_string(out), "<?xml")) {
        renumber_svg_ids(out);
    } else if (string_starts_with(text_string(out), "%!PS")) {
        remove_eps_date(out);
    }
    return status;
}

void canvas_use_color(cairo_t *cairo, Color color) {
    cairo_set_source_rgb(cairo, color.red / 255.0, color.green / 255.0, color.blue / 255.0);
}
