// The network in the middle of the window, and what the pointer does there.
#include "inspector/window/network_painter.h"

#include "core/base/hash.h"

#include <math.h>

enum { PICK_SLACK = 6, DRAG_PER_STEP = 3, SHIFT_FACTOR = 10, HANDLE_RADIUS = 7 };

static bool has_handle(const Canvas *canvas, size_t node) {
    return canvas->layout.nodes[node].shape != NODE_SHAPE_HEXAGON;
}

// New links are pulled out of it.
static Vector handle_of(const Canvas *canvas, size_t node) {
    const PlacedNode *placed = &canvas->layout.nodes[node];
    const Vector edge = camera_to_screen(
        &canvas->camera, (Vector){placed->centre.x + placed->width / 2, placed->centre.y});
    return (Vector){edge.x + HANDLE_RADIUS - 2, edge.y};
}

static bool is_on_handle(const Canvas *canvas, size_t node, Vector screen) {
    const Vector handle = handle_of(canvas, node);
    return has_handle(canvas, node) &&
           hypot(screen.x - handle.x, screen.y - handle.y) <= HANDLE_RADIUS;
}

static Item item_at(const Canvas *canvas, Vector screen) {
    const Vector point = camera_to_world(&canvas->camera, screen);
    size_t node = layout_node_at(&canvas->layout, point);
    for (size_t i = 0; node == NOT_FOUND && i < canvas->layout.node_count; i++) {
        node = is_on_handle(canvas, i, screen) ? i : NOT_FOUND;
    }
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

static void click(Inspector *inspector, Item item, UiModifiers modifiers) {
    const Network *network = inspector_network(inspector);
    if (item.kind == ITEM_NODE && modifiers.shift) {
        canvas_flip_weights(&inspector->canvas, network, item.index);
        return;
    }
    inspector->selected = item;
    if (item.kind == ITEM_LINK) {
        inspector_type_weight(inspector);
    } else if (item.kind == ITEM_NODE) {
        const NodeRole role = network->nodes.items[item.index].role;
        if (role == NODE_SWITCH || role == NODE_TWIN) {
            document_set_input(inspector->document, inspector->network, item.index,
                               1 - inspector_trial(inspector)->start.values[item.index]);
        }
    }
}

// Only a drag from a label, or from the selected link, edits: in a dense network a drag that is
// meant to pan begins on some link or other.
static void press(Inspector *inspector, Item item, const UiInteraction *pointer) {
    Canvas *canvas = &inspector->canvas;
    if (item.kind == ITEM_NODE) {
        const bool links =
            pointer->modifiers.ctrl || is_on_handle(canvas, item.index, pointer->pointer);
        canvas->drag = (Drag){.kind = links ? DRAG_NEW_LINK : DRAG_NODE,
                              .node = item.index,
                              .centre = canvas->layout.nodes[item.index].centre};
    } else if (item.kind == ITEM_LINK) {
        const Rect label =
            painter_screen_rect(&canvas->camera, layout_label_box(&canvas->layout, item.index));
        if (item_is(inspector->selected, ITEM_LINK, item.index) ||
            (canvas->layout.links[item.index].labelled && rect_contains(label, pointer->pointer))) {
            inspector->selected = item;
            canvas->drag = (Drag){.kind = DRAG_WEIGHT, .weight = selected_link(inspector)->weight};
        }
    }
}

static void drag(Inspector *inspector, const UiInteraction *pointer) {
    Canvas *canvas = &inspector->canvas;
    const Vector travel = {pointer->pointer.x - pointer->press_pointer.x,
                           pointer->pointer.y - pointer->press_pointer.y};
    if (canvas->drag.kind == DRAG_WEIGHT && inspector->selected.kind == ITEM_LINK) {
        step_weight(inspector, canvas->drag.weight, round((travel.x - travel.y) / DRAG_PER_STEP),
                    pointer->modifiers, EDIT_IN_GESTURE);
    } else if (canvas->drag.kind == DRAG_NODE) {
        canvas_move_node(canvas, inspector_network(inspector), canvas->drag.node,
                         (Vector){canvas->drag.centre.x + travel.x / canvas->camera.zoom,
                                  canvas->drag.centre.y + travel.y / canvas->camera.zoom});
        canvas->steered = true;
    }
}

static void release(Inspector *inspector, const UiInteraction *pointer) {
    Canvas *canvas = &inspector->canvas;
    const Drag ended = canvas->drag;
    canvas->drag = (Drag){0};
    document_end_gesture(inspector->document);
    const Item target = item_at(canvas, pointer->pointer);
    if (ended.kind == DRAG_NEW_LINK && !pointer->clicked && target.kind == ITEM_NODE) {
        inspector_draw_link(inspector, ended.node, target.index);
    }
}

static void follow_pointer(Inspector *inspector, const UiInteraction *pointer, Item under) {
    Canvas *canvas = &inspector->canvas;
    const bool left = pointer->button == UI_BUTTON_LEFT;
    if (pointer->pressed && left) {
        press(inspector, under, pointer);
    }
    if (canvas->drag.kind != DRAG_VIEW && pointer->dragging) {
        drag(inspector, pointer);
    } else if (pointer->wheel != 0 && under.kind == ITEM_LINK &&
               item_is(inspector->selected, ITEM_LINK, under.index)) {
        step_weight(inspector, selected_link(inspector)->weight,
                    copysign(ceil(fabs(pointer->wheel)), pointer->wheel), pointer->modifiers,
                    EDIT_ALONE);
    } else if (camera_steer(&canvas->camera, pointer)) {
        canvas->steered = true;
    }
    if (pointer->clicked && left) {
        click(inspector, under, pointer->modifiers);
    }
    if (pointer->released) {
        release(inspector, pointer);
    }
}

static void paint_handle(const Inspector *inspector, size_t node) {
    Ui *ui = inspector->ui;
    const Vector at = handle_of(&inspector->canvas, node);
    const Color ink = ui_theme(ui)->on_accent;
    ui_disc(ui, at, HANDLE_RADIUS, ui_theme(ui)->accent);
    ui_line(ui, (Vector){at.x - 3, at.y}, (Vector){at.x + 3, at.y}, 1.5, ink);
    ui_line(ui, (Vector){at.x, at.y - 3}, (Vector){at.x, at.y + 3}, 1.5, ink);
}

static void paint_new_link(const Inspector *inspector, Vector pointer) {
    const Canvas *canvas = &inspector->canvas;
    const Item target = item_at(canvas, pointer);
    ui_line(inspector->ui, handle_of(canvas, canvas->drag.node), pointer, 2,
            ui_theme(inspector->ui)->accent);
    paint_handle(inspector, canvas->drag.node);
    if (target.kind == ITEM_NODE) {
        paint_hovered(inspector, target);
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
    ui_describe_gesture(ui, "Drag", "Pan, or move a node");
    ui_describe_gesture(ui, "Drag a node's +", "Add a link");
    ui_describe_gesture(ui, "Shift+click a node", "Show or hide its weights");
}

void canvas_show(Inspector *inspector, Rect rect) {
    Ui *ui = inspector->ui;
    Canvas *canvas = &inspector->canvas;
    canvas_aim(canvas, rect);
    const UiInteraction pointer =
        ui_interact(ui, rect, (UiControl){.name = "canvas", .no_focus = true});
    const Item under =
        pointer.hovered && !pointer.dragging ? item_at(canvas, pointer.pointer) : (Item){0};
    follow_pointer(inspector, &pointer, under);
    describe_gestures(ui);

    if (ui_layer_begin(ui, "network", rect,
                       camera_hash(&canvas->camera, hash_integer(inspector_version(inspector),
                                                                 canvas->arrangement)))) {
        ui_fill(ui, rect, 0, ui_theme(ui)->canvas);
        paint_network(inspector);
    }
    ui_layer_end(ui);

    ui_clip_begin(ui, rect);
    if (canvas->drag.kind == DRAG_NEW_LINK && pointer.dragging) {
        paint_new_link(inspector, pointer.pointer);
    } else if (under.kind != ITEM_NONE && !pointer.released) {
        paint_hovered(inspector, under);
        if (under.kind == ITEM_NODE && has_handle(canvas, under.index)) {
            paint_handle(inspector, under.index);
        }
        explain(inspector, under);
    }
    if (ui_probing(ui)) {
        mark_items(inspector);
    }
    ui_clip_end(ui);
}
