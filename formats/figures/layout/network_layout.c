#include "formats/figures/layout/layout_steps.h"

#include <math.h>

enum { SEGMENTS_IN_CURVE = 24 };

static int compare_ranked(const void *first, const void *second) {
    const Ranked *a = first;
    const Ranked *b = second;
    if (a->group != b->group) {
        return a->group < b->group ? -1 : 1;
    }
    if (a->y != b->y) {
        return a->y < b->y ? -1 : 1;
    }
    return (a->index > b->index) - (a->index < b->index);
}

void ranked_sort(Ranked *items, size_t count) {
    qsort(items, count, sizeof *items, compare_ranked);
}

size_t ranked_group_end(const Ranked *items, size_t count, size_t first) {
    size_t end = first;
    while (end < count && items[end].group == items[first].group) {
        end++;
    }
    return end;
}

double layout_text_width(const char *text, double text_size) {
    double ems = 0;
    for (const char *next = text; *next != '\0'; next++) {
        const unsigned char byte = (unsigned char)*next;
        if (byte >= 0xE0 || strchr("MWmw@%", byte) != NULL) {
            ems += 1;
        } else if (byte >= 0xC0 || (byte >= 'A' && byte <= 'Z') || byte == '&') {
            ems += 0.75;
        } else if (strchr("fijlrt.,:;'!|()- ", byte) != NULL) {
            ems += 0.36;
        } else if (byte < 0x80) {
            ems += 0.6;
        }
    }
    return ems * text_size;
}

NodeShape layout_node_shape(const Node *node) {
    if (node_is_input(node)) {
        return NODE_SHAPE_BOX;
    }
    return node_is_output(node) ? NODE_SHAPE_HEXAGON : NODE_SHAPE_ELLIPSE;
}

static void size_node(const Node *node, double links_in, const LayoutMetrics *metrics,
                      PlacedNode *placed) {
    const double text = layout_text_width(node->title, metrics->text_size) + metrics->text_size;
    placed->shape = layout_node_shape(node);
    if (node_is_input(node)) {
        placed->width = text + metrics->input_extra_width;
        placed->height = metrics->input_height;
        return;
    }
    placed->width = maths_max(text * 1.35, metrics->cell_least_width);
    placed->height = maths_clamp(links_in * metrics->arrow_length, metrics->cell_height,
                                 2.2 * metrics->cell_height);
}

static void size_nodes(const Network *network, NetworkLayout *layout) {
    double *links_in = NEW_ARRAY(double, network->nodes.count);
    const bool grows = network->links.count <= LAYOUT_MOST_ROUTED_LINKS;
    for (size_t i = 0; grows && i < network->links.count; i++) {
        links_in[network->links.items[i].to]++;
    }
    for (size_t i = 0; i < network->nodes.count; i++) {
        size_node(&network->nodes.items[i], links_in[i], &layout->metrics, &layout->nodes[i]);
    }
    free(links_in);
}

static Box box_around(Vector centre, double width, double height) {
    return (Box){centre.x - width / 2, centre.y - height / 2, centre.x + width / 2,
                 centre.y + height / 2};
}

static Box measure_bounds(const NetworkLayout *layout) {
    Box bounds = layout->node_count > 0 ? layout_node_box(layout, 0) : (Box){0};
    for (size_t i = 0; i < layout->node_count; i++) {
        bounds = box_union(bounds, layout_node_box(layout, i));
    }
    for (size_t i = 0; i < layout->link_count; i++) {
        bounds = box_union(bounds, layout_label_box(layout, i));
    }
    for (size_t i = 0; i < layout->points.count; i++) {
        bounds = box_union(bounds, box_around(layout->points.items[i], 0, 0));
    }
    return bounds;
}

static void lay_out_in_layers(const Network *network, NetworkLayout *layout) {
    const size_t column_count = layout_assign_columns(network, layout->nodes);
    Slots slots = layout_stack_columns(network, layout, column_count);
    layout_route_links(network, &slots, layout, column_count);
    layout_place_labels(layout);
    LIST_FREE(&slots.all);
    free(slots.first_lane);
}

NetworkLayout network_layout_new(const Network *network, LayoutMetrics metrics) {
    NetworkLayout layout = {.metrics = metrics,
                            .node_count = network->nodes.count,
                            .link_count = network->links.count,
                            .nodes = NEW_ARRAY(PlacedNode, network->nodes.count),
                            .links = NEW_ARRAY(PlacedLink, network->links.count)};
    size_nodes(network, &layout);
    if (layout_suits_fans(network)) {
        layout_in_fans(network, &layout);
    } else {
        lay_out_in_layers(network, &layout);
    }
    layout.bounds = measure_bounds(&layout);
    return layout;
}

static void shift_points(Vector *points, size_t count, Vector by) {
    for (size_t i = 0; i < count; i++) {
        points[i] = (Vector){points[i].x + by.x, points[i].y + by.y};
    }
}

void layout_move_node(NetworkLayout *layout, const Network *network, size_t node, Vector centre) {
    const Vector by = {centre.x - layout->nodes[node].centre.x,
                       centre.y - layout->nodes[node].centre.y};
    layout->nodes[node].centre = centre;
    for (size_t i = 0; i < layout->link_count; i++) {
        const Link *link = &network->links.items[i];
        PlacedLink *placed = &layout->links[i];
        Vector *points = &layout->points.items[placed->first_point];
        if (link->from == node) {
            shift_points(points, 2, by);
        }
        if (link->to == node) {
            // A fan or a loop goes with its node.
            const size_t moved = layout->fanned || link->from == node ? placed->point_count - 2 : 2;
            shift_points(points + placed->point_count - moved, moved, by);
            shift_points(&placed->tip, 1, by);
        }
        placed->label = layout_link_point(layout, i, placed->along);
    }
    layout->bounds = measure_bounds(layout);
}

void network_layout_free(NetworkLayout *layout) {
    free(layout->nodes);
    free(layout->links);
    LIST_FREE(&layout->points);
    *layout = (NetworkLayout){0};
}

Box layout_node_box(const NetworkLayout *layout, size_t node) {
    const PlacedNode *placed = &layout->nodes[node];
    return box_around(placed->centre, placed->width, placed->height);
}

Box layout_label_box(const NetworkLayout *layout, size_t link) {
    return box_around(layout->links[link].label, layout->metrics.label_width,
                      layout->metrics.label_height);
}

Vector layout_link_point(const NetworkLayout *layout, size_t link, double along) {
    const PlacedLink *placed = &layout->links[link];
    const size_t curves = placed->point_count / 3;
    const double place = along * (double)curves;
    const size_t curve = (size_t)maths_clamp(place, 0, (double)curves - 1);
    return layout_curve_point(&layout->points.items[placed->first_point + 3 * curve],
                              place - (double)curve);
}

Vector layout_curve_point(const Vector *p, double t) {
    const double s = 1 - t;
    const double a = s * s * s;
    const double b = 3 * s * s * t;
    const double c = 3 * s * t * t;
    const double d = t * t * t;
    return (Vector){a * p[0].x + b * p[1].x + c * p[2].x + d * p[3].x,
                    a * p[0].y + b * p[1].y + c * p[2].y + d * p[3].y};
}

static bool box_holds(Box box, Vector point) {
    return point.x >= box.left && point.x <= box.right && point.y >= box.top &&
           point.y <= box.bottom;
}

size_t layout_node_at(const NetworkLayout *layout, Vector point) {
    for (size_t i = 0; i < layout->node_count; i++) {
        if (box_holds(layout_node_box(layout, i), point)) {
            return i;
        }
    }
    return NOT_FOUND;
}

static double squared_distance_to_segment(Vector point, Vector a, Vector b) {
    const Vector run = {b.x - a.x, b.y - a.y};
    const Vector to = {point.x - a.x, point.y - a.y};
    const double share =
        maths_clamp((to.x * run.x + to.y * run.y) / (run.x * run.x + run.y * run.y), 0, 1);
    const Vector off = {to.x - share * run.x, to.y - share * run.y};
    return off.x * off.x + off.y * off.y;
}

// A curve stays within the box of its points, which is a quick way to rule most links out.
static bool may_be_near(const NetworkLayout *layout, size_t link, Vector point, double slack) {
    const PlacedLink *placed = &layout->links[link];
    Box box = {HUGE_VAL, HUGE_VAL, -HUGE_VAL, -HUGE_VAL};
    for (size_t i = 0; i < placed->point_count; i++) {
        const Vector at = layout->points.items[placed->first_point + i];
        box = (Box){maths_min(box.left, at.x - slack), maths_min(box.top, at.y - slack),
                    maths_max(box.right, at.x + slack), maths_max(box.bottom, at.y + slack)};
    }
    return box_holds(box, point);
}

size_t layout_link_at(const NetworkLayout *layout, Vector point, double slack) {
    size_t nearest = NOT_FOUND;
    double least = slack * slack;
    for (size_t link = 0; link < layout->link_count; link++) {
        if (layout->links[link].labelled && box_holds(layout_label_box(layout, link), point)) {
            return link;
        }
        if (!may_be_near(layout, link, point, slack)) {
            continue;
        }
        const size_t segments = layout->links[link].point_count / 3 * SEGMENTS_IN_CURVE;
        Vector before = layout_link_point(layout, link, 0);
        for (size_t i = 1; i <= segments; i++) {
            const Vector next = layout_link_point(layout, link, (double)i / (double)segments);
            const double distance = squared_distance_to_segment(point, before, next);
            if (distance < least) {
                least = distance;
                nearest = link;
            }
            before = next;
        }
    }
    return nearest;
}
