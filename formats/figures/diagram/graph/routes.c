// Leads each link from its source through its lanes, and its comb if it has one, to its target.
#include "formats/figures/diagram/graph/steps.h"

#include <math.h>

bool graph_shares_arrow(const Graph *graph, size_t node) {
    const double needed = 0.85 * graph_arrow_length(&graph->style) * (double)graph->links_in[node];
    return graph->links_in[node] > 1 && needed > graph->layout.nodes[node].height;
}

double *graph_spread_ends(const Graph *graph, const double *heading, bool at_source, double step,
                          double share) {
    const size_t count = graph->layout.link_count;
    Ranked *order = NEW_ARRAY(Ranked, count);
    for (size_t i = 0; i < count; i++) {
        const Link *link = &graph->network->links.items[i];
        order[i] = (Ranked){at_source ? link->from : link->to, heading[i], i};
    }
    ranked_sort(order, count);
    double *rises = NEW_ARRAY(double, count);
    for (size_t first = 0, end; first < count; first = end) {
        end = ranked_group_end(order, count, first);
        const double ends = (double)(end - first);
        const double room = share * graph->layout.nodes[order[first].group].height;
        for (size_t i = first; i < end; i++) {
            rises[order[i].index] =
                ((double)(i - first) - (ends - 1) / 2) * maths_min(step, room / ends);
        }
    }
    free(order);
    return rises;
}

// How far the outline lies inside the node's box, at a height from its middle.
static double inset(const Graph *graph, const PlacedNode *node, double rise) {
    if (node->shape == NODE_SHAPE_HEXAGON) {
        return graph_point_length(node->height, graph->style.text_size) * 2 * fabs(rise) /
               node->height;
    }
    const double radius = node->shape == NODE_SHAPE_BOX
                              ? 0
                              : graph_corner_radius(node->height, graph->style.text_size);
    const double into_corner = maths_clamp(fabs(rise) - (node->height / 2 - radius), 0, radius);
    return radius - sqrt(radius * radius - into_corner * into_corner);
}

Vector graph_begin_link(Graph *graph, size_t link, double source_rise, double target_rise) {
    NetworkLayout *layout = &graph->layout;
    const size_t target = graph->network->links.items[link].to;
    const PlacedNode *from = &layout->nodes[graph->network->links.items[link].from];
    const PlacedNode *to = &layout->nodes[target];
    const double rise = graph_shares_arrow(graph, target) ? 0 : target_rise;
    const Vector tip = {to->centre.x - to->width / 2 + inset(graph, to, rise) -
                            graph->style.line_width,
                        to->centre.y + rise};
    layout->links[link] = (PlacedLink){.first_point = layout->points.count, .tip = tip};
    // It begins under the node, so that no gap shows beside a slanted outline.
    const double x = from->centre.x + from->width / 2 - inset(graph, from, source_rise) -
                     graph->style.line_width;
    LIST_PUSH(&layout->points, (Vector){x, from->centre.y + source_rise});
    return (Vector){tip.x - graph_arrow_length(&graph->style), tip.y};
}

// Where each link goes after its source, or comes from before its target.
static double *find_headings(const Graph *graph, bool at_source) {
    const Slots *slots = &graph->slots;
    double *headings = NEW_ARRAY(double, graph->layout.link_count);
    for (size_t i = 0; i < graph->layout.link_count; i++) {
        const Link *link = &graph->network->links.items[i];
        size_t next = at_source ? link->to : link->from;
        if (slots->first_lane[i] < slots->first_lane[i + 1]) {
            next = at_source ? slots->first_lane[i] : slots->first_lane[i + 1] - 1;
        }
        headings[i] = slots->all.items[next].y;
        if (!link_runs_forward(&graph->layout, link)) {
            // Links that turn back go outermost, and the tightest turn at the very end.
            const double away = headings[i] - slots->all.items[at_source ? link->from : link->to].y;
            headings[i] = (away > 0 ? 1e6 : -1e6) - away;
        }
    }
    return headings;
}

static Vector pen(const NetworkLayout *layout) {
    return layout->points.items[layout->points.count - 1];
}

static void glide_to(NetworkLayout *layout, Vector end) {
    const double reach = (end.x - pen(layout).x) * 0.4;
    layout_curve_to(layout, end, reach, -reach);
}

// The innermost track beside a column on which no earlier turn is in the way.
static size_t free_track(Graph *graph, Turn turn) {
    for (size_t i = 0; i < graph->turns.count && turn.track + 1 < MOST_TURN_TRACKS;) {
        const Turn *other = &graph->turns.items[i++];
        if (other->edge == turn.edge && other->track == turn.track && other->top <= turn.bottom &&
            turn.top <= other->bottom) {
            turn.track++;
            i = 0;
        }
    }
    LIST_PUSH(&graph->turns, turn);
    return turn.track;
}

// A U-turn beyond a column's edge, to the side -1 (left) or 1. Its upright part has a track of its
// own, so that it can be followed.
static void turn_to(Graph *graph, Vector end, double edge, double side) {
    NetworkLayout *layout = &graph->layout;
    const Vector start = pen(layout);
    const double gap = graph_widest_line(&graph->style);
    const size_t track = free_track(
        graph, (Turn){edge, maths_min(start.y, end.y) - gap, maths_max(start.y, end.y) + gap, 0});
    const double beyond = edge + side * graph_turn_reach(&graph->style, track);
    const double x = side * maths_max(side * beyond, side * end.x + gap);
    const double down = end.y > start.y ? 1 : -1;
    const double radius = maths_min(fabs(end.y - start.y) / 2, graph->style.least_text_size);
    const double ease = 0.4 * radius; // of a corner's control points from the corner
    const Vector points[] = {
        {x - side * ease, start.y},   {x, start.y + down * ease}, {x, start.y + down * radius},
        {x, start.y + down * radius}, {x, end.y - down * radius}, {x, end.y - down * radius},
        {x, end.y - down * ease},     {x - side * ease, end.y},   end};
    for (size_t i = 0; i < COUNT_OF(points); i++) {
        LIST_PUSH(&layout->points, points[i]);
    }
}

static void pass_lanes(Graph *graph, size_t link, Vector end) {
    const bool forward = link_runs_forward(&graph->layout, &graph->network->links.items[link]);
    const size_t first = graph->slots.first_lane[link];
    for (size_t i = first; i < graph->slots.first_lane[link + 1]; i++) {
        const Slot *lane = &graph->slots.all.items[i];
        const Column *column = &graph->columns.items[lane->column];
        const Vector entry = {forward ? column->left : column->right, lane->y};
        if (!forward && i == first) {
            turn_to(graph, entry, column->right, 1);
        } else {
            glide_to(&graph->layout, entry);
        }
        glide_to(&graph->layout, (Vector){forward ? column->right : column->left, lane->y});
    }
    if (forward) {
        glide_to(&graph->layout, end);
    } else if (graph->has_lanes) {
        const size_t column = graph->layout.nodes[graph->network->links.items[link].to].column;
        turn_to(graph, end, graph->columns.items[column].left, -1);
    } else {
        const double reach = 3 * graph->style.least_text_size;
        layout_curve_to(&graph->layout, end, reach, -reach);
    }
}

static void pass_comb(Graph *graph, size_t link, double rise, Vector end) {
    const size_t target = graph->network->links.items[link].to;
    const PlacedNode *to = &graph->layout.nodes[target];
    const Column *column = &graph->columns.items[to->column];
    const double y = to->centre.y + rise;
    const size_t tooth =
        (size_t)round(rise / graph_comb_pitch(graph) + (double)(graph->links_in[target] - 1) / 2);
    pass_lanes(graph, link, (Vector){column->left, y});
    glide_to(&graph->layout,
             (Vector){column->right - column->node_width - column->funnel_width, y});
    glide_to(&graph->layout, end);
    PlacedLink *placed = &graph->layout.links[link];
    placed->label = (Vector){column->left + ((double)(tooth % graph->combs.label_columns) + 0.5) *
                                                column->label_width,
                             y};
    placed->labelled = true;
    if (graph->combs.name_sources) { // names and numbers line up as in a table
        graph->link_words[link].size.x = column->label_width - 0.5 * graph->style.least_text_size;
    }
}

// Links that join the same two nodes in one curve sag apart.
static void part_doubles(Graph *graph) {
    NetworkLayout *layout = &graph->layout;
    Ranked *order = NEW_ARRAY(Ranked, layout->link_count);
    for (size_t i = 0; i < layout->link_count; i++) {
        const Link *link = &graph->network->links.items[i];
        order[i] = (Ranked){.group = link->from * layout->node_count + link->to, .index = i};
    }
    ranked_sort(order, layout->link_count);
    for (size_t first = 0, end; first < layout->link_count; first = end) {
        end = ranked_group_end(order, layout->link_count, first);
        for (size_t i = first; i < end; i++) {
            const PlacedLink *placed = &layout->links[order[i].index];
            const double place =
                ((double)(i - first) - (double)(end - 1 - i)) / (double)(end - first);
            if (placed->point_count == 4) {
                layout->points.items[placed->first_point + 1].y +=
                    place * graph_label_height(&graph->style);
                layout->points.items[placed->first_point + 2].y +=
                    place * graph_label_height(&graph->style);
            }
        }
    }
    free(order);
}

void graph_route(Graph *graph) {
    NetworkLayout *layout = &graph->layout;
    const double step = 1.2 * graph_arrow_length(&graph->style);
    double *onward = find_headings(graph, true);
    double *backward = find_headings(graph, false);
    double *starts = graph_spread_ends(graph, onward, true, step, 0.8);
    double *tips = graph_spread_ends(graph, backward, false, step, 1);
    double *teeth = graph_spread_ends(graph, backward, false, graph_comb_pitch(graph), HUGE_VAL);
    // Short turns choose their tracks first, and so lie within the long ones.
    Ranked *order = NEW_ARRAY(Ranked, layout->link_count);
    for (size_t i = 0; i < layout->link_count; i++) {
        const Link *link = &graph->network->links.items[i];
        order[i] = (Ranked){
            .y = fabs(layout->nodes[link->from].centre.y - layout->nodes[link->to].centre.y),
            .index = i};
    }
    ranked_sort(order, layout->link_count);
    layout->points.count = graph->turns.count = 0;
    for (size_t rank = 0; rank < layout->link_count; rank++) {
        const size_t i = order[rank].index;
        const Vector end = graph_begin_link(graph, i, starts[i], tips[i]);
        if (graph->combs.label_columns > 0) {
            pass_comb(graph, i, teeth[i], end);
        } else {
            pass_lanes(graph, i, end);
        }
        layout->links[i].point_count = layout->points.count - layout->links[i].first_point;
    }
    part_doubles(graph);
    free(order);
    free(onward);
    free(backward);
    free(starts);
    free(tips);
    free(teeth);
}
