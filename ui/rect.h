// Rectangles in logical units, and layout by cutting strips off them.
#pragma once

#include "core/worlds/scene.h"

#include <stdbool.h>

typedef struct Rect {
    double x, y, width, height;
} Rect;

// Each removes a strip from `*area` and returns it. A strip is never larger than what is left.
Rect rect_cut_left(Rect *area, double width);
Rect rect_cut_right(Rect *area, double width);
Rect rect_cut_top(Rect *area, double height);
Rect rect_cut_bottom(Rect *area, double height);

Rect rect_inset(Rect rect, double horizontal, double vertical); // on each side; negative grows
Rect rect_centred(Rect area, double width, double height);
Rect rect_around(Vector centre, double width, double height);
Rect rect_intersection(Rect a, Rect b);
Rect rect_moved_inside(Rect rect, Rect area);
Vector rect_centre(Rect rect);
Box rect_box(Rect rect);
bool rect_contains(Rect rect, Vector point);
bool rect_is_empty(Rect rect);
