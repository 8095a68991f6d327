#include "core/worlds/lens.h"

enum { SIDES = 5, MOST_CORNERS = 4 + SIDES };
static const double WIDEST_VIEW = 16;
static const double NEAREST = 0.2; // in reaches

Lens lens_of(const Orbit *orbit, Box visible) {
    const Vector round = maths_direction(orbit->azimuth);
    const Vector up = maths_direction(orbit->elevation);
    Lens lens = {
        .right = {round.x, round.y, 0},
        .ahead = {-round.y * up.x, round.x * up.x, -up.y},
        .nearest = NEAREST * orbit->reach,
        .visible = {maths_max(visible.left, -WIDEST_VIEW), maths_max(visible.top, -WIDEST_VIEW),
                    maths_min(visible.right, WIDEST_VIEW), maths_min(visible.bottom, WIDEST_VIEW)}};
    lens.down = vector3_cross(lens.ahead, lens.right);
    lens.eye = vector3_add(orbit->target, vector3_scale(lens.ahead, -LENS_FOCUS * orbit->reach));
    return lens;
}

Vector3 lens_view(const Lens *lens, Vector3 point) {
    const Vector3 away = vector3_subtract(point, lens->eye);
    return (Vector3){vector3_dot(away, lens->right), vector3_dot(away, lens->down),
                     vector3_dot(away, lens->ahead)};
}

Vector lens_place(Vector3 viewed) {
    return (Vector){LENS_FOCUS * viewed.x / viewed.z, LENS_FOCUS * viewed.y / viewed.z};
}

// Positive on the inner side of one of the planes that bound the view.
static double inside_by(const Lens *lens, size_t side, Vector3 at, double margin) {
    const double spread = at.z / LENS_FOCUS;
    switch (side) {
    case 0:
        return at.z - lens->nearest;
    case 1:
        return at.x - lens->visible.left * spread + margin;
    case 2:
        return lens->visible.right * spread - at.x + margin;
    case 3:
        return at.y - lens->visible.top * spread + margin;
    default:
        return lens->visible.bottom * spread - at.y + margin;
    }
}

bool lens_cut_segment(const Lens *lens, Vector3 *from, Vector3 *to, double margin) {
    for (size_t side = 0; side < SIDES; side++) {
        const double first = inside_by(lens, side, *from, margin);
        const double last = inside_by(lens, side, *to, margin);
        if (!isfinite(first + last) || (first < 0 && last < 0)) {
            return false;
        }
        if (first < 0 || last < 0) {
            *(first < 0 ? from : to) = vector3_between(*from, *to, first / (first - last));
        }
    }
    return true;
}

static size_t cut_polygon(const Lens *lens, size_t side, Vector3 *corners, size_t count) {
    Vector3 kept[2 * MOST_CORNERS];
    size_t kept_count = 0;
    for (size_t i = 0; i < count; i++) {
        const Vector3 next = corners[(i + 1) % count];
        const double here = inside_by(lens, side, corners[i], 0);
        const double there = inside_by(lens, side, next, 0);
        if (here >= 0) {
            kept[kept_count++] = corners[i];
        }
        if ((here >= 0) != (there >= 0)) {
            kept[kept_count++] = vector3_between(corners[i], next, here / (here - there));
        }
    }
    // Only rounding can give a convex polygon more.
    kept_count = kept_count < MOST_CORNERS ? kept_count : MOST_CORNERS;
    memcpy(corners, kept, kept_count * sizeof *kept);
    return kept_count;
}

void lens_add_quad(const Lens *lens, Scene *scene, const Vector3 corners[4], Color fill) {
    Vector3 viewed[MOST_CORNERS];
    size_t count = 4;
    for (size_t i = 0; i < count; i++) {
        viewed[i] = lens_view(lens, corners[i]);
    }
    for (size_t side = 0; side < SIDES && count > 0; side++) {
        count = cut_polygon(lens, side, viewed, count);
    }
    Vector places[MOST_CORNERS];
    for (size_t i = 0; i < count; i++) {
        places[i] = lens_place(viewed[i]);
    }
    if (count >= 3) {
        scene_polygon(scene, 0, places, count, fill)->kind = SHAPE_FACET;
    }
}

void lens_add_line(const Lens *lens, Scene *scene, Vector3 from, Vector3 to, double width,
                   Color color) {
    Vector3 first = lens_view(lens, from);
    Vector3 last = lens_view(lens, to);
    if (lens_cut_segment(lens, &first, &last, 0)) {
        const Vector places[] = {lens_place(first), lens_place(last)};
        scene_line(scene, 0, places, COUNT_OF(places), width, color);
    }
}
