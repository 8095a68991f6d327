#include "formats/figures/canvas.h"
#include "formats/figures/lineage/plot.h"

typedef LIST(size_t) Columns;

static int64_t column_tick(const LineagePlot *plot, size_t column) {
    return plot->lineage.censuses.items[plot->shares.columns.items[column]].tick;
}

// The column at or before a tick, but never the last of several.
static size_t column_before(const LineagePlot *plot, double tick) {
    size_t low = 0;
    size_t high = plot->shares.columns.count - 1;
    while (high - low > 1) {
        const size_t middle = low + (high - low) / 2;
        *((double)column_tick(plot, middle) <= tick ? &low : &high) = middle;
    }
    return low;
}

size_t muller_column(const LineagePlot *plot, double tick) {
    const size_t low = column_before(plot, tick);
    const size_t high = plot->shares.columns.count > 1 ? low + 1 : low;
    return 2 * tick <= (double)(column_tick(plot, low) + column_tick(plot, high)) ? low : high;
}

size_t muller_pick(const LineagePlot *plot, const PlotView *view, Vector point) {
    const size_t count = plot->shares.columns.count;
    const double tick = plot_tick(view, point.x);
    if (count == 0 || (count > 1 && tick > (double)column_tick(plot, count - 1))) {
        return NOT_FOUND;
    }
    const double height = (view->box.bottom - point.y) / (view->box.bottom - view->box.top);
    if (count == 1) {
        return lineage_shares_pick(&plot->shares, 0, height);
    }
    // Edges are painted straight from one column to the next, and inner bands last.
    const size_t column = column_before(plot, tick);
    const double start = (double)column_tick(plot, column);
    const double along = (tick - start) / ((double)column_tick(plot, column + 1) - start);
    for (size_t band = plot->shares.bands.count; along >= 0 && band-- > 0;) {
        const BandSpan left = lineage_shares_span(&plot->shares, column, band);
        const BandSpan right = lineage_shares_span(&plot->shares, column + 1, band);
        if (height >= (1 - along) * (double)left.low + along * (double)right.low &&
            height < (1 - along) * (double)left.high + along * (double)right.high) {
            return band;
        }
    }
    return NOT_FOUND;
}

// With one beyond each edge, so that the bands reach it.
static Columns visible_columns(const LineagePlot *plot, const PlotView *view) {
    Columns columns = {0};
    const size_t count = plot->shares.columns.count;
    double free_from = 0;
    for (size_t i = 0; i < count; i++) {
        const double x = plot_x(view, column_tick(plot, i));
        if (i + 1 < count && plot_x(view, column_tick(plot, i + 1)) <= view->box.left) {
            continue;
        }
        if (columns.count == 0 || x >= free_from || x >= view->box.right || i + 1 == count) {
            LIST_PUSH(&columns, i);
            free_from = x + view->grain;
        }
        if (x >= view->box.right) {
            break;
        }
    }
    return columns;
}

static bool is_open(const LineagePlot *plot, size_t column, size_t band) {
    const BandSpan span = lineage_shares_span(&plot->shares, column, band);
    return span.high > span.low;
}

static double height_y(const PlotView *view, float share) {
    return view->box.bottom - (double)share * (view->box.bottom - view->box.top);
}

// From the column before it opens to the one after it has closed.
static void trace_band(cairo_t *cairo, const LineagePlot *plot, const PlotView *view,
                       const Columns *columns, size_t band) {
    size_t first = 0;
    size_t end = columns->count;
    while (first < end && !is_open(plot, columns->items[first], band)) {
        first++;
    }
    while (end > first && !is_open(plot, columns->items[end - 1], band)) {
        end--;
    }
    if (first == end) {
        return;
    }
    if (plot->shares.columns.count == 1) {
        const BandSpan span = lineage_shares_span(&plot->shares, 0, band);
        cairo_rectangle(cairo, view->box.left, height_y(view, span.high),
                        view->box.right - view->box.left,
                        height_y(view, span.low) - height_y(view, span.high));
        return;
    }
    first -= first > 0;
    end += end < columns->count;
    const size_t count = end - first;
    for (size_t i = 0; i < 2 * count; i++) {
        const size_t column = columns->items[i < count ? first + i : end - 1 - (i - count)];
        const BandSpan span = lineage_shares_span(&plot->shares, column, band);
        cairo_line_to(cairo, plot_x(view, column_tick(plot, column)),
                      height_y(view, i < count ? span.high : span.low));
    }
    cairo_close_path(cairo);
}

void muller_paint(cairo_t *cairo, const LineagePlot *plot, const PlotView *view) {
    Columns columns = visible_columns(plot, view);
    plot_clip(cairo, view->box, 0);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_BEVEL);
    cairo_set_line_width(cairo, view->line_width);
    for (size_t band = 0; band < plot->shares.bands.count; band++) {
        trace_band(cairo, plot, view, &columns, band);
        canvas_use_color(cairo, plot_band_color(plot, view, band));
        cairo_fill_preserve(cairo);
        if (view->greyscale) { // neighbours may have the same grey
            canvas_use_color(cairo, view->paper);
            cairo_stroke(cairo);
        }
        cairo_new_path(cairo);
    }
    if (view->marked != NOT_FOUND && plot->shares.band_of[view->marked] != NOT_FOUND) {
        trace_band(cairo, plot, view, &columns, plot->shares.band_of[view->marked]);
        canvas_use_color(cairo, view->ink);
        cairo_set_line_width(cairo, 1.5 * view->line_width);
        cairo_stroke(cairo);
    }
    cairo_restore(cairo);
    LIST_FREE(&columns);
}
