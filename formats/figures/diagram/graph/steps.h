// What the steps of graph_lay_out() share.
#pragma once

#include "formats/figures/diagram/graph.h"
#include "formats/figures/layout/layout_steps.h"

// How much a node says. Each takes less room than the one before.
typedef enum NodeDetail {
    DETAIL_FULL,
    DETAIL_SMALL,   // in the least size of text
    DETAIL_NAMES,   // and without its own numbers
    DETAIL_NOTHING, // a bare shape
} NodeDetail;

typedef enum Fallback { FALLBACK_NONE, FALLBACK_ORDER, FALLBACK_PLACES } Fallback;

typedef struct NodeWords {
    LIST(char *) lines; // the name, and then small print
    double width;       // the least that its node needs
} NodeWords;

typedef struct LinkWords {
    char *weight;
    double weight_width, source_width;
    Vector size; // of the label, as it is placed
} LinkWords;

// In a comb, the links into a node run level and side by side before it, so that each has a stretch
// for its label which no other link crosses.
typedef struct Combs {
    size_t label_columns; // 0 for no combs; with 2 the labels are staggered
    bool name_sources;
} Combs;

typedef struct Column {
    double node_width;
    double label_width, funnel_width; // of its combs
    double height;                    // of its slots, packed tight
    double left, right;
    size_t slot_count;
} Column;

// Where a link that runs back passes up or down beside a column.
typedef struct Turn {
    double edge, top, bottom;
    size_t track;
} Turn;

enum { MOST_TURN_TRACKS = 8 };

struct Graph {
    const DiagramPanel *panel;
    const Network *network;
    GraphRequest request;
    GraphFacts facts;
    FigureStyle style;
    Fallback fallback;

    NodeDetail detail;
    NodeWords *node_words;
    LinkWords *link_words;
    size_t *links_in; // by node

    Combs combs;
    bool has_lanes; // without them, links pass behind nodes
    LIST(Column) columns;
    Slots slots;
    double *order; // by slot: from 0 at the top of its column to 1
    LIST(Turn) turns;
    NetworkLayout layout;
};

// words.c
void graph_word_links(Graph *graph, Page *page);
// Also gives the nodes their shapes and least sizes.
void graph_word_nodes(Graph *graph, Page *page, NodeDetail detail);
void graph_free_words(Graph *graph);
double graph_name_size(const Graph *graph);

// columns.c
// Shares the nodes among columns, with at most so many for the inner ones, and makes the slots.
// Returns how many the inner ones took.
size_t graph_make_columns(Graph *graph, size_t most_layers);
Vector graph_least_size(const Graph *graph);
// Each needs the one before it. The height is no less than the least.
void graph_stack(Graph *graph, double height);
void graph_space_columns(Graph *graph, double height);
double graph_comb_pitch(const Graph *graph);

// order.c: false if Graphviz gave no order, so that a simpler one stands.
bool graph_order(Graph *graph);

// routes.c
void graph_route(Graph *graph);
// Whether the links into it are too many to have an arrow each.
bool graph_shares_arrow(const Graph *graph, size_t node);
// Starts a link's points at its source, and gives where they must end. Each `rise` is from the
// node's middle.
Vector graph_begin_link(Graph *graph, size_t link, double source_rise, double target_rise);
// By link: how far from its node's middle an end lies, with the ends at one node in the order of
// `heading`, and at most `step` apart within `share` of the node's height. The caller frees it.
double *graph_spread_ends(const Graph *graph, const double *heading, bool at_source, double step,
                          double share);

// by_hand.c
bool graph_is_placed_by_hand(const Graph *graph);
// `stretch` scales the height. False if two nodes have one place.
bool graph_place_by_hand(Graph *graph, double stretch);

// paint.c
double graph_link_width(const Graph *graph, size_t link);

// labels.c: puts each label where no other link touches it, and counts those with no such place.
size_t graph_place_labels(Graph *graph);
// Around nodes, links and labels.
Box graph_bounds(const Graph *graph);
Box graph_label_box(const Graph *graph, size_t link);

static inline double graph_widest_line(const FigureStyle *style) {
    return maths_max(0.27 * style->text_size, 4 * style->line_width);
}

static inline double graph_arrow_length(const FigureStyle *style) {
    return 0.62 * style->text_size;
}

static inline double graph_label_height(const FigureStyle *style) {
    return 1.1 * style->least_text_size;
}

// On each side of its text, so that a minus sign is not taken for one of the link's dashes.
static inline double graph_label_padding(const FigureStyle *style) {
    return 0.4 * style->least_text_size;
}

// How far the point of an output's hexagon stands out.
static inline double graph_point_length(double height, double text_size) {
    return maths_min(0.35 * height, 0.7 * text_size);
}

// Of an inner node's corners: one with a single line has round ends.
static inline double graph_corner_radius(double height, double text_size) {
    return maths_min(height / 2, 1.2 * text_size);
}

// For the width of outlines: both sides together.
static inline double graph_margin(const FigureStyle *style) {
    return 0.3 * style->text_size;
}

// How far from its column a turn on this track reaches.
static inline double graph_turn_reach(const FigureStyle *style, size_t track) {
    return 1.6 * graph_arrow_length(style) + 1.5 * graph_widest_line(style) * (double)track;
}
