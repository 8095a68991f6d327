// Paints a graph that is laid out, and the legend's samples of its parts.
#include "formats/figures/canvas.h"
#include "formats/figures/diagram/graph/steps.h"

#include <math.h>

typedef struct Stroke {
    Color color;
    double width;
    double dash[2]; // zeros for a solid line
    bool is_marked;
} Stroke;

static uint8_t mix_channel(uint8_t a, uint8_t b, double share) {
    return (uint8_t)lround(a * share + b * (1 - share));
}

// EPS has no transparency, so pale colours are mixed with the paper's.
static Color tint(const FigureStyle *style, Color color, double strength) {
    const Color paper = figure_palette(style).paper;
    return (Color){mix_channel(color.red, paper.red, strength),
                   mix_channel(color.green, paper.green, strength),
                   mix_channel(color.blue, paper.blue, strength), UINT8_MAX};
}

static Color halo_color(const FigureStyle *style) {
    const FigurePalette palette = figure_palette(style);
    return style->greyscale ? tint(style, palette.ink, 0.2) : tint(style, palette.highlight, 0.4);
}

// In a crowd of links, the larger it is, the fewer stand out. `crowd` is 0 for none.
static Stroke link_stroke(const FigureStyle *style, double share, LinkMark mark, size_t crowd) {
    const bool in_crowd = crowd > 0;
    const FigurePalette palette = figure_palette(style);
    const double size = maths_min(fabs(share), 1);
    const double widest = in_crowd ? 1.6 * style->line_width : graph_widest_line(style);
    Stroke stroke = {.color = share < 0 ? palette.negative : palette.positive,
                     .width = style->line_width + size * (widest - style->line_width),
                     .is_marked = mark.emphasis == EMPHASIS_MARKED};
    if (share == 0) {
        stroke.color = tint(style, palette.ink, 0.25);
    } else if (mark.emphasis == EMPHASIS_FAINT) {
        stroke.color = tint(style, stroke.color, 0.25);
    } else if (in_crowd && !stroke.is_marked) {
        stroke.color = tint(style, stroke.color,
                            0.1 + 0.75 * pow(size, maths_clamp((double)crowd / 200, 1, 14)));
    }
    if (mark.change == CHANGE_REMOVED) {
        stroke.dash[0] = maths_max(0.6 * stroke.width, 0.08 * style->text_size);
        stroke.dash[1] = 0.15 * style->text_size + 0.6 * stroke.width;
    } else if (share < 0) {
        stroke.dash[0] = 0.36 * style->text_size + stroke.width;
        stroke.dash[1] = 0.17 * style->text_size + 0.25 * stroke.width;
    }
    return stroke;
}

static Stroke stroke_of(const Graph *graph, size_t link) {
    const double full = graph->request.full_weight;
    return link_stroke(
        &graph->style, full > 0 ? graph->network->links.items[link].weight / full : 0,
        graph->panel->links[link], graph->facts.draws_faint ? graph->layout.link_count : 0);
}

double graph_link_width(const Graph *graph, size_t link) {
    return stroke_of(graph, link).width;
}

static Stroke halo_of(const FigureStyle *style, Stroke stroke) {
    return (Stroke){.color = halo_color(style), .width = stroke.width + 0.36 * style->text_size};
}

static void stroke_path(cairo_t *cairo, Stroke stroke) {
    canvas_use_color(cairo, stroke.color);
    cairo_set_line_width(cairo, stroke.width);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_BUTT);
    cairo_set_dash(cairo, stroke.dash, stroke.dash[0] > 0 ? 2 : 0, 0);
    cairo_stroke(cairo);
}

static void paint_arrow(cairo_t *cairo, const FigureStyle *style, Vector tip, Stroke stroke) {
    const double length = 1.05 * graph_arrow_length(style);
    const double reach = 0.26 * length + 0.42 * stroke.width;
    canvas_use_color(cairo, stroke.color);
    cairo_move_to(cairo, tip.x, tip.y);
    cairo_line_to(cairo, tip.x - length, tip.y - reach);
    cairo_line_to(cairo, tip.x - length, tip.y + reach);
    cairo_fill(cairo);
}

// From the arrow backwards, so that a dash and not a gap meets the arrow.
static void trace_link(cairo_t *cairo, const NetworkLayout *layout, size_t link) {
    const Vector *p = &layout->points.items[layout->links[link].first_point];
    size_t i = layout->links[link].point_count - 1;
    cairo_move_to(cairo, p[i].x, p[i].y);
    for (; i >= 3; i -= 3) {
        cairo_curve_to(cairo, p[i - 1].x, p[i - 1].y, p[i - 2].x, p[i - 2].y, p[i - 3].x,
                       p[i - 3].y);
    }
}

// What matters most lies on top.
static void paint_links(const Graph *graph, cairo_t *cairo) {
    static const size_t LAYERS[] = {
        [EMPHASIS_FAINT] = 0, [EMPHASIS_PLAIN] = 1, [EMPHASIS_MARKED] = 2};
    const NetworkLayout *layout = &graph->layout;
    Ranked *order = NEW_ARRAY(Ranked, layout->link_count);
    for (size_t i = 0; i < layout->link_count; i++) {
        order[i] = (Ranked){LAYERS[graph->panel->links[i].emphasis],
                            fabs(graph->network->links.items[i].weight), i};
        if (graph->panel->links[i].emphasis == EMPHASIS_MARKED) {
            trace_link(cairo, layout, i);
            stroke_path(cairo, halo_of(&graph->style, stroke_of(graph, i)));
        }
    }
    ranked_sort(order, layout->link_count);
    for (size_t i = 0; i < layout->link_count; i++) {
        const size_t link = order[i].index;
        Stroke stroke = stroke_of(graph, link);
        trace_link(cairo, layout, link);
        stroke_path(cairo, stroke);
        if (!graph_shares_arrow(graph, graph->network->links.items[link].to)) {
            paint_arrow(cairo, &graph->style, layout->links[link].tip, stroke);
        }
    }
    free(order);
}

static void paint_shared_arrows(const Graph *graph, cairo_t *cairo) {
    const FigureStyle *style = &graph->style;
    for (size_t i = 0; i < graph->layout.node_count; i++) {
        if (graph_shares_arrow(graph, i)) {
            const bool is_faint = graph->panel->nodes[i].emphasis == EMPHASIS_FAINT;
            const Stroke stroke = {
                .color = tint(style, figure_palette(style).ink, is_faint ? 0.35 : 0.75),
                .width = graph->facts.draws_faint ? 0 : graph_widest_line(style)};
            const PlacedNode *node = &graph->layout.nodes[i];
            const Vector tip = {node->centre.x - node->width / 2 - style->line_width,
                                node->centre.y};
            paint_arrow(cairo, style, tip, stroke);
        }
    }
}

static void trace_node(cairo_t *cairo, Box box, NodeShape shape, double text_size) {
    const double height = box.bottom - box.top;
    cairo_new_path(cairo);
    if (shape == NODE_SHAPE_BOX) {
        cairo_rectangle(cairo, box.left, box.top, box.right - box.left, height);
    } else if (shape == NODE_SHAPE_ELLIPSE) {
        const double r =
            maths_min(graph_corner_radius(height, text_size), (box.right - box.left) / 2);
        cairo_arc(cairo, box.right - r, box.top + r, r, -PI / 2, 0);
        cairo_arc(cairo, box.right - r, box.bottom - r, r, 0, PI / 2);
        cairo_arc(cairo, box.left + r, box.bottom - r, r, PI / 2, PI);
        cairo_arc(cairo, box.left + r, box.top + r, r, PI, 1.5 * PI);
    } else {
        const double point = graph_point_length(height, text_size);
        cairo_move_to(cairo, box.left, box.top + height / 2);
        cairo_line_to(cairo, box.left + point, box.top);
        cairo_line_to(cairo, box.right - point, box.top);
        cairo_line_to(cairo, box.right, box.top + height / 2);
        cairo_line_to(cairo, box.right - point, box.bottom);
        cairo_line_to(cairo, box.left + point, box.bottom);
    }
    cairo_close_path(cairo);
}

void graph_paint_node_sample(Page *page, Box box, NodeShape shape, NodeMark mark) {
    static const double SHADES[] = {
        [NODE_SHAPE_BOX] = 0.05, [NODE_SHAPE_ELLIPSE] = 0, [NODE_SHAPE_HEXAGON] = 0.12};
    const FigureStyle *style = page_style(page);
    const Color ink = figure_palette(style).ink;
    Stroke outline = {.color = tint(style, ink, 0.8),
                      .width = maths_max(style->line_width, 0.07 * style->text_size)};
    Color fill = tint(style, ink, SHADES[shape]);
    if (mark.emphasis == EMPHASIS_MARKED) {
        fill = halo_color(style);
        outline = (Stroke){.color = ink, .width = 2 * outline.width};
    } else if (mark.emphasis == EMPHASIS_FAINT) {
        fill = tint(style, fill, 0.3);
        outline.color = tint(style, ink, 0.3);
    }
    if (mark.change == CHANGE_REMOVED) {
        outline.dash[0] = outline.dash[1] = 0.17 * style->text_size;
    }
    cairo_t *cairo = page_cairo(page);
    cairo_save(cairo);
    trace_node(cairo, box, shape, style->text_size);
    canvas_use_color(cairo, fill);
    cairo_fill_preserve(cairo);
    stroke_path(cairo, outline);
    cairo_restore(cairo);
}

void graph_paint_link_sample(Page *page, Vector from, Vector to, double share, LinkMark mark) {
    const Stroke stroke = link_stroke(page_style(page), share, mark, 0);
    cairo_t *cairo = page_cairo(page);
    cairo_save(cairo);
    for (int pass = stroke.is_marked ? 0 : 1; pass < 2; pass++) {
        cairo_move_to(cairo, from.x, from.y);
        cairo_line_to(cairo, to.x, to.y);
        stroke_path(cairo, pass == 0 ? halo_of(page_style(page), stroke) : stroke);
    }
    cairo_restore(cairo);
}

static void paint_node(const Graph *graph, Page *page, size_t node) {
    const FigurePalette palette = figure_palette(&graph->style);
    const PlacedNode *placed = &graph->layout.nodes[node];
    const NodeWords *words = &graph->node_words[node];
    const NodeMark mark = graph->panel->nodes[node];
    graph_paint_node_sample(page, layout_node_box(&graph->layout, node), placed->shape, mark);
    const double small = graph->style.least_text_size;
    double y = placed->centre.y - 0.6 * small * ((double)words->lines.count - 1);
    for (size_t i = 0; i < words->lines.count; i++) {
        const bool is_muted =
            mark.emphasis == EMPHASIS_FAINT || (i > 0 && mark.emphasis == EMPHASIS_PLAIN);
        const TextLook look = {.size = i == 0 ? graph_name_size(graph) : small,
                               .color = is_muted ? palette.muted : palette.ink,
                               .align = TEXT_CENTRE};
        page_text(page, (Vector){placed->centre.x, y}, words->lines.items[i], look);
        y += 1.2 * small + (i == 0 ? 0.2 * (look.size - small) : 0);
    }
}

static void paint_label(const Graph *graph, Page *page, size_t link) {
    const FigurePalette palette = figure_palette(&graph->style);
    const Emphasis emphasis = graph->panel->links[link].emphasis;
    const Box box = graph_label_box(graph, link);
    const Vector at = graph->layout.links[link].label;
    cairo_t *cairo = page_cairo(page);
    trace_node(cairo, box, NODE_SHAPE_ELLIPSE, 0.3 * graph->style.least_text_size);
    canvas_use_color(cairo, emphasis == EMPHASIS_MARKED
                                ? halo_color(&graph->style)
                                : tint(&graph->style, stroke_of(graph, link).color, 0.11));
    cairo_fill(cairo);
    TextLook look = {.size = graph->style.least_text_size,
                     .color = emphasis == EMPHASIS_FAINT ? palette.muted : palette.ink,
                     .align = TEXT_CENTRE};
    if (!graph->combs.name_sources) {
        page_text(page, at, graph->link_words[link].weight, look);
        return;
    }
    look.align = TEXT_RIGHT;
    page_text(page, (Vector){box.right - graph_label_padding(&graph->style), at.y},
              graph->link_words[link].weight, look);
    look.align = TEXT_LEFT;
    look.color = emphasis == EMPHASIS_MARKED ? palette.ink : palette.muted;
    const Node *source = &graph->network->nodes.items[graph->network->links.items[link].from];
    page_text(page, (Vector){box.left + graph_label_padding(&graph->style), at.y}, source->title,
              look);
}

void graph_paint(const Graph *graph, Page *page, Vector corner) {
    cairo_t *cairo = page_cairo(page);
    cairo_save(cairo);
    cairo_translate(cairo, corner.x - graph->layout.bounds.left,
                    corner.y - graph->layout.bounds.top);
    paint_links(graph, cairo);
    paint_shared_arrows(graph, cairo);
    for (size_t i = 0; i < graph->layout.node_count; i++) {
        paint_node(graph, page, i);
    }
    for (size_t i = 0; i < graph->layout.link_count; i++) {
        if (graph->layout.links[i].labelled) {
            paint_label(graph, page, i);
        }
    }
    cairo_restore(cairo);
}
