// A label lies on its own link, at a place that nothing else touches. A grid of small cells tells
// what is where.
#include "formats/figures/diagram/graph/steps.h"

#include <math.h>

enum { CANDIDATES = 61, BOUND_SAMPLES = 16, CLEARANCES = 3, MOST_CELLS = 4000000 };
// A cell holds one of these, or else 1 more than the index of the only link in it.
enum { EMPTY = 0, TAKEN = UINT8_MAX };
_Static_assert((int)LAYOUT_MOST_ROUTED_LINKS < (int)TAKEN, "a cell can name each labelled link");

typedef struct Ground {
    Box bounds;
    double cell;
    size_t width, height;
    uint8_t *cells;
} Ground;

typedef struct CellRange {
    size_t left, top, right, bottom;
} CellRange;

static Box around(Vector centre, double reach_x, double reach_y) {
    return (Box){centre.x - reach_x, centre.y - reach_y, centre.x + reach_x, centre.y + reach_y};
}

Box graph_label_box(const Graph *graph, size_t link) {
    const Vector size = graph->link_words[link].size;
    return around(graph->layout.links[link].label, size.x / 2, size.y / 2);
}

Box graph_bounds(const Graph *graph) {
    const NetworkLayout *layout = &graph->layout;
    Box bounds = layout->node_count > 0 ? layout_node_box(layout, 0) : (Box){0};
    for (size_t i = 0; i < layout->node_count; i++) {
        bounds = box_union(bounds, layout_node_box(layout, i));
    }
    for (size_t i = 0; i < layout->link_count; i++) {
        const size_t samples = layout->links[i].point_count / 3 * BOUND_SAMPLES;
        for (size_t j = 0; j <= samples; j++) {
            bounds = box_union(
                bounds, around(layout_link_point(layout, i, (double)j / (double)samples), 0, 0));
        }
        if (layout->links[i].labelled) {
            bounds = box_union(bounds, graph_label_box(graph, i));
        }
    }
    const double margin = graph_margin(&graph->style) / 2;
    return (Box){bounds.left - margin, bounds.top - margin, bounds.right + margin,
                 bounds.bottom + margin};
}

static size_t cell_at(const Ground *ground, double offset, size_t count) {
    return (size_t)maths_clamp(offset / ground->cell, 0, (double)count - 1);
}

static CellRange cells_of(const Ground *ground, Box box) {
    return (CellRange){cell_at(ground, box.left - ground->bounds.left, ground->width),
                       cell_at(ground, box.top - ground->bounds.top, ground->height),
                       cell_at(ground, box.right - ground->bounds.left, ground->width),
                       cell_at(ground, box.bottom - ground->bounds.top, ground->height)};
}

static void occupy(Ground *ground, Box box, uint8_t owner) {
    const CellRange range = cells_of(ground, box);
    for (size_t y = range.top; y <= range.bottom; y++) {
        for (size_t x = range.left; x <= range.right; x++) {
            uint8_t *cell = &ground->cells[y * ground->width + x];
            *cell = *cell == EMPTY || *cell == owner ? owner : (uint8_t)TAKEN;
        }
    }
}

static bool is_clear(const Ground *ground, Box box, size_t link) {
    const CellRange range = cells_of(ground, box);
    for (size_t y = range.top; y <= range.bottom; y++) {
        for (size_t x = range.left; x <= range.right; x++) {
            const uint8_t cell = ground->cells[y * ground->width + x];
            if (cell != EMPTY && cell != link + 1) {
                return false;
            }
        }
    }
    return true;
}

static void occupy_link(Ground *ground, const Graph *graph, size_t link) {
    const PlacedLink *placed = &graph->layout.links[link];
    const double reach = graph_link_width(graph, link) / 2;
    for (size_t first = 0; first + 3 < placed->point_count; first += 3) {
        const Vector *p = &graph->layout.points.items[placed->first_point + first];
        double length = 0;
        for (size_t i = 0; i < 3; i++) {
            length += fabs(p[i + 1].x - p[i].x) + fabs(p[i + 1].y - p[i].y);
        }
        const size_t steps = 1 + (size_t)(length / ground->cell);
        for (size_t i = 0; i <= steps; i++) {
            occupy(ground, around(layout_curve_point(p, (double)i / (double)steps), reach, reach),
                   (uint8_t)(link + 1));
        }
    }
    const double arrow = graph_arrow_length(&graph->style);
    occupy(ground,
           around((Vector){placed->tip.x - 0.6 * arrow, placed->tip.y}, 0.7 * arrow, 0.4 * arrow),
           TAKEN);
}

static Ground survey(const Graph *graph) {
    Ground ground = {.bounds = graph_bounds(graph)};
    const Vector size = {ground.bounds.right - ground.bounds.left,
                         ground.bounds.bottom - ground.bounds.top};
    ground.cell = maths_max(graph->style.least_text_size / 10, sqrt(size.x * size.y / MOST_CELLS));
    ground.width = 1 + (size_t)(size.x / ground.cell);
    ground.height = 1 + (size_t)(size.y / ground.cell);
    ground.cells = NEW_ARRAY(uint8_t, ground.width * ground.height);
    for (size_t i = 0; i < graph->layout.node_count; i++) {
        occupy(&ground, layout_node_box(&graph->layout, i), TAKEN);
    }
    for (size_t i = 0; i < graph->layout.link_count; i++) {
        occupy_link(&ground, graph, i);
    }
    return ground;
}

// 0 if the label cannot lie there, and the more the further other things are from it.
static size_t clearance(const Ground *ground, const Graph *graph, size_t link, Vector at) {
    const Vector size = graph->link_words[link].size;
    if (at.x - size.x / 2 < ground->bounds.left + graph_margin(&graph->style) ||
        at.x + size.x / 2 > ground->bounds.right - graph_margin(&graph->style)) {
        return 0;
    }
    size_t level = 0;
    for (; level < CLEARANCES; level++) {
        const double margin = 0.3 * size.y * (double)level;
        if (!is_clear(ground, around(at, size.x / 2 + margin + 0.15 * size.y, size.y / 2 + margin),
                      link)) {
            break;
        }
    }
    return level;
}

// Moves the label to its best place, and counts the places that it could take.
static size_t choose_place(const Ground *ground, Graph *graph, size_t link) {
    size_t places = 0;
    double best = -HUGE_VAL;
    for (size_t i = 1; i <= CANDIDATES; i++) {
        const double along = (double)i / (CANDIDATES + 1);
        const Vector at = layout_link_point(&graph->layout, link, along);
        const size_t level = clearance(ground, graph, link, at);
        const double merit = (double)level - 1.5 * fabs(along - 0.5);
        places += level > 0;
        if (level > 0 && merit > best) {
            best = merit;
            graph->layout.links[link].label = at;
        }
    }
    return places;
}

size_t graph_place_labels(Graph *graph) {
    const size_t count = graph->layout.link_count;
    if (count > LAYOUT_MOST_ROUTED_LINKS) {
        return count;
    }
    Ground ground = survey(graph);
    // Those with the least choice choose first.
    Ranked *order = NEW_ARRAY(Ranked, count);
    for (size_t i = 0; i < count; i++) {
        order[i] = (Ranked){.group = choose_place(&ground, graph, i), .index = i};
    }
    ranked_sort(order, count);
    size_t unlabelled = 0;
    for (size_t i = 0; i < count; i++) {
        const size_t link = order[i].index;
        if (order[i].group > 0 && choose_place(&ground, graph, link) > 0) {
            graph->layout.links[link].labelled = true;
            occupy(&ground, graph_label_box(graph, link), TAKEN);
        } else {
            unlabelled++;
        }
    }
    free(order);
    free(ground.cells);
    return unlabelled;
}
