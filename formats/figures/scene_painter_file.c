#include "formats/figures/scene_painter_file.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <math.h>

// In the size of the key's text.
static const double KEY_HEIGHT = 2.4;
static const double SWATCH = 0.85;
static const double SWATCH_GAP = 0.45;
static const double ENTRY_GAP = 1.4;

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

double scene_file_key_height(const Scene *scene, Vector size) {
    const double text = maths_min(maths_max(size.x / 70, 11), size.y / 12);
    return scene->key.count > 0 ? round(KEY_HEIGHT * text) : 0;
}

// A heading has no swatch.
static double label_indent(const KeyEntry *entry) {
    return entry->color.alpha > 0 ? SWATCH + SWATCH_GAP : 0;
}

static double entry_width(cairo_t *cairo, const KeyEntry *entry, double text_size) {
    cairo_text_extents_t extents;
    cairo_set_font_size(cairo, text_size);
    cairo_text_extents(cairo, entry->label, &extents);
    return extents.x_advance + (label_indent(entry) + ENTRY_GAP) * text_size;
}

static double key_width(cairo_t *cairo, const Scene *scene, double text_size) {
    double width = 0;
    for (size_t i = 0; i < scene->key.count; i++) {
        width += entry_width(cairo, &scene->key.items[i], text_size);
    }
    return width;
}

// One centred row, in smaller text if that is what it takes.
static void paint_key(cairo_t *cairo, const Scene *scene, Box strip) {
    const Color paper = scene->background;
    const bool is_dark = paper.alpha > 0 && paper.red + paper.green + paper.blue < 3 * 128;
    const Color ink = color_from_hex(is_dark ? 0xE4E6EA : 0x24272C);
    scene_set_color(cairo, paper);
    cairo_rectangle(cairo, 0, strip.top, strip.right, strip.bottom - strip.top);
    cairo_fill(cairo);
    cairo_select_font_face(cairo, "sans-serif", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_NORMAL);
    double size = (strip.bottom - strip.top) / KEY_HEIGHT;
    size *= maths_min(0.97 * strip.right / key_width(cairo, scene, size), 1);
    double x = (strip.right - key_width(cairo, scene, size) + ENTRY_GAP * size) / 2;
    const double y = strip.top + 0.4 * (strip.bottom - strip.top);
    cairo_set_line_width(cairo, size / 16);
    for (size_t i = 0; i < scene->key.count; i++) {
        const KeyEntry *entry = &scene->key.items[i];
        cairo_rectangle(cairo, x, y - SWATCH * size / 2, SWATCH * size, SWATCH * size);
        scene_set_color(cairo, entry->color);
        cairo_fill_preserve(cairo);
        scene_set_color(cairo, color_with_alpha(ink, entry->color.alpha > 0 ? 0.3 : 0));
        cairo_stroke(cairo);
        scene_set_color(cairo, ink);
        cairo_move_to(cairo, x + label_indent(entry) * size, y + 0.35 * size);
        cairo_show_text(cairo, entry->label);
        x += entry_width(cairo, entry, size);
    }
}

void scene_file_paint(cairo_t *cairo, const Scene *scene, SceneTransform transform, Vector size) {
    const double key_top = size.y - scene_file_key_height(scene, size);
    scene_paint(cairo, scene, transform, (Box){0, 0, size.x, key_top});
    if (key_top < size.y) {
        cairo_save(cairo);
        paint_key(cairo, scene, (Box){0, key_top, size.x, size.y});
        cairo_restore(cairo);
    }
}

static cairo_status_t encode(const Scene *scene, SceneTransform transform, Vector size,
                             const char *path, Text *out) {
    cairo_surface_t *surface = new_surface(path, size, out);
    cairo_t *cairo = cairo_create(surface);
    scene_file_paint(cairo, scene, transform, size);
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
