// What the painters of links, weights and nodes share.
#pragma once

#include "core/network/match.h"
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
    size_t focus;              // the node whose links stand out, or NOT_FOUND
    const NetworkMatch *match; // with the creature that is compared, or NULL
} Painter;

typedef LIST(Rect) Rects;

bool rects_leave_free(const Rects *taken, Rect rect);

Color painter_weight_color(const Painter *painter, double weight);
void paint_edit_dot(const Painter *painter, Vector centre);

static inline bool link_touches(const Link *link, size_t node) {
    return link->from == node || link->to == node;
}

void paint_links(const Painter *painter);
void paint_halo(const Painter *painter, size_t link, double alpha);
void paint_colored_halo(const Painter *painter, size_t link, Color color);
void paint_weights(const Painter *painter);

// The marks of a comparison. All but the first need a `match`.
ChangeKind painter_link_change(const Painter *painter, size_t link);
// Appends "5 → 8", or without the new weight "was 5".
void painter_describe_change(const Painter *painter, size_t link, bool with_new, Text *out);
Rect painter_tag_rect(const Painter *painter, Vector centre, const char *text);
void paint_tag(const Painter *painter, Rect rect, const char *text);
// Under the links: a band along each that differs, and a dotted ghost of each that is gone.
void paint_changed_links(const Painter *painter);
void paint_ghost_tags(const Painter *painter, Rects *taken);
void paint_node_tags(const Painter *painter, Rects *taken);
