// Tries ever plainer ways to draw a network, until one fits.
#include "formats/figures/diagram/graph/steps.h"
#include "formats/figures/layout/link_style.h"

#include <math.h>

enum {
    LEAST_UNNAMED_NODES = 60, // a smaller network is no use without its names
    LEAST_LANELESS_LINKS = 80,
    MOST_FOLLOWED_TURNS = 5,
    LEAST_COMBED_LINKS = 10, // with fewer, labels in the open look better
    // Heights in lines of text: up to which a graph is given air, and the most for combs.
    AIRY_LINES = 32,
    MOST_COMB_LINES = 110,
};

#define NOTE_ORDER "Graphviz gave no layout in time, so a simpler one is used."
#define NOTE_PLACES "The given positions put two nodes in one place, so they are not used."
#define NOTE_NUMBERS "The nodes' own numbers, such as constants, are left out for lack of room."
#define NOTE_NAMES "The nodes are too many to be named at this size."

static bool has_room(const Graph *graph, Vector size) {
    const double slack = 0.01;
    return (graph->request.width <= 0 || size.x <= graph->request.width + slack) &&
           (graph->request.most_height <= 0 || size.y <= graph->request.most_height + slack);
}

static Vector drawn_size(const Graph *graph) {
    const Box bounds = graph_bounds(graph);
    return (Vector){bounds.right - bounds.left, bounds.bottom - bounds.top};
}

// Folds the inner layers into fewer columns as far as it must.
static bool fit_columns(Graph *graph, bool may_fold) {
    size_t layers = graph_make_columns(graph, SIZE_MAX);
    while (may_fold && layers > 1 && graph->request.width > 0 &&
           graph_least_size(graph).x > graph->request.width) {
        layers = graph_make_columns(graph, layers - 1);
    }
    return has_room(graph, graph_least_size(graph));
}

static bool fit(Graph *graph, Page *page, Combs combs, NodeDetail plainest) {
    graph->combs = combs;
    const size_t links = graph->layout.link_count;
    for (NodeDetail detail = DETAIL_FULL; detail <= plainest; detail++) {
        graph_word_nodes(graph, page, detail);
        graph->has_lanes = links <= LAYOUT_MOST_ROUTED_LINKS;
        if (fit_columns(graph, detail != DETAIL_FULL)) {
            return true;
        }
        if (graph->has_lanes && links >= LEAST_LANELESS_LINKS && combs.label_columns == 0 &&
            detail != DETAIL_FULL) {
            graph->has_lanes = false;
            if (fit_columns(graph, true)) {
                return true;
            }
        }
    }
    return false;
}

static void order(Graph *graph) {
    if (!graph_order(graph)) {
        graph->fallback = graph->fallback == FALLBACK_NONE ? FALLBACK_ORDER : graph->fallback;
        graph->request.deadline_ms = -1; // it is not waited for twice
    }
}

// Returns whether the height allowed all of the stretch.
static bool draw(Graph *graph, double stretch) {
    const double least = graph_least_size(graph).y;
    double height = stretch * least;
    // The margin is for labels on the outermost links.
    const double most = graph->request.most_height - graph_label_height(&graph->style);
    const bool is_limited = graph->request.most_height > 0 && height > most;
    height = is_limited ? maths_max(most, least) : height;
    graph_stack(graph, height);
    graph_space_columns(graph, height);
    graph_route(graph);
    return !is_limited;
}

// Adds height until each label has a clear place.
static bool draw_with_free_labels(Graph *graph) {
    static const double STRETCHES[] = {1.25, 1.5, 1.8, 2.2};
    const double tallest = AIRY_LINES * graph->style.text_size;
    double best = STRETCHES[0];
    size_t fewest = SIZE_MAX;
    for (size_t i = 0; i < COUNT_OF(STRETCHES); i++) {
        const bool may_grow = draw(graph, STRETCHES[i]);
        graph->facts.unlabelled = graph_place_labels(graph);
        if (graph->facts.unlabelled == 0) {
            return true;
        }
        if (graph->facts.unlabelled < fewest) {
            fewest = graph->facts.unlabelled;
            best = STRETCHES[i];
        }
        if (!may_grow || 3 * fewest > graph->layout.link_count + 6 ||
            drawn_size(graph).y > tallest) {
            break;
        }
    }
    draw(graph, best);
    graph->facts.unlabelled = graph_place_labels(graph);
    return false;
}

// Among the links into each column, as if they were straight.
static size_t count_crossings(const Graph *graph) {
    const PlacedNode *nodes = graph->layout.nodes;
    size_t crossings = 0;
    for (size_t i = 0; i < graph->layout.link_count; i++) {
        const Link *a = &graph->network->links.items[i];
        for (size_t j = 0; j < i; j++) {
            const Link *b = &graph->network->links.items[j];
            crossings += nodes[a->to].column == nodes[b->to].column &&
                         (nodes[a->from].centre.y - nodes[b->from].centre.y) *
                                 (nodes[a->to].centre.y - nodes[b->to].centre.y) <
                             0;
        }
    }
    return crossings;
}

static bool turns_often(const Graph *graph) {
    size_t turns = 0;
    for (size_t i = 0; i < graph->layout.link_count; i++) {
        const Link *link = &graph->network->links.items[i];
        turns += link->from != link->to && !link_runs_forward(&graph->layout, link);
    }
    return turns > MOST_FOLLOWED_TURNS;
}

// Labels name their sources where the eye could not follow a link back.
static bool draw_with_combs(Graph *graph, Page *page, NodeDetail plainest, size_t least_columns) {
    static const Combs CHOICES[] = {{1, true}, {2, true}, {1, false}, {2, false}};
    const bool crosses_often = count_crossings(graph) > 2 * graph->layout.link_count;
    const double text = graph->style.text_size;
    for (size_t i = 0; i < COUNT_OF(CHOICES); i++) {
        if (fit(graph, page, CHOICES[i], plainest) && graph->columns.count >= least_columns &&
            graph_least_size(graph).y <= MOST_COMB_LINES * text &&
            (!CHOICES[i].name_sources || crosses_often || turns_often(graph))) {
            order(graph);
            draw(graph, maths_clamp(AIRY_LINES * text / graph_least_size(graph).y, 1.03, 1.45));
            graph->facts.unlabelled = 0;
            graph->facts.names_sources = CHOICES[i].name_sources;
            graph->facts.is_dense = (crosses_often || turns_often(graph)) &&
                                    2 * graph->layout.link_count > 3 * graph->layout.node_count;
            return true;
        }
    }
    return false;
}

static void lay_out_in_columns(Graph *graph, Page *page) {
    const size_t links = graph->layout.link_count;
    const NodeDetail plainest =
        graph->layout.node_count >= LEAST_UNNAMED_NODES ? DETAIL_NOTHING : DETAIL_NAMES;
    const bool fits = fit(graph, page, (Combs){0}, plainest);
    order(graph);
    if (!graph->request.with_labels || !graph->has_lanes) {
        const double airy = maths_min(AIRY_LINES, (double)links) * graph->style.text_size;
        draw(graph,
             graph->has_lanes ? maths_clamp(airy / graph_least_size(graph).y, 1.2, 1.6) : 1.05);
        graph->facts.unlabelled = graph->request.with_labels ? links : 0;
        return;
    }
    const bool all_labelled = draw_with_free_labels(graph);
    if (!fits ||
        (all_labelled && (links < LEAST_COMBED_LINKS || 2 * count_crossings(graph) < links))) {
        return;
    }
    // Combs that are merely neater must not cost a column.
    const NodeDetail detail = graph->detail > DETAIL_SMALL ? graph->detail : DETAIL_SMALL;
    if (!draw_with_combs(graph, page, detail, all_labelled ? graph->columns.count : 0)) {
        fit(graph, page, (Combs){0}, plainest);
        order(graph);
        draw_with_free_labels(graph);
    }
}

static bool lay_out_by_hand(Graph *graph, Page *page) {
    static const double STRETCHES[] = {1, 1.4, 0.7, 0.4};
    for (NodeDetail detail = DETAIL_FULL; detail <= DETAIL_NAMES; detail++) {
        graph_word_nodes(graph, page, detail);
        graph_make_columns(graph, SIZE_MAX);
        graph_space_columns(graph,
                            0); // gives labels their sizes, and each column's nodes one width
        double best = STRETCHES[COUNT_OF(STRETCHES) - 1];
        size_t fewest = SIZE_MAX;
        for (size_t i = 0; i < COUNT_OF(STRETCHES) && fewest > 0; i++) {
            if (!graph_place_by_hand(graph, STRETCHES[i])) {
                graph->fallback = FALLBACK_PLACES;
                return false;
            }
            const size_t unlabelled = graph->request.with_labels ? graph_place_labels(graph) : 0;
            if (has_room(graph, drawn_size(graph)) && unlabelled < fewest) {
                fewest = unlabelled;
                best = STRETCHES[i];
            }
        }
        graph_place_by_hand(graph, best);
        graph->facts.unlabelled = graph->request.with_labels ? graph_place_labels(graph) : 0;
        if (fewest != SIZE_MAX) {
            break;
        }
    }
    return true;
}

static const char *note_of(const Graph *graph) {
    static const char *const NOTES[][3] = {
        [FALLBACK_NONE] = {NULL, NOTE_NUMBERS, NOTE_NAMES},
        [FALLBACK_ORDER] = {NOTE_ORDER, (NOTE_ORDER " " NOTE_NUMBERS), (NOTE_ORDER " " NOTE_NAMES)},
        [FALLBACK_PLACES] = {NOTE_PLACES, (NOTE_PLACES " " NOTE_NUMBERS),
                             (NOTE_PLACES " " NOTE_NAMES)},
    };
    size_t loss = graph->detail == DETAIL_NOTHING ? 2 : 0;
    for (size_t i = 0; graph->detail == DETAIL_NAMES && i < graph->layout.node_count; i++) {
        for (size_t kind = 0; kind < PROPERTY_COUNT; kind++) {
            loss = node_shows_property(&graph->network->nodes.items[i], kind) ? 1 : loss;
        }
    }
    return NOTES[graph->fallback][loss];
}

Graph *graph_lay_out(Page *page, const DiagramPanel *panel, GraphRequest request) {
    const size_t nodes = panel->network.nodes.count;
    const size_t links = panel->network.links.count;
    Graph *graph = NEW(Graph);
    *graph = (Graph){.panel = panel,
                     .network = &panel->network,
                     .request = request,
                     .style = *page_style(page),
                     .node_words = NEW_ARRAY(NodeWords, nodes),
                     .link_words = NEW_ARRAY(LinkWords, links),
                     .links_in = NEW_ARRAY(size_t, nodes),
                     .slots.first_lane = NEW_ARRAY(size_t, links + 1),
                     .layout = {.node_count = nodes,
                                .link_count = links,
                                .nodes = NEW_ARRAY(PlacedNode, nodes),
                                .links = NEW_ARRAY(PlacedLink, links)}};
    if (request.full_weight <= 0) {
        graph->request.full_weight = link_largest_weight(graph->network);
    }
    for (size_t i = 0; i < links; i++) {
        graph->links_in[graph->network->links.items[i].to]++;
    }
    graph->facts.draws_faint = links > LAYOUT_MOST_ROUTED_LINKS;
    if (request.with_labels && !graph->facts.draws_faint) {
        graph_word_links(graph, page);
    }
    if (!graph_is_placed_by_hand(graph) || !lay_out_by_hand(graph, page)) {
        lay_out_in_columns(graph, page);
    }
    graph->layout.bounds = graph_bounds(graph);
    graph->facts.size = drawn_size(graph);
    graph->facts.fits = has_room(graph, graph->facts.size);
    graph->facts.note = note_of(graph);
    return graph;
}

GraphFacts graph_facts(const Graph *graph) {
    GraphFacts facts = graph->facts;
    facts.is_tight = graph->detail != DETAIL_FULL;
    return facts;
}

void graph_free(Graph *graph) {
    if (graph == NULL) {
        return;
    }
    graph_free_words(graph);
    network_layout_free(&graph->layout);
    LIST_FREE(&graph->columns);
    LIST_FREE(&graph->turns);
    LIST_FREE(&graph->slots.all);
    free(graph->slots.first_lane);
    free(graph->links_in);
    free(graph->order);
    free(graph);
}
