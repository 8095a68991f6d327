// Where a network's nodes, links and weight labels go, for the window and for figures alike.
// Inputs stand in the first column in their given order, inner nodes in layers, outputs in the
// last. Every link leaves its source on the right and enters its target on the left. A layout
// depends on names and wiring alone, so no change of weight moves anything.
#pragma once

#include "core/network/network.h"
#include "core/worlds/scene.h"

typedef enum NodeShape {
    NODE_SHAPE_BOX,     // inputs
    NODE_SHAPE_ELLIPSE, // inner nodes and constants
    NODE_SHAPE_HEXAGON, // outputs: pointed left and right, with level sides half its width long
} NodeShape;

// Sizes in the units of the drawing, which has y down.
typedef struct LayoutMetrics {
    double text_size;
    double input_height;
    double input_extra_width; // room beside an input's name
    double cell_height;       // of the other nodes; one with many links grows
    double cell_least_width;
    double label_width, label_height;
    double arrow_length;
} LayoutMetrics;

// The inspector's, and so the units of positions that are given by hand.
#define LAYOUT_WINDOW_METRICS                                                                      \
    {                                                                                              \
        .text_size = 13, .input_height = 28, .input_extra_width = 52, .cell_height = 54,           \
        .cell_least_width = 96, .label_width = 46, .label_height = 20, .arrow_length = 9           \
    }

typedef struct PlacedNode {
    Vector centre;
    double width, height;
    NodeShape shape;
    size_t column;
} PlacedNode;

typedef struct PlacedLink {
    // A chain of cubic Bezier curves: 3 n + 1 of the layout's points. It ends where the arrow
    // begins.
    size_t first_point, point_count;
    Vector tip;    // of the arrow, which points right
    Vector label;  // a point on the curve
    double along;  // where that is, as for layout_link_point()
    bool labelled; // a label there covers no node and no other label
} PlacedLink;

typedef struct NetworkLayout {
    LayoutMetrics metrics;
    size_t node_count, link_count;
    PlacedNode *nodes;
    PlacedLink *links;
    LIST(Vector) points;
    Box bounds;
    // The links into each output line up before it. Their labels are wider, to name the source too.
    bool fanned;
} NetworkLayout;

// With more links than this, they take the short way behind nodes and get no labels.
enum { LAYOUT_MOST_ROUTED_LINKS = 160 };

NetworkLayout network_layout_new(const Network *network, LayoutMetrics metrics);
void network_layout_free(NetworkLayout *layout);
// Its links and their labels follow, and may then cover others.
void layout_move_node(NetworkLayout *layout, const Network *network, size_t node, Vector centre);

NodeShape layout_node_shape(const Node *node);
Box layout_node_box(const NetworkLayout *layout, size_t node);
Box layout_label_box(const NetworkLayout *layout, size_t link);
// `along` runs from 0 at the source to 1 at the arrow.
Vector layout_link_point(const NetworkLayout *layout, size_t link, double along);
// The same on one curve of four points.
Vector layout_curve_point(const Vector *p, double t);
// Each gives what is at a point, or NOT_FOUND. A link is found by its label, or else as the nearest
// curve within `slack`.
size_t layout_node_at(const NetworkLayout *layout, Vector point);
size_t layout_link_at(const NetworkLayout *layout, Vector point, double slack);

// A generous guess for a sans-serif font, so that a layout needs no font.
double layout_text_width(const char *text, double text_size);
