// Written by hand, as cgraph's writer has no comments and orders the text its own way.
#include "formats/figures/diagram/dot.h"

#include "formats/figures/diagram/dot_text.h"
#include "formats/figures/diagram/graph.h"
#include "formats/figures/layout/layout_steps.h"
#include "formats/figures/layout/link_style.h"

#include <math.h>

// With more links, dot's labels cannot be told apart, and with many more it takes minutes.
enum { FEW_LINKS = 8, MOST_LABELLED_LINKS = 24, MOST_LINKS_FOR_DOT = 160 };
enum { PANEL_GAP = 60, TABLE_ROW = 28 }; // in the units of the window

typedef struct Writer {
    const Diagram *diagram;
    const FigureStyle *style;
    FigurePalette palette;
    bool gives_positions;
    char *lowest; // the last node of the first column so far, or NULL

    double top; // of the next panel, where positions are given
    Text *out;
} Writer;

static const struct {
    const char *comment, *rank, *look;
} NODE_KINDS[] = {
    [NODE_SHAPE_BOX] = {"Inputs", "      rank=min;\n", "shape=box, fillcolor=\"#f2f2f2\""},
    [NODE_SHAPE_ELLIPSE] = {"Inner nodes", "", "shape=ellipse, fillcolor=\"#ffffff\""},
    [NODE_SHAPE_HEXAGON] = {"Outputs", "      rank=same;\n",
                            "shape=hexagon, fillcolor=\"#e0e0e0\""},
};

static bool has_inner_nodes(const Diagram *diagram) {
    for (size_t i = 0; i < diagram->panels.count; i++) {
        const Network *network = &diagram->panels.items[i].network;
        for (size_t node = 0; node < network->nodes.count; node++) {
            if (network->nodes.items[node].role == NODE_INNER) {
                return true;
            }
        }
    }
    return false;
}

// A name that reads well in the text, and is unique and harmless through its numbers.
static char *id_of(const Writer *writer, size_t panel, size_t node) {
    Text id = {0};
    if (writer->diagram->panels.count > 1) {
        text_printf(&id, "p%zu_", panel + 1);
    }
    text_printf(&id, "n%zu_", node + 1);
    for (const char *next = writer->diagram->panels.items[panel].network.nodes.items[node].name;
         *next != '\0'; next++) {
        const char c = *next;
        if (c == '~') {
            text_append(&id, "not_");
        } else if ((c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9')) {
            text_append_char(&id, c);
        } else if (c == '.' || c == '_') {
            text_append_char(&id, '_');
        }
    }
    return text_release(&id);
}

static void append_id(const Writer *writer, size_t panel, size_t node) {
    char *id = id_of(writer, panel, node);
    text_append(writer->out, id);
    free(id);
}

// Ties a run of nodes below those before it, which stacks the panels in order. Frees both names.
static void put_in_first_column(Writer *writer, char *first, char *last) {
    if (writer->lowest != NULL && !writer->gives_positions) {
        text_printf(writer->out, "    %s -> %s [style=invis];\n", writer->lowest, first);
    }
    free(first);
    free(writer->lowest);
    writer->lowest = last;
}

static void put_alone_in_first_column(Writer *writer, const char *kind, size_t panel) {
    char *id = string_printf("%s%zu", kind, panel + 1);
    text_printf(writer->out, "    { rank=min; %s; }\n", id);
    put_in_first_column(writer, string_copy(id), id);
}

// Graphviz has y up.
static void append_position(const Writer *writer, Vector at) {
    const double scale = writer->style->text_size / 11; // a little looser than the window
    at = (Vector){at.x * scale, at.y * scale};
    text_printf(writer->out, ", pos=\"%s,%s\"", number_exact(round(at.x)).text,
                number_exact(0 - round(at.y)).text);
}

static void write_node(const Writer *writer, size_t panel, size_t index,
                       const NetworkLayout *layout) {
    const Node *node = &writer->diagram->panels.items[panel].network.nodes.items[index];
    const NodeMark mark = writer->diagram->panels.items[panel].nodes[index];
    Text *out = writer->out;
    text_append(out, "      ");
    append_id(writer, panel, index);
    text_append(out, " [label=\"");
    dot_append_quoted(out, node->title);
    if (mark.has_value) {
        text_printf(out, " = %s", link_printed_label(mark.value).text);
    }
    if (mark.change == CHANGE_ADDED || mark.change == CHANGE_REMOVED) {
        text_append(out, mark.change == CHANGE_ADDED ? "\\nnew" : "\\nremoved");
    }
    for (size_t kind = 0; kind < PROPERTY_COUNT; kind++) {
        if (node_shows_property(node, kind)) {
            text_printf(out, "\\n%s %s", node->properties[kind].name,
                        link_printed_label(node->properties[kind].value).text);
        }
    }
    text_append_char(out, '"');
    if (mark.emphasis == EMPHASIS_MARKED) {
        text_printf(out, ", penwidth=2, color=\"%s\"", dot_color(writer->palette.highlight).text);
    } else if (mark.emphasis == EMPHASIS_FAINT) {
        text_append(out, ", color=\"#bbbbbb\", fontcolor=\"#777777\"");
    }
    if (writer->gives_positions) {
        const Vector at = layout->nodes[index].centre;
        append_position(writer, (Vector){at.x, at.y - layout->bounds.top + writer->top});
    }
    text_append(out, "];\n");
}

// Returns the middle one, or NOT_FOUND if there are none.
static size_t write_nodes(Writer *writer, size_t panel, NodeShape shape,
                          const NetworkLayout *layout) {
    const Network *network = &writer->diagram->panels.items[panel].network;
    Ranked *order = NEW_ARRAY(Ranked, network->nodes.count);
    size_t count = 0;
    for (size_t i = 0; i < network->nodes.count; i++) {
        const Node *node = &network->nodes.items[i];
        if (layout_node_shape(node) == shape) {
            order[count++] = (Ranked){.y = layout_given_order(network, i), .index = i};
        }
    }
    ranked_sort(order, count);
    const bool is_chained = shape != NODE_SHAPE_ELLIPSE && !writer->gives_positions;
    if (count > 0) {
        text_printf(writer->out, "\n    // %s%s\n    {\n%s      node [%s];\n",
                    NODE_KINDS[shape].comment,
                    is_chained ? ", in one column. An unseen chain keeps their order." : "",
                    is_chained ? NODE_KINDS[shape].rank : "", NODE_KINDS[shape].look);
        for (size_t i = 0; i < count; i++) {
            write_node(writer, panel, order[i].index, layout);
        }
        for (size_t i = 0; is_chained && count > 1 && i < count; i++) {
            text_append(writer->out, i == 0 ? "      " : i % 4 == 0 ? "\n        -> " : " -> ");
            append_id(writer, panel, order[i].index);
            text_append(writer->out, i + 1 == count ? " [style=invis];\n" : "");
        }
        text_append(writer->out, "    }\n");
        if (is_chained && shape == NODE_SHAPE_BOX) {
            put_in_first_column(writer, id_of(writer, panel, order[0].index),
                                id_of(writer, panel, order[count - 1].index));
        }
    }
    const size_t middle = count > 0 ? order[count / 2].index : NOT_FOUND;
    free(order);
    return middle;
}

static void write_link(const Writer *writer, size_t panel, size_t index, double largest,
                       bool with_label) {
    const Network *network = &writer->diagram->panels.items[panel].network;
    const Link *link = &network->links.items[index];
    const LinkMark mark = writer->diagram->panels.items[panel].links[index];
    Text *out = writer->out;
    text_append(out, "    ");
    append_id(writer, panel, link->from);
    text_append(out, " -> ");
    append_id(writer, panel, link->to);
    const NumberText color = dot_color(link->weight == 0  ? writer->palette.faint
                                       : link->weight < 0 ? writer->palette.negative
                                                          : writer->palette.positive);
    text_printf(out, " [value=\"%s\", penwidth=%s, color=\"%s%s", number_exact(link->weight).text,
                number_rounded(0.5 * link_line_width(link->weight, largest), 2).text, color.text,
                mark.emphasis == EMPHASIS_FAINT ? "40" : "");
    if (mark.emphasis == EMPHASIS_MARKED) { // a line on each side
        text_printf(out, ":%s:%s", dot_color(writer->palette.highlight).text, color.text);
    }
    text_append_char(out, '"');
    if (mark.change == CHANGE_REMOVED || link->weight < 0) {
        text_append(out, mark.change == CHANGE_REMOVED ? ", style=dotted" : ", style=dashed");
    }
    if (with_label) {
        char *words = graph_weight_words(link, mark);
        text_printf(out, ", label=\"%s\", fontcolor=\"%s\"", words, color.text);
        free(words);
    }
    if (node_is_output(&network->nodes.items[link->from]) && link->from != link->to) {
        text_append(out, ", constraint=false");
    }
    text_append(out, "];\n");
}

static void begin_table(Writer *writer, size_t panel, size_t rows, double x) {
    text_printf(writer->out, "    table%zu [shape=plain, style=\"\"", panel + 1);
    if (writer->gives_positions) {
        const double height = TABLE_ROW * (double)(rows + 1);
        append_position(writer, (Vector){x, writer->top + height / 2});
        writer->top += height + PANEL_GAP;
    }
    text_append(writer->out, ", label=<\n      ");
}

static NetworkLayout place_nodes(const Writer *writer, const DiagramPanel *panel) {
    if (!writer->gives_positions) {
        return (NetworkLayout){0};
    }
    NetworkLayout layout =
        network_layout_new(&panel->network, (LayoutMetrics)LAYOUT_WINDOW_METRICS);
    for (size_t i = 0; i < layout.node_count; i++) {
        if (panel->nodes[i].is_placed) {
            layout_move_node(&layout, &panel->network, i, panel->nodes[i].place);
        }
    }
    return layout;
}

static void write_graph(Writer *writer, size_t index) {
    const DiagramPanel *panel = &writer->diagram->panels.items[index];
    const size_t count = panel->network.links.count;
    const DiagramForm form = writer->diagram->form;
    const bool is_large = count > MOST_LINKS_FOR_DOT;
    const bool is_sparse = count <= FEW_LINKS || (count <= MOST_LABELLED_LINKS &&
                                                  5 * count <= 6 * panel->network.nodes.count);
    const bool has_labels =
        !is_large && (form == DIAGRAM_GRAPH || (form == DIAGRAM_AUTO && is_sparse));
    NetworkLayout layout = place_nodes(writer, panel);
    size_t middle_output = NOT_FOUND;
    if (form != DIAGRAM_MATRIX) {
        const size_t middle_input = write_nodes(writer, index, NODE_SHAPE_BOX, &layout);
        write_nodes(writer, index, NODE_SHAPE_ELLIPSE, &layout);
        middle_output = write_nodes(writer, index, NODE_SHAPE_HEXAGON, &layout);
        if (middle_input != NOT_FOUND && middle_output != NOT_FOUND && !writer->gives_positions) {
            text_append(writer->out, "\n    // Outputs stand to the right of inputs.\n    ");
            append_id(writer, index, middle_input);
            text_append(writer->out, " -> ");
            append_id(writer, index, middle_output);
            text_append(writer->out, " [style=invis, weight=0];\n");
        }

        text_append(writer->out, "\n    // Links\n");
        if (!has_inner_nodes(writer->diagram)) {
            text_append(writer->out, "    edge [tailport=e];\n");
        }
        const double largest = link_largest_weight(&panel->network);
        for (size_t i = 0; i < count; i++) {
            write_link(writer, index, i, largest, has_labels);
        }
        writer->top += layout.bounds.bottom - layout.bounds.top + PANEL_GAP;
    }
    if (form == DIAGRAM_MATRIX || (!has_labels && !is_large)) {
        text_append(writer->out, "\n    // The weights, from each row's node to each column's\n");
        begin_table(writer, index, panel->network.nodes.count, layout.bounds.right / 2);
        dot_append_weights(writer->out, panel);
        text_append(writer->out, ">];\n");
        if (middle_output != NOT_FOUND && !writer->gives_positions) {
            text_append(writer->out, "    ");
            append_id(writer, index, middle_output);
            text_printf(writer->out, " -> table%zu [style=invis];\n", index + 1);
        }
    }
    network_layout_free(&layout);
}

static void write_panel(Writer *writer, size_t index) {
    const DiagramPanel *panel = &writer->diagram->panels.items[index];
    // No cluster, since dot does not keep the order of nodes within one.
    text_printf(writer->out, "\n  subgraph panel%zu {\n", index + 1);
    if (panel->heading != NULL) {
        text_printf(writer->out, "    heading%zu [shape=plaintext, style=\"\", label=\"",
                    index + 1);
        dot_append_quoted(writer->out, panel->heading);
        text_append_char(writer->out, '"');
        if (writer->gives_positions) {
            append_position(writer, (Vector){0, writer->top - PANEL_GAP / 2.0});
        }
        text_append(writer->out, "];\n");
        put_alone_in_first_column(writer, "heading", index);
    }
    if (network_is_table(&panel->network)) {
        text_append(writer->out, "\n    // What its genes choose in each situation\n");
        begin_table(writer, index, 2 * panel->network.nodes.count, 0);
        dot_append_choices(writer->out, &panel->network);
        text_append(writer->out, ">];\n");
    } else {
        write_graph(writer, index);
    }
    if (network_is_table(&panel->network) || writer->diagram->form == DIAGRAM_MATRIX) {
        put_alone_in_first_column(writer, "table", index);
    }
    text_append(writer->out, "  }\n");
}

static bool needs_positions(const Diagram *diagram) {
    bool needs = false;
    for (size_t i = 0; i < diagram->panels.count; i++) {
        const DiagramPanel *panel = &diagram->panels.items[i];
        needs |= panel->network.links.count > MOST_LINKS_FOR_DOT;
        for (size_t node = 0; node < panel->network.nodes.count; node++) {
            needs |= panel->nodes[node].is_placed;
        }
    }
    return needs && diagram->form != DIAGRAM_MATRIX;
}

static void write_settings(const Writer *writer) {
    const FigureStyle *style = writer->style;
    Text *out = writer->out;
    Text font = {0};
    dot_append_quoted(&font, style->font != NULL ? style->font : "Arial");
    if (writer->gives_positions) {
        text_append(out, "  // Each node has its `pos`. For a layout by dot, put rankdir=LR in "
                         "place of this line.\n"
                         "  layout=nop;\n");
    } else {
        text_printf(out, "  rankdir=LR; ranksep=%s; nodesep=0.08;\n",
                    has_inner_nodes(writer->diagram) ? "0.5" : "1.2");
    }
    const NumberText size = number_rounded(style->text_size, 3);
    text_printf(out, "  graph [fontname=\"%s\", fontsize=%s, outputorder=edgesfirst];\n",
                text_string(&font), size.text);
    text_printf(out,
                "  node [fontname=\"%s\", fontsize=%s, style=filled, penwidth=0.6, height=0.2, "
                "margin=\"0.05,0.02\"];\n",
                text_string(&font), size.text);
    text_printf(out, "  edge [fontname=\"%s\", fontsize=%s, arrowsize=0.45];\n", text_string(&font),
                number_rounded(style->least_text_size, 3).text);
    text_free(&font);
}

void dot_write(const Diagram *diagram, const FigureStyle *style, Text *out) {
    Writer writer = {.diagram = diagram,
                     .style = style,
                     .palette = figure_palette(style),
                     .gives_positions = needs_positions(diagram),
                     .out = out};
    text_append(out,
                "// A network diagram from Biotope. Draw it with: dot -Tpdf FILE -o figure.pdf\n"
                "// A link's `value` is its exact weight (`weight` means something else to dot).\n"
                "digraph network {\n");
    write_settings(&writer);
    dot_append_legend(out, diagram, writer.palette);
    for (size_t i = 0; i < diagram->panels.count; i++) {
        write_panel(&writer, i);
    }
    if (diagram->genes.count > 0) {
        text_append(out, "\n  // Genes\n");
        begin_table(&writer, diagram->panels.count, diagram->genes.count, 0);
        dot_append_genes(out, diagram);
        text_append(out, ">];\n");
    }
    text_append(out, "}\n");
    free(writer.lowest);
}
