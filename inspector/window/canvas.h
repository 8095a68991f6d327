// The state of the network's picture: its layout, the camera, and what the user has arranged.
#pragma once

#include "formats/figures/layout/network_layout.h"
#include "ui/camera.h"

typedef enum WeightView { WEIGHTS_AS_LAID_OUT, WEIGHTS_HIDDEN, WEIGHTS_SHOWN } WeightView;

// Kept by name, so that it outlasts edits, undo and visits to other networks.
typedef struct NodeWish {
    char *network, *node;
    bool moved;
    Vector centre;
    WeightView weights;
} NodeWish;

typedef enum DragKind { DRAG_VIEW, DRAG_WEIGHT, DRAG_NODE, DRAG_NEW_LINK } DragKind;

typedef struct Drag {
    DragKind kind;
    size_t node;
    Vector centre; // of the node when the drag began
    double weight; // of the selected link, likewise
} Drag;

typedef struct Canvas {
    NetworkLayout layout;
    WeightView *weights; // by node
    LIST(NodeWish) wishes;
    uint64_t wiring;      // the document's, when the layout was made
    uint64_t arrangement; // rises when layout or wishes change
    Camera camera;
    bool steered; // by the user; until then the camera keeps all in view
    Drag drag;
} Canvas;

// `network` may be NULL.
void canvas_lay_out(Canvas *canvas, const Network *network);
// The same with a layout that was made elsewhere.
void canvas_take_layout(Canvas *canvas, const Network *network, NetworkLayout layout);
// Takes effect with the next layout.
void canvas_forget_wishes(Canvas *canvas);
void canvas_free(Canvas *canvas);

// For any network. Takes effect with the next layout.
void canvas_wish_place(Canvas *canvas, const Network *network, size_t node, Vector centre);
// For the one that is laid out.
void canvas_move_node(Canvas *canvas, const Network *network, size_t node, Vector centre);
// Shows the weights of a node's links if they are hidden, and else hides them.
void canvas_flip_weights(Canvas *canvas, const Network *network, size_t node);
WeightView canvas_link_weight_view(const Canvas *canvas, const Link *link);

void canvas_aim(Canvas *canvas, Rect view);
void canvas_zoom(Canvas *canvas, double factor);
// Moves the camera, if it must, so that the node is in view and can be read.
void canvas_reveal(Canvas *canvas, size_t node);
