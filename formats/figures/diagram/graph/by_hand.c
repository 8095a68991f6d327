// Nodes where someone dragged them. The arrangement is scaled to the page, and links bend around
// the nodes in their way.
#include "formats/figures/diagram/graph/steps.h"

#include <math.h>

enum { DETOURS = 12, SAMPLES = 48 };

static const LayoutMetrics WINDOW = LAYOUT_WINDOW_METRICS;

bool graph_is_placed_by_hand(const Graph *graph) {
    bool placed = false;
    for (size_t i = 0; i < graph->layout.node_count; i++) {
        placed |= graph->panel->nodes[i].is_placed;
    }
    return placed;
}

// The others stay where the window has them.
static Vector *find_places(const Graph *graph) {
    NetworkLayout window = network_layout_new(graph->network, WINDOW);
    Vector *places = NEW_ARRAY(Vector, window.node_count);
    for (size_t i = 0; i < window.node_count; i++) {
        places[i] = graph->panel->nodes[i].is_placed ? graph->panel->nodes[i].place
                                                     : window.nodes[i].centre;
    }
    network_layout_free(&window);
    return places;
}

// The least scales that keep every two nodes apart, each pair along the axis where that is easier.
// A pair that the widest scale cannot part sideways is parted by height.
static Vector least_scales(const Graph *graph, const Vector *places, double widest) {
    const PlacedNode *nodes = graph->layout.nodes;
    const double text = graph->style.least_text_size;
    Vector scales = {0, 0};
    for (size_t i = 0; i < graph->layout.node_count; i++) {
        for (size_t j = 0; j < i; j++) {
            const double x = ((nodes[i].width + nodes[j].width) / 2 + 2 * text) /
                             fabs(places[i].x - places[j].x);
            const double y = ((nodes[i].height + nodes[j].height) / 2 + 0.3 * text) /
                             fabs(places[i].y - places[j].y);
            if (x < y && (x <= widest || isinf(y))) {
                scales.x = maths_max(scales.x, x);
            } else {
                scales.y = maths_max(scales.y, y);
            }
        }
    }
    return scales;
}

static size_t count_hits(const Graph *graph, size_t link) {
    const double margin = graph_widest_line(&graph->style);
    const Link *ends = &graph->network->links.items[link];
    size_t hits = 0;
    for (size_t step = 1; step < SAMPLES; step++) {
        const Vector at = layout_link_point(&graph->layout, link, (double)step / SAMPLES);
        for (size_t i = 0; i < graph->layout.node_count; i++) {
            const PlacedNode *node = &graph->layout.nodes[i];
            const double reach = i == ends->from || i == ends->to ? -margin : margin;
            hits += fabs(at.x - node->centre.x) < node->width / 2 + reach &&
                    fabs(at.y - node->centre.y) < node->height / 2 + reach;
        }
    }
    return hits;
}

// Detour 0 is the straight way, and the others lie ever further above and below it in turn.
static void draw_detour(Graph *graph, size_t link, Vector end, size_t detour) {
    NetworkLayout *layout = &graph->layout;
    PlacedLink *placed = &layout->links[link];
    const Vector start = layout->points.items[placed->first_point];
    const double text = graph->style.text_size;
    const size_t distance = (detour + 1) / 2;
    const double y =
        (start.y + end.y) / 2 + (detour % 2 == 0 ? 1.7 : -1.7) * text * (double)distance;
    const double run = end.x - start.x;
    layout->points.count = placed->first_point + 1;
    if (run < 0) {
        layout_curve_to(layout, (Vector){start.x, y}, 1.3 * text, 1.3 * text);
        layout_curve_to(layout, (Vector){end.x, y}, run / 3, -run / 3);
        layout_curve_to(layout, end, -1.3 * text, -1.3 * text);
    } else if (detour == 0) {
        layout_curve_to(layout, end, 0.4 * run, -0.4 * run);
    } else {
        layout_curve_to(layout, (Vector){start.x + run / 2, y}, 0.15 * run, -0.3 * run);
        layout_curve_to(layout, end, 0.3 * run, -0.15 * run);
    }
    placed->point_count = layout->points.count - placed->first_point;
}

static void route(Graph *graph) {
    const size_t count = graph->layout.link_count;
    double *onward = NEW_ARRAY(double, count);
    double *backward = NEW_ARRAY(double, count);
    for (size_t i = 0; i < count; i++) {
        onward[i] = graph->layout.nodes[graph->network->links.items[i].to].centre.y;
        backward[i] = graph->layout.nodes[graph->network->links.items[i].from].centre.y;
    }
    const double step = 1.2 * graph_arrow_length(&graph->style);
    double *starts = graph_spread_ends(graph, onward, true, step, 0.8);
    double *tips = graph_spread_ends(graph, backward, false, step, 1);
    graph->layout.points.count = 0;
    for (size_t i = 0; i < count; i++) {
        const Vector end = graph_begin_link(graph, i, starts[i], tips[i]);
        size_t best = 0;
        size_t fewest = count <= LAYOUT_MOST_ROUTED_LINKS ? SIZE_MAX : 0;
        for (size_t detour = 0; detour <= DETOURS && fewest > 0; detour++) {
            draw_detour(graph, i, end, detour);
            const size_t hits = count_hits(graph, i);
            best = hits < fewest ? detour : best;
            fewest = hits < fewest ? hits : fewest;
        }
        draw_detour(graph, i, end, best);
    }
    free(onward);
    free(backward);
    free(starts);
    free(tips);
}

// The largest scale across that keeps the nodes, and the turns of links beside them, in the width.
static double widest_scale(const Graph *graph, const Vector *places) {
    const PlacedNode *nodes = graph->layout.nodes;
    const double room = graph->request.width - 3 * graph->style.text_size;
    double scale = HUGE_VAL;
    for (size_t i = 0; graph->request.width > 0 && i < graph->layout.node_count; i++) {
        for (size_t j = 0; j < i; j++) {
            const double spare = maths_max(room - (nodes[i].width + nodes[j].width) / 2, 1);
            scale = maths_min(scale, spare / fabs(places[i].x - places[j].x));
        }
    }
    return scale;
}

bool graph_place_by_hand(Graph *graph, double stretch) {
    Vector *places = find_places(graph);
    const double widest = widest_scale(graph, places);
    const Vector least = least_scales(graph, places, widest);
    const bool parted = isfinite(least.x) && isfinite(least.y);
    if (parted) {
        const double natural = graph_name_size(graph) / WINDOW.text_size;
        const double x = maths_max(least.x, maths_min(natural, widest));
        const double y = maths_max(least.y, stretch * maths_min(x, natural));
        for (size_t i = 0; i < graph->layout.node_count; i++) {
            graph->layout.nodes[i].centre = (Vector){places[i].x * x, places[i].y * y};
        }
        route(graph);
    }
    free(places);
    return parted;
}
