// Paints the shown network through the canvas's camera.
#pragma once

#include "core/base/numbers.h"
#include "inspector/window/inspector.h"

extern const LayoutMetrics PAINTER_METRICS;

void paint_network(const Inspector *inspector);
// Goes over the picture, so that a moving pointer does not repaint the network.
void paint_hovered(const Inspector *inspector, Item item);

// A bar for where a value lies in its node's usual span.
void paint_gauge(Ui *ui, Rect rect, const Node *node, double value);
// What marks an edit.
Color painter_edit_color(const Ui *ui);
Rect painter_screen_rect(const Camera *camera, Box box);
// Makes the link's curve cairo's path.
void painter_trace_link(cairo_t *cairo, const Canvas *canvas, size_t link);
