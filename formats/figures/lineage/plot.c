#include "formats/figures/lineage/plot.h"

#include "formats/figures/chart/chart_colors.h"

enum { MOST_BANDS = 42, MOST_COLUMNS = 2048 };
// The last colour of a chart's series is a grey, which here stands for the minor founders.
enum { HUES = CHART_SERIES_COLORS - 1, TINTS = 3, GREYS = 5, SHADES = HUES * TINTS };

const char *const PLOT_KIND_NAMES[] = {"tree", "muller", NULL};

static void choose_shades(LineagePlot *plot) {
    const LineageShares *shares = &plot->shares;
    const size_t count = shares->bands.count;
    double *areas = NEW_ARRAY(double, count);
    for (size_t column = 0; column < shares->columns.count; column++) {
        for (size_t band = 0; band < count; band++) {
            areas[band] += (double)lineage_shares_span(shares, column, band).own;
        }
    }
    plot->shades = NEW_ARRAY(uint8_t, count);
    for (size_t band = 0; band < count; band++) {
        // The largest get the plain hues, and so differ most.
        size_t shade = 0;
        for (size_t other = 0; other < count; other++) {
            shade += areas[other] > areas[band] || (areas[other] == areas[band] && other < band);
        }
        shade %= SHADES;
        const size_t parent = shares->bands.items[band].parent;
        while (parent != NOT_FOUND && (shade % HUES == plot->shades[parent] % HUES ||
                                       shade % GREYS == plot->shades[parent] % GREYS)) {
            shade = (shade + 1) % SHADES;
        }
        plot->shades[band] = (uint8_t)shade;
    }
    free(areas);
}

static void free_derived(LineagePlot *plot) {
    lineage_shares_free(&plot->shares);
    tree_lines_free(&plot->tree);
    free(plot->shades);
}

void lineage_plot_prepare(LineagePlot *plot) {
    free_derived(plot);
    plot->shares = lineage_shares_new(&plot->lineage, MOST_BANDS, MOST_COLUMNS);
    plot->tree = tree_lines_new(&plot->lineage);
    choose_shades(plot);
}

void lineage_plot_free(LineagePlot *plot) {
    free_derived(plot);
    lineage_free(&plot->lineage);
    *plot = (LineagePlot){0};
}

double plot_x(const PlotView *view, int64_t tick) {
    // cairo's coordinates overflow far outside a deeply zoomed plot.
    const double share = maths_clamp(chart_axis_share(view->ticks, (double)tick), -1000, 1000);
    return view->box.left + share * (view->box.right - view->box.left);
}

double plot_tick(const PlotView *view, double x) {
    return chart_axis_value(view->ticks, (x - view->box.left) / (view->box.right - view->box.left));
}

Color plot_band_color(const LineagePlot *plot, const PlotView *view, size_t band) {
    static const double GREY_INK[GREYS] = {0.3, 0.62, 0.18, 0.46, 0.78};
    if (band == NOT_FOUND || plot->shares.bands.items[band].taxon == NOT_FOUND) {
        return color_mix(view->paper, view->ink, view->greyscale ? 0.07 : 0.25);
    }
    const size_t shade = plot->shades[band];
    if (view->greyscale) {
        return color_mix(view->paper, view->ink, GREY_INK[shade % GREYS]);
    }
    const Color hue = chart_series_color(shade % HUES, view->dark);
    return shade < HUES ? hue : color_mix(hue, shade / HUES == 1 ? view->paper : view->ink, 0.38);
}

void plot_clip(cairo_t *cairo, Box box, double margin) {
    cairo_save(cairo);
    cairo_new_path(cairo);
    cairo_rectangle(cairo, box.left - margin, box.top - margin, box.right - box.left + 2 * margin,
                    box.bottom - box.top + 2 * margin);
    cairo_clip(cairo);
}
