// Spaces the columns, and leads each link from its source through its lanes to its target.
#include "formats/figures/layout/layout_steps.h"

#include <math.h>

typedef struct Band {
    double left, right;
} Band;

// The gap after a column grows with the links that cross it, and most with those that have no lane
// and so must have their labels there.
static double gap_after(const Network *network, const NetworkLayout *layout, size_t column) {
    double labels = 2;
    for (size_t i = 0; i < network->links.count; i++) {
        const size_t from = layout->nodes[network->links.items[i].from].column;
        const size_t to = layout->nodes[network->links.items[i].to].column;
        if ((from <= column) != (to <= column)) {
            labels += from + 1 == to ? 0.2 : 0.04;
        }
    }
    const double most = network->links.count <= LAYOUT_MOST_ROUTED_LINKS ? 12 : 5;
    return layout->metrics.label_width * maths_min(labels, most);
}

static Band *place_columns(const Network *network, NetworkLayout *layout, size_t column_count) {
    Band *bands = NEW_ARRAY(Band, column_count);
    double reach = 0;
    for (size_t i = 0; i < layout->node_count; i++) {
        reach = maths_max(reach, fabs(layout->nodes[i].centre.y));
    }
    // Tall columns need wide gaps, or the links between them would all stand upright.
    const double least_gap = reach / (double)column_count;
    double left = 0;
    for (size_t column = 0; column < column_count; column++) {
        double width = 0;
        for (size_t i = 0; i < layout->node_count; i++) {
            if (layout->nodes[i].column == column) {
                width = maths_max(width, layout->nodes[i].width);
            }
        }
        for (size_t i = 0; i < layout->node_count; i++) {
            if (layout->nodes[i].column == column) {
                layout->nodes[i].width = width;
                layout->nodes[i].centre.x = left + width / 2;
            }
        }
        bands[column] = (Band){left, left + width};
        left += width + maths_max(gap_after(network, layout, column), least_gap);
    }
    return bands;
}

// The point on a node's outline, `rise` from -1 at its top to 1, on the side -1 (left) or 1.
static Vector outline_point(const PlacedNode *node, double rise, double side) {
    double reach = 1;
    if (node->shape == NODE_SHAPE_ELLIPSE) {
        reach = sqrt(1 - rise * rise);
    } else if (node->shape == NODE_SHAPE_HEXAGON) {
        reach = 1 - fabs(rise) / 2;
    }
    return (Vector){node->centre.x + side * reach * node->width / 2,
                    node->centre.y + rise * node->height / 2};
}

// Where each link meets its source or its target. The links of one side of a node are spread along
// it, in the order of where they lead.
static Vector *place_ports(const Network *network, const Slots *slots, const NetworkLayout *layout,
                           bool at_source) {
    const size_t count = network->links.count;
    Ranked *order = NEW_ARRAY(Ranked, count);
    for (size_t i = 0; i < count; i++) {
        const Link *link = &network->links.items[i];
        const size_t first = slots->first_lane[i];
        const size_t end = slots->first_lane[i + 1];
        const size_t own = at_source ? link->from : link->to;
        size_t next = at_source ? link->to : link->from;
        if (first < end) {
            next = at_source ? first : end - 1;
        }
        double y = slots->all.items[next].y;
        if (!link_runs_forward(layout, link)) {
            // Links that turn back go outermost, and the tightest turn at the very end.
            const double away = y - slots->all.items[own].y;
            y = (away > 0 ? 1e9 : -1e9) - away;
        }
        order[i] = (Ranked){.group = own, .y = y, .index = i};
    }
    ranked_sort(order, count);
    Vector *ports = NEW_ARRAY(Vector, count);
    for (size_t first = 0, end; first < count; first = end) {
        end = ranked_group_end(order, count, first);
        const PlacedNode *node = &layout->nodes[order[first].group];
        const double shared = (double)(end - first);
        const double step =
            maths_min(2.4 * layout->metrics.arrow_length / node->height, 1.7 / shared);
        for (size_t i = first; i < end; i++) {
            const double rise = ((double)(i - first) - (shared - 1) / 2) * step;
            ports[order[i].index] = outline_point(node, rise, at_source ? 1 : -1);
        }
    }
    free(order);
    return ports;
}

void layout_curve_to(NetworkLayout *layout, Vector end, double start_reach, double end_reach) {
    const Vector start = layout->points.items[layout->points.count - 1];
    LIST_PUSH(&layout->points, (Vector){start.x + start_reach, start.y});
    LIST_PUSH(&layout->points, (Vector){end.x + end_reach, end.y});
    LIST_PUSH(&layout->points, end);
}

static void glide_to(NetworkLayout *layout, Vector end) {
    const double reach = (end.x - layout->points.items[layout->points.count - 1].x) * 0.42;
    layout_curve_to(layout, end, reach, -reach);
}

// A U-turn that bulges to the side -1 (left) or 1.
static void turn_to(NetworkLayout *layout, Vector end, double side) {
    const Vector start = layout->points.items[layout->points.count - 1];
    const double bulge = maths_min(layout->metrics.text_size + fabs(end.y - start.y) * 0.3,
                                   1.2 * layout->metrics.label_width);
    const double x = side * (maths_max(side * start.x, side * end.x) + bulge);
    layout_curve_to(layout, end, x - start.x, x - end.x);
}

static void route_forward(NetworkLayout *layout, const Slot *lanes, size_t lane_count,
                          const Band *bands, Vector end) {
    for (size_t i = 0; i < lane_count; i++) {
        glide_to(layout, (Vector){bands[lanes[i].column].left, lanes[i].y});
        glide_to(layout, (Vector){bands[lanes[i].column].right, lanes[i].y});
    }
    glide_to(layout, end);
}

static void route_back(NetworkLayout *layout, const Slot *lanes, size_t lane_count,
                       const Band *bands, Vector end) {
    for (size_t i = 0; i < lane_count; i++) {
        const Vector entry = {bands[lanes[i].column].right, lanes[i].y};
        if (i == 0) {
            turn_to(layout, entry, 1);
        } else {
            glide_to(layout, entry);
        }
        glide_to(layout, (Vector){bands[lanes[i].column].left, lanes[i].y});
    }
    turn_to(layout, end, -1);
}

static void route(NetworkLayout *layout, const Link *link, const Slot *lanes, size_t lane_count,
                  const Band *bands, Vector end) {
    const PlacedNode *source = &layout->nodes[link->from];
    if (link_runs_forward(layout, link)) {
        route_forward(layout, lanes, lane_count, bands, end);
    } else if (lane_count > 0) {
        route_back(layout, lanes, lane_count, bands, end);
    } else if (link->from == link->to) {
        const Slot above = {.column = source->column,
                            .y = source->centre.y -
                                 (source->height + layout->metrics.text_size) / 2};
        route_back(layout, &above, 1, bands, end);
    } else {
        layout_curve_to(layout, end, 3 * layout->metrics.label_width,
                        -3 * layout->metrics.label_width);
    }
}

// Links that join the same two nodes in one curve sag apart, to make room for their labels.
static void part_doubles(const Network *network, NetworkLayout *layout) {
    const size_t count = network->links.count;
    Ranked *order = NEW_ARRAY(Ranked, count);
    for (size_t i = 0; i < count; i++) {
        const Link *link = &network->links.items[i];
        order[i] = (Ranked){.group = link->from * layout->node_count + link->to, .index = i};
    }
    ranked_sort(order, count);
    for (size_t first = 0, end; first < count; first = end) {
        end = ranked_group_end(order, count, first);
        for (size_t i = first; i < end; i++) {
            const PlacedLink *placed = &layout->links[order[i].index];
            const double sag =
                0.7 * layout->metrics.label_height * ((double)(i - first) - (double)(end - 1 - i));
            if (placed->point_count == 4) {
                layout->points.items[placed->first_point + 1].y += sag;
                layout->points.items[placed->first_point + 2].y += sag;
            }
        }
    }
    free(order);
}

void layout_route_links(const Network *network, const Slots *slots, NetworkLayout *layout,
                        size_t column_count) {
    Band *bands = place_columns(network, layout, column_count);
    Vector *starts = place_ports(network, slots, layout, true);
    Vector *tips = place_ports(network, slots, layout, false);
    for (size_t i = 0; i < network->links.count; i++) {
        PlacedLink *placed = &layout->links[i];
        placed->first_point = layout->points.count;
        // Short of the outline, or a slanted side would hide half of the arrow.
        tips[i].x -= 0.4 * layout->metrics.arrow_length;
        placed->tip = tips[i];
        LIST_PUSH(&layout->points, starts[i]);
        route(layout, &network->links.items[i], &slots->all.items[slots->first_lane[i]],
              slots->first_lane[i + 1] - slots->first_lane[i], bands,
              (Vector){tips[i].x - layout->metrics.arrow_length, tips[i].y});
        placed->point_count = layout->points.count - placed->first_point;
    }
    part_doubles(network, layout);
    free(bands);
    free(starts);
    free(tips);
}
