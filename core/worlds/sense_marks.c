#include "core/worlds/sense_marks.h"

#include <math.h>

const Viewport SENSE_LISTING = {.pixels_per_unit = HUGE_VAL};

enum { ARC_STEPS = 64 };
static const double TINT = 0.1;
// In pixels.
static const double LINE_WIDTH = 1.4;
static const double DOT_RADIUS = 2.6;

SensePen sense_pen(Scene *scene, const Viewport *viewport, SenseHue hue, const char *label) {
    static const uint32_t HUES[2][SENSE_PINK + 1] = {{0x1E8FD5, 0xE66A00, 0x009E73, 0xCC5FA0},
                                                     {0x56B4E9, 0xF0903C, 0x2CC79B, 0xE8A5CB}};
    const Color color = color_from_hex(HUES[viewport->dark][hue]);
    scene_key(scene, color, label);
    return (SensePen){scene, color, 1 / viewport->pixels_per_unit};
}

void sense_region(SensePen pen, const Vector *points, size_t count) {
    Shape *region = scene_polygon(pen.scene, 0, points, count, color_with_alpha(pen.color, TINT));
    region->stroke = color_with_alpha(pen.color, 0.8);
    region->stroke_width = LINE_WIDTH * pen.pixel;
}

void sense_sector(SensePen pen, Vector centre, double radius, double heading, double half_angle) {
    Vector points[ARC_STEPS + 2];
    for (int i = 0; i <= ARC_STEPS; i++) {
        const Vector out = maths_direction(heading + half_angle * (2.0 * i / ARC_STEPS - 1));
        points[i] = (Vector){centre.x + radius * out.x, centre.y + radius * out.y};
    }
    points[ARC_STEPS + 1] = centre;
    sense_region(pen, points, half_angle < PI ? ARC_STEPS + 2 : ARC_STEPS);
}

void sense_dot(SensePen pen, Vector place) {
    scene_disc(pen.scene, 0, place, DOT_RADIUS * pen.pixel, pen.color);
}

void sense_tie(SensePen pen, Vector from, Vector to) {
    scene_line(pen.scene, 0, (const Vector[]){from, to}, 2, LINE_WIDTH * pen.pixel, pen.color);
    sense_dot(pen, to);
}

void sense_body(SensePen pen, int64_t id) {
    if (pen.pixel == 0) {
        scene_disc(pen.scene, id, (Vector){0, 0}, 0, pen.color);
    }
}
