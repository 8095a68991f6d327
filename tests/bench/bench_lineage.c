// The Lineage tab's work on 100,000 genotypes, beside cairo drawing one line for each of them.
#include "formats/figures/lineage/plot.h"
#include "tests/support/grown_lineage.h"

#include <stdio.h>
#include <time.h>

enum { WIDTH = 1000, HEIGHT = 400, ROWS = HEIGHT / 5, FRAMES = 20, PICKS = 1000 };

static void report(const char *name, clock_t start, int times) {
    printf("%-40s %9.3f ms\n", name, 1e3 * (double)(clock() - start) / CLOCKS_PER_SEC / times);
}

static void paint_every_genotype(cairo_t *cairo, const Lineage *lineage, const PlotView *view) {
    cairo_set_line_width(cairo, 1);
    for (size_t i = 0; i < lineage->taxa.count; i++) {
        const Taxon *taxon = &lineage->taxa.items[i];
        const double y = HEIGHT * (double)i / (double)lineage->taxa.count;
        cairo_move_to(cairo, plot_x(view, taxon->ancestry.tick), y);
        cairo_line_to(cairo, plot_x(view, taxon->clade_last_seen), y);
        cairo_stroke(cairo);
    }
}

// Each frame has another zoom, as under the wheel.
static void time_frames(cairo_t *cairo, const LineagePlot *plot, PlotView view, PlotKind kind) {
    const clock_t start = clock();
    for (int frame = 0; frame < FRAMES; frame++) {
        if (kind == PLOT_TREE) {
            TreeRows rows =
                tree_rows_new(&plot->lineage, &plot->tree, view.ticks, ROWS, view.marked);
            tree_paint(cairo, plot, &rows, &view);
            tree_rows_free(&rows);
        } else {
            muller_paint(cairo, plot, &view);
        }
        view.ticks.high *= 0.95;
    }
    report(kind == PLOT_TREE ? "a frame of zooming the tree" : "a frame of zooming the Muller plot",
           start, FRAMES);
}

int main(void) {
    LineagePlot plot = {.lineage = grown_lineage((Growth){1, 200, 100000, 100})};
    const Lineage *lineage = &plot.lineage;
    printf("%zu genotypes, %zu censuses; CPU times\n", lineage->taxa.count,
           lineage->censuses.count);
    clock_t start = clock();
    lineage_plot_prepare(&plot);
    report("preparing both plots", start, 1);

    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
    cairo_t *cairo = cairo_create(surface);
    const PlotView view = {
        .box = {0, 0, WIDTH, HEIGHT},
        .ticks = {0, (double)lineage->censuses.items[lineage->censuses.count - 1].tick},
        .marked = lineage_commonest(lineage),
        .line_width = 1,
        .grain = 3};
    time_frames(cairo, &plot, view, PLOT_TREE);
    time_frames(cairo, &plot, view, PLOT_MULLER);

    TreeRows rows = tree_rows_new(lineage, &plot.tree, view.ticks, ROWS, view.marked);
    size_t hits = 0;
    start = clock();
    for (int i = 0; i < PICKS; i++) {
        Vector origin;
        hits += tree_pick(&plot, &rows, &view, (Vector){i, i % HEIGHT}, 6, &origin) != NOT_FOUND;
    }
    report("finding what the pointer is on", start, PICKS);
    start = clock();
    paint_every_genotype(cairo, lineage, &view);
    report("baseline: a line for each genotype", start, 1);

    tree_rows_free(&rows);
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    lineage_plot_free(&plot);
    return hits == 0;
}
