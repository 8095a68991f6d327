#include "inspector/window/painter.h"

#include "formats/figures/layout/link_style.h"
#include "inspector/compare/compare.h"

#include <math.h>

const LayoutMetrics PAINTER_METRICS = LAYOUT_WINDOW_METRICS;

// A smaller node, if it has no text, is a plain box, which is far quicker to draw.
enum { LEAST_SHAPED_HEIGHT = 12 };
enum { LEAST_LONE_NAME_SIZE = 6 };

static bool is_switch(const Node *node) {
    return node->role == NODE_SWITCH || node->role == NODE_TWIN;
}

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
    // A switch is clicked for its effect on the rest, which must then stay in sight.
    const Item selected = inspector->selected;
    painter.focus =
        selected.kind == ITEM_NODE && !is_switch(&painter.network->nodes.items[selected.index])
            ? selected.index
            : NOT_FOUND;
    painter.contest = network_contest(painter.network, painter.result);
    for (size_t i = 0; i < painter.network->links.count; i++) {
        painter.largest_carried =
            maths_max(painter.largest_carried, fabs(painter.result->carried[i]));
    }
    const Comparison *comparison = compare_present(inspector);
    painter.match = comparison != NULL ? &comparison->matches.items[inspector->network] : NULL;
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

void paint_edit_dot(const Painter *painter, Vector centre) {
    const double radius = maths_max(4 * painter->camera->zoom, 2.5);
    ui_disc(painter->ui, centre, radius + 1.5, painter->theme->canvas);
    ui_disc(painter->ui, centre, radius, painter_edit_color(painter->ui));
}

Color painter_weight_color(const Painter *painter, double weight) {
    if (weight == 0) {
        return painter->theme->muted;
    }
    return weight > 0 ? painter->theme->positive : painter->theme->negative;
}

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

// Whether it is a switch that is on, or a choice that wins.
static bool is_lit(const Painter *painter, size_t node) {
    return is_switch(&painter->network->nodes.items[node])
               ? painter->result->values[node] != 0
               : contest_is_won_by(painter->network, painter->result, painter->contest, node);
}

static void describe_value(const Node *node, double value, Text *out) {
    const NodeProperty *threshold = &node->properties[PROPERTY_THRESHOLD];
    if (is_switch(node)) {
        text_append(out, value != 0 ? "true" : "false");
        return;
    }
    text_append(out, link_label(value).text);
    if (threshold->name != NULL) {
        text_printf(out, " %s %s", value > threshold->value ? ">" : "\u2264",
                    link_label(threshold->value).text);
    }
}

// From afar, a short name can still be read if it has the node to itself.
static void paint_name_alone(const Painter *painter, const Node *node, Rect rect, Color ink) {
    UiStyle style = {UI_FONT_REGULAR, UI_TEXT_SMALL, ink, UI_ALIGN_CENTRE};
    const double fitting = 0.88 * rect.width / ui_text_width(painter->ui, node->title, style);
    style.size = floor(maths_min(UI_TEXT_SMALL * maths_min(fitting, 1), 0.9 * rect.height));
    if (style.size >= LEAST_LONE_NAME_SIZE) {
        ui_text(painter->ui, rect_centre(rect), node->title, style);
    }
}

// An input has name and value on one line; the other nodes have them one above the other.
static void paint_node_content(const Painter *painter, size_t index, Rect rect) {
    Ui *ui = painter->ui;
    const Node *node = &painter->network->nodes.items[index];
    const double zoom = painter->camera->zoom;
    const double value = painter->result->values[index];
    const bool lit = is_lit(painter, index);
    const bool gauged = !is_switch(node) && node->role != NODE_CHOICE;
    const Vector centre = rect_centre(rect);
    const Color ink =
        lit && node_is_output(node) ? painter->theme->on_accent : painter->theme->text;
    UiStyle name = {UI_FONT_REGULAR, PAINTER_METRICS.text_size * zoom, ink, UI_ALIGN_CENTRE};
    UiStyle number = {lit ? UI_FONT_BOLD : UI_FONT_REGULAR, UI_TEXT_SMALL * zoom,
                      value != 0 || lit ? ink : painter->theme->muted, UI_ALIGN_CENTRE};
    Vector name_at = {centre.x, centre.y - 8 * zoom};
    Vector number_at = {centre.x, centre.y + 8 * zoom};
    Rect gauge = rect_around((Vector){centre.x, centre.y + 19 * zoom}, rect.width * 0.4, 3 * zoom);
    if (node_is_input(node)) {
        const Rect inside = rect_inset(rect, 7 * zoom, 0);
        name.align = UI_ALIGN_LEFT;
        number.align = UI_ALIGN_RIGHT;
        name_at = (Vector){inside.x, centre.y - (gauged ? 2.5 * zoom : 0)};
        number_at = (Vector){inside.x + inside.width, name_at.y};
        gauge = rect_around((Vector){centre.x, centre.y + 9 * zoom}, inside.width, 3 * zoom);
    }
    if (gauged) {
        paint_gauge(ui, gauge, node, value);
    }
    if (number.size < PAINTER_LEAST_TEXT_SIZE) {
        paint_name_alone(painter, node, rect, ink);
    } else {
        Text text = {0};
        describe_value(node, value, &text);
        ui_text(ui, name_at, node->title, name);
        ui_text(ui, number_at, text_string(&text), number);
        text_free(&text);
    }
}

static void paint_node(const Painter *painter, size_t index) {
    const Inspector *inspector = painter->inspector;
    const Theme *theme = painter->theme;
    const Node *node = &painter->network->nodes.items[index];
    const Rect rect = painter_screen_rect(painter->camera, layout_node_box(painter->layout, index));
    if (rect_is_empty(rect_intersection(rect, painter->camera->view))) {
        return;
    }
    const bool lit = is_lit(painter, index);
    const bool selected = item_is(inspector->selected, ITEM_NODE, index) ||
                          item_is(inspector->selected, ITEM_RECORD, node->record);
    if (selected || inspector_node_is_found(inspector, node)) {
        outline_node(painter, index, 8,
                     color_with_alpha(selected ? theme->accent : theme->warning, 0.45));
    }
    const Color light = node_is_output(node) ? theme->accent : theme->selection;
    const Color edge =
        selected || lit ? theme->accent : color_mix(theme->border, theme->muted, 0.6);
    if (rect.height < LEAST_SHAPED_HEIGHT &&
        painter->camera->zoom * UI_TEXT_SMALL < PAINTER_LEAST_TEXT_SIZE) {
        ui_fill(painter->ui, rect, 0, edge);
        ui_fill(painter->ui, rect_inset(rect, 1, 1), 0, lit ? light : theme->control);
        if (rect.height > LEAST_LONE_NAME_SIZE) {
            paint_name_alone(painter, node, rect,
                             lit && node_is_output(node) ? theme->on_accent : theme->text);
        }
    } else {
        ui_set_color(painter->ui, lit ? light : theme->control);
        cairo_fill(trace_node(painter, index));
        outline_node(painter, index, 1, edge);
        paint_node_content(painter, index, rect);
    }
    if (painter->match == NULL &&
        document_node_is_edited(inspector->document, inspector->network, index)) {
        paint_edit_dot(painter, (Vector){rect.x + 0.8 * rect.width, rect.y + 0.1 * rect.height});
    }
}

void paint_network(const Inspector *inspector) {
    const Painter painter = painter_new(inspector);
    paint_links(&painter);
    for (size_t i = 0; i < painter.network->nodes.count; i++) {
        paint_node(&painter, i);
    }
    paint_weights(&painter);
}

void paint_hovered(const Inspector *inspector, Item item) {
    const Painter painter = painter_new(inspector);
    if (item.kind == ITEM_NODE) {
        outline_node(&painter, item.index, 1.5, painter.theme->accent);
    } else if (!item_is(inspector->selected, item.kind, item.index)) {
        paint_halo(&painter, item.index, 0.1);
    }
}
