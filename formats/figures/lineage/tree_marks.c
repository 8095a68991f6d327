#include "formats/figures/canvas.h"
#include "formats/figures/lineage/plot.h"

#include <math.h>

// In the width of the thinnest line.
static const double LINE = 1.5, MARKED_LINE = 3, DOT = 2.4;

typedef struct Painter {
    cairo_t *cairo;
    const LineagePlot *plot;
    const TreeRows *rows;
    const PlotView *view;
    double radius;
} Painter;

static double row_pitch(const PlotView *view, const TreeRows *rows) {
    return (view->box.bottom - view->box.top) / maths_max((double)rows->rows.count, 1);
}

double tree_row_y(const PlotView *view, const TreeRows *rows, size_t row) {
    return view->box.top + ((double)row + 0.5) * row_pitch(view, rows);
}

static double origin_x(const LineagePlot *plot, const PlotView *view, size_t taxon) {
    return plot_x(view, plot->lineage.taxa.items[taxon].ancestry.tick);
}

// Thin lines in several greys cannot be told apart.
static Color color_of(const Painter *painter, size_t taxon) {
    const PlotView *view = painter->view;
    return view->greyscale
               ? color_mix(view->paper, view->ink, 0.55)
               : plot_band_color(painter->plot, view, painter->plot->shares.band_of[taxon]);
}

static void stroke(cairo_t *cairo, Vector from, Vector to, Color color, double width) {
    canvas_use_color(cairo, color);
    cairo_set_line_width(cairo, width);
    cairo_move_to(cairo, from.x, from.y);
    cairo_line_to(cairo, to.x, to.y);
    cairo_stroke(cairo);
}

static void paint_link(const Painter *painter, size_t index, Color color, double width) {
    const TreeRow *row = &painter->rows->rows.items[index];
    const double x = plot_x(painter->view, painter->plot->tree.lines.items[row->line].first);
    if (row->parent != NOT_FOUND) {
        stroke(painter->cairo, (Vector){x, tree_row_y(painter->view, painter->rows, row->parent)},
               (Vector){x, tree_row_y(painter->view, painter->rows, index)}, color, width);
    }
}

static void paint_line(const Painter *painter, size_t index) {
    const LineagePlot *plot = painter->plot;
    const PlotView *view = painter->view;
    const TreeLine *line = &plot->tree.lines.items[painter->rows->rows.items[index].line];
    const double y = tree_row_y(view, painter->rows, index);
    paint_link(painter, index, color_of(painter, line->head), view->line_width);
    for (size_t from = line->head, to = from; from != NOT_FOUND; from = to) {
        while (to != NOT_FOUND && plot->shares.band_of[to] == plot->shares.band_of[from]) {
            to = plot->tree.heir_of[to];
        }
        const double end = to != NOT_FOUND ? origin_x(plot, view, to) : plot_x(view, line->last);
        stroke(painter->cairo, (Vector){origin_x(plot, view, from), y}, (Vector){end, y},
               color_of(painter, from), LINE * view->line_width);
    }
}

// A row's part ends where the next row of the marked line leaves it.
static void paint_marked(const Painter *painter) {
    const LineagePlot *plot = painter->plot;
    const PlotView *view = painter->view;
    const Taxon *marked = &plot->lineage.taxa.items[view->marked];
    const double width = MARKED_LINE * view->line_width;
    double end = plot_x(view, marked->last_seen >= 0 ? marked->last_seen : marked->ancestry.tick);
    for (size_t i = painter->rows->rows.count; i-- > 0;) {
        const TreeRow *row = &painter->rows->rows.items[i];
        if (row->marked_to != NOT_FOUND) {
            const double x = plot_x(view, plot->tree.lines.items[row->line].first);
            const double y = tree_row_y(view, painter->rows, i);
            stroke(painter->cairo, (Vector){x, y}, (Vector){end, y}, view->ink, width);
            paint_link(painter, i, view->ink, width * 2 / 3);
            end = x;
        }
    }
}

static void paint_dots(const Painter *painter, size_t index) {
    const LineagePlot *plot = painter->plot;
    const PlotView *view = painter->view;
    const TreeRow *row = &painter->rows->rows.items[index];
    const double y = tree_row_y(view, painter->rows, index);
    double free_from = view->box.left;
    for (size_t taxon = plot->tree.lines.items[row->line].head; taxon != NOT_FOUND;
         taxon = plot->tree.heir_of[taxon]) {
        const double x = origin_x(plot, view, taxon);
        if (x > view->box.right) {
            break;
        }
        if (x >= free_from) {
            const bool is_marked = row->marked_to != NOT_FOUND && taxon <= row->marked_to;
            canvas_use_color(painter->cairo, is_marked ? view->ink : color_of(painter, taxon));
            cairo_arc(painter->cairo, x, y, painter->radius * (is_marked ? 1.35 : 1), 0,
                      maths_radians(360));
            cairo_fill(painter->cairo);
            free_from = x + maths_max(view->grain, 2.5 * painter->radius);
        }
    }
}

void tree_paint(cairo_t *cairo, const LineagePlot *plot, const TreeRows *rows,
                const PlotView *view) {
    const Painter painter = {cairo, plot, rows, view,
                             maths_min(DOT * view->line_width, 0.4 * row_pitch(view, rows))};
    plot_clip(cairo, view->box, 1.5 * painter.radius);
    for (size_t i = 0; i < rows->rows.count; i++) {
        paint_line(&painter, i);
    }
    if (view->marked != NOT_FOUND) {
        paint_marked(&painter);
    }
    for (size_t i = 0; i < rows->rows.count; i++) {
        paint_dots(&painter, i);
    }
    cairo_restore(cairo);
}

size_t tree_pick(const LineagePlot *plot, const TreeRows *rows, const PlotView *view, Vector point,
                 double reach, Vector *origin) {
    const double place = (point.y - view->box.top) / row_pitch(view, rows);
    if (place < 0 || place >= (double)rows->rows.count) {
        return NOT_FOUND;
    }
    const TreeLine *line = &plot->tree.lines.items[rows->rows.items[(size_t)place].line];
    size_t nearest = NOT_FOUND;
    size_t before = NOT_FOUND;
    double distance = reach;
    for (size_t taxon = line->head; taxon != NOT_FOUND; taxon = plot->tree.heir_of[taxon]) {
        const double x = origin_x(plot, view, taxon);
        before = x <= point.x ? taxon : before;
        if (fabs(x - point.x) < distance) {
            distance = fabs(x - point.x);
            nearest = taxon;
        }
    }
    if (nearest == NOT_FOUND && point.x <= plot_x(view, line->last) + reach) {
        nearest = before;
    }
    if (nearest != NOT_FOUND) {
        *origin = (Vector){origin_x(plot, view, nearest), tree_row_y(view, rows, (size_t)place)};
    }
    return nearest;
}
