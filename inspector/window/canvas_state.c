#include "inspector/window/network_painter.h"

enum { FIT_MARGIN = 20 };

static const double LARGEST_FITTED_ZOOM = 1.3;
static const double LEAST_READABLE_ZOOM = 0.7;

void canvas_lay_out(Canvas *canvas, const Network *network) {
    canvas_take_layout(canvas, network,
                       network != NULL ? network_layout_new(network, PAINTER_METRICS)
                                       : (NetworkLayout){0});
}

void canvas_take_layout(Canvas *canvas, const Network *network, NetworkLayout layout) {
    network_layout_free(&canvas->layout);
    canvas->layout = layout;
    free(canvas->weights);
    canvas->weights = NULL;
    canvas->drag = (Drag){0};
    canvas->arrangement++;
    if (network == NULL) {
        return;
    }
    canvas->weights = NEW_ARRAY(WeightView, network->nodes.count);
    for (size_t i = 0; i < canvas->wishes.count; i++) {
        const NodeWish *wish = &canvas->wishes.items[i];
        const size_t node = network_find_node(network, wish->node);
        if (node != NOT_FOUND && string_equal(wish->network, network->name)) {
            canvas->weights[node] = wish->weights;
            if (wish->moved) {
                layout_move_node(&canvas->layout, network, node, wish->centre);
            }
        }
    }
}

void canvas_forget_wishes(Canvas *canvas) {
    for (size_t i = 0; i < canvas->wishes.count; i++) {
        free(canvas->wishes.items[i].network);
        free(canvas->wishes.items[i].node);
    }
    LIST_FREE(&canvas->wishes);
}

void canvas_free(Canvas *canvas) {
    canvas_forget_wishes(canvas);
    canvas_lay_out(canvas, NULL);
}

static NodeWish *wish_to_change(Canvas *canvas, const Network *network, size_t node) {
    const char *name = network->nodes.items[node].name;
    canvas->arrangement++;
    for (size_t i = 0; i < canvas->wishes.count; i++) {
        NodeWish *wish = &canvas->wishes.items[i];
        if (string_equal(wish->node, name) && string_equal(wish->network, network->name)) {
            return wish;
        }
    }
    LIST_PUSH(&canvas->wishes,
              (NodeWish){.network = string_copy(network->name), .node = string_copy(name)});
    return &canvas->wishes.items[canvas->wishes.count - 1];
}

void canvas_wish_place(Canvas *canvas, const Network *network, size_t node, Vector centre) {
    NodeWish *wish = wish_to_change(canvas, network, node);
    wish->moved = true;
    wish->centre = centre;
}

void canvas_move_node(Canvas *canvas, const Network *network, size_t node, Vector centre) {
    canvas_wish_place(canvas, network, node, centre);
    layout_move_node(&canvas->layout, network, node, centre);
}

void canvas_flip_weights(Canvas *canvas, const Network *network, size_t node) {
    const WeightView opposite =
        network->links.count <= LAYOUT_MOST_ROUTED_LINKS ? WEIGHTS_HIDDEN : WEIGHTS_SHOWN;
    canvas->weights[node] = canvas->weights[node] == opposite ? WEIGHTS_AS_LAID_OUT : opposite;
    wish_to_change(canvas, network, node)->weights = canvas->weights[node];
}

WeightView canvas_link_weight_view(const Canvas *canvas, const Link *link) {
    const WeightView from = canvas->weights[link->from];
    const WeightView to = canvas->weights[link->to];
    return from > to ? from : to;
}

void canvas_aim(Canvas *canvas, Rect view) {
    Camera *camera = &canvas->camera;
    camera->view = view;
    camera->least_zoom = 0.02;
    camera->most_zoom = 6;
    if (!canvas->steered && canvas->drag.kind != DRAG_NODE) {
        camera_fit(camera, canvas->layout.bounds, FIT_MARGIN);
        camera->zoom = maths_min(camera->zoom, LARGEST_FITTED_ZOOM);
    }
}

void canvas_zoom(Canvas *canvas, double factor) {
    camera_zoom_about(&canvas->camera, rect_centre(canvas->camera.view), factor);
    canvas->steered = true;
}

void canvas_reveal(Canvas *canvas, size_t node) {
    Camera *camera = &canvas->camera;
    canvas_aim(canvas, camera->view);
    const Vector centre = canvas->layout.nodes[node].centre;
    if (camera->zoom < LEAST_READABLE_ZOOM ||
        !rect_contains(camera->view, camera_to_screen(camera, centre))) {
        camera->centre = centre;
        camera->zoom = maths_max(camera->zoom, LEAST_READABLE_ZOOM);
        canvas->steered = true;
    }
}
