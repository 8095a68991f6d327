#include "formats/figures/diagram/diagram_graph.h"

#include "formats/figures/layout/link_style.h"
#include "formats/figures/layout/network_layout.h"

#include <math.h>

// Lengths are in points.
enum { POINTS_IN_INCH = 72, LINE_HEIGHT = 16, TITLE_SIZE = 13, SMALL_TEXT = 8 };
enum { PIXELS_IN_INCH = 300, LONGEST_SIDE_IN_PIXELS = 5000 };

static const LayoutMetrics METRICS = {.text_size = 9,
                                      .input_height = 15,
                                      .input_extra_width = 2,
                                      .cell_height = 24,
                                      .cell_least_width = 44,
                                      .label_width = 30,
                                      .label_height = 12,
                                      .arrow_length = 6};

// From Okabe and Ito's palette, which colour-blind readers can tell apart.
#define POSITIVE "#0072b2"
#define NEGATIVE "#d55e00"
#define MUTED "#555555"

#define FONTS "Arial,Helvetica,sans-serif"

static const struct {
    const char *shape, *fill, *meaning;
} NODE_LOOKS[] = {
    [NODE_SHAPE_BOX] = {"box", "#f2f2f2", "input"},
    [NODE_SHAPE_ELLIPSE] = {"ellipse", "#ffffff", "inner"},
    [NODE_SHAPE_HEXAGON] = {"hexagon", "#dddddd", "output"},
};

// The figure grows downward from y = 0, and Graphviz has y up.
typedef struct Builder {
    Agraph_t *graph;
    DiagramUse use;
    Vector origin; // of what is being added
    double right;
    size_t node_count;
} Builder;

// cgraph takes strings as `char *`, and copies them.
static void set(void *object, const char *name, const char *value) {
    char *own_name = string_copy(name);
    char *own_value = string_copy(value);
    agsafeset(object, own_name, own_value, (char[]){""});
    free(own_name);
    free(own_value);
}

static void set_number(void *object, const char *name, double value) {
    set(object, name, number_exact(round(value * 1000) / 1000).text);
}

// Graphviz would read backslashes as escapes and '&' as the start of an entity.
static void set_label(void *object, const char *text, const char *ending) {
    Text label = {0};
    for (const char *next = text; *next != '\0'; next++) {
        if (*next == '\\') {
            text_append(&label, "\\\\");
        } else if (*next == '&') {
            text_append(&label, "&amp;");
        } else if ((unsigned char)*next >= ' ' && *next != '\x7f') {
            text_append_char(&label, *next);
        }
    }
    text_append(&label, ending);
    set(object, "label", text_string(&label));
    text_free(&label);
}

static void append_point(const Builder *builder, Vector point, Text *out) {
    text_printf(out, "%s,%s", number_exact(round((builder->origin.x + point.x) * 10) / 10).text,
                number_exact(round(-(builder->origin.y + point.y) * 10) / 10).text);
}

static void set_point(const Builder *builder, void *object, const char *name, Vector point) {
    Text text = {0};
    append_point(builder, point, &text);
    set(object, name, text_string(&text));
    text_free(&text);
}

// Names are generated, so that no name of a part can mean anything to Graphviz.
static Agnode_t *add_node(Builder *builder, const char *prefix, const char *shape, Vector centre,
                          double width, double height) {
    char *name = string_printf("%s%zu", prefix, builder->node_count++);
    Agnode_t *node = agnode(builder->graph, name, 1);
    free(name);
    set(node, "shape", shape);
    set_point(builder, node, "pos", centre);
    set_number(node, "width", width / POINTS_IN_INCH);
    set_number(node, "height", height / POINTS_IN_INCH);
    builder->right = maths_max(builder->right, builder->origin.x + centre.x + width / 2);
    return node;
}

static Agnode_t *add_shape(Builder *builder, const char *prefix, const PlacedNode *placed,
                           const char *label) {
    Agnode_t *node = add_node(builder, prefix, NODE_LOOKS[placed->shape].shape, placed->centre,
                              placed->width, placed->height);
    set(node, "style", "filled");
    set(node, "fillcolor", NODE_LOOKS[placed->shape].fill);
    set_label(node, label, "");
    return node;
}

static Agnode_t *add_text_line(Builder *builder, const char *text, double size) {
    const double width = layout_text_width(text, size) * 1.05;
    Agnode_t *node = add_node(builder, "text", "none", (Vector){width / 2, LINE_HEIGHT / 2.0},
                              width, LINE_HEIGHT);
    set_label(node, text, "\\l");
    set_number(node, "fontsize", size);
    builder->origin.y += LINE_HEIGHT;
    return node;
}

static void add_note(Builder *builder, const char *text) {
    set(add_text_line(builder, text, SMALL_TEXT), "fontcolor", MUTED);
}

static const char *weight_color(double weight) {
    if (weight == 0) {
        return "#cccccc";
    }
    return weight > 0 ? POSITIVE : NEGATIVE;
}

// Only an HTML label can have a ground of its own, and so lie on its edge.
static void set_boxed_label(const Builder *builder, Agedge_t *edge, const char *text,
                            const char *color) {
    Text table = {0};
    text_printf(
        &table,
        "<table bgcolor='white' color='%s' cellborder='0' cellspacing='0' cellpadding='1'><tr><td>",
        color);
    for (const char *next = text; *next != '\0'; next++) {
        if (strchr("<>&", *next) != NULL) {
            text_printf(&table, "&#%d;", *next);
        } else {
            text_append_char(&table, *next);
        }
    }
    text_append(&table, "</td></tr></table>");
    agsafeset(edge, (char[]){"label"}, agstrdup_html(builder->graph, table.bytes), (char[]){""});
    text_free(&table);
}

static void add_weight(Builder *builder, Agedge_t *edge, const Network *network,
                       const NetworkLayout *layout, size_t index) {
    const Link *link = &network->links.items[index];
    const Vector at = layout->links[index].label;
    char *label =
        string_printf("%s%s%s", layout->fanned ? network->nodes.items[link->from].name : "",
                      layout->fanned ? ": " : "", link_label(link->weight).text);
    if (builder->use == DIAGRAM_AS_SOURCE) {
        set_boxed_label(builder, edge, label, weight_color(link->weight));
        set_point(builder, edge, "lp", at);
    } else {
        const double height = METRICS.label_height - 1;
        const double least_width = layout->fanned ? layout->metrics.label_width : height + 2;
        Agnode_t *node =
            add_node(builder, "weight", "box", at,
                     maths_max(layout_text_width(label, SMALL_TEXT) + 4, least_width), height);
        set_label(node, label, "");
        set(node, "style", "rounded,filled");
        set(node, "fillcolor", "#ffffff");
        set(node, "color", weight_color(link->weight));
        set(node, "fontcolor", link->weight != 0 ? "#000000" : "#777777");
        set_number(node, "fontsize", SMALL_TEXT);
    }
    free(label);
}

static void set_route(const Builder *builder, Agedge_t *edge, const NetworkLayout *layout,
                      const PlacedLink *placed) {
    Text route = {0};
    text_append(&route, "e,");
    append_point(builder, placed->tip, &route);
    for (size_t i = 0; i < placed->point_count; i++) {
        text_append_char(&route, ' ');
        append_point(builder, layout->points.items[placed->first_point + i], &route);
    }
    set(edge, "pos", text_string(&route));
    text_free(&route);
}

// Returns how many links have no label.
static size_t add_links(Builder *builder, const Network *network, const NetworkLayout *layout,
                        Agnode_t *const *nodes) {
    const double largest = link_largest_weight(network);
    size_t unlabelled = 0;
    for (size_t i = 0; i < network->links.count; i++) {
        const Link *link = &network->links.items[i];
        Agedge_t *edge = agedge(builder->graph, nodes[link->from], nodes[link->to], NULL, 1);
        set_route(builder, edge, layout, &layout->links[i]);
        set(edge, "value", number_exact(link->weight).text);
        set(edge, "color", weight_color(link->weight));
        set(edge, "style", link->weight < 0 ? "dashed" : "solid");
        set_number(edge, "penwidth", 0.5 * link_line_width(link->weight, largest));
        if (layout->fanned) { // its links share one arrow
            set(edge, "fillcolor", MUTED);
        }
        if (layout->links[i].labelled) {
            add_weight(builder, edge, network, layout, i);
        } else {
            unlabelled++;
        }
    }
    return unlabelled;
}

// A threshold of 0 still bars what scores no more.
static bool shows_property(const Node *node, size_t kind) {
    const NodeProperty *property = &node->properties[kind];
    return property->name != NULL &&
           (property->value != property->initial || kind == PROPERTY_THRESHOLD);
}

// A node's own numbers, such as "constant 1", go under its name.
static void add_properties(Agnode_t *added, const Node *node) {
    Text lines = {0};
    for (size_t kind = 0; kind < PROPERTY_COUNT; kind++) {
        const NodeProperty *property = &node->properties[kind];
        if (shows_property(node, kind)) {
            text_printf(&lines, "\\n%s %s", property->name, link_label(property->value).text);
        }
    }
    set_label(added, node->title, text_string(&lines));
    text_free(&lines);
}

// Room for add_properties(), in the networks that need it.
static LayoutMetrics metrics_for(const Network *network) {
    LayoutMetrics metrics = METRICS;
    for (size_t i = 0; i < network->nodes.count; i++) {
        double lines = 1;
        for (size_t kind = 0; kind < PROPERTY_COUNT; kind++) {
            if (shows_property(&network->nodes.items[i], kind)) {
                lines++;
            }
        }
        if (lines > 1 && node_is_input(&network->nodes.items[i])) {
            metrics.input_height = maths_max(metrics.input_height, 12 * lines);
            metrics.input_extra_width = 24;
        } else if (lines > 1) {
            metrics.cell_height = maths_max(metrics.cell_height, 15 * lines);
            metrics.cell_least_width = 80;
        }
    }
    return metrics;
}

// A line for each situation, with a column for each switch and one for the choice.
static void add_table(Builder *builder, const Network *network) {
    double width = 0;
    size_t switches = 0;
    for (size_t i = 0; i < network->nodes.count; i++) {
        width = maths_max(width,
                          layout_text_width(network->nodes.items[i].name, METRICS.text_size) + 12);
        switches += network->nodes.items[i].role == NODE_SWITCH;
    }
    const double height = METRICS.input_height;
    PlacedNode cell = {.width = width, .height = height, .shape = NODE_SHAPE_BOX};
    builder->origin.y += 4;
    for (size_t row = 0; row <= (size_t)1 << switches; row++, builder->origin.y += height) {
        const char *choice = "choice";
        size_t column = 0;
        for (size_t i = 0; i < network->nodes.count; i++) {
            const Node *node = &network->nodes.items[i];
            if (node->role == NODE_SWITCH) {
                const char *value = ((row - 1) >> column & 1) != 0 ? "yes" : "no";
                cell.centre = (Vector){((double)column++ + 0.5) * width, height / 2};
                set(add_shape(builder, "cell", &cell, row == 0 ? node->name : value), "fillcolor",
                    row == 0 ? "#dddddd" : "#ffffff");
            } else if (row > 0 && (node->truth_table >> (row - 1) & 1) != 0) {
                choice = node->name;
            }
        }
        cell.centre = (Vector){((double)column + 0.5) * width, height / 2};
        set(add_shape(builder, "cell", &cell, choice), "fillcolor",
            row == 0 ? "#dddddd" : "#f2f2f2");
    }
    builder->origin.y += 12;
}

static void add_network(Builder *builder, const Network *network) {
    char *heading = string_printf("%s: %s", network->name, network->purpose);
    add_text_line(builder, heading, METRICS.text_size);
    free(heading);
    if (network_is_table(network)) {
        add_table(builder, network);
        return;
    }

    NetworkLayout layout = network_layout_new(network, metrics_for(network));
    builder->origin = (Vector){-layout.bounds.left, builder->origin.y + 8 - layout.bounds.top};
    Agnode_t **nodes = NEW_ARRAY(Agnode_t *, network->nodes.count);
    for (size_t i = 0; i < network->nodes.count; i++) {
        nodes[i] = add_shape(builder, "n", &layout.nodes[i], "");
        add_properties(nodes[i], &network->nodes.items[i]);
    }
    const size_t unlabelled = add_links(builder, network, &layout, nodes);
    builder->right = maths_max(builder->right, builder->origin.x + layout.bounds.right);
    builder->origin = (Vector){0, builder->origin.y + layout.bounds.bottom + 12};
    if (unlabelled > 0) {
        char *note = string_printf("There is no room to write %zu of the %zu weights.", unlabelled,
                                   network->links.count);
        add_note(builder, note);
        free(note);
    }
    free(nodes);
    network_layout_free(&layout);
}

static void add_legend(Builder *builder) {
    const double width = 42;
    Vector centre = {width / 2, LINE_HEIGHT / 2.0};
    for (size_t shape = 0; shape < COUNT_OF(NODE_LOOKS); shape++, centre.x += width + 6) {
        const PlacedNode sample = {centre, width, 13, (NodeShape)shape, 0};
        set_number(add_shape(builder, "legend", &sample, NODE_LOOKS[shape].meaning), "fontsize",
                   SMALL_TEXT);
    }
    for (int sign = 1; sign >= -1; sign -= 2, centre.x += width + 6) {
        Agnode_t *node = add_node(builder, "legend", "underline", centre, width, 13);
        set(node, "label", sign > 0 ? "positive" : "negative");
        set(node, "color", weight_color(sign));
        set(node, "style", sign > 0 ? "solid" : "dashed");
        set(node, "penwidth", "1.5");
        set_number(node, "fontsize", SMALL_TEXT);
    }
    builder->origin.y += LINE_HEIGHT + 2;
    add_note(builder, "A number on a link is its weight. Wider links weigh more.");
}

static void set_defaults(Agraph_t *graph) {
    struct {
        int kind;
        char name[16], value[32];
    } defaults[] = {
        {AGRAPH, "layout", DIAGRAM_ENGINE},
        {AGRAPH, "outputorder", "edgesfirst"},
        {AGRAPH, "pad", "0.12"},
        {AGRAPH, "margin", "0"},
        {AGNODE, "fontname", FONTS},
        {AGNODE, "fontsize", "9"},
        {AGNODE, "fixedsize", "shape"},
        {AGNODE, "margin", "0"},
        {AGNODE, "penwidth", "0.6"},
        {AGNODE, "color", "#333333"},
        {AGEDGE, "fontname", FONTS},
        {AGEDGE, "fontsize", "8"},
        {AGEDGE, "arrowsize", "0.5"},
    };
    for (size_t i = 0; i < COUNT_OF(defaults); i++) {
        agattr(graph, defaults[i].kind, defaults[i].name, defaults[i].value);
    }
}

Agraph_t *diagram_graph(const Diagram *diagram, DiagramUse use) {
    Builder builder = {.graph = agopen((char[]){"network"}, Agdirected, NULL), .use = use};
    set_defaults(builder.graph);
    add_text_line(&builder, diagram->title != NULL ? diagram->title : "", TITLE_SIZE);
    bool has_drawing = false;
    for (size_t i = 0; i < diagram->panels.count; i++) {
        has_drawing |= !network_is_table(&diagram->panels.items[i].network);
        add_network(&builder, &diagram->panels.items[i].network);
    }
    if (has_drawing) {
        add_legend(&builder);
    }
    if (use == DIAGRAM_AS_PIXELS) {
        const double inches = maths_max(builder.right, builder.origin.y) / POINTS_IN_INCH;
        set_number(builder.graph, "dpi",
                   maths_min(PIXELS_IN_INCH, LONGEST_SIDE_IN_PIXELS / inches));
    }
    return builder.graph;
}
