#include "inspector/window/network_painter.h"

#include "formats/figures/link_style.h"

#include <math.h>

const LayoutMetrics PAINTER_METRICS = {.text_size = 13,
                                       .input_height = 28,
                                       .input_extra_width = 52,
                                       .cell_height = 54,
                                       .cell_least_width = 96,
                                       .label_width = 46,
                                       .label_height = 20,
                                       .arrow_length = 9};

enum { LEAST_TEXT_SIZE = 5 };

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
} Painter;

static Painter painter_new(const Inspector *inspector) {
    Painter painter = {.inspector = inspector,
                       .ui = inspector->ui,
                       .theme = ui_theme(inspector->ui),
                       .camera = &inspector->canvas.camera,
                       .layout = &inspector->canvas.layout,
                       .network = inspector_network(inspector),
                       .result = &inspector_trial(inspector)->result};
    // Lowering the largest weight should thin that link, and not widen the others.
    painter.largest_weight =
        maths_max(link_largest_weight(painter.network), inspector_largest_opened_weight(inspector));
    painter.contest = network_contest(painter.network, painter.result);
    for (size_t i = 0; i < painter.network->links.count; i++) {
        painter.largest_carried =
            maths_max(painter.largest_carried, fabs(painter.result->carried[i]));
    }
    return painter;
}

Color painter_edit_color(const Ui *ui) {
    return color_from_hex(ui_theme(ui)->dark ? 0xD9A6F5 : 0x8E3AC0); // neither blue nor orange
}

Rect painter_screen_rect(const Camera *camera, Box box) {
    const Vector corner = camera_to_screen(camera, (Vector){box.left, box.top});
    return (Rect){corner.x, corner.y, (box.right - box.left) * camera->zoom,
                  (box.bottom - box.top) * camera->zoom};
}

void paint_gauge(Ui *ui, Rect rect, const Node *node, double value) {
    const Theme *theme = ui_theme(ui);
    const double span = node->usual_high - node->usual_low;
    const double zero = maths_clamp(-node->usual_low / span, 0, 1);
    const double share = maths_clamp((value - node->usual_low) / span, 0, 1);
    ui_fill(ui, rect, rect.height / 2, theme->border);
    if (share != zero) {
        const Rect bar = {rect.x + maths_min(zero, share) * rect.width, rect.y,
                          maths_max(fabs(share - zero) * rect.width, 1), rect.height};
        ui_fill(ui, bar, rect.height / 2, value < 0 ? theme->negative : theme->positive);
    }
}

static void paint_edit_dot(const Painter *painter, Vector centre) {
    const double radius = maths_max(4 * painter->camera->zoom, 2.5);
    ui_disc(painter->ui, centre, radius + 1.5, painter->theme->canvas);
    ui_disc(painter->ui, centre, radius, painter_edit_color(painter->ui));
}

// Links.

static Color weight_color(const Painter *painter, double weight) {
    if (weight == 0) {
        return painter->theme->muted;
    }
    return weight > 0 ? painter->theme->positive : painter->theme->negative;
}

static double link_width(const Painter *painter, size_t link) {
    const double width =
        link_line_width(painter->network->links.items[link].weight, painter->largest_weight);
    return maths_max(width * painter->camera->zoom, 0.6);
}

static cairo_t *trace_link(const Painter *painter, size_t link) {
    cairo_t *cairo = ui_cairo(painter->ui);
    const PlacedLink *placed = &painter->layout->links[link];
    const Vector *points = &painter->layout->points.items[placed->first_point];
    const Vector start = camera_to_screen(painter->camera, points[0]);
    cairo_new_path(cairo);
    cairo_move_to(cairo, start.x, start.y);
    for (size_t i = 1; i < placed->point_count; i += 3) {
        const Vector a = camera_to_screen(painter->camera, points[i]);
        const Vector b = camera_to_screen(painter->camera, points[i + 1]);
        const Vector end = camera_to_screen(painter->camera, points[i + 2]);
        cairo_curve_to(cairo, a.x, a.y, b.x, b.y, end.x, end.y);
    }
    return cairo;
}

static void paint_halo(const Painter *painter, size_t link, double alpha) {
    ui_set_color(painter->ui, color_with_alpha(painter->theme->text, alpha));
    cairo_t *cairo = trace_link(painter, link);
    cairo_set_line_width(cairo, link_width(painter, link) + 7);
    cairo_stroke(cairo);
}

// A link is pale while it carries nothing, and strongest where it carries the most.
static void paint_link(const Painter *painter, size_t link) {
    const double weight = painter->network->links.items[link].weight;
    const double carried = fabs(painter->result->carried[link]);
    double strength = carried > 0 ? 0.7 + 0.3 * carried / painter->largest_carried : 0.42;
    if (item_is(painter->inspector->selected, ITEM_LINK, link)) {
        strength = maths_max(strength, 0.7);
    }
    ui_set_color(painter->ui,
                 color_mix(painter->theme->canvas, weight_color(painter, weight), strength));
    const double zoom = painter->camera->zoom;
    const double width = link_width(painter, link);
    cairo_t *cairo = trace_link(painter, link);
    cairo_save(cairo);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_BUTT);
    cairo_set_line_width(cairo, width);
    const double dash = maths_max(zoom, 0.6);
    cairo_set_dash(cairo, (const double[]){8 * dash, 5 * dash}, weight < 0 ? 2 : 0, 0);
    cairo_stroke(cairo);
    cairo_restore(cairo);

    const Vector tip = camera_to_screen(painter->camera, painter->layout->links[link].tip);
    const double base = tip.x - (PAINTER_METRICS.arrow_length + 0.5) * zoom;
    const double half = 3 * zoom + width / 2;
    cairo_move_to(cairo, tip.x, tip.y);
    cairo_line_to(cairo, base, tip.y - half);
    cairo_line_to(cairo, base, tip.y + half);
    cairo_fill(cairo);
}

static void paint_label(const Painter *painter, size_t link) {
    Ui *ui = painter->ui;
    const Inspector *inspector = painter->inspector;
    const double zoom = painter->camera->zoom;
    const double weight = painter->network->links.items[link].weight;
    const bool selected = item_is(inspector->selected, ITEM_LINK, link);
    const Vector centre = camera_to_screen(painter->camera, painter->layout->links[link].label);
    const NumberText label = link_label(weight);
    const UiStyle style = {.font = selected ? UI_FONT_BOLD : UI_FONT_REGULAR,
                           .size = UI_TEXT_SMALL * zoom,
                           .color = selected ? painter->theme->canvas : painter->theme->text,
                           .align = UI_ALIGN_CENTRE};
    Vector corner = centre;
    if (style.size >= LEAST_TEXT_SIZE && (painter->layout->links[link].labelled || selected)) {
        const Rect rect = rect_around(
            centre, maths_max(ui_text_width(ui, label.text, style) + 10 * zoom, 26 * zoom),
            (PAINTER_METRICS.label_height - 1) * zoom);
        const Color color = weight_color(painter, weight);
        ui_fill(ui, rect, rect.height / 2, selected ? color : painter->theme->canvas);
        ui_outline(ui, rect, rect.height / 2, 1, color);
        ui_text(ui, centre, label.text, style);
        corner = (Vector){rect.x + rect.width, rect.y + zoom};
    }
    if (document_link_is_edited(inspector->document, inspector->network, link)) {
        paint_edit_dot(painter, corner);
    }
}

// Nodes.

static cairo_t *trace_node(const Painter *painter, size_t node) {
    cairo_t *cairo = ui_cairo(painter->ui);
    const Rect rect = painter_screen_rect(painter->camera, layout_node_box(painter->layout, node));
    const NodeShape shape = painter->layout->nodes[node].shape;
    cairo_new_path(cairo);
    cairo_save(cairo);
    cairo_translate(cairo, rect_centre(rect).x, rect_centre(rect).y);
    cairo_scale(cairo, rect.width / 2, rect.height / 2);
    if (shape == NODE_SHAPE_BOX) {
        cairo_rectangle(cairo, -1, -1, 2, 2);
    } else if (shape == NODE_SHAPE_ELLIPSE) {
        cairo_arc(cairo, 0, 0, 1, 0, 2 * PI);
    } else {
        const Vector corners[] = {{-1, 0}, {-0.5, -1}, {0.5, -1}, {1, 0}, {0.5, 1}, {-0.5, 1}};
        for (size_t i = 0; i < COUNT_OF(corners); i++) {
            cairo_line_to(cairo, corners[i].x, corners[i].y);
        }
    }
    cairo_close_path(cairo);
    cairo_restore(cairo);
    return cairo;
}

static void outline_node(const Painter *painter, size_t node, double width, Color color) {
    ui_set_color(painter->ui, color);
    cairo_t *cairo = trace_node(painter, node);
    cairo_set_line_width(cairo, width);
    cairo_stroke(cairo);
}

// An input has name and value on one line; the other nodes have them one above the other.
static void paint_node_content(const Painter *painter, size_t index, Rect rect) {
    Ui *ui = painter->ui;
    const Node *node = &painter->network->nodes.items[index];
    const double zoom = painter->camera->zoom;
    const double value = painter->result->values[index];
    const Vector centre = rect_centre(rect);
    UiStyle name = {.size = PAINTER_METRICS.text_size * zoom};
    UiStyle number = {.size = UI_TEXT_SMALL * zoom,
                      .color = value != 0 ? painter->theme->text : painter->theme->muted};
    Vector name_at = {centre.x, centre.y - 8 * zoom};
    Vector number_at = {centre.x, centre.y + 8 * zoom};
    Rect gauge = rect_around((Vector){centre.x, centre.y + 19 * zoom}, rect.width * 0.4, 3 * zoom);
    name.align = number.align = UI_ALIGN_CENTRE;
    if (node_is_input(node)) {
        const Rect inside = rect_inset(rect, 7 * zoom, 0);
        name.align = UI_ALIGN_LEFT;
        number.align = UI_ALIGN_RIGHT;
        name_at = (Vector){inside.x, centre.y - 2.5 * zoom};
        number_at = (Vector){inside.x + inside.width, name_at.y};
        gauge = rect_around((Vector){centre.x, centre.y + 9 * zoom}, inside.width, 3 * zoom);
    }
    paint_gauge(ui, gauge, node, value);
    if (number.size >= LEAST_TEXT_SIZE) {
        ui_text(ui, name_at, node->name, name);
        ui_text(ui, number_at, link_label(value).text, number);
    }
}

static void paint_node(const Painter *painter, size_t node) {
    const Inspector *inspector = painter->inspector;
    const Theme *theme = painter->theme;
    const Rect rect = painter_screen_rect(painter->camera, layout_node_box(painter->layout, node));
    if (rect_is_empty(rect_intersection(rect, painter->camera->view))) {
        return;
    }
    const bool selected = item_is(inspector->selected, ITEM_NODE, node);
    const bool wins = contest_is_won_by(painter->network, painter->result, painter->contest, node);
    ui_set_color(painter->ui, wins ? theme->selection : theme->control);
    cairo_fill(trace_node(painter, node));
    outline_node(painter, node, selected ? 2.5 : 1,
                 selected ? theme->accent : color_mix(theme->border, theme->muted, 0.6));
    paint_node_content(painter, node, rect);
    if (document_node_is_edited(inspector->document, inspector->network, node)) {
        paint_edit_dot(painter, (Vector){rect.x + 0.8 * rect.width, rect.y + 0.1 * rect.height});
    }
}

void paint_network(const Inspector *inspector) {
    const Painter painter = painter_new(inspector);
    const size_t link_count = painter.network->links.count;
    // Idle links go first, so that those at work lie on top.
    for (int at_work = 0; at_work <= 1; at_work++) {
        for (size_t i = 0; i < link_count; i++) {
            if ((painter.result->carried[i] != 0) == at_work) {
                paint_link(&painter, i);
            }
        }
    }
    if (inspector->selected.kind == ITEM_LINK) {
        paint_halo(&painter, inspector->selected.index, 0.16);
        paint_link(&painter, inspector->selected.index);
    }
    for (size_t i = 0; i < painter.network->nodes.count; i++) {
        paint_node(&painter, i);
    }
    for (size_t i = 0; i < link_count; i++) {
        paint_label(&painter, i);
    }
}

void paint_hovered(const Inspector *inspector, Item item) {
    if (item.kind == ITEM_NONE || item_is(inspector->selected, item.kind, item.index)) {
        return;
    }
    const Painter painter = painter_new(inspector);
    if (item.kind == ITEM_NODE) {
        outline_node(&painter, item.index, 1.5, painter.theme->accent);
    } else {
        paint_halo(&painter, item.index, 0.1);
    }
}
