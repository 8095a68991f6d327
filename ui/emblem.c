#include "ui/emblem.h"

#include "core/base/memory.h"

#include <cairo.h>

enum { SIDE = 128 };

// A line with round ends; a disc if it has no length.
typedef struct Stroke {
    int x1, y1, x2, y2, width;
    unsigned color;
} Stroke;

static const Stroke STROKES[] = {
    {64, 64, 64, 64, 120, 0x12394A}, // pond
    {48, 80, 33, 95, 13, 0xA9DB7A},  // tail
    {69, 59, 69, 59, 74, 0xA9DB7A},  // body
    {62, 39, 55, 73, 9, 0x0072B2},   // a positive link
    {89, 66, 55, 73, 7, 0xD55E00},   // a negative link
    {55, 73, 55, 73, 20, 0x12394A},  // neuron
    {62, 39, 62, 39, 24, 0xFFFFFF},  // left eye
    {64, 37, 64, 37, 12, 0x12394A},  // its pupil
    {89, 66, 89, 66, 24, 0xFFFFFF},  // right eye
    {91, 64, 91, 64, 12, 0x12394A},  // its pupil
};

static void paint(cairo_surface_t *image) {
    cairo_t *cairo = cairo_create(image);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    for (const Stroke *stroke = STROKES; stroke < STROKES + COUNT_OF(STROKES); stroke++) {
        cairo_set_source_rgb(cairo, (stroke->color >> 16) / 255.0,
                             (stroke->color >> 8 & 0xFF) / 255.0, (stroke->color & 0xFF) / 255.0);
        cairo_set_line_width(cairo, stroke->width);
        cairo_move_to(cairo, stroke->x1, stroke->y1);
        cairo_line_to(cairo, stroke->x2, stroke->y2);
        cairo_stroke(cairo);
    }
    cairo_destroy(cairo);
    cairo_surface_flush(image);
}

void emblem_set_on_window(SDL_Window *window) {
    SDL_Surface *icon = SDL_CreateRGBSurfaceWithFormat(0, SIDE, SIDE, 32, SDL_PIXELFORMAT_ARGB8888);
    if (icon == NULL) {
        return;
    }
    // Cairo premultiplies and SDL does not, which only darkens the pond's dark rim a little.
    cairo_surface_t *image = cairo_image_surface_create_for_data(icon->pixels, CAIRO_FORMAT_ARGB32,
                                                                 SIDE, SIDE, icon->pitch);
    paint(image);
    cairo_surface_destroy(image);
    SDL_SetWindowIcon(window, icon);
    SDL_FreeSurface(icon);
}

void emblem_append_svg(Text *out) {
    text_printf(out,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                "viewBox=\"0 0 %d %d\" stroke-linecap=\"round\">\n",
                SIDE, SIDE, SIDE, SIDE);
    for (const Stroke *stroke = STROKES; stroke < STROKES + COUNT_OF(STROKES); stroke++) {
        if (stroke->x1 == stroke->x2 && stroke->y1 == stroke->y2) {
            text_printf(out, "  <circle cx=\"%d\" cy=\"%d\" r=\"%d\" fill=\"#%06X\"/>\n",
                        stroke->x1, stroke->y1, stroke->width / 2, stroke->color);
        } else {
            text_printf(out, "  <path d=\"M%d %d %d %d\" stroke-width=\"%d\" stroke=\"#%06X\"/>\n",
                        stroke->x1, stroke->y1, stroke->x2, stroke->y2, stroke->width,
                        stroke->color);
        }
    }
    text_append(out, "</svg>\n");
}
