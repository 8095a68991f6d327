// The network in the middle of the window, and what the pointer does there.
#include "inspector/window/network_painter.h"

#include <math.h>

enum { FIT_MARGIN = 24, PICK_SLACK = 6, DRAG_PER_STEP = 3, SHIFT_FACTOR = 10 };

static const double LARGEST_FITTED_ZOOM = 1.3;

void canvas_zoom(Inspector *inspector, double factor) {
    Camera *camera = &inspector->canvas.camera;
    camera_zoom_about(camera, rect_centre(camera->view), factor);
    inspector->canvas.steered = true;
}

static void aim_camera(Canvas *canvas, Rect view) {
    Camera *camera = &canvas->camera;
    camera->view = view;
    camera->least_zoom = 0.02;
    camera->most_zoom = 6;
    if (!canvas->steered) {
        camera_fit(camera, canvas->layout.bounds, FIT_MARGIN);
        camera->zoom = maths_min(camera->zoom, LARGEST_FITTED_ZOOM);
    }
}

static Item item_at(const Canvas *canvas, Vector screen) {
    const Vector point = camera_to_world(&canvas->camera, screen);
    const size_t node = layout_node_at(&canvas->layout, point);
    if (node != NOT_FOUND) {
        return (Item){ITEM_NODE, node};
    }
    const size_t link = layout_link_at(&canvas->layout, point, PICK_SLACK / canvas->camera.zoom);
    return link != NOT_FOUND ? (Item){ITEM_LINK, link} : (Item){0};
}

static const Link *selected_link(const Inspector *inspector) {
    return &inspector_network(inspector)->links.items[inspector->selected.index];
}

static void step_weight(Inspector *inspector, double from, double steps, UiModifiers modifiers,
                        EditKind kind) {
    const double step =
        inspector_weight_range(inspector).step * (modifiers.shift ? SHIFT_FACTOR : 1);
    // Rounding drops the noise of adding tenths.
    const double weight = steps == 0 ? from : number_round(round(from / step + steps) * step, 12);
    inspector_set_weight(inspector, range_nearest(selected_link(inspector)->legal, weight), kind);
}

static void click(Inspector *inspector, Item item) {
    inspector->selected = item;
    if (item.kind == ITEM_LINK) {
        ui_focus(inspector->ui, "weight");
    } else if (item.kind == ITEM_NODE) {
        const NodeRole role = inspector_network(inspector)->nodes.items[item.index].role;
        if (role == NODE_SWITCH || role == NODE_TWIN) {
            document_set_input(inspector->document, inspector->network, item.index,
                               1 - inspector_trial(inspector)->start.values[item.index]);
        }
    }
}

// Only a drag from a label, or from the selected link, edits: in a dense network a drag that is
// meant to pan begins on some link or other.
static void press(Inspector *inspector, Item item, Vector screen) {
    Canvas *canvas = &inspector->canvas;
    if (item.kind != ITEM_LINK) {
        return;
    }
    const Rect label =
        painter_screen_rect(&canvas->camera, layout_label_box(&canvas->layout, item.index));
    if (item_is(inspector->selected, ITEM_LINK, item.index) ||
        (canvas->layout.links[item.index].labelled && rect_contains(label, screen))) {
        inspector->selected = item;
        canvas->drags_weight = true;
        canvas->drag_weight = selected_link(inspector)->weight;
    }
}

static void follow_pointer(Inspector *inspector, const UiInteraction *pointer, Item under) {
    Canvas *canvas = &inspector->canvas;
    const bool left = pointer->button == UI_BUTTON_LEFT;
    if (pointer->pressed && left) {
        press(inspector, under, pointer->pointer);
    }
    if (canvas->drags_weight && pointer->dragging) {
        const double travel = (pointer->pointer.x - pointer->press_pointer.x) -
                              (pointer->pointer.y - pointer->press_pointer.y);
        step_weight(inspector, canvas->drag_weight, round(travel / DRAG_PER_STEP),
                    pointer->modifiers, EDIT_IN_GESTURE);
    } else if (pointer->wheel != 0 && under.kind == ITEM_LINK &&
               item_is(inspector->selected, ITEM_LINK, under.index)) {
        step_weight(inspector, selected_link(inspector)->weight,
                    copysign(ceil(fabs(pointer->wheel)), pointer->wheel), pointer->modifiers,
                    EDIT_ALONE);
    } else if (camera_steer(&canvas->camera, pointer)) {
        canvas->steered = true;
    }
    if (pointer->clicked && left) {
        click(inspector, under);
    }
    if (pointer->released) {
        canvas->drags_weight = false;
        document_end_gesture(inspector->document);
    }
}

static void explain(const Inspector *inspector, Item item) {
    const Network *network = inspector_network(inspector);
    const NetworkState *result = &inspector_trial(inspector)->result;
    Text tip = {0};
    if (item.kind == ITEM_LINK) {
        network_link_name(network, item.index, &tip);
        text_printf(&tip, ": weighs %s, carries %s",
                    number_rounded(network->links.items[item.index].weight, 5).text,
                    number_rounded(result->carried[item.index], 5).text);
    } else {
        const Node *node = &network->nodes.items[item.index];
        text_printf(&tip, "%s%s%s", node->name, node->help[0] != '\0' ? ": " : "", node->help);
    }
    ui_tooltip(inspector->ui, text_string(&tip));
    ui_set_cursor(inspector->ui, UI_CURSOR_HAND);
    text_free(&tip);
}

static void mark(const Inspector *inspector, Text *name, Box box, double value) {
    ui_mark(inspector->ui, text_string(name), painter_screen_rect(&inspector->canvas.camera, box),
            number_exact(value).text);
    text_clear(name);
}

static void mark_items(const Inspector *inspector) {
    const Network *network = inspector_network(inspector);
    const NetworkLayout *layout = &inspector->canvas.layout;
    Text name = {0};
    for (size_t i = 0; i < network->nodes.count; i++) {
        text_printf(&name, "node %s", network->nodes.items[i].name);
        mark(inspector, &name, layout_node_box(layout, i),
             inspector_trial(inspector)->result.values[i]);
    }
    for (size_t i = 0; i < network->links.count; i++) {
        text_append(&name, "link ");
        network_link_name(network, i, &name);
        mark(inspector, &name, layout_label_box(layout, i), network->links.items[i].weight);
    }
    text_free(&name);
}

static void describe_gestures(Ui *ui) {
    ui_describe_gesture(ui, "Click a link", "Select it, and type its weight");
    ui_describe_gesture(ui, "Drag a weight", "Raise or lower it; faster with Shift");
    ui_describe_gesture(ui, "Wheel", "Zoom; on the selected link, change its weight");
    ui_describe_gesture(ui, "Drag", "Pan");
}

void canvas_show(Inspector *inspector, Rect rect) {
    Ui *ui = inspector->ui;
    Canvas *canvas = &inspector->canvas;
    aim_camera(canvas, rect);
    const UiInteraction pointer =
        ui_interact(ui, rect, (UiControl){.name = "canvas", .no_focus = true});
    const Item under =
        pointer.hovered && !pointer.dragging ? item_at(canvas, pointer.pointer) : (Item){0};
    follow_pointer(inspector, &pointer, under);
    if (!pointer.held && ui_shortcut(ui, "Esc", "Select nothing")) {
        inspector->selected = (Item){0};
    }
    describe_gestures(ui);

    if (ui_layer_begin(ui, "network", rect,
                       camera_hash(&canvas->camera, inspector_version(inspector)))) {
        ui_fill(ui, rect, 0, ui_theme(ui)->canvas);
        paint_network(inspector);
    }
    ui_layer_end(ui);

    ui_clip_begin(ui, rect);
    if (under.kind != ITEM_NONE) {
        paint_hovered(inspector, under);
        explain(inspector, under);
    }
    if (ui_probing(ui)) {
        mark_items(inspector);
    }
    ui_clip_end(ui);
}
