#include "formats/figures/chart/chart_pen.h"

#include "core/base/text.h"
#include "formats/figures/scene/scene_painter.h"

#include <math.h>

Pen pen_new(cairo_t *cairo, const Chart *chart, const ChartStyle *style, ChartFrame frame) {
    // Unhinted, a text is as wide on every surface as where it was measured.
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_set_font_options(cairo, options);
    cairo_font_options_destroy(options);
    cairo_select_font_face(cairo, style->font, CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_NORMAL);
    cairo_set_font_size(cairo, style->text_size);
    return (Pen){cairo, chart, style, frame, style->text_size};
}

Pen pen_for_measuring(const Chart *chart, const ChartStyle *style, ChartFrame frame) {
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, 0, 0);
    cairo_t *cairo = cairo_create(surface);
    cairo_surface_destroy(surface);
    return pen_new(cairo, chart, style, frame);
}

double pen_width(const Pen *pen, const char *text) {
    cairo_text_extents_t extents;
    cairo_text_extents(pen->cairo, text, &extents);
    return extents.x_advance;
}

double pen_write_within(const Pen *pen, Vector at, double align, const char *text, Color color,
                        double room) {
    Text shown = {0};
    text_append(&shown, text);
    const size_t length = shown.length;
    for (size_t kept = length / 2; kept > 0 && pen_width(pen, text_string(&shown)) > room + 0.01;
         kept = kept * 15 / 16) {
        const size_t head = string_character_start(text, kept - 1);
        size_t tail = length - (kept - 1);
        while (byte_continues_character(text[tail])) {
            tail++;
        }
        text_clear(&shown);
        text_printf(&shown, "%.*s…%s", (int)head, text, text + tail);
    }
    const double width = pen_width(pen, text_string(&shown));
    scene_set_color(pen->cairo, color);
    cairo_move_to(pen->cairo, at.x - align * width, at.y + 0.36 * pen->em);
    cairo_show_text(pen->cairo, text_string(&shown));
    cairo_new_path(pen->cairo);
    text_free(&shown);
    return width;
}

double pen_write(const Pen *pen, Vector at, double align, const char *text, Color color) {
    return pen_write_within(pen, at, align, text, color, HUGE_VAL);
}

void pen_fill(const Pen *pen, Box box, Color color) {
    scene_set_color(pen->cairo, color);
    cairo_rectangle(pen->cairo, box.left, box.top, box.right - box.left, box.bottom - box.top);
    cairo_fill(pen->cairo);
}
