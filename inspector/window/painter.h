// What the painters of links, weights and nodes share.
#pragma once

#include "inspector/window/network_painter.h"

enum { PAINTER_LEAST_TEXT_SIZE = 5 };

typedef struct Painter {
    const Inspector *inspector;
    Ui *ui;
    const Theme *theme;
    const Camera *camera;
    const NetworkLayout *layout;
    const Network *network;
    const NetworkState *result;
    double largest_weight, largest_carried;
    Contest contest;
    size_t focus; // the node whose links stand out, or NOT_FOUND
} Painter;

Color painter_weight_color(const Painter *painter, double weight);
void paint_edit_dot(const Painter *painter, Vector centre);

static inline bool link_touches(const Link *link, size_t node) {
    return link->from == node || link->to == node;
}

void paint_links(const Painter *painter);
void paint_halo(const Painter *painter, size_t link, double alpha);
void paint_weights(const Painter *painter);
