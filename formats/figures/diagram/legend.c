#include "formats/figures/diagram/legend.h"

#include "formats/figures/diagram/graph.h"
#include "formats/figures/diagram/matrix.h"
#include "formats/figures/layout/link_style.h"

#include <math.h>

// In text sizes.
static const double LINE_HEIGHT = 1.6, SAMPLE_GAP = 0.4, ENTRY_GAP = 1.2;

typedef enum SampleKind { SAMPLE_NONE, SAMPLE_NODE, SAMPLE_LINK, SAMPLE_CELL } SampleKind;

static const double SAMPLE_WIDTHS[] = {
    [SAMPLE_NONE] = 0, [SAMPLE_NODE] = 1.9, [SAMPLE_LINK] = 2.6, [SAMPLE_CELL] = 1.1};

typedef struct Sample {
    SampleKind kind;
    NodeShape shape;
    double share;
    LinkMark mark;
} Sample;

// What there is to explain.
typedef struct Contents {
    bool shapes[NODE_SHAPE_HEXAGON + 1];
    bool changes[CHANGE_REMOVED + 1];
    bool emphases[EMPHASIS_MARKED + 1];
    bool has_positive, has_negative, has_zero;
    double least, most; // sizes of weights
} Contents;

typedef struct Legend {
    Page *page;
    const Vector *corner;
    double width, text_size;
    bool shaded;
    Vector next; // from the corner
} Legend;

// A fixed link may be a veto, so large that all others would be hairlines beside it.
double legend_full_weight(const Diagram *diagram) {
    double of_genes = 0;
    double of_all = 0;
    for (size_t i = 0; i < diagram->panels.count; i++) {
        const Network *network = &diagram->panels.items[i].network;
        for (size_t k = 0; k < network->links.count; k++) {
            const Link *link = &network->links.items[k];
            of_all = maths_max(of_all, fabs(link->weight));
            of_genes = maths_max(of_genes, link->gene.editable ? fabs(link->weight) : 0);
        }
    }
    return of_genes > 0 ? of_genes : of_all;
}

static void add_contents(Contents *contents, const DiagramPanel *panel) {
    const Network *network = &panel->network;
    for (size_t i = 0; i < network->nodes.count; i++) {
        const Node *node = &network->nodes.items[i];
        const NodeShape computed = node_is_output(node) ? NODE_SHAPE_HEXAGON : NODE_SHAPE_ELLIPSE;
        contents->shapes[node_is_input(node) ? NODE_SHAPE_BOX : computed] |=
            !network_is_table(network);
        contents->emphases[panel->nodes[i].emphasis] = true;
    }
    for (size_t i = 0; i < network->links.count; i++) {
        const double weight = network->links.items[i].weight;
        contents->has_positive |= weight > 0;
        contents->has_negative |= weight < 0;
        contents->has_zero |= weight == 0;
        contents->least = weight != 0 ? maths_min(contents->least, fabs(weight)) : contents->least;
        contents->most = maths_max(contents->most, fabs(weight));
        contents->changes[panel->links[i].change] = true;
        contents->emphases[panel->links[i].emphasis] = true;
    }
}

static void paint_sample(const Legend *legend, Sample sample, Box box) {
    const double middle = (box.top + box.bottom) / 2;
    if (sample.kind == SAMPLE_NODE) {
        graph_paint_node_sample(legend->page, box, sample.shape, (NodeMark){0});
    } else if (sample.kind == SAMPLE_LINK) {
        graph_paint_link_sample(legend->page, (Vector){box.left, middle},
                                (Vector){box.right, middle}, sample.share, sample.mark);
    } else if (sample.kind == SAMPLE_CELL) {
        weight_matrix_paint_cell(legend->page, box, sample.share, sample.mark.emphasis,
                                 legend->shaded);
    }
}

static double indent_of(const Legend *legend, SampleKind kind) {
    return kind != SAMPLE_NONE ? (SAMPLE_WIDTHS[kind] + SAMPLE_GAP) * legend->text_size : 0;
}

static double entry_width(const Legend *legend, SampleKind kind, const char *words) {
    return indent_of(legend, kind) +
           page_text_width(legend->page, words, (TextLook){.size = legend->text_size});
}

static void make_room(Legend *legend, double width) {
    if (legend->next.x > 0 && legend->next.x + width > legend->width) {
        legend->next = (Vector){0, legend->next.y + LINE_HEIGHT * legend->text_size};
    }
}

static void keep_together(Legend *legend, SampleKind kind, const char *first, const char *second) {
    make_room(legend, entry_width(legend, kind, first) + ENTRY_GAP * legend->text_size +
                          entry_width(legend, kind, second));
}

static void add_entry(Legend *legend, Sample sample, const char *words) {
    const double size = legend->text_size;
    const TextLook look = {.size = size};
    const double sample_width = SAMPLE_WIDTHS[sample.kind] * size;
    const double indent = indent_of(legend, sample.kind);
    const double width = entry_width(legend, sample.kind, words);
    make_room(legend, width);
    const double room = legend->width - indent + 0.5;
    const double line = page_paragraph_height(legend->page, room, "x", look);
    if (legend->corner != NULL) {
        const Vector at = {legend->corner->x + legend->next.x,
                           legend->corner->y + legend->next.y + LINE_HEIGHT * size / 2};
        paint_sample(legend, sample,
                     (Box){at.x, at.y - 0.55 * size, at.x + sample_width, at.y + 0.55 * size});
        page_paragraph(legend->page, (Vector){at.x + indent, at.y - line / 2}, room, words, look);
    }
    legend->next.x += width + ENTRY_GAP * size;
    legend->next.y += page_paragraph_height(legend->page, room, words, look) - line;
}

static void add_sizes(Legend *legend, const Contents *contents, SampleKind kind, double full) {
    const double sign = contents->has_positive ? 1 : -1;
    const double small = maths_max(contents->least, number_round(full / 10, 1));
    char *of_small = string_printf("|weight| = %s", link_printed_label(small).text);
    char *of_full = string_printf("|weight| %s %s", contents->most > full ? "≥" : "=",
                                  link_printed_label(full).text);
    if (small < full) {
        keep_together(legend, kind, of_small, of_full);
        add_entry(legend, (Sample){kind, .share = sign * small / full}, of_small);
    }
    add_entry(legend, (Sample){kind, .share = sign}, of_full);
    free(of_small);
    free(of_full);
}

static void add_weights(Legend *legend, const Contents *contents, SampleKind kind, double full) {
    if (contents->has_positive && contents->has_negative) {
        keep_together(legend, kind, "positive", "negative");
    }
    if (contents->has_positive) {
        add_entry(legend, (Sample){kind, .share = kind == SAMPLE_LINK ? 0.4 : 0.7}, "positive");
    }
    if (contents->has_negative) {
        add_entry(legend, (Sample){kind, .share = kind == SAMPLE_LINK ? -0.4 : -0.7}, "negative");
    }
    if (contents->has_zero && (kind == SAMPLE_LINK || legend->shaded)) {
        add_entry(legend, (Sample){kind, .share = 0}, "zero");
    }
    if (contents->least < contents->most) {
        add_sizes(legend, contents, kind, full);
    }
}

static void add_marks(Legend *legend, const Diagram *diagram, const Contents *contents,
                      SampleKind kind) {
    const bool *changes = contents->changes;
    const bool has_changes =
        kind == SAMPLE_LINK &&
        (changes[CHANGE_VALUE] || changes[CHANGE_ADDED] || changes[CHANGE_REMOVED]);
    // These two look alike, and their numbers tell them apart.
    if (has_changes && (changes[CHANGE_VALUE] || changes[CHANGE_ADDED])) {
        const char *one = changes[CHANGE_ADDED] ? "added" : "changed (old → new)";
        add_entry(legend, (Sample){kind, .share = 0.4, .mark = {EMPHASIS_MARKED, CHANGE_VALUE, 0}},
                  changes[CHANGE_VALUE] && changes[CHANGE_ADDED] ? "changed (old → new) or added"
                                                                 : one);
    }
    if (has_changes && changes[CHANGE_REMOVED]) {
        add_entry(legend, (Sample){kind, .share = 0.4, .mark = {EMPHASIS_PLAIN, CHANGE_REMOVED, 0}},
                  "removed");
    }
    if (!has_changes && contents->emphases[EMPHASIS_MARKED] && diagram->marked_means != NULL) {
        char *words =
            string_printf("%s%s", kind == SAMPLE_NONE ? "In bold: " : "", diagram->marked_means);
        add_entry(legend, (Sample){kind, .share = 0.4, .mark.emphasis = EMPHASIS_MARKED}, words);
        free(words);
    }
    if (kind != SAMPLE_NONE && contents->emphases[EMPHASIS_FAINT] && diagram->faint_means != NULL) {
        add_entry(legend, (Sample){kind, .share = 0.4, .mark.emphasis = EMPHASIS_FAINT},
                  diagram->faint_means);
    }
}

double legend_show(Page *page, const Diagram *diagram, DiagramOutcome outcome, double width,
                   const Vector *corner) {
    const FigureStyle *style = page_style(page);
    Legend legend = {.page = page,
                     .corner = corner,
                     .width = width,
                     .text_size = maths_max(style->least_text_size, 0.85 * style->text_size),
                     .shaded = outcome.has_shading};
    Contents contents = {.least = HUGE_VAL};
    for (size_t i = 0; i < diagram->panels.count; i++) {
        add_contents(&contents, &diagram->panels.items[i]);
    }
    const char *const roles[] = {[NODE_SHAPE_BOX] = "input",
                                 [NODE_SHAPE_ELLIPSE] = "inner node",
                                 [NODE_SHAPE_HEXAGON] = "output"};
    for (size_t i = 0; outcome.has_graph && i < COUNT_OF(roles); i++) {
        if (contents.shapes[i]) {
            add_entry(&legend, (Sample){SAMPLE_NODE, .shape = (NodeShape)i}, roles[i]);
        }
    }
    const double full = legend_full_weight(diagram);
    if (outcome.has_graph) {
        add_weights(&legend, &contents, SAMPLE_LINK, full);
    }
    if (outcome.has_shading || (outcome.has_matrix && !outcome.has_graph)) {
        // In grey, only the number in a cell shows its sign.
        if (style->greyscale && !outcome.has_shading && full > 0) {
            add_sizes(&legend, &contents, SAMPLE_CELL, full);
        } else {
            add_weights(&legend, &contents, SAMPLE_CELL, full);
        }
    }
    const SampleKind without_graph = outcome.has_matrix ? SAMPLE_CELL : SAMPLE_NONE;
    add_marks(&legend, diagram, &contents, outcome.has_graph ? SAMPLE_LINK : without_graph);
    return legend.next.x > 0 ? legend.next.y + LINE_HEIGHT * legend.text_size : 0;
}
