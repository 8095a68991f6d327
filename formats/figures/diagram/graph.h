// The graph of one panel, laid out at its final size. Lengths are in points.
#pragma once

#include "formats/figures/diagram/model.h"
#include "formats/figures/layout/network_layout.h"
#include "formats/figures/page/page.h"

typedef struct Graph Graph;

typedef struct GraphRequest {
    double width;       // the most that it may take; 0 for no limit
    double most_height; // 0 for no limit
    bool with_labels;   // the weights, on their links
    double full_weight; // gets the widest line; 0 for the panel's link_largest_weight()
    int deadline_ms;    // for Graphviz; 0 for the usual
} GraphRequest;

typedef struct GraphFacts {
    Vector size;        // a small network takes less than the width
    bool fits;          // if not, `size` is the least that it needs
    size_t unlabelled;  // links whose weight was asked for, but has no place where it is clear
    bool names_sources; // each label also names its link's source
    bool is_tight;      // its names are set smaller than the style's text
    bool is_dense; // its labels are so many, and its links so tangled, that a matrix reads better
    bool draws_faint; // so many links that they are drawn thinner and paler
    const char *note; // NULL, or a sentence about a fallback, to be shown and warned of
} GraphFacts;

// It measures text on the page, paints nothing, and borrows the panel.
Graph *graph_lay_out(Page *page, const DiagramPanel *panel, GraphRequest request);
GraphFacts graph_facts(const Graph *graph);
void graph_paint(const Graph *graph, Page *page, Vector corner);
void graph_free(Graph *graph);

// A weight as a label gives it, with its change. The caller frees it.
char *graph_weight_words(const Link *link, LinkMark mark);

// Samples for a legend, painted just as in a graph. `share` is of the full weight, from -1 to 1.
void graph_paint_node_sample(Page *page, Box box, NodeShape shape, NodeMark mark);
void graph_paint_link_sample(Page *page, Vector from, Vector to, double share, LinkMark mark);
