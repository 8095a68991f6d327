#include "formats/figures/scene/scene_painter_file.h"

#include "formats/figures/canvas.h"

#include <math.h>

// In the size of the key's text.
static const double KEY_HEIGHT = 2.4;
static const double SWATCH = 0.85;
static const double SWATCH_GAP = 0.45;
static const double ENTRY_GAP = 1.4;

static bool scene_file_check(const char *path, WriteMode mode, Diagnostics *diagnostics) {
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

bool scene_file_write(const Scene *scene, SceneTransform transform, Vector size, const char *path,
                      WriteMode mode, Diagnostics *diagnostics) {
    if (!scene_file_check(path, mode, diagnostics)) {
        return false;
    }
    Text bytes = {0};
    cairo_t *cairo = canvas_begin(path, size, CAIRO_FORMAT_ARGB32, &bytes);
    scene_file_paint(cairo, scene, transform, size);
    const cairo_status_t status = canvas_finish(cairo, &bytes);
    if (status != CAIRO_STATUS_SUCCESS) {
        diagnose_file(diagnostics, path, "cannot draw the scene: %s",
                      cairo_status_to_string(status));
    }
    const bool written = status == CAIRO_STATUS_SUCCESS &&
                         file_write(path, bytes.bytes, bytes.length, mode, diagnostics);
    text_free(&bytes);
    return written;
}
