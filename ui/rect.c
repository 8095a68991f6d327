#include "ui/rect.h"

Rect rect_cut_left(Rect *area, double width) {
    const Rect strip = {area->x, area->y, maths_clamp(width, 0, area->width), area->height};
    area->x += strip.width;
    area->width -= strip.width;
    return strip;
}

Rect rect_cut_right(Rect *area, double width) {
    const double taken = maths_clamp(width, 0, area->width);
    area->width -= taken;
    return (Rect){area->x + area->width, area->y, taken, area->height};
}

Rect rect_cut_top(Rect *area, double height) {
    const Rect strip = {area->x, area->y, area->width, maths_clamp(height, 0, area->height)};
    area->y += strip.height;
    area->height -= strip.height;
    return strip;
}

Rect rect_cut_bottom(Rect *area, double height) {
    const double taken = maths_clamp(height, 0, area->height);
    area->height -= taken;
    return (Rect){area->x, area->y + area->height, area->width, taken};
}

Rect rect_inset(Rect rect, double horizontal, double vertical) {
    return (Rect){rect.x + horizontal, rect.y + vertical, maths_max(rect.width - 2 * horizontal, 0),
                  maths_max(rect.height - 2 * vertical, 0)};
}

Rect rect_centred(Rect area, double width, double height) {
    return rect_around(rect_centre(area), width, height);
}

Rect rect_around(Vector centre, double width, double height) {
    return (Rect){centre.x - width / 2, centre.y - height / 2, width, height};
}

Rect rect_intersection(Rect a, Rect b) {
    const double x = maths_max(a.x, b.x);
    const double y = maths_max(a.y, b.y);
    return (Rect){x, y, maths_max(maths_min(a.x + a.width, b.x + b.width) - x, 0),
                  maths_max(maths_min(a.y + a.height, b.y + b.height) - y, 0)};
}

Rect rect_moved_inside(Rect rect, Rect area) {
    rect.x = maths_max(maths_min(rect.x, area.x + area.width - rect.width), area.x);
    rect.y = maths_max(maths_min(rect.y, area.y + area.height - rect.height), area.y);
    return rect;
}

Vector rect_centre(Rect rect) {
    return (Vector){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

Box rect_box(Rect rect) {
    return (Box){rect.x, rect.y, rect.x + rect.width, rect.y + rect.height};
}

bool rect_contains(Rect rect, Vector point) {
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

bool rect_is_empty(Rect rect) {
    return !(rect.width > 0 && rect.height > 0);
}
